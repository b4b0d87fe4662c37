"""Lexical search over the whole corpus, whose postings come in one part for each run of texts."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from indexing.arrays import Floats, Integers, Mask
from indexing.lexical import bm25
from indexing.lexical.okapi import Okapi
from indexing.lexical.postings import Postings
from indexing.lexical.vocabulary import Vocabulary, kind_of

# Everyday words are rare in statutes without being telling, so rarity counts for less than in plain BM25.
IDF_POWER = 0.7
# The parts of a word that its prefix, noun and root stand for, and what a pair of words adds.
SHARES = np.array([0.3, 0.27, 0.43, 0.15], np.float32)


class Matches(NamedTuple):
    """A query's scores."""

    article: Floats
    """By article row."""
    entry: Floats
    """By entry of the passage table."""
    topic: Floats
    """By topic; `LexicalIndex.topic_bounds` says whose each is."""


class LexicalIndex:
    def __init__(self, vocabulary: Vocabulary, parts: Sequence[Postings], in_force: Mask) -> None:
        self.vocabulary = vocabulary
        self.article_count = len(in_force)
        self.topic_bounds = np.append(0, np.concatenate([part.topic_counts for part in parts]).cumsum())
        self._parts, self._in_force, self._in_force_count = parts, in_force, int(in_force.sum())
        self._first_rows = np.cumsum([0, *(len(part.topic_counts) for part in parts)]).tolist()

    @cached_property
    def okapi(self) -> Okapi:
        return Okapi(self._parts, self._in_force)

    def rarity(self, terms: Integers) -> Floats:
        """Each term's IDF among the articles in force, to the power `IDF_POWER`; 0 for a term that no text holds."""
        holding, known = np.zeros(len(terms), np.int64), np.zeros(len(terms), bool)
        for part in self._parts:
            places, here = part.find(terms)
            holding[here] += part.holding[places]
            known |= here
        return bm25.idf(holding, self._in_force_count) ** IDF_POWER * known

    @staticmethod
    def importance(terms: Integers, rarity: Floats) -> Floats:
        """A term's rarity times its share of a word."""
        return rarity * SHARES[kind_of(terms)]

    def match(self, terms: Integers, weights: Floats) -> Matches:
        blocks = []
        for part in self._parts:
            places, here = part.find(terms)
            scores = weights[here] @ part.weights[places]
            blocks.append(np.split(scores, [len(part.topic_counts), len(scores) - part.topic_counts.sum()]))
        return Matches(*map(np.concatenate, zip(*blocks, strict=True)))

    def holds(self, terms: Integers, rows: Integers) -> Mask:
        """For each term and each of the article rows, whether the article has the term in any field."""
        held = np.zeros((len(terms), len(rows)), bool)
        for part, first, last in zip(self._parts, self._first_rows, self._first_rows[1:], strict=False):
            if not len(inside := np.flatnonzero((rows >= first) & (rows < last))):
                continue
            places, here = part.find(terms)
            indices, bounds = part.weights.indices, part.weights.indptr
            own = (rows[inside] - first).astype(indices.dtype)
            starts, ends = bounds[places], bounds[places + 1]
            spans = zip(starts.tolist(), ends.tolist(), strict=True)
            offsets = np.array([indices[start:end].searchsorted(own) for start, end in spans], np.int64)
            at = starts[:, None] + offsets.reshape(len(places), len(own))
            held[np.ix_(here, inside)] = (at < ends[:, None]) & (indices.take(at, mode="clip") == own)
        return held
