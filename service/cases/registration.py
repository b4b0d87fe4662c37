"""Turns a submission into a case: the slow part outside any transaction, then one short write."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

import sqlalchemy as sa

from agents.institution import Institution
from agents.results import Analysis
from agents.state import Submission
from corpus import clock
from corpus.errors import NotFound
from corpus.law.article import Article
from corpus.turkish import compose
from service.cases import catalogue, overview, similar
from service.cases.analyst import Analyst
from service.cases.receipts import Receipt
from service.cases.records import NO_DEADLINE, Contents, save_contents
from service.database import counters, upsert
from service.database.history import record
from service.database.tables import attachments, cases, originals, registry
from service.digests import digest

MAX_NAME_LENGTH = 255
_BASIS = re.compile(r"([^/]+)/(.+)")


@dataclass(frozen=True)
class Prepared:
    submission: Submission
    contents: Contents
    vector: similar.Vector | None
    institution: Institution


def file_name(name: str) -> str:
    """The last part of an uploaded path, without control characters and with its suffix kept."""
    last = re.split(r"[/\\]", compose(name))[-1]
    return "".join(letter for letter in last if letter.isprintable()).strip()[-MAX_NAME_LENGTH:] or "dosya"


def prepare(analyst: Analyst, submission: Submission, *, unread_because: str | None = None) -> Prepared:
    """A paper that cannot be read is still a case, with a cautious deadline and the reason for a person."""
    named = tuple((file_name(name), content) for name, content in submission.attachments)
    submission = replace(submission, source=file_name(submission.source), attachments=named)
    if unread_because:
        analysis = analyst.analyze_unread(submission, unread_because)
    else:
        analysis = analyst.analyze_for_registry(submission)
    contents = Contents(analysis, cited_articles(analyst, analysis))
    return Prepared(submission, contents, similar.vector_of(analyst, analysis), analyst.institution)


def cited_articles(analyst: Analyst, analysis: Analysis, kept: Sequence[Article] = ()) -> list[Article]:
    """An article that is `kept` stays in its old wording, even if the law has changed since."""
    cited = [(hit.law, hit.article) for hit in analysis.legislation.hits] if analysis.legislation else []
    cited += [(citation.law, citation.article) for citation in analysis.draft.citations] if analysis.draft else []
    bases = [missing.basis for missing in analysis.missing_fields or []]
    if analysis.triage:
        bases += [analysis.triage.basis, *(deadline.basis for deadline in analysis.triage.deadlines)]
    cited += [(match[1], match[2]) for basis in bases if basis and (match := _BASIS.fullmatch(basis))]
    articles = {(article.law, article.article): article for article in kept}
    for law, number in dict.fromkeys(cited):
        # A basis may be a text that is not in the corpus, such as the letter's own stated date.
        with suppress(NotFound):
            article = analyst.article(law, number)
            articles.setdefault((article.law, article.article), article)
    return list(articles.values())


def insert(
    connection: sa.Connection, prepared: Prepared, actor: str, external_id: str | None, receipt: Receipt | None = None
) -> int:
    """The number is drawn in the caller's transaction, so a failure gives it back and the registry has no gaps."""
    year, submission, analysis = clock.today().year, prepared.submission, prepared.contents.analysis
    content = submission.content.encode(errors="replace") if isinstance(submission.content, str) else submission.content
    digests = {"bytes_digest": digest(content), "text_digest": catalogue.text_digest(analysis)}
    columns = {
        # Not the database's own sequence, which a restore would turn back. Its lock also orders the look for a repeat.
        "id": counters.advance(connection, "cases"),
        "year": year,
        "number": _next_number(connection, year),
        "version": 1,
        "status": "open",
        "created_at": clock.now(),
        "created_by": actor,
        "kept_by": actor,
        "external_id": external_id,
        "duplicate_of": _first_with(connection, digests),
        **digests,
        **(asdict(receipt) if receipt else {}),
        **_findings(prepared),
    }
    row = connection.execute(cases.insert().returning(cases), columns).one()
    original = {"name": submission.source, "typed": isinstance(submission.content, str), "content": content}
    connection.execute(originals.insert(), {"case_id": row.id, **original})
    for position, (name, data) in enumerate(submission.attachments, start=1):
        connection.execute(
            attachments.insert(), {"case_id": row.id, "position": position, "name": name, "content": data}
        )
    save_contents(connection, row.id, prepared.contents)
    similar.store(connection, row.id, prepared.vector)
    catalogue.enter(connection, row, analysis, prepared.institution)
    overview.count_change(connection, None, row)
    record(connection, actor, "registered", row.id, detail={"type": row.type, "unit": row.unit})
    return row.id


def _findings(prepared: Prepared) -> dict[str, Any]:
    """The columns of a case that its analysis decides."""
    analysis = prepared.contents.analysis
    triage, doubted = analysis.triage, analysis.review.required or analysis.routing is None
    return {
        "review": "pending" if doubted else "none",
        "sent_to_review": doubted,
        "type": analysis.classification.type if analysis.classification else None,
        "unit": analysis.routing.unit if analysis.routing else None,
        "urgency": triage.urgency if triage else None,
        "received": triage.received if triage else prepared.submission.received or clock.today(),
        "due": (triage and triage.due_date) or NO_DEADLINE,
    }


def continue_after(connection: sa.Connection, year: int, number: int) -> int:
    """Give out no number of `year` up to `number`, and say how many that skips."""
    counters.advance(connection, "cases", 0)
    skipped = max(0, number - _next_number(connection, year, 0))
    _next_number(connection, year, skipped)
    return skipped


def _next_number(connection: sa.Connection, year: int, by: int = 1) -> int:
    first = upsert(connection, registry).values(year=year, last_number=by)
    drawn = first.on_conflict_do_update(index_elements=["year"], set_={"last_number": registry.c.last_number + by})
    return connection.execute(drawn.returning(registry.c.last_number)).scalar_one()


def _first_with(connection: sa.Connection, digests: dict[str, Any]) -> int | None:
    first = sa.select(sa.func.min(cases.c.id))
    found = (connection.scalar(first.where(cases.c[name] == value)) for name, value in digests.items() if value)
    return min(filter(None, found), default=None)
