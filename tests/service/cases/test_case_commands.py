import json
import re
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from agents.learning import Example
from agents.learning.model import learned_from_corrections
from corpus import clock
from service.access.errors import Unprotected
from service.cases import backup
from service.cases.schemas import Verdict
from service.cli.commands import app
from service.database import Database
from service.engine import Engine
from service.errors import Conflict, InvalidInput
from service.installation.home import Home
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


@pytest.mark.parametrize("kind", ["sqlite"])
def test_the_first_start_hands_out_a_link_and_a_key_and_later_ones_a_link(evrak, settings, services, monkeypatch):
    monkeypatch.setattr("uvicorn.run", lambda application, **_: application.state.services.database.close())
    monkeypatch.setattr("service.logs.log_as_json", lambda: None)
    first, second = evrak("serve").stderr, evrak("serve").stderr
    key_file = settings.home / "local.key"
    key = key_file.read_text(encoding="utf-8").strip()

    assert key in first and key not in second and key_file.stat().st_mode & 0o077 == 0
    assert services.accounts.by_key(key, "").role == "admin" and not services.accounts.exist()
    for printed in (second, evrak("user", "link").stdout):
        assert services.accounts.follow_link(re.search(r"/giris/(\S+)", printed)[1], "")
    evrak("key", "add", "ebys", "--role", "search")
    assert "/giris/" not in evrak("serve").stderr


def test_a_restore_refuses_to_run_under_a_live_server(evrak, services, settings, tmp_path):
    services.cases.register(ADMIN, petition())
    evrak("backup", tmp_path / "yedek.zip")
    with closing(Database(settings.database_url, serving=True)), pytest.raises(Conflict, match="durdurun"):
        evrak("restore", tmp_path / "yedek.zip", "--replace")


@pytest.mark.parametrize("kind", ["sqlite"])
def test_a_restore_over_a_damaged_database_says_what_it_cannot_know(evrak, services, settings, tmp_path):
    services.cases.register(ADMIN, petition())
    key = services.accounts.add_key("ebys", "clerk")
    evrak("backup", tmp_path / "yedek.zip")
    services.database.close()
    Path(services.database.url.database).write_bytes(b"bozuk" * 1000)

    with pytest.raises(Conflict, match="--replace"):
        evrak("restore", tmp_path / "yedek.zip")
    said = evrak("restore", tmp_path / "yedek.zip", "--replace").stderr

    assert all(advice in said for advice in ("silinen kayıtlar", "continue-after", "confirm", "damaged"))
    assert services.accounts.holder_of(key) is None and "onay bekliyor" in evrak("key", "list").stdout
    evrak("key", "confirm", "ebys")
    evrak("cases", "continue-after", f"{clock.today().year}/40")
    case, _ = services.cases.register(services.accounts.holder_of(key), petition())
    assert (case.id, case.registry_number[-2:]) == (41, "41")


@pytest.mark.parametrize("kind", ["sqlite"])
def test_a_backup_refuses_a_wrong_home_and_takes_the_institutions_file_wherever_it_is(
    evrak, services, tmp_path, monkeypatch
):
    with pytest.raises(InvalidInput, match="EVRAK_HOME"):
        evrak("backup", tmp_path / "yedek.zip")
    services.cases.register(ADMIN, petition())
    (tmp_path / "kurum.yaml").write_text("name: X", encoding="utf-8")
    monkeypatch.setenv("EVRAK_INSTITUTION", str(tmp_path / "kurum.yaml"))
    (tmp_path / "yedekler").mkdir()
    write, left_by_a_kill = backup._write_archive, []
    monkeypatch.setattr(
        backup,
        "_write_archive",
        lambda *given: write(*given) or left_by_a_kill.extend((tmp_path / "yedekler").iterdir()),
    )
    evrak("backup", tmp_path / "yedekler" / "yedek.zip")

    assert left_by_a_kill == []
    assert zipfile.Path(tmp_path / "yedekler" / "yedek.zip", "home/institution.yaml").read_bytes() == b"name: X"


@pytest.mark.parametrize("kind", ["sqlite"])
def test_a_new_server_teaches_the_corrections_again_before_its_first_document(evrak, settings):
    learned, corrections = Home(settings.home).learned, [Example("Kovanlarımı yaylaya koyacağım.", "dilekce", "hukuk")]
    assert Engine(settings).retrain(corrections).adopted
    (model,) = learned.glob("*.npz")
    model.rename(learned / "of-the-last-release.npz")

    Engine(settings).keep_corrections(lambda: corrections)

    assert list(learned.glob("*.npz")) == [model]
    assert learned_from_corrections(model)
