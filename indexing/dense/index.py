"""Nearest passages by cosine, over however much of the corpus is encoded."""

import threading
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from indexing.arrays import Integers, Mask
from indexing.dense import approximate
from indexing.dense.vectors import Shard, VectorStore
from indexing.passages.table import PassageTable
from models.protocols import Vectors

# An article's passages resemble each other, so the nearest passages come from fewer articles.
_PASSAGES_PER_ARTICLE = 4


@dataclass(frozen=True)
class _View:
    """What a search may read. A refresh swaps in a new one, so a search never meets a half-written vector."""

    encoded: Mask
    covered: Mask
    searchable: Mask
    coverage: float
    approximate: Any | None = None


class DenseIndex:
    """An article takes part once all of its passages are encoded. Safe to use from many threads."""

    def __init__(self, table: PassageTable, store: VectorStore) -> None:
        self.table = table
        self._store = store
        self._exact: Any = None
        self._vectors = np.empty((0, 0), np.float16)
        self._taken: set[Path] = set()
        self._refreshing = threading.Lock()
        self._view = self._view_of(np.zeros(len(table), bool))

    @classmethod
    def open(cls, table: PassageTable, encoder_identity: str, vectors_root: Path) -> Self:
        index = cls(table, VectorStore(vectors_root, encoder_identity))
        index.refresh()
        return index

    def over(self, table: PassageTable) -> "DenseIndex":
        """The same stored vectors, for another table."""
        index = DenseIndex(table, self._store)
        index.refresh()
        return index

    @property
    def coverage(self) -> float:
        """The share of passages that have a vector."""
        return self._view.coverage

    @property
    def covered(self) -> Mask:
        """For each article row, whether it can be found and scored."""
        return self._view.covered

    @property
    def is_approximate(self) -> bool:
        return self._view.approximate is not None

    @property
    def vectors(self) -> NDArray[np.float16]:
        """A row per passage, valid while this index lives. It is FAISS's own memory: read it, never write it."""
        return self._vectors

    def refresh(self) -> bool:
        """Take in what a builder has added since, and say whether there was anything. Costs a folder listing."""
        with self._refreshing:
            before, encoded = self._view, self._view.encoded.copy()
            for path in self._store.shard_paths():
                if path not in self._taken and (shard := self._store.read(path)):
                    self._take(shard, encoded)
                    self._taken.add(path)
            if not np.array_equal(encoded, before.encoded):
                self._view = self._view_of(encoded)
            if not self.is_approximate and encoded.all():
                for path in approximate.approximate_paths(self._store.folder, self.table):
                    if (loaded := approximate.load_approximate(path)) is not None:
                        self._view = replace(self._view, approximate=loaded)
            return self._view is not before

    def search(self, vector: Vectors, top: int, *, allowed: Mask | None = None, exact: bool = False) -> list[int]:
        """The rows of the `top` nearest articles, best first. `allowed` has an entry for each row."""
        view = self._view
        wanted = view.searchable if allowed is None else view.searchable & allowed.take(self.table.rows)
        available = np.count_nonzero(wanted)
        if top <= 0 or not available:
            return []
        query = np.ascontiguousarray(vector, np.float32).reshape(1, -1)
        # A narrow filter leaves few passages, and the exact scan skips the rest.
        proposer = None if exact or available * 2 < len(wanted) else view.approximate
        count = top * _PASSAGES_PER_ARTICLE
        while True:
            passages = self._nearest(query, min(count, len(wanted)), wanted, proposer)
            rows = list(dict.fromkeys(self.table.rows[passages].tolist()))[:top]
            if len(rows) == top or len(passages) == available or count >= len(wanted):
                return rows
            count *= _PASSAGES_PER_ARTICLE

    def cosines(self, vector: Vectors, entries: Integers) -> Vectors:
        """NaN for an entry that has no vector yet."""
        cosines, known = np.full(len(entries), np.nan, np.float32), self._view.encoded[entries]
        if known.any():
            # FAISS widens half precision many times quicker than numpy.
            cosines[known] = self._exact.reconstruct_batch(entries[known]) @ np.asarray(vector, np.float32).reshape(-1)
        return cosines

    def _nearest(self, query: Vectors, count: int, wanted: Mask, proposer: Any) -> Integers:
        import faiss

        if proposer is None:
            bitmap = np.packbits(wanted, bitorder="little")
            selector = faiss.IDSelectorBitmap(bitmap)
            passages = self._exact.search(query, count, params=faiss.SearchParameters(sel=selector))[1]
            # FAISS pads a short result with -1, which as an index would mean the last passage.
            return passages[passages >= 0]
        proposals = max(count * approximate.CANDIDATES_PER_PASSAGE, approximate.MIN_CANDIDATES)
        passages = proposer.search(query, proposals)[1][0]
        passages = passages[(passages >= 0) & wanted[passages]]
        return passages[np.lexsort((passages, -self.cosines(query, passages)))[:count]]

    def _view_of(self, encoded: Mask) -> _View:
        covered = np.diff(self.table.bounds) > 0
        # A new question must not take its article out of the search until it is encoded.
        covered[self.table.rows[~encoded & ~self.table.is_question]] = False
        return _View(
            encoded, covered, covered[self.table.rows] & encoded, float(encoded.mean()) if len(encoded) else 1.0
        )

    def _take(self, shard: Shard, encoded: Mask) -> None:
        passages, places = self.table.locate(shard.keys)
        new = ~encoded[passages]
        if new.any():
            if self._exact is None:
                self._allocate(shard.vectors.shape[1])
            self._vectors[passages[new]] = shard.vectors[places[new]]
            encoded[passages] = True

    def _allocate(self, dimension: int) -> None:
        """Room for every passage at once: FAISS would move its memory on each add, under running searches."""
        import faiss

        index = faiss.IndexScalarQuantizer(dimension, faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT)
        size = len(self.table) * index.code_size
        index.codes.resize(size)
        index.ntotal = len(self.table)
        self._vectors = faiss.rev_swig_ptr(index.codes.data(), size).view(np.float16).reshape(-1, dimension)
        self._exact = index
