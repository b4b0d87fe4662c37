"""The approximate index of a large corpus: 4-bit product codes that propose candidates for exact scoring."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from indexing.dense.files import read_sealed, write_sealed
from indexing.dense.vectors import APPROXIMATE_SUFFIX
from indexing.passages.table import PassageTable

APPROXIMATE_ABOVE_PASSAGES = 50_000
# How many candidates are scored exactly: this many for each passage asked for, within a floor.
CANDIDATES_PER_PASSAGE = 4
MIN_CANDIDATES = 600

# FAISS sums one byte per code in 16 bits.
_MAX_CODES = 256
_TRAINING_VECTORS = 4096
_CHUNK = 16384


def approximate_paths(folder: Path, table: PassageTable) -> list[Path]:
    return sorted(folder.glob(f"*.{table.digest}{APPROXIMATE_SUFFIX}"))


def save_approximate(folder: Path, table: PassageTable, vectors: NDArray[np.float16]) -> None:
    import faiss

    count, dimension = vectors.shape
    codes = max(size for size in range(1, min(dimension // 2, _MAX_CODES) + 1) if dimension % size == 0)
    index = faiss.IndexPQFastScan(dimension, codes, 4, faiss.METRIC_INNER_PRODUCT)
    index.train(vectors[:: max(count // _TRAINING_VECTORS, 1)].astype(np.float32))
    for start in range(0, count, _CHUNK):
        index.add(vectors[start : start + _CHUNK].astype(np.float32))
    # FAISS cannot open a path with Turkish letters on Windows, so it only ever sees bytes.
    write_sealed(folder, f".{table.digest}{APPROXIMATE_SUFFIX}", faiss.serialize_index(index).tobytes())


def load_approximate(path: Path) -> Any | None:
    import faiss

    content = read_sealed(path)
    return faiss.deserialize_index(np.frombuffer(content, np.uint8)) if content else None
