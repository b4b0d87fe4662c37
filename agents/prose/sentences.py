"""Sentences, whatever the wrapping, and the cues that they hold."""

import re
from bisect import bisect_right
from itertools import accumulate

from corpus.turkish import fold
from corpus.turkish.sentences import split_sentences

_NOT_A_WORD = re.compile(r"[^\w/\n]+")


def cue_form(text: str) -> str:
    """Folded words with a space on either side and no punctuation: the form in which cues are written."""
    return _NOT_A_WORD.sub(" ", f" {fold(text).replace(chr(39), '')} ")


class Wording:
    """A text that says in which of its sentences a cue stands. Each cue is searched once, and only if asked for."""

    def __init__(self, text: str) -> None:
        self.sentences = split_sentences(text)
        self._text = cue_form(" \n ".join(self.sentences).replace("?", " _question"))
        self.lines = self._text.split("\n")
        self._ends = list(accumulate(len(line) + 1 for line in self.lines))
        self._found: dict[re.Pattern[str], frozenset[int]] = {}

    def where(self, cue: re.Pattern[str]) -> frozenset[int]:
        if cue not in self._found:
            self._found[cue] = frozenset(bisect_right(self._ends, match.start()) for match in cue.finditer(self._text))
        return self._found[cue]
