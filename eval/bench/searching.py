"""Whole searches, ours beside the stock stack's."""

from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean, median

from eval.bench.machine import CannotMeasure, timed
from eval.bench.report import Figure, Measurement
from eval.bench.stock_stack import RERANKED, StockLexical, StockModels
from eval.bench.subject import Subject
from indexing.arrays import best_first
from indexing.lexical import analyser, okapi
from indexing.results import SearchMode, SearchRequest
from indexing.searcher import Searcher

WARM_UP = "Başvuruya kaç gün içinde cevap verilir?"
_BM25S_ROUNDS = 5


@dataclass
class Run:
    rankings: list[list[int]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def add(self, ranking: list[int], seconds: float) -> None:
        self.rankings.append(ranking)
        self.seconds.append(seconds)


def run_ours(searcher: Searcher, queries: list[str], mode: SearchMode) -> Run:
    """Each query once, from its text to ten finished hits."""
    if searcher.search(SearchRequest(query=WARM_UP, mode=mode)).mode != mode:
        raise CannotMeasure(f"`{mode}` kipi bu kurulumda kullanılamıyor.")
    run = Run()
    for query in queries:
        result, seconds = timed(searcher.search, SearchRequest(query=query, mode=mode))
        run.add([searcher.store.row_of(hit.law, hit.article) for hit in result.hits], seconds)
    return run


class SearchBench:
    """The stock stack's stages are timed once, and a later mode's time is the sum of its stages."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject

    def bm25(self) -> Measurement:
        ours, stock = self._ours("bm25"), self._stock_bm25
        rate, stock_rate = 1 / mean(ours.seconds), 1 / mean(stock.seconds)
        figures = {
            "ours_per_second": Figure(label="Evrak, sorgu/sn", value=rate),
            "stock_per_second": Figure(label="rank-bm25, sorgu/sn", value=stock_rate),
            "speedup": Figure(label="Hız oranı", value=rate / stock_rate),
        }
        return Measurement(title=f"bm25, {len(ours.seconds)} sorgu", figures=figures | self._hits(ours, stock))

    def bm25s(self) -> Measurement:
        """From the same stems to the rows of the best ten, in turns."""
        try:
            import bm25s
        except ImportError as error:
            raise CannotMeasure("bm25s kurulu değil: `pip install bm25s`.") from error
        index, stock = self._subject.searcher.index, self._stock_lexical
        peer = bm25s.BM25(k1=okapi.K1, b=okapi.B)
        peer.index(stock.texts, show_progress=False)
        top, scorer = min(10, len(stock.texts)), index.lexical.okapi

        def our_best(ids: list[int]) -> list[int]:
            return best_first(scorer.scores(ids) * index.catalogue.in_force, top).tolist()

        def their_best(ids: list[int]) -> list[int]:
            return stock.rows[peer.retrieve([ids], k=top, show_progress=False, n_threads=0)[0][0]].tolist()

        ours, theirs = Run(), Run()
        for query in self._subject.questions * _BM25S_ROUNDS:
            words = analyser.content_words(query)
            if known := peer.get_tokens_ids(analyser.stems(query)):
                ours.add(*timed(our_best, [index.lexical.vocabulary.word_ids(word).prefix for word in words]))
                theirs.add(*timed(their_best, known))
        same = mean(one[0] == other[0] for one, other in zip(ours.rankings, theirs.rankings, strict=True))
        figures = _medians(ours, theirs, "bm25s") | {"same_first": Figure(label="İlk sonucu aynı olan", value=same)}
        return Measurement(title="Yalın BM25 sıralaması, aynı köklerle", figures=figures)

    def hybrid(self) -> Measurement:
        ours, (stock, _) = self._ours("hybrid"), self._stock_later
        return Measurement(
            title=f"hybrid, {len(ours.seconds)} sorgu",
            figures=_medians(ours, stock) | self._hits(ours, stock),
            notes=["Hazır yığın: rank-bm25, sentence-transformers ve düz FAISS; sıralar RRF ile birleştirilir."],
        )

    def rerank(self) -> Measurement:
        ours, (_, stock) = self._ours("rerank"), self._stock_later
        figures = _medians(ours, stock) | self._hits(ours, stock)
        return Measurement(
            title=f"rerank, {len(ours.seconds)} sorgu",
            figures=figures,
            notes=[f"Hazır yığın, ilk {RERANKED} adayı fp32 çapraz kodlayıcıyla yeniden sıralar."],
        )

    def _ours(self, mode: SearchMode) -> Run:
        return run_ours(self._subject.searcher, self._subject.questions, mode)

    @cached_property
    def _stock_lexical(self) -> StockLexical:
        return StockLexical(self._subject)

    @cached_property
    def _stock_bm25(self) -> Run:
        lexical, run = self._stock_lexical, Run()
        for query in self._subject.questions:
            run.add(*timed(lexical.search, query))
        return run

    @cached_property
    def _stock_later(self) -> tuple[Run, Run]:
        stages, hybrid, reranked = StockModels(self._subject), Run(), Run()
        vector = stages.vector(WARM_UP)
        stages.rerank(WARM_UP, stages.fuse(WARM_UP, [], vector), vector)
        lexical = self._stock_bm25
        for query, rows, seconds in zip(self._subject.questions, lexical.rankings, lexical.seconds, strict=True):
            vector = stages.vector(query)
            fused, fusing = timed(stages.fuse, query, rows, vector)
            ranking, reranking = timed(stages.rerank, query, fused, vector)
            hybrid.add(fused, seconds + fusing)
            reranked.add(ranking, seconds + fusing + reranking)
        return hybrid, reranked

    def _hits(self, ours: Run, stock: Run) -> dict[str, Figure]:
        return {
            f"{name}_hit_at_3": Figure(label=f"{label}, hit@3", value=share)
            for name, label, run in (("ours", "Evrak", ours), ("stock", "Hazır yığın", stock))
            if (share := self._subject.hit_at_3(run.rankings)) is not None
        }


def _medians(ours: Run, stock: Run, peer: str = "Hazır yığın") -> dict[str, Figure]:
    ours_ms, stock_ms = median(ours.seconds) * 1000, median(stock.seconds) * 1000
    return {
        "ours_p50_ms": Figure(label="Evrak, ortanca ms", value=ours_ms),
        "stock_p50_ms": Figure(label=f"{peer}, ortanca ms", value=stock_ms),
        "speedup": Figure(label="Hız oranı", value=stock_ms / ours_ms),
    }
