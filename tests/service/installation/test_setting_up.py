import pytest

from corpus.errors import CorpusUnavailable, InvalidCorpus
from indexing.errors import StaleIndex
from indexing.results import SearchRequest
from models import install
from models.errors import ModelUnavailable
from service.engine import Engine
from service.engine.status import DIGESTS_ONLY, NO_MODELS
from service.installation.current import is_set_up
from service.installation.home import Home
from service.installation.setup import set_up
from service.settings import Settings
from tests.small_corpus import DIRECTIVE, LAWS, add_text, write_corpus


def refusing(error):
    def refuse(*arguments, **options):
        raise error

    return refuse


def amended():
    title, articles = LAWS["9002"]
    changed = [("Kovanların yeri", "1", "Arı kovanları yoldan otuz metre uzağa konulur."), articles[1]]
    repealed = ("Oğulun takibi", "3", "(Mülga: 1/2/2026-9004/1 md.)")
    return LAWS | {"9002": (title, [*changed, repealed, ("Petek", "4", "Peteğe şeker şurubu katılamaz.")])}


def test_an_empty_home_starts_on_the_digests_and_says_so(tmp_path):
    settings = Settings(home=tmp_path, corpus=None)
    engine = Engine(settings)
    hit = engine.search(SearchRequest(query="dilekçe hakkı")).hits[0]
    assert (hit.law, hit.digest) == ("3071", True)
    assert engine.status().warnings == [DIGESTS_ONLY, NO_MODELS]
    assert not is_set_up(settings)


def test_with_nothing_in_reach_set_up_still_leaves_a_product(tmp_path, monkeypatch):
    monkeypatch.setattr("service.installation.setup.load_corpus", refusing(CorpusUnavailable("derlem yok")))
    monkeypatch.setattr(install, "install_models", refusing(ModelUnavailable("model yok")))
    settings = Settings(home=tmp_path, corpus=None)
    report = set_up(settings)
    assert (report.warnings, report.failures) == (["model yok", "derlem yok"], [])
    assert Engine(settings).article("4982", "11").digest
    assert is_set_up(settings)


def test_a_named_corpus_that_is_absent_fails_and_loses_nothing(evrak, tmp_path):
    ran = evrak("setup", "--corpus", tmp_path / "yok.tar.xz")
    assert ran.status == 1 and "yok.tar.xz" in ran.err
    assert evrak("article", "9002", "1").status == 0


def test_a_broken_corpus_leaves_the_installation_as_it_was(settings, tmp_path):
    before = Home(settings.home).installation()
    (tmp_path / "bozuk.zip").write_bytes(b"PK\x03\x04 not an archive")
    with pytest.raises(InvalidCorpus):
        set_up(settings, corpus=str(tmp_path / "bozuk.zip"))
    assert Home(settings.home).installation() == before


def test_an_update_lists_its_changes_keeps_additions_and_reaches_a_running_engine(settings, tmp_path):
    add_text(settings, DIRECTIVE.encode(), "yönerge.txt", "yemekhane")
    engine = Engine(settings)
    changes = set_up(settings, corpus=str(write_corpus(tmp_path / "new", amended()))).changes
    listed = {kind: [one["article"] for one in articles] for kind, articles in changes.model_dump().items()}
    assert listed == {"added": ["4"], "changed": ["1"], "repealed": ["3"], "removed": []}
    assert "iki yüz" in engine.article("9002", "1").text
    engine.refresh()
    assert engine.search(SearchRequest(query="şeker şurubu")).hits[0].article == "4"
    assert "tabldot" in engine.article("yemekhane", "2").text
    assert len(list(Home(settings.home).generations.iterdir())) == 2


def test_set_up_is_needed_again_only_when_the_corpus_changes(settings, tmp_path):
    folder = write_corpus(tmp_path / "corpus")
    settings = settings.model_copy(update={"corpus": str(folder)})
    assert not is_set_up(settings)
    set_up(settings)
    assert is_set_up(settings)
    write_corpus(folder, amended())
    assert not is_set_up(settings)


def test_set_up_mends_a_damaged_index_and_keeps_the_corpus(settings):
    home = Home(settings.home)
    for path in home.generation(home.installation()).index.glob("*.np*"):
        path.write_bytes(b"")
    with pytest.raises(StaleIndex, match="evrak setup"):
        Engine(settings).status()
    set_up(settings)
    assert Engine(settings).search(SearchRequest(query="kovan")).hits[0].law == "9002"


def test_an_addition_cannot_take_a_laws_id(settings):
    assert "9001" in add_text(settings, DIRECTIVE.encode(), "yönerge.txt", "9001").error
    assert not list(Home(settings.home).additions.glob("*"))


def test_a_wrong_setting_is_named_alone(evrak, monkeypatch):
    monkeypatch.setenv("EVRAK_DEVICE", "gpu")
    ran = evrak("status")
    assert (ran.status, ran.err.count("EVRAK_"), "EVRAK_DEVICE" in ran.err) == (2, 1, True)
