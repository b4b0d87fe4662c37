"""The sentences of a text in the form that cues are written in."""

import re
from bisect import bisect_right
from itertools import accumulate

from agents.memo import once
from corpus.turkish import fold
from corpus.turkish.sentences import split_sentences

_NOT_A_WORD = re.compile(r"[^\w/\n](?:[^\w/\n]+|(?<! ))")
_STEM = 5
_EMPTY_STEMS = frozenset(
    {"talep", "taleb", "ederi", "istiy", "edilm", "edili", "yapil", "veril", "icin", "olan", "olara", "gerek", "gereg"}
    | {"ilgil", "hakki", "taraf", "kanun", "sayil", "madde", "tarih", "veya", "icind", "bulun"}
)


def cue_form(text: str) -> str:
    """Folded words with a space on either side and no punctuation: the form in which cues are written."""
    return _NOT_A_WORD.sub(" ", f" {fold(text).replace(chr(39), '')} ")


@once
def _read(text: str) -> tuple[list[str], str, list[str], list[int], dict[re.Pattern[str], frozenset[int]]]:
    sentences = split_sentences(text)
    whole = cue_form(" \n ".join(sentences).replace("?", " _question"))
    lines = whole.split("\n")
    return sentences, whole, lines, list(accumulate(len(line) + 1 for line in lines)), {}


class Wording:
    """A text that says in which of its sentences a cue stands. Each cue is searched once, and only if asked for."""

    def __init__(self, text: str) -> None:
        self.sentences, self._text, self.lines, self._ends, self._found = _read(text)

    def where(self, cue: re.Pattern[str]) -> frozenset[int]:
        if (found := self._found.get(cue)) is None:
            ends = self._ends
            found = self._found[cue] = frozenset([bisect_right(ends, at.start()) for at in cue.finditer(self._text)])
        return found


def content_stems(text: str) -> set[str]:
    """The first letters of its longer words, without verbs of asking and doing, to tell what two texts share."""
    return {word[:_STEM] for word in cue_form(text).split() if len(word) >= _STEM - 1 and word.isalpha()} - _EMPTY_STEMS
