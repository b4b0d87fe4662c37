"""An annex or the preamble named after its law: `Kanuna ekli (II) sayılı cetvel`, `Yönetmeliğin Ek-1'i`."""

import re
from collections.abc import Mapping

from corpus.law.numbering import ANNEX, PREAMBLE
from corpus.turkish import fold
from corpus.turkish.numbers import ROMAN

# The patterns are for folded text.
_PRINTED = (
    r"(?:\(?(?P<number>\d{1,2}|[ivx]{1,5})\)? ?(?:sayili|numarali|no\W?lu) (?:[a-z]+ ){0,3}?(?P<sort>cetvel"
    r"|tarife|liste|tablo)"
    r"|ek ?[-–] ?(?P<annex>\d{1,2})\b)"
)
_NAMED = re.compile(
    rf"\s*(?:(?:ekli|eki|bagli|ekindeki|ekinde yer alan)\s+)?(?:{_PRINTED}|cetvel (?P<own>\d{{1,3}})\b|"
    rf"(?P<preamble>baslangic(?: kis| bolum|i\b|inda|$)))[a-z']*"
)
_HEADING = re.compile(_PRINTED)


def named_annex(folded: str, position: int) -> re.Match[str] | None:
    return _NAMED.match(folded, position)


def annex_id(named: re.Match[str], headings: Mapping[str, str]) -> str | None:
    """`headings` has the law's annexes and preamble by id."""
    if named["preamble"] or named["own"]:
        name = PREAMBLE if named["preamble"] else f"{ANNEX} {named['own']}"
        return name if name in headings else None
    printed = ((name, _HEADING.search(fold(heading))) for name, heading in headings.items())
    return next((name for name, match in printed if match and _key(match) == _key(named)), None)


def _key(match: re.Match[str]) -> tuple[str | None, int]:
    """People write `2 sayılı` for `(II) sayılı`."""
    number = match["number"] or match["annex"]
    return match["sort"], int(number) if number.isdigit() else ROMAN.index(number) + 1 if number in ROMAN else 0
