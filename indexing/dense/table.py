"""Which passages the corpus has, so that a start need not split it again."""

import hashlib
import io
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from corpus.law.article import Article
from corpus.law.store import ArticleStore
from indexing.dense.files import write_atomically
from indexing.descriptions import descriptions_of
from indexing.errors import StaleIndex
from indexing.passages import SPLITTER_VERSION, encoded_text, is_encoded, split_article

Keys = NDArray[np.uint64]

_FILE = "passages.npz"
_VERSION = (1, SPLITTER_VERSION)


def passage_key(text: str) -> int:
    """A vector belongs to a text, wherever in whichever corpus that text stands."""
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest())


@dataclass(frozen=True, eq=False)
class PassageTable:
    """One entry per encoded passage, in the order of the articles.

    An article's description follows its passages, as an entry whose span is empty.
    """

    article_count: int
    rows: NDArray[np.int32]
    """The row of the passage's article in the article store."""
    starts: NDArray[np.int32]
    ends: NDArray[np.int32]
    keys: Keys

    @classmethod
    def build(cls, store: ArticleStore) -> Self:
        articles = store.articles()
        return cls.of_articles(articles, descriptions_of(articles))

    @classmethod
    def of_articles(cls, articles: Sequence[Article], descriptions: Sequence[str] = ()) -> Self:
        places, keys = [], []
        for row, article in enumerate(articles):
            passages = split_article(article) if is_encoded(article) else []
            for passage in passages:
                places.append((row, passage.start, passage.end))
                keys.append(passage_key(encoded_text(article, passage)))
            if passages and descriptions and descriptions[row]:
                places.append((row, 0, 0))
                keys.append(passage_key(descriptions[row]))
        rows, starts, ends = np.array(places, np.int32).reshape(-1, 3).T.copy()
        return cls(len(articles), rows, starts, ends, np.array(keys, np.uint64))

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            with np.load(io.BytesIO((folder / _FILE).read_bytes())) as saved:
                if tuple(saved["version"]) != _VERSION:
                    raise StaleIndex(f"Paragraf tablosu başka bir sürümle oluşturulmuş: {folder / _FILE}")
                return cls(int(saved["article_count"]), saved["rows"], saved["starts"], saved["ends"], saved["keys"])
        except (OSError, EOFError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile) as error:
            raise StaleIndex(f"Paragraf tablosu yok veya bozuk; `evrak setup` çalıştırın: {folder / _FILE}") from error

    def save(self, folder: Path) -> None:
        content = io.BytesIO()
        np.savez(
            content,
            version=_VERSION,
            article_count=self.article_count,
            rows=self.rows,
            starts=self.starts,
            ends=self.ends,
            keys=self.keys,
        )
        write_atomically(folder / _FILE, content.getvalue())

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def bounds(self) -> NDArray[np.intp]:
        """The passages of article `row` are those from `bounds[row]` up to `bounds[row + 1]`."""
        return np.searchsorted(self.rows, np.arange(self.article_count + 1))

    @property
    def is_description(self) -> NDArray[np.bool_]:
        return self.ends == 0

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.keys.tobytes()).hexdigest()[:16]

    def locate(self, keys: Keys) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Every passage that has one of `keys`, and for each the index of its key. A text may stand in many laws."""
        order, ordered = self._by_key
        firsts = np.searchsorted(ordered, keys, side="left")
        counts = np.searchsorted(ordered, keys, side="right") - firsts
        return order[ranges(firsts, counts)], np.repeat(np.arange(len(keys)), counts)

    @cached_property
    def _by_key(self) -> tuple[NDArray[np.intp], Keys]:
        order = np.argsort(self.keys)
        return order, self.keys[order]


def ranges(firsts: NDArray[np.intp], counts: NDArray[np.intp]) -> NDArray[np.intp]:
    """`range(first, first + count)` for each pair, joined."""
    return np.repeat(firsts - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
