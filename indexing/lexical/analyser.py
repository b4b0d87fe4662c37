"""The one Turkish analyser that the index and every query go through."""

import re
from functools import lru_cache
from typing import NamedTuple

from corpus import turkish
from corpus.datafiles import read_lines
from corpus.turkish import morphology, normalise
from corpus.turkish.morphology import LONGEST_WORD, PREFIX_LETTERS
from indexing.datafiles import DATA

# Raise this when a text's terms change, so that saved indexes are rebuilt.
ANALYSER_VERSION = 3

# What follows an apostrophe is a suffix: `Anayasa'nın`.
WORD = re.compile(r"([^\W_]+)(?:['’][^\W\d_]+)?")


class WordTerms(NamedTuple):
    """Three views of a word, all without Turkish letters. Each forgives mistakes of the other two."""

    prefix: str
    noun: str
    root: str


def words(text: str) -> list[str]:
    """`İZİN, Resmî` gives `izin` and `resmi`."""
    return WORD.findall(normalise(turkish.compose(text)))


STOP_WORDS_FILE = DATA / "stopwords.txt"
STOP_WORDS = frozenset(normalise(word) for line in read_lines(STOP_WORDS_FILE) for word in line)


def is_content(word: str) -> bool:
    return word not in STOP_WORDS and len(word) <= LONGEST_WORD and (len(word) > 1 or word.isdigit())


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if is_content(word)]


@lru_cache(maxsize=20_000)
def word_terms(word: str) -> WordTerms:
    """The terms of one normalised content word."""
    if not word.isalpha():
        return WordTerms(word, word, word)
    return WordTerms(*map(turkish.fold, (word[:PREFIX_LETTERS], morphology.noun(word), morphology.family(word))))


def stems(text: str) -> list[str]:
    """One stem for each content word: what plain BM25 is given."""
    return [word_terms(word).prefix for word in content_words(text)]
