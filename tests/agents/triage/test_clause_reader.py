"""The clause splitter, the marked passages and the taggers that are trained on them."""

from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.triage.clauses import training
from agents.triage.clauses.features import Setting
from agents.triage.clauses.reader import tag_orders, tag_wishes
from agents.triage.clauses.splitting import split_clauses
from agents.triage.clauses.tagger import WEIGHTS, load_tagger, save_taggers
from agents.triage.clauses.times import periods_in
from agents.triage.orders import ASKS, RULINGS
from corpus.turkish import strip_letters, upper
from tests.agents.letter_states import RULES, triaged


@pytest.fixture(scope="module")
def rows():
    return training.rows_of(training.load_passages())


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("Yolun onarılmasını, ayrıca raporun verilmesini istiyorum.", 2),
        ("Kira sözleşmeleri ile makbuzların gönderilmesi rica olunur.", 1),
        ("Davanın reddine, giderlerin davacıda bırakılmasına karar verildi.", 2),
        ("çöpü aldırın istiyorum bir de lamba yanmıyor", 2),
        ("☒ Verilerim silinsin.\n☐ Zararım ödensin.", 1),
        ("[ ] Zararım ödensin. [X] Verilerim silinsin. ( ) Kaydım düzeltilsin.", 1),
    ],
)
def test_a_text_is_cut_after_its_verbs(text, clauses):
    assert len(split_clauses(text)) == clauses


@given(st.text(alphabet="abşİı ,;.\n1)(-?", max_size=200))
def test_clauses_are_pieces_of_the_text_in_its_order(text):
    clauses = split_clauses(text)
    assert all(clause.text in text[clause.start :] for clause in clauses)
    assert [clause.start for clause in clauses] == sorted({clause.start for clause in clauses})


@pytest.mark.parametrize(
    ("words", "periods"),
    [
        (" onuncu gunun sonuna ", ["10 gün"]),
        (" onay icin ", []),
        (" ayin besinci gunune ", []),
        (" dort saat ", ["1 gün"]),
    ],
)
def test_what_is_a_period(words, periods):
    assert [str(period) for period, _, _ in periods_in(words)] == periods


def test_the_shipped_weights_are_those_of_the_passages_and_the_features(rows):
    with np.load(WEIGHTS) as stored:
        assert str(stored["digest"]) == training.training_digest(rows), "run `python -m agents.triage.clauses`"


def test_every_tag_is_one_that_triage_knows():
    assert set(load_tagger("regime").tags) <= RULES.regimes.regimes.keys()
    assert set(load_tagger("order").tags) == {"none", *ASKS, *RULINGS}
    assert set(load_tagger("time").tags) == {"none", "due", "appeal", "attend"}


def test_a_tagger_learns_from_a_few_passages_and_reads_the_same_from_its_file(rows, tmp_path):
    few = rows["time"][:600]
    assert training.cross_validate(few) > 0.85
    tagger = training.fit(few)
    save_taggers({"time": tagger}, "", tmp_path / "toy.npz")
    seen = rows["time"][-1].features
    assert load_tagger("time", tmp_path / "toy.npz").chances(seen) == pytest.approx(tagger.chances(seen), abs=0.01)


@pytest.mark.parametrize("retype", [str, upper, strip_letters])
def test_a_question_that_no_cue_covers_is_still_an_information_request(retype):
    wishes = tag_wishes(retype("Kapalı havuzun işletmecisi kimdir, sözleşmesi yenilendi mi?"), "", RULES)
    assert [wish.tag for wish in wishes] == ["bilgi_edinme"]


@pytest.mark.parametrize(("role", "ours"), [("defendant", "20 gün"), ("plaintiff", "10 gün")])
def test_whose_time_it_is_follows_from_our_role(role, ours):
    text = "1- Davacıya tanıklarını bildirmesi için on gün süre verilmesine,\n2- Davalıya belgeleri sunması için yirmi gün süre verilmesine,"  # noqa: E501
    times = tag_orders(text, Setting(issuer=" is mahkemesi ", role=role), RULES, date(2026, 3, 2))[1]
    assert [str(one.time.period) for one in times if one.chance(["due"]) > 0.5] == [ours]


def test_a_limit_is_counted_back_from_a_meeting_that_another_sentence_dates():
    text = (
        "T.C.\nKARAOVA VALİLİĞİ\n\nSayı: 12   26.02.2026\n\nToplantı 23.03.2026 Pazartesi günü yapılacaktır. Tablonun "
        "toplantıdan önceki son iş günü mesai bitimine kadar gönderilmesini rica ederim."
    )
    assert triaged(text, "ust_yazi").triage.due_date == date(2026, 3, 19)
