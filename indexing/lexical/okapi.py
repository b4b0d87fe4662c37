"""Plain Okapi BM25 over the stems of each article's heading and text: the baseline that the other modes must beat."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from indexing.arrays import Floats, Mask
from indexing.lexical import bm25
from indexing.lexical.postings import Postings

K1 = 1.5
B = 0.75


class Okapi:
    """The collection is the articles in force. A repealed one is scored by that collection's statistics."""

    def __init__(self, parts: Sequence[Postings], in_force: Mask) -> None:
        first_rows = np.cumsum([0, *(part.stem_counts.shape[1] for part in parts)])
        terms = np.concatenate([part.terms.repeat(np.diff(part.stem_counts.indptr)) for part in parts])
        rows = np.concatenate([part.stem_counts.indices + at for part, at in zip(parts, first_rows, strict=False)])
        counts = np.concatenate([part.stem_counts.data for part in parts])
        stems = np.unique(terms[np.diff(terms, prepend=-1) != 0])
        matrix = csr_array((counts, (stems.searchsorted(terms), rows)), shape=(len(stems), len(in_force)))

        lengths = matrix.sum(axis=0)
        factors = bm25.length_factors(lengths, max(lengths[in_force].sum(), 1) / max(in_force.sum(), 1), B)
        matrix.data = matrix.data / factors[matrix.indices]
        holding = (matrix > 0) @ in_force.astype(np.int64)
        weights = bm25.scaled_rows(bm25.saturated(matrix, K1), (K1 + 1) * bm25.idf(holding, int(in_force.sum())))

        self._article_count = len(in_force)
        self._rows, self._weights = weights.indices.astype(np.intp), weights.data
        bounds = weights.indptr.tolist()
        self._postings = dict(zip(stems.tolist(), map(slice, bounds, bounds[1:]), strict=True))

    def scores(self, stems: Sequence[int]) -> Floats:
        """By article row. A stem that the query repeats counts each time."""
        scores = np.zeros(self._article_count, np.float32)
        for stem in stems:
            if own := self._postings.get(stem):
                np.add.at(scores, self._rows[own], self._weights[own])
        return scores
