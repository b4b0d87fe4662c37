"""Adds the words of the statutes to a query in everyday words."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from corpus.turkish import morphology
from indexing.datafiles import DATA, read_yaml
from indexing.lexical import analyser

THESAURUS = DATA / "thesaurus.yaml"
# A stem this long is hardly ever the start of an unrelated word, so any ending may follow it.
UNMISTAKABLE_LETTERS = 6
# Words of an expression may stand this far apart: `maaşımı sürekli geç`.
LARGEST_GAP = 2


class Thesaurus:
    def __init__(self, entries: Mapping[str, str]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], list[str]]]] = defaultdict(list)
        for everyday, legal in entries.items():
            for expression in everyday.split(","):
                first, *rest = analyser.words(expression)
                self._by_first_word[first].append((rest, [phrase.strip() for phrase in legal.split(",")]))
        self._opened_by = lru_cache(maxsize=20_000)(self._find_opened_by)

    def expand(self, words: Sequence[str]) -> dict[str, list[str]]:
        """The statutory expressions for the normalised words, each under the first word that called for it."""
        # A longer run of letters is no word, and must not stay in a cache.
        words = [word for word in words if len(word) <= morphology.LONGEST_WORD]
        found: dict[str, list[str]] = {}
        for position, word in enumerate(words):
            for rest, legal in self._opened_by(word):
                if _follow(rest, words, position):
                    found[word] = list(dict.fromkeys([*found.get(word, ()), *legal]))
        return found

    def _find_opened_by(self, word: str) -> list[tuple[list[str], list[str]]]:
        return [entry for stem in _readings(word) for entry in self._by_first_word.get(stem, ())]


@cache
def shipped_thesaurus() -> Thesaurus:
    return Thesaurus(read_yaml(THESAURUS))


def _follow(expected: list[str], words: Sequence[str], position: int) -> bool:
    for stem in expected:
        window = range(position + 1, min(position + 1 + LARGEST_GAP, len(words)))
        position = next((at for at in window if _continues(words[at], stem)), -1)
        if position < 0:
            return False
    return True


def _continues(word: str, stem: str) -> bool:
    # The words before it have settled the sense, so only the shortest stems need a check of the ending.
    return stem in _readings(word) or (len(stem) > morphology.SHORTEST_STEM and word.startswith(stem))


@lru_cache(maxsize=20_000)
def _readings(word: str) -> tuple[str, ...]:
    """The stems under which the word is looked up."""
    root = morphology.root(word)
    nouns = (stem for stem in morphology.stems(word) if len(stem) >= len(root))
    starts = (word[:length] for length in range(min(len(root), UNMISTAKABLE_LETTERS), len(word)))
    return tuple(dict.fromkeys((word, root, *nouns, *(start for start in starts if len(start) > 3))))
