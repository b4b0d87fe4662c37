"""Turns a submission into a case: the slow part outside any transaction, then one short write."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from agents.institution import Institution
from agents.personal_data.masker import Masker
from agents.prose.subject import subject_of
from agents.results import Analysis
from agents.state import Submission
from corpus import clock
from corpus.errors import NotFound
from corpus.law.article import Article
from corpus.turkish import compose, fold
from service.cases import history, similar
from service.cases.analyst import Analyst
from service.cases.records import NO_DEADLINE, save_contents
from service.cases.redaction import MASKED_SOURCE, Redactor
from service.cases.schemas import Card
from service.database import upsert
from service.database.tables import cases, originals, registry, vectors
from service.digests import digest
from service.errors import InvalidInput

MAX_KEY_LENGTH = 255
MAX_NAME_LENGTH = 255
MAX_CARD_FIELD = 300
_BASIS = re.compile(r"([^/]+)/(.+)")


@dataclass(frozen=True)
class Receipt:
    """An idempotency key, which belongs to one account, and what was sent under it."""

    key: str
    fingerprint: str

    @classmethod
    def of(cls, owner: str, key: str, *content: str | bytes) -> "Receipt":
        if not 0 < len(key) <= MAX_KEY_LENGTH:
            raise InvalidInput(f"Idempotency-Key 1 ile {MAX_KEY_LENGTH} karakter arasında olmalıdır.")
        return cls(digest(owner, key), digest(*content))

    def earlier(self, connection: sa.Connection, table: sa.Table) -> Any:
        """The id of the case or job that this key has already made, if any."""
        row = connection.execute(sa.select(table.c.id, table.c.fingerprint).where(table.c.receipt == self.key)).first()
        # Erasure removes the fingerprint, and a late retry must not bring the document back.
        if row and row.fingerprint not in (None, self.fingerprint):
            raise InvalidInput(
                "Bu Idempotency-Key daha önce başka bir içerikle kullanılmış; yeni bir anahtar gönderin."
            )
        return row.id if row else None


@dataclass(frozen=True)
class Prepared:
    submission: Submission
    analysis: Analysis
    articles: list[Article]
    card: Card
    masked_card: Card
    vector: similar.Vector | None


def file_name(name: str) -> str:
    """The last part of an uploaded path, without control characters and with its suffix kept."""
    last = re.split(r"[/\\]", compose(name))[-1]
    return "".join(letter for letter in last if letter.isprintable()).strip()[-MAX_NAME_LENGTH:] or "dosya"


def prepare(analyst: Analyst, submission: Submission) -> Prepared:
    submission = replace(submission, source=file_name(submission.source))
    analysis = analyst.analyze(submission, "full")
    cards = _cards(analysis, analyst.institution)
    articles, vector = cited_articles(analyst, analysis), similar.vector_of(analyst, analysis)
    return Prepared(submission, analysis, articles, *cards, vector)


def cited_articles(analyst: Analyst, analysis: Analysis) -> list[Article]:
    cited = [(hit.law, hit.article) for hit in analysis.legislation.hits] if analysis.legislation else []
    cited += [(citation.law, citation.article) for citation in analysis.draft.citations] if analysis.draft else []
    bases = [missing.basis for missing in analysis.missing_fields or []]
    if analysis.triage:
        bases += [analysis.triage.basis, *(deadline.basis for deadline in analysis.triage.deadlines)]
    cited += [(match[1], match[2]) for basis in bases if basis and (match := _BASIS.fullmatch(basis))]
    articles = {}
    for law, number in dict.fromkeys(cited):
        # A basis may be a text that is not in the corpus, such as the letter's own stated date.
        with suppress(NotFound):
            article = analyst.article(law, number)
            articles[article.law, article.article] = article
    return list(articles.values())


def insert(connection: sa.Connection, prepared: Prepared, actor: str, receipt: Receipt | None = None) -> int:
    """The number is drawn in the caller's transaction, so a failure gives it back and the registry has no gaps."""
    year, submission = clock.today().year, prepared.submission
    row = {
        "year": year,
        "number": _next_number(connection, year),
        "created_by": actor,
        "receipt": receipt.key if receipt else None,
        "fingerprint": receipt.fingerprint if receipt else None,
        **_case_columns(prepared),
    }
    case_id = connection.execute(cases.insert().returning(cases.c.id), row).scalar_one()
    content = submission.content.encode(errors="replace") if isinstance(submission.content, str) else submission.content
    original = {"name": submission.source, "typed": isinstance(submission.content, str), "content": content}
    connection.execute(originals.insert(), {"case_id": case_id, **original})
    save_contents(connection, case_id, prepared.analysis, prepared.articles)
    if prepared.vector:
        connection.execute(vectors.insert(), {"case_id": case_id, **prepared.vector._asdict()})
    history.record(connection, actor, "registered", case_id, detail={name: row[name] for name in ("type", "unit")})
    return case_id


def _case_columns(prepared: Prepared) -> dict[str, Any]:
    analysis, triage = prepared.analysis, prepared.analysis.triage
    return {
        "version": 1,
        "status": "open",
        "review": "pending" if analysis.review.required else "none",
        "sent_to_review": analysis.review.required,
        "type": analysis.classification.type if analysis.classification else None,
        "unit": analysis.routing.unit if analysis.routing else None,
        "urgency": triage.urgency if triage else None,
        "received": triage.received if triage else prepared.submission.received or clock.today(),
        "due": (triage and triage.due_date) or NO_DEADLINE,
        "created_at": clock.now(),
        "card": prepared.card.model_dump(),
        "masked_card": prepared.masked_card.model_dump(),
        "keywords": _keywords(prepared.card),
        "masked_keywords": _keywords(prepared.masked_card),
    }


def _next_number(connection: sa.Connection, year: int) -> int:
    first = upsert(connection, registry).values(year=year, last_number=1)
    drawn = first.on_conflict_do_update(index_elements=["year"], set_={"last_number": registry.c.last_number + 1})
    return connection.execute(drawn.returning(registry.c.last_number)).scalar_one()


def _cards(analysis: Analysis, institution: Institution) -> tuple[Card, Card]:
    redactor, sender = Redactor(analysis, institution), analysis.extraction and analysis.extraction.sender
    fields = {"subject": _subject(analysis, institution), "sender": sender}
    plain = {name: text[:MAX_CARD_FIELD] if text else None for name, text in fields.items()}
    masked = {name: redactor.quotation(text) for name, text in plain.items()}
    return (
        Card(source=analysis.source, review_reasons=analysis.review.reasons, **plain),
        Card(source=MASKED_SOURCE, review_reasons=redactor.reasons(), **masked),
    )


def _subject(analysis: Analysis, institution: Institution) -> str | None:
    """Looking at a list is not recorded, so even a case's own unit finds no number or address there, only names."""
    if not (analysis.document and analysis.extraction):
        return None
    text, found = analysis.document.text, analysis.extraction
    subject = found.subject or found.request or subject_of(None, text) or found.body
    return " ".join(
        Masker(text, found.entities, institution.rulebook, shown=["person"]).mask(subject[: 2 * MAX_CARD_FIELD]).split()
    )


def _keywords(card: Card) -> str:
    return fold(" ".join(filter(None, (card.subject, card.sender, card.source))))
