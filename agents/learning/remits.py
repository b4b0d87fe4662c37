"""What a document says of each unit: its name as addressee or sender, and the words of its remit."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import log1p

from agents.institution import Unit
from agents.learning.canonical import CanonicalText, canonical, words
from agents.rules.votes import SignWeights, UnitRules

_INDEXED_LETTERS = 3
# Before a vowel, a final consonant softens: `ödenek` gives `ödeneği`.
_SOFTENED = {"k": "g", "t": "d", "p": "b"}
_SHORT_WORD_ENDINGS = (" ", "a ", "e ", "i ", "u ", "da ", "de ", "in ", "un ", "lar", "ler")
_PLURAL_OR_POSSESSIVE = re.compile(r"(?<=\w{3})l[ae]r[iae]?$|(?<=\w{3}[aeiu])s[iu]$|(?<=\w{4}[mnrt])[iu]$")
_ADDRESSEE_WITHIN = 420
# `Hukuk Müşavirliğine gönderildi` is a sentence, not an address.
_VERB_OF_SENDING = re.compile(r"(?:\w+ )?(?:gonder|ilet|bildir|teslim|havale|basvur|sevk|sunul|devr|veril|ait|bagli)")


@dataclass
class Mentions:
    """The signs that point to one unit."""

    addressed: bool = False
    referred: bool = False
    sender: bool = False
    cues: dict[str, int] = field(default_factory=dict)
    subject_cues: set[str] = field(default_factory=set)

    def signs(self, weights: SignWeights) -> list[float]:
        # Several different cues say more than one cue repeated, and a phrase more than a word.
        cues = sum(log1p(count) * (1.5 if " " in cue else 1) for cue, count in self.cues.items())
        return [
            weights.cues * log1p(cues),
            weights.subject * log1p(len(self.subject_cues)),
            weights.addressed * self.addressed,
            weights.referred * self.referred,
        ]


@dataclass(frozen=True)
class _Cue:
    unit: str
    shown: str
    stems: tuple[tuple[str, ...], ...]

    def matches(self, tokens: Sequence[str], start: int) -> bool:
        found = tokens[start : start + len(self.stems)]
        return len(found) == len(self.stems) and all(map(str.startswith, found, self.stems))


class Remits:
    def __init__(self, units: Mapping[str, Unit], rules: UnitRules) -> None:
        self.units = units
        office_words = [canonical(word) for word in rules.office_words]
        self._office = re.compile(rf"(?:{'|'.join(office_words)})\w*")
        self._vague = {canonical(word) for word in rules.vague_words}
        self._owners = {name: key for key, unit in units.items() for name in self._names(unit, rules.same_names)}
        names = "|".join(sorted(self._owners, key=len, reverse=True)) or "(?!)"
        self._named = re.compile(rf" (\( |geregi : |bilgi : )?({names})((?: {self._office.pattern}){{1,3}})(?= )")
        self._cues: dict[str, list[_Cue]] = defaultdict(list)
        for key, unit in units.items():
            for cue in self._cues_of(key, unit):
                for opening in {form[:_INDEXED_LETTERS] for form in cue.stems[0]}:
                    self._cues[opening].append(cue)

    def read(self, page: CanonicalText) -> dict[str, Mentions]:
        mentions = {key: Mentions() for key in self.units}
        self._read_names(page, mentions)
        for cue in self._find(self._named.sub(" ", f" {page.body} {page.mail_subject} ")):
            counts = mentions[cue.unit].cues
            counts[cue.shown] = counts.get(cue.shown, 0) + 1
        for cue in self._find(page.subject):
            mentions[cue.unit].subject_cues.add(cue.shown)
        return mentions

    def _read_names(self, page: CanonicalText, mentions: dict[str, Mentions]) -> None:
        for match in self._named.finditer(f" {page.text} "):
            mark, unit, start = match[1], mentions[self._owners[match[2]]], match.start()
            is_dative = match[3].endswith(("ne", "na", "ge", "ga"))
            if mark == "bilgi : ":
                continue
            in_sentence = _VERB_OF_SENDING.match(page.text, match.end())
            if start < _ADDRESSEE_WITHIN and (is_dative or mark == "( ") and not in_sentence:
                unit.addressed = True
            elif is_dative or mark == "geregi : ":
                unit.referred = True
            elif start < max(len(page.letterhead), 100):
                unit.sender = True

    def _find(self, text: str) -> Iterator[_Cue]:
        # The space lets a short cue, which must be a whole word, be matched as a prefix like the others.
        tokens = [f"{word} " for word in words(text)]
        for start, token in enumerate(tokens):
            if not (candidates := self._cues.get(token[:_INDEXED_LETTERS])):
                continue
            matching = [cue for cue in candidates if token.startswith(cue.stems[0]) and cue.matches(tokens, start)]
            if matching:
                longest = max(len(cue.stems) for cue in matching)
                yield from (cue for cue in matching if len(cue.stems) == longest)

    def _core_name(self, unit: Unit) -> str:
        return " ".join(word for word in words(canonical(unit.name)) if not self._office.fullmatch(word))

    def _names(self, unit: Unit, same_names: Sequence[Sequence[str]]) -> set[str]:
        """`Personel Dairesi` names the unit that we call `İnsan Kaynakları`, unless we have both."""
        core = self._core_name(unit)
        if not core or core in self._vague:
            return set()
        taken = {self._core_name(other) for other in self.units.values()}
        groups = [{canonical(name) for name in group} for group in same_names]
        return {core}.union(*(group - taken for group in groups if core in group))

    def _cues_of(self, key: str, unit: Unit) -> list[_Cue]:
        cues = {}
        for phrase in remit_phrases(unit):
            telling = [word for word in words(canonical(phrase)) if word not in self._vague]
            stems = [_PLURAL_OR_POSSESSIVE.sub("", word) for word in telling]
            if stems:
                cues[_stems(stems)] = phrase
        for phrase in unit.cues:
            if tokens := words(canonical(phrase)):
                cues[_stems(tokens)] = phrase
        return [_Cue(key, shown, stems) for stems, shown in cues.items()]


def remit_phrases(unit: Unit) -> list[str]:
    return [phrase.strip() for phrase in re.split(r"[,;.\n]| ve | ile ", unit.remit) if phrase.strip()]


def _stems(tokens: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    return tuple(map(_forms, tokens))


def _forms(word: str) -> tuple[str, ...]:
    if len(word) <= _INDEXED_LETTERS:
        return tuple(word + suffix for suffix in _SHORT_WORD_ENDINGS)
    return (word, word[:-1] + _SOFTENED.get(word[-1], word[-1]))
