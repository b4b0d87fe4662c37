"""Our models beside sentence-transformers in fp32: how much faster, and at what loss."""

from collections.abc import Callable
from itertools import cycle

import numpy as np

from eval.bench import onnx_peer
from eval.bench.machine import CannotMeasure, measured_by, processor, timed
from eval.bench.report import Figure, Measurement
from eval.bench.searching import run_ours
from eval.bench.stock_stack import RERANKED
from eval.bench.subject import Subject
from models.fetch import original_weights
from models.loading import Models

# sentence-transformers sorts a call's texts by length into batches of 32, so it needs several batches to pad little.
_ENCODED_AT_ONCE = 160


def model_speed(subject: Subject) -> Measurement:
    passages = subject.some_passages(subject.sizes.passages)
    figures = speed_figures(subject.models, subject.stock, subject.questions, passages)
    return Measurement(title=f"Kodlama ve yeniden sıralama, {len(passages)} paragraf", figures=figures)


def encoding_speed(subject: Subject) -> Measurement:
    """Our encoder beside the published one on the quickest backend that sentence-transformers has."""
    ours, spec = subject.models.encoder, subject.models.profile.encoder
    if not (ours and spec):
        raise CannotMeasure("Bu profilde kodlayıcı yok.")
    if subject.peer_python is None:
        raise CannotMeasure("`--peer-python` ile sentence-transformers[onnx] kurulu bir Python verin.")
    passages = subject.some_passages(subject.sizes.passages)
    job = {
        "weights": str(original_weights(spec, download=False)),
        "threads": subject.models.threads,
        "processor": "avx512_vnni" if processor()[1] else "avx2",
        "texts": passages,
    }
    theirs = measured_by([str(subject.peer_python), "-I", onnx_peer.__file__], job)["seconds"]
    seconds = timed(ours.encode_passages, passages)[1]
    figures = {
        "ours_per_second": Figure(label="Evrak, paragraf/sn", value=len(passages) / seconds),
        "peer_per_second": Figure(label="sentence-transformers, int8 ONNX", value=len(passages) / theirs),
        "speedup": Figure(label="Hız oranı", value=theirs / seconds),
    }
    return Measurement(title=f"Kodlama, {len(passages)} paragraf", figures=figures)


def speed_figures(ours: Models, stock: Models, queries: list[str], passages: list[str]) -> dict[str, Figure]:
    def encode(models: Models, _: str, batch: list[str]) -> np.ndarray:
        assert models.encoder
        return models.encoder.encode_passages(batch)

    def rerank(models: Models, query: str, batch: list[str]) -> np.ndarray:
        assert models.reranker
        return models.reranker.score(query, batch)

    def race(name: str, label: str, work: Callable[..., np.ndarray], size: int) -> list[np.ndarray]:
        sides, outputs, seconds = (ours, stock), [[], []], [0.0, 0.0]  # type: ignore[var-annotated]
        for models in sides:
            work(models, queries[0], passages[:2])
        # In turns, so that a change in the machine's load falls on both.
        for query, start in zip(cycle(queries), range(0, len(passages), size)):
            for side, models in enumerate(sides):
                output, spent = timed(work, models, query, passages[start : start + size])
                outputs[side].append(output)
                seconds[side] += spent
        figures[f"{name}_per_second"] = Figure(label=f"{label}/sn", value=len(passages) / seconds[0])
        figures[f"stock_{name}_per_second"] = Figure(label="  sentence-transformers", value=len(passages) / seconds[1])
        figures[f"{name}_speedup"] = Figure(label="  hız oranı", value=seconds[1] / seconds[0])
        return [np.concatenate(output) for output in outputs]

    figures: dict[str, Figure] = {}
    vectors, stock_vectors = race("encode", "Kodlanan paragraf", encode, _ENCODED_AT_ONCE)
    figures["cosine"] = Figure(label="  fp32 ile ortalama kosinüs", value=(vectors * stock_vectors).sum(axis=1).mean())
    logits, stock_logits = race("rerank", "Puanlanan çift", rerank, RERANKED)
    figures["logit_error"] = Figure(label="  fp32'den ortalama logit farkı", value=np.abs(logits - stock_logits).mean())
    return figures


def precision_loss(subject: Subject) -> Measurement:
    if not any(rows for _, rows in subject.sample):
        raise CannotMeasure("İlgili maddeleri etiketlenmiş sorgular gerekli.")
    sides, figures = (subject.models, subject.stock), {}
    searchers = (subject.searcher, subject.searcher_with(subject.stock))
    pool = _pool(subject)
    rankings = {
        "rerank": [run_ours(searcher, subject.questions, "rerank").rankings for searcher in searchers],
        "pool": [_rank_pool(subject, models, pool) for models in sides],
    }
    for name, label in (("rerank", "rerank"), ("pool", "Yalnız kodlayıcı")):
        ours, stock = (subject.hit_at_3(ranking) or 0 for ranking in rankings[name])
        figures[f"{name}_hit_at_3"] = Figure(label=f"{label}, hit@3", value=ours)
        figures[f"{name}_fp32_hit_at_3"] = Figure(label="  fp32 ile", value=stock)
        figures[f"{name}_loss"] = Figure(label="  kayıp", value=round(stock - ours, 6))
    notes = [
        "rerank: sorgu ve çiftler iki duyarlıkta hesaplanır; paragraf vektörleri ikisinde de kurulu olanlardır.",
        f"Yalnız kodlayıcı: ilgili maddelerin ve komşularının {len(pool)} paragrafı iki duyarlıkta yeniden kodlanır.",
    ]
    return Measurement(title=f"fp32'ye göre doğruluk, {len(subject.sample)} sorgu", figures=figures, notes=notes)


def _pool(subject: Subject) -> list[int]:
    """The passages of each relevant article, and of the next as a hard negative."""
    rows = {row + step for _, relevant in subject.sample for row in relevant for step in (0, 1)}
    return np.flatnonzero(np.isin(subject.table.rows, list(rows))).tolist()


def _rank_pool(subject: Subject, models: Models, pool: list[int]) -> list[list[int]]:
    assert models.encoder
    vectors, rows = models.encoder.encode_passages(subject.passage_texts(pool)), subject.table.rows[pool]
    cosines = models.encoder.encode_queries(subject.questions) @ vectors.T
    return [list(dict.fromkeys(rows[np.argsort(-scores)].tolist())) for scores in cosines]
