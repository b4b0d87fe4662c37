"""Dense search: a durable store of the passage table's vectors, and a FAISS index over them."""

from indexing.dense.build import BuildReport, build_dense
from indexing.dense.index import DenseIndex
from indexing.dense.vectors import BuildRunning, VectorStore, prune_vectors

__all__ = [
    "BuildReport",
    "BuildRunning",
    "DenseIndex",
    "VectorStore",
    "build_dense",
    "prune_vectors",
]
