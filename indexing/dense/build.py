"""Encode the passages that have no vector yet."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path

import numpy as np

from corpus.law.store import ArticleStore
from corpus.progress import Progress
from indexing.datafiles import DATA, read_yaml
from indexing.dense import approximate
from indexing.dense.files import read_sealed
from indexing.dense.index import DenseIndex
from indexing.dense.vectors import VectorStore
from indexing.errors import SearchError, StaleIndex
from indexing.passages.table import PassageTable, passage_key
from models.protocols import Encoder, Vectors

# A shard is written when it is this full or this old, which bounds what a kill can lose.
SHARD_PASSAGES = 4096
SHARD_SECONDS = 30.0
# A batch grows while it takes less than this: a GPU needs big ones, and a stop must be noticed soon.
_BATCH_SECONDS = 0.5
_FIRST_BATCH = 16


@dataclass(frozen=True)
class BuildReport:
    passages: int
    encoded: int
    """Texts that this run encoded; one that stands in several places counts once."""
    complete: bool


def build_dense(
    store: ArticleStore,
    table: PassageTable,
    encoder: Encoder,
    vectors_root: Path,
    *,
    progress: Progress | None = None,
    should_stop: Callable[[], bool] | None = None,
) -> BuildReport:
    """Go on from wherever the last build stopped. `progress` gets the passages done and their total.

    Raises `BuildRunning` if another build holds the lock, and `SearchError` if the disk is full.
    """
    vectors = VectorStore(vectors_root, encoder.identity)
    tell, stopped = progress or (lambda done, total: None), should_stop or (lambda: False)
    try:
        with vectors.writing():
            has_vector, encoded = np.isin(table.keys, vectors.stored_keys()), 0
            tell(int(has_vector.sum()), len(table))
            texts = _missing_texts(store, table, np.flatnonzero(~has_vector))
            with _ShardWriter(vectors, encoder.precision) as writer:
                for keys, batch in _encoded_batches(texts, encoder, stopped):
                    writer.add(keys, batch)
                    has_vector[table.locate(np.array(keys, np.uint64))[0]] = True
                    encoded += len(keys)
                    tell(int(has_vector.sum()), len(table))
            if has_vector.all():
                ensure_approximate(table, encoder.identity, vectors_root)
    except OSError as error:
        raise SearchError(
            f"Yoğun dizin {vectors.folder} klasörüne yazılamadı ({error.strerror or error}). "
            "Önceden yazılanlar duruyor; sorun giderilince kaldığı yerden sürer."
        ) from error
    return BuildReport(len(table), encoded, bool(has_vector.all()))


def ensure_approximate(table: PassageTable, encoder_identity: str, vectors_root: Path) -> None:
    """Give a large and fully encoded corpus its approximate index, once."""
    folder = VectorStore(vectors_root, encoder_identity).folder
    if len(table) <= approximate.APPROXIMATE_ABOVE_PASSAGES:
        return
    if not any(read_sealed(path) for path in approximate.approximate_paths(folder, table)):
        index = DenseIndex.open(table, encoder_identity, vectors_root)
        approximate.save_approximate(folder, table, index.vectors)


def laws_by_priority(store: ArticleStore) -> list[str]:
    groups = read_yaml(DATA / "encoding_order.yaml")
    listed = {law: place for place, law in enumerate(law for group in groups.values() for law in group)}
    laws = sorted(
        store.laws(),
        key=lambda law: (
            listed.get(law.law, len(listed)),
            not law.added,
            -law.accepted.toordinal() if law.accepted else 0,
        ),
    )
    return [law.law for law in laws]


def _missing_texts(store: ArticleStore, table: PassageTable, missing: np.ndarray) -> Iterator[tuple[int, str]]:
    """Each key once, with its text. Articles are read one by one, since a server may be the builder."""
    if not len(missing):
        return
    row_places = np.zeros(len(store), np.int32)
    for place, law in enumerate(laws_by_priority(store)):
        rows = store.rows(law)
        row_places[rows.start : rows.stop] = place
    stale = StaleIndex("Paragraf tablosu bu mevzuat derlemine ait değil; `evrak setup` komutunu çalıştırın.")
    if len(row_places) != table.article_count:
        raise stale
    seen: set[int] = set()
    ordered = missing[np.argsort(row_places[table.rows[missing]], kind="stable")]
    for row, passages in groupby(ordered, key=lambda passage: int(table.rows[passage])):
        article = store.by_row(row)
        for passage in passages:
            key, text = int(table.keys[passage]), table.encoder_text(passage, article)
            if passage_key(text) != key:
                raise stale
            if key not in seen:
                seen.add(key)
                yield key, text


def _encoded_batches(
    texts: Iterator[tuple[int, str]], encoder: Encoder, stopped: Callable[[], bool]
) -> Iterator[tuple[list[int], Vectors]]:
    size = _FIRST_BATCH
    while not stopped() and (batch := dict(islice(texts, size))):
        started = time.monotonic()
        vectors = encoder.encode_passages(list(batch.values()))
        if not np.isfinite(vectors).all():
            raise SearchError("Model geçersiz (sayı olmayan) vektör üretti; dizine yazılmadı.")
        if time.monotonic() - started < _BATCH_SECONDS:
            size = min(size * 2, SHARD_PASSAGES)
        yield list(batch), vectors


class _ShardWriter:
    """Gathers batches into shards, and writes the last one however the build ends, Ctrl-C included."""

    def __init__(self, store: VectorStore, precision: str) -> None:
        self._store = store
        self._precision = precision
        self._batches: list[tuple[list[int], Vectors]] = []
        self._opened = time.monotonic()

    def __enter__(self) -> "_ShardWriter":
        return self

    def __exit__(self, *_: object) -> None:
        self._flush()

    def add(self, keys: list[int], vectors: Vectors) -> None:
        self._batches.append((keys, vectors))
        full = sum(len(keys) for keys, _ in self._batches) >= SHARD_PASSAGES
        if full or time.monotonic() - self._opened >= SHARD_SECONDS:
            self._flush()

    def _flush(self) -> None:
        batches, self._batches, self._opened = self._batches, [], time.monotonic()
        if batches:
            keys = np.array([key for keys, _ in batches for key in keys], np.uint64)
            self._store.append(keys, np.concatenate([vectors for _, vectors in batches]), self._precision)
