"""An installation of the small corpus, and the doors on it."""

import shutil

import pytest
from fastapi.testclient import TestClient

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
