"""Limits on failed sign-ins. The counts are in the database, so they hold across servers and restarts."""

import math
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from corpus import clock
from service.access.errors import TooManyAttempts
from service.database import Database, upsert
from service.database.tables import attempts
from service.digests import digest

WINDOW = timedelta(minutes=15)
FAILURES_PER_NAME = 5
FAILURES_PER_ADDRESS = 30
WRONG_KEYS_PER_ADDRESS = 10


@dataclass(frozen=True)
class AttemptLimit:
    subject: str
    failures: int


# Subjects are stored as digests, because people type their password into the name field.
def name_limit(name: str) -> AttemptLimit:
    return AttemptLimit(digest("name", name), FAILURES_PER_NAME)


def address_limit(address: str) -> AttemptLimit:
    return AttemptLimit(digest("address", address), FAILURES_PER_ADDRESS)


def key_limit(address: str) -> AttemptLimit:
    return AttemptLimit(digest("key", address), WRONG_KEYS_PER_ADDRESS)


def charge(database: Database, *limits: AttemptLimit) -> None:
    """Count an attempt as failed before it is checked, so that simultaneous guesses cannot pass the limit."""
    now = clock.now()
    stale = attempts.c.forgotten_at <= now
    fresh = sa.literal(now + WINDOW, attempts.c.forgotten_at.type)
    again = {
        "failures": sa.case((stale, 1), else_=attempts.c.failures + 1),
        "forgotten_at": sa.case((stale, fresh), else_=attempts.c.forgotten_at),
    }
    with database.writing() as connection:
        for limit in limits:
            first = upsert(connection, attempts).values(subject=limit.subject, failures=1, forgotten_at=now + WINDOW)
            counted = first.on_conflict_do_update(index_elements=["subject"], set_=again).returning(attempts)
            row = connection.execute(counted).one()
            if row.failures > limit.failures:
                seconds = math.ceil((row.forgotten_at - now).total_seconds())
                raise TooManyAttempts(
                    f"Çok sayıda başarısız deneme yapıldı; {math.ceil(seconds / 60)} dakika sonra yeniden deneyin.",
                    headers={"Retry-After": str(seconds)},
                )


def refund(connection: sa.Connection, limit: AttemptLimit) -> None:
    connection.execute(
        attempts.update().where(attempts.c.subject == limit.subject).values(failures=attempts.c.failures - 1)
    )


def forget(connection: sa.Connection, limit: AttemptLimit) -> None:
    connection.execute(attempts.delete().where(attempts.c.subject == limit.subject))
