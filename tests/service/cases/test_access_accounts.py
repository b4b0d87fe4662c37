from contextlib import closing

import pytest
import sqlalchemy as sa
from argon2 import PasswordHasher

from corpus import clock
from service.access import accounts as accounts_module
from service.access import attempts
from service.access.accounts import SESSION_LIFE, Accounts
from service.access.errors import SignInRequired, TooManyAttempts
from service.access.network import HostPolicy
from service.database import Database, tables
from service.errors import Conflict, InvalidInput, Missing
from tests.service.cases.scripted import together

PASSWORD = "ışıklı bir parola"


@pytest.fixture
def accounts(services, monkeypatch):
    monkeypatch.setattr(accounts_module, "_hasher", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
    services.accounts.add_user("Işık", PASSWORD, "clerk", ["hukuk"])
    return services.accounts


def move_clock(monkeypatch, by):
    later = clock.now() + by
    monkeypatch.setattr(clock, "now", lambda: later)


def test_no_secret_is_stored_as_it_is(services, accounts):
    key, token = accounts.add_key("ebys", "search"), accounts.sign_in("IŞIK ", PASSWORD, "a")
    with pytest.raises(SignInRequired):
        accounts.sign_in("parolami-ad-diye-yazdim", "", "a")
    with services.database.reading() as connection:
        stored = repr([connection.execute(sa.select(table)).all() for table in tables.metadata.tables.values()])

    assert (accounts.by_key(key, "a").role, accounts.by_session(token).units) == ("search", ("hukuk",))
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSWORD, key, token, "parolami"))
    with pytest.raises(SignInRequired):
        accounts.sign_in("ebys", key, "a")


def test_sessions_end(accounts, monkeypatch):
    out, changed = (accounts.sign_in("isik", PASSWORD, "a") for _ in range(2))
    accounts.sign_out(out)
    accounts.set_role("isik", "search")
    assert accounts.by_session(out) is None and accounts.by_session(changed).role == "search"

    accounts.change_password(accounts.by_session(changed), PASSWORD, "yepyeni bir parola", "a")
    assert accounts.by_session(changed) is None

    expired = accounts.sign_in("isik", "yepyeni bir parola", "a")
    move_clock(monkeypatch, SESSION_LIFE)
    assert accounts.by_session(expired) is None

    removed = accounts.sign_in("isik", "yepyeni bir parola", "a")
    accounts.remove("isik", "user")
    accounts.add_user("isik", PASSWORD, "admin")
    assert accounts.by_session(removed) is None


def test_failures_lock_a_name_on_every_server_for_a_while(accounts, settings, monkeypatch):
    answers = together(lambda number: accounts.sign_in("isik", "yanlış", f"adres-{number}"), 9)
    assert sum(isinstance(answer, SignInRequired) for answer in answers) == attempts.FAILURES_PER_NAME

    with closing(Database(settings.database_url)) as other_server, pytest.raises(TooManyAttempts) as refusal:
        Accounts(other_server).sign_in("isik", PASSWORD, "başka")
    assert 0 < int(refusal.value.headers["Retry-After"]) <= attempts.WINDOW.total_seconds()
    move_clock(monkeypatch, attempts.WINDOW)
    assert accounts.sign_in("isik", PASSWORD, "başka")


def test_an_address_is_limited_by_its_failures_only(accounts, monkeypatch):
    monkeypatch.setattr(attempts, "FAILURES_PER_ADDRESS", 3)
    for number in range(3):
        for _ in range(3):
            accounts.sign_in("isik", PASSWORD, "a")
        with pytest.raises(SignInRequired):
            accounts.sign_in(f"kimse{number}", PASSWORD, "a")
    with pytest.raises(TooManyAttempts):
        accounts.sign_in("isik", PASSWORD, "a")
    assert accounts.sign_in("isik", PASSWORD, "b")


def test_wrong_keys_are_limited_without_locking_out_a_right_one(accounts):
    good, revoked = accounts.add_key("ebys", "clerk"), accounts.add_key("eski", "clerk")
    accounts.remove("eski", "key")
    answers = together(lambda _: accounts.by_key(revoked, "a"), attempts.WRONG_KEYS_PER_ADDRESS + 1)

    assert sorted(answer.status for answer in answers) == [401] * attempts.WRONG_KEYS_PER_ADDRESS + [429]
    assert accounts.by_key(good, "a").name == "ebys"


def test_bad_accounts_are_refused(accounts):
    with pytest.raises(Conflict):
        accounts.add_key("isik", "admin")
    with pytest.raises(Missing):
        accounts.remove("isik", "key")
    for name, password in (("(yerel)", PASSWORD), ("", PASSWORD), ("ali", "kısa")):
        with pytest.raises(InvalidInput):
            accounts.add_user(name, password, "admin")
    assert [account.name for account in accounts.all()] == ["isik"]


@pytest.mark.parametrize(
    ("method", "headers", "answered"),
    [
        ("GET", {"host": "localhost:8000"}, True),
        ("GET", {"host": "[::1]:8000"}, True),
        ("GET", {"host": "Evrak.Example"}, True),
        ("GET", {"host": "yabanci.example"}, False),
        ("GET", {"host": "localhost.yabanci.example"}, False),
        ("GET", {"host": "yabanci.example@localhost"}, False),
        ("GET", {"host": "localhost:yabanci.example"}, False),
        ("GET", {"host": "localhost/yabanci"}, False),
        ("GET", {}, False),
        ("POST", {"host": "localhost:8000", "origin": "http://localhost:8000"}, True),
        ("POST", {"host": "127.0.0.1:8000", "origin": "https://evrak.example"}, True),
        ("POST", {"host": "localhost:8000", "origin": "http://localhost:3000"}, False),
        ("GET", {"host": "localhost:8000", "origin": "https://yabanci.example"}, False),
        ("POST", {"host": "localhost:8000", "origin": "null"}, False),
        ("POST", {"host": "localhost:8000", "origin": "null", "sec-fetch-site": "same-origin"}, True),
        ("POST", {"host": "localhost:8000", "sec-fetch-site": "cross-site"}, False),
        ("GET", {"host": "localhost:8000", "sec-fetch-site": "cross-site"}, True),
    ],
)
def test_hosts_and_origins(method, headers, answered):
    assert (HostPolicy("127.0.0.1", [" evrak.example", ""]).refusal(method, headers) is None) == answered


def test_beyond_loopback_any_name_is_answered_unless_a_list_is_given():
    headers = {"host": "sunucu.example"}
    assert HostPolicy("0.0.0.0", [""]).refusal("GET", headers) is None
    assert HostPolicy("0.0.0.0", ["evrak.example"]).refusal("GET", headers)
    assert not HostPolicy("0.0.0.0").is_local({"host": "localhost"})
