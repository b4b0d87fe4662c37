"""Homes that a connected machine prepared, and their bundles.

Most tests use small random models of the large profile's architecture, installed as for a GPU.
"""

import shutil
from types import SimpleNamespace

import pytest

from service.engine import Engine
from service.installation.bundle.create import create_bundle
from service.installation.bundle.install import install_bundle
from service.installation.setup import set_up
from tests.delivery.tools import AMENDED, settings_of
from tests.models.conftest import _save_model
from tests.small_corpus import DIRECTIVE, add_text, write_corpus


@pytest.fixture(scope="session")
def corpora(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    return SimpleNamespace(march=write_corpus(folder / "şubat mart"), april=write_corpus(folder / "nisan", AMENDED))


@pytest.fixture(scope="session")
def prepared(corpora, tmp_path_factory):
    """Two months' bundles from one home. Its profile's file and its models' sources are gone afterwards."""
    folder = tmp_path_factory.mktemp("prepared")
    sources, settings = folder / "sources", settings_of(folder / "home")
    _save_model(sources / "encoder", "XLMRobertaModel")
    _save_model(sources / "reranker", "XLMRobertaForSequenceClassification")
    (sources / "kurum.yaml").write_text(
        "encoder: {source: ./encoder, max_tokens: 96}\nreranker: {source: ./reranker, max_tokens: 96}", encoding="utf-8"
    )
    set_up(settings, corpus=str(corpora.march), profile=str(sources / "kurum.yaml"), for_gpu=True)
    add_text(settings, DIRECTIVE.encode(), "yönerge.txt", "yemekhane")
    create_bundle(settings, folder / "mart paketi.bundle")
    set_up(settings, corpus=str(corpora.april))
    create_bundle(settings, folder / "nisan.bundle")
    shutil.rmtree(sources)
    return SimpleNamespace(march=folder / "mart paketi.bundle", april=folder / "nisan.bundle")


@pytest.fixture(scope="session")
def march_home(prepared, tmp_path_factory):
    home = tmp_path_factory.mktemp("march") / "home"
    install_bundle(settings_of(home), prepared.march)
    return home


@pytest.fixture
def settings(march_home, tmp_path):
    """An air-gapped server's installation, which a test may change."""
    return settings_of(shutil.copytree(march_home, tmp_path / "Çalışma dizini"))


@pytest.fixture(scope="session")
def compact(compact_models_folder, corpora, tmp_path_factory):
    """A finished home and its bundle, with the real compact models."""
    models, folder = compact_models_folder, tmp_path_factory.mktemp("compact")
    settings = settings_of(folder / "home")
    settings.home.mkdir()
    (settings.home / "models").symlink_to(models)
    set_up(settings, corpus=str(corpora.march), profile="compact")
    Engine(settings).paperwork.load()
    create_bundle(settings, folder / "compact.bundle")
    return SimpleNamespace(home=settings.home, models=models, bundle=folder / "compact.bundle")
