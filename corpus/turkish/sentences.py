"""Sentences, whatever the wrapping."""

import re
from itertools import pairwise

from corpus.turkish.case import fold

_PARAGRAPH_BREAK = re.compile(r"\S[^\S\n]*+\n[^\S\n]*+\n")
# The full stop of a number, an initial or a short abbreviation (`5.`, `T.C.`, `Mah.`, `Doç.`) ends no sentence.
_SENTENCE_END = re.compile(
    r"[.!?] (?:(?<=[^\W\d_]{4}\. )(?<!prof\. )(?<!blok\. )|(?<=[!?] )|(?<=[)”\"]\. )|(?<=[ '][dt][iu]r\. )"
    r"|(?<= var\. )|(?<= yok\. ))"
)
_SPACE = re.compile(r"[^\S ]")
_BROKEN_WORD = re.compile(r"(?<=[a-zçğıöşüâ]{2})- (?=[a-zçğıöşü]{2})(?!ve |ile )")


def one_line(text: str) -> str:
    return " ".join(text.split())


def unhyphenated(line: str) -> str:
    """`vekâ- leten`, as a word split at a line's end is left once the lines are joined."""
    return _BROKEN_WORD.sub("", line)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends. A list that hangs on one verb (`a) …, b) …, gerekir.`) is one sentence."""
    ends = {match.end() for match in _SENTENCE_END.finditer(_SPACE.sub(" ", fold(text)))}
    if text.count("\n") > 1:
        ends |= {gap.start() + 1 for gap in _PARAGRAPH_BREAK.finditer(text) if gap[0][0] not in ",;"}
    spans = []
    for start, end in pairwise(sorted({0, len(text), *ends})):
        piece = text[start:end]
        if piece.strip():
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def split_sentences(text: str) -> list[str]:
    """Each sentence on one line."""
    return [one_line(text[start:end]) for start, end in sentence_spans(text)]
