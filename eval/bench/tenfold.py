"""A corpus the size of all Turkish legislation, about ten times the laws: searching it, and adding a text to it."""

import json
import random
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import count, cycle, islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

import numpy as np

from corpus.law.article import Article, Law, Statute
from corpus.law.store import ArticleStore
from eval.bench.machine import CannotMeasure, footprint_of, print_footprint, timed
from eval.bench.report import Figure, Measurement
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

TEXTS = 15_000
# The mean of 246 real regulations, communiqués and directives.
TEXT_CHARACTERS = 16_000
# Each text brings words that no other has, as names and misspellings are.
_NEW_WORDS = 20
_BATCH = 2000
_ADDITIONS = 3
# The length of the noise on a copy's unit vector; its cosine with the original is then about 0.9.
_NOISE = 0.5
_STORE, _INDEX = "articles.sqlite", "index"


def tenfold(subject: Subject) -> Measurement:
    encoder = subject.models.encoder
    if encoder and subject.dense.coverage < 1:
        raise CannotMeasure("Anlamsal dizin tamamlanmış olmalı; `evrak setup --wait` komutunu çalıştırın.")
    notes = ["Eklenen metinler kanun maddelerinden ve uydurma sözcüklerden üretilir; vektörleri gürültülü kopyalardır."]
    figures = {}
    with TemporaryDirectory(prefix="evrak-bench-", ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary)
        folder, vectors = grow(subject.store, subject.index_folder, scratch), scratch / "vectors"
        table = load_table(folder / _INDEX)
        if encoder:
            _store_perturbed(subject.dense.vectors, table, VectorStore(vectors, encoder.identity))
            ensure_approximate(table, encoder.identity, vectors)
        before = _measure(subject, subject.store.path, subject.index_folder, subject.vectors_root, scratch)
        after = _measure(subject, folder / _STORE, folder / _INDEX, vectors, scratch)
        dense = DenseIndex.open(table, encoder.identity, vectors) if encoder else None
    for name in before:
        label = {"megabytes": "En yüksek bellek, MB", "adding": "Bir metin ekleme, sn"}.get(name, f"{name}, ortanca ms")
        figures[name] = Figure(label=label, value=before[name])
        figures[f"{name}_tenfold"] = Figure(label=f"  {TEXTS} metinde", value=after[name])
        figures[f"{name}_growth"] = Figure(label="  oran", value=after[name] / before[name])
    if encoder and dense and dense.is_approximate:
        recall = mean(recall_at_10(dense, vector) for vector in encoder.encode_queries(subject.questions))
        figures["recall"] = Figure(label="Yaklaşık dizin, recall@10", value=recall)
    return Measurement(title=f"{TEXTS} metin, {len(table)} paragraf", figures=figures, notes=notes)


def grow(store: ArticleStore, index: Path, scratch: Path) -> Path:
    """Add simulated texts a batch at a time, as an office would. Returns the folder of the last store and index."""
    texts = islice(_simulated(store), max(1, TEXTS - store.counts.laws))
    path, folder = store.path, scratch
    for number in count():
        if not (batch := list(islice(texts, _BATCH))):
            break
        earlier, folder = folder, scratch / str(number)
        _add(path, index, batch, folder)
        path, index = folder / _STORE, folder / _INDEX
        if number:
            shutil.rmtree(earlier, ignore_errors=True)
    return folder


def _add(articles: Path, index: Path, texts: list[Statute], folder: Path) -> None:
    with closing(ArticleStore(articles)) as store, closing(store.changed(folder / _STORE, texts)) as changed:
        build_index(changed, folder / _INDEX, previous=index)


def recall_at_10(dense: DenseIndex, vector: np.ndarray) -> float:
    found, exact = (set(dense.search(vector, 10, exact=exact)) for exact in (False, True))
    return len(found & exact) / len(exact)


def _simulated(store: ArticleStore, name: str = "benzetim") -> Iterator[Statute]:
    chance = random.Random(0)
    real = (article for law in store.laws() if law.in_force for article in store.statute(law.law).articles)
    articles = cycle(article for article in real if not (article.repealed or article.placeholder))
    for number in count():
        words = [
            "".join(chance.choice("bcdfgklmnprstyz") + chance.choice("aeiou") for _ in range(4))
            for _ in range(_NEW_WORDS)
        ]
        taken = [next(articles)]
        while sum(len(article.text) for article in taken) < TEXT_CHARACTERS:
            taken.append(next(articles))
        title = f"{words[0].title()} {taken[0].heading or words[1].title()} Yönetmeliği"
        law = Law(law=f"{name}-{number}", title=title, kind="yonetmelik", added=True)
        # A heading of its own gives each passage a vector of its own.
        headings = (f"{word} {article_context(article)}" for word, article in zip(cycle(words), taken))
        yield Statute(
            law,
            [
                Article(law=law.law, law_title=title, article=str(place), heading=heading, text=article.text)
                for place, (article, heading) in enumerate(zip(taken, headings, strict=True), 1)
            ],
        )


def _store_perturbed(originals: np.ndarray, table: PassageTable, store: VectorStore) -> None:
    chance = np.random.default_rng(0)
    for start in range(0, len(table), SHARD_PASSAGES):
        passages = np.arange(start, min(start + SHARD_PASSAGES, len(table)))
        vectors = originals[passages % len(originals)].astype(np.float32)
        noise = chance.standard_normal(vectors.shape, np.float32) * (_NOISE / vectors.shape[1] ** 0.5)
        vectors += noise * (passages >= len(originals))[:, None]
        store.append(table.keys[passages], vectors / np.linalg.norm(vectors, axis=1, keepdims=True), "synthetic")


def _measure(subject: Subject, articles: Path, index: Path, vectors: Path, scratch: Path) -> dict[str, float]:
    """Each in a new process, as a server and `evrak corpus add` are."""
    command, paths = [sys.executable, "-m", __name__], [str(articles), str(index)]
    models = [subject.models.profile.model_dump_json(), str(subject.models_folder)]
    figures = footprint_of([*command, "search", *models, *paths, str(vectors)], subject.questions)
    del figures["torch"]
    seconds = []
    for _ in range(_ADDITIONS):
        with TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as folder:
            seconds.append(timed(footprint_of, [*command, "add", *paths, folder], [])[1])
    return figures | {"adding": min(seconds)}


def _search_in_this_process(profile: Profile, models_folder: Path, articles: Path, index: Path, vectors: Path) -> None:
    models, queries = load_models(profile, models_folder), json.load(sys.stdin)
    searcher = Searcher.open(ArticleStore(articles), index, models=models, vectors_root=vectors)
    modes: list[SearchMode] = ["lexical", "hybrid", "rerank"] if models.encoder else ["lexical"]
    modes = [mode for mode in modes if searcher.mode_for(mode) == mode]
    print_footprint(**{mode: median(run_ours(searcher, queries, mode).seconds) * 1000 for mode in modes})


def _add_in_this_process(articles: Path, index: Path, folder: Path) -> None:
    with closing(ArticleStore(articles)) as store:
        text = next(_simulated(store, "yeni"))
    _add(articles, index, [text], folder)
    print_footprint()


if __name__ == "__main__":
    if sys.argv[1] == "add":
        _add_in_this_process(*map(Path, sys.argv[2:]))
    else:
        _search_in_this_process(Profile.model_validate_json(sys.argv[2]), *map(Path, sys.argv[3:]))
