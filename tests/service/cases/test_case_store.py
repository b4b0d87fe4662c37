import codecs
import csv
import io
from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest
import sqlalchemy as sa

from agents.state import Submission
from corpus import clock
from service.access.errors import Forbidden
from service.cases import history, inbox, similar
from service.cases.bench import bench_inbox
from service.cases.schemas import CaseFilter, CaseQuery, Change, DraftEdit, Verdict
from service.database.tables import contents
from service.errors import Conflict, InvalidInput, Missing
from tests.service.cases.scripted import ADMIN, FINANCE, LEGAL, PERSONAL, READER, leaked, petition, together


def register(services, **parts):
    return services.cases.register(ADMIN, petition(**parts))[0]


def listed(services, reader=ADMIN, **query):
    return [case.id for case in services.cases.page(reader, CaseQuery(**query)).cases]


def test_a_case_keeps_its_original_and_the_wording_that_it_cited(services, analyst):
    case = register(services, received=date(2026, 3, 3))
    analyst.wording = "Kanun değişti."
    later = register(services)

    assert (case.due_date, case.unit, case.type) == (date(2026, 4, 2), "mali_hizmetler", "dilekce")
    assert services.cases.original(FINANCE, case.id).content == petition().content
    assert [article.text for article in services.cases.get(ADMIN, case.id).articles] == [
        "Otuz gün içinde cevap verilir."
    ]
    assert [article.text for article in later.articles] == ["Kanun değişti."]
    for unknown in (later.id + 1, 0, -1, 10**30):
        with pytest.raises(Missing):
            services.cases.get(ADMIN, unknown)


def test_registry_numbers_have_no_gaps_and_start_again_each_year(services, monkeypatch):
    monkeypatch.setattr(clock, "today", lambda: date(2026, 12, 31))
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr(history, "record", lambda *_, **__: 1 / 0)
        register(services)
    numbers = sorted(case.registry_number for case in together(lambda _: register(services), 8))
    monkeypatch.setattr(clock, "today", lambda: date(2027, 1, 1))

    assert numbers == [f"2026/00000{number}" for number in range(1, 9)]
    assert register(services).registry_number == "2027/000001"


def test_retries_under_one_key_store_once(services, analyst):
    answers = together(lambda _: services.cases.register(FINANCE, petition(), "k-1"), 8)
    analysed = analyst.analysed

    assert len({case.id for case, _ in answers}) == 1
    assert sum(is_new for _, is_new in answers) == 1
    assert not services.cases.register(FINANCE, petition(), "k-1")[1]
    assert analyst.analysed == analysed
    for other in (petition(body="Başka bir talebim var."), petition(received=date(2026, 1, 5))):
        with pytest.raises(InvalidInput, match="başka bir içerikle"):
            services.cases.register(FINANCE, other, "k-1")
    assert services.cases.register(LEGAL, petition(), "k-1")[0].registry_number.endswith("/000002")


def test_the_inbox_is_ordered_filtered_and_paged(services, monkeypatch):
    today = clock.today()
    endless = register(services, body="Bu süresiz bir bildirimdir.").id
    fresh = [register(services, received=today).id for _ in range(3)]
    late = register(services, received=today - timedelta(31), body="Talebim belirsiz.").id
    court = register(services, received=today - timedelta(30), body="Konu mahkeme kararıdır.").id
    closed = services.editor.close(ADMIN, register(services).id, Change(version=1))

    assert listed(services) == [late, court, *fresh, endless]
    assert listed(services, overdue=True) == listed(services, review="pending") == [late]
    assert listed(services, unit="hukuk") == listed(services, LEGAL, mine=True) == [court]
    assert listed(services, due_from=today) == [court, *fresh]
    assert listed(services, due_to=today) == [late, court]
    assert listed(services, status="closed") == listed(services, status="all", q=f"{today.year}/7") == [closed.id]
    assert listed(services, q="VERGI iadesi") == listed(services)
    assert listed(services, q="%") == listed(services, q="\0") == []
    for order in ("due", "newest"):
        seen, cursor = [], None
        for _ in range(3):
            page = services.cases.page(ADMIN, CaseQuery(limit=2, order=order, cursor=cursor))
            seen, cursor = seen + [case.id for case in page.cases], page.next_cursor
        assert (seen, cursor, page.total, page.total_capped) == (listed(services, order=order), None, 6, False)
    with pytest.raises(InvalidInput, match="cursor"):
        listed(services, cursor="ikinci sayfa")
    monkeypatch.setattr(inbox, "COUNTED_UP_TO", 4)
    page = services.cases.page(ADMIN, CaseQuery())
    assert (page.total, page.total_capped) == (4, True)


def test_another_unit_sees_nothing_personal_anywhere(services):
    register(services)
    case = register(services, body="Talebim belirsiz; emlak vergisini iki kez ödedim.")
    text = "Sayın KARABULUTOĞLU,\nZeliha Hanım'ın komşusu Sayın Osman Demirtaş (0533 444 55 66) dinlendi."
    services.editor.edit_draft(FINANCE, case.id, DraftEdit(version=1, text=text, note="Zeliha Hanım aradı."))

    def everything(reader):
        views = [
            services.cases.get(reader, case.id),
            services.cases.page(reader, CaseQuery()),
            services.cases.draft(reader, case.id),
            *services.cases.similar(reader, case.id),
        ]
        assert len(views) == 4
        exported = b"".join(services.cases.export(reader, CaseFilter())).decode()
        return "".join(view.model_dump_json() for view in views) + exported

    assert leaked(everything(FINANCE)) == list(PERSONAL)
    shown = everything(LEGAL)
    assert leaked(shown) == []
    assert not any(value in shown for value in ("KARABULUTOĞLU", "Demirtaş", "444 55 66"))
    assert (len(listed(services, FINANCE, q="zeliha")), listed(services, LEGAL, q="zeliha")) == (2, [])
    masked = services.cases.get(LEGAL, case.id)
    assert masked.masked and masked.subject == "[KİŞİ-1] adına vergi iadesi"
    assert masked.analysis.triage.explanation.endswith("30 gün")
    spans = masked.analysis.masking.spans
    assert spans and all(masked.analysis.document.text[span.start : span.end] == span.placeholder for span in spans)
    with pytest.raises(Forbidden):
        services.cases.original(LEGAL, case.id)
    with pytest.raises(Forbidden):
        services.cases.get(READER, case.id)


@pytest.mark.parametrize("fault", ["failed", "doubted"])
def test_a_document_that_was_not_surely_masked_is_withheld_from_other_units(services, analyst, monkeypatch, fault):
    analysis = analyst.analyze(petition())
    if fault == "failed":
        analysis.masking = analysis.masked_text = None
    else:
        analysis.masked_text, analysis.review.codes = analysis.document.text, ["masking_leak"]
    monkeypatch.setattr(analyst, "analyze", lambda *_: analysis)

    case = services.cases.get(LEGAL, register(services).id)

    assert leaked(case.model_dump_json()) == []
    assert case.due_date and "maskelenemediği" in case.analysis.warnings[0]


def test_a_case_without_a_unit_stays_with_who_registered_it(services, analyst, monkeypatch):
    unrouted = analyst.analyze(petition()).model_copy(update={"routing": None})
    monkeypatch.setattr(analyst, "analyze", lambda *_: unrouted)
    case, _ = services.cases.register(LEGAL, petition())

    assert not case.masked and services.cases.get(FINANCE, case.id).masked
    assert (listed(services, LEGAL, mine=True), listed(services, FINANCE, mine=True)) == ([case.id], [])


def test_unmasked_reading_is_recorded_and_masked_reading_is_not(services):
    case = register(services)
    for reader in (FINANCE, LEGAL):
        services.cases.get(reader, case.id)
        services.cases.draft(reader, case.id)
    services.cases.original(FINANCE, case.id)
    services.cases.export(FINANCE, CaseFilter(q="zeliha", unit="hukuk"))

    first = services.cases.audit(ADMIN, 3)
    entries = first.entries + services.cases.audit(ADMIN, 3, first.next_before).entries
    assert [(entry.actor, entry.action) for entry in reversed(entries)] == [
        ("mudur", "registered"),
        ("mali", "read"),
        ("mali", "draft_downloaded"),
        ("mali", "original_downloaded"),
        ("mali", "exported"),
    ]
    assert entries[0].detail == {"unit": "hukuk"}
    with pytest.raises(Forbidden):
        services.cases.audit(FINANCE, 3)


def test_similar_cases_are_earlier_alike_and_bounded(services, monkeypatch):
    def typed(text):
        return services.cases.register(ADMIN, Submission(text))[0].id

    refund = typed("Emlak vergisini yanlışlıkla iki defa ödedim, fazla tutarın iadesini istiyorum.")
    typed("Sokağımızdaki lambalar haftalardır yanmıyor, onarılmasını bekliyoruz.")
    again = typed("Emlak vergisi iki kez ödendi; fazla tutarın iadesi gerekiyor.")

    assert [case.id for case in services.cases.similar(LEGAL, again)] == [refund]
    assert services.cases.similar(LEGAL, refund) == []
    monkeypatch.setattr(similar, "CASES_COMPARED", 1)
    assert services.cases.similar(LEGAL, again) == []


def test_cases_that_are_all_somewhat_alike_are_not_all_similar(services, analyst):
    def typed(text):
        return services.cases.register(ADMIN, Submission(text))[0].id

    analyst.embed = lambda text: np.array([2, *(f"konu{topic:02}" in text for topic in range(10))], float)
    earlier = [typed(f"Bu yazı konu{topic:02} hakkındadır.") for topic in range(10)]

    assert [case.id for case in services.cases.similar(ADMIN, typed("Yine konu03 hakkında."))] == [earlier[3]]


def test_a_list_shows_its_own_unit_names_but_no_numbers(services):
    case = register(services, subject="Zeliha Karabulutoğlu, 10000000146, 0532 111 22 33")

    assert case.subject == "Zeliha Karabulutoğlu, [TCKN-1], [TELEFON-1]"


def test_the_overview_counts(services):
    today = clock.today()
    assert services.cases.overview(LEGAL).review_rate is None
    register(services, received=today - timedelta(31), body="Talebim belirsiz.")
    register(services, received=today - timedelta(28))
    services.editor.review(ADMIN, register(services, received=today).id, Verdict(version=1))
    services.editor.review(ADMIN, register(services, received=today).id, Verdict(version=1, unit="hukuk"))

    whole = services.cases.overview(LEGAL, days=29)

    assert (whole.total, whole.overdue, whole.due_soon, whole.in_review) == (4, 1, 1, 1)
    assert (whole.review_rate, whole.correction_rate) == (0.25, 0.5)
    assert [(group.key, group.total) for group in whole.by_unit] == [("mali_hizmetler", 3), ("hukuk", 1)]
    assert [day.total for day in whole.by_day] == [1, *[0] * 27, 2]
    assert services.cases.overview(LEGAL, unit="hukuk").total == 1


def test_csv_opens_in_a_turkish_spreadsheet_and_holds_no_formula(services):
    names = ["=1+1.txt", "+90 ışık.txt", "@toplam.txt", " -2;\t=3.txt", 'a,"=4".txt']
    for name in names:
        services.cases.register(ADMIN, replace(petition(received=date(2026, 3, 3)), source=name))

    data = b"".join(services.cases.export(ADMIN, CaseFilter()))
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))

    assert data.startswith(codecs.BOM_UTF8)
    assert [row["Dosya"] for row in rows] == [
        "'=1+1.txt",
        "'+90 ışık.txt",
        "'@toplam.txt",
        "'-2;=3.txt",
        'a,\'"=4".txt',
    ]
    assert (rows[0]["Son gün"], rows[0]["Tür"]) == ("02.04.2026", "Dilekçe")
    assert rows[0]["Birim"] == "Mali Hizmetler Müdürlüğü"


@pytest.mark.parametrize(("sent", "kept"), [("C:\\Evrak\\ışık\0\r\n.txt", "ışık.txt"), ("../..//", "dosya")])
def test_a_file_name_is_only_a_name(services, sent, kept):
    case, _ = services.cases.register(ADMIN, replace(petition(), source=sent))
    assert services.cases.original(ADMIN, case.id).name == kept


def test_an_analysis_from_a_newer_version_is_refused_rather_than_misread(services):
    case = register(services)
    with services.database.writing() as connection:
        connection.execute(sa.update(contents).values(format=2))
    with pytest.raises(Conflict, match="daha yeni"):
        services.cases.get(ADMIN, case.id)


def test_the_benchmark_leaves_the_store_as_it_was(services, settings, kind):
    case = register(services)
    report = bench_inbox(settings.database_url if kind == "postgresql" else None, sizes=(20, 60), rounds=1)

    assert report.database == kind and all(view.ratio > 0 for view in report.views)
    assert listed(services, status="all") == [case.id]
