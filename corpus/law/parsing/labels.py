"""The label that opens an article: `Madde 7 –`, `GEÇİCİ MADDE 2-`, `Madde 1 ilâ 10 –`."""

import re
from dataclasses import dataclass

from corpus.law.numbering import article_id, series_of

DASH = "[-–—‒−]"
SERIES = r"(?:(?:E[Kk]|G\s?[Ee][ÇçCc][İIi][CcÇç][İIi]|M[ÜüU][Kk][Ee][Rr]{2}[Ee][Rr]|Muvakkat|MUVAKKAT|geçici)\s*){0,3}"
WORD = r"(?:M\s?adde|MADDE|(?<=[a-zK]\s)madde)(?:ler|LER)?"
_MAX_RANGE = 400

_HEAD = re.compile(
    rf"(?P<series>{SERIES}){WORD} ?(?:(?:{DASH}|:) ?(?=\d+ ?{DASH} ?\D))?"
    r"(?:\(?(?P<number>[\dl](?: ?\d|l){0,3})(?![\da-z])"
    r"(?: ?/ ?(?P<letter>[^\W\d_])\b| ?(?P<bare>[A-ZÇĞİ])(?= ?[-–]))?)?"
)
_RANGE = re.compile(
    rf"(?: ?(?:{DASH}+|il[aâ]|İL[AÂ]|,|ve) ?(?:(?:{SERIES}){WORD} )?\d{{1,4}}(?:/[^\W\d])?)+"
    rf"\)? ?(?:{DASH}+(?!\d)|(?=\()) ?"
)
_END = re.compile(rf"\)? ?(?:\.? ?{DASH}+|:|\.(?= |$)|(?=\((?:Mülga|Değişik|Ek|İptal|Bu madde|\d+[/.]\d|1\) ))) ?")


@dataclass(frozen=True)
class Label:
    series: str
    numbers: tuple[int, ...]  # Several for a range, none where the text gives no number.
    letter: str | None
    end: int

    def ids(self) -> list[str]:
        return [article_id(self.series, number, self.letter) for number in self.numbers]


def read_label(paragraph: str, *, expected: int | None = None) -> Label | None:
    """A label needs a dash or a note after it, unless it is `MADDE n` with the number that was `expected` next."""
    head = _HEAD.match(paragraph)
    if not head:
        return None
    series = series_of(head["series"])
    end = _END.match(paragraph, head.end())
    if not head["number"]:
        return Label(series, (), None, end.end()) if series and end else None
    first = int(head["number"].replace("l", "1").replace(" ", ""))
    if span := _RANGE.match(paragraph, head.end()):
        more = [int(number) for number in re.findall(r"\d+", span[0])]
        # `Madde 62 – 1- …` is no range: it opens with item 1 of its body.
        if first < more[-1] <= first + _MAX_RANGE:
            listed = re.search(",|ve", span[0]) and not re.search("il|İL", span[0])
            return Label(series, (first, *more) if listed else tuple(range(first, more[-1] + 1)), None, span.end())
    if end:
        return Label(series, (first,), head["letter"] or head["bare"], end.end())
    rest = paragraph[head.end() :]
    if first == expected and not series and (rest[1:2].isupper() or paragraph == f"MADDE {first}"):
        return Label(series, (first,), head["letter"], min(len(paragraph), head.end() + 1))
    return None
