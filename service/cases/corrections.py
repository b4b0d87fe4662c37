"""What people decided about cases, as examples to learn from."""

import sqlalchemy as sa

from agents.learning import Example
from agents.learning.retraining import MOST_CORRECTIONS
from service.cases.records import parse_analysis
from service.cases.redaction import impersonal_text
from service.database import Database
from service.database.tables import cases, contents


def corrections(database: Database) -> list[Example]:
    """The cases that a person approved or corrected, oldest first, without the personal data that masking found.

    Where there are more than training takes, corrections go before approvals, since they teach more.
    """
    query = (
        sa.select(*cases.c["id", "type", "unit"], *contents.c["format", "analysis"])
        .join_from(cases, contents)
        .where(cases.c.review.in_(("approved", "corrected")))
        .order_by((cases.c.review == "corrected").desc(), cases.c.id.desc())
        .limit(MOST_CORRECTIONS)
    )
    examples = {}
    with database.reading() as connection:
        for row in connection.execute(query.execution_options(yield_per=100)):
            if text := impersonal_text(parse_analysis(row.format, row.analysis)):
                examples[row.id] = Example(text=text, type=row.type, unit=row.unit)
    return [examples[case_id] for case_id in sorted(examples)]
