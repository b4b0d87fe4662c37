"""Text cut into plain and marked pieces. Templates escape each piece, so no markup is ever built from a document."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from corpus.turkish import fold

_CODE = re.compile(r"`([^`\n]+)`")


class Marking(NamedTuple):
    start: int
    end: int
    mark: Any


class Fragment(NamedTuple):
    text: str
    mark: Any = None


def pieces(text: str, spans: Iterable[Marking]) -> list[Fragment]:
    """Joined, the pieces are the text. Where spans overlap, the one given first marks the shared part."""
    spans = list(spans)
    owners = [-1] * len(text)
    for index, span in reversed(list(enumerate(spans))):
        start, end = max(span.start, 0), min(span.end, len(text))
        owners[start : max(start, end)] = [index] * (end - start)
    cuts = [at for at in range(len(text)) if at == 0 or owners[at] != owners[at - 1]]
    return [
        Fragment(text[start:end], spans[owners[start]].mark if owners[start] >= 0 else None)
        for start, end in zip(cuts, [*cuts[1:], len(text)], strict=False)
    ]


def paragraphs(text: str, spans: Iterable[Marking]) -> list[list[Fragment]]:
    lines: list[list[Fragment]] = [[]]
    for piece in pieces(text, spans):
        first, *rest = (Fragment(part, piece.mark) for part in piece.text.split("\n"))
        lines[-1].append(first)
        lines += [[part] for part in rest]
    return [[piece for piece in line if piece.text] for line in lines]


def highlighted(passage: str, highlights: Iterable[tuple[int, int]]) -> list[Fragment]:
    """Matching words that follow each other are marked as one phrase."""
    spans: list[Marking] = []
    for start, end in sorted(highlights):
        joins = spans and passage[spans[-1].end : start] in ("", " ")
        spans.append(Marking(spans.pop().start if joins else start, end, True))
    return pieces(passage, spans)


def differing(quotation: str, wording: str) -> list[Fragment]:
    """The quotation, with the words marked that the true wording does not have in their place."""
    words = list(re.finditer(r"\w+", quotation))
    matcher = SequenceMatcher(None, [fold(word[0]) for word in words], re.findall(r"\w+", fold(wording)), False)
    changes = [(first, last) for kind, first, last, *_ in matcher.get_opcodes() if kind in ("replace", "delete")]
    return pieces(quotation, [Marking(words[first].start(), words[last - 1].end(), True) for first, last in changes])


def quoted_code(message: str) -> list[Fragment]:
    """The engine's messages put commands in backticks."""
    return [Fragment(part, bool(index % 2)) for index, part in enumerate(_CODE.split(message))]
