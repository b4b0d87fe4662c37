"""A real server on the small corpus, and Chromium windows signed in to it."""

import os
import shutil
from contextlib import closing
from dataclasses import dataclass

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from service.access.accounts import Accounts
from service.database import Database
from service.installation.setup import set_up
from service.settings import Settings
from service.web.access import SESSION_COOKIE
from tests.live_server import serving
from tests.small_corpus import LAWS, PETITION, write_corpus

PASSWORD = "uzun bir parola"
PEOPLE = {
    "mudur": ("admin", ()),
    "yardimci": ("admin", ()),
    "avukat": ("clerk", ("hukuk",)),
    "okur": ("search", ()),
}
MARKUP_LAW = ("<i>ETİKET</i> KANUNU", [("Etiketler", "1", "Zeytinyağı <img src=x onerror=alert(1)> etiketlenir.")])
PATIENCE_MS = 30_000


@dataclass
class Desk:
    settings: Settings
    api: httpx.Client
    sessions: dict[str, str]
    password: str = PASSWORD

    @property
    def origin(self):
        return str(self.api.base_url).rstrip("/")

    def register(self, text=PETITION, **fields):
        return self.api.post("/v1/cases", json={"text": text, **fields}).raise_for_status().json()

    def case(self, case):
        return self.api.get(f"/v1/cases/{case['id']}").raise_for_status().json()

    def change(self, case, action, method="POST", **fields):
        body = {"version": self.case(case)["version"], **fields}
        return self.api.request(method, f"/v1/cases/{case['id']}/{action}", json=body).raise_for_status().json()


@pytest.fixture(scope="session")
def desk(tmp_path_factory):
    """Its `api` is the colleague `yardimci`. Tests share it, so each looks only at the cases that it made."""
    folder = tmp_path_factory.mktemp("pages")
    settings = Settings(home=folder / "home", corpus=None)
    set_up(settings, corpus=str(write_corpus(folder / "corpus", LAWS | {"9004": MARKUP_LAW})), profile="lexical")
    with closing(Database(settings.database_url)) as database:
        accounts = Accounts(database)
        for name, (role, units) in PEOPLE.items():
            accounts.add_user(name, PASSWORD, role, units)
        sessions = {name: accounts.sign_in(name, PASSWORD, "") for name in PEOPLE}
    with serving(settings.home) as api:
        api.cookies.set(SESSION_COOKIE, sessions["yardimci"])
        yield Desk(settings, api, sessions)


# Playwright keeps an event loop running in this thread, which must be gone before other packages' tests run theirs.
@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, closing(playwright.chromium.launch(executable_path=program)) as browser:
        yield browser


@pytest.fixture
def window(browser, desk):
    """Opens a page as one of `PEOPLE`. A script error, a policy breach or a request elsewhere fails the test."""
    contexts, faults = [], []

    def note_request(request):
        if not request.url.removeprefix("blob:").startswith(f"{desk.origin}/"):
            faults.append(f"requested {request.url}")

    def note_response(response):
        if "/static/" in response.url and response.status >= 400:
            faults.append(f"missing {response.url}")

    def note_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_as(name, address, **options):
        context = browser.new_context(base_url=desk.origin, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if name:
            context.add_cookies([{"name": SESSION_COOKIE, "value": desk.sessions[name], "url": desk.origin}])
        context.on("request", note_request)
        context.on("response", note_response)
        context.on("console", note_message)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        page.goto(address)
        return page

    yield open_as
    for context in contexts:
        context.close()
    assert faults == []
