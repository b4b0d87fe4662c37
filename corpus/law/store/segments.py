"""The store's files. Each is SQLite, written once and then only read.

The head file lists every law and says which file holds its articles. A store made from another links to the old
files instead of copying them, so adding a text costs what the text is worth, however large the corpus is.
"""

import hashlib
import json
import sqlite3
import threading
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from corpus.errors import InvalidCorpus
from corpus.files import link_or_copy, replacing
from corpus.law.article import Article, Law, Statute

FORMAT_VERSION = 2

_SCHEMA = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE laws (
    law TEXT PRIMARY KEY, data TEXT NOT NULL, segment TEXT NOT NULL, first INTEGER NOT NULL, size INTEGER NOT NULL,
    live INTEGER NOT NULL, hash TEXT NOT NULL
);
CREATE TABLE articles (
    row INTEGER PRIMARY KEY, law TEXT NOT NULL, article TEXT NOT NULL, repealed INTEGER NOT NULL, data TEXT NOT NULL,
    UNIQUE (law, article)
);
CREATE TABLE links (
    source_law TEXT NOT NULL, source INTEGER NOT NULL, law TEXT NOT NULL, article TEXT, paragraph INTEGER, clause TEXT,
    start INTEGER NOT NULL, end INTEGER NOT NULL, is_basis INTEGER NOT NULL, named TEXT
);
CREATE INDEX links_by_source ON links (source_law, source);
CREATE INDEX links_by_target ON links (law, article);
"""


class StoredLaw(NamedTuple):
    """A law in the head file."""

    law: str
    data: str
    segment: str
    first: int  # Its first row in that file.
    size: int
    live: int  # Articles neither repealed nor merged into another law.
    hash: str


class Link(NamedTuple):
    source_law: str
    source: int  # The citing article's place in its law.
    law: str
    article: str | None
    paragraph: int | None
    clause: str | None
    start: int
    end: int
    is_basis: bool  # The citing text rests on the cited one.
    named: str | None = None  # The title of a text that was not installed when this one was stored.


class Written(NamedTuple):
    """A law as a new file takes it: each article is its id, whether it is repealed, and its JSON."""

    entry: StoredLaw
    articles: Sequence[tuple[str, bool, str]]
    links: Sequence[Link]

    @classmethod
    def of(cls, statute: Statute, links: Sequence[Link]) -> "Written":
        data = statute.law.model_dump_json(exclude_none=True)
        articles = [(one.article, one.repealed, one.model_dump_json(exclude_defaults=True)) for one in statute.articles]
        digest = hashlib.sha256("".join([data, *(text for *_, text in articles)]).encode()).hexdigest()[:32]
        live = sum(not (article.repealed or article.placeholder) for article in statute.articles)
        return cls(StoredLaw(statute.law.law, data, "", 0, len(articles), live, digest), articles, links)


class Segments:
    """An open store's files. Safe to share between threads."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._open: dict[str, sqlite3.Connection] = {}
        try:
            head = self._open[""] = _connect(path)
            self.meta = {key: json.loads(value) for key, value in head.execute("SELECT key, value FROM meta")}
            if self.meta.get("format") != FORMAT_VERSION:
                raise InvalidCorpus(f"Madde deposu başka bir sürümle yazılmış; `evrak setup` ile yenileyin: {path}")
            self._open = {self.meta["segment"]: head}
            self.entries = {row[0]: StoredLaw(*row) for row in head.execute("SELECT * FROM laws ORDER BY rowid")}
            for segment in {entry.segment for entry in self.entries.values()} - self._open.keys():
                self._open[segment] = _connect(_beside(path, segment))
        except (sqlite3.DatabaseError, InvalidCorpus) as error:
            self.close()
            if isinstance(error, InvalidCorpus):
                raise
            raise InvalidCorpus(f"Madde deposu bozuk; `evrak setup` ile yeniden kurun: {path}") from error

    def close(self) -> None:
        with self._lock:
            for db in self._open.values():
                db.close()

    def query(self, segment: str, sql: str, *parameters: object) -> list[Any]:
        with self._lock:
            return self._open[segment].execute(sql, parameters).fetchall()

    def links(self, condition: str, *parameters: object) -> list[Link]:
        """From every file, without the links of texts that were removed or replaced since it was written."""
        return [
            Link(*row)
            for segment in self._open
            for row in self.query(segment, f"SELECT * FROM links WHERE {condition} ORDER BY rowid", *parameters)
            if row[0] in self.entries and self.entries[row[0]].segment == segment
        ]

    def read(self, entry: StoredLaw) -> Written:
        sql = "SELECT article, repealed, data FROM articles WHERE law = ? ORDER BY row"
        return Written(entry, self.query(entry.segment, sql, entry.law), self.links("source_law = ?", entry.law))

    def share(self, segment: str, path: Path) -> None:
        """Make a file of this store part of the store whose head is at `path`."""
        source = self._path if segment == self.meta["segment"] else _beside(self._path, segment)
        path.parent.mkdir(parents=True, exist_ok=True)
        link_or_copy(source, _beside(path, segment))


def write_head(path: Path, laws: Iterable[StoredLaw | Written], meta: dict[str, Any]) -> None:
    """A `StoredLaw` stays in the file that it names; what is `Written` goes into this one."""
    segment, first = uuid4().hex, 0
    try:
        with replacing(path) as partial, closing(sqlite3.connect(partial)) as db:
            db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;" + _SCHEMA)
            entries = []
            for law in laws:
                if isinstance(law, Written):
                    rows = ((row, law.entry.law, *article) for row, article in enumerate(law.articles, first))
                    db.executemany("INSERT INTO articles VALUES (?, ?, ?, ?, ?)", rows)
                    db.executemany("INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", law.links)
                    law = law.entry._replace(segment=segment, first=first)
                    first += law.size
                entries.append(law)
            db.executemany("INSERT INTO laws VALUES (?, ?, ?, ?, ?, ?, ?)", entries)
            meta = {**meta, "format": FORMAT_VERSION, "segment": segment}
            db.executemany("INSERT INTO meta VALUES (?, ?)", [(key, json.dumps(value)) for key, value in meta.items()])
            db.commit()
    except sqlite3.IntegrityError as error:
        raise InvalidCorpus("Aynı kimlikle birden çok kanun veya madde var; depo yazılmadı.") from error


def read_first_format(path: Path) -> tuple[list[Statute], str | None, str | None] | None:
    """The statutes, hash and origin in a store of the first release, which an offline upgrade must not lose."""
    with closing(_connect(path)) as db:
        meta = {key: json.loads(value) for key, value in db.execute("SELECT key, value FROM meta")}
        if meta.get("format") != 1:
            return None
        laws = (Law.model_validate_json(data) for (data,) in db.execute("SELECT data FROM laws ORDER BY rowid"))
        statutes = {law.law: Statute(law, []) for law in laws}
        for law, data in db.execute("SELECT law, data FROM articles ORDER BY row"):
            statutes[law].articles.append(Article.model_validate_json(data))
    return list(statutes.values()), meta["corpus_sha256"], meta["origin"]


def _beside(head: Path, segment: str) -> Path:
    return head.with_name(f"{head.stem}.{segment}{head.suffix}")


def _connect(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise InvalidCorpus(f"Madde deposu bulunamadı: {path}")
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False)
