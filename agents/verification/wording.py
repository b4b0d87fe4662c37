"""Whether a quotation is the law's wording, and what the law says where it is not."""

import bisect
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from rapidfuzz import fuzz

from corpus.law.clauses import Span
from corpus.turkish import fold
from corpus.turkish.sentences import sentence_spans

_WORD = re.compile(r"\d+(?:[.,/]\d+)*|[^\W\d_]+")
# What a writer may leave out without saying so: notes of amendment, and the marks of paragraphs and clauses.
_APPARATUS = re.compile(
    r"\((?:degisik|ek|mulga|iptal|yeniden duzenleme)\b(?:[^()]|\([^()]*\)){0,400}\)"
    r"|(?:^|(?<=\s))\(?(?:\d{1,2}|[a-z]{1,2})\)(?! ?(?:numarali|sayili|ben[dt]|fikra|alt |ve |, ))"
    r"|^ *(?:\d{1,2}|[a-z])[.–-] ",
    re.MULTILINE,
)
_LEFT_OUT = re.compile(r"\(?(?:\.{2,}|…+)\)?|\[[^\[\]]{0,80}\]|^\s*madde \d+(?:/\w)? ?[–-]")
_SHOWN = 900


@dataclass(frozen=True)
class _Letters:
    """A text without its spaces, case and punctuation, so that `onbeş` is `on beş`."""

    joined: str
    edges: list[int]
    spans: list[Span]

    def place(self, start: int, end: int) -> Span:
        first, last = bisect.bisect_right(self.edges, start) - 1, bisect.bisect_left(self.edges, end) - 1
        return self.spans[min(first, len(self.spans) - 1)][0], self.spans[max(last, 0)][1]

    def is_edge(self, offset: int) -> bool:
        return self.edges[bisect.bisect_left(self.edges, offset)] == offset


def _letters(folded: str, *, bare: bool) -> _Letters:
    if bare:
        folded = _APPARATUS.sub(lambda match: " " * len(match[0]), folded)
    words = list(_WORD.finditer(folded))
    edges = [0, *accumulate(len(word[0]) for word in words)]
    return _Letters("".join(word[0] for word in words), edges, [word.span() for word in words])


@lru_cache(maxsize=64)
def _law_letters(text: str, bare: bool) -> _Letters:
    return _letters(fold(text), bare=bare)


def places_of(quotation: str, text: str) -> list[Span]:
    """Each stretch of `text` that the quotation gives word for word, with what its ellipses leave out."""
    for bare in (False, True):
        pieces = [joined for piece in _LEFT_OUT.split(fold(quotation)) if (joined := _letters(piece, bare=bare).joined)]
        law, found, start = _law_letters(text, bare), [], 0
        while pieces and (match := _in_order(pieces, law, start)):
            found.append(law.place(*match))
            start = match[0] + 1
        if found:
            return found
    return []


def _in_order(pieces: list[str], law: _Letters, start: int) -> Span | None:
    first = None
    for piece in pieces:
        at = law.joined.find(piece, start)
        # Whole words only: `verilir` is not in `verilirse`.
        while at >= 0 and not (law.is_edge(at) and law.is_edge(at + len(piece))):
            at = law.joined.find(piece, at + 1)
        if at < 0:
            return None
        first, start = at if first is None else first, at + len(piece)
    return first or 0, start


def closest(quotation: str, text: str) -> tuple[float, str]:
    """How like the nearest wording the quotation is, 0 to 1, and the sentences that hold that wording."""
    law, typed = _law_letters(text, True), _letters(fold(quotation), bare=True).joined[:_SHOWN]
    match = fuzz.partial_ratio_alignment(typed, law.joined) if typed and law.joined else None
    if match is None:
        return 0, shortened(text)
    start, end = law.place(match.dest_start, match.dest_end)
    line_start, line_end = text.rfind("\n", 0, start) + 1, (text + "\n").find("\n", end)
    sentences = [(line_start + first, line_start + last) for first, last in sentence_spans(text[line_start:line_end])]
    touched = [span for span in sentences if min(span[1], end) - max(span[0], start) > min(15, (end - start) // 3)]
    if touched and touched[-1][1] - touched[0][0] <= _SHOWN:
        start, end = touched[0][0], touched[-1][1]
    return match.score / 100, text[start:end]


def shortened(text: str) -> str:
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN].rsplit(' ', 1)[0]} …"
