"""Named numbers. Advancing one locks it until the commit, so numbers become visible in the order they were drawn."""

from typing import Literal

import sqlalchemy as sa

from service.database.connection import upsert
from service.database.tables import counters

Name = Literal["cases", "events", "tallied_on", "webhook", "probe"]


def advance(connection: sa.Connection, name: Name, by: int = 1) -> int:
    first = upsert(connection, counters).values(name=name, value=by)
    drawn = first.on_conflict_do_update(index_elements=["name"], set_={"value": counters.c.value + by})
    return connection.execute(drawn.returning(counters.c.value)).scalar_one()


def raise_to(connection: sa.Connection, name: Name, value: int) -> None:
    advance(connection, name, max(0, value - advance(connection, name, 0)))


def read(connection: sa.Connection, name: Name) -> int:
    return connection.scalar(sa.select(counters.c.value).where(counters.c.name == name)) or 0
