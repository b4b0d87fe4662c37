"""The index of a run of texts, as one file. Adding a text builds its own segment and leaves the others as they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from corpus.law.article import Article
from indexing.catalogue import kinds_of
from indexing.lexical.postings import Postings, build_postings
from indexing.lexical.vocabulary import Vocabulary
from indexing.npz import map_arrays, save_arrays
from indexing.passages.bank import QuestionBank
from indexing.passages.table import PassageTable


@dataclass(frozen=True)
class Segment:
    table: PassageTable
    vocabulary: Vocabulary
    postings: Postings
    kinds: np.ndarray
    """For each article, what `kinds_of` says of it."""
    passage_characters: int

    @classmethod
    def build(cls, articles: Sequence[Article], bank: QuestionBank, passage_characters: int) -> "Segment":
        table = PassageTable.of_articles(articles, list(bank.placed(list(articles))), passage_characters)
        return cls(table, *build_postings(articles, table), kinds_of(articles), passage_characters)

    def save(self, path: Path) -> None:
        own = {"kinds": self.kinds, "passage_characters": self.passage_characters}
        with path.open("wb") as file:
            save_arrays(file, own | self.table.arrays() | self.vocabulary.arrays() | self.postings.arrays())

    @classmethod
    def load(cls, path: Path) -> "Segment":
        saved = map_arrays(path)
        parts = PassageTable.of_arrays(saved), Vocabulary.of_arrays(saved), Postings.of_arrays(saved)
        return cls(*parts, saved["kinds"], int(saved["passage_characters"]))
