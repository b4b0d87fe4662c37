"""An office that replaces the shipped units, and has no training documents for its own."""

import json
import shutil
from pathlib import Path

import pytest

from agents.institution import Institution, Unit, load_institution
from agents.thresholds import REVIEW_BELOW
from corpus.datafiles import parse_yaml
from eval import routing as eval_routing
from tests.doubles import FakeEncoder

TOWN = parse_yaml((Path(__file__).parent / "town.yaml").read_text(encoding="utf-8"))
POTHOLE = "Sokağımızın asfaltı bozuldu, her yer çukur. Yama yapılmasını istiyoruz."
REFUND = "İki kez ödediğim emlak vergisinin iadesini istiyorum."


@pytest.fixture(scope="module")
def town(open_desk, tmp_path_factory):
    return open_desk(tmp_path_factory.mktemp("town"), Institution(name="Belediye", units=TOWN["units"]), FakeEncoder())


def with_units(units):
    return load_institution().model_copy(update={"units": units})


def test_names_and_remits_are_enough_to_route(town):
    routed = [(town(text)[1], unit) for unit, texts in TOWN["requests"].items() for text in texts]
    sure = [routing.unit == unit for routing, unit in routed if routing.confidence >= REVIEW_BELOW]
    assert sum(routing.unit == unit for routing, unit in routed) >= 0.85 * len(routed)
    assert len(sure) >= 0.7 * len(routed)
    assert sum(sure) >= 0.95 * len(sure)


def test_a_unit_inherits_what_its_shipped_counterpart_learned(town):
    assert town.answer("Eş durumundan tayinimi istiyorum.")[1] == "personel"


def test_work_that_is_nobodys_goes_to_a_person(town):
    for text in TOWN["nobodys"]:
        assert town(text)[1].confidence < REVIEW_BELOW


def test_an_added_unit_takes_its_own_work_and_no_other(open_desk, tmp_path):
    roads = Unit(
        name="Fen İşleri Müdürlüğü", remit="Yol yapımı ve bakımı", cues=["asfalt", "çukur", "yama", "kaldırım"]
    )
    desk = open_desk(tmp_path, with_units(load_institution().units | {"fen": roads}))
    assert desk.answer(POTHOLE)[1] == "fen"
    assert desk.answer(REFUND)[1] == "mali_hizmetler"


def test_the_work_of_a_removed_unit_is_doubted(open_desk, tmp_path):
    units = {key: unit for key, unit in load_institution().units.items() if key != "mali_hizmetler"}
    _, routing = open_desk(tmp_path, with_units(units))(REFUND)
    assert routing.unit in units
    assert routing.confidence < REVIEW_BELOW


def test_a_courts_paper_goes_to_the_legal_unit_whatever_it_is_about(town):
    text = "T.C.\nKUMLUK 1. İDARE MAHKEMESİ\n\nParktaki ağaçların kesilmesine ilişkin işlem dosyası gönderilsin."
    assert town.answer(text) == ("yargi_evraki", "avukatlik")


def test_an_enforcement_office_is_a_court_for_routing(town):
    text = "T.C.\nKUMLUK 2. İCRA DAİRESİ\n2026/14 ESAS\n\nPark yapımı ve ağaç budama bedelini yedi gün içinde ödeyiniz."
    assert town.answer(text) == ("yargi_evraki", "avukatlik")


def test_ten_corrections_teach_what_the_units_names_do_not_say(tmp_path):
    source = Path(eval_routing.__file__).parent / "data" / "routing" / "town"
    office = parse_yaml((source / "institution.yaml").read_bytes())
    for number, key in enumerate(["su", "park", "veteriner", "mezarlik"], 1):
        office["units"][key] = {"name": f"{number}. Şube", "remit": "Diğer işler"}
    (tmp_path / "institution.yaml").write_text(json.dumps(office), encoding="utf-8")
    shutil.copy(source / "requests.jsonl", tmp_path)
    effect = eval_routing.evaluate_routing(tmp_path, None, corrections=10).corrections
    assert (effect.taught, effect.adopted, effect.after.count) == (10, True, 45)
    assert effect.after.accuracy >= effect.before.accuracy + 0.04
    assert effect.after.right_when_confident >= 0.95
