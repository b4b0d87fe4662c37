"""Gives a query back the letters that its keyboard or its capitals took, and mends one-letter slips."""

import itertools
import re
import string
from collections.abc import Iterator, Mapping
from functools import lru_cache

from corpus import turkish
from corpus.turkish import morphology

# Shorter words have too many neighbours for a correction to be safe.
SHORTEST_MENDED = 6
# A slip is mended only into a word that is common in the corpus.
LEAST_USES_OF_A_MENDED_WORD = 5
SHORTEST_KNOWN_STEM = 4
MOST_SPELLINGS_TRIED = 128

_LETTERS = re.compile(r"[^\W\d_]+")
_TURKISH_LETTER = re.compile("[çğıöşüÇĞİÖŞÜ]")
_READINGS = {"c": "cç", "g": "gğ", "i": "iı", "o": "oö", "s": "sş", "u": "uü"}


class Speller:
    """Spells by the words of the corpus first, then by a general dictionary."""

    def __init__(self, uses: Mapping[str, int]) -> None:
        self._uses = uses
        by_use = sorted(uses, key=uses.__getitem__)
        self._commonest = dict(zip(turkish.fold("\n".join(by_use)).split("\n"), by_use, strict=False))
        self._spelt = lru_cache(maxsize=20_000)(self._spell)

    def restore(self, text: str) -> str:
        """The text in lower case with its Turkish letters: `DILEKCE hakki` gives `dilekçe hakkı`."""
        # Capitals made by a program that knows no Turkish keep Ç and Ş, but turn both i and ı into I.
        as_typed = bool(_TURKISH_LETTER.search(text)) and (not text.isupper() or "İ" in text)
        return _LETTERS.sub(lambda word: self._spelt(word[0], as_typed), turkish.normalise(text))

    def _spell(self, word: str, as_typed: bool) -> str:
        if len(word) > morphology.LONGEST_WORD or (as_typed and word in self._uses):
            return word
        folded = turkish.fold(word)
        certain = (as_typed and word != folded) or any(letter in word for letter in "çğöşü")
        if certain and (word in self._uses or word in morphology.dictionary()):
            return word
        return (
            self._commonest.get(folded)
            or _in_dictionary(folded)
            or self._by_stem(folded)
            or self._mended(folded)
            or (word if as_typed else morphology.harmonised("", word.replace("ı", "i")))
        )

    def _by_stem(self, folded: str) -> str | None:
        for length in range(len(folded) - 1, SHORTEST_KNOWN_STEM - 1, -1):
            if (stem := self._commonest.get(folded[:length])) and morphology.is_noun_ending(folded[length:]):
                return morphology.harmonised(stem, folded[length:])
        return None

    def _mended(self, folded: str) -> str | None:
        if len(folded) < SHORTEST_MENDED:
            return None
        near = [self._commonest[edit] for edit in _edits(folded) if edit in self._commonest]
        best = max(near, key=self._uses.__getitem__, default=None)
        return best if best and self._uses[best] >= LEAST_USES_OF_A_MENDED_WORD else None


def _in_dictionary(folded: str) -> str | None:
    forms = morphology.dictionary()
    return next((word for word in itertools.islice(_spellings(folded), MOST_SPELLINGS_TRIED) if word in forms), None)


def _spellings(folded: str) -> Iterator[str]:
    """Readings of the word, those whose suffixes keep vowel harmony first."""
    head, tail = folded[:SHORTEST_KNOWN_STEM], folded[SHORTEST_KNOWN_STEM:]
    for start in _readings(head):
        yield morphology.harmonised(start, tail)
    yield from _readings(folded)


def _readings(folded: str) -> Iterator[str]:
    return map("".join, itertools.product(*(_READINGS.get(letter, letter) for letter in folded)))


def _edits(word: str) -> Iterator[str]:
    """Every word one slip away. The first letter is seldom the one mistyped."""
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[0] + tail[2:]
        for letter in string.ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]
