"""Between a reviewer's verdict, the corrections that the pipeline takes, and the case's own columns."""

from typing import Any

from agents.results import Analysis, Corrections, Extraction
from corpus.errors import NotFound
from corpus.law.article import ArticleRef
from service.cases.analyst import Analyst
from service.cases.records import NO_DEADLINE, Row, due_date
from service.cases.schemas import Verdict
from service.errors import InvalidInput
from service.validation import validated

_FACTS = ("sender", "sender_kind", "sender_address", "subject")


def changes(analyst: Analyst, row: Row, analysis: Analysis, verdict: Verdict) -> dict[str, Any]:
    """The corrections that differ from the case as it stands. A form sends back all that it showed."""
    facts, held = analysis.extraction or Extraction(), analysis.corrections
    standing = {"type": row.type, "unit": row.unit, "received": row.received, "due_date": due_date(row.due)}
    standing |= {name: getattr(held, name) or getattr(facts, name) for name in _FACTS}
    standing["regime"] = held.regime or (analysis.triage and analysis.triage.regime)
    found = {name: asked for name, now in standing.items() if (asked := getattr(verdict, name)) not in (None, now)}
    if "due_date" in found and verdict.no_deadline:
        raise InvalidInput("Son gün verilirken evrakın süresiz olduğu da söylenemez (`due_date`, `no_deadline`).")
    if "due_date" in found and found["due_date"] < found.get("received", row.received):
        raise InvalidInput("Son gün, evrakın geliş tarihinden önce olamaz.")
    if verdict.no_deadline and (standing["due_date"] or found):
        found["no_deadline"] = True
    if verdict.mask or verdict.unmask:
        found["mask"] = _merged(held.mask, verdict.mask, without=verdict.unmask)
        found["unmask"] = _merged(held.unmask, verdict.unmask, without=verdict.mask)
    if verdict.citations is not None and (cited := _in_the_corpus(analyst, verdict.citations)) != held.citations:
        found["citations"] = cited
    return found


def corrections(row: Row, analysis: Analysis, new: dict[str, Any]) -> Corrections:
    """All that hold once `new` are made. A case that an older version corrected has its own in its row alone."""
    held, triage, due = analysis.corrections.model_dump(), analysis.triage, due_date(row.due)
    if row.type != (analysis.classification and analysis.classification.type):
        held["type"] = row.type
    if row.unit != (analysis.routing and analysis.routing.unit):
        held["unit"] = row.unit
    if triage is None or triage.received != row.received:
        held["received"] = row.received
    if due != (triage and triage.due_date):
        held |= {"due_date": due, "no_deadline": due is None}
    # A date that an official set outlasts a new type, but not what it was counted from.
    if new.keys() & {"received", "regime", "due_date", "no_deadline"}:
        held |= {"due_date": None, "no_deadline": False}
    return validated(Corrections, held | new)


def columns(row: Row, revised: Analysis) -> dict[str, Any]:
    decided, triage = revised.corrections, revised.triage
    counted = triage.due_date if triage else due_date(row.due)
    return {
        "type": decided.type or (revised.classification and revised.classification.type),
        "unit": decided.unit or (revised.routing and revised.routing.unit),
        "urgency": triage.urgency if triage else row.urgency,
        "received": decided.received or row.received,
        "due": NO_DEADLINE if decided.no_deadline else decided.due_date or counted or NO_DEADLINE,
    }


def detail(row: Row, after: dict[str, Any], made: dict[str, Any]) -> dict[str, Any]:
    """For the history, which outlives erasure: of a name, a subject or an article it tells only that it changed."""
    pairs = {name: (getattr(row, name), after[name]) for name in ("type", "unit", "received")}
    pairs["due_date"] = (due_date(row.due), due_date(after["due"]))
    shown = {name: {"from": was, "to": now} for name, (was, now) in pairs.items() if was != now}
    return shown | {name: {"from": None, "to": None} for name in made if name not in (*pairs, "no_deadline", "unmask")}


def _merged(earlier: list[str], added: list[str], *, without: list[str]) -> list[str]:
    return [words for words in dict.fromkeys((*earlier, *added)) if words not in without]


def _in_the_corpus(analyst: Analyst, asked: list[ArticleRef]) -> list[ArticleRef]:
    try:
        articles = [analyst.article(ref.law, ref.article) for ref in asked]
    except NotFound as error:
        raise InvalidInput(f"citations: {error}") from error
    if repealed := [f"{article.law}/{article.article}" for article in articles if article.repealed]:
        raise InvalidInput(f"citations: yürürlükten kaldırılmış madde dayanak gösterilemez: {', '.join(repealed)}.")
    return [ArticleRef(law=article.law, article=article.article) for article in articles]
