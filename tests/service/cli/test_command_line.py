import json

import pytest

from tests.small_corpus import DIRECTIVE, PETITION

QUERIES = [
    {"id": "found", "query": "arı kovanı nereye konulur", "relevant": [{"law": "9002", "article": "1"}]},
    {"id": "spelt", "query": "arıza elektronik yolla bildirilir mi", "relevant": [{"law": "9001", "article": "2/a"}]},
    {"id": "missed", "query": "bal etiketi", "relevant": [{"law": "9001", "article": "1"}]},
    {"id": "refused", "query": "???", "relevant": [{"law": "9001", "article": "1"}]},
    {"id": "off-topic", "query": "zeytinyağlı enginar tarifi", "relevant": []},
]


def test_article_prints_that_article_alone(evrak):
    ran = evrak("article", "9001", "2/a")
    assert ran.status == 0 and "elektronik yolla" in ran.out and "beş gün" not in ran.out
    assert json.loads(evrak("article", "9001", "3", "--json").out)["repealed"] is True


def test_results_and_warnings_keep_to_their_streams(evrak):
    ran = evrak("search", "kaçan oğul kimin olur", "--json")
    assert json.loads(ran.out)["hits"][0]["article"] == "3"
    assert "lexical" in ran.err


def test_repealed_text_is_searched_only_on_request(evrak):
    def found(*more):
        return [hit["article"] for hit in json.loads(evrak("search", "fener", "--json", *more).out)["hits"]]

    assert (found(), found("--repealed")) == ([], ["3"])


def test_a_digest_is_marked_as_one(evrak):
    assert "ÖZET" in evrak("article", "3071", "7").out


@pytest.mark.parametrize(
    "arguments",
    [
        ["search"],
        ["search", ""],
        ["search", "bal", "--mode", "best"],
        ["analyze", "x.txt", "--received", "yarın"],
        ["eval", "retrieval", "--modes", "bm25,best"],
    ],
)
def test_wrong_usage_exits_with_2(evrak, arguments):
    assert evrak(*arguments).status == 2


def test_a_faulty_setting_is_named(evrak, monkeypatch):
    monkeypatch.setenv("EVRAK_WORKERS", "çok")
    ran = evrak("status")
    assert ran.status == 2 and "EVRAK_WORKERS" in ran.err


def test_an_unknown_article_exits_with_1(evrak):
    ran = evrak("article", "9001", "77")
    assert (ran.status, ran.out) == (1, "") and "77" in ran.err


def test_a_broken_file_costs_only_itself(evrak, tmp_path):
    folder = tmp_path / "gelen evrak"
    folder.mkdir()
    (folder / "a.txt").write_text(PETITION, encoding="utf-8")
    (folder / "b.pdf").write_bytes(b"%PDF-1.7\n")
    (folder / "c.TXT").write_text("", encoding="utf-8")
    (folder / "labels.json").write_text("{}", encoding="utf-8")
    ran = evrak("analyze", folder, tmp_path / "yok.txt", "--json")
    assert [json.loads(line)["status"] for line in ran.out.splitlines()] == ["done", "halted"]
    assert ran.status == 1 and "b.pdf" in ran.err and "yok.txt" in ran.err


def test_square_brackets_are_not_markup(evrak, tmp_path):
    (tmp_path / "a.txt").write_text(PETITION.replace("Yanmayan", "[/bold] Yanmayan"), encoding="utf-8")
    ran = evrak("analyze", tmp_path / "a.txt", "--received", "03.03.2026")
    assert ran.status == 0 and "02.04.2026" in ran.out and "[/bold]" in ran.out


def test_a_draft_is_exported_and_checked(evrak, tmp_path):
    (tmp_path / "a.txt").write_text(PETITION, encoding="utf-8")
    draft = json.loads(evrak("analyze", tmp_path / "a.txt", "--json").out)["draft"]
    (tmp_path / "taslak.txt").write_text(draft["text"], encoding="utf-8")
    assert evrak("export", tmp_path / "taslak.txt", tmp_path / "yanıt.docx").status == 0
    checks = json.loads(evrak("check", tmp_path / "yanıt.docx", "--json").out)
    # A draft's own citations come from the store; a file may have been edited, so its citations are checked too.
    expected = [*((check["rule"], check["passed"]) for check in draft["checks"]), ("atif", True)]
    assert [(check["rule"], check["passed"]) for check in checks] == expected
    assert evrak("check", tmp_path / "a.txt").status == 1


def test_a_directive_is_added_searched_and_removed(evrak, tmp_path):
    (tmp_path / "yönerge.txt").write_bytes(DIRECTIVE.encode("cp1254"))
    assert evrak("corpus", "add", tmp_path / "yönerge.txt", "--id", "yemekhane").status == 0
    assert json.loads(evrak("search", "tabldot", "--json").out)["hits"][0]["law"] == "yemekhane"
    assert json.loads(evrak("status", "--json").out)["corpus"]["added"] == ["yemekhane"]
    assert evrak("corpus", "remove", "yemekhane").status == 0
    assert evrak("article", "yemekhane", "2").status == 1


def test_retrieval_is_scored_with_its_provenance(evrak, tmp_path):
    path = tmp_path / "queries.jsonl"
    path.write_text("\n".join(map(json.dumps, QUERIES)), encoding="utf-8")
    ran = evrak("eval", "retrieval", path, "--modes", "bm25,hybrid", "--json")
    report = json.loads(ran.out)
    assert (report["modes"]["bm25"]["hit_at_3"], report["modes"]["bm25"]["off_topic_weak"]) == (0.5, 1)
    assert report["modes"]["hybrid"]["ran"] == ["lexical"] and "hybrid" in report["warnings"][0]
    assert report["modes"]["hybrid"]["versus_bm25"] is report["modes"]["hybrid"]["hit_at_3"] is None and ran.status == 1
    assert all(len(report["provenance"][f"{part}_sha256"]) == 64 for part in ("dependencies", "corpus", "dataset"))
    table = evrak("eval", "retrieval", path).out
    assert table.index("hit@3") < table.index("hit@10")


def test_the_pipeline_is_scored_on_the_keys_that_a_set_has(evrak, tmp_path):
    labels = {
        "right.txt": {"type": "dilekce", "missing": [], "laws": ["9001"], "date": "2026-03-02"},
        "wrong.txt": {"type": "rapor", "missing": ["imza"], "laws": [], "personal": ["10000000146", "lambalar"]},
    }
    for name in labels:
        (tmp_path / name).write_text(PETITION, encoding="utf-8")
    (tmp_path / "labels.json").write_text(json.dumps(labels), encoding="utf-8")
    report = json.loads(evrak("eval", "pipeline", tmp_path, "--json").out)
    assert report["confusion"] == {"dilekce": {"dilekce": 1}, "rapor": {"dilekce": 1}}
    assert (report["type_accuracy"], report["type_macro_f1"], report["missing_micro_f1"]) == (0.5, 0.3333, 0)
    assert (report["legislation_hit_at_3"], report["date_accuracy"], report["personal_removed"]) == (1, 1, 0.5)
    assert report["routing_accuracy"] is None
    assert "Karışıklık" in evrak("eval", "pipeline", tmp_path).out


@pytest.mark.parametrize(("article", "faulty"), [(2, 0), (99, 1)])
def test_a_script_can_tell_whether_every_citation_holds(evrak, tmp_path, article, faulty):
    (memo := tmp_path / "görüş.txt").write_text(f"9001 sayılı Kanunun {article}. maddesi uygulanır.", encoding="utf-8")
    ran = evrak("verify", memo, "--json")
    assert (ran.status, json.loads(ran.out)["faulty"]) == (0, faulty)
    assert evrak("verify", memo, "--strict").status == faulty
