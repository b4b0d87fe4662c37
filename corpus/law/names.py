"""The names by which people know a law, and the way from a name or a number to the law."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import cast

from corpus.datafiles import read_yaml
from corpus.law.article import Law
from corpus.law.kinds import KIND_NAMES, NUMBERED_KINDS, LawKind
from corpus.turkish import compose, fold

# A name is known by its words without these, so `… Hakkında Kanun`, `… Kanunu` and `… Yasası` are one name.
LINKING_WORDS = frozenset({"hakkinda", "hakkindaki", "dair", "iliskin", "hk"})
WORDS = re.compile(r"[a-z0-9]+")
# The last word of a body's name, with which the titles of its own regulations begin.
BODIES = frozenset({"universitesi", "bakanligi", "belediyesi", "baskanligi", "mudurlugu", "kurumu", "valiligi"})
_KIND = re.compile(
    r"(?P<kanun>kanun|yasa(?![kgml])|yasalar)|(?P<yonetmelik>yonetmeli[kg])|(?P<yonerge>yonerge)|(?P<teblig>teblig(?!at))"
    r"|(?P<tuzuk>tuzu[kg])|(?P<genelge>genelge)|(?P<esas>esaslar)|(?P<tarife>tarife)"
)
_SERIAL = re.compile(r"(?:\s*\([^()]*\))+$")
_SERIAL_NUMBER = re.compile(r"(\d+(?:\s?[/-]\s?\d+)?)\D*$")
_AMENDING = re.compile(r"degisiklik yapil|yururlukten kaldiril")
_LONGEST_ID = 64
_STEM = 5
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


def uninstalled_name(law: str) -> str:
    """For a reader, of an id such as `765` or `khk-551` whose text the corpus lacks."""
    kind, _, number = law.rpartition("-")
    known = names_of(law) if is_known_repealed(law) else ()
    return f"{number} sayılı {known[0] if known else KIND_NAMES.get(cast(LawKind, kind or 'kanun'), 'düzenleme')}"


def kind_of(word: str) -> str | None:
    """`kanun`, `yonetmelik`, `teblig` and so on, for a folded word with any ending."""
    match = _KIND.match(word)
    return match.lastgroup if match else None


def name_key(name: str) -> Key:
    """`Engelliler Hakkında Kanun` gives `("engelliler", "kanun")`."""
    words = [word for word in WORDS.findall(fold(name)) if word not in LINKING_WORDS]
    return (*words[:-1], kind_of(words[-1]) or words[-1]) if words else ()


def without_serial(title: str) -> str:
    return _SERIAL.sub("", title) if title.endswith(")") else title


def serial_of(title: str) -> str | None:
    """`2025/13` for a title that ends in `(Tebliğ No: 2025/13)`."""
    number = _SERIAL_NUMBER.search(title, len(without_serial(title)))
    return number[1].replace(" ", "") if number else None


def is_amending(title: str) -> bool:
    return bool(_AMENDING.search(fold(title)))


def known_regulation(title: str) -> str | None:
    """The id under which the product's own data knows a regulation, so that its real text takes the digest's place."""
    listed = ((law, name) for law, names in _data()["in_force"].items() if not law.isdigit() for name in names)
    return next((law for law, name in listed if name_key(name) == name_key(title)), None)


def slug(title: str) -> str:
    """An id made of a title. A long one is cut, and ends in a few digits of a hash of the whole."""
    whole = "-".join(WORDS.findall(fold(title)))
    if len(whole) <= _LONGEST_ID:
        return whole
    return f"{whole[: _LONGEST_ID - 6].rpartition('-')[0] or 'metin'}-{hashlib.sha256(whole.encode()).hexdigest()[:6]}"


class LawDirectory:
    """The laws of one corpus by number, title, everyday name and abbreviation."""

    def __init__(self, laws: Iterable[Law]) -> None:
        self.laws = {law.law: law for law in laws}
        self.abbreviations: dict[str, str] = {}
        self._by_number: dict[str, list[Law]] = defaultdict(list)
        self._by_name: dict[Key, dict[str, None]] = defaultdict(dict)
        # Where laws share a name it means the newest in force, so those are entered first.
        whole = [law for law in self.laws.values() if not law.part_of]
        whole.sort(key=lambda law: (law.in_force, law.accepted or law.gazette_date or date.min), reverse=True)
        for law in whole:
            if law.number:
                self._by_number[law.number].append(law)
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
        key = name_key(without_serial(name))
        if "degisiklik" in key and key[0] == "bazi":  # Dozens of amending laws bear such a title.
            return
        for variant in (key, key[1:]) if key[:1] == ("turk",) else (key,):
            self._by_name[variant][law] = None

    def named(self, key: Key) -> list[str]:
        """The laws that bear a name, the likeliest first."""
        return list(self._by_name.get(key, ()))

    def shortened(self, words: list[str], kind: str) -> list[str]:
        """The regulations whose title holds these folded words, among them the first one of its subject."""
        stems = self._stems_of(words)
        found = [law for law in self._holding(stems, kind) if _first_of_subject(self.laws[law].title) in stems]
        return sorted(found, key=lambda law: (not self.laws[law].in_force, law))

    def ends_a_title(self, words: list[str], kind: str) -> bool:
        """Whether the words could be short for an installed text, as `Staj Yönergesi` is for some faculty's."""
        stems = self._stems_of(words)
        endings = (
            name_key(without_serial(self.laws[law].title))[-len(stems) - 1 : -1] for law in self._holding(stems, kind)
        )
        return any({word[:_STEM] for word in ending} == stems for ending in endings)

    def _stems_of(self, words: list[str]) -> set[str]:
        """A law's abbreviation stands for its title, as in `VUK Genel Tebliği`."""
        laws = (self.laws.get(self.abbreviations.get(word, "")) for word in words)
        spelt = (
            name_key(law.title) if law and len(word) > 2 else (word,) for word, law in zip(words, laws, strict=True)
        )
        return {part[:_STEM] for parts in spelt for part in parts}

    def _holding(self, stems: set[str], kind: str) -> list[str]:
        holders = sorted((self._holders.get((kind, stem), set()) for stem in stems), key=len)
        return [law for law in holders[0] if all(law in others for others in holders[1:])]

    @cached_property
    def _holders(self) -> dict[tuple[str, str], set[str]]:
        holders: dict[tuple[str, str], set[str]] = defaultdict(set)
        for key, laws in self._by_name.items():
            regulations = [law for law in laws if law in self.laws and self.laws[law].kind not in NUMBERED_KINDS]
            if regulations and not _AMENDING.search(" ".join(key)):
                for word in key[:-1]:
                    holders[key[-1], word[:_STEM]].update(regulations)
        return holders

    def numbered(self, number: str, kind: str = "kanun", title: str = "") -> str:
        """The id meant by a number. Words of the folded `title` choose between laws that share the number."""
        if kind in ("khk", "cbk"):
            return f"{kind}-{number}"
        laws = self._by_number.get(number, [])
        if kind != "kanun":
            laws = [law for law in laws if law.kind == kind]
            best = max(laws, key=lambda law: self.shared_words(law.law, title), default=None)
            # Every body numbers its own communiqués and circulars, so the number alone is not enough.
            is_meant = best and (kind == "yonetmelik" or self.shared_words(best.law, title) > 1)
            return best.law if best and is_meant else f"{kind}-{number}"
        laws = [law for law in laws if law.kind == "kanun"]
        best = max(laws, key=lambda law: (self.shared_words(law.law, title), law.law == number), default=None)
        return best.law if best else number

    def bearing(self, number: str) -> list[Law]:
        return self._by_number.get(number, [])

    def shared_words(self, law: str, title: str) -> int:
        if law not in self.laws or not title:
            return 0
        return len(_stems(fold(self.laws[law].title)) & _stems(title))

    def namesakes(self, law: str) -> list[Law]:
        """The other laws in force under the same number."""
        found = self.laws[law]
        if found.part_of or found.kind != "kanun" or not found.number:
            return []
        others = self._by_number[found.number]
        return [other for other in others if other.in_force and other.law != law and other.kind == "kanun"]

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
        laws = self.named(name_key(without_serial(folded))) or self.named((*key, "kanun"))
        if not laws and len(key) > 1:
            laws = self.shortened(list(key[:-1]), key[-1])
            laws = laws if len(laws) == 1 else []
        if serial := serial_of(folded):
            laws = [law for law in laws if law in self.laws and serial_of(self.laws[law].title) == serial]
        return next(iter(laws), None)

    def _regulation(self, number: str) -> str | None:
        return next((law.law for law in self._by_number.get(number, []) if law.kind == "yonetmelik"), None)


def _first_of_subject(title: str) -> str:
    """The stem of the title's first word after the name of the body that issued it, or after its year."""
    words = name_key(without_serial(title))
    first = next((index + 1 for index, word in enumerate(words[:7]) if word in BODIES or word == "yili"), 0)
    return words[first if first < len(words) - 1 else 0][:_STEM]


def _stems(title: str) -> set[str]:
    return {word[:_STEM] for word in WORDS.findall(title) if len(word) > 3 and word not in LINKING_WORDS} - {"kanun"}
