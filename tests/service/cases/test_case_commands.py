import json

import pytest
from typer.testing import CliRunner

from service.access.errors import Unprotected
from service.cases.schemas import Verdict
from service.cli import app
from service.errors import Conflict, InvalidInput
from tests.service.cases.scripted import ADMIN, petition


@pytest.fixture
def evrak(settings, monkeypatch):
    monkeypatch.setenv("EVRAK_HOME", str(settings.home))
    monkeypatch.setenv("EVRAK_DATABASE_URL", settings.database_url)
    return lambda *arguments, typed=None: CliRunner().invoke(
        app, list(map(str, arguments)), typed, catch_exceptions=False
    )


def test_users_and_keys_are_added_listed_and_removed(evrak, services):
    evrak("user", "add", "Ayşe", "--role", "clerk", "--unit", "hukuk", "--password-stdin", typed="şifreli bir söz\r\n")
    key = evrak("key", "add", "ebys", "--role", "clerk", "--all-units").stdout.strip()

    assert services.accounts.by_key(key, "").owns_every_unit
    assert services.accounts.sign_in("ayse", "şifreli bir söz", "")
    assert json.loads(evrak("user", "list", "--json").stdout)["units"] == ["hukuk"]
    assert evrak("key", "add", "x", "--role", "clerk", "--unit", "yok").exit_code == 2
    assert evrak("key", "add", "x", "--role", "müdür").exit_code == 2
    evrak("key", "role", "ebys", "--role", "search")
    assert evrak("key", "list").stdout.split() == ["ebys", "yalnızca", "arama"]
    evrak("key", "remove", "ebys")
    assert "Hiç hesap kalmadı" in evrak("user", "remove", "AYŞE").stderr


@pytest.mark.parametrize("kind", ["sqlite"])
def test_serve_does_not_listen_beyond_loopback_without_an_account(evrak, monkeypatch):
    listened = []
    monkeypatch.setattr("uvicorn.run", lambda application, host, **_: listened.append(host))
    monkeypatch.setattr("service.logs.log_as_json", lambda: None)
    with pytest.raises(Unprotected):
        evrak("serve", "--host", "0.0.0.0")
    assert listened == []
    evrak("key", "add", "ebys", "--role", "search")
    evrak("serve", "--host", "0.0.0.0")
    assert listened == ["0.0.0.0"]


def test_backup_restore_and_erasure(evrak, services, tmp_path):
    case, _ = services.cases.register(ADMIN, petition())
    file = tmp_path / "günlük yedek.zip"

    assert "1 kayıt" in evrak("backup", file).stdout
    assert "sağlam" in evrak("restore", file, "--check").stdout
    with pytest.raises(InvalidInput, match="zaten var"):
        evrak("backup", file)
    with pytest.raises(Conflict):
        evrak("restore", file)
    assert evrak("cases", "erase", case.registry_number, typed="n\n").exit_code == 1
    assert services.cases.get(ADMIN, case.id).analysis
    evrak("cases", "erase", case.registry_number, "--yes")
    assert services.cases.get(ADMIN, case.id).analysis is None
    assert evrak("cases", "compact").exit_code == 0


@pytest.mark.parametrize("kind", ["sqlite"])
def test_train_learns_from_the_reviewed_cases(evrak, services):
    case, _ = services.cases.register(ADMIN, petition())
    services.editor.review(ADMIN, case.id, Verdict(version=1, unit="hukuk"))

    report = json.loads(evrak("train", "--json").stdout)

    assert report["corrections"] == 1
    assert report["adopted"] == (report["new_accuracy"] >= report["current_accuracy"])
