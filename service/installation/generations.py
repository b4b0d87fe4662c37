"""Builds a generation from a corpus and the institution's additions, and switches to it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from corpus.errors import CorpusError
from corpus.files import write_atomically
from corpus.law.article import Statute
from corpus.law.changes import Changes, compare
from corpus.law.digests import with_digests
from corpus.law.sources import load_corpus
from corpus.law.store import ArticleStore
from corpus.law.store.segments import read_first_format
from indexing.build import build_index
from service.errors import InstallationError
from service.installation.additions import load_additions
from service.installation.home import DAMAGED_STORE, Generation, Home, Installation
from service.reporter import SILENT, Reporter


@dataclass(frozen=True)
class Laws:
    """The corpus proper, without digests and additions. Empty where none was in reach."""

    statutes: Sequence[Statute] = ()
    sha256: str | None = None
    origin: str | None = None


def installed_laws(generation: Generation) -> Laws:
    if first := read_first_format(generation.articles):
        return _carried_over(*first)
    with closing(ArticleStore(generation.articles)) as store:
        return Laws(_proper(store.statutes(as_written=True)), store.corpus_sha256, store.origin)


def _proper(statutes: list[Statute]) -> list[Statute]:
    return [statute for statute in statutes if not (statute.law.digest or statute.law.added)]


def _carried_over(statutes: list[Statute], sha256: str | None, origin: str | None) -> Laws:
    """The first release's store lacks annexes and amendments, which its source gives if that is still at hand."""
    with suppress(CorpusError):
        if origin and Path(origin).exists() and (corpus := load_corpus(origin)).sha256 == sha256:
            return Laws(corpus.statutes, sha256, origin)
    return Laws(_proper(statutes), sha256, origin)


def write_store(generation: Generation, laws: Laws, additions: Sequence[Statute]) -> None:
    statutes = with_digests([*laws.statutes, *additions])
    with writing_store(generation):
        ArticleStore.create(generation.articles, statutes, corpus_sha256=laws.sha256, origin=laws.origin).close()


@contextmanager
def writing_store(generation: Generation) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        cause = "diskte yer kalmadı" if error.sqlite_errorcode == sqlite3.SQLITE_FULL else str(error)
        raise InstallationError(f"{generation.articles} yazılamadı: {cause}.") from error


def write_index(
    generation: Generation,
    reporter: Reporter,
    previous: Generation | None = None,
    passage_characters: int | None = None,
) -> None:

    with closing(ArticleStore(generation.articles)) as store:
        build_index(
            store,
            generation.index,
            previous=previous.index if previous else None,
            passage_characters=passage_characters,
            progress=reporter.say,
        )


def install_digests(home: Home) -> Installation:
    """Call it while `changing`."""
    with home.new_generation() as generation:
        write_store(generation, Laws(), load_additions(home))
        write_index(generation, SILENT)
    installation = Installation(generation=generation.folder.name)
    home.activate(installation)
    return installation


def changes_between(previous: Generation | None, generation: Generation) -> Changes | None:
    """None when there was nothing real to compare with. The new generation keeps the answer."""
    if previous is None:
        return None
    with closing(ArticleStore(generation.articles)) as new:
        try:
            with closing(ArticleStore(previous.articles)) as old:
                changes = compare(old, new) if old.corpus_sha256 or not new.corpus_sha256 else None
        except DAMAGED_STORE:
            return None
    if changes is not None:
        write_atomically(generation.changes, changes.model_dump_json().encode())
    return changes


def generation_in_use(home: Home, installation: Installation | None) -> Generation | None:
    return home.generation(installation) if installation else None
