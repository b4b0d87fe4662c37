"""The benchmark's wiring and arithmetic. No test here asserts a time."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
from rich.console import Console

from agents.results import Step
from corpus.law.article import Article, Law, Statute
from corpus.law.store import ArticleStore
from eval.bench import inference, searching, tenfold
from eval.bench.report import BenchReport, bench_tables
from eval.bench.run import run_bench
from eval.bench.serving import pipeline_speed
from eval.bench.subject import Subject
from eval.bench.tenfold import recall_at_10
from eval.metrics import spread
from eval.queries import LabelledQuery
from indexing.build import build_index, load_table
from indexing.dense import approximate, build_dense
from models.loading import Models
from models.profiles import load_profile
from tests.doubles import FakeEncoder, FakeReranker

TOPICS = ["yıllık izin", "emlak vergisi", "yapı ruhsatı", "tebligat adresi", "orman yangını", "kira bedeli"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")


def make_subject(folder, models):
    articles = [
        Article(law="1", law_title="Örnek Kanun", article=str(number), text=f"Kurum {topic} hakkında karar verir.")
        for number, topic in enumerate(TOPICS, 1)
    ]
    statute = Statute(Law(law="1", title="Örnek Kanun"), articles)
    store = ArticleStore.create(folder / "articles.sqlite", [statute], corpus_sha256="0" * 64, origin=None)
    build_index(store, folder / "index")
    if models.encoder:
        build_dense(store, load_table(folder / "index"), models.encoder, folder / "vectors")
    queries = [
        LabelledQuery(query="emlak vergisi", relevant=[{"law": "1", "article": "2"}]),
        LabelledQuery(query="yapı ruhsatı", relevant=[{"law": "1", "article": "3"}]),
    ]
    return Subject(store, models, folder / "index", folder / "vectors", folder, queries)


@pytest.fixture
def subject(tmp_path):
    subject = make_subject(tmp_path, Models(load_profile("compact"), FakeEncoder(), FakeReranker(), "cpu"))
    subject.stock = replace(subject.models, encoder=FakeEncoder(), reranker=FakeReranker())
    subject.published = subject.stock
    return subject


def test_a_later_stock_mode_pays_for_its_earlier_stages(subject, monkeypatch):
    monkeypatch.setattr(searching, "timed", lambda work, *arguments: (work(*arguments), 1.0))
    report = run_bench(subject, ["rerank", "bm25", "hybrid"])
    assert [part.figures["speedup"].value for part in report.parts.values()] == [1, 2, 3]
    rerank = report.parts["rerank"].figures
    assert (rerank["ours_hit_at_3"].value, rerank["stock_hit_at_3"].value) == (1, 1)
    assert BenchReport.model_validate_json(report.model_dump_json()) == report
    console = Console(record=True, width=100)
    console.print(*bench_tables(report))
    assert "Hız oranı" in console.export_text()


def test_the_models_are_raced_on_the_same_passages(subject, monkeypatch):
    def timed(work, models, *arguments):
        return work(models, *arguments), 2.0 if models is subject.stock else 1.0

    monkeypatch.setattr(inference, "timed", timed)
    figures = run_bench(subject, ["models"]).parts["models"].figures
    assert (figures["encode_per_second"].value, figures["rerank_speedup"].value) == (len(TOPICS), 2)


def test_bm25s_is_raced_on_the_same_stems_and_agrees(subject):
    assert run_bench(subject, ["bm25s"]).parts["bm25s"].figures["same_first"].value == 1


def test_a_harmful_precision_shows_as_a_loss(subject):
    healthy = subject.models.encoder.encode_passages
    subject.models.encoder.encode_passages = lambda texts: -healthy(texts)
    subject.queries.append(LabelledQuery(query="orman yangını", relevant=[{"law": "1", "article": "5"}]))
    figures = run_bench(subject, ["precision"]).parts["precision"].figures
    assert (figures["pool_fp32_hit_at_3"].value, figures["pool_loss"].value > 0) == (1, True)


def test_parts_that_cannot_run_say_why(tmp_path):
    subject = make_subject(tmp_path, Models(load_profile("lexical"), None, None, "cpu"))
    report = run_bench(subject)
    assert list(report.parts) == ["bm25", "bm25s"]
    assert set(report.skipped) == {"memory", "pipeline", "hybrid", "rerank", "models"}
    with pytest.raises(ValueError, match="bm52"):
        run_bench(subject, ["bm52"])


def test_no_document_is_timed_that_was_analysed_before(subject):
    seen = []
    analysis = SimpleNamespace(steps=[Step(name="reading", status="ran", ms=2)])
    subject.pipeline = SimpleNamespace(analyze=lambda document: seen.append(document) or analysis)
    subject.documents = list("abcdefgh")
    measured = pipeline_speed(subject)
    assert seen == list("bfacdegh") and "6 belge" in measured.title


@linux_only
def test_memory_is_the_peak_of_the_new_process_alone(subject):
    def megabytes(code):
        subject.serving_command = [sys.executable, "-c", f"import eval.bench.machine as m; {code}; m.print_footprint()"]
        return run_bench(subject, ["memory"]).parts["memory"].figures["megabytes"].value

    assert megabytes("b'x' * 50_000_000") - megabytes("pass") == pytest.approx(50, abs=5)


@linux_only
def test_tenfold_runs_on_the_real_models(tmp_path, compact_models, compact_models_folder, monkeypatch):
    monkeypatch.setattr(approximate, "APPROXIMATE_ABOVE_PASSAGES", 50)
    for name, value in {"TEXTS": 11, "TEXT_CHARACTERS": 400, "_BATCH": 6, "_ADDITIONS": 1}.items():
        monkeypatch.setattr(tenfold, name, value)
    subject = replace(make_subject(tmp_path, compact_models), models_folder=compact_models_folder)
    part = run_bench(subject, ["tenfold"]).parts["tenfold"]
    assert part.title.startswith("11 metin")
    assert {"hybrid_growth", "adding_growth", "megabytes_tenfold", "recall"} <= set(part.figures)


def test_recall_is_the_share_of_the_exact_ten_that_were_found():
    dense = SimpleNamespace(search=lambda vector, top, exact: range(top) if exact else range(3, top + 3))
    assert recall_at_10(dense, None) == 0.7


def test_a_sample_spans_its_file():
    assert (spread(range(100), 4), spread("ab", 5)) == ([0, 25, 50, 75], ["a", "b"])
