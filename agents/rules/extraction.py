"""The rules by which a document is read: `extraction.yaml`, `missing_fields.yaml` and `masking.yaml`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from agents.rules.patterns import Section, WholeWords, WordStarts, by_kind, compile_patterns

_NUMBER_WORD = r"(?:\s{0,3}(?:no|nu|numara)\w*)?[\s:.=(+|*/)-]{0,40}+(?:(?:olan|ise|da|de)\s)?\Z"
_NUMBERED = r"\)?\s{1,3}(?:(?:no'?lu|numarali|numarayla|numarasiyla|numarasi ile)\s)?"
_LABEL_REACH = 50
_WORD = re.compile(r"[a-z]{2,}")


class Cues:
    """The labels and cues of `extraction.yaml`. All are matched against folded text."""

    def __init__(self, rules: Mapping[str, Any]) -> None:
        cues, numbers = rules["cues"], rules["numbers"]
        self._labels = compile_patterns(by_kind(rules["labels"]))
        self._cues = {name: compile_patterns(listed, r"(?<!\w)(?:%s)(?!\w)") for name, listed in cues.items()}
        self._number_before = compile_patterns(by_kind(numbers["before"]), rf"\b(?:%s){_NUMBER_WORD}")
        self._number_after = compile_patterns(by_kind(numbers["after"]), rf"{_NUMBERED}(?:%s)(?:\s(?:no|numara))?")
        self.parties = {role: compile_patterns(labels, r"\b(?:%s)\b") for role, labels in rules["parties"].items()}
        self.address_parts = compile_patterns(by_kind(rules["address_parts"]), "(?:%s)").pattern
        self.not_plates = frozenset(numbers["not_plates"].split())
        self.footer = compile_patterns(cues["footer"], r"\W{0,4}(?:%s)", flags=re.DOTALL)
        self.label_kind = lru_cache(maxsize=4096)(self._label_kind)

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return self._cues[name]

    def is_formula(self, folded: str) -> bool:
        """It has only the words of a closing, as `Gereğini arz ederim` has."""
        return all(map(self._cues["formula"].fullmatch, _WORD.findall(folded)))

    def number_label(self, folded: str, start: int) -> re.Match[str] | None:
        """The label of the number that starts here; its `lastgroup` is the kind."""
        return self._number_before.search(folded, max(0, start - _LABEL_REACH), start)

    def number_label_after(self, folded: str, end: int) -> re.Match[str] | None:
        return self._number_after.match(folded, end)

    def _label_kind(self, label: str) -> str | None:
        match = self._labels.fullmatch(label)
        return match.lastgroup if match else None


class Requirement(Section):
    reason: str
    basis: str | None = None
    blocking: bool = False
    advice_if: WholeWords | None = None
    advice_by_mail_in: tuple[str, ...] = ()
    only_if: WholeWords | None = None
    heading: WholeWords | None = None
    not_under: WholeWords | None = None
    cues: WholeWords | None = None
    cues_in_form: WholeWords | None = None


class FieldRules(Section):
    types: dict[str, dict[str, Requirement]]


class SpecialCategory(Section):
    name: str
    cues: WordStarts


class MaskingRules(Section):
    placeholders: dict[str, str]
    special_categories: dict[str, SpecialCategory]
