"""A period that the governing article sets the administration, where the table of limits knows of none."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from agents.layout.wording import Wording, content_stems
from agents.prose.request import quoted
from agents.rules.rulebook import Rulebook
from agents.state import Matter
from agents.triage.clauses.times import periods_in
from agents.triage.counting import Period

_LONGEST_QUOTE = 320
# A clause of an article that was only found, and not cited, must share this many words with the request.
_LEAST_SHARED = 2


@dataclass(frozen=True)
class OwnPeriod:
    basis: str
    period: Period
    clause: str
    is_cited: bool


def own_period(
    matter: Matter, asked: str, known: Collection[str], is_objection: bool, rules: Rulebook
) -> OwnPeriod | None:
    """`known` are the provisions whose periods the table holds. The clause nearest to the request wins."""
    words, found = content_stems(asked), []
    cited = {f"{one.law}/{one.article}" for one in matter.citations}
    for basis, text in matter.texts.items():
        for period, clause in _periods(text, is_objection, rules) if basis not in known else ():
            shared = len(words & content_stems(clause))
            if basis in cited or is_objection or shared >= _LEAST_SHARED:
                found.append((basis in cited, shared, OwnPeriod(basis, period, clause, basis in cited)))
    return max(found, key=lambda one: one[:2])[2] if found else None


def _periods(text: str, is_objection: bool, rules: Rulebook) -> Iterator[tuple[Period, str]]:
    cues, within = rules.law_periods, rules.stated_limits.within
    wording = Wording(text.replace("\n", "\n\n"))
    about = wording.where(cues.objection if is_objection else cues.application)
    for index in sorted((about & wording.where(cues.decides)) - wording.where(cues.binds_applicant)):
        is_other_step = not is_objection and index in wording.where(cues.objection)
        for period, _, after in () if is_other_step else periods_in(wording.lines[index]):
            if within.match(after) and cues.decides.search(after):
                yield period, quoted(wording.sentences[index], _LONGEST_QUOTE)
