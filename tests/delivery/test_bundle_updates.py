"""What a bundle carries, and what a month's update changes and keeps."""

import json
import shutil
import tarfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event
from unittest.mock import Mock

import numpy as np
import pytest

from agents.learning import Classifiers
from agents.learning.model import load_model, save_model
from agents.learning.training import train
from corpus.errors import CorpusUnavailable
from indexing.build import build_index
from indexing.dense import VectorStore
from indexing.ranking.calibration import SHIPPED
from indexing.results import SearchRequest
from models import loading
from models.errors import ModelUnavailable
from models.manifest import read_manifest
from models.networks import TorchNetwork
from models.transformer import TransformerEncoder
from service.engine import Engine
from service.installation.bundle.create import create_bundle
from service.installation.bundle.install import install_bundle
from service.installation.current import is_set_up
from service.installation.home import Home
from service.installation.indexer import finish_dense_index
from service.installation.regulations import remove_regulations
from service.installation.setup import set_up
from tests.delivery.tools import NEW_WORDS, OLD_WORDS, first_article, settings_of, snapshot
from tests.live_server import eventually, serving
from tests.small_corpus import DIRECTIVE, LAWS, PETITION, add_text, write_corpus

OWN_DIRECTIVE = DIRECTIVE.replace("YEMEKHANE", "OTOPARK").replace("Öğle yemeği tabldot usulüyle", "Otopark kartı")


@pytest.fixture
def encoded(monkeypatch):
    """Every passage that the encoder is given from now on."""
    texts, encode = [], TransformerEncoder.encode_passages
    monkeypatch.setattr(TransformerEncoder, "encode_passages", lambda self, new: texts.extend(new) or encode(self, new))
    return texts


def stored_vectors(settings):
    return sum(len(np.load(path)["keys"]) for path in Home(settings.home).vectors.glob("*/*.npz"))


def learned_path(settings):
    engine = Engine(settings)
    return Classifiers(engine.institution, engine.corpus.models.encoder, engine.home.learned).path


def test_a_bundle_installs_whole_with_nothing_built_or_trained(prepared, tmp_path, monkeypatch, encoded):
    # Replacing the code stops a function under every name that it was imported by.
    for function in (build_index, train):
        monkeypatch.setattr(function, "__code__", (lambda *_, **__: 1 / 0).__code__)
    settings = settings_of(tmp_path / "yeni")
    assert install_bundle(settings, prepared.march).warnings == []
    engine = Engine(settings)
    engine.paperwork.load()
    status = engine.status()
    assert (status.index.profile, status.index.indexed, status.corpus.added) == ("kurum", 1, ["yemekhane"])
    assert engine.search(SearchRequest(query="kovanların yeri", mode="rerank")).mode == "rerank"
    assert not [text for text in encoded if "kovan" in text]
    assert is_set_up(settings)


def test_a_missing_model_file_or_device_calls_for_set_up_and_asking_loads_no_model(prepared, tmp_path, monkeypatch):
    settings = settings_of(tmp_path / "yeni")
    install_bundle(settings, prepared.march)
    monkeypatch.setattr("models.loading.OnnxNetwork", None)
    assert is_set_up(settings)
    assert not is_set_up(settings.model_copy(update={"device": "cuda"}))
    next(Home(settings.home).models.glob("*/*.onnx")).unlink()
    assert not is_set_up(settings)


def test_an_index_built_by_the_gpu_code_serves_on_a_cpu(settings, tmp_path):
    shutil.rmtree(Home(settings.home).vectors)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "cuda_available", lambda: True)
        patch.setattr(loading, "TorchNetwork", lambda weights, head, _: TorchNetwork(weights, head, "cpu"))
        create_bundle(settings, tmp_path / "gpu.bundle")
    install_bundle(cpu := settings_of(tmp_path / "cpu"), tmp_path / "gpu.bundle")
    corpus = Engine(cpu).corpus
    dense, encoder = corpus.searcher.ranker.dense, corpus.models.encoder
    vectors = VectorStore(Home(cpu.home).vectors, encoder.identity)
    precisions = {vectors.read(path).precision for path in vectors.shard_paths()}
    assert (dense.coverage, precisions, encoder.precision) == (1, {"fp32"}, "int8")
    shutil.rmtree(Home(settings.home).vectors)
    finish_dense_index(settings)
    own = Engine(settings).corpus.searcher.ranker.dense
    assert (own.vectors.astype(float) * dense.vectors).sum(axis=1).min() > 0.97


def test_an_update_lists_its_changes(evrak, prepared):
    ran = evrak("setup", "--bundle", prepared.april)
    assert ran.status == 0
    assert [line.rpartition(", ")[2] for line in ran.out.splitlines()[:3]] == ["9002: 4", "9002: 1", "9002: 3"]
    assert "değişiklik yok" in evrak("setup", "--bundle", prepared.april).out
    assert "paketten eski" in evrak("setup", "--bundle", prepared.march).err


def test_an_update_from_a_corpus_encodes_only_what_changed(settings, corpora, encoded):
    set_up(settings, corpus=str(corpora.april))
    finish_dense_index(settings)
    assert len(encoded) == 2
    assert NEW_WORDS in encoded[0] and "şeker şurubu" in encoded[1]


def test_an_update_keeps_all_that_the_institution_added(settings, prepared, encoded):
    home = Home(settings.home)
    add_text(settings, OWN_DIRECTIVE.encode(), "otopark.txt", "otopark")
    finish_dense_index(settings)
    save_model(replace(load_model(path := learned_path(settings)), corrections=["a correction"]), path)
    shutil.copytree(SHIPPED, home.calibration)
    home.institution.write_text("name: Örnekkent Belediyesi", encoding="utf-8")
    (home.root / "cases.sqlite").write_bytes(b"cases")
    own = ("additions/otopark", "learned/", "calibration/", "institution", "cases")
    before = {name: content for name, content in snapshot(home.root).items() if name.startswith(own)}
    encoded.clear()
    changes = install_bundle(settings, prepared.april).changes
    assert before.items() <= snapshot(home.root).items()
    assert {article.law for articles in dict(changes).values() for article in articles} == {"9002"}
    engine = Engine(settings)
    assert (engine.status().corpus.added, engine.status().index.indexed) == (["otopark", "yemekhane"], 1)
    assert engine.search(SearchRequest(query="otopark kartı", mode="bm25")).hits[0].law == "otopark"
    assert NEW_WORDS in first_article(home.root)
    assert not [text for text in encoded if "kovan" in text or "Otopark" in text]


def test_a_bundle_replaces_only_the_regulations_that_came_in_a_bundle(settings, march_home, prepared, tmp_path):
    sender = settings_of(shutil.copytree(march_home, tmp_path / "sender"))
    add_text(sender, DIRECTIVE.replace("on ikide", "on üçte").encode(), "yönerge.txt", "yemekhane")
    create_bundle(sender, tmp_path / "changed.bundle")
    assert install_bundle(settings, tmp_path / "changed.bundle").warnings == []
    assert "on üçte" in Engine(settings).article("yemekhane", "2").text

    remove_regulations(sender, ["yemekhane"])
    create_bundle(sender, tmp_path / "without.bundle")
    assert "bu pakette yok; korundu" in install_bundle(settings, tmp_path / "without.bundle").warnings[0]
    assert "on üçte" in Engine(settings).article("yemekhane", "2").text

    add_text(settings, DIRECTIVE.replace("on ikide", "on birde").encode(), "yönerge.txt", "yemekhane")
    assert "burada eklenen korundu" in install_bundle(settings, prepared.april).warnings[0]
    assert "on birde" in Engine(settings).article("yemekhane", "2").text


def test_no_case_account_or_word_learned_from_a_case_gets_into_a_bundle(settings, tmp_path):
    home, secret = Home(settings.home), "denemeoglugizli"
    for name in ("cases.sqlite", "cases.sqlite-wal", "yedek.zip", "models/notes.txt", "learned/other.npz", ".env"):
        (home.root / name).write_text(secret, encoding="utf-8")
    model = load_model(path := learned_path(settings))
    save_model(replace(model, corrections=[secret]), path)
    assert secret.encode() in path.read_bytes()
    create_bundle(settings, tmp_path / "out.bundle")
    assert secret.encode() not in (tmp_path / "out.bundle").read_bytes()
    with tarfile.open(tmp_path / "out.bundle") as archive:
        assert f"learned/{path.name}" in archive.getnames()
    assert load_model(path).corrections == [secret]


def test_monthly_updates_do_not_grow_the_disk(settings, march_home, tmp_path):
    sender, start = settings_of(shutil.copytree(march_home, tmp_path / "sender")), stored_vectors(settings)
    for month in range(4):
        laws = LAWS | {"9003": ("HARÇ KANUNU", [("Tutar", "1", f"Harç {month + 2} liradır.")])}
        set_up(sender, corpus=str(write_corpus(tmp_path / f"corpus {month}", laws)))
        create_bundle(sender, tmp_path / "month.bundle")
        install_bundle(settings, tmp_path / "month.bundle")
    for each in (sender, settings):
        # This month's passage, and last month's for the generation before.
        assert stored_vectors(each) == start + 2
        assert len(list(Home(each.home).generations.iterdir())) == 2
        assert Engine(each).status().index.indexed == 1


def test_new_weights_under_an_old_name_go_beside_the_ones_in_use(settings, prepared):
    for path in Home(settings.home).models.glob("*/manifest.json"):
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"weights_sha256": "older"}), encoding="utf-8")
    before, engine = snapshot(Home(settings.home).models), Engine(settings)
    identity = engine.corpus.models.encoder.identity
    install_bundle(settings, prepared.april)
    assert before.items() < snapshot(Home(settings.home).models).items()
    engine.refresh()
    assert engine.corpus.models.encoder.identity != identity
    assert engine.status().index.indexed == 1


def test_models_that_are_installed_for_a_cpu_gain_the_weights_for_a_gpu(settings, prepared):
    folders = list(Home(settings.home).models.iterdir())
    for folder in folders:
        manifest = read_manifest(folder)
        manifest.sizes = {name: size for name, size in manifest.sizes.items() if not name.startswith("torch/")}
        (folder / "manifest.json").write_text(manifest.model_dump_json(), encoding="utf-8")
        shutil.rmtree(folder / "torch")
    assert not any(read_manifest(folder).serves_cuda for folder in folders)
    install_bundle(settings, prepared.april)
    assert [read_manifest(folder).serves_cuda for folder in folders] == [True, True]


def test_a_bundle_made_with_nothing_in_reach_takes_nothing_away(settings, tmp_path, monkeypatch):
    monkeypatch.setattr("service.installation.setup.load_corpus", Mock(side_effect=CorpusUnavailable("derlem yok")))
    monkeypatch.setattr("models.install.install_models", Mock(side_effect=ModelUnavailable("model yok")))
    set_up(sender := settings_of(tmp_path / "sender"))
    assert len(create_bundle(sender, tmp_path / "empty.bundle").warnings) == 2
    assert "kurulu derlem korundu" in install_bundle(settings, tmp_path / "empty.bundle").warnings[-1]
    assert OLD_WORDS in first_article(settings.home)
    assert Engine(settings).status().index.modes["rerank"] == "rerank"


def test_an_index_of_other_ranking_data_is_rebuilt_rather_than_misread(settings, prepared, monkeypatch):
    monkeypatch.setattr("indexing.build.INDEX_FORMAT", 0)
    install_bundle(settings, prepared.april)
    assert Engine(settings).search(SearchRequest(query="şeker şurubu", mode="bm25")).hits[0].article == "4"


def test_nothing_puts_older_law_back_unasked(evrak, settings, prepared, corpora, monkeypatch):
    monkeypatch.setenv("EVRAK_CORPUS", str(corpora.march))
    evrak("setup", "--bundle", prepared.april)
    assert evrak("setup", "--if-needed").status == 0
    monkeypatch.delenv("EVRAK_CORPUS")
    monkeypatch.setattr("indexing.build.INDEX_FORMAT", 0)
    assert evrak("setup", "--if-needed", "--bundle", prepared.march).status == 0
    assert NEW_WORDS in first_article(settings.home)
    assert is_set_up(settings)


def test_a_running_server_takes_an_update_with_no_failed_request(settings, prepared):
    updated = Event()
    with serving(settings.home) as client, ThreadPoolExecutor(3) as clients:

        def keep_asking(ask):
            statuses = []
            while not updated.is_set():
                statuses.append(ask().status_code)
                updated.wait(0.02)
            return [*statuses, ask().status_code]

        def article():
            return client.get("/v1/laws/9002/articles/1")

        assert OLD_WORDS in article().json()["text"]
        asked = clients.map(
            keep_asking,
            [
                article,
                lambda: client.post("/v1/search", json={"query": "kovanların yeri"}),
                lambda: client.post("/v1/analyze", json={"text": PETITION}),
            ],
        )
        try:
            # Twice, so that the generation that the server started on is deleted under it.
            install_bundle(settings, prepared.april)
            install_bundle(settings, prepared.april)
            eventually(lambda: NEW_WORDS in article().json()["text"])
        finally:
            updated.set()
        assert [set(statuses) for statuses in asked] == [{200}] * 3
        assert client.get("/health").json()["index"]["indexed"] == 1
