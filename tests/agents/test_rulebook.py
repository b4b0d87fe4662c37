"""The institution's file is checked as a whole, and every agent obeys it."""

import pytest

from agents.institution import load_institution
from agents.notification import NotificationAgent
from agents.rules.rulebook import InvalidConfiguration, load_rulebook
from tests.agents.letter_states import PETITION, triaged


def loaded(tmp_path, text):
    (tmp_path / "kurum.yaml").write_text(text, encoding="utf-8")
    return load_institution(tmp_path / "kurum.yaml")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("rules: {maskng: {placeholders: {person: AD}}}", "maskng"),
        ("rules: {masking: {placeholder: {person: AD}}}", "placeholder"),
        ("rules: {extraction: {cues: {closing: null}}}", "closing"),
        ("rules: {extraction: {cues: {closing: ['(']}}}", "extraction"),
        ("rules: {classification: {rules: {own: {pattern: '(', votes: {rapor: 1}}}}}", "own.pattern: kalıp hatalı"),
        ("rules: {regimes: {terms: {own: ['(']}}}", "terms.own: kalıp hatalı"),
        ("rules: {letters: {sentences: {grantd: Olur.}}}", "grantd"),
        ("rules: {time_limits: {petitoin: null}}", "petitoin"),
        ("rules: {llm: {}}\nrules: {letters: {}}", "rules"),
        ("nmae: Belediye", "nmae"),
    ],
)
def test_a_mistake_is_refused_by_name(tmp_path, text, named):
    with pytest.raises(InvalidConfiguration, match=named):
        loaded(tmp_path, text)


def test_a_sign_in_a_pattern_means_what_it_means_in_its_own_file(tmp_path):
    rules = loaded(
        tmp_path,
        """
rules:
  classification: {rules: {own: {pattern: ' (a)b* \\1 ', votes: {rapor: 1}}}}
  regimes: {terms: {own: ['ab* ~ c ']}}
  masking: {special_categories: {own: {name: x, cues: ['ab* c']}}}
""",
    ).rulebook
    patterns = (
        rules.classification.rules["own"].pattern,
        rules.regimes.terms["own"],
        rules.masking.special_categories["own"].cues,
    )
    texts = (" abb a ", " abla ve c ", " a\n c ")
    found = [[text for text in texts if pattern.search(text)] for pattern in patterns]
    assert found == [[text] for text in texts]


def test_a_number_stays_as_it_was_typed(tmp_path):
    assert loaded(tmp_path, "detsis: 01234567").detsis == "01234567"


def test_the_notification_uses_the_offices_placeholders(tmp_path):
    institution = loaded(tmp_path, "rules: {masking: {placeholders: {person: ŞAHIS}}}")
    assert "Gönderen: [ŞAHIS-1]" in NotificationAgent(institution).run(triaged(PETITION)).part.masked


def test_a_file_that_changes_a_retired_rule_still_opens():
    changes = {
        "extraction": {"cues": {"abbreviation": ["md"]}},
        "routing": {
            "often_divided": [],
            "own_units": {"meaning": 2},
            "rules": {"curriculum_vitae": None, "asks_for_figures": {"votes": {"strateji": 1}}},
        },
        "classification": {"rules": {"copy_title": {"pattern": " suret ", "votes": {"onayli_belge": 1}}}},
        "stated_limits": {"ordering_types": []},
    }
    rules = load_rulebook(changes)
    assert "asks_for_figures" not in rules.routing.rules
    assert rules.classification.rules["copy_title"].votes == {"onayli_belge": 1}
