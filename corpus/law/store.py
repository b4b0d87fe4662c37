"""The article store: one SQLite file that is written once and then only read."""

import hashlib
import json
import sqlite3
import threading
import uuid
from collections.abc import Iterable, Mapping
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from corpus.errors import InvalidCorpus, NotFound
from corpus.law.article import Article, Law, Statute
from corpus.law.citations import Citation
from corpus.law.names import LawDirectory, is_known_repealed, names_of
from corpus.law.navigation import ContentsEntry, Counts, Neighbours
from corpus.law.numbering import article_label, read_article_id
from corpus.law.references import find_references
from corpus.turkish import fold

FORMAT_VERSION = 1

_SCHEMA = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE laws (law TEXT PRIMARY KEY, data TEXT NOT NULL);
CREATE TABLE articles (
    row INTEGER PRIMARY KEY, law TEXT NOT NULL, article TEXT NOT NULL, repealed INTEGER NOT NULL, data TEXT NOT NULL,
    UNIQUE (law, article)
);
CREATE TABLE links (
    source INTEGER NOT NULL, target INTEGER, law TEXT NOT NULL, article TEXT, paragraph INTEGER,
    start INTEGER NOT NULL, end INTEGER NOT NULL, status TEXT NOT NULL
);
CREATE INDEX links_by_source ON links (source);
CREATE INDEX links_by_target ON links (target);
"""
_BATCH = 2000


class ArticleStore:
    """Safe to share between threads. Laws and articles may be given in any usual spelling."""

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        self._lock = threading.Lock()
        self._repeal_states: dict[str, dict[str, bool]] = {}
        if not self.path.is_file():
            raise InvalidCorpus(f"Madde deposu bulunamadı: {self.path}")
        uri = f"{self.path.absolute().as_uri()}?mode=ro&immutable=1"
        self._db = sqlite3.connect(uri, uri=True, check_same_thread=False)
        try:
            meta = {key: json.loads(value) for key, value in self._db.execute("SELECT key, value FROM meta")}
        except sqlite3.DatabaseError as error:
            self._db.close()
            raise InvalidCorpus(f"Madde deposu bozuk; `evrak setup` ile yeniden kurun: {self.path}") from error
        if meta.get("format") != FORMAT_VERSION:
            self._db.close()
            raise InvalidCorpus(f"Madde deposu başka bir sürümle yazılmış; `evrak setup` ile yenileyin: {self.path}")
        self.content_hash: str = meta["content_hash"]
        self.corpus_sha256: str | None = meta["corpus_sha256"]
        self.origin: str | None = meta["origin"]
        self.counts = Counts(**meta["counts"])

    @classmethod
    def create(
        cls, path: Path | str, statutes: Iterable[Statute], *, corpus_sha256: str | None, origin: str | None
    ) -> Self:
        """Write a store and open it. A file already at `path` is replaced only once the new one is whole."""
        path = Path(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
        try:
            with closing(sqlite3.connect(draft)) as db:
                _write(db, list(statutes), {"corpus_sha256": corpus_sha256, "origin": origin})
            draft.replace(path)
        except sqlite3.IntegrityError as error:
            raise InvalidCorpus("Aynı kimlikle birden çok kanun veya madde var; depo yazılmadı.") from error
        finally:
            draft.unlink(missing_ok=True)
        return cls(path)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def __len__(self) -> int:
        return self.counts.articles

    def laws(self) -> list[Law]:
        return list(self._laws.values())

    def law(self, law: str) -> Law:
        name = law if law in self._laws else self.directory.resolve(law)
        if name in self._laws:
            return self._laws[name]
        if name and is_known_repealed(name):
            raise NotFound(f"{name} sayılı {names_of(name)[0]} yürürlükten kaldırılmıştır; metni derlemde yok.")
        raise NotFound(f"Derlemde “{law[:80]}” numarasını veya adını taşıyan bir kanun ya da düzenleme yok.")

    def article(self, law: str, article: str) -> Article:
        """The article, with warnings on what a reader could mistake it for."""
        found = self.by_row(self.row_of(law, article))
        owner = self._laws[found.law]
        found.warnings += self._namesake_notices(owner)
        if owner.part_of and not owner.in_force:
            found.warnings.append(f"Bu, eski bir metindir; yürürlükteki metin için bkz. {owner.part_of}.")
        elif not owner.in_force:
            found.warnings.append("Bu kanun yürürlükten kaldırılmıştır.")
        return found

    def row_of(self, law: str, article: str) -> int:
        found = self.law(law)
        name = read_article_id(article)
        if name is None:
            raise NotFound(f"“{article[:80]}” bir madde numarası değil (örnek: 7, 7/A, ek 1, geçici 2).")
        if rows := self._query("SELECT row FROM articles WHERE law = ? AND article = ?", found.law, name):
            return int(rows[0][0])
        # Typed on a keyboard without Turkish letters, `20/C` may be `20/Ç`.
        alike = [other for other in self.repeal_states(found.law) if fold(other) == fold(name)]
        if len(alike) == 1 and article.isascii():
            return self.row_of(found.law, alike[0])
        missing = f"{found.title} ({found.law}) içinde {article_label(name)} yok."
        if found.digest:
            missing = (
                f"{found.title} ({found.law}) için yalnızca birkaç maddenin özeti kurulu ve {article_label(name)} "
                "bunların arasında değil. Tam metin `evrak setup` veya `evrak corpus add` ile kurulur."
            )
        elif not found.in_force:
            missing = f"{found.title} ({found.law}) yürürlükte değildir; derlemde {article_label(name)} metni yok."
        raise NotFound(" ".join([missing, *self._namesake_notices(found)]))

    def by_row(self, row: int) -> Article:
        rows = self._query("SELECT data FROM articles WHERE row = ?", int(row))
        if not rows:
            raise NotFound(f"Madde deposunda {row} numaralı satır yok.")
        return Article.model_validate_json(rows[0][0])

    def articles(self) -> list[Article]:
        """Every article, repealed ones too; an article's place in the list is its row."""
        return [
            Article.model_validate_json(data)
            for start in range(0, len(self), _BATCH)
            for (data,) in self._query("SELECT data FROM articles WHERE row >= ? ORDER BY row LIMIT ?", start, _BATCH)
        ]

    def statutes(self) -> list[Statute]:
        statutes = {law.law: Statute(law, []) for law in self.laws()}
        for article in self.articles():
            statutes[article.law].articles.append(article)
        return list(statutes.values())

    def statute(self, law: str) -> Statute:
        found = self.law(law)
        rows = self._query("SELECT data FROM articles WHERE law = ? ORDER BY row", found.law)
        return Statute(found, [Article.model_validate_json(data) for (data,) in rows])

    def contents(self, law: str) -> list[ContentsEntry]:
        rows = self._query("SELECT data FROM articles WHERE law = ? ORDER BY row", self.law(law).law)
        return [ContentsEntry.model_validate_json(data) for (data,) in rows]

    def neighbours(self, law: str, article: str) -> Neighbours:
        row, name = self.row_of(law, article), self.law(law).law
        rows = self._query("SELECT row, data FROM articles WHERE row IN (?, ?) AND law = ?", row - 1, row + 1, name)
        entries = {near: ContentsEntry.model_validate_json(data) for near, data in rows}
        return Neighbours(previous=entries.get(row - 1), next=entries.get(row + 1))

    def references_from(self, law: str, article: str) -> list[Citation]:
        """What the article cites, with offsets into its text."""
        columns = ("law", "article", "paragraph", "start", "end", "status")
        sql = f"SELECT {', '.join(columns)} FROM links WHERE source = ? ORDER BY rowid"
        return [Citation(**dict(zip(columns, row, strict=True))) for row in self._query(sql, self.row_of(law, article))]

    def references_to(self, law: str, article: str) -> list[ContentsEntry]:
        """The articles in force that cite this one."""
        sql = "SELECT data FROM articles WHERE row IN (SELECT source FROM links WHERE target = ?) ORDER BY row"
        return [ContentsEntry.model_validate_json(data) for (data,) in self._query(sql, self.row_of(law, article))]

    def links(self) -> list[tuple[int, int]]:
        """Every cross-reference between two stored articles, as (citing row, cited row)."""
        return self._query("SELECT DISTINCT source, target FROM links WHERE target IS NOT NULL ORDER BY 1, 2")

    def repeal_states(self, law: str) -> Mapping[str, bool]:
        """Whether each article of the law with this exact id is repealed; empty for an unknown law."""
        if law not in self._laws:
            return {}
        if law not in self._repeal_states:
            rows = self._query("SELECT article, repealed FROM articles WHERE law = ?", law)
            self._repeal_states[law] = {article: bool(repealed) for article, repealed in rows}
        return self._repeal_states[law]

    @cached_property
    def directory(self) -> LawDirectory:
        return LawDirectory(self.laws())

    def _namesake_notices(self, law: Law) -> list[str]:
        return [
            f"Aynı numarayı taşıyan başka bir kanun da yürürlüktedir: {other.title} ({other.law})."
            for other in self.directory.namesakes(law.law)
        ]

    @cached_property
    def _laws(self) -> dict[str, Law]:
        rows = self._query("SELECT law, data FROM laws ORDER BY rowid")
        return {law: Law.model_validate_json(data) for law, data in rows}

    def _query(self, sql: str, *parameters: object) -> list[Any]:
        with self._lock:
            return self._db.execute(sql, parameters).fetchall()


def _write(db: sqlite3.Connection, statutes: list[Statute], source: dict[str, str | None]) -> None:
    articles = [article for statute in statutes for article in statute.articles]
    laws = [(statute.law.law, statute.law.model_dump_json()) for statute in statutes]
    rows = [
        (row, article.law, article.article, article.repealed, article.model_dump_json(exclude_defaults=True))
        for row, article in enumerate(articles)
    ]
    row_of: dict[tuple[str, str | None], int] = {(law, article): row for row, law, article, *_ in rows}
    links = [
        (row, row_of.get((to.law, to.article)), to.law, to.article, to.paragraph, to.start, to.end, to.status)
        for row, to in find_references(statutes)
    ]
    digest = hashlib.sha256()
    for *_, data in (*laws, *rows):
        digest.update(str(data).encode())
    meta = {
        "format": FORMAT_VERSION,
        "content_hash": digest.hexdigest(),
        "counts": Counts.of(statutes).model_dump(),
        **source,
    }
    db.executescript(_SCHEMA)
    with db:
        db.executemany("INSERT INTO meta VALUES (?, ?)", [(key, json.dumps(value)) for key, value in meta.items()])
        db.executemany("INSERT INTO laws VALUES (?, ?)", laws)
        db.executemany("INSERT INTO articles VALUES (?, ?, ?, ?, ?)", rows)
        db.executemany("INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?)", links)
