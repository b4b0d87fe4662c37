"""The inverted index: which articles, passages, headings and descriptions hold each term, and how strongly."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, load_npz, save_npz, vstack

from corpus.law.article import Article
from corpus.law.parsing.headings import bare_heading
from indexing import bm25
from indexing.associations import Associations
from indexing.bm25 import Floats
from indexing.catalogue import Catalogue
from indexing.dense import PassageTable
from indexing.topics import defined_terms, topics_of
from indexing.vocabulary import Integers, Vocabulary, count_terms
from indexing.wording import Wording


class Field(NamedTuple):
    """A part of an article in BM25F: what a word there counts for, and how fully its length is evened out."""

    weight: float
    b: float


FIELDS = {
    "body": Field(1.0, 0.75),
    "opening": Field(0.7, 0.0),
    "defined_terms": Field(2.0, 0.0),
    "heading": Field(3.7, 0.9),
    "division": Field(2.1, 0.9),
    "outer_divisions": Field(1.8, 0.4),
    "law_title": Field(5.0, 0.9),
    "description": Field(2.0, 0.5),
}
OPENING_CHARACTERS = 160
ARTICLE_K1 = 2.8
PASSAGE_K1 = 1.0
PASSAGE_B = 0.3
# Everyday words are rare in statutes without being telling, so rarity counts for less than in plain BM25.
IDF_POWER = 0.7
# The parts of a word that its prefix, noun and root stand for, and what a pair of words adds.
WORD_SHARES = (0.3, 0.27, 0.43)
PAIR_SHARE = 0.15

_ARRAYS = ("rarity", "importance", "block_bounds", "topic_bounds", "topic_mass")


class Matches(NamedTuple):
    """A query's scores, one block after another as in the postings."""

    article: Floats
    """BM25F, by article row."""
    passage: Floats
    """BM25, by entry of the passage table."""
    description: Floats
    """BM25, by article row."""
    path: Floats
    """The share of an article's heading and divisions that the query holds."""
    topic: Floats
    """For each topic, the importance of the terms that it shares with the query."""


@dataclass(frozen=True)
class LexicalIndex:
    vocabulary: Vocabulary
    wording: Wording
    associations: Associations
    postings: csr_array
    """A row per term. The blocks of `Matches` stand side by side, so that one pass scores them all."""
    rarity: Floats
    """Each term's IDF among the articles in force, to the power `IDF_POWER`."""
    importance: Floats
    """Its rarity times its share of a word. The postings have this multiplied in."""
    block_bounds: Integers
    topic_bounds: Integers
    """The topics of article `row` are those from `topic_bounds[row]` up to `topic_bounds[row + 1]`."""
    topic_mass: Floats
    """The importance of all of each topic's terms."""

    @classmethod
    def build(
        cls, articles: Sequence[Article], descriptions: Sequence[str], table: PassageTable, catalogue: Catalogue
    ) -> "LexicalIndex":
        topics = topics_of(articles)
        texts = {**_field_texts(articles, descriptions, table), "topic": list(chain.from_iterable(topics))}
        vocabulary, counts, streams = count_terms(texts)
        article = _bm25f(counts, table)
        in_force = np.flatnonzero(catalogue.in_force)
        holding = np.bincount(article[in_force].indices, minlength=len(vocabulary))
        rarity = bm25.idf(holding, len(in_force)) ** IDF_POWER
        importance = rarity * _shares(vocabulary)

        path = _single_terms(counts["heading"] + counts["division"] + counts["outer_divisions"], vocabulary)
        topic = _single_terms(counts["topic"], vocabulary)
        blocks = [
            article,
            bm25.saturated(bm25.length_normalised(counts["passage"], PASSAGE_B), PASSAGE_K1),
            bm25.saturated(bm25.length_normalised(counts["description"], PASSAGE_B), PASSAGE_K1),
            bm25.scaled_rows(path, 1 / np.maximum(path @ importance, 1e-6)),
            topic,
        ]
        return cls(
            vocabulary,
            Wording.build(streams),
            Associations.learn(streams, vocabulary, importance, table, catalogue),
            postings=bm25.scaled_rows(vstack(blocks, format="csr").T.tocsr(), importance),
            rarity=rarity,
            importance=importance,
            block_bounds=np.cumsum([0, *(block.shape[0] for block in blocks)]),
            topic_bounds=np.cumsum([0, *map(len, topics)]),
            topic_mass=topic @ importance,
        )

    def save(self, folder: Path) -> None:
        for part in (self.vocabulary, self.wording, self.associations):
            part.save(folder)
        save_npz(folder / "postings.npz", self.postings, compressed=False)
        np.savez(folder / "weights.npz", **{name: getattr(self, name) for name in _ARRAYS})

    @classmethod
    def load(cls, folder: Path) -> "LexicalIndex":
        with np.load(folder / "weights.npz") as arrays:
            parts = Vocabulary.load(folder), Wording.load(folder), Associations.load(folder)
            return cls(*parts, load_npz(folder / "postings.npz"), **arrays)

    def match(self, terms: Integers, strengths: Floats) -> Matches:
        scores = strengths @ self.postings[terms]
        return Matches(*(scores[start:end] for start, end in pairwise(self.block_bounds.tolist())))

    def holds(self, term: int, rows: Integers) -> np.ndarray:
        """For each of the article rows, whether it has the term in any field."""
        columns = self.postings.indices[self.postings.indptr[term] : self.postings.indptr[term + 1]]
        return columns.take(columns.searchsorted(rows.astype(columns.dtype)), mode="clip") == rows


def _field_texts(articles: Sequence[Article], descriptions: Sequence[str], table: PassageTable) -> dict[str, list[str]]:
    spans = zip(table.rows.tolist(), table.starts.tolist(), table.ends.tolist(), strict=True)
    return {
        "passage": [articles[row].text[start:end] for row, start, end in spans],
        "repealed": [article.text if article.repealed else "" for article in articles],
        "opening": ["" if article.placeholder else _opening(article.text) for article in articles],
        "defined_terms": [" ".join(defined_terms(article)) for article in articles],
        "heading": [bare_heading(article.heading or "") for article in articles],
        "division": [" ".join(map(bare_heading, article.divisions[-1:])) for article in articles],
        "outer_divisions": [" ".join(map(bare_heading, article.divisions[:-1])) for article in articles],
        "law_title": ["" if article.placeholder else article.law_title for article in articles],
        "description": list(descriptions),
    }


def _opening(text: str) -> str:
    """An article's first words mostly say what it is about, with or without a heading."""
    return text if len(text) <= OPENING_CHARACTERS else text[:OPENING_CHARACTERS].rpartition(" ")[0]


def _bm25f(counts: dict[str, csr_array], table: PassageTable) -> csr_array:
    owners = (np.ones(len(table), np.float32), (table.rows, np.arange(len(table), dtype=np.int32)))
    body = csr_array(owners, shape=(table.article_count, len(table))) @ counts["passage"] + counts["repealed"]
    fields = {**counts, "body": body}
    frequencies = sum(weight * bm25.length_normalised(fields[name], b) for name, (weight, b) in FIELDS.items())
    return bm25.saturated(frequencies, ARTICLE_K1)


def _shares(vocabulary: Vocabulary) -> Floats:
    shares = np.full(len(vocabulary), PAIR_SHARE, np.float32)
    shares[np.array(list(vocabulary.analysed.values()), np.int64).reshape(-1, len(WORD_SHARES))] = WORD_SHARES
    return shares


def _single_terms(counts: csr_array, vocabulary: Vocabulary) -> csr_array:
    """A 1 for each term that is there, pairs left out."""
    present = counts.copy()
    present.data = (present.indices < len(vocabulary.terms)).astype(np.float32)
    present.eliminate_zeros()
    return present
