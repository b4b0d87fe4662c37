import textwrap
from datetime import date
from pathlib import Path

import pytest
import yaml

from agents.rules.rulebook import InvalidConfiguration
from agents.triage import TriageAgent
from corpus.document import DeclaredFields, Document
from corpus.turkish import strip_letters, upper
from tests.agents.letter_states import INSTITUTION, OFFICIAL, PETITION, extracted, triaged

HEAD = "T.C.\nKARAOVA VALİLİĞİ\n\nSayı: E-1-604-7 26.02.2026\nKonu: Veriler\n\n"
AGENT = TriageAgent(INSTITUTION)


def labelled(name):
    return yaml.safe_load((Path(__file__).parent / name).read_text(encoding="utf-8"))


def wrapped(text):
    return "\n".join(
        textwrap.fill(line, 38, break_long_words=False, break_on_hyphens=False) for line in text.split("\n")
    )


def official(body, **parts):
    return AGENT.run(extracted(HEAD + body, "ust_yazi", **parts))


@pytest.mark.parametrize("retype", [str, upper, strip_letters, wrapped])
def test_the_regime_holds_however_the_text_is_typed(retype):
    rows = labelled("regimes_tune.yaml")
    assert [(text, triaged(retype(text), kind).triage.basis) for kind, _, text in rows] == [(t, b) for _, b, t in rows]


def test_the_regime_of_texts_that_the_rules_were_not_tuned_on():
    rows = labelled("regimes_report.yaml")
    right = sum(triaged(text, kind).triage.basis == basis for kind, basis, text in rows)
    print(f"{right} of {len(rows)}")
    assert right / len(rows) >= 0.85


def test_the_clock_starts_at_receipt_and_not_at_the_letters_date():
    triage = triaged(PETITION).triage
    assert (triage.regime, triage.basis, triage.due_date) == ("dilekce", "3071/7", date(2026, 4, 1))
    assert "02.03.2026" in triage.explanation
    assert triage.warnings == []


def test_an_assumed_day_of_receipt_is_said():
    triage = triaged(PETITION, received_assumed=True).triage
    assert triage.received_assumed
    assert "varsayıldı" in triage.warnings[-1]


@pytest.mark.parametrize(
    ("body", "due"),
    [
        ("Dosyanın gönderilmesini rica ederim.", date(2026, 3, 9)),
        ("Görüşünüzün bildirilmesini rica ederim.", date(2026, 3, 24)),
        ("Dosyanın 30.04.2026 tarihine kadar gönderilmesini rica ederim.", date(2026, 4, 30)),
        ("Dosyanın 12.03.2026 tarihinden önce gönderilmesini rica ederim.", date(2026, 3, 11)),
        ("Dosyanın mart ayı sonuna kadar gönderilmesini rica ederim.", date(2026, 3, 31)),
        ("Dosyanın on beş (15) gün içinde gönderilmesini rica ederim.", date(2026, 3, 17)),
        ("Dosyanın son hâlinin on gün içinde gönderilmesini rica ederim.", date(2026, 3, 12)),
        ("Dosyanın üç iş günü içinde gönderilmesini rica ederim.", date(2026, 3, 5)),
        ("Dosyanın 48 saat içinde gönderilmesini rica ederim.", date(2026, 3, 4)),
        ("Dosyanın yazımız tarihinden itibaren 10 gün içinde gönderilmesini rica ederim.", date(2026, 3, 8)),
        ("31.12.2026 tarihine kadar emekli olacakların dosyalarının gönderilmesini rica ederim.", date(2026, 3, 9)),
    ],
)
def test_an_official_letters_due_date(body, due):
    assert official(body).part.due_date == due


def test_the_earliest_of_several_leads():
    triage = official(
        "Formun 20 gün içinde gönderilmesi, adların 10.03.2026 tarihine kadar bildirilmesi gerekmektedir."
    ).part
    assert [deadline.due_date.day for deadline in triage.deadlines] == [10, 22]
    assert triage.due_date == date(2026, 3, 10)


def test_a_stated_date_that_has_passed_is_flagged():
    outcome = AGENT.run(extracted(OFFICIAL, "ust_yazi", received=date(2026, 3, 25)))
    assert outcome.part.due_date == date(2026, 3, 20)
    assert list(outcome.doubts) == ["sure_gecmis"]


def test_an_applicants_own_period_is_a_warning_only():
    triage = triaged("Çukurun 3 gün içinde kapatılmasını istiyorum.").triage
    assert triage.basis == "3071/7"
    assert "3 gün" in triage.warnings[0]


def test_a_packages_declared_period_and_mark_count():
    document = Document(text=HEAD + "Gereğini rica ederim.", declared=DeclaredFields(urgency="GÜNLÜDÜR", reply_days=4))
    triage = triaged(document, "ust_yazi").triage
    assert (triage.urgency, triage.due_date) == ("gunlu", date(2026, 3, 6))


@pytest.mark.parametrize(
    ("text", "urgency"),
    [
        ("ACELE\n" + HEAD, "acele"),
        (HEAD + "ÇOK İVEDİ\n", "acele"),
        (HEAD + "GUNLUDUR\n", "gunlu"),
        (HEAD + "İşin ivedilikle bitirilmesini rica ederim.", "normal"),
        (HEAD + "Acil Durum Planı\n\nAcele kamulaştırma kararı ektedir.", "normal"),
    ],
)
def test_urgency_marks(text, urgency):
    assert triaged(text, "ust_yazi").triage.urgency == urgency


def test_a_time_limited_mark_with_no_date_goes_to_a_person():
    assert list(official("GÜNLÜDÜR\n\nDosyanın gönderilmesini rica ederim.").doubts) == ["gunlu_sure_yok"]


def test_an_unclear_regime_takes_the_earlier_date_and_goes_to_a_person():
    outcome = AGENT.run(extracted("Parkın onarılmasını istiyorum. Bakımını hangi birimin yaptığını öğrenmek isterim."))
    assert [deadline.basis for deadline in outcome.part.deadlines] == ["4982/11", "3071/7"]
    assert list(outcome.doubts) == ["sure_rejimi_belirsiz"]


@pytest.mark.parametrize(
    ("chances", "basis", "doubts"),
    [
        ({"bilgi_edinme": 0.9}, "4982/11", []),
        ({"bilgi_edinme": 0.4}, "4982/11", ["sure_rejimi_belirsiz"]),
        ({"bilgi_edinme": 0.2}, "3071/7", []),
        ({"kisisel_veri": 0.9}, "6698/13", []),
        ({"kisisel_veri": 0.4}, "3071/7", []),
    ],
)
def test_the_models_opinion_counts_and_its_doubt_only_where_the_date_is_earlier(chances, basis, doubts):
    outcome = TriageAgent(INSTITUTION, lambda _: chances).run(extracted("Kira giderinizi soruyorum."))
    assert (outcome.part.basis, list(outcome.doubts), outcome.part.regime_unsure) == (basis, doubts, bool(doubts))


def test_the_model_does_not_overrule_a_sure_cue():
    agent = TriageAgent(INSTITUTION, lambda _: {"dilekce": 0.99, "bilgi_edinme": 0.0})
    assert agent.run(extracted("Meclis kararının bir örneğini istiyorum.")).part.basis == "4982/11"


@pytest.mark.parametrize(
    ("text", "document_type", "basis"),
    [
        (
            "T.C.\nKARAOVA İDARE MAHKEMESİ\n\nRuhsatın iptaline ilişkin davada savunmanızın verilmesi gerekir.",
            "ust_yazi",
            "2577/16",
        ),
        (
            HEAD
            + "Valiliğimize verilen dilekçe, görev alanımıza girmediğinden yetkili makam olarak size gönderilmiştir.",
            "ust_yazi",
            "3071/7",
        ),
        ("Zabıta bana 900 lira ceza kesti. İtiraz ediyorum.", "dilekce", "3071/7"),
        ("Molozun kaldırılmasını ve dökene ceza kesilmesini istiyorum.", "dilekce", "3071/7"),
        ("Büyük kampanya! Son gün 15.03.2026, fırsatı kaçırmayın.", "diger", None),
    ],
)
def test_look_alikes(text, document_type, basis):
    assert triaged(text, document_type).triage.basis == basis


def test_a_petition_taken_for_another_type_keeps_its_deadline():
    assert triaged("Sokağımızın asfaltlanmasını talep ediyorum.", "diger").triage.basis == "3071/7"


def test_an_institution_may_shorten_the_period_of_a_channel():
    rules = {
        "time_limits": {"cimer": {"basis": "CİMER", "what": "CİMER başvurusuna cevap", "length": 10}},
        "regimes": {"regimes": {"cimer": {"limits": ["cimer"]}}},
    }
    agent = TriageAgent(INSTITUTION.model_copy(update={"rules": rules}))
    assert agent.run(extracted("CİMER başvurusu: yol onarılsın.")).part.due_date == date(2026, 3, 12)


@pytest.mark.parametrize(
    "rules",
    [
        {"time_limits": {"petition": {"length": 0}}},
        {"time_limits": {"petition": None}},
        {"regimes": {"terms": {"cimer": ["("]}}},
        {"regimes": {"terms": {"cimer": None}}},
    ],
)
def test_a_mistake_in_the_rules_shows_at_start(rules):
    with pytest.raises(InvalidConfiguration, match="rules"):
        TriageAgent(INSTITUTION.model_copy(update={"rules": rules}))
