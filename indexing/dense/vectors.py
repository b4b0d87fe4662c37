"""The vectors of one encoder, kept by the hash of their text in files that are only ever added or removed."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout
from numpy.typing import NDArray

from indexing.dense.files import read_sealed, write_sealed
from indexing.errors import SearchError
from indexing.npz import arrays_in, save_arrays
from indexing.passages.table import Keys, PassageTable

# The format's version is in the name, so that another version's files are neither read nor taken for damaged.
SHARD_SUFFIX = ".v1.npz"
APPROXIMATE_SUFFIX = ".v1.faiss"


class BuildRunning(SearchError):
    """Another process is writing these vectors."""


@dataclass(frozen=True, eq=False)
class Shard:
    keys: Keys
    vectors: NDArray[np.float16]
    precision: str
    """Of the encoder that made them. Precisions mix: a GPU's vectors serve a CPU's queries."""


class VectorStore:
    def __init__(self, vectors_root: Path, encoder_identity: str) -> None:
        self.folder = vectors_root / encoder_identity
        self._identity = encoder_identity

    def shard_paths(self) -> list[Path]:
        return sorted(self.folder.glob(f"*{SHARD_SUFFIX}"))

    def read(self, path: Path) -> Shard | None:
        """None for a shard that is damaged, gone, or another encoder's."""
        content = read_sealed(path)
        if content is None:
            return None
        saved = arrays_in(content)
        is_ours = str(saved["encoder"]) == self._identity
        return Shard(saved["keys"], saved["vectors"], str(saved["precision"])) if is_ours else None

    def append(self, keys: Keys, vectors: NDArray[np.floating], precision: str) -> Path:
        content = io.BytesIO()
        about = {"precision": precision, "encoder": self._identity}
        save_arrays(content, {"keys": keys, "vectors": vectors.astype(np.float16), **about})
        return write_sealed(self.folder, SHARD_SUFFIX, content.getvalue())

    def stored_keys(self) -> Keys:
        shards = (self.read(path) for path in self.shard_paths())
        return np.concatenate([np.empty(0, np.uint64), *(shard.keys for shard in shards if shard)])

    def coverage(self, table: PassageTable) -> float:
        """The share of the table's passages that have a vector, without opening an index."""
        return float(np.isin(table.keys, self.stored_keys()).mean()) if len(table) else 1.0

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Become the only writer, and clear away what a killed one left. Readers need no lock."""
        self.folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.folder.with_name(f".{self._identity}.lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            raise BuildRunning("Yoğun dizini şu anda başka bir işlem oluşturuyor.") from error
        try:
            for path in self.folder.glob(".*"):
                path.unlink()
            yield
        finally:
            lock.release()


def prune_vectors(vectors_root: Path, encoder_identity: str, tables: Sequence[PassageTable]) -> int:
    """Remove the vectors that none of `tables` uses, and say how many. A kill midway loses none that is in use."""
    store, removed = VectorStore(vectors_root, encoder_identity), 0
    with store.writing():
        for path in store.shard_paths():
            if shard := store.read(path):
                used = np.zeros(len(shard.keys), bool)
                for table in tables:
                    used[table.locate(shard.keys)[1]] = True
                if used.all():
                    continue
                if used.any():
                    store.append(shard.keys[used], shard.vectors[used], shard.precision)
                removed += int((~used).sum())
            path.unlink()
        current = tuple(f".{table.digest}{APPROXIMATE_SUFFIX}" for table in tables)
        for path in store.folder.glob(f"*{APPROXIMATE_SUFFIX}"):
            if not path.name.endswith(current):
                path.unlink()
    return removed
