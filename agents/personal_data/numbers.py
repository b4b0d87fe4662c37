"""Identity, tax, phone and card numbers, however they are spaced. One with a wrong check digit is still personal."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from stdnum import luhn
from stdnum.tr import tckimlik, vkn

from agents.layout.layout import Layout
from agents.personal_data.codes import iban_holds
from agents.personal_data.span import Span
from corpus.turkish.lookalikes import as_digits

# OCR puts O for 0 and l or I for 1, and a careful writer stars out the middle.
_GROUP = re.compile(r"(?:\bo(?=\d))?[\d*]+(?:[olix]{1,8}[\d*]+)*(?:[ol]\b)?")
_RUN = re.compile(
    r"\d(?:[\d*]|[olix](?=[olix]{0,7}\d)|[ol]\b|(?:\)?[ .-]{1,3}\(?|[()/]|[ -]?\n[ >]{0,20})(?=[\d*])){6,}"
)
_DATE = re.compile(r"(?<!\d)\d\d?[./-]\d\d?[./-](?:19|20)\d\d(?!\d)")
_AMOUNT = re.compile(r"\d{1,3}(?:\.\d{3})+")
_PHONE = re.compile(r"(?:(?:00)?90)?0?[2-589][\d*x]{9}")
_MOBILE = re.compile(r"(?:(?:00)?90)?0?5\d{9}")
_ABROAD = re.compile(r"00 ?[1-9]\d{0,2}[ (-]")
_AREA_CODE = re.compile(r"\(\d{3}\)|\d{3}[ -]\d{3}[ -]\d\d")
_IN_FOURS = re.compile(r"(?:[\d*x]{4}\W+){3}\d{4}")
_PART_OF_CODE = re.compile(r"\w[-/.]\Z")
_INSIDE_SAYI = re.compile(r".?.?\d{8}-\d{3}[.-]\d")
_LENGTHS = {"tax_number": (9, 11), "tckn": (9, 13), "phone": (7, 14), "card": (12, 19), "iban": (16, 26)}
_USUAL_LENGTH = {"tckn": 11, "tax_number": 10}
_SHORTEST, _LONGEST = 7, 26


class Proof(IntEnum):
    HINT = 0
    SHAPE = 1
    CHECKSUM = 2


class NumberKind(NamedTuple):
    proof: Proof
    kind: str
    valid: bool | None = None


def find_numbers(layout: Layout) -> Iterator[Span]:
    """A run of digits may hold several numbers side by side, so it is cut at a gap wherever one ends."""
    for run in _RUN.finditer(layout.folded):
        for piece in _outside_dates(layout.folded, run):
            groups = list(_GROUP.finditer(layout.folded, *piece))
            first = 0
            while first < len(groups):
                span, first = _number_at(layout, groups, first)
                if span:
                    yield span


def _outside_dates(folded: str, run: re.Match[str]) -> Iterator[tuple[int, int]]:
    start = max(0, run.start() - 1)
    for date in _DATE.finditer(folded, *run.span()):
        yield start, date.start()
        start = date.end()
    yield start, run.end()


def _number_at(layout: Layout, groups: list[re.Match[str]], first: int) -> tuple[Span | None, int]:
    """The best number that starts with the group `first`, and the index of the group after it."""
    folded, start = layout.folded, groups[first].start()
    if first and len(groups[first][0]) == 1 and groups[first][0] != "0":
        # Single digits in a row are a table or a numbering, unless a number starts with them.
        return None, first + 1
    before = layout.cues.number_label(folded, start) if first == 0 else None
    best: tuple[NumberKind, int] | None = None
    digits = ""
    for last in range(first, len(groups)):
        digits += as_digits(groups[last][0])
        if len(digits) > _LONGEST:
            break
        if len(digits) < _SHORTEST:
            continue
        end, is_last = groups[last].end(), last == len(groups) - 1
        label = before or (layout.cues.number_label_after(folded, end) if is_last else None)
        reading = _read(digits, _with_prefix(folded, start, end), label and label.lastgroup, first == 0 and is_last)
        # One in a hundred `E-12345678-010.06` holds a valid identity number by chance.
        is_inside = _INSIDE_SAYI.match(folded, max(0, start - 2))
        is_proven = reading and reading.proof == Proof.CHECKSUM and not is_inside
        if reading and (is_proven or not _is_part_of_code(folded, start, label)):
            best = max(best or (reading, last), (reading, last), key=lambda found: (found[0].proof, found[1]))
    if best is None:
        return None, first + 1
    (proof, kind, valid), last = best
    end = groups[last].end()
    return Span(kind, end - len(_with_prefix(folded, start, end)), end, proof.name.lower(), valid), last + 1


def _with_prefix(folded: str, start: int, end: int) -> str:
    """The number with the `+` or the bracket that it opens with."""
    start -= folded[start - 1 : start] == "+"
    start -= folded[start - 1 : start] == "(" and ")" in folded[start:end]
    return folded[start:end]


def _is_part_of_code(folded: str, start: int, label: re.Match[str] | None) -> bool:
    if label:
        return label.lastgroup not in _LENGTHS
    return bool(_PART_OF_CODE.search(folded, max(0, start - 2), start))


def _read(digits: str, written: str, label: str | None, whole: bool) -> NumberKind | None:
    """`whole`: no other digits stand beside these."""
    return _proven(digits, label) or _by_label(digits, label) or _by_shape(digits, written, whole)


def _proven(digits: str, label: str | None) -> NumberKind | None:
    if len(digits) == 11 and tckimlik.is_valid(digits):
        return NumberKind(Proof.CHECKSUM, "tckn", True)
    if len(digits) > 10 and label != "tckn" and _MOBILE.fullmatch(digits):
        return NumberKind(Proof.CHECKSUM, "phone")
    if len(digits) == 24 and iban_holds("tr" + digits):
        return NumberKind(Proof.CHECKSUM, "iban", True)
    return None


def _by_label(digits: str, label: str | None) -> NumberKind | None:
    if label not in _LENGTHS or not _LENGTHS[label][0] <= len(digits) <= _LENGTHS[label][1]:
        return None
    if label == "phone":
        return NumberKind(Proof.SHAPE if _PHONE.fullmatch(digits) else Proof.HINT, label)
    valid = vkn.is_valid(digits) if label == "tax_number" else label == "card" and luhn.is_valid(digits)
    return NumberKind(Proof.SHAPE if len(digits) == _USUAL_LENGTH.get(label) else Proof.HINT, label, valid)


def _by_shape(digits: str, written: str, whole: bool) -> NumberKind | None:
    size = len(digits)
    if _AMOUNT.fullmatch(written):
        return None
    if _PHONE.fullmatch(digits) and (size > 10 or (whole and (digits[0] == "5" or _AREA_CODE.match(written)))):
        return NumberKind(Proof.SHAPE, "phone")
    if (written.startswith("+") or (whole and _ABROAD.match(written))) and 10 <= size <= 16:
        return NumberKind(Proof.HINT, "phone")
    if whole and size == 16 and (luhn.is_valid(digits) or _IN_FOURS.fullmatch(written)):
        return NumberKind(Proof.SHAPE, "card", luhn.is_valid(digits))
    if whole and size == 11 and "/" not in written:
        return NumberKind(Proof.HINT, "tckn", False)
    return None
