"""Idempotency keys: a retry gets what the first call did, and the same key with other content is refused."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from service.database import Database
from service.digests import digest
from service.errors import IdempotencyKeyReused, InvalidInput

MAX_KEY_LENGTH = 255


@dataclass(frozen=True)
class Receipt:
    """A key within its scope, which begins with the account's name, and what was sent under it."""

    receipt: str
    fingerprint: str

    @classmethod
    def of(cls, scope: str, key: str, *content: str | bytes) -> "Receipt":
        if not 0 < len(key) <= MAX_KEY_LENGTH:
            raise InvalidInput(f"Idempotency-Key 1 ile {MAX_KEY_LENGTH} karakter arasında olmalıdır.")
        return cls(digest(scope, key), digest(*content))


def made_under(receipt: Receipt | None, database: Database, made: sa.Column[Any]) -> Any:
    """The column `made` of the row that this key has already written, if any."""
    if receipt is None:
        return None
    query = sa.select(made, made.table.c.fingerprint).where(made.table.c.receipt == receipt.receipt)
    with database.reading() as connection:
        row = connection.execute(query).first()
    # Erasure removes the fingerprint, and a late retry must not bring the document back.
    if row and row.fingerprint not in (None, receipt.fingerprint):
        raise IdempotencyKeyReused(
            "Bu Idempotency-Key daha önce başka bir içerikle kullanılmış; yeni bir anahtar gönderin."
        )
    return row[0] if row else None
