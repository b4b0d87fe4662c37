"""Reading the store, and making a new one."""

import hashlib
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Self

from corpus.errors import NotFound
from corpus.law.article import Article, Law, Statute, Target
from corpus.law.citations import Citation, full_name
from corpus.law.citations.finder import status_of
from corpus.law.names import LawDirectory, is_known_repealed, names_of
from corpus.law.numbering import article_label, is_annex, is_numbered, read_article_id
from corpus.law.store.navigation import ContentsEntry, Neighbours, StoreCounts
from corpus.law.store.references import Linker
from corpus.law.store.segments import Link, Segments, StoredLaw, Written, write_head
from corpus.law.store.superseding import Supersession, find_changes, is_repealed, mark_article, marked_law
from corpus.law.timeline import about_coming_change
from corpus.turkish import fold

# Files with fewer articles than this are merged into the next one, so that many small additions stay a few files.
_SMALL_SEGMENT = 1000
_CACHED_LAWS = 2048
# One analysis asks for the same few articles many times, and those on procedure serve every analysis.
_CACHED_ARTICLES = 1024
# An update opens the store several times, and nearly every law is as it was.
_parsed = lru_cache(maxsize=32_768)(Law.model_validate_json)


class ArticleStore:
    """Safe to share between threads. Laws and articles may be given in any usual spelling.

    An article's row is its place among all articles, in the order of `laws()`.
    """

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        self._files = Segments(self.path)
        self._entries = self._files.entries
        self._order = list(self._entries.values())
        self._starts = [0, *accumulate(entry.size for entry in self._order)]
        self._first_rows = dict(zip(self._entries, self._starts, strict=False))
        self._states = lru_cache(_CACHED_LAWS)(self._read_states)
        self._article = lru_cache(_CACHED_ARTICLES)(self._read_article)
        self._row = lru_cache(_CACHED_ARTICLES)(self._read_row)
        self.corpus_sha256: str | None = self._files.meta["corpus_sha256"]
        self.origin: str | None = self._files.meta["origin"]

    @classmethod
    def create(
        cls, path: Path | str, statutes: Iterable[Statute], *, corpus_sha256: str | None, origin: str | None
    ) -> Self:
        """Write a store and open it. A file already at `path` is replaced only once the new one is whole."""
        statutes = list(statutes)
        linker = Linker(statutes)
        written = (Written.of(statute, linker.links(statute)) for statute in statutes)
        write_head(Path(path), written, {"corpus_sha256": corpus_sha256, "origin": origin})
        return cls(path)

    def changed(self, path: Path, added: Iterable[Statute] = (), removed: Collection[str] = ()) -> Self:
        """A store at `path` with these texts added at the end, in place of any with their ids, and those removed."""
        added = list(added)
        gone = {*removed, *(statute.law.law for statute in added)}
        kept = [entry for entry in self._order if entry.law not in gone]
        sizes: Counter[str] = Counter()
        for entry in kept:
            sizes[entry.segment] += entry.size
        limit = max(_SMALL_SEGMENT, sum(len(statute.articles) for statute in added))
        shared = {segment for segment, size in sizes.items() if size > limit}
        for segment in shared:
            self._files.share(segment, path)
        linker = Linker(added, [self._as_written[entry.law] for entry in kept], self)
        laws: list[StoredLaw | Written] = [
            entry if entry.segment in shared else self._files.read(entry) for entry in kept
        ]
        write_head(path, [*laws, *(Written.of(new, linker.links(new)) for new in added)], self._files.meta)
        return type(self)(path)

    def copy_to(self, path: Path) -> None:
        """The whole store as one file."""
        write_head(path, map(self._files.read, self._order), self._files.meta)

    def close(self) -> None:
        self._files.close()

    def __len__(self) -> int:
        return self._starts[-1]

    @cached_property
    def content_hash(self) -> str:
        return hashlib.sha256("".join(entry.hash for entry in self._order).encode()).hexdigest()

    def text_hash(self, law: str) -> str:
        """Changes when, and only when, what `statute` returns for this exact id does."""
        changed_by = (
            f"{self._entries[change.by.law].hash}{change.in_effect:d}" for change in self._changes.get(law, ())
        )
        return "+".join([self._entries[law].hash, *changed_by])

    @cached_property
    def counts(self) -> StoreCounts:
        whole = [law for law in self._laws.values() if not law.part_of]
        live = {law: entry.live for law, entry in self._entries.items()} | {
            law: sum(not (one.repealed or one.placeholder) for one in self.contents(law)) for law in self._changes
        }
        return StoreCounts(
            laws=len(whole),
            laws_in_force=sum(law.in_force for law in whole),
            articles_in_force=sum(live.values()),
            digests=sum(self._entries[law.law].size for law in whole if law.digest),
        )

    @cached_property
    def as_of(self) -> date | None:
        """The day of the newest law or amendment in the corpus proper. Nothing later can be in it."""
        days = (day for law in self._laws.values() if not law.added for day in (law.accepted, law.last_amended))
        return max(filter(None, days), default=None)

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
        found.warnings += filter(None, [about_coming_change(found)])
        # Whoever asks for an article of a law that has everyday names means that one, not its obscure namesake.
        if not names_of(owner.law):
            found.warnings += self._namesake_notices(owner, found.article)
        if owner.part_of in self._laws and not owner.in_force:
            found.warnings.append(f"Bu, eski bir metindir; aslı için bkz. {full_name(self._laws[owner.part_of])}.")
        elif not owner.in_force and not found.superseded_by:
            found.warnings.append("Bu kanun yürürlükten kaldırılmıştır.")
        return found

    def row_of(self, law: str, article: str) -> int:
        found = self.law(law)
        name = read_article_id(article)
        if name is None:
            raise NotFound(f"“{article[:80]}” bir madde numarası değil (örnek: 7, 7/A, ek 1, geçici 2).")
        if (row := self._row(found.law, name)) is not None:
            return row
        # Typed on a keyboard without Turkish letters, `20/C` may be `20/Ç`.
        alike = [other for other in self.repeal_states(found.law) if fold(other) == fold(name)]
        if len(alike) == 1 and article.isascii():
            return self.row_of(found.law, alike[0])
        missing = f"{full_name(found)} içinde {article_label(name)} yok."
        if found.digest:
            missing = (
                f"{full_name(found)} için yalnızca birkaç maddenin özeti kurulu ve {article_label(name)} "
                "bunların arasında değil. Tam metin `evrak setup` veya `evrak corpus add` ile kurulur."
            )
        elif not found.in_force:
            missing = f"{full_name(found)} yürürlükte değildir; derlemde {article_label(name)} metni yok."
        raise NotFound(" ".join([missing, *self._namesake_notices(found, name)]))

    def rows(self, law: str) -> range:
        """The rows of the law with this exact id."""
        return range(self._first_rows[law], self._first_rows[law] + self._entries[law].size)

    def by_row(self, row: int) -> Article:
        if not 0 <= row < len(self):
            raise NotFound(f"Madde deposunda {row} numaralı satır yok.")
        shared = self._article(int(row))
        return shared.model_copy(update={"warnings": [*shared.warnings]})

    def _read_article(self, row: int) -> Article:
        entry = self._order[bisect_right(self._starts, row) - 1]
        place = entry.first + row - self._first_rows[entry.law]
        [(data,)] = self._files.query(entry.segment, "SELECT data FROM articles WHERE row = ?", place)
        return self._marked(Article.model_validate_json(data))

    def text_of(self, law: str, article: str) -> str:
        """By exact ids."""
        row = self._row(law, article)
        return "" if row is None else self.by_row(row).text

    def annexes(self, law: str) -> dict[str, str]:
        """The headings of the annexes and the preamble of the law with this exact id."""
        names = (name for name in self.repeal_states(law) if not is_numbered(name))
        return {name: self.by_row(self.row_of(law, name)).heading or "" for name in names}

    def articles(self) -> list[Article]:
        """Every article, repealed ones too; an article's place in the list is its row."""
        return [article for law in self._entries for article in self.statute(law).articles]

    def statutes(self, *, as_written: bool = False) -> list[Statute]:
        return [self.statute(law, as_written=as_written) for law in self._entries]

    def statute(self, law: str, *, as_written: bool = False) -> Statute:
        """`as_written` leaves out the marks of the texts that amend it, for storing it again."""
        found = self.law(law)
        articles = [Article.model_validate_json(data) for data in self._stored(found.law)]
        if as_written:
            return Statute(self._as_written[found.law], articles)
        return Statute(found, [self._marked(article) for article in articles])

    def contents(self, law: str) -> list[ContentsEntry]:
        return [self._entry(article) for article in self.statute(law).articles]

    def neighbours(self, law: str, article: str) -> Neighbours:
        row, rows = self.row_of(law, article), self.rows(self.law(law).law)
        previous, following = (self._entry(self.by_row(near)) if near in rows else None for near in (row - 1, row + 1))
        return Neighbours(previous=previous, next=following)

    def old_wordings(self, law: str, article: str) -> list[ContentsEntry]:
        """The article's earlier texts, from the law's official collection of repealed provisions. By exact ids."""
        collections = (other.law for other in self._laws.values() if other.part_of == law and not other.in_force)
        return [
            self._entry(self.by_row(row))
            for other in collections
            for row, name in zip(self.rows(other), self.repeal_states(other), strict=True)
            if name.partition(" (")[0] == article and not is_annex(article)
        ]

    def references_from(self, law: str, article: str) -> list[Citation]:
        """What the article cites, with offsets into its text."""
        name = self.law(law).law
        links = self._files.links(
            "source_law = ? AND source = ?", name, self.row_of(law, article) - self._first_rows[name]
        )
        found = []
        for link in links:
            # The text was stored before the regulation that it names may have been.
            cited = (link.named and self.directory.resolve(link.named)) or link.law
            place = {field: getattr(link, field) for field in ("article", "paragraph", "clause", "start", "end")}
            named = link.named if cited not in self._laws else None
            found.append(Citation(law=cited, named=named, status=status_of(self, cited, link.article), **place))
        return found

    def references_to(self, law: str, article: str) -> list[ContentsEntry]:
        """The articles in force that cite this one."""
        found = self.by_row(self.row_of(law, article))
        return self._citing(self._files.links("law = ? AND article = ?", found.law, found.article))

    def resting_on(self, law: str, article: str | None) -> list[Law]:
        """By exact ids: the regulations in force whose `Dayanak` names this article, or with None any of the law."""
        links = self._files.links("law = ? AND (article = ? OR ? IS NULL) AND is_basis", law, article, article)
        resting = (self._laws[name] for name in dict.fromkeys(link.source_law for link in links) if name != law)
        return sorted((one for one in resting if one.in_force and one.kind != "kanun"), key=lambda one: fold(one.title))

    def targets_of(self, law: str, target: Target) -> list[Law]:
        """The installed texts that this law changes by that target."""
        changed = (
            name
            for name, changes in self._changes.items()
            for one in changes
            if (one.by.law, one.target) == (law, target)
        )
        return [self._laws[name] for name in changed]

    def repeal_states(self, law: str) -> Mapping[str, bool]:
        """Whether each article of the law with this exact id is repealed, in row order; empty for an unknown law."""
        return self._states(law) if law in self._entries else {}

    @cached_property
    def directory(self) -> LawDirectory:
        return LawDirectory(self.laws())

    @cached_property
    def _as_written(self) -> dict[str, Law]:
        return {law: _parsed(entry.data) for law, entry in self._entries.items()}

    @cached_property
    def _changes(self) -> dict[str, list[Supersession]]:
        return find_changes(self._as_written.values())

    @cached_property
    def _laws(self) -> dict[str, Law]:
        marked = {law: marked_law(self._as_written[law], changes) for law, changes in self._changes.items()}
        return self._as_written | marked

    def _marked(self, article: Article) -> Article:
        mark_article(article, self._changes.get(article.law, ()))
        return article

    def _stored(self, law: str) -> list[str]:
        entry = self._entries[law]
        sql = "SELECT data FROM articles WHERE row >= ? AND row < ? ORDER BY row"
        return [data for (data,) in self._files.query(entry.segment, sql, entry.first, entry.first + entry.size)]

    def _read_row(self, law: str, article: str) -> int | None:
        entry = self._entries[law]
        rows = self._files.query(entry.segment, "SELECT row FROM articles WHERE law = ? AND article = ?", law, article)
        return self._first_rows[law] + rows[0][0] - entry.first if rows else None

    def _read_states(self, law: str) -> dict[str, bool]:
        sql, changes = "SELECT article, repealed FROM articles WHERE law = ? ORDER BY row", self._changes.get(law, ())
        rows = self._files.query(self._entries[law].segment, sql, law)
        return {article: bool(repealed) or is_repealed(article, changes) for article, repealed in rows}

    def _citing(self, links: list[Link]) -> list[ContentsEntry]:
        rows = sorted({self._first_rows[link.source_law] + link.source for link in links})
        return [self._entry(article) for article in map(self.by_row, rows) if not article.repealed]

    @staticmethod
    def _entry(article: Article) -> ContentsEntry:
        return ContentsEntry.model_validate(article, from_attributes=True)

    def _namesake_notices(self, law: Law, article: str) -> list[str]:
        return [
            f"Aynı numarayı taşıyan başka bir kanunda da bu madde vardır: {other.title} (kimliği: {other.law})."
            for other in self.directory.namesakes(law.law)
            if article in self.repeal_states(other.law)
        ]
