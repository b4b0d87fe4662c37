"""An intake system's side of the API, on the real engine with the built-in digests."""

import base64
import hashlib
import hmac
import json
import logging
import os
import shutil
import subprocess
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from pydantic import ValidationError

from corpus import clock
from service import errors
from service.access.errors import SignInRequired  # noqa: F401 - so that its codes are listed too
from service.jobs import webhook
from service.settings import Settings
from service.web.services import CaseServices
from tests.live_server import serving
from tests.reading_samples import mail
from tests.service.cases.scripted import ADMIN, leaked, petition, petition_text, wait_until

on_sqlite = pytest.mark.parametrize("kind", ["sqlite"])
SECRET = "uzun ve gizli bir söz"
PAPER = ("dilekçe.txt", petition().content)


def test_a_paper_with_attachments_is_found_again_and_followed_to_its_reply(client):
    files = [
        ("file", PAPER),
        ("file", ("makbuz.txt", "Ödeme dekontu, zeytinlik".encode())),
        ("file", ("x.bin", b"\0" * 99)),
    ]
    case = client.post("/v1/cases", files=files, data={"external_id": "E/1 ş", "received": "2026-03-03"}).json()
    url, reply = f"/v1/cases/{case['id']}", {"reply_number": "E-55", "reply_date": "2026-03-20"}
    start = client.get("/v1/events").json()["next_cursor"]
    closings = [
        client.post(f"{url}/close", json={"version": 1, **reply}, headers={"Idempotency-Key": "k"}) for _ in "ab"
    ]

    assert [closing.status_code for closing in closings] == [200, 200]
    assert [file["name"] for file in case["attachments"]] == ["makbuz.txt", "x.bin"] and case["review"] == "pending"
    assert client.get(f"{url}/attachments/2").content == b"\0" * 99
    assert client.get(f"{url}/attachments/3").status_code == 404
    for query in ({"external_id": "E/1 ş"}, {"q": "zeytinlik"}):
        [found] = client.get("/v1/cases", params=query).json()["cases"]
        assert found.items() >= {"id": case["id"], **reply}.items()
    page = client.get("/v1/events", params={"after": start}).json()
    assert [(event["action"], event["external_id"]) for event in page["events"]] == [("closed", "E/1 ş")]
    later = client.get("/v1/events", params={"after": page["next_cursor"]}).json()
    assert (later["events"], later["next_cursor"]) == ([], page["next_cursor"])
    assert case["unit"] in [unit["unit"] for unit in client.get("/v1/units").json()]


@on_sqlite
def test_whatever_arrives_gets_a_number_a_cautious_deadline_and_review(client):
    ordinary = client.post("/v1/cases", files={"file": PAPER}, data={"received": "2026-03-03"}).json()
    long_report = "Denetim raporunun bir bölümü daha. " * 7200
    for content in (b"%PDF-1.7 kesik", b"", b"{\\rtf1 eski}", long_report.encode()):
        case = client.post("/v1/cases", files={"file": ("gelen", content)}, data={"received": "2026-03-03"}).json()
        assert case["review"] == "pending" and case["due_date"] <= ordinary["due_date"]
        assert client.get(f"/v1/cases/{case['id']}/original").content == content

    typed = client.post("/v1/cases/2/review", json={"version": 1, "type": "dilekce", "unit": "hukuk"}).json()
    again = client.post("/v1/cases/2/reanalyze", json={"version": 2}).json()
    assert typed["due_date"] == again["due_date"] == ordinary["due_date"] and again["unit"] == "hukuk"
    assert client.post("/v1/cases/1/reanalyze", json={"version": 1}).status_code == 409


@on_sqlite
def test_every_decision_can_be_corrected_and_what_follows_from_it_is_made_again(client):
    text = petition_text(body="Pofuduk için ödediğim emlak vergisinin iadesini arz ederim.")
    case = client.post("/v1/cases", json={"text": text, "received": "2026-03-03"}).json()
    verdict = {"regime": "bilgi_edinme", "sender": "Oya Denek", "subject": "Kayıt örneği", "mask": ["Pofuduk"]}
    verdict |= {"unmask": ["0532 111 22 33"], "citations": [{"law": "4982", "article": "11"}]}

    corrected = client.post("/v1/cases/1/review", json={"version": 1, **verdict}).json()

    analysis = corrected["analysis"]
    assert (corrected["sender"], corrected["subject"]) == ("Oya Denek", "Kayıt örneği")
    assert corrected["due_date"] < case["due_date"] and "DENEK" in analysis["draft"]["text"]
    assert "Pofuduk" not in analysis["masked_text"] and "0532 111 22 33" in analysis["masked_text"]
    assert next((hit["law"], hit["article"]) for hit in analysis["legislation"]["hits"]) == ("4982", "11")
    assert client.get("/v1/cases?q=denek").json()["total"] == 1
    assert "Denek" not in client.get("/v1/history").text
    for wrong in (
        {"regime": "yok"},
        {"unit": "yok"},
        {"mask": ["geçmeyen"]},
        {"citations": [{"law": "1", "article": "9"}]},
    ):
        assert client.post("/v1/cases/1/review", json={"version": 2, **wrong}).status_code == 422


@on_sqlite
def test_a_redraft_keeps_the_decision_the_reason_and_the_filled_blanks_or_asks(client):
    def change(action, method="POST", **fields):
        version = client.get("/v1/cases/1").json()["version"]
        return client.request(method, f"/v1/cases/1/{action}", json={"version": version, **fields}).json()

    client.post("/v1/cases", json={"text": petition_text()})
    refusal = change("redraft", decision="refuse", reason="Ödeme kaydı bulunamamıştır.")["analysis"]["draft"]["text"]
    change("draft", "PUT", text=refusal.replace("[[Unvan]]", "Şube Müdürü V."))
    change("review", unit="strateji")

    text = change("redraft")["analysis"]["draft"]["text"]
    assert all(kept in text for kept in ("kaydı bulunamamıştır", "Şube Müdürü V.", "Strateji"))
    change("draft", "PUT", text=f"{text}\nBir cümle daha.")
    assert change("redraft")["code"] == "draft_edited"
    granted = change("redraft", decision="grant", replace_edits=True)
    assert "bulunamamıştır" not in granted["analysis"]["draft"]["text"]
    assert "Bir cümle daha." in granted["history"][-1]["replaced_draft"]


def test_each_file_of_a_job_has_its_own_id_and_day(client):
    files = [("files", PAPER)] * 2
    manifest = [{"external_id": "a", "received": "2026-03-02"}, {"external_id": "b"}]
    job = client.post("/v1/jobs", files=files, data={"received": "2026-03-03", "manifest": json.dumps(manifest)})
    wait_until(lambda: client.get(job.headers["Location"]).json()["done"] == 2)

    cases = client.get("/v1/cases").json()["cases"]
    assert [(case["external_id"], case["received"]) for case in cases] == [("a", "2026-03-02"), ("b", "2026-03-03")]
    assert "manifest" in client.post("/v1/jobs", files=files, data={"manifest": "[{}]"}).json()["detail"]


@on_sqlite
def test_a_field_that_would_be_dropped_is_refused_by_name(client):
    text, tomorrow = petition_text(), str(clock.today() + timedelta(1))
    as_json = {"Content-Type": "application/json"}
    refusals = [
        ("received", client.post(route, json={"text": text, "received": day}))
        for route in ("/v1/cases", "/v1/analyze")
        for day in (tomorrow, 0, "0", 1772496000, "1900-01-01")
    ] + [
        ("recieved", client.post("/v1/cases", json={"text": text, "recieved": "2026-03-03"})),
        ("received_at", client.post("/v1/analyze", files={"file": PAPER}, data={"received_at": "2026-03-03"})),
        ("received", client.post("/v1/cases?received=2026-03-03", json={"text": text})),
        ("received", client.post("/v1/cases", files={"file": PAPER}, data={"received": ["2026-03-03", "2026-04-03"]})),
        ("received", client.post("/v1/jobs", files={"files": PAPER}, data={"received": tomorrow})),
        ("file", client.post("/v1/jobs", files={"file": PAPER})),
        ("text", client.post("/v1/cases", files={"file": PAPER}, data={"text": text})),
        ("text", client.post("/v1/mask", content='{"text": "bir", "text": "iki"}', headers=as_json)),
        ("karar", client.post("/v1/analyze", json={"text": text, "instruction": {"karar": "ret"}})),
        ("lwa", client.post("/v1/search", json={"query": "izin", "lwa": "657"})),
        ("formt", client.post("/v1/export", json={"text": text, "formt": "pdf"})),
        ("unit", client.get("/v1/cases?unit=hukk")),
        ("unit", client.get("/v1/overview?unit=hukk")),
        ("unit", client.get("/v1/cases.csv?unit=hukuk&unit=strateji")),
        ("stauts", client.get("/v1/cases?stauts=all")),
    ]

    assert [
        (name, answer.text) for name, answer in refusals if answer.status_code != 422 or name not in answer.text
    ] == []
    assert {answer.json()["code"] for _, answer in refusals} == {"invalid_input"}
    assert client.get("/v1/cases?status=all").json()["total"] == 0
    surrogate = client.post("/v1/search", content='{"query": "izin", "law": "\\ud800"}', headers=as_json)
    assert surrogate.status_code == 422


@on_sqlite
def test_an_error_has_a_code_in_turkish_and_a_request_its_id(client, caplog):
    caplog.set_level(logging.INFO, "service")
    broken = {"Content-Type": "multipart/form-data", "X-Request-ID": "ebys-7"}
    answer = client.post("/v1/cases", content=b"x", headers=broken)

    assert (answer.status_code, answer.headers["X-Request-ID"]) == (400, "ebys-7")
    assert answer.json()["type"] == "urn:evrak:problem:malformed_request" and "okunamadı" in answer.json()["detail"]
    assert [record.fields["request_id"] for record in caplog.records if hasattr(record, "fields")] == ["ebys-7"]
    assert len(client.get("/health", headers={"X-Request-ID": "x" * 999}).headers["X-Request-ID"]) == 32


def test_the_codes_in_the_manual_are_those_that_errors_have():
    def family(kind):
        return [kind, *(one for child in kind.__subclasses__() for one in family(child))]

    manual = (Path(__file__).parents[3] / "docs" / "api.md").read_text(encoding="utf-8")
    codes = {errors.code_of(kind.__new__(kind)) for base in errors.EXPECTED_ERRORS for kind in family(base)}
    never_over_http = {"service_error", "unprotected", "invalid_backup"}

    assert sorted(code for code in codes - never_over_http if f"`{code}`" not in manual) == []


@on_sqlite
def test_a_rotated_key_is_the_same_caller(client):
    accounts = client.app.state.services.accounts
    old = {"X-API-Key": accounts.add_key("ebys", "clerk"), "Idempotency-Key": "1"}
    case = client.post("/v1/cases", files={"file": PAPER}, headers=old).json()
    job = client.post("/v1/jobs", files={"files": PAPER}, headers=old).headers["Location"]
    new = old | {"X-API-Key": accounts.rotate_key("ebys", timedelta(hours=1))}

    retried = client.post("/v1/cases", files={"file": PAPER}, headers=new)
    assert (retried.status_code, retried.json()["id"]) == (200, case["id"])
    assert client.get(job, headers=new).status_code == client.get(job, headers=old).status_code == 200
    accounts.rotate_key("ebys")
    assert client.get(job, headers=new).status_code == client.get(job, headers=old).status_code == 401


@on_sqlite
def test_the_files_inside_a_mail_open_for_its_own_unit_alone(client):
    letter = mail(("dilekçe.txt", petition().content), ("sayfa.html", b"<p>Merhaba <script>x</script>kovan</p>"))
    client.post("/v1/cases", files={"file": ("ileti.eml", letter)})
    stranger = {"X-API-Key": client.app.state.services.accounts.add_key("konuk", "clerk")}

    assert "/evrak/1/dosya/0.2/1" in client.get("/evrak/1").text
    assert "kovan" in client.get("/evrak/1/dosya/0.2/1").text
    assert client.get("/evrak/1/dosya/0.1/indir").content == petition().content
    assert client.get("/evrak/1/dosya/0.3/1").status_code == 404
    assert {client.get(f"/evrak/1/dosya/0.1/{end}", headers=stranger).status_code for end in (1, "1.jpg", "indir")} == {
        403
    }


def test_the_webhook_is_signed_retried_and_holds_no_text(settings, analyst, monkeypatch):
    calls = []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            calls.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(500 if len(calls) == 1 else 204)
            self.end_headers()

    monkeypatch.setattr(webhook, "FIRST_PAUSE_SECONDS", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        Thread(target=receiver.serve_forever, daemon=True).start()
        hooked = settings.model_dump() | {"webhook_url": f"http://127.0.0.1:{receiver.server_port}/evrak"}
        with pytest.raises(ValidationError):
            Settings(**hooked)
        services = CaseServices(Settings(**hooked | {"webhook_secret": SECRET}), analyst)
        services.cases.register(ADMIN, petition())
        services.start()
        try:
            wait_until(lambda: len(calls) == 2 and not services.webhook.is_due())
        finally:
            services.stop()
            receiver.shutdown()

    headers, body = calls[1]
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
    assert (
        headers["webhook-signature"]
        == "v1," + base64.b64encode(hmac.new(SECRET.encode(), signed, hashlib.sha256).digest()).decode()
    )
    assert json.loads(body) == {"type": "events.available", "cursor": "1"} and leaked(str(calls)) == []


def test_a_generated_client_takes_a_case_from_intake_to_closing(loaded_engine, tmp_path):
    generator = shutil.which("openapi-python-client", path=os.environ.get("EVRAK_CLIENT_TOOLS", ""))
    if generator is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("EVRAK_CLIENT_TOOLS is not set")
    tools = Path(generator).parent
    database = f"sqlite:///{tmp_path / 'cases.sqlite'}"
    with serving(loaded_engine.settings.home, EVRAK_DATABASE_URL=database, EVRAK_PROFILE="lexical") as server:
        (tmp_path / "openapi.json").write_bytes(server.get("/openapi.json").content)
        options = ["--path", "openapi.json", "--meta", "none", "--output-path", "evrak_client", "--fail-on-warning"]
        environment = {"PATH": str(tools), "PYTHONPATH": str(tmp_path)}
        subprocess.run([generator, "generate", *options], cwd=tmp_path, env=environment, check=True)
        program = Path(__file__).with_name("generated_client_user.py")
        arguments = [str(server.base_url), server.headers["X-API-Key"], petition_text()]
        subprocess.run([tools / "python", program, *arguments], env=environment, check=True)
