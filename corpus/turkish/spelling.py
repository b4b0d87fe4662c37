"""Gives text back the letters that its keyboard or its capitals took, and mends a query's one-letter slips."""

import itertools
import re
import string
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from math import log
from pathlib import Path

from corpus import turkish
from corpus.datafiles import read_lines
from corpus.turkish import morphology
from corpus.turkish.harmony import harmonised
from corpus.turkish.lexicon import dictionary

# Shorter words have too many neighbours for a correction to be safe.
SHORTEST_MENDED = 6
# A slip is mended only into a word that is common in the corpus.
LEAST_USES_OF_A_MENDED_WORD = 5
SHORTEST_KNOWN_STEM = 4
MOST_SPELLINGS_TRIED = 128

_CONTEXT, _BEAM = 5, 10
# How far a context's own counts are drawn towards those of the next shorter one.
_SMOOTHING = 1.5
_IN_DICTIONARY = 8.0

_FOREIGN = re.compile("[qwx]|oo|ou")
_LETTERS = re.compile(r"[^\W\d_]+")
_TURKISH_LETTER = re.compile("[çğıöşüÇĞİÖŞÜ]")
_READINGS = {"c": "cç", "g": "gğ", "i": "iı", "o": "oö", "s": "sş", "u": "uü"}


class Speller:
    """Spells by the words that it is given, with their counts, first, then by a general dictionary."""

    def __init__(self, uses: Mapping[str, int]) -> None:
        self._uses = uses
        self._spelt = lru_cache(maxsize=20_000)(self._spell)
        self.letters = lru_cache(maxsize=20_000)(self._letters)

    @cached_property
    def _commonest(self) -> dict[str, str]:
        by_use = sorted(self._uses, key=self._uses.__getitem__)
        return dict(zip(turkish.fold("\n".join(by_use)).split("\n"), by_use, strict=False))

    def known(self, folded: str) -> str | None:
        """The commonest of the given words that folds to this one."""
        return self._commonest.get(folded)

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
        if certain and (word in self._uses or word in dictionary()):
            return word
        return (
            self._commonest.get(folded)
            or _in_dictionary(folded)
            or self._by_stem(folded)
            or self._mended(folded)
            or (word if as_typed else harmonised("", word.replace("ı", "i")))
        )

    def _letters(self, folded: str) -> str:
        """`sikayet` gives `şikâyet`, and no other letter changes. A new word is spelt as its runs of letters are."""
        known = self.known(folded)
        if known or len(folded) > morphology.LONGEST_WORD or _FOREIGN.search(folded):
            return known or folded
        readings = [(0.0, " ")]
        for letter in f"{folded} ":
            longer = [
                (score + self._log_chance(start[-_CONTEXT:], reading), start + reading)
                for score, start in readings
                for reading in _READINGS.get(letter, letter)
            ]
            readings = sorted(longer, reverse=True)[:_BEAM]
        return max((score + _IN_DICTIONARY * _known_share(word.strip()), word.strip()) for score, word in readings)[1]

    def _log_chance(self, context: str, letter: str) -> float:
        runs, chance = self._runs, 0.03
        for start in range(len(context) - 1, -1, -1):
            if not (seen := runs.get(context[start:])):
                break
            chance = (runs.get(context[start:] + letter, 0) + _SMOOTHING * chance) / (seen + _SMOOTHING)
        return log(chance)

    @cached_property
    def _runs(self) -> Counter[str]:
        words = [f" {turkish.normalise(word)} " for word in self._commonest.values()]
        sizes = range(1, _CONTEXT + 2)
        return Counter(word[at : at + size] for word in words for size in sizes for at in range(len(word) - size + 1))

    def _by_stem(self, folded: str) -> str | None:
        for length in range(len(folded) - 1, SHORTEST_KNOWN_STEM - 1, -1):
            if (stem := self._commonest.get(folded[:length])) and morphology.is_noun_ending(folded[length:]):
                return harmonised(stem, folded[length:])
        return None

    def _mended(self, folded: str) -> str | None:
        if len(folded) < SHORTEST_MENDED:
            return None
        near = [self._commonest[edit] for edit in _edits(folded) if edit in self._commonest]
        best = max(near, key=self._uses.__getitem__, default=None)
        return best if best and self._uses[best] >= LEAST_USES_OF_A_MENDED_WORD else None


@cache
def everyday_speller() -> Speller:
    """The speller of the words of everyday paperwork."""
    lines = read_lines(Path(__file__).parent / "data/spellings.txt")
    return Speller({word: 1 for line in lines for word in line})


def _known_share(word: str) -> float:
    """How much of the word is in the dictionary, which lacks many a noun's endings."""
    return next((len(stem) / len(word) for stem in morphology.stems(word) if stem in dictionary()), 0.0)


def _in_dictionary(folded: str) -> str | None:
    forms = dictionary()
    return next((word for word in itertools.islice(_spellings(folded), MOST_SPELLINGS_TRIED) if word in forms), None)


def _spellings(folded: str) -> Iterator[str]:
    """Readings of the word, those whose suffixes keep vowel harmony first."""
    head, tail = folded[:SHORTEST_KNOWN_STEM], folded[SHORTEST_KNOWN_STEM:]
    for start in _readings(head):
        yield harmonised(start, tail)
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
