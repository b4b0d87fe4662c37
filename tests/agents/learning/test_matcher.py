"""The matcher alone, and the training of its word table."""

import numpy as np
import pytest

from agents.institution import Unit, load_institution
from agents.learning.canonical import canonical
from agents.learning.examples import shipped_kinds
from agents.learning.matcher_building import MatcherBuilder, UnitReader
from agents.learning.matcher_training import train_table
from agents.learning.scorer import softmax
from agents.learning.terms import shipped_table, terms_of

ZOO = {"Gişe": "Bilet satışı ve iadesi", "Yırtıcılar": "Aslanların beslenmesi", "Tropik Ev": "Kelebek sergisi"}
TOWN = {"Fen İşleri": "Yol yapımı", "Veteriner İşleri": "Sahipsiz hayvanlar", "Temizlik İşleri": "Atık toplama"}


def terms(text):
    return terms_of(canonical(text))


@pytest.fixture(scope="module")
def reader():
    return UnitReader(load_institution().rulebook.routing)


@pytest.fixture(scope="module")
def duties(reader):
    return reader.duties(shipped_kinds())


@pytest.fixture(scope="module")
def build(reader, duties):
    def build(units, corrections=()):
        office = [reader.phrases(Unit(name=name, remit=remit)) for name, remit in units.items()]
        taught = [(terms(text), unit) for text, unit in corrections]
        more = [*(phrase for unit in office for phrase in unit), *(one for one, _ in taught)]
        return MatcherBuilder(duties, shipped_table(), more).build(office, taught)

    return build


def chances(matcher, text, without=None):
    return softmax(matcher.score(terms(text), shipped_table(), without).logits)[:-1]


def test_the_shipped_table_knows_the_words_of_the_shipped_duties(duties):
    """When this fails, train the table again."""
    stems = {stem for duty in duties for word in duty.words if len(word) <= 3 for stem in word}
    assert np.isin(list(stems), shipped_table().terms).mean() > 0.98


def test_an_office_of_an_unknown_kind_is_routed_and_known_to_be_unfamiliar(build):
    zoo = build(ZOO)
    assert chances(zoo, "Kapalıydınız, paramı geri istiyorum.").argmax() == 0
    assert zoo.familiarity < build(TOWN).familiarity


def test_a_text_with_no_known_word_is_doubted(build):
    matcher = build(TOWN)
    assert chances(matcher, "").max() < 0.6
    assert chances(matcher, "qwx zzqq").max() < 0.6


def test_a_correction_carries_to_the_same_matter_in_other_words_and_no_further(build):
    taught = "Başıboş köpekler sürü hâlinde geziyor, toplansın."
    matcher = build(TOWN, [(taught, 2)])
    assert chances(matcher, taught)[2] >= 0.6
    assert chances(matcher, taught, without=0).argmax() == 1
    alike = "Saldırgan bir köpek oğlumu ısırdı."
    assert chances(matcher, alike)[1] < 0.6 < chances(build(TOWN), alike)[1]
    matcher = build(TOWN, [(taught, 2), ("Sokaktaki köpekler havlıyor, çocuklara saldırıyor.", 2)])
    assert chances(matcher, alike).argmax() == 2
    assert chances(matcher, "Asfalt çöktü, çukur büyüyor.")[0] >= 0.6


def test_training_draws_requests_towards_their_remits(duties, monkeypatch):
    monkeypatch.setattr("agents.learning.matcher_training._STEPS", 40)
    known = shipped_table().terms
    noise = np.random.default_rng(0).normal(size=(len(known), 32)).astype(np.float32)
    monkeypatch.setattr("agents.learning.matcher_training._VECTOR_RATE", 0.03)
    table = train_table(known, noise, duties, [])
    pairs = [(table.meaning(duty.requests[0]), table.meaning(duty.unit_name)) for duty in duties if duty.requests]
    asked, units = map(np.array, zip(*pairs, strict=True))
    likeness = asked @ units.T
    assert likeness.diagonal().mean() > likeness.mean() + 0.15
