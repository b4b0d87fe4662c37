import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from corpus.law.article import Article, Law, Statute
from corpus.law.store import ArticleStore
from indexing.dense import (
    BuildRunning,
    DenseIndex,
    VectorStore,
    approximate,
    build,
    build_dense,
    prune_vectors,
)
from indexing.errors import SearchError, StaleIndex
from indexing.passages.table import PassageTable
from tests.doubles import FakeEncoder

FILLER = "Kurul toplantıları üyelerin çoğunluğuyla yapılır ve kararlar deftere yazılır. " * 6


def make_store(path, laws, added=()):
    statutes = [
        Statute(
            Law(law=law, title="Kanun", added=law in added),
            [
                Article(law=law, law_title="Kanun", article=str(number), text=text, repealed=text == "mülga")
                for number, text in enumerate(texts, 1)
            ],
        )
        for law, texts in laws.items()
    ]
    return ArticleStore.create(path, statutes, corpus_sha256=None, origin=None)


class Corpus:
    def __init__(self, folder, laws, added=()):
        self.store = make_store(folder / "articles.sqlite", laws, added)
        self.table = PassageTable.of_articles(self.store.articles())
        self.encoder = FakeEncoder()
        self.root = folder / "Çalışma dizini"
        self.vectors = VectorStore(self.root, self.encoder.identity)

    def build(self, **options):
        return build_dense(self.store, self.table, self.encoder, self.root, **options)

    def build_one_batch(self):
        before = self.encoder.passages_encoded
        return self.build(should_stop=lambda: self.encoder.passages_encoded > before)

    def open(self):
        return DenseIndex.open(self.table, self.encoder.identity, self.root)

    def query(self, text):
        return self.encoder.encode_queries([text])[0]


def numbered(word, count):
    return [f"{word} {number} hükmü" for number in range(count)]


@pytest.fixture
def small(tmp_path):
    return Corpus(tmp_path, {"1": ["harç iadesi", "mülga", f"{FILLER}\n{'yıllık izin süresi ' * 6}", "harç iadesi"]})


@pytest.fixture
def many(tmp_path):
    laws = {"9": numbered("orman", 16), "yonerge": numbered("nöbet", 16), "3071": numbered("dilekçe", 16)}
    return Corpus(tmp_path, laws, added={"yonerge"})


def test_an_article_is_found_by_its_best_passage(small):
    assert small.build().encoded == 3
    index, query = small.open(), small.query("yıllık izin")
    assert index.search(query, 1) == [2]
    entries, _ = small.table.entries_of(np.array([2]))
    start, end = small.table.span(entries[index.cosines(query, entries).argmax()])
    assert small.store.by_row(2).text[start:end].startswith("yıllık izin")
    assert index.covered.tolist() == [True, False, True, True]


def test_asking_for_more_than_there_is_pads_nothing(small):
    query = small.query("harç")
    assert small.open().search(query, 10) == []
    assert np.isnan(small.open().cosines(query, np.array([0]))).all()
    small.build()
    index = small.open()
    assert sorted(index.search(query, 10)) == [0, 2, 3]
    assert index.search(query, 10, allowed=np.array([0, 1, 0, 1], bool)) == [3]
    assert index.search(query, 10, allowed=np.zeros(4, bool)) == []


def test_a_corpus_with_nothing_to_encode_is_complete(tmp_path):
    corpus = Corpus(tmp_path, {"1": ["mülga"]})
    assert corpus.build().complete
    assert corpus.open().search(corpus.query("harç"), 3) == []


def test_one_long_article_does_not_crowd_out_the_rest(tmp_path):
    corpus = Corpus(tmp_path, {"1": ["\n".join(f"{number} {'harç ' * 80}" for number in range(40)), "harç oranı"]})
    corpus.build()
    assert corpus.open().search(corpus.query("harç"), 2) == [0, 1]


def test_office_laws_come_first_and_a_stopped_build_goes_on(many):
    index, seen = many.open(), []
    for first_row in (32, 16):
        assert not many.build_one_batch().complete
        assert index.refresh()
        assert np.flatnonzero(index.covered).tolist() == list(range(first_row, 48))
    assert not index.refresh()
    assert index.coverage == many.vectors.coverage(many.table) == pytest.approx(2 / 3)
    assert set(index.search(many.query("orman"), 48)) == set(range(16, 48))
    assert many.build(progress=lambda *counts: seen.append(counts)).complete
    assert (seen, many.encoder.passages_encoded) == ([(32, 48), (48, 48)], 48)


def test_a_changed_corpus_encodes_only_its_changes_and_prunes_the_rest(many, tmp_path):
    many.build()
    changed = Corpus(tmp_path, {"3071": ["yepyeni bir madde", *numbered("dilekçe", 15)]})
    assert changed.build().encoded == 1
    assert prune_vectors(many.root, many.encoder.identity, [changed.table, many.table]) == 0
    VectorStore(many.root, "another").append(many.table.keys[:1], np.ones((1, 4)), "fp16")
    assert prune_vectors(many.root, many.encoder.identity, [changed.table]) == 33
    assert (len(changed.vectors.stored_keys()), changed.open().coverage) == (16, 1)
    assert VectorStore(many.root, "another").shard_paths()


@pytest.mark.parametrize("damage", [lambda data: data[:100], lambda data: data[:900] + b"\x7f" + data[901:]])
def test_a_damaged_shard_is_left_out_and_encoded_again(many, damage):
    many.build_one_batch()
    (shard,) = many.vectors.shard_paths()
    many.build()
    shard.write_bytes(damage(shard.read_bytes()))
    index = many.open()
    assert index.coverage == pytest.approx(2 / 3)
    assert many.build().encoded == 16
    assert index.refresh()
    assert index.coverage == 1


def test_another_encoders_vectors_are_never_read(many):
    many.build()
    shutil.copytree(many.vectors.folder, many.root / "another")
    assert DenseIndex.open(many.table, "another", many.root).coverage == 0


def test_precisions_mix_and_are_recorded(many):
    many.encoder.precision = "fp16"
    many.build_one_batch()
    many.encoder.precision = "int8"
    assert many.build().encoded == 32
    assert {many.vectors.read(path).precision for path in many.vectors.shard_paths()} == {"fp16", "int8"}


def test_a_full_disk_keeps_what_was_written(many, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    many.build_one_batch()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SearchError, match="No space"):
        many.build()
    assert len(list(many.vectors.folder.iterdir())) == 1
    assert many.open().coverage == pytest.approx(1 / 3)


KILLED_BUILD = """
import os, sys
from pathlib import Path
from corpus.law.store import ArticleStore
from indexing.dense import build, build_dense
from indexing.passages.table import PassageTable
from tests.doubles import FakeEncoder

build.SHARD_SECONDS = 0
store, encoder = ArticleStore(sys.argv[1]), FakeEncoder()
os.fsync = lambda _: encoder.passages_encoded > 16 and os._exit(9)
build_dense(store, PassageTable.of_articles(store.articles()), encoder, Path(sys.argv[2]))
"""


def test_a_kill_while_writing_loses_one_shard_and_frees_the_lock(many, pytestconfig):
    command = [sys.executable, "-c", KILLED_BUILD, str(many.store.path), str(many.root)]
    assert subprocess.run(command, cwd=pytestconfig.rootpath, check=False).returncode == 9
    assert many.build().encoded == 32
    assert sorted(many.vectors.folder.iterdir()) == many.vectors.shard_paths()


def test_only_one_builder_runs(many):
    with many.vectors.writing(), pytest.raises(BuildRunning):
        many.build()


def test_vectors_that_are_not_numbers_are_not_stored(many):
    many.encoder.encode_passages = lambda texts: np.full((len(texts), 4), np.nan, np.float32)
    with pytest.raises(SearchError, match="geçersiz"):
        many.build()
    assert many.vectors.shard_paths() == []


def test_searches_run_while_shards_arrive(many, monkeypatch):
    monkeypatch.setattr(build, "SHARD_SECONDS", 0)
    many.build_one_batch()
    index, query = many.open(), many.query("dilekçe 7 hükmü")

    def search(_):
        index.refresh()
        return index.search(query, 1)[0]

    with ThreadPoolExecutor(8) as pool:
        building = pool.submit(many.build)
        assert set(pool.map(search, range(200))) == {39}
    assert building.result().complete


def test_the_table_of_another_corpus_is_refused(small, many):
    with pytest.raises(StaleIndex):
        build_dense(many.store, small.table, many.encoder, many.root)


@pytest.fixture
def random_vectors(tmp_path):
    count, random = 6000, np.random.default_rng(0)
    vectors = random.normal(size=(count + 20, 64)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    offsets = np.zeros(count, np.int32)
    entries = np.arange(count, dtype=np.int32)
    table = PassageTable(count // 3, entries // 3, offsets, offsets, entries, entries.astype(np.uint64), [""] * count)
    VectorStore(tmp_path, "random").append(table.keys, vectors[:count], "fp32")
    return table, vectors[:count].astype(np.float16), vectors[count:]


def test_faiss_agrees_with_brute_force(random_vectors, tmp_path):
    table, vectors, queries = random_vectors
    index = DenseIndex.open(table, "random", tmp_path)
    for query in queries:
        best = (vectors.astype(np.float32) @ query).reshape(-1, 3).max(axis=1)
        assert index.search(query, 10) == np.argsort(-best)[:10].tolist()
        assert index.cosines(query, np.arange(len(table))).reshape(-1, 3).max(axis=1) == pytest.approx(best, abs=1e-5)


def test_a_large_corpus_gets_a_persisted_approximate_index(random_vectors, tmp_path, monkeypatch):
    tmp_path = shutil.copytree(tmp_path / "random", tmp_path / "Çalışma dizini" / "random").parent
    table, _, queries = random_vectors
    build.ensure_approximate(table, "random", tmp_path)
    index = DenseIndex.open(table, "random", tmp_path)
    assert not index.is_approximate
    monkeypatch.setattr(approximate, "APPROXIMATE_ABOVE_PASSAGES", 5000)
    build.ensure_approximate(table, "random", tmp_path)
    assert index.refresh()
    assert index.is_approximate
    for allowed in (None, np.arange(2000) < 1500, np.arange(2000) < 2):
        rows = [
            [set(index.search(query, 10, allowed=allowed, exact=exact)) for query in queries] for exact in (False, True)
        ]
        assert np.mean([len(found & exact) / len(exact) for found, exact in zip(*rows, strict=True)]) >= 0.98
    assert len(index.search(queries[0], 5000)) == 2000
    (path,) = approximate.approximate_paths(tmp_path / "random", table)
    path.write_bytes(path.read_bytes()[:-1])
    assert not DenseIndex.open(table, "random", tmp_path).is_approximate
