"""What is measured, and on how much."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from agents.pipeline.orchestrator import Pipeline
from agents.state import Submission
from corpus.law.store import ArticleStore
from eval.bench.machine import CannotMeasure
from eval.bench.report import Measurement
from eval.judging import resolve
from eval.metrics import spread
from eval.queries import LabelledQuery
from indexing.build import load_table
from indexing.dense import DenseIndex
from indexing.passages.table import PassageTable
from indexing.searcher import Searcher
from models.fetch import original_weights
from models.loading import Models


@dataclass(frozen=True)
class Sizes:
    queries: int = 40
    """The stock stack takes seconds for each. Comparing hit@3 needs a few hundred."""
    passages: int = 160
    large_passages: int = 20


@dataclass
class Subject:
    store: ArticleStore
    models: Models
    index_folder: Path
    vectors_root: Path
    models_folder: Path
    queries: Sequence[LabelledQuery]
    pipeline: Pipeline | None = None
    documents: Sequence[Submission] = ()
    serving_command: Sequence[str] = ()
    """Starts the service in a new process and puts it to work; see `machine.footprint_of`."""
    inbox: Callable[[], Measurement] | None = None
    """Times the case store, which only the service knows."""
    peer_python: Path | None = None
    """Of an environment that has sentence-transformers' ONNX backend."""
    sizes: Sizes = Sizes()

    @cached_property
    def searcher(self) -> Searcher:
        return self.searcher_with(self.models)

    def searcher_with(self, models: Models) -> Searcher:
        return Searcher.open(self.store, self.index_folder, models=models, vectors_root=self.vectors_root)

    @cached_property
    def table(self) -> PassageTable:
        return load_table(self.index_folder)

    @cached_property
    def dense(self) -> DenseIndex:
        if self.models.encoder is None:
            raise CannotMeasure("Bu profilde kodlayıcı yok.")
        index = DenseIndex.open(self.table, self.models.encoder.identity, self.vectors_root)
        if not index.coverage:
            raise CannotMeasure("Anlamsal dizin boş; `evrak setup --wait` komutunu çalıştırın.")
        return index

    @cached_property
    def stock(self) -> Models:
        """The same weights under sentence-transformers in fp32, on as many threads."""
        ours, profile = self.models, self.models.profile
        if not (ours.encoder and ours.reranker and profile.encoder and profile.reranker):
            raise CannotMeasure("Bu profilde kodlayıcı veya yeniden sıralayıcı yok.")
        weights = [original_weights(spec, download=False) for spec in profile.specs]
        return stock_beside(ours, *weights)

    @cached_property
    def published(self) -> Models:
        """The models as the hub has them, without what we trained."""
        profile, stock = self.models.profile, self.stock
        if not any(spec.difference for spec in profile.specs):
            return stock
        specs = [spec.model_copy(update={"difference": None}) for spec in profile.specs]
        untrained = profile.model_copy(update=dict(zip(("encoder", "reranker"), specs, strict=True)))
        return stock_beside(
            replace(stock, profile=untrained), *(original_weights(one, download=False) for one in specs)
        )

    @cached_property
    def sample(self) -> list[tuple[str, set[int]]]:
        """Queries, each with the rows of the articles that answer it."""
        return [
            (query.query, {self.store.row_of(*article) for article in resolve(self.store, query.relevant)})
            for query in spread(self.queries, self.sizes.queries)
        ]

    @property
    def questions(self) -> list[str]:
        return [query for query, _ in self.sample]

    def passage_texts(self, entries: Sequence[int]) -> list[str]:
        return [self.table.encoder_text(entry, self.store.by_row(self.table.rows[entry])) for entry in entries]

    def some_passages(self, count: int) -> list[str]:
        return self.passage_texts(spread((~self.table.is_question).nonzero()[0].tolist(), count))

    def hit_at_3(self, rankings: Sequence[Sequence[int]]) -> float | None:
        """Of one ranking of rows for each query of the sample; None when no query is labelled."""
        hits = [bool(rows & set(found[:3])) for found, (_, rows) in zip(rankings, self.sample, strict=True) if rows]
        return sum(hits) / len(hits) if hits else None


def stock_beside(ours: Models, encoder_weights: Path, reranker_weights: Path) -> Models:
    import torch

    from models.stock import StockEncoder, StockReranker

    profile = ours.profile
    assert ours.encoder and ours.reranker and profile.encoder and profile.reranker
    torch.set_num_threads(ours.threads)
    encoder = StockEncoder(profile.encoder, encoder_weights, ours.device)
    reranker = StockReranker(profile.reranker, reranker_weights, ours.device)
    encoder.identity, reranker.identity = ours.encoder.identity, ours.reranker.identity
    return replace(ours, encoder=encoder, reranker=reranker)
