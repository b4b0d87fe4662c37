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
from service.database.tables import SEARCH_TABLE, cases

_OWN, _PUBLIC, _BLOCK = "o", "p", "b"
_WORD = re.compile(r"([^\W_]+)(?:['’][^\W\d_]+)?")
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
_BLOCKS_AT_A_TIME = (2, 4, 12)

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
        groups += [_forms(word, _SHORTEST_ASKED_STEM) for word in _WORD.findall(_JOINED_NUMBERS.sub(" ", text))]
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
    if connection.dialect.name == "sqlite":
        value: object = " ".join(terms)
    else:
        joined = " ".join([*terms, f"{_BLOCK}{case_id // BLOCK_SIZE}"])
        value = sa.func.array_to_tsvector(sa.func.string_to_array(joined, " "))
    connection.execute(table.insert().values({key.name: case_id, "terms": value}))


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
    key, found = _table(connection)[1], list[int]()
    for blocks in [None] if connection.dialect.name == "sqlite" else _blocks_below(before):
        query = matching(connection, wanted, blocks).where(key < before, *conditions)
        # A sum keeps PostgreSQL from walking the primary key, which reads every row for a rare word.
        order = key if connection.dialect.name == "sqlite" else key + 0
        found += connection.scalars(query.order_by(order.desc()).limit(limit - len(found)))
        if len(found) >= limit:
            break
        before = blocks.start * BLOCK_SIZE if blocks else 0
    return found


def _blocks_below(before: int) -> Iterator[range | None]:
    """Growing runs of blocks from the newest on, and then None for all that is left."""
    end = (before - 1) // BLOCK_SIZE + 1
    for size in _BLOCKS_AT_A_TIME:
        if end <= size:
            break
        yield range(end - size, end)
        end -= size
    yield None


def _table(connection: sa.Connection) -> tuple[sa.TableClause, sa.ColumnClause[int]]:
    return (_fts, _fts.c.rowid) if connection.dialect.name == "sqlite" else (_vectors, _vectors.c.case_id)


def _terms(texts: Iterable[str | None]) -> dict[str, None]:
    text = compose("\n".join(filter(None, texts)))
    words = dict.fromkeys(_WORD.findall(text))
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
