"""A toy bank whose questions name each article's three letters by three others, which an encoder can learn."""

from itertools import combinations

import pytest

from eval.held_out import is_held_out
from indexing.passages import bank
from indexing.results import SearchRequest
from service.engine import Engine
from service.errors import InstallationError
from service.installation.adaptation import adapt
from service.installation.current import is_set_up
from service.installation.home import Home
from service.installation.indexer import finish_dense_index
from service.installation.setup import set_up
from tests.delivery.tools import settings_of
from tests.models.conftest import _save_model
from tests.requirements import DEVICES
from tests.small_corpus import write_corpus

ASKED_AS = str.maketrans("bcdfghj", "lmnprst")
TEXTS = [" ".join(letter * 4 for letter in three) for three in combinations("bcdfghj", 3)]
HELD_OUT, TAUGHT = (next(str(n) for n in range(9001, 9100) if is_held_out(str(n)) == held) for held in (True, False))


@pytest.fixture
def installed(tmp_path, monkeypatch):
    def install(rate, device="cpu"):
        monkeypatch.setattr(bank, "QUESTIONS", tmp_path)
        laws = {}
        for law, texts in ((TAUGHT, TEXTS[::2]), (HELD_OUT, TEXTS[1::2])):
            laws[law] = "KANUN", [("Kural", str(n), f"{text}.") for n, text in enumerate(texts, 1)]
            asked = [(n, f"{text.translate(ASKED_AS)}{end}") for n, text in enumerate(texts, 1) for end in "?."]
            (tmp_path / f"{law}.tsv").write_text("".join(f"{n}\t00000000\t{text}\n" for n, text in asked), "utf-8")
        _save_model(tmp_path / "encoder", "XLMRobertaModel")
        recipe = f"{{layers: 0, passes: 60, batch: 18, rate: {rate}}}"
        (tmp_path / "kurum.yaml").write_text(f"encoder: {{source: ./encoder, training: {recipe}}}", "utf-8")
        settings = settings_of(tmp_path / "home").model_copy(update={"device": device})
        set_up(settings, corpus=str(write_corpus(tmp_path / "derlem", laws)), profile=str(tmp_path / "kurum.yaml"))
        return settings

    return install


@pytest.mark.parametrize("device", DEVICES)
def test_better_models_take_over_with_their_vectors_and_calibration_and_equal_ones_do_not(installed, device):
    settings = installed(rate=0.03, device=device)
    engine = Engine(settings)
    before = engine.corpus.models.encoder.identity
    report = adapt(settings)
    assert report.adopted and report.after["dense"].mrr_at_10 > report.before["dense"].mrr_at_10 + 0.2

    engine.refresh()
    result = engine.search(SearchRequest(query=TEXTS[1].translate(ASKED_AS), mode="dense"))
    assert (result.mode, result.indexed, result.calibrated) == ("dense", 1, True)
    assert engine.corpus.models.encoder.identity != before and is_set_up(settings)

    record = Home(settings.home).record.read_bytes()
    assert not adapt(settings).adopted
    assert Home(settings.home).record.read_bytes() == record
    assert Engine(settings).search(SearchRequest(query="llll", mode="dense")).mode == "dense"


def test_models_that_nobody_calibrated_are_calibrated_from_the_bank(installed):
    settings = installed(rate=0.03)
    engine, request = Engine(settings), SearchRequest(query="bbbb", mode="hybrid")
    finish_dense_index(settings)
    engine.refresh()
    result = engine.search(request)
    assert (result.mode, result.calibrated) == ("hybrid", True)
    assert [path.name[:14] for path in Home(settings.home).calibration.glob("questions-*")] == ["questions-bank"]


def test_a_profile_without_models_is_refused(tmp_path):
    with pytest.raises(InstallationError, match="eğitilecek model yok"):
        adapt(settings_of(tmp_path))
