"""A real server with the real compact models."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.installation.setup import set_up
from service.settings import Settings
from tests.live_server import eventually, serving
from tests.small_corpus import PETITION, write_corpus

QUESTIONS = ["arılar evlerden ne kadar uzakta olmalı", "lamba bozuldu", "dilekçeme cevap gelmedi", "bal satmak " * 40]


@pytest.fixture(scope="module")
def server(compact_models_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("compact")
    settings = Settings(home=folder / "home", corpus=None)
    shutil.copytree(compact_models_folder, settings.home / "models")
    set_up(settings, corpus=str(write_corpus(folder / "corpus")), profile="compact")
    with serving(settings.home) as client:
        eventually(lambda: client.get("/health").json()["index"]["indexed"] == 1)
        yield client


@pytest.mark.parametrize("mode", ["bm25", "lexical", "dense", "hybrid", "rerank"])
def test_every_mode_runs_once_the_server_has_built_its_index(server, mode):
    result = server.post("/v1/search", json={"query": "Arı kovanları nereye konulur?", "mode": mode}).json()
    assert (result["mode"], result["indexed"]) == (mode, 1)
    assert (result["hits"][0]["law"], result["hits"][0]["article"]) == ("9002", "1")


def test_a_petition_is_analysed_with_the_int8_models(server):
    analysis = server.post("/v1/analyze", json={"text": PETITION}).json()
    assert server.get("/health").json()["index"]["precision"] == "int8"
    assert {step["status"] for step in analysis["steps"]} == {"ran"}
    assert ("9001", "2") in [(hit["law"], hit["article"]) for hit in analysis["legislation"]["hits"][:3]]


def test_thirty_two_clients_get_the_rankings_of_one(server):
    def search(query):
        return server.post("/v1/search", json={"query": query}).raise_for_status().json()

    alone = [search(query) for query in QUESTIONS]
    with ThreadPoolExecutor(32) as clients:
        assert list(clients.map(search, QUESTIONS * 8)) == alone * 8
