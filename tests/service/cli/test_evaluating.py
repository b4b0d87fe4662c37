"""An evaluator takes our runs and our corpus to standard tools, and gets our figures."""

import json

import ir_measures
import pytest
from ir_measures import RR, Success, nDCG

QUERIES = {"a": "arı kovanı ve balın satışı", "b": "sokak lambası kaç günde onarılır", "c": "oğul", "d": "etiket"}
QRELS = "a 0 9002:2 3\na 0 9002:1 1\na 0 9002:99 2\nb 0 9001:2/A 1\nb 0 9001:2 0\nc 0 9002:3 1\nd 0 9002:2 0\n"
MEASURES = {"hit_at_3": Success @ 3, "hit_at_10": Success @ 10, "mrr_at_10": RR @ 10, "ndcg_at_10": nDCG @ 10}


@pytest.fixture
def evaluate(evrak, tmp_path):
    queries, qrels = tmp_path / "queries.jsonl", tmp_path / "qrels.txt"
    queries.write_text("\n".join(json.dumps({"_id": key, "text": text}) for key, text in QUERIES.items()))
    qrels.write_text(QRELS)
    return lambda *options: evrak("eval", "retrieval", queries, "--qrels", str(qrels), "--json", *map(str, options))


def test_ir_measures_gives_our_figures_from_our_files(evaluate, tmp_path):
    report = json.loads(evaluate("--runs", tmp_path / "runs", "--report", tmp_path / "rapor.html").out)
    assert sorted(path.name for path in (tmp_path / "runs").iterdir()) == ["bm25.trec", "lexical.trec", "qrels.txt"]
    for mode in ("bm25", "lexical"):
        run = tmp_path / "runs" / f"{mode}.trec"
        assert run.read_text().split()[3] == "1"
        for qrels in (tmp_path / "qrels.txt", tmp_path / "runs" / "qrels.txt"):
            files = ir_measures.read_trec_qrels(str(qrels)), ir_measures.read_trec_run(str(run))
            theirs = ir_measures.calc_aggregate(MEASURES.values(), *map(list, files))
            for name, measure in MEASURES.items():
                assert report["modes"][mode][name] == pytest.approx(theirs[measure], abs=1e-4)
    assert 0 < report["modes"]["bm25"]["hit_at_3"] < 1 and "a (9002/99)" in report["warnings"][0]
    page = (tmp_path / "rapor.html").read_text(encoding="utf-8")
    assert page.count("<polyline") == 2 and "http" not in page


def test_two_reports_are_compared_query_by_query(evrak, evaluate, tmp_path):
    report = json.loads(evaluate().out)
    (tmp_path / "b.json").write_text(json.dumps(report))
    report["queries"][2]["modes"]["bm25"] |= {"hits": [], "relevant": [], "rank": None}
    (tmp_path / "a.json").write_text(json.dumps(report), encoding="utf-16")
    modes = json.loads(evrak("eval", "compare", tmp_path / "a.json", tmp_path / "b.json", "--json").out)["modes"]
    assert list(modes) == ["bm25", "lexical"]
    assert (modes["bm25"]["b_minus_a"]["won"], modes["bm25"]["b_minus_a"]["hit_at_3"]["difference"]) == (["c"], 0.25)
    assert "B − A" in evrak("eval", "compare", tmp_path / "a.json", tmp_path / "b.json").out
    report["queries"][0]["query"] = "başka bir soru"
    (tmp_path / "a.json").write_text(json.dumps(report))
    assert evrak("eval", "compare", tmp_path / "a.json", tmp_path / "b.json").status == 1


def test_the_corpus_is_exported_in_beir_s_layout_and_reads_back(evrak, tmp_path):
    (tmp_path / "sorular.csv").write_text("soru;kanun;madde\nkovan nereye konur;9002;1/a\n", encoding="cp1254")
    folder = tmp_path / "beir"
    assert evrak("corpus", "export", folder, "--queries", tmp_path / "sorular.csv").status == 0
    documents = {row["_id"]: row for row in map(json.loads, (folder / "corpus.jsonl").open(encoding="utf-8"))}
    assert list(documents) == ["9001:1", "9001:2", "9001:2/A", "9002:1", "9002:2", "9002:3"]
    assert documents["9002:1"]["text"].startswith("Arı kovanları")
    ran = evrak("eval", "retrieval", folder / "queries.jsonl", "--qrels", folder / "qrels" / "test.tsv", "--json")
    assert json.loads(ran.out)["modes"]["bm25"]["hit_at_3"] == 1
