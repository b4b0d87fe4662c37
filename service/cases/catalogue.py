"""What lists and searches know of a case: cards, search terms and digests, all derived from its contents."""

import logging
import re
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError

from agents.institution import Institution
from agents.personal_data.masker import Masker
from agents.prose.subject import subject_of
from agents.results import Analysis
from corpus.turkish import fold
from service.cases import records, search
from service.cases.records import Row
from service.cases.redaction import MASKED_SOURCE, impersonal_text, obstacle_to_sharing, quotation
from service.cases.schemas import Card
from service.database import Database
from service.database.tables import attachments, cases, notes, originals
from service.digests import digest
from service.errors import Conflict

logger = logging.getLogger(__name__)

# Raise it when what is derived here changes, and servers derive it again for the stored cases.
INDEX_VERSION = 1
MAX_CARD_FIELD = 300
CAUGHT_UP_AT_A_TIME = 50
# A shorter text, such as a scanner's footer, may be all that was read of two different papers.
_TELLING_LETTERS = 100
_LONG_NUMBER_DIGITS = 7
_STALE = cases.c.indexed < INDEX_VERSION


def text_digest(analysis: Analysis) -> str | None:
    """Equal for one paper in two formats, and for a scan that was read without a slip."""
    paper = analysis.document
    letters = re.sub(r"[\W_]+", "", fold(paper.text)) if paper and not paper.incomplete else ""
    return digest(letters) if len(letters) >= _TELLING_LETTERS else None


def enter(connection: sa.Connection, row: Row, analysis: Analysis | None, institution: Institution) -> None:
    """Bring the catalogue up to the case as it now stands. `analysis` is None for an erased case."""
    columns: dict[str, Any] = {"indexed": INDEX_VERSION}
    own: list[str | None] = []
    public = [records.registry_number(row.year, row.number), row.external_id, row.reply_number]
    if analysis:
        card, masked_card = _card(analysis, institution), Card(source=MASKED_SOURCE)
        if row.shared and not obstacle_to_sharing(analysis):
            masked_card.subject = card.subject and quotation(card.subject, analysis.masked_text or "")
            public.append(impersonal_text(analysis))
        columns |= {"card": card.model_dump(), "masked_card": masked_card.model_dump()}
        own = [
            card.subject,
            card.sender,
            card.source,
            *_written_beside(connection, row.id),
            *_searchable_text(analysis),
        ]
    connection.execute(cases.update().where(cases.c.id == row.id).values(columns))
    search.store(connection, row.id, search.terms_of(own, public))


def catch_up(database: Database, institution: Institution) -> bool:
    """Enter some of the cases that an older version stored or a restore brought, newest first. False when done."""
    with database.reading() as connection:
        newest = sa.select(cases.c.id).where(_STALE).order_by(cases.c.indexed.desc(), cases.c.id.desc())
        stale = connection.scalars(newest.limit(CAUGHT_UP_AT_A_TIME)).all()
    if not stale:
        return False
    with database.writing() as connection:
        for case_id in stale:
            row = records.find(connection, case_id, lock=True)
            analysis = None if row.erased_at else _analysis(connection, case_id)
            if analysis and row.bytes_digest is None:
                content = connection.scalar(sa.select(originals.c.content).where(originals.c.case_id == case_id))
                digests = {"bytes_digest": digest(content or b""), "text_digest": text_digest(analysis)}
                connection.execute(cases.update().where(cases.c.id == case_id).values(digests))
            enter(connection, row, analysis, institution)
    return True


def is_behind(connection: sa.Connection) -> bool:
    return connection.scalar(sa.select(cases.c.id).where(_STALE).limit(1)) is not None


def _analysis(connection: sa.Connection, case_id: int) -> Analysis | None:
    """One damaged case must not keep the server from starting, or the others from being found."""
    try:
        return records.load_contents(connection, case_id).analysis
    except (Conflict, ValidationError) as error:
        logger.error("case %s cannot be read (%s), and is found only by its number", case_id, type(error).__name__)
        return None


def _card(analysis: Analysis, institution: Institution) -> Card:
    decided, sender = analysis.corrections, analysis.extraction and analysis.extraction.sender
    fields = {"subject": _subject(analysis, institution) or decided.subject, "sender": decided.sender or sender}
    plain = {name: text[:MAX_CARD_FIELD] if text else None for name, text in fields.items()}
    return Card(source=analysis.source, review_reasons=analysis.review.reasons, **plain)


def _subject(analysis: Analysis, institution: Institution) -> str | None:
    """Looking at a list is not recorded, so even a case's own unit finds no number or address there, only names."""
    if not (analysis.document and analysis.extraction):
        return None
    text, found = analysis.document.text, analysis.extraction
    subject = found.subject or found.request or subject_of(None, text) or found.body
    masker = Masker(text, found.entities, institution.rulebook, shown=["person"])
    return " ".join(masker.mask(subject[: 2 * MAX_CARD_FIELD]).split())


def _written_beside(connection: sa.Connection, case_id: int) -> list[str | None]:
    names = sa.select(attachments.c.name).where(attachments.c.case_id == case_id)
    return list(connection.scalars(names.union_all(sa.select(notes.c.note).where(notes.c.case_id == case_id))))


def _searchable_text(analysis: Analysis) -> list[str]:
    """The text, and its long numbers once more without the spaces that people put into them."""
    entities = analysis.extraction.entities if analysis.extraction else []
    numbers = (re.sub(r"[\W_]", "", entity.text) for entity in entities)
    long_numbers = [number for number in numbers if sum(map(str.isdecimal, number)) >= _LONG_NUMBER_DIGITS]
    return [*long_numbers, analysis.document.text if analysis.document else ""]
