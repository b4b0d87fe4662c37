"""Storing the model, and learning from corrections."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from agents.institution import Unit, load_institution
from agents.learning import Example, load_learned, retrain, training
from agents.learning.examples import shipped_documents
from agents.learning.learned import Classifiers
from tests.doubles import FakeEncoder

BEEHIVES = [
    f"Zülfikar Karaçalı adına {place} mevkiine {count} arı kovanı koymak için konaklama belgesi istiyorum."
    for place, count in zip(
        ["Çamlık", "Yayla", "Dere", "Tepe", "Pınar", "Kaya"], ["on", "kırk", "elli", "yüz", "otuz", "beş"], strict=True
    )
]
NEW_BEEHIVES = "Arı kovanlarımı ovaya koymak için konaklama belgesi istiyorum."


@pytest.fixture
def own_desk(desk, open_desk, tmp_path):
    return open_desk(shutil.copytree(desk.folder, tmp_path / "Çalışma dizini"))


@pytest.fixture
def trainings(monkeypatch):
    calls, train = [], training.train
    monkeypatch.setattr(training, "train", lambda *arguments: calls.append(1) or train(*arguments))
    return calls


def corrections(unit):
    return [Example(text, "dilekce", unit) for text in BEEHIVES]


def test_a_restart_loads_arrays_and_no_training_library(desk):
    program = (
        "import sys, pathlib; from agents.institution import load_institution; import agents.learning as learning\n"
        "learning.load_learned(load_institution(), None, pathlib.Path(sys.argv[1]))\n"
        "assert not {'scipy', 'sklearn'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program, desk.folder], check=True)


def test_two_starts_at_once_train_once(tmp_path, trainings):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: load_learned(load_institution(), None, tmp_path / "new"), range(2))
    assert len(trainings) == 1
    assert first.model.shipped_right == second.model.shipped_right


def test_a_damaged_model_is_trained_again(own_desk, open_desk, trainings):
    path = own_desk.learned.path
    path.write_bytes(path.read_bytes()[:5000])
    assert not own_desk.learned.refresh()
    assert open_desk(own_desk.folder)(NEW_BEEHIVES) == own_desk(NEW_BEEHIVES)
    assert len(trainings) == 1


def test_another_encoder_units_or_rules_never_read_this_model(tmp_path):
    shipped = load_institution()
    setups = [
        (shipped, None),
        (shipped, FakeEncoder()),
        (shipped.model_copy(update={"units": {"hukuk": Unit(name="Hukuk", remit="Davalar")}}), None),
        (shipped.model_copy(update={"rules": {"classification": {"rules": {"commerce": None}}}}), None),
    ]
    assert len({Classifiers(institution, encoder, tmp_path).path for institution, encoder in setups}) == len(setups)


def test_corrections_are_adopted_noticed_kept_and_forgotten(own_desk, open_desk):
    assert own_desk.answer(NEW_BEEHIVES)[1] != "strateji"
    report = retrain(own_desk.institution, None, own_desk.folder, corrections("strateji"))
    assert report.adopted
    assert report.new_accuracy > report.current_accuracy
    assert own_desk.learned.refresh()
    assert not own_desk.learned.refresh()
    assert own_desk.answer(NEW_BEEHIVES)[1] == open_desk(own_desk.folder).answer(NEW_BEEHIVES)[1] == "strateji"

    stored = own_desk.learned.path.read_bytes().lower()
    assert b"zulfikar" not in stored
    assert b"karacali" not in stored

    assert not retrain(own_desk.institution, None, own_desk.folder, corrections("strateji")).adopted
    assert retrain(own_desk.institution, None, own_desk.folder, []).adopted
    assert open_desk(own_desk.folder).answer(NEW_BEEHIVES)[1] != "strateji"


def test_corrections_that_make_it_worse_are_refused(own_desk):
    documents = shipped_documents()[::3]
    types, units = own_desk.learned.extractor.types, list(own_desk.institution.units)
    nonsense = [Example(one.text, types[place % 9], units[place % 7]) for place, one in enumerate(documents)]
    report = retrain(own_desk.institution, None, own_desk.folder, nonsense)
    assert not report.adopted
    assert report.new_accuracy < report.current_accuracy
    assert not own_desk.learned.refresh()


def test_repeated_empty_and_unknown_corrections_are_skipped(own_desk):
    first = corrections("strateji")[0]
    odd = [
        first,
        replace(first, text=first.text.upper(), type=None),
        Example("", "rapor", None),
        Example("a", "x", "y"),
    ]
    report = retrain(own_desk.institution, None, own_desk.folder, odd)
    assert (report.corrections, report.skipped) == (1, 3)


def test_corrections_teach_a_unit_that_did_not_ship(open_desk, tmp_path):
    units = load_institution().units | {"tarim": Unit(name="Özel Projeler Müdürlüğü", remit="Araştırma ve geliştirme")}
    desk = open_desk(tmp_path, load_institution().model_copy(update={"units": units}))
    assert desk.answer(NEW_BEEHIVES)[1] != "tarim"
    assert retrain(desk.institution, None, tmp_path, corrections("tarim")).adopted
    desk.learned.refresh()
    assert desk.answer(NEW_BEEHIVES)[1] == "tarim"


def test_a_new_encoder_is_taught_the_corrections_again(own_desk, open_desk):
    retrain(own_desk.institution, None, own_desk.folder, corrections("strateji"))
    upgraded = open_desk(own_desk.folder, encoder=FakeEncoder())
    assert upgraded.learned.lacks_corrections
    retrain(upgraded.institution, FakeEncoder(), upgraded.folder, corrections("strateji"))
    assert upgraded.learned.refresh() and not upgraded.learned.lacks_corrections
    assert upgraded.answer(NEW_BEEHIVES)[1] == "strateji"
