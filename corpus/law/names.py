"""The names by which people know a law, and the way from a name or a number to the law."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path

from corpus.datafiles import read_yaml
from corpus.law.article import Law
from corpus.turkish import compose, fold

# A name is known by its words without these, so `… Hakkında Kanun`, `… Kanunu` and `… Yasası` are one name.
LINKING_WORDS = frozenset({"hakkinda", "hakkindaki", "dair", "iliskin", "hk"})
WORDS = re.compile(r"[a-z0-9]+")
_KIND = re.compile(r"(?P<kanun>kanun|yasa)|(?P<yonetmelik>yonetmeli[kg])|(?P<yonerge>yonerge)|(?P<teblig>teblig(?!at))")
_NUMBERED = re.compile(r"(?:(?:kanun|no)\W*)*0*(\d{1,5})(?![\d-])(?: ?(?:sayili|s\b|sk\b)(?P<rest>.*))?")

Key = tuple[str, ...]


@cache
def _data() -> dict[str, dict[str, tuple[str, ...]]]:
    sections = read_yaml(Path(__file__).parent / "data/names.yaml")
    return {name: {str(law): tuple(names) for law, names in laws.items()} for name, laws in sections.items()}


def names_of(law: str) -> tuple[str, ...]:
    """A law's abbreviations and everyday names: `6502` gives `TKHK`, `Tüketici Kanunu` and others."""
    return _data()["in_force"].get(law) or _data()["repealed"].get(law, ())


def is_known_repealed(law: str) -> bool:
    return law in _data()["repealed"]


def kind_of(word: str) -> str | None:
    """`kanun`, `yonetmelik`, `yonerge` or `teblig`, for a folded word with any ending."""
    match = _KIND.match(word)
    return match.lastgroup if match else None


def name_key(name: str) -> Key:
    """`Engelliler Hakkında Kanun` gives `("engelliler", "kanun")`."""
    words = [word for word in WORDS.findall(fold(name)) if word not in LINKING_WORDS]
    return (*words[:-1], kind_of(words[-1]) or words[-1]) if words else ()


def number_of(law: str) -> str:
    """`657` for `657-1925`, and `2646` for `yonetmelik-2646`."""
    match = re.search(r"\d+", law)
    return match[0] if match else law


class LawDirectory:
    """The laws of one corpus by number, title, everyday name and abbreviation."""

    def __init__(self, laws: Iterable[Law]) -> None:
        self.laws = {law.law: law for law in laws}
        self.abbreviations: dict[str, str] = {}
        self._by_number: dict[str, list[Law]] = defaultdict(list)
        self._by_name: dict[Key, list[str]] = defaultdict(list)
        # Where laws share a name it means the newest in force, so those are entered first.
        whole = [law for law in self.laws.values() if not law.part_of]
        whole.sort(key=lambda law: (law.in_force, law.accepted or date.min), reverse=True)
        for law in whole:
            self._by_number[number_of(law.law)].append(law)
            if law.in_force:
                self._enter(law.law, law.title)
        for section in _data().values():
            for law_id, names in section.items():
                for name in names:
                    self._enter(law_id, name)
        for law in whole:
            if not law.in_force:
                self._enter(law.law, law.title)
        self.longest_name = max(map(len, self._by_name))

    def _enter(self, law: str, name: str) -> None:
        if " " not in name and sum(map(str.isupper, name)) > 1:
            self.abbreviations[fold(name)] = law
            return
        key = name_key(re.sub(r"\s*\([^()]*\)$", "", name))
        if "degisiklik" in key and key[0] == "bazi":  # Dozens of amending laws bear such a title.
            return
        for variant in (key, key[1:]) if key[:1] == ("turk",) else (key,):
            if law not in self._by_name[variant]:
                self._by_name[variant].append(law)

    def named(self, key: Key) -> list[str]:
        """The laws that bear a name, the likeliest first."""
        return self._by_name.get(key, [])

    def numbered(self, number: str, kind: str = "kanun", title: str = "") -> str:
        """The id meant by a number. Words of the folded `title` choose between laws that share the number."""
        if kind in ("khk", "cbk"):
            return f"{kind}-{number}"
        laws = self._by_number.get(number, [])
        if kind != "kanun":
            regulations = (law.law for law in laws if law.law.startswith(kind) or law.added)
            return next(regulations, f"{kind}-{number}")
        laws = [law for law in laws if law.law == number or law.law.startswith(f"{number}-")]
        best = max(laws, key=lambda law: (self.shared_words(law.law, title), law.law == number), default=None)
        return best.law if best else number

    def shared_words(self, law: str, title: str) -> int:
        if law not in self.laws or not title:
            return 0
        return len(_stems(fold(self.laws[law].title)) & _stems(title))

    def namesakes(self, law: str) -> list[Law]:
        """The other laws in force under the same number."""
        found = self.laws[law]
        if found.part_of or found.added or not law[0].isdigit():
            return []
        others = self._by_number[number_of(law)]
        return [other for other in others if other.in_force and other.law != law and other.law[0].isdigit()]

    def resolve(self, typed: str) -> str | None:
        """The id for `657`, `657-1925`, `657 sayılı Kanun`, `DMK` or `Devlet Memurları Kanunu`."""
        folded = " ".join(fold(compose(typed[:400])).split())
        if folded in self.laws:
            return folded
        if match := _NUMBERED.fullmatch(folded):
            rest = match["rest"] or ""
            kind = "khk" if re.search("khk|hukmunde", rest) else "yonetmelik" if "yonetmeli" in rest else "kanun"
            law = self.numbered(match[1], kind, rest)
            return law if law in self.laws or rest else self._regulation(match[1]) or law
        if abbreviated := self.abbreviations.get(re.sub(r"[. ]", "", folded)):
            return abbreviated
        key = name_key(folded)
        return next(iter(self.named(key) or self.named((*key, "kanun"))), None)

    def _regulation(self, number: str) -> str | None:
        return next((law.law for law in self._by_number.get(number, []) if law.in_force), None)


def _stems(title: str) -> set[str]:
    return {word[:5] for word in WORDS.findall(title) if len(word) > 3 and word not in LINKING_WORDS} - {"kanun"}
