"""How the inbox, a search and the overview grow with the store: the same pages from 10,000 and 100,000 cases."""

import random
import statistics
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from pydantic import BaseModel, Field

from corpus import clock
from service.access.principal import Principal
from service.cases import search
from service.cases.catalogue import INDEX_VERSION
from service.cases.inbox import list_cases
from service.cases.overview import overview, recount_if_stale
from service.cases.records import NO_DEADLINE
from service.cases.schemas import Card, CaseQuery
from service.database import Database
from service.database.tables import SEARCH_TABLE, cases

SIZES = (10_000, 100_000)
_UNITS = [f"birim_{number}" for number in range(9)]
_TYPES = [f"tur_{number}" for number in range(9)]
_READER = Principal(name="bench", kind="user", role="clerk", units=tuple(_UNITS[:2]))
_CARD = Card(source="dilekçe.pdf", subject="Emlak vergisinin iadesi talebi hakkında", sender="Örnek Kişi").model_dump()
_WORDS = {"dilekçesi": 0.8, "ruhsat": 0.05, "kovanları": 0.002}
_BATCH = 5000


class ViewTiming(BaseModel):
    view: str
    small_ms: float
    large_ms: float
    ratio: float


class InboxBenchmark(BaseModel):
    database: str
    sizes: tuple[int, int]
    views: list[ViewTiming] = Field(description="The median time of a page of 50 with its count")


def bench_inbox(postgresql_url: str | None = None, sizes: tuple[int, int] = SIZES, rounds: int = 30) -> InboxBenchmark:
    """On temporary SQLite files, or in schemas of its own in the given database. No real case is touched."""
    with ExitStack() as stack:
        stores = [stack.enter_context(_scratch(postgresql_url)) for _ in sizes]
        for store, size in zip(stores, sizes, strict=True):
            _fill(store, size)
        views = [_compare(name, query, stores, rounds) for name, query in _views().items()]
    return InboxBenchmark(database="postgresql" if postgresql_url else "sqlite", sizes=sizes, views=views)


def _views() -> dict[str, CaseQuery | None]:
    """None is the overview."""
    return {
        "overview": None,
        "a word of most cases": CaseQuery(q="dilekçe"),
        "a word of one case in twenty": CaseQuery(q="ruhsatı"),
        "a word of one case in five hundred": CaseQuery(q="kovan"),
        "a name and a word": CaseQuery(q="kişi77 dilekçe"),
        "own work": CaseQuery(my_work=True),
        "inbox": CaseQuery(),
        "a later page": CaseQuery(cursor=f"{clock.today()}.0"),
        "one unit": CaseQuery(unit=_UNITS[0]),
        "own units": CaseQuery(mine=True),
        "review queue": CaseQuery(review="pending"),
        "a unit's review queue": CaseQuery(review="pending", unit=_UNITS[0]),
        "one type": CaseQuery(type=_TYPES[0]),
        "one unit, open and closed": CaseQuery(unit=_UNITS[0], status="all"),
        "own units, newest first": CaseQuery(mine=True, order="newest"),
        "review queue, newest first": CaseQuery(review="pending", order="newest"),
        "overdue": CaseQuery(overdue=True),
        "closed, newest first": CaseQuery(status="closed", order="newest"),
    }


def _compare(name: str, query: CaseQuery | None, stores: list[Database], rounds: int) -> ViewTiming:
    def milliseconds(store: Database) -> float:
        started = perf_counter()
        with store.reading() as connection:
            (list_cases(connection, _READER, query) if query else overview(connection, 30)).model_dump_json()
        return (perf_counter() - started) * 1000

    timings = [[milliseconds(store) for store in stores] for _ in range(rounds)]
    small, large = (statistics.median(column) for column in zip(*timings, strict=True))
    return ViewTiming(view=name, small_ms=round(small, 2), large_ms=round(large, 2), ratio=round(large / small, 2))


@contextmanager
def _scratch(postgresql_url: str | None) -> Iterator[Database]:
    if postgresql_url is None:
        with TemporaryDirectory() as folder, closing(Database(f"sqlite:///{Path(folder) / 'bench'}")) as database:
            yield database
        return
    schema = f"evrak_bench_{uuid4().hex}"
    inside = sa.make_url(postgresql_url).update_query_dict({"options": f"-c search_path={schema}"})
    with closing(Database(postgresql_url)) as host:
        with host.writing() as connection:
            connection.execute(sa.schema.CreateSchema(schema))
        try:
            with closing(Database(inside.render_as_string(hide_password=False))) as database:
                yield database
        finally:
            with host.writing() as connection:
                connection.execute(sa.schema.DropSchema(schema, cascade=True))


def _fill(database: Database, size: int) -> None:
    """Only what lists read is filled. Half the cases stay open, so the inbox itself grows tenfold."""
    chance = random.Random(0)
    for first in range(0, size, _BATCH):
        with database.writing() as connection:
            numbers = range(first + 1, min(first + _BATCH, size) + 1)
            connection.execute(cases.insert(), [_case(number, chance) for number in numbers])
            search.add(connection, {number: _terms(number, chance) for number in numbers})
    recount_if_stale(database)
    if not database.is_sqlite:
        # What autovacuum does by itself to a store that grows over months.
        with database.maintaining() as connection:
            connection.exec_driver_sql(f"VACUUM ANALYZE cases, tallies, {SEARCH_TABLE}")


def _terms(number: int, chance: random.Random) -> list[str]:
    words = [word for word, share in _WORDS.items() if chance.random() < share]
    words += [f"kişi{number}", *(f"söz{int(chance.paretovariate(0.3)) % 50_000}" for _ in range(30))]
    return [term for word in dict.fromkeys(words) for term in _terms_of(word)]


@lru_cache(maxsize=100_000)
def _terms_of(word: str) -> list[str]:
    return search.terms_of([word], [])


def _case(number: int, chance: random.Random) -> dict[str, Any]:
    received, doubted = clock.today() - timedelta(chance.randrange(120)), chance.random() < 0.3
    return {
        "year": 2000,
        "id": number,
        "number": number,
        "indexed": INDEX_VERSION,
        "version": 1,
        "status": chance.choice(("open", "closed")),
        "review": "pending" if doubted else "none",
        "sent_to_review": doubted,
        "type": chance.choice(_TYPES),
        "unit": chance.choice(_UNITS),
        "received": received,
        "due": received + timedelta(chance.choice((15, 30, 60))) if chance.random() < 0.7 else NO_DEADLINE,
        "created_at": clock.now(),
        "created_by": "bench",
        "card": _CARD,
        "masked_card": _CARD,
    }
