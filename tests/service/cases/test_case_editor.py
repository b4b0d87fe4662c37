from datetime import date

import pytest

from service.access.errors import Forbidden
from service.cases.corrections import corrections
from service.cases.filled_blanks import carry_over
from service.cases.schemas import Assignment, CaseQuery, Change, Closing, DraftEdit, Note, Redraft, Sharing, Verdict
from service.errors import Conflict, IdempotencyKeyReused, InvalidInput, StaleVersion, VersionRequired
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
        services.editor.close(FINANCE, case.id, Closing(version=3))


def test_dates_are_counted_again_set_by_hand_or_removed(services, case):
    def review(version, **fields):
        return services.editor.review(FINANCE, case.id, Verdict(version=version, **fields))

    counted = review(1, received=date(2026, 3, 1), due_date=case.due_date)

    assert counted.due_date == counted.analysis.triage.due_date == date(2026, 3, 31)
    assert review(2, due_date=date(2026, 3, 10)).due_date == date(2026, 3, 10)
    assert review(3, due_date=None).due_date == date(2026, 3, 10)
    assert review(4, no_deadline=True).due_date is None
    for wrong in ({"due_date": date(2026, 2, 1)}, {"due_date": date(2026, 5, 1), "no_deadline": True}):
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
    closed = services.editor.close(FINANCE, case.id, Closing(version=1))
    with pytest.raises(Conflict, match="kapalı"):
        services.editor.review(FINANCE, case.id, Verdict(version=2))
    services.editor.add_note(FINANCE, case.id, Note(note="Yeni belge geldi."))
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


@pytest.mark.parametrize(
    ("method", "change"),
    [
        ("review", Verdict(version=1, unit="hukuk")),
        ("edit_draft", DraftEdit(version=1, text="Olur.")),
        ("redraft", Redraft(version=1, decision="grant")),
        ("assign", Assignment(version=1, assignee=None)),
        ("share", Sharing(version=1, shared=True)),
        ("close", Closing(version=1, reply_number="E-1")),
        ("add_note", Note(note="Arandı.")),
    ],
)
@pytest.mark.parametrize("kind", ["postgresql"])
def test_a_change_that_is_retried_under_its_key_is_made_once(services, case, method, change):
    apply = getattr(services.editor, method)
    answers = together(lambda _: apply(FINANCE, case.id, change, "k-1"), 4)

    assert {len(answer.history) for answer in answers} == {2}
    with pytest.raises(IdempotencyKeyReused):
        apply(FINANCE, case.id, change.model_copy(update={"note": "Başka."}), "k-1")


def test_a_case_is_assigned_only_within_its_unit_and_returns_when_its_person_cannot_work_on_it(services, case):
    for name, unit in (("mali", "mali_hizmetler"), ("oya", "mali_hizmetler"), ("avukat", "hukuk")):
        services.accounts.add_key(name, "clerk", [unit])
    other, _ = services.cases.register(ADMIN, petition())

    def work():
        return {listed.id for listed in services.cases.page(FINANCE, CaseQuery(my_work=True)).cases}

    with pytest.raises(InvalidInput, match="assignee"):
        services.editor.assign(ADMIN, case.id, Assignment(version=1, assignee="avukat"))
    assert services.editor.assign(ADMIN, case.id, Assignment(version=1, assignee="OYA")).assignee == "oya"
    services.editor.assign(ADMIN, other.id, Assignment(version=1, assignee="mali"))
    assert work() == {other.id}
    services.accounts.remove("oya", "key")
    assert work() == {case.id, other.id}
    assert services.editor.review(ADMIN, other.id, Verdict(version=2, unit="hukuk")).assignee is None


def test_who_registered_a_case_keeps_it_until_another_takes_it_up(services):
    case, _ = services.cases.register(LEGAL, petition())
    assert (case.unit, case.masked) == ("mali_hizmetler", False)
    assert not services.editor.review(LEGAL, case.id, Verdict(version=1, type="rapor")).masked

    services.editor.review(FINANCE, case.id, Verdict(version=2))
    assert services.cases.get(LEGAL, case.id).masked


@pytest.mark.parametrize(
    ("edited", "carried", "whole"),
    [
        ("Sayı : E-123-[[no]]\nSonuç: [[karar]].\nAyşe KAYA\nMüdür V.", "E-123-[[no]] Ayşe KAYA, Müdür V.", True),
        ("Sayı : E-[[kod]]-[[no]]\nSonuç: [[karar]].\n[[Ad]]\n[[Unvan]]", "E-[[kod]]-[[no]] [[Ad]], [[Unvan]]", True),
        ("Sayı : E-1-2\nSonuç: uygun değil.\n[[Ad]]\n[[Unvan]]", "E-1-2 [[Ad]], [[Unvan]]", False),
        ("Sayı : E-1-2\nEk cümle. Sonuç: [[karar]].\n[[Ad]]\n[[Unvan]]", "E-1-2 [[Ad]], [[Unvan]]", False),
    ],
)
def test_filled_blanks_are_carried_over_and_any_other_edit_is_noticed(edited, carried, whole):
    generated = "Sayı : E-[[kod]]-[[no]]\nSonuç: [[karar]].\n[[Ad]]\n[[Unvan]]"

    assert carry_over(generated, edited, "E-[[kod]]-[[no]] [[Ad]], [[Unvan]]") == (carried, whole)
