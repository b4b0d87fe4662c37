"""Builds everything that a first search needs, and tells whether a saved index still fits."""

import hashlib
import json
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from corpus.law.store import ArticleStore
from corpus.turkish.morphology import ROOT_FAMILIES
from indexing.analyser import ANALYSER_VERSION, STOP_WORDS_FILE
from indexing.catalogue import COMMON_LAWS, Catalogue
from indexing.dense import PassageTable
from indexing.descriptions import DESCRIPTIONS, descriptions_of
from indexing.errors import StaleIndex
from indexing.lexical import LexicalIndex
from indexing.passages import SPLITTER_VERSION

# Raise this when the saved files, or the weights that are baked into them, change.
INDEX_FORMAT = 4

_MANIFEST = "manifest.json"


@dataclass(frozen=True)
class SavedIndex:
    table: PassageTable
    lexical: LexicalIndex
    catalogue: Catalogue

    @classmethod
    def build(cls, store: ArticleStore, *, described: bool = True) -> "SavedIndex":
        articles = store.articles()
        descriptions = descriptions_of(articles) if described else [""] * len(articles)
        table = PassageTable.of_articles(articles, descriptions)
        catalogue = Catalogue.build(articles, store.laws(), descriptions, (cited for _, cited in store.links()))
        return cls(table, LexicalIndex.build(articles, descriptions, table, catalogue), catalogue)


def build_index(store: ArticleStore, folder: Path, *, progress: Callable[[str], None] | None = None) -> None:
    """The manifest is written last, so a build that was cut short is never taken for an index."""
    if progress:
        progress("Arama dizini oluşturuluyor…")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _MANIFEST).unlink(missing_ok=True)
    index = SavedIndex.build(store)
    for part in (index.table, index.lexical, index.catalogue):
        part.save(folder)
    (folder / _MANIFEST).write_text(json.dumps(_manifest(store, folder), indent=2), encoding="utf-8")


def index_is_current(store: ArticleStore, folder: Path) -> bool:
    try:
        return bool(json.loads((folder / _MANIFEST).read_bytes()) == _manifest(store, folder))
    except (OSError, ValueError):
        return False


def load_index(store: ArticleStore, folder: Path) -> SavedIndex:
    if not index_is_current(store, folder):
        raise StaleIndex(f"Arama dizini yok veya bu derleme ve sürüme ait değil; `evrak setup` çalıştırın: {folder}")
    try:
        return SavedIndex(PassageTable.load(folder), LexicalIndex.load(folder), Catalogue.load(folder))
    except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile) as error:
        raise StaleIndex(f"Arama dizini bozuk; klasörü silip `evrak setup` çalıştırın: {folder}") from error


def _manifest(store: ArticleStore, folder: Path) -> dict[str, object]:
    data = hashlib.sha256()
    for path in (STOP_WORDS_FILE, ROOT_FAMILIES, COMMON_LAWS, *sorted(DESCRIPTIONS.glob("*.yaml"))):
        data.update(path.name.encode() + path.read_bytes())
    return {
        "format": INDEX_FORMAT,
        "corpus": store.content_hash,
        "analyser": ANALYSER_VERSION,
        "dictionary": version("simplemma"),
        "splitter": SPLITTER_VERSION,
        "data": data.hexdigest(),
        "sizes": {path.name: path.stat().st_size for path in sorted(folder.iterdir()) if _is_saved_part(path)},
    }


def _is_saved_part(path: Path) -> bool:
    return path.suffix in (".npz", ".json") and path.name != _MANIFEST and not path.name.startswith(".")
