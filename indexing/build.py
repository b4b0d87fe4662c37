"""Builds everything that a first search needs, and tells whether a saved index still fits."""

import hashlib
import struct
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from corpus.files import link_or_copy
from corpus.law.store import ArticleStore
from corpus.turkish.morphology import ROOT_FAMILIES
from indexing.catalogue import Catalogue
from indexing.errors import StaleIndex
from indexing.lexical.analyser import ANALYSER_VERSION, STOP_WORDS_FILE
from indexing.lexical.index import LexicalIndex
from indexing.lexical.vocabulary import Vocabulary
from indexing.passages.bank import QuestionBank
from indexing.passages.splitting import SPLITTER_VERSION
from indexing.passages.table import PassageTable
from indexing.segment import Segment
from models.profiles import PASSAGE_CHARACTERS

# Raise this when the saved files, or the weights that are baked into them, change.
INDEX_FORMAT = 5
# This bounds the memory of a build, and the time that removing a text takes.
SEGMENT_ARTICLES = 60_000
# A segment this small is built again with the texts that follow it, so that single additions do not pile up.
SMALL_SEGMENT_ARTICLES = 300

_MANIFEST = "manifest.json"


class _SavedSegment(BaseModel):
    file: str
    size: int
    texts: list[str]
    """The hash of each text that it holds, in order."""


class _Manifest(BaseModel):
    corpus: str
    recipe: str
    """A hash of all else that shapes a segment."""
    passage_characters: int
    segments: list[_SavedSegment]


class _Text(NamedTuple):
    law: str
    hash: str
    articles: int
    origin: tuple[bool, bool]
    """Whether it is a digest, and whether it was added. These change apart from the laws, and are kept apart."""


@dataclass(frozen=True)
class SavedIndex:
    table: PassageTable
    lexical: LexicalIndex
    catalogue: Catalogue
    passage_characters: int

    @classmethod
    def of(cls, store: ArticleStore, segments: list[Segment]) -> "SavedIndex":
        table = PassageTable.joined([segment.table for segment in segments])
        catalogue = Catalogue.of(store, np.concatenate([segment.kinds for segment in segments]), table)
        vocabulary = Vocabulary.joined([segment.vocabulary for segment in segments])
        lexical = LexicalIndex(vocabulary, [segment.postings for segment in segments], catalogue.in_force)
        return cls(table, lexical, catalogue, segments[0].passage_characters)


def build_index(
    store: ArticleStore,
    folder: Path,
    *,
    previous: Path | None = None,
    passage_characters: int | None = None,
    progress: Callable[[str], None] | None = None,
) -> None:
    """Takes from the index in `previous` the segments that still fit, and its passage size unless one is given.

    The manifest is written last, so a build that was cut short is never taken for an index.
    """
    if progress:
        progress("Arama dizini oluşturuluyor…")
    folder.mkdir(parents=True, exist_ok=True)
    for stale in (folder / _MANIFEST, *folder.glob("*.npz")):
        stale.unlink(missing_ok=True)
    old = _read_manifest(previous) if previous else None
    size = passage_characters or (old.passage_characters if old else PASSAGE_CHARACTERS)
    manifest = _Manifest(corpus=store.content_hash, recipe=_recipe(), passage_characters=size, segments=[])
    reusable = []
    if previous and old and (old.recipe, old.passage_characters) == (manifest.recipe, size):
        reusable = [segment for segment in old.segments if _is_whole(previous, segment)]
    for number, (texts, saved) in enumerate(_runs(_texts(store), reusable)):
        path = folder / f"{number:03}.npz"
        if saved and previous:
            link_or_copy(previous / saved.file, path)
        else:
            _built(store, texts, QuestionBank(), size).save(path)
        hashes = [text.hash for text in texts]
        manifest.segments.append(_SavedSegment(file=path.name, size=path.stat().st_size, texts=hashes))
    (folder / _MANIFEST).write_text(manifest.model_dump_json(), encoding="utf-8")


def index_is_current(store: ArticleStore, folder: Path) -> bool:
    manifest = _read_manifest(folder)
    return (
        manifest is not None
        and (manifest.corpus, manifest.recipe) == (store.content_hash, _recipe())
        and all(_is_whole(folder, segment) for segment in manifest.segments)
    )


def load_index(store: ArticleStore, folder: Path) -> SavedIndex:
    if not index_is_current(store, folder):
        raise StaleIndex(f"Arama dizini yok veya bu derleme ve sürüme ait değil; `evrak setup` çalıştırın: {folder}")
    with _segment_files(folder) as paths:
        segments = [Segment.load(path) for path in paths]
    return SavedIndex.of(store, segments)


def index_in_memory(store: ArticleStore, bank: QuestionBank, passage_characters: int) -> SavedIndex:
    """For measuring with other questions than those installed."""
    runs = _runs(_texts(store), [])
    return SavedIndex.of(store, [_built(store, texts, bank, passage_characters) for texts, _ in runs])


def load_table(folder: Path) -> PassageTable:
    """The passages alone, which is all that the vectors need."""
    tables = []
    with _segment_files(folder) as paths:
        for path in paths:
            with np.load(path) as saved:
                tables.append(PassageTable.of_arrays(saved))
    return PassageTable.joined(tables)


@contextmanager
def _segment_files(folder: Path) -> Iterator[list[Path]]:
    """Also turns any fault in reading them into `StaleIndex`."""
    damaged = StaleIndex(f"Arama dizini bozuk; klasörü silip `evrak setup` çalıştırın: {folder}")
    if (manifest := _read_manifest(folder)) is None:
        raise damaged
    try:
        yield [folder / segment.file for segment in manifest.segments]
    except (OSError, EOFError, KeyError, ValueError, struct.error, zipfile.BadZipFile) as error:
        raise damaged from error


def _built(store: ArticleStore, texts: list[_Text], bank: QuestionBank, passage_characters: int) -> Segment:
    articles = [article for text in texts for article in store.statute(text.law).articles]
    return Segment.build(articles, bank, passage_characters)


def _texts(store: ArticleStore) -> list[_Text]:
    return [
        _Text(law.law, store.text_hash(law.law), len(store.rows(law.law)), (law.digest, law.added))
        for law in store.laws()
    ]


def _runs(texts: list[_Text], reusable: list[_SavedSegment]) -> list[tuple[list[_Text], _SavedSegment | None]]:
    """The texts cut into segments, each with the saved one that holds the same texts, if there is one."""
    by_first = {segment.texts[0]: segment for segment in reusable if segment.texts}
    runs: list[tuple[list[_Text], _SavedSegment | None]] = []
    at = building = 0
    while at < len(texts):
        text, saved = texts[at], by_first.get(texts[at].hash)
        if saved and saved.texts == [one.hash for one in texts[at : at + len(saved.texts)]]:
            runs.append((texts[at : at + len(saved.texts)], saved))
            at, building = at + len(saved.texts), 0
            continue
        if building and runs[-1][0][-1].origin == text.origin and building + text.articles <= SEGMENT_ARTICLES:
            runs[-1][0].append(text)
            building += text.articles
        else:
            runs.append(([text], None))
            building = text.articles
        at += 1
    return _merged(runs) or [([], None)]


def _merged(runs: list[tuple[list[_Text], _SavedSegment | None]]) -> list[tuple[list[_Text], _SavedSegment | None]]:
    """A new run takes in the runs before it that are no larger, so their number grows only with the logarithm."""
    merged: list[tuple[list[_Text], _SavedSegment | None]] = []
    for texts, saved in runs:
        while saved is None and merged and merged[-1][0][-1].origin == texts[0].origin:
            before, own = (sum(text.articles for text in run) for run in (merged[-1][0], texts))
            if before > max(own, SMALL_SEGMENT_ARTICLES) or before + own > SEGMENT_ARTICLES:
                break
            texts = [*merged.pop()[0], *texts]
        merged.append((texts, saved))
    return merged


def _read_manifest(folder: Path) -> _Manifest | None:
    try:
        return _Manifest.model_validate_json((folder / _MANIFEST).read_bytes())
    except (OSError, ValueError):
        return None


def _is_whole(folder: Path, segment: _SavedSegment) -> bool:
    path = folder / segment.file
    return path.is_file() and path.stat().st_size == segment.size


def _recipe() -> str:
    versions = (INDEX_FORMAT, ANALYSER_VERSION, SPLITTER_VERSION, version("simplemma"), QuestionBank().digest())
    return hashlib.sha256(
        repr(versions).encode() + STOP_WORDS_FILE.read_bytes() + ROOT_FAMILIES.read_bytes()
    ).hexdigest()
