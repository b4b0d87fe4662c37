"""Full-text search on the database's own engine: FTS5 on SQLite, a tsvector on PostgreSQL.

Neither knows Turkish, so both are given finished terms: each word folded, with every stem that it could have. A query
is then a match of whole terms, which costs no more in a large store. A term's first letter says who may find it.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import sqlalchemy as sa

from corpus.turkish import compose, fold, lower
from corpus.turkish.morphology import LONGEST_WORD, stems
from indexing.lexical.analyser import WORD
from service.database.tables import SEARCH_TABLE, cases

_OWN, _PUBLIC, _BLOCK = "o", "p", "b"
# `2026/57` and `03.03.2026` are found as they stand, and not wherever their parts happen to occur.
_JOINED_NUMBERS = re.compile(r"(?<!\d)\d+(?:(?: ?/ ?|[.-])\d+)+")
_DIGITS = re.compile(r"\d+")
_SHORTEST_STORED_STEM = 3
# Longer, or `Kaya` would find `kayar`.
_SHORTEST_ASKED_STEM = 4
# A tsvector holds a megabyte, which only a text of random letters reaches.
_MOST_BYTES = 900_000
# PostgreSQL's index gives matches in no order. A term for each block of ids lets a search take the newest first.
BLOCK_SIZE = 2048
_MOST_BLOCKS = 32

_fts = sa.table(SEARCH_TABLE, sa.column("rowid"), sa.column("terms"))
_vectors = sa.table(SEARCH_TABLE, sa.column("case_id"), sa.column("terms"))


@dataclass(frozen=True)
class Wanted:
    """Each group must be matched by one of its terms."""

    groups: tuple[tuple[str, ...], ...]

    @classmethod
    def of(cls, text: str, *, own: bool) -> "Wanted":
        text, prefix = re.sub(r"(?i)^\s*no\b\W*(?=\d)", "", compose(text)), _OWN if own else _PUBLIC
        groups: list[tuple[str, ...]] = [(pair,) for pair in _number_pairs(text)]
        groups += [_forms(word, _SHORTEST_ASKED_STEM) for word in WORD.findall(_JOINED_NUMBERS.sub(" ", text))]
        return cls(tuple(tuple(prefix + term for term in group) for group in dict.fromkeys(groups)))


def terms_of(own: Iterable[str | None], public: Iterable[str | None]) -> list[str]:
    """The terms of a case: `public` texts are found by every clerk, `own` ones by those who may read the case."""
    for_all = _terms(public)
    terms = [_OWN + term for term in for_all | _terms(own)] + [_PUBLIC + term for term in for_all]
    size = 0
    return [term for term in terms if (size := size + len(term.encode())) < _MOST_BYTES]


def store(connection: sa.Connection, case_id: int, terms: list[str]) -> None:
    table, key = _table(connection)
    connection.execute(table.delete().where(key == case_id))
    add(connection, {case_id: terms})


def add(connection: sa.Connection, terms: dict[int, list[str]]) -> None:
    """For cases that are not in the index yet."""
    (table, key), is_sqlite = _table(connection), connection.dialect.name == "sqlite"
    words = sa.bindparam("words", type_=sa.Text)
    value = words if is_sqlite else sa.func.array_to_tsvector(sa.func.string_to_array(words, " "))
    rows = [
        {"case": case_id, "words": " ".join(own if is_sqlite else [*own, f"{_BLOCK}{case_id // BLOCK_SIZE}"])}
        for case_id, own in terms.items()
    ]
    connection.execute(table.insert().values({key.name: sa.bindparam("case"), "terms": value}), rows)


def matching(connection: sa.Connection, wanted: Wanted, blocks: range | None = None) -> sa.Select[int]:
    """The ids of the cases that match, joined to `cases` so that conditions on it can be added."""
    table, key = _table(connection)
    query = sa.select(key).join_from(table, cases, cases.c.id == key)
    if not wanted.groups:
        return query.where(sa.false())
    if connection.dialect.name == "sqlite":
        groups = (" OR ".join(f'"{term}"' for term in group) for group in wanted.groups)
        return query.where(sa.literal_column(SEARCH_TABLE).op("MATCH")(" AND ".join(f"({group})" for group in groups)))
    in_blocks = [tuple(f"{_BLOCK}{block}" for block in blocks)] if blocks else []
    groups = (" | ".join(f"'{term}'" for term in group) for group in (*wanted.groups, *in_blocks))
    asked = sa.text("CAST(:terms AS tsquery)").bindparams(terms=" & ".join(f"({group})" for group in groups))
    return query.where(table.c.terms.op("@@")(asked))


def newest(
    connection: sa.Connection, wanted: Wanted, conditions: list[sa.ColumnElement[bool]], before: int, limit: int
) -> list[int]:
    """The ids below `before` that match, highest first. It stops at `limit`, however many more there are."""
    key = _table(connection)[1]
    if connection.dialect.name == "sqlite":
        query = matching(connection, wanted).where(key < before, *conditions)
        return list(connection.scalars(query.order_by(key.desc()).limit(limit)))
    # The planner keeps no statistics of these words, and would start workers or read every row for a rare one.
    connection.exec_driver_sql("SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL enable_seqscan = off")
    found, start, size = list[int](), before, 2
    while before > 1 and len(found) < limit:
        end = (before - 1) // BLOCK_SIZE + 1
        blocks = range(end - size, end) if size < min(end, _MOST_BLOCKS) else None
        query = matching(connection, wanted, blocks).where(key < before, *conditions)
        # A sum, so that it does not walk the primary key either.
        found += connection.scalars(query.order_by((key + 0).desc()).limit(limit - len(found)))
        before = blocks.start * BLOCK_SIZE if blocks else 0
        # As many more blocks as should fill the page, if matches go on as densely as they began.
        size = 1 + (limit - len(found)) * (start - before) // (BLOCK_SIZE * len(found)) if found else _MOST_BLOCKS
    return found


def _table(connection: sa.Connection) -> tuple[sa.TableClause, sa.ColumnClause[int]]:
    return (_fts, _fts.c.rowid) if connection.dialect.name == "sqlite" else (_vectors, _vectors.c.case_id)


def _terms(texts: Iterable[str | None]) -> dict[str, None]:
    text = compose("\n".join(filter(None, texts)))
    words = dict.fromkeys(WORD.findall(text))
    forms = (form for word in words for form in _forms(word, _SHORTEST_STORED_STEM))
    return dict.fromkeys((*forms, *_number_pairs(text)))


def _number_pairs(text: str) -> Iterator[str]:
    for joined in _JOINED_NUMBERS.findall(text):
        for pair in pairwise(_DIGITS.findall(joined)):
            yield "x".join(map(_number, pair))


def _number(digits: str) -> str:
    return digits[:LONGEST_WORD].lstrip("0") or "0"


def _forms(word: str, shortest: int) -> tuple[str, ...]:
    if word.isdecimal():
        return (_number(word),)
    plain = lower(word[:LONGEST_WORD])
    forms = (fold(stem) for stem in (plain, *(stem for stem in stems(plain) if len(stem) >= shortest)))
    return tuple(dict.fromkeys("".join(filter(str.isalnum, form)) for form in forms))
