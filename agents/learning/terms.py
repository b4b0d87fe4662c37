"""A text as weighted word stems, and the shipped table that gives each stem a meaning."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from agents.datafiles import DATA
from agents.learning.canonical import words
from agents.learning.scorer import Floats
from agents.personal_data.lexicon import load_lexicon

Terms = dict[int, float]
Indexes = NDArray[np.int64]
Vectors = NDArray[np.float32]

WORD_TABLE = DATA / "training" / "word_table.npz"
_PREFIX = 5
_HARD = {"g": "k", "b": "p", "d": "t"}
_PAIR = 0.8


def terms_of(text: str, weight: float = 1.0, *, only_words: bool = False) -> Terms:
    """Hashed stems of a canonical text, and pairs of them. `only_words` leaves out what may be a name."""
    lexicon = load_lexicon()
    tokens = [word for word in words(text) if word not in lexicon.function_words and len(word) > 1]
    tokens = [word for word in tokens if lexicon.is_ordinary(word)] if only_words else tokens
    stems = [_stems(word) for word in tokens]
    terms = {crc32(b" %d" % second[0], first[0]): _PAIR * weight for first, second in pairwise(stems)}
    return terms | {stem: weight / len(found) ** 0.5 for found in stems for stem in found}


@lru_cache(maxsize=50_000)
def _stems(word: str) -> tuple[int, ...]:
    """The word's root, its longest stem and its first letters, since any of them may be what a remit has."""
    stems = [stem.removesuffix("mek").removesuffix("mak") or stem for stem in load_lexicon().stems(word)]
    hardened = [stem[:-1] + _HARD.get(stem[-1], stem[-1]) for stem in stems]
    roots = [stem for stem in hardened if len(stem) > 2] or hardened
    return tuple(crc32(stem.encode()) for stem in dict.fromkeys([*roots[-1:], *roots[:1], f"{word[:_PREFIX]}-"]))


def merged(*parts: Terms) -> Terms:
    total: Terms = {}
    for part in parts:
        total |= {term: max(weight, total.get(term, 0.0)) for term, weight in part.items()}
    return total


def look_up(terms: Terms, known: Indexes) -> tuple[Indexes, Floats]:
    """The places of the terms among the sorted known ones, and their weights."""
    hashes = np.fromiter(terms, np.int64, len(terms))
    places = np.searchsorted(known, hashes).clip(max=len(known) - 1)
    is_known = known[places] == hashes
    return places[is_known], np.fromiter(terms.values(), np.float64, len(terms))[is_known]


def unit_length(vectors: NDArray[np.floating]) -> Vectors:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9), dtype=np.float32)


@dataclass(frozen=True)
class WordTable:
    """A vector for each stem, as int8 with a scale, and the matcher's weights, which were fitted for these vectors."""

    terms: Indexes
    rows: NDArray[np.int8]
    scales: Vectors
    weights: Floats

    def meaning(self, terms: Terms) -> Vectors:
        places, weights = look_up(terms, self.terms)
        return unit_length((weights * self.scales[places]).astype(np.float32) @ self.rows[places].astype(np.float32))


@cache
def shipped_table() -> WordTable:
    with np.load(WORD_TABLE, allow_pickle=False) as stored:
        return WordTable(**stored)
