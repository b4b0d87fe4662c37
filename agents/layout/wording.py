"""The sentences of a text in the form that cues are written in."""

import re
from bisect import bisect_right
from itertools import accumulate

from agents.datafiles import word_list
from agents.memo import once
from corpus.turkish import fold
from corpus.turkish.sentences import split_sentences

_NOT_A_WORD = re.compile(r"[^\w/\n](?:[^\w/\n]+|(?<! ))")
_STEM = 5


def cue_form(text: str) -> str:
    """Folded words with a space on either side and no punctuation: the form in which cues are written."""
    return _NOT_A_WORD.sub(" ", f" {fold(text).replace(chr(39), '')} ")


def sentence_form(text: str) -> str:
    """The cue form, with a question mark as the word `_question`."""
    return cue_form(text.replace("?", " _question"))


_Read = tuple[list[str], str, list[str], list[int], dict[re.Pattern[str], frozenset[int]]]


@once
def _read(text: str) -> _Read:
    return _read_cut(split_sentences(text))


def _read_cut(sentences: list[str]) -> _Read:
    whole = sentence_form(" \n ".join(sentences))
    lines = whole.split("\n")
    return sentences, whole, lines, list(accumulate(len(line) + 1 for line in lines)), {}


class Wording:
    """A text that says in which of its sentences a cue stands. Each cue is searched once, and only if asked for."""

    def __init__(self, text: str | list[str]) -> None:
        """A list is taken as already cut."""
        read = _read(text) if isinstance(text, str) else _read_cut(text)
        self.sentences, self._text, self.lines, self._ends, self._found = read

    def where(self, cue: re.Pattern[str]) -> frozenset[int]:
        if (found := self._found.get(cue)) is None:
            ends = self._ends
            found = self._found[cue] = frozenset([bisect_right(ends, at.start()) for at in cue.finditer(self._text)])
        return found


def content_stems(text: str) -> set[str]:
    """The first letters of its longer words, without verbs of asking and doing, to tell what two texts share."""
    stems = {word[:_STEM] for word in cue_form(text).split() if len(word) >= _STEM - 1 and word.isalpha()}
    return stems - word_list("empty_stems")
