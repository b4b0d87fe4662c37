import re
from dataclasses import replace
from datetime import date

from agents.datafiles import DATA
from agents.drafting import DraftAgent
from agents.notification import NotificationAgent
from agents.results import MissingField, Routing
from agents.summary import SummaryAgent
from corpus.datafiles import parse_yaml
from corpus.turkish.dates import written
from corpus.turkish.sentences import split_sentences
from tests.agents.letter_states import INSTITUTION, OFFICIAL, PETITION, STORE, extracted, triaged

SUMMARY = SummaryAgent(INSTITUTION)
NOTIFICATION = NotificationAgent(INSTITUTION)


def test_a_summary_says_who_asks_what_of_whom_by_when():
    assert SUMMARY.run(triaged(PETITION)).part == (
        "Deniz Örnekoğlu tarafından Karaova Belediye Başkanlığına hitaben yazılan 27.02.2026 tarihli "
        "“Yıllık izin talebi” konulu dilekçede "
        "“Annemin tedavisi için 10 gün yıllık iznimin kullandırılması” istenmektedir. "
        "Son gün 01.04.2026 olarak hesaplanmıştır."
    )


def test_a_stated_date_is_the_documents_and_none_is_given_without_triage():
    assert SUMMARY.run(triaged(OFFICIAL, "ust_yazi")).part.endswith("Belgeye göre son gün 20.03.2026 tarihidir.")
    assert "son gün" not in SUMMARY.run(extracted(PETITION)).part.lower()


def test_a_bare_request_comes_with_the_trouble_behind_it():
    summary = SUMMARY.run(
        extracted("Sokağımızdaki konteyner iki haftadır boşaltılmıyor. Lütfen ilgilenir misiniz?")
    ).part
    assert "konteyner" in summary
    assert "ilgilenir misiniz" in summary


def test_a_request_that_names_its_own_paper_is_no_formula_and_a_greeting_no_addressee():
    summary = SUMMARY.run(extracted("Sn. ilgili,\nİşbu dilekçem ile, harcın iadesini talep ederim.")).part
    assert summary == "Dilekçede “harcın iadesi” istenmektedir."


def test_a_shortened_quotation_leaves_no_piece_of_an_identifier():
    for padding in range(14, 24):
        iban = "TR33 0006 1005 1978 6457 8413 26"
        text = f"Kurulca {'uzun uzun ' * 12} {iban} hesabına {'bedelin ve ' * padding} iadesine karar verildi."
        assert not re.search(r"\d", SUMMARY.run(extracted(text, "tutanak")).part)


def test_a_summary_of_capitals_without_turkish_letters_reads_as_turkish():
    text = "BEN ALI YILMAZ. KOYUMUZUN YOLU KISTAN BERI COK BOZUK. ONARILMASINI ISTIYORUM."
    assert SUMMARY.run(extracted(text)).part.endswith(
        "“Köyümüzün yolu kıştan beri çok bozuk” denilerek “Onarılması” istenmektedir."
    )


def test_minutes_are_summarised_by_their_decision():
    text = "TOPLANTI TUTANAĞI\n\nKomisyon saat onda odada toplandı. Aracın satılmasına oy birliğiyle karar verildi."
    assert "Aracın satılmasına" in SUMMARY.run(extracted(text, "tutanak")).part


def test_a_foreign_document_is_quoted_and_not_interpreted():
    state = extracted("I would like to receive a copy of my residence permit.", "diger", is_turkish=False)
    assert SUMMARY.run(state).part == (
        "Türkçe olmayan belgede “I would like to receive a copy of my residence permit” denilmektedir."
    )


def test_varied_documents_get_three_sentences_at_most_and_no_number_of_our_own():
    for file in sorted((DATA / "training").glob("[0-9]*.yaml")):
        for document in parse_yaml(file.read_text(encoding="utf-8")):
            state = triaged(document["text"], document["type"])
            summary = SUMMARY.run(state).part
            dates = " ".join(written(day) for day in (state.extraction.date, state.triage.due_date) if day)
            assert set(re.findall(r"\d+", summary)) <= set(re.findall(r"\d+", f"{state.text} {dates}")), document["id"]
            assert 1 <= len(split_sentences(summary)) <= 3, document["id"]


def test_a_notification_names_the_case_and_its_masked_form_no_person():
    state = triaged(
        PETITION,
        routing=Routing(unit="insan_kaynaklari", confidence=0.9),
        missing_fields=[MissingField(field="imza", reason="", basis="3071/4", blocking=True)],
        review_reasons=("Deniz Örnekoğlu için birim belirsiz.",),
    )
    notification = NOTIFICATION.run(replace(state, draft=DraftAgent(INSTITUTION, STORE).run(state).part)).part
    assert notification.text.splitlines() == [
        "Yeni evrak: dilekçe (geliş tarihi: 02.03.2026)",
        "Gönderen: Deniz Örnekoğlu",
        "Konu: Yıllık izin talebi hakkında",
        "Birim: İnsan Kaynakları Müdürlüğü",
        "Son gün: 01.04.2026 Çarşamba (3071/7)",
        "Eksik: imza (zorunlu)",
        "Taslak: eksik bilgi talebi",
        "İnceleme gerekiyor: Deniz Örnekoğlu için birim belirsiz.",
    ]
    assert notification.masked == notification.text.replace("Deniz Örnekoğlu", "[KİŞİ-1]")


def test_a_notification_retypes_the_request_and_names_the_working_day_before_a_holiday():
    state = triaged("KOYUMUZUN YOLUNUN ONARILMASINI ISTIYORUM.", received=date(2026, 5, 15))
    assert NOTIFICATION.run(state).part.text.splitlines()[1:] == [
        "Konu: Köyümüzün yolunun onarılması",
        "Son gün: 14.06.2026 Pazar (3071/7); ondan önceki iş günü 12.06.2026",
    ]


def test_a_notification_needs_no_more_than_type_and_facts():
    assert NOTIFICATION.run(extracted("asdf", "diger")).part.text == "Yeni evrak: belge (geliş tarihi: 02.03.2026)"
