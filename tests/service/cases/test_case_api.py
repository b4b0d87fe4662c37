"""The routes, on the real engine with the built-in digests."""

import json
import re

import pytest
from fastapi.testclient import TestClient

from agents.state import Submission
from service.access.errors import Unprotected
from service.access.principal import Principal
from service.cases.schemas import CaseFilter, Sharing
from service.web.app import create_app
from tests.service.cases.scripted import ADMIN, leaked, petition, petition_text, wait_until

PASSWORD = "uzunca bir parola"
OPEN_ROUTES = {("get", "/health"), ("post", "/v1/session"), ("delete", "/v1/session")}


@pytest.fixture
def services(client):
    return client.app.state.services


def key_for(services, role, *units):
    return {"Authorization": f"Bearer {services.accounts.add_key(role + ''.join(units), role, units)}"}


def test_a_document_from_intake_to_erasure(client):
    upload = {"files": {"file": ("dilekçe ışık.txt", petition().content)}, "data": {"received": "2026-03-03"}}
    created = client.post("/v1/cases", **upload, headers={"Idempotency-Key": "1"})
    retried = client.post("/v1/cases", **upload, headers={"Idempotency-Key": "1"})
    case, url = created.json(), created.headers["Location"]
    assert (created.status_code, retried.status_code, retried.json()["id"]) == (201, 200, case["id"])
    assert case["due_date"] == "2026-04-02"
    assert ("3071", "7") in {(article["law"], article["article"]) for article in case["articles"]}

    correction = {"unit": "strateji", "received": "2026-03-02"}
    assert client.post(f"{url}/review", json=correction).status_code == 428
    assert client.post(f"{url}/review", json={"version": 1, "birim": "hukuk"}).status_code == 422
    corrected = client.post(f"{url}/review", json=correction, headers={"If-Match": created.headers["ETag"]})
    assert (corrected.json()["due_date"], corrected.headers["ETag"]) == ("2026-04-01", '"2"')
    assert client.post(f"{url}/review", headers={"If-Match": '"1"'}).status_code == 412

    refusal = {"version": 2, "decision": "refuse", "reason": "Ödeme kaydı bulunamamıştır."}
    draft = client.post(f"{url}/redraft", json=refusal).json()["analysis"]["draft"]
    assert "kaydı bulunamamıştır" in draft["text"] and "Strateji" in draft["text"]
    edited = client.put(f"{url}/draft", json={"version": 3, "text": draft["text"].replace("Konu", "")}).json()
    assert edited["analysis"]["draft"]["checks"] != draft["checks"]

    original, letter = client.get(f"{url}/original"), client.get(f"{url}/draft?format=pdf")
    assert (original.content, original.headers["Cache-Control"]) == (petition().content, "no-store")
    assert "filename*=UTF-8''dilek%C3%A7e%20%C4%B1%C5%9F%C4%B1k.txt" in original.headers["Content-Disposition"]
    assert letter.content.startswith(b"%PDF") and "yan%C4%B1t" in letter.headers["Content-Disposition"]
    assert client.get("/v1/cases?unit=strateji&overdue=true").json()["total"] == 1
    assert "Strateji Geliştirme Dairesi" in client.get("/v1/cases.csv").text
    assert client.get("/v1/overview").json()["correction_rate"] == 1

    assert client.post(f"{url}/close", json={"version": 4}).json()["status"] == "closed"
    assert leaked(client.post(f"{url}/erase").text) == []
    assert client.get(f"{url}/original").status_code == 410


def test_bad_input_gets_a_problem_document_and_no_registry_number(client):
    refusals = [
        client.post("/v1/cases", json={"text": petition_text(), "mode": "classify"}),
        client.post("/v1/analyze", files={"file": ("kesik.pdf", b"%PDF-1.7")}),
        client.post("/v1/cases", json={"text": petition_text()}, headers={"Idempotency-Key": "k" * 300}),
        client.post("/v1/cases/1/close", headers={"If-Match": "*"}),
        client.post("/v1/jobs", json={}),
        client.post("/v1/jobs", files={"files": ("a.txt", b"a")}, data={"received": "dün"}),
        client.get("/v1/cases?limit=0"),
        client.get("/v1/cases?cursor=x"),
        client.get("/v1/cases/99999999999999999999"),
        client.get("/v1/jobs/%00"),
    ]
    assert [refusal.status_code for refusal in refusals] == [422] * 8 + [404] * 2
    assert {refusal.headers["Content-Type"] for refusal in refusals} == {"application/problem+json"}

    halted = client.post("/v1/cases", json={"text": "?"}).json()
    assert halted["registry_number"].endswith("/000001") and (halted["review"], halted["unit"]) == ("pending", None)
    assert "birimini seçin" in client.post("/v1/cases/1/review", json={"version": 1}).json()["detail"]
    routed = client.post("/v1/cases/1/review", json={"version": 1, "unit": "hukuk", "received": "2026-03-02"})
    assert (routed.json()["unit"], routed.json()["received"]) == ("hukuk", "2026-03-02")


def test_an_upload_is_followed_to_its_end(client):
    files = [("files", (f"{number}.txt", petition().content)) for number in range(3)]
    accepted = client.post("/v1/jobs", files=files)
    wait_until(lambda: client.get(accepted.headers["Location"]).json()["done"] == 3)

    assert accepted.status_code == 202
    assert len(client.get("/v1/cases/3/similar").json()) == 2


def test_with_no_account_only_this_machine_is_served(client, engine):
    assert client.get("/v1/cases").status_code == 200
    del client.headers["X-API-Key"]
    assert client.get("/v1/session").json()["kind"] == "local"
    assert client.post("/v1/mask", json={"text": petition_text()}).status_code == 200
    for stored in ("/v1/cases", "/v1/cases/1/original", "/v1/events", "/v1/jobs", "/v1/history", "/evrak", "/yukle"):
        assert client.get(stored).status_code == 401
    assert client.get("/health", headers={"Host": "yabanci.example"}).status_code == 403
    assert (
        client.post("/v1/cases", json={"text": "x"}, headers={"Origin": "https://yabanci.example"}).status_code == 403
    )
    assert client.get("/v1/laws", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 401
    for host in ("0.0.0.0", "::", "", "192.0.2.1", "sunucu.example"):
        with pytest.raises(Unprotected, match="evrak user add"):
            create_app(engine, host)


def test_removing_the_last_account_does_not_open_a_server_beyond_loopback(services, engine):
    services.accounts.add_key("ebys", "admin")
    with TestClient(create_app(engine, "0.0.0.0"), base_url="http://localhost") as public:
        services.accounts.remove("ebys", "key")
        assert public.get("/v1/laws").status_code == 401


def test_once_an_account_exists_every_route_asks_for_its_role(client, services):
    del client.headers["X-API-Key"]
    searcher, clerk = key_for(services, "search"), key_for(services, "clerk", "hukuk")
    paths = client.get("/openapi.json").json()["paths"]
    routes = {(method, path) for path, methods in paths.items() for method in methods} - OPEN_ROUTES

    def refused(status, headers):
        answers = {route: client.request(route[0], re.sub("{.*?}", "1", route[1]), headers=headers) for route in routes}
        return {path for (_, path), answer in answers.items() if answer.status_code == status}

    every_path = {path for _, path in routes}
    for_clerks = ("/v1/cases", "/v1/jobs", "/v1/overview", "/v1/history", "/v1/events", "/v1/analyze", "/v1/mask")
    assert client.get("/health").status_code == 200
    assert refused(401, {}) == every_path
    assert refused(403, searcher) >= {path for path in every_path if path.startswith(for_clerks)}
    assert refused(403, clerk) >= {"/v1/history", "/v1/cases/{case_id}/erase"}
    key = {"X-API-Key": searcher["Authorization"].removeprefix("Bearer ")}
    assert client.post("/v1/search", json={"query": "dilekçe hakkı"}, headers=key).status_code == 200
    assert client.post("/v1/analyze", json={"text": petition_text()}, headers=clerk).status_code == 200


def test_a_person_signs_in_and_out(client, services):
    del client.headers["X-API-Key"]
    services.accounts.add_user("mudur", PASSWORD, "admin")
    assert client.post("/v1/session", json={"name": "mudur", "password": "yanlış"}).status_code == 401

    cookie = client.post("/v1/session", json={"name": "Müdür", "password": PASSWORD}).headers["Set-Cookie"]

    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and "Secure" not in cookie
    assert client.post("/v1/cases", json={"text": petition_text()}).json()["created_by"] == "mudur"
    assert client.post("/v1/cases/1/erase", headers={"Origin": "http://localhost:3000"}).status_code == 403
    assert client.delete("/v1/session").status_code == 204
    assert client.get("/v1/cases", headers={"Cookie": cookie.partition(";")[0]}).status_code == 401
    over_tls = client.post("https://localhost/v1/session", json={"name": "mudur", "password": PASSWORD})
    assert "Secure" in over_tls.headers["Set-Cookie"]


@pytest.mark.parametrize("kind", ["sqlite"])
def test_what_masking_hides_is_hidden_in_all_that_another_unit_gets(services, shared_data):
    outsider = Principal(name="konuk", kind="user", role="clerk")
    checked = 0
    for path in sorted((shared_data / "documents" / "dev").glob("*.txt")):
        case, _ = services.cases.register(ADMIN, Submission(path.read_bytes(), path.name))
        full = case.analysis
        values = {full.document.text[span.start : span.end] for span in full.masking.spans}
        hidden = {json.dumps(value, ensure_ascii=False)[1:-1] for value in values if value not in full.masked_text}
        if not full.masking.special_categories:
            services.editor.share(ADMIN, case.id, Sharing(version=1, shared=True))
        shown = services.cases.get(outsider, case.id).model_dump_json(exclude={"articles"})
        shown += b"".join(services.cases.export(outsider, CaseFilter(q=case.registry_number))).decode()
        assert [value for value in (*hidden, path.name) if value in shown] == []
        checked += len(hidden)
    assert checked > 50
