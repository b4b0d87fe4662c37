import textwrap
from datetime import date
from pathlib import Path

import pytest
import yaml

from agents.rules.rulebook import InvalidConfiguration
from agents.triage import TriageAgent, due_date
from agents.triage.clauses.reader import Tagged
from agents.triage.clauses.splitting import split_clauses
from corpus.document import DeclaredFields, Document
from corpus.turkish import strip_letters, upper
from tests.agents.letter_states import INSTITUTION, OFFICIAL, PETITION, RECEIVED, extracted, triaged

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


@pytest.mark.parametrize("retype", [upper, strip_letters, wrapped])
def test_the_regime_holds_however_the_text_is_typed(retype):
    rows = labelled("regimes_tune.yaml")
    bases = [triaged(text, kind).triage.basis for kind, _, text in rows]
    assert [triaged(retype(text), kind).triage.basis for kind, _, text in rows] == bases


def test_a_short_text_gets_its_regime_or_a_review_and_never_a_late_date_alone():
    rows = [(AGENT.run(extracted(text, kind)), basis, text) for kind, basis, text in labelled("regimes_tune.yaml")]
    wrong = [(outcome, basis, text) for outcome, basis, text in rows if outcome.part.basis != basis]
    assert len(wrong) <= 0.04 * len(rows)
    for outcome, basis, text in wrong:
        due = outcome.part.due_date or date.max
        assert outcome.doubts or basis is None or (basis != "belge" and due <= due_date(basis, RECEIVED).due_date), text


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


def tagged_as(monkeypatch, *chances):
    """Each clause gets the next chances, in place of the trained reader's."""

    def tag(text, *_):
        rest = dict.fromkeys(["dilekce", "bilgi_edinme", "kisisel_veri"], 0.0)
        return [Tagged(clause, rest | one) for clause, one in zip(split_clauses(text), chances, strict=False)]

    monkeypatch.setattr("agents.triage.applicant.tag_wishes", tag)


@pytest.mark.parametrize(
    ("chances", "basis", "doubts"),
    [
        ({"bilgi_edinme": 0.9}, "4982/11", []),
        ({"bilgi_edinme": 0.4, "dilekce": 0.6}, "4982/11", ["sure_rejimi_belirsiz"]),
        ({"bilgi_edinme": 0.2, "dilekce": 0.8}, "3071/7", ["sure_belirsiz"]),
        ({"bilgi_edinme": 0.02, "dilekce": 0.9}, "3071/7", []),
        ({"kisisel_veri": 0.9}, "6698/13", []),
        ({"kisisel_veri": 0.4, "dilekce": 0.6}, "3071/7", []),
    ],
)
def test_a_regime_in_doubt_counts_only_where_its_date_is_earlier(monkeypatch, chances, basis, doubts):
    tagged_as(monkeypatch, chances)
    outcome = AGENT.run(extracted("Kira giderinizi soruyorum."))
    assert (outcome.part.basis, list(outcome.doubts)) == (basis, doubts)


@pytest.mark.parametrize(("second", "count"), [(0.9, 2), (0.3, 1)])
def test_a_second_request_needs_a_wish_that_is_clearly_its_own(monkeypatch, second, count):
    tagged_as(monkeypatch, {"bilgi_edinme": 0.9}, {"dilekce": second, "bilgi_edinme": 0.1, "kisisel_veri": 0.2})
    assert len(AGENT.run(extracted("Raporu istiyorum. Yolu onarın.")).part.requests) == count


def test_an_institutions_own_cue_takes_over_a_plain_petition():
    rules = {
        "time_limits": {"help": {"basis": "Yönerge", "what": "Yardım başvurusu", "length": 5}},
        "regimes": {
            "terms": {"coal": ["komur"]},
            "regimes": {
                "yardim": {
                    "name": "Yardım",
                    "origins": ["applicant"],
                    "limits": ["help"],
                    "cues": [{"anywhere": ["coal"]}],
                }
            },
        },
    }
    agent = TriageAgent(INSTITUTION.model_copy(update={"rules": rules}))
    requests = agent.run(extracted("Kış için kömür yardımı yapılmasını arz ederim.")).part.requests
    assert [(one.regime, one.due_date) for one in requests] == [("yardim", date(2026, 3, 7))]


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
