import codecs
import csv
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest
import sqlalchemy as sa

from agents.state import Submission
from corpus import clock
from service.access.errors import Forbidden
from service.cases import catalogue, history, inbox, registration, search, similar
from service.cases.bench import bench_inbox
from service.cases.schemas import CaseFilter, CaseQuery, Closing, DraftEdit, HistoryQuery, Note, Sharing, Verdict
from service.database.tables import cases, contents
from service.errors import Conflict, InvalidInput, Missing
from tests.service.cases.scripted import (
    ADMIN,
    FINANCE,
    LEGAL,
    PERSONAL,
    READER,
    leaked,
    petition,
    petition_text,
    together,
)


def register(services, **parts):
    return services.cases.register(ADMIN, petition(**parts))[0]


def listed(services, reader=ADMIN, **query):
    return [case.id for case in services.cases.page(reader, CaseQuery(**query)).cases]


def test_a_case_keeps_its_original_and_the_wording_that_it_cited(services, analyst):
    case = register(services, received=date(2026, 3, 3))
    analyst.wording = "Kanun değişti."
    later = register(services)

    assert (case.due_date, case.unit, case.type) == (date(2026, 4, 2), "mali_hizmetler", "dilekce")
    assert services.cases.file(FINANCE, case.id).content == petition().content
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
        broken.setattr(registration, "record", lambda *_, **__: 1 / 0)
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
    closed = services.editor.close(ADMIN, register(services).id, Closing(version=1))

    assert listed(services) == [late, court, *fresh, endless]
    assert listed(services, overdue=True) == listed(services, review="pending") == [late]
    assert listed(services, unit="hukuk") == listed(services, LEGAL, mine=True) == [court]
    assert listed(services, due_from=today) == [court, *fresh]
    assert listed(services, due_to=today) == [late, court]
    assert listed(services, status="closed") == listed(services, status="all", q=f"{today.year}/7") == [closed.id]
    assert listed(services, q="VERGI iadesi", status="open", order="due") == listed(services)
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


def everything(services, reader, case):
    views = [
        services.cases.get(reader, case.id),
        services.cases.page(reader, CaseQuery()),
        services.cases.history_of(reader, case.id, HistoryQuery()),
        services.cases.events(reader, None, 100),
        *services.cases.similar(reader, case.id),
    ]
    exported = b"".join(services.cases.export(reader, CaseFilter())).decode()
    return "".join(view.model_dump_json() for view in views) + exported


def test_another_unit_sees_the_decisions_and_no_word_of_the_paper(services):
    # No list of diagnoses has this one.
    parts = {"subject": "Zeliha Karabulutoğlu, zorlapsi", "body": "Talebim belirsiz; zorlapsi yüzünden gelemedim."}
    register(services, **parts)
    case = register(services, **parts)
    services.editor.edit_draft(FINANCE, case.id, DraftEdit(version=1, text="Zorlapsi", note="Zeliha Hanım aradı."))

    assert leaked(everything(services, FINANCE, case)) == list(PERSONAL)
    shown = everything(services, LEGAL, case)
    assert leaked(shown) == [] and "orlapsi" not in shown and "3071" not in shown
    assert (len(listed(services, FINANCE, q="zorlapsi")), listed(services, LEGAL, q="zorlapsi")) == (2, [])
    assert listed(services, LEGAL, q=case.registry_number) == [case.id]
    masked = services.cases.get(LEGAL, case.id)
    assert (masked.masked, masked.unit, masked.analysis.triage.due_date) == (True, case.unit, case.due_date)
    for refused in (services.cases.file, services.cases.draft):
        with pytest.raises(Forbidden):
            refused(LEGAL, case.id)
    with pytest.raises(Forbidden):
        services.cases.get(READER, case.id)


def test_a_unit_can_share_the_masked_text_but_never_a_special_category(services):
    case = register(services)
    services.editor.share(FINANCE, case.id, Sharing(version=1, shared=True))
    masked = services.cases.get(LEGAL, case.id)

    assert leaked(everything(services, LEGAL, case)) == []
    assert masked.subject == "… … adına vergi iadesi"
    spans = masked.analysis.masking.spans
    assert spans and all(masked.analysis.document.text[span.start : span.end] == span.placeholder for span in spans)
    assert (listed(services, LEGAL, q="emlak"), listed(services, LEGAL, q="zeliha")) == ([case.id], [])
    services.editor.share(FINANCE, case.id, Sharing(version=2, shared=False))
    assert listed(services, LEGAL, q="emlak") == []
    ill = register(services, body="Kanser tedavisi gördüğüm için hastalık izni verilmesini arz ederim.")
    with pytest.raises(Conflict, match="özel nitelikli"):
        services.editor.share(FINANCE, ill.id, Sharing(version=1, shared=True))


def test_a_case_is_found_as_a_clerk_would_ask_for_it(services):
    register(services, subject="Park", body="Salıncak kırık.")
    body = "Komşum Murat Şen'in köpeği, 2024/57 esas sayılı dosyadaki IŞIK direğine bağlı. Tel: 0533 444 55 66"
    case, _ = services.cases.register(ADMIN, petition(body=body), external_id="EBYS-48213")
    services.editor.add_note(FINANCE, case.id, Note(note="Zabıtaya soruldu."))
    services.editor.close(FINANCE, case.id, Closing(version=1, reply_number="E-771"))
    asked = ["Şen, Murat", "murat sen", "köpek", "KÖPEKLER", "kopegi", "ışık", "isik", "57", "2024/57", "05334445566"]
    asked += ["0533 444 55 66", "zabıta", "ebys-48213", "E-771", case.registry_number, f"No {clock.today().year}/2"]

    assert {words: listed(services, FINANCE, q=words) for words in asked} == {words: [case.id] for words in asked}
    assert listed(services, q="10000000146") == [case.id, case.id - 1]
    for words in ("2024/58", "57/2024", "murat salıncak", '" OR *', "'|!(", "şenlik"):
        assert listed(services, q=words) == []
    assert listed(services, external_id="EBYS-48213") == [case.id]


def test_a_search_pages_through_every_match_in_either_order(services, monkeypatch):
    monkeypatch.setattr(search, "BLOCK_SIZE", 1)
    ids = [register(services, body=f"Konu {'mahkeme' if n % 3 else 'vergi'} harcıdır.").id for n in range(9)]

    for reader, order, expected in ((ADMIN, "newest", ids[::-1]), (ADMIN, "due", ids), (FINANCE, "newest", ids[6::-3])):
        seen, cursor = [], None
        while cursor or not seen:
            page = services.cases.page(reader, CaseQuery(q="harç", order=order, limit=2, cursor=cursor))
            seen, cursor = seen + [case.id for case in page.cases], page.next_cursor
            assert page.total == len(expected)
        assert seen == expected


def test_a_repeat_of_a_paper_names_the_first_case_even_when_that_is_closed(services):
    first = register(services)
    services.editor.close(ADMIN, first.id, Closing(version=1))
    retyped, _ = services.cases.register(ADMIN, Submission(petition_text().replace("\n", " \n")))

    assert [case.duplicate_of for case in (first, register(services), retyped)] == [None, first.id, first.id]
    assert register(services, body="Başka bir talebim var.").duplicate_of is None


def test_an_unknown_filter_value_is_refused_by_name(services):
    for name in ("unit", "type", "assignee"):
        with pytest.raises(InvalidInput, match=f"{name}: `hukk`"):
            listed(services, **{name: "hukk"})


def test_a_reader_of_the_feed_misses_nothing_while_writers_commit_out_of_order(services):
    def write(_):
        case = register(services)
        services.editor.close(ADMIN, case.id, Closing(version=1))

    seen, cursor = [], None
    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(together, write, 8)
        while True:
            finished, page = writing.done(), services.cases.events(LEGAL, cursor, 3)
            seen, cursor = seen + page.events, page.next_cursor
            if finished and not page.events:
                break

    assert sorted((event.case_id, event.action) for event in seen) == [
        (number, action) for number in range(1, 9) for action in ("closed", "registered")
    ]
    for wrong in ("x", "-1", "999"):
        with pytest.raises(InvalidInput, match="after"):
            services.cases.events(LEGAL, wrong, 3)


def test_a_case_without_a_unit_stays_with_who_registered_it(services, analyst, monkeypatch):
    unrouted = analyst.analyze(petition()).model_copy(update={"routing": None})
    monkeypatch.setattr(analyst, "analyze", lambda *_: unrouted)
    case, _ = services.cases.register(LEGAL, petition())

    assert not case.masked and services.cases.get(FINANCE, case.id).masked
    assert (listed(services, LEGAL, mine=True), listed(services, FINANCE, mine=True)) == ([case.id], [])


def test_every_reading_is_recorded_and_none_is_cut_in_silence(services, monkeypatch):
    monkeypatch.setattr(history, "READINGS_SHOWN", 2)
    case = register(services)
    for reader in (FINANCE, LEGAL):
        services.cases.get(reader, case.id)
    services.cases.draft(FINANCE, case.id)
    services.cases.file(FINANCE, case.id)
    services.cases.export(FINANCE, CaseFilter(q="zeliha", unit="hukuk"))

    first = services.cases.audit(ADMIN, HistoryQuery(limit=3))
    entries = first.entries + services.cases.audit(ADMIN, HistoryQuery(before=first.next_before)).entries
    assert [(entry.actor, entry.action) for entry in reversed(entries)] == [
        ("mudur", "registered"),
        ("mali", "read"),
        ("avukat", "read_masked"),
        ("mali", "draft_downloaded"),
        ("mali", "original_downloaded"),
        ("mali", "exported"),
    ]
    assert entries[0].detail == {"unit": "hukuk", "status": "all"}
    assert services.cases.shown_after_change(ADMIN, case.id).readings_omitted == 2
    assert len(services.cases.history_of(FINANCE, case.id, HistoryQuery(actor="MALİ")).entries) == 3
    with pytest.raises(Forbidden):
        services.cases.audit(FINANCE, HistoryQuery())


def test_similar_cases_are_earlier_alike_and_bounded(services, monkeypatch):
    def typed(text):
        return services.cases.register(ADMIN, Submission(text))[0].id

    refund = typed("Emlak vergisini yanlışlıkla iki defa ödedim, fazla tutarın iadesini istiyorum.")
    typed("Sokağımızdaki lambalar haftalardır yanmıyor, onarılmasını bekliyoruz.")
    again = typed("Emlak vergisi iki kez ödendi; fazla tutarın iadesi gerekiyor.")

    assert [case.id for case in services.cases.similar(FINANCE, again)] == [refund]
    assert services.cases.similar(FINANCE, refund) == services.cases.similar(LEGAL, again) == []
    monkeypatch.setattr(similar, "CASES_COMPARED", 1)
    assert services.cases.similar(FINANCE, again) == []


def test_cases_that_are_all_somewhat_alike_are_not_all_similar(services, analyst):
    def typed(text):
        return services.cases.register(ADMIN, Submission(text))[0].id

    analyst.embed = lambda text: ("a", np.array([2, *(f"konu{topic:02}" in text for topic in range(10))], float))
    earlier = [typed(f"Bu yazı konu{topic:02} hakkındadır.") for topic in range(10)]

    assert [case.id for case in services.cases.similar(ADMIN, typed("Yine konu03 hakkında."))] == [earlier[3]]
    first = analyst.embed
    analyst.embed = lambda text: ("another encoder of the same length", first(text)[1])
    assert services.cases.similar(ADMIN, typed("Yine konu03 hakkında.")) == []


def test_a_list_shows_its_own_unit_names_but_no_numbers(services):
    case = register(services, subject="Zeliha Karabulutoğlu, 10000000146, 0532 111 22 33")

    assert case.subject == "Zeliha Karabulutoğlu, [TCKN-1], [TELEFON-1]"


def test_the_overview_counts(services, monkeypatch):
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
    monkeypatch.setattr(clock, "today", lambda: today + timedelta(3))
    services.cases.erase(ADMIN, 1)
    later = services.cases.overview(LEGAL)
    assert (later.total, later.open, later.overdue, later.due_soon, later.in_review) == (4, 3, 1, 0, 0)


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
    assert rows[0]["İvedilik"] == "Normal" and rows[0]["Birim"] == "Mali Hizmetler Müdürlüğü"


@pytest.mark.parametrize(("sent", "kept"), [("C:\\Evrak\\ışık\0\r\n.txt", "ışık.txt"), ("../..//", "dosya")])
def test_a_file_name_is_only_a_name(services, sent, kept):
    case, _ = services.cases.register(ADMIN, replace(petition(), source=sent))
    assert services.cases.file(ADMIN, case.id).name == kept


def test_an_analysis_from_a_newer_version_is_refused_rather_than_misread(services, analyst):
    case = register(services)
    with services.database.writing() as connection:
        connection.execute(sa.update(contents).values(format=2))
        connection.execute(sa.update(cases).values(indexed=0))
    with pytest.raises(Conflict, match="daha yeni"):
        services.cases.get(ADMIN, case.id)
    assert [catalogue.catch_up(services.database, analyst.institution) for _ in "ab"] == [True, False]


def test_the_benchmark_leaves_the_store_as_it_was(services, settings, kind):
    case = register(services)
    report = bench_inbox(settings.database_url if kind == "postgresql" else None, sizes=(20, 60), rounds=1)

    assert report.database == kind and all(view.ratio > 0 for view in report.views)
    assert listed(services, status="all") == [case.id]
