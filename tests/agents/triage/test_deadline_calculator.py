import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.triage import UnknownBasis, due_date
from agents.triage.counting import Period
from agents.triage.workdays import is_working_day


def test_every_reference_case(shared_data):
    lines = (shared_data / "deadline-cases.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    found = [due_date(case["basis"], date.fromisoformat(case["received"])).due_date.isoformat() for case in cases]
    assert len(cases) == 25
    assert found == [case["due"] for case in cases]


def test_working_days_skip_the_feast_and_show_it():
    deadline = due_date("4982/11", date(2026, 3, 7))
    assert deadline.due_date == date(2026, 3, 30)
    assert "Ramazan Bayramı" in deadline.explanation
    assert "09.03.2026 Pazartesi" in deadline.explanation


@pytest.mark.parametrize(
    ("received", "due"), [(date(2025, 9, 28), date(2025, 10, 28)), (date(2026, 2, 17), date(2026, 3, 19))]
)
def test_a_half_day_can_be_the_last_and_says_so(received, due):
    deadline = due_date("3071/7", received)
    assert deadline.due_date == due
    assert "13.00" in deadline.warnings[0]
    assert "tam iş günü sayıldı" in deadline.warnings[0]


@pytest.mark.parametrize(
    ("received", "due", "before"),
    [(date(2025, 9, 29), date(2025, 10, 29), "28.10.2025"), (date(2026, 2, 18), date(2026, 3, 20), "19.03.2026")],
)
def test_a_last_day_on_a_holiday_stays_and_names_the_working_day_before(received, due, before):
    deadline = due_date("3071/7", received)
    assert deadline.due_date == due
    assert before in deadline.warnings[0]


def test_a_period_of_law_2577_runs_on_past_a_holiday():
    deadline = due_date("2577/16", date(2026, 2, 18))
    assert deadline.due_date == date(2026, 3, 23)
    assert "2577/8" in deadline.explanation
    assert due_date("2577/28", date(2026, 2, 18)).due_date == date(2026, 3, 20)  # "in no case more than thirty days"


@pytest.mark.parametrize(("year", "word"), [(2045, "tahminî"), (2300, "bilinmiyor")])
def test_a_year_outside_the_calendar_warns(year, word):
    assert any(word in warning for warning in due_date("4982/11", date(year, 6, 1)).warnings)


def test_an_ordinary_date_has_no_warning():
    assert due_date("3071/7", date(2026, 2, 3)).warnings == []


def test_a_provision_with_two_limits_gives_the_earlier():
    assert due_date("yonetmelik-2646/33", date(2026, 3, 2)).due_date == date(2026, 3, 9)


def test_an_unknown_basis_lists_the_known():
    with pytest.raises(UnknownBasis, match="4982/11"):
        due_date("9999/1", date(2026, 3, 2))


def test_a_month_ends_on_its_last_day_where_the_number_is_lacking():
    assert Period(1, "months").end(date(2026, 1, 31)) == date(2026, 2, 28)
    assert Period(1, "months").end(date(2026, 12, 15)) == date(2027, 1, 15)


@given(st.dates(date(2024, 1, 1), date(2028, 12, 1)))
def test_fifteen_working_days_lie_between(received):
    due = due_date("4982/11", received).due_date
    days = map(date.fromordinal, range(received.toordinal() + 1, due.toordinal() + 1))
    assert sum(map(is_working_day, days)) == 15
    assert is_working_day(due)
