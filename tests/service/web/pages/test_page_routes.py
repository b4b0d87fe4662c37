"""The pages over plain HTTP: refusals, headers, and what needs no browser to check."""

import html

import httpx
import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

from service.access.first_start import welcome
from service.engine import Engine
from service.web.access import SESSION_COOKIE
from service.web.app import create_app
from service.web.pages.addresses import own_address
from service.web.pages.marks import Marking, paragraphs, pieces
from service.web.pages.wording import chance
from tests.small_corpus import PETITION

BROWSER = {"Accept": "text/html"}


@pytest.fixture(scope="module")
def local(desk):
    """The same installation with an empty office, after the link of its first start was followed."""
    settings = desk.settings.model_copy(update={"database_url": f"sqlite:///{desk.settings.home / 'empty.sqlite'}"})
    client = TestClient(create_app(Engine(settings)), base_url="http://localhost", headers=BROWSER)
    assert "giriş bağlantısını" in client.get("/evrak").text
    link = f"/giris/{welcome(client.app.state.services.accounts, settings.home).link_token}"
    client.get(link)
    assert TestClient(client.app, base_url="http://localhost").get(link).status_code == 401
    return client


@pytest.mark.parametrize(
    ("address", "status", "shown"),
    [
        ("/", 200, "Mevzuatta arayın"),
        ("/giris", 200, "Mevzuatta arayın"),
        ("/evrak", 200, "Gelen kutusu boş"),
        ("/evrak?review=pending", 200, "İnceleme bekleyen evrak yok"),
        ("/durum", 200, "Henüz sayılacak evrak yok"),
        ("/ara?q=zzzzqqqq", 200, "Eşleşen madde yok"),
        ("/ara?q=bal&top=bin", 422, "Sonuç sayısı: tam sayı olmalı"),
        ("/evrak?cursor=bozuk", 422, "cursor"),
        ("/evrak/99999999999999999999999", 404, "bir kayıt yok"),
        ("/mevzuat/9001/", 200, "Maddeye git"),
        ("/mevzuat/9001/99", 404, "Madde 99 yok"),
        ("/mevzuat/9001?article=99", 404, "Madde 99 yok"),
        ("/yukle/yok", 404, "Böyle bir iş yok"),
        ("/yok", 404, "Böyle bir adres yok"),
    ],
)
def test_an_empty_office_and_a_wrong_address_get_a_page_that_says_so(local, address, status, shown):
    response = local.get(address)

    assert (response.status_code, response.headers["Cache-Control"]) == (status, "no-store")
    assert shown in response.text and "Ana menü" in response.text
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_the_api_keeps_its_problem_documents_and_its_description(local):
    assert local.get("/v1/cases/1").json()["status"] == 404
    assert "<h1>" in local.get("/v1/cases/1/original", headers={"Sec-Fetch-Mode": "navigate"}).text
    paths = local.get("/openapi.json").json()["paths"]
    assert {path for path in paths if not path.startswith("/v1/")} == {"/health", "/metrics"}


def test_a_search_waits_in_the_work_queue(local, monkeypatch):
    monkeypatch.setattr(local.app.state.queue, "pending", 10_000)
    refused = local.get("/ara?q=kovan")

    assert refused.status_code == 503 and refused.headers["Retry-After"] and 'value="kovan"' in refused.text
    assert local.get("/mevzuat/9001/2").status_code == 200


def test_roles_hold_for_every_form_and_page(desk):
    def status(name, method, address, **form):
        cookies = {SESSION_COOKIE: desk.sessions[name]} if name else {}
        with httpx.Client(base_url=desk.origin, cookies=cookies, trust_env=False) as client:
            return client.request(method, address, data=form).status_code

    case = desk.register()
    version = desk.change(case, "review", unit="strateji")["version"]
    form = {"version": version, "text": "x", "note": "x", "confirm": 1}
    changes = [f"/evrak/{case['id']}/{name}" for name in ("review", "draft", "redraft", "note", "close", "erase")]

    for name, refusal in ((None, 401), ("okur", 403)):
        assert {status(name, "GET", to) for to in ("/evrak", f"/evrak/{case['id']}", "/yukle", "/durum")} == {refusal}
        assert {status(name, "POST", to, **form) for to in (*changes, "/yukle", "/yukle/metin")} == {refusal}
    assert {status("avukat", "POST", to, **form) for to in changes} | {status("avukat", "GET", "/gecmis")} == {403}
    assert desk.api.post(changes[0], data=form, headers={"Origin": "http://baska.example"}).status_code == 403
    assert desk.case(case)["version"] == version


def test_a_form_sent_twice_registers_once_and_a_refused_one_keeps_its_text(desk):
    def send(**fields):
        return desk.api.post("/yukle/metin", data={"token": "bir", "text": PETITION, **fields})

    assert send().headers["Location"] == send().headers["Location"] != send(text=PETITION + ".").headers["Location"]
    refused = send(received="2199-01-01")
    assert refused.status_code == 422 and "bugünden sonra olamaz" in refused.text
    assert PETITION in html.unescape(refused.text)


def test_a_correction_reaches_the_deadline_the_notification_and_the_summary(desk):
    case = desk.register(received="2026-03-03")
    earlier = desk.change(case, "review", received="2026-03-02", unit="hukuk")
    by_hand = desk.change(case, "review", due_date="2026-03-20")["analysis"]

    assert earlier["due_date"] == "2026-04-01" and "01.04.2026" in earlier["analysis"]["summary"]
    assert "Hukuk Müşavirliği" in by_hand["notification"] and "20.03.2026" in by_hand["masked_notification"]
    assert "01.04.2026" not in by_hand["summary"] + by_hand["masked_summary"]
    assert "Hukuk Müşavirliği" in by_hand["draft"]["text"]


@pytest.mark.parametrize("asked", ["//baska.example", "/\\baska.example", "https://baska.example", "/\t/x", "", None])
def test_a_form_returns_only_to_this_server(asked):
    assert own_address(asked, "/") == "/"
    assert own_address("/evrak?q=a", "/") == "/evrak?q=a"


@given(st.text("ab İ\n<", max_size=30), st.lists(st.tuples(st.integers(-2, 35), st.integers(-2, 35)), max_size=5))
def test_marking_loses_and_repeats_nothing(text, offsets):
    spans = [Marking(start, end, number) for number, (start, end) in enumerate(offsets)]
    marks = [piece.mark for piece in pieces(text, spans) for _ in piece.text]

    assert "\n".join("".join(piece.text for piece in line) for line in paragraphs(text, spans)) == text
    assert marks == [next((one.mark for one in spans if one.start <= at < one.end), None) for at in range(len(text))]


def test_a_score_is_never_rounded_up_or_certain():
    assert [chance(score) for score in (0, 0.29, 0.5999, 0.99, 1)] == ["<%1", "%29", "%59", "%99", "%99+"]
