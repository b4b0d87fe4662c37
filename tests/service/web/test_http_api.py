import io
import logging
import re

import pytest
from pypdf import PdfReader

from agents.state import Submission
from corpus.document import MAX_CHARACTERS, MAX_FILE_BYTES
from tests.small_corpus import PETITION


def detail(response, status):
    assert response.status_code == status
    assert response.headers["content-type"] == "application/problem+json"
    assert response.json()["status"] == status
    return response.json()["detail"]


def test_health_gives_the_corpus_and_the_modes_that_really_run(client):
    health = client.get("/health").json()
    assert (health["status"], health["corpus"]["digests_only"]) == ("ok", False)
    assert set(health["index"]["modes"].values()) == {"bm25", "lexical"}


def test_a_search_says_which_mode_ran(client):
    result = client.post("/v1/search", json={"query": "arı kovanı nereye konulur", "top": 2}).json()
    assert (result["hits"][0]["law"], result["hits"][0]["article"]) == ("9002", "1")
    assert result["mode"] == "lexical" and any("rerank" in warning for warning in result["warnings"])


@pytest.mark.parametrize("label", ["2/A", "2/a", "2%2FA"])
def test_an_article_with_a_letter_has_its_context(client, label):
    article = client.get(f"/v1/laws/9001/articles/{label}").json()
    assert (article["article"], article["heading"], article["repealed"]) == ("2/A", "Elektronik bildirim", False)
    assert (article["previous"]["article"], article["next"]["article"]) == ("2", "3")
    assert [reference["article"] for reference in article["references"]] == ["2"]


def test_references_run_both_ways(client):
    assert [entry["article"] for entry in client.get("/v1/laws/9001/articles/2").json()["referenced_by"]] == ["2/A"]


def test_contents_mark_what_is_repealed(client):
    articles = client.get("/v1/laws/9001").json()["articles"]
    assert [entry["article"] for entry in articles if entry["repealed"]] == ["3"]
    assert {"9001", "9002"} <= {law["law"] for law in client.get("/v1/laws").json()}


def test_a_petition_comes_back_whole(client):
    analysis = client.post("/v1/analyze", json={"text": PETITION, "received": "2026-03-03"}).json()
    assert [step["status"] for step in analysis["steps"]] == ["ran"] * 11
    assert analysis["classification"]["type"] == "dilekce"
    assert (analysis["extraction"]["date"], analysis["missing_fields"]) == ("2026-03-02", [])
    assert (analysis["triage"]["due_date"], analysis["triage"]["basis"]) == ("2026-04-02", "3071/7")
    assert ("9001", "2") in [(hit["law"], hit["article"]) for hit in analysis["legislation"]["hits"][:3]]
    masked = analysis["masked_text"] + analysis["masked_summary"] + analysis["masked_notification"]
    assert "10000000146" not in masked and "DENEMEOĞLU" not in masked
    assert "Sayın Gülizar DENEMEOĞLU" in analysis["draft"]["text"]


def test_a_file_gives_what_its_text_gives(client):
    file = {"file": ("dilekçe.txt", PETITION.replace("\n", "\r\n").encode("cp1254"))}
    sent = client.post("/v1/analyze", files=file, data={"received": "2026-03-03", "mode": "classify"}).json()
    typed = client.post("/v1/analyze", json={"text": PETITION, "received": "2026-03-03", "mode": "classify"}).json()
    assert sent["source"] == "dilekçe.txt" and sent["draft"] is None
    assert all(sent[part] == typed[part] for part in ("classification", "extraction", "triage", "masked_text"))


def test_an_instruction_reaches_the_draft(client):
    form = {"decision": "refuse", "reason": "Sokak başka bir idarenin sorumluluğundadır."}
    analysis = client.post("/v1/analyze", files={"file": ("d.txt", PETITION.encode())}, data=form).json()
    assert "başka bir idarenin sorumluluğunda" in analysis["draft"]["text"]


@pytest.mark.parametrize(
    ("path", "request_", "status", "cause"),
    [
        ("/v1/analyze", {"json": {"text": "a" * (MAX_CHARACTERS + 1)}}, 413, "200.000"),
        ("/v1/analyze", {"json": {}}, 422, "text"),
        ("/v1/analyze", {"json": {"text": "x", "received": "31.02.2026"}}, 422, "received"),
        ("/v1/analyze", {"json": {"text": "x", "received": "9999-12-31"}}, 422, "received"),
        ("/v1/analyze", {"json": {"text": "x", "mode": "hepsi"}}, 422, "classify"),
        ("/v1/analyze", {"content": b"{"}, 422, "JSON"),
        ("/v1/analyze", {"content": b'{"text": "\\ud800"}'}, 422, "Unicode"),
        ("/v1/analyze", {"files": {"dosya": ("a.txt", b"x")}}, 422, "file"),
        ("/v1/analyze", {"files": {"file": ("a.pdf", b"%PDF-1.7\n1 0 obj")}}, 422, "PDF"),
        ("/v1/search", {"json": {"query": ""}}, 422, "query"),
        ("/v1/search", {"json": {"query": "a" * (MAX_CHARACTERS + 1)}}, 413, "query"),
        ("/v1/search", {"json": {"query": "bal", "top": 0}}, 422, "top"),
        ("/v1/search", {"json": {"query": "bal", "law": "9999"}}, 404, "9999"),
    ],
)
def test_bad_input_gets_a_problem_that_names_the_cause(client, path, request_, status, cause):
    assert cause in detail(client.post(path, **request_), status)


def test_an_unknown_article_or_address_is_a_problem_too(client):
    assert "77" in detail(client.get("/v1/laws/9001/articles/77"), 404)
    assert detail(client.get("/v1/yok"), 404)


def test_an_oversized_file_is_refused_by_its_declared_size(client):
    headers = {"content-type": "multipart/form-data; boundary=x", "content-length": str(2 * MAX_FILE_BYTES)}
    assert "50 MB" in detail(client.post("/v1/analyze", content=b"", headers=headers), 413)


def test_an_oversized_stream_is_refused(client):
    assert "çok büyük" in detail(client.post("/v1/analyze", content=(b" " * 2**20 for _ in range(5))), 413)


def test_mask_check_and_export(client):
    assert "10000000146" not in client.post("/v1/mask", json={"text": PETITION}).json()["masked_text"]
    assert not all(check["passed"] for check in client.post("/v1/check", json={"text": PETITION}).json())
    draft = client.post("/v1/analyze", json={"text": PETITION}).json()["draft"]["text"]
    exported = client.post("/v1/export", json={"text": draft, "format": "pdf", "name": "yanıt"})
    assert "filename*=UTF-8''yan%C4%B1t.pdf" in exported.headers["content-disposition"]
    assert "DENEMEOĞLU" in PdfReader(io.BytesIO(exported.content)).pages[0].extract_text()


def test_the_docs_page_needs_nothing_from_outside(client):
    page = client.get("/docs").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(assets) >= 3 and not re.search(r"https?://", page)
    assert {client.get(asset).status_code for asset in [*assets, "/openapi.json"]} == {200}


def test_metrics_and_logs_hold_no_text(client, engine, caplog, monkeypatch):
    def broken(request):
        raise RuntimeError(request.query)

    with caplog.at_level(logging.DEBUG, "service"):
        client.post("/v1/analyze", json={"text": PETITION})
        client.get("/v1/laws/DENEMEOĞLU/articles/1")
        monkeypatch.setattr(engine, "search", broken)
        assert "DENEMEO" not in detail(client.post("/v1/search", json={"query": "DENEMEOĞLU"}), 500)
    metrics = client.get("/metrics").text
    assert 'evrak_step_seconds_count{status="ran",step="masking"}' in metrics
    assert 'route="/v1/laws/{law}/articles/{article:path}",status="404"' in metrics
    logged = str([vars(record) for record in caplog.records if record.name.startswith("service")])
    assert "RuntimeError" in logged and "DENEMEO" not in logged + metrics


def test_a_document_of_a_job_is_counted_too(engine, client):
    def masked():
        labels = {"step": "masking", "status": "ran"}
        return client.app.state.metrics.registry.get_sample_value("evrak_step_seconds_count", labels) or 0

    before = masked()
    engine.analyze_for_registry(Submission(PETITION))
    assert masked() == before + 1
