"""Identifiers with letters in them, or known only by their label: IBANs, number plates, passports, registers."""

import re
from collections.abc import Iterator

from stdnum.iso7064 import mod_97_10

from agents.datafiles import word_list
from agents.layout.layout import Layout
from agents.personal_data.span import Span
from corpus.turkish.lookalikes import as_digits

# OCR reads 0 as O, and a careful writer stars out the middle.
_TURKISH_IBAN = re.compile(
    r"tr(?<![a-z]tr)[\s:-]{0,2}(?:[\dol]{2}(?:[\s.>-]{0,4}[\dol*x]){22}(?!\d)|\d\d(?:[\s.-]{0,3}[\d*]){14,25})"
)
_FOREIGN_IBAN = re.compile(r"\d(?<=\b[a-z]{2}\d)\d(?:\s?[a-z\d]{4})(?:\s?\d{4}){2,6}(?:\s?\d{1,3})?\b")
_PLATE = re.compile(r"\d(?<![\w./,-].)\d[\s-]?([a-z]{1,3})[\s-]?\d{2,5}(?![\w/]|[.,:-]\d)")
_CODE = re.compile(
    r"\d(?<!\d\d)(?<!\d[./,-]\d)"
    r"(?:\d{0,3}(?:[ .]\d{1,7}){4,9}|(?:[\da-z]{2,25}|\d?(?=[/-]\d{3}))(?:[./-]\d{1,10}){0,5})"
)
_SERIES = re.compile(r"\b[a-z]{1,2}[ -]?(?<!no )(?<!no)\Z")
_PROVINCES = 81


def iban_holds(compact: str) -> bool:
    return compact.isalnum() and compact.isascii() and mod_97_10.is_valid((compact[4:] + compact[:4]).upper())


def find_ibans(folded: str) -> Iterator[Span]:
    for match in _TURKISH_IBAN.finditer(folded):
        digits = as_digits("".join(filter(str.isalnum, match[0][2:])))
        yield Span("iban", *match.span(), "turkish", len(digits) == 24 and iban_holds("tr" + digits))
    for match in _FOREIGN_IBAN.finditer(folded):
        start = match.start() - len("de")
        valid = iban_holds("".join(folded[start : match.end()].split()))
        if valid or "iban" in folded[max(0, start - 20) : start]:
            yield Span("iban", start, match.end(), "foreign", valid)


def find_plates(layout: Layout) -> Iterator[Span]:
    for match in _PLATE.finditer(layout.folded):
        is_named = "plaka" in layout.folded[max(0, match.start() - 25) : match.end() + 12]
        is_word = match[1] in layout.cues.not_plates
        if (is_named or 0 < int(match[0][:2]) <= _PROVINCES) and (
            not is_word or (is_named and match[1] not in word_list("conjunctions"))
        ):
            yield Span("plate", *match.span(), "labelled" if is_named else "shape")


def find_registered(layout: Layout) -> Iterator[Span]:
    """`Sicil No: 40217`, `U12345678 numaralı pasaport`."""
    folded, cues = layout.folded, layout.cues
    for cell in layout.values("detail"):
        if cell.label.startswith("sicil") and not cell.qualifier and folded[cell.start : cell.end].isdigit():
            yield Span("registry_number", cell.start, cell.end, "column")
    for code in _CODE.finditer(folded):
        series = _SERIES.search(folded, max(0, code.start() - 4), code.start())
        start = series.start() if series else code.start()
        before, after = cues.number_label(folded, start), cues.number_label_after(folded, code.end())
        for label in filter(None, (before, after)):
            # `Öğrenci 2026` is no student's number: the label needs its `no` or a colon.
            is_spelt_out = re.search(r"\bno|numara|:|sicil|pass?a?port", label[0])
            if label.lastgroup in {"passport", "registry_number"} and is_spelt_out:
                yield Span(label.lastgroup, start, code.end(), "labelled")
