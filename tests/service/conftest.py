"""An installation of the small corpus, and the doors on it."""

import os
import shutil
import sys
from dataclasses import dataclass

import pytest
from fastapi.testclient import TestClient

from service.cli import main
from service.engine import Engine
from service.installation.setup import set_up
from service.settings import Settings
from service.web.app import create_app
from tests.small_corpus import write_corpus


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """Shared between tests, which must not change it."""
    folder = tmp_path_factory.mktemp("doors")
    settings = Settings(home=folder / "Çalışma dizini", corpus=None)
    set_up(settings, corpus=str(write_corpus(folder / "corpus")), profile="lexical")
    Engine(settings).paperwork.load()
    return settings


@pytest.fixture
def settings(installed, tmp_path):
    """A copy that a test may change."""
    home = shutil.copytree(installed.home, tmp_path / "Çalışma dizini", ignore=shutil.ignore_patterns("cases.*"))
    return Settings(home=home, corpus=None)


@pytest.fixture(scope="session")
def engine(installed):
    return Engine(installed)


@pytest.fixture(scope="session")
def client(engine):
    return TestClient(create_app(engine), base_url="http://localhost")


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def evrak(settings, monkeypatch, capsys):
    """Runs the command in this process, on the test's own installation."""
    for name in [name for name in os.environ if name.startswith("EVRAK_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("EVRAK_HOME", str(settings.home))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["evrak", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code or 0, *capsys.readouterr())

    return run
