"""The corpus ten times over: how a search's time and memory grow, and what the approximate index misses."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

import numpy as np

from corpus.law.article import Statute
from corpus.law.store import ArticleStore
from eval.bench import targets
from eval.bench.machine import CannotMeasure, footprint_of, print_footprint
from eval.bench.report import Figure, Part
from eval.bench.searching import run_ours
from eval.bench.subject import Subject
from indexing.build import build_index, load_table
from indexing.dense import DenseIndex, VectorStore
from indexing.dense.build import SHARD_PASSAGES, ensure_approximate
from indexing.passages.splitting import article_context
from indexing.passages.table import PassageTable
from indexing.results import SearchMode
from indexing.searcher import Searcher
from models.loading import load_models
from models.profiles import Profile

COPIES = 10
# The length of the noise on a copy's unit vector; its cosine with the original is then about 0.9.
_NOISE = 0.5
_MODES: tuple[SearchMode, ...] = ("bm25", "hybrid")


def tenfold(subject: Subject) -> Part:
    encoder = subject.models.encoder
    if encoder is None or subject.dense.coverage < 1:
        raise CannotMeasure("Anlamsal dizin tamamlanmış olmalı; `evrak setup --wait` komutunu çalıştırın.")
    before = _footprint(subject, subject.store.path, subject.index_folder, subject.vectors_root)
    with TemporaryDirectory(prefix="evrak-bench-", ignore_cleanup_errors=True) as temporary:
        articles, index, vectors = (Path(temporary) / name for name in ("articles.sqlite", "index", "vectors"))
        build_index(ArticleStore.create(articles, _copies(subject), corpus_sha256=None, origin=None), index)
        table = load_table(index)
        _store_perturbed(subject.dense.vectors, table, VectorStore(vectors, encoder.identity))
        ensure_approximate(table, encoder.identity, vectors)
        after = _footprint(subject, articles, index, vectors)
        dense = DenseIndex.open(table, encoder.identity, vectors)
    figures = {}
    for name, label in (*((mode, f"{mode}, ortanca ms") for mode in _MODES), ("megabytes", "En yüksek bellek, MB")):
        figures[name] = Figure(label=label, value=before[name])
        figures[f"{name}_tenfold"] = Figure(label="  on katında", value=after[name])
        figures[f"{name}_growth"] = Figure(label="  artış", value=after[name] / before[name], at_most=targets.GROWTH)
    notes = ["Metinler kopyadır, vektörleri asıllarının gürültü eklenmiş hâlidir; sözcük dağarcığı büyümez."]
    if dense.is_approximate:
        recall = mean(recall_at_10(dense, vector) for vector in encoder.encode_queries(subject.questions))
        figures["recall"] = Figure(label="Yaklaşık dizin, recall@10", value=recall, at_least=targets.APPROXIMATE_RECALL)
    else:
        notes.append("Derlemin on katı da yaklaşık dizin gerektirmeyecek kadar küçük.")
    return Part(title=f"On kat derlem, {len(table)} paragraf", figures=figures, notes=notes)


def recall_at_10(dense: DenseIndex, vector: np.ndarray) -> float:
    found, exact = (set(dense.search(vector, 10, exact=exact)) for exact in (False, True))
    return len(found & exact) / len(exact)


def _copies(subject: Subject) -> Iterator[Statute]:
    statutes = subject.store.statutes()
    yield from statutes
    for copy in range(1, COPIES):
        for statute in statutes:
            name = f"{statute.law.law}-kopya-{copy}"
            # A heading of its own gives each passage a vector of its own.
            articles = [
                article.model_copy(update={"law": name, "heading": f"Kopya{copy} {article_context(article)}"})
                for article in statute.articles
            ]
            yield Statute(statute.law.model_copy(update={"law": name}), articles)


def _store_perturbed(originals: np.ndarray, table: PassageTable, store: VectorStore) -> None:
    random = np.random.default_rng(0)
    for start in range(0, len(table), SHARD_PASSAGES):
        passages = np.arange(start, min(start + SHARD_PASSAGES, len(table)))
        vectors = originals[passages % len(originals)].astype(np.float32)
        noise = random.standard_normal(vectors.shape, np.float32) * (_NOISE / vectors.shape[1] ** 0.5)
        vectors += noise * (passages >= len(originals))[:, None]
        store.append(table.keys[passages], vectors / np.linalg.norm(vectors, axis=1, keepdims=True), "synthetic")


def _footprint(subject: Subject, articles: Path, index: Path, vectors: Path) -> dict[str, float]:
    paths = map(str, (subject.models_folder, articles, index, vectors))
    return footprint_of(
        [sys.executable, "-m", __name__, subject.models.profile.model_dump_json(), *paths], subject.questions
    )


def _search_in_this_process(profile: Profile, models_folder: Path, articles: Path, index: Path, vectors: Path) -> None:
    models, queries = load_models(profile, models_folder), json.load(sys.stdin)
    searcher = Searcher.open(ArticleStore(articles), index, models=models, vectors_root=vectors)
    print_footprint(**{mode: median(run_ours(searcher, queries, mode).seconds) * 1000 for mode in _MODES})


if __name__ == "__main__":
    _search_in_this_process(Profile.model_validate_json(sys.argv[1]), *map(Path, sys.argv[2:]))
