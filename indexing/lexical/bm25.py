"""BM25 and BM25F on sparse matrices whose rows are texts and whose columns are terms.

The formulas are those of Robertson and Zaragoza, "The Probabilistic Relevance Framework: BM25 and Beyond" (2009).
"""

import numpy as np
from scipy.sparse import csr_array

from indexing.arrays import Floats, Integers, Numbers


def idf(holding: Integers, texts: int) -> Floats:
    """Lucene's variant, which stays above zero even for a term that every text holds."""
    return np.log1p((texts - holding + 0.5) / (holding + 0.5)).astype(np.float32)


def length_factors(lengths: Numbers, usual: float, b: float) -> Numbers:
    """What a term count is divided by, to be that of a text of the usual length; `b` is how fully, from 0 to 1."""
    return np.maximum(1 - b + b * lengths / usual, 1e-6)


def saturated(frequencies: csr_array, k1: float) -> csr_array:
    """Each frequency squeezed into 0 to 1, so that repeating a term adds less and less."""
    weights = frequencies.astype(np.float32)
    weights.data = weights.data / (weights.data + np.float32(k1))
    return weights


def scaled_rows(matrix: csr_array, factors: Numbers) -> csr_array:
    scaled = matrix.astype(np.float32)
    scaled.data *= np.repeat(factors.astype(np.float32), np.diff(matrix.indptr))
    return scaled
