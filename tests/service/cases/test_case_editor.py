from datetime import date

import pytest

from service.access.errors import Forbidden
from service.cases.corrections import corrections
from service.cases.schemas import CaseQuery, Change, DraftEdit, Redraft, Verdict
from service.errors import Conflict, InvalidInput, StaleVersion, VersionRequired
from tests.service.cases.scripted import ADMIN, FINANCE, LEGAL, leaked, petition, together


@pytest.fixture
def case(services):
    return services.cases.register(ADMIN, petition(date(2026, 3, 3), body="Talebim belirsiz; vergi iadesi olabilir."))[
        0
    ]


def test_sending_back_what_was_shown_is_an_approval(services, case):
    shown = case.model_dump(include={"version", "type", "unit", "received", "due_date"})
    approved = services.editor.review(FINANCE, case.id, Verdict(**shown))

    assert (case.review, approved.review, approved.version) == ("pending", "approved", 2)
    assert services.cases.page(FINANCE, CaseQuery(review="pending")).cases == []


def test_a_correction_moves_the_case_and_keeps_what_the_machine_said(services, case):
    moved = services.editor.review(
        FINANCE, case.id, Verdict(version=1, unit="hukuk", type="ust_yazi", note="Dava var.")
    )
    theirs = services.cases.get(LEGAL, case.id)

    assert moved.masked and not theirs.masked
    assert (theirs.review, theirs.type, theirs.analysis.routing.unit) == ("corrected", "ust_yazi", "mali_hizmetler")
    assert theirs.history[1].detail["unit"] == {"from": "mali_hizmetler", "to": "hukuk"}
    assert theirs.history[1].note == "Dava var."
    assert services.editor.review(LEGAL, case.id, Verdict(version=2)).review == "corrected"
    with pytest.raises(Forbidden):
        services.editor.close(FINANCE, case.id, Change(version=3))


def test_dates_are_counted_again_set_by_hand_or_removed(services, case):
    def review(version, **fields):
        return services.editor.review(FINANCE, case.id, Verdict(version=version, **fields))

    counted = review(1, received=date(2026, 3, 1), due_date=case.due_date)

    assert counted.due_date == counted.analysis.triage.due_date == date(2026, 3, 31)
    assert review(2, due_date=date(2026, 3, 10)).due_date == date(2026, 3, 10)
    assert review(3, due_date=None).due_date == date(2026, 3, 10)
    assert review(4, no_deadline=True).due_date is None
    for wrong in ({"due_date": date(2026, 2, 1)}, {"unit": "yok"}, {"type": "yok"}):
        with pytest.raises(InvalidInput):
            review(5, **wrong)


def test_a_new_type_counts_the_deadline_again_but_leaves_one_that_an_official_set(services, case):
    def due_after(version, **fields):
        return services.editor.review(FINANCE, case.id, Verdict(version=version, **fields)).due_date

    assert due_after(1, type="tutanak") is None
    assert due_after(2, type="dilekce") == date(2026, 4, 2)
    assert due_after(3, due_date=date(2026, 3, 10)) == due_after(4, type="tutanak") == date(2026, 3, 10)


def test_two_reviewers_cannot_overwrite_each_other(services, case, analyst):
    units = list(analyst.institution.units)
    answers = together(lambda number: services.editor.review(ADMIN, case.id, Verdict(version=1, unit=units[number])), 8)
    [winner] = [answer for answer in answers if not isinstance(answer, StaleVersion)]

    stored = services.cases.get(ADMIN, case.id)
    assert (stored.unit, stored.version, len(stored.history)) == (winner.unit, 2, 2)
    with pytest.raises(VersionRequired):
        services.editor.review(ADMIN, case.id, Verdict())


def test_a_draft_is_checked_again_and_the_one_before_is_kept(services, case, analyst):
    faulty = services.editor.edit_draft(FINANCE, case.id, DraftEdit(version=1, text="Olur.\r\nBitti.\0"))
    sound = services.editor.edit_draft(FINANCE, case.id, DraftEdit(version=2, text="Bilgilerinizi rica ederim."))

    assert [edited.analysis.draft.checks[0].passed for edited in (faulty, sound)] == [False, True]
    assert [entry.replaced_draft for entry in sound.history[1:]] == [case.analysis.draft.text, "Olur.\nBitti.\ufffd"]


def test_a_redraft_follows_the_correction_and_adds_its_articles(services, case, analyst):
    services.editor.review(ADMIN, case.id, Verdict(version=1, unit="hukuk"))
    old_wording, analyst.wording = analyst.wording, "Kanun değişti."
    redrafted = services.editor.redraft(LEGAL, case.id, Redraft(version=2, decision="refuse", reason="süre geçti"))

    assert redrafted.analysis.draft.text == "Hukuk Müşavirliği: refuse, süre geçti"
    assert {article.article: article.text for article in redrafted.articles} == {"7": old_wording, "4": analyst.wording}


def test_a_closed_case_takes_notes_but_no_change_until_it_is_reopened(services, case):
    closed = services.editor.close(FINANCE, case.id, Change(version=1))
    with pytest.raises(Conflict, match="kapalı"):
        services.editor.review(FINANCE, case.id, Verdict(version=2))
    services.editor.add_note(FINANCE, case.id, "Yeni belge geldi.")
    reopened = services.editor.reopen(FINANCE, case.id, Change(version=2))

    assert closed.closed_at and not closed.overdue
    assert (reopened.status, reopened.closed_at) == ("open", None)
    assert [entry.action for entry in reopened.history] == ["registered", "closed", "noted", "reopened"]


def test_only_what_a_person_judged_is_learned_and_without_personal_data(services, case):
    services.cases.register(ADMIN, petition())
    erased, _ = services.cases.register(ADMIN, petition())
    for judged in (case, erased):
        services.editor.review(ADMIN, judged.id, Verdict(version=1, unit="hukuk"))
    services.cases.erase(ADMIN, erased.id)

    [example] = corrections(services.database)

    assert (example.type, example.unit) == ("dilekce", "hukuk")
    assert "vergi iadesi olabilir" in example.text and leaked(example.text) == []
