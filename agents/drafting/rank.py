"""Who stands above whom, which decides a letter's closing (regulation 2646, article 16/12)."""

from typing import Literal

from agents.institution import Institution
from agents.layout.wording import cue_form

Rank = Literal["above", "below"]


def configured_rank(office: str, institution: Institution) -> Rank | None:
    """The longest configured name that `office` holds decides; an ending on either does not matter."""
    form = cue_form(office)
    lists: dict[Rank, list[str]] = {"above": institution.superiors, "below": institution.subordinates}
    matches = [(len(name), rank) for rank, names in lists.items() for name in names if _stem(name) in form]
    return max(matches)[1] if matches else None


def _stem(name: str) -> str:
    # `Müdürlük` becomes `Müdürlüğü`.
    return cue_form(name).rstrip().removesuffix("k")


def level(office: str, institution: Institution) -> int:
    """On the ladder of the central administration; 0 for a body that is not on it."""
    form = cue_form(office)
    ladder = institution.rulebook.letters.ladder
    return next((len(ladder) - index for index, word in enumerate(ladder) if f" {word}" in form), 0)
