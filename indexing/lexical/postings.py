"""The inverted index of a run of articles: which of them hold each term, and how strongly.

No weight here depends on the rest of the corpus, so runs that were built apart score alike.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array, vstack

from corpus.law.article import Article
from corpus.law.parsing.headings import bare_heading
from indexing.arrays import Floats, Integers
from indexing.lexical import bm25
from indexing.lexical.topics import defined_terms, topics_of
from indexing.lexical.vocabulary import PAIR, PREFIX, Counted, Vocabulary, count_terms, kind_of
from indexing.passages.splitting import is_encoded
from indexing.passages.table import PassageTable


class ScoredField(NamedTuple):
    """A part of a text in BM25F: what a word there counts for, and how its length is evened out."""

    weight: float
    b: float
    usual_words: float


ARTICLE_FIELDS = {
    "body": ScoredField(1.0, 0.75, 90),
    "opening": ScoredField(0.7, 0.0, 1),
    "defined_terms": ScoredField(2.0, 0.0, 1),
    "heading": ScoredField(3.7, 0.9, 3),
    "division": ScoredField(2.1, 0.9, 4),
    "outer_divisions": ScoredField(1.8, 0.4, 4),
    "law_title": ScoredField(5.0, 0.9, 5),
    "questions": ScoredField(2.0, 0.5, 15),
}
ARTICLE_K1 = 2.8
PASSAGE_FIELDS = {
    "body": ScoredField(1.0, 0.3, 35),
    "heading": ScoredField(1.0, 0.5, 3),
    "law_title": ScoredField(1.0, 0.5, 5),
    "questions": ScoredField(1.5, 0.3, 8),
}
PASSAGE_K1 = 1.0
OPENING_CHARACTERS = 160


@dataclass(frozen=True)
class Postings:
    terms: Integers
    """In rising order; each matrix has a row for each."""
    weights: csr_array
    """A column for each article, then each entry of the passage table, then each topic, so one pass scores all."""
    holding: Integers
    """How many articles in force hold each term."""
    topic_counts: Integers
    """How many topics each article has."""
    stem_counts: csr_array
    """How often each article's heading and text hold a stem: all that plain BM25 knows."""

    def arrays(self) -> dict[str, Any]:
        arrays = {"terms": self.terms, "holding": self.holding, "topic_counts": self.topic_counts}
        for name, matrix in (("weights", self.weights), ("stem_counts", self.stem_counts)):
            arrays |= {f"{name}_{part}": getattr(matrix, part) for part in ("data", "indices", "indptr", "shape")}
        return arrays

    @classmethod
    def of_arrays(cls, saved: Mapping[str, Any]) -> "Postings":
        def matrix(name: str) -> csr_array:
            parts = tuple(saved[f"{name}_{part}"] for part in ("data", "indices", "indptr"))
            return csr_array(parts, shape=tuple(saved[f"{name}_shape"]))

        return cls(saved["terms"], matrix("weights"), saved["holding"], saved["topic_counts"], matrix("stem_counts"))

    def find(self, terms: Integers) -> tuple[Integers, np.ndarray]:
        """The row of each term that is here, and which those are."""
        places = self.terms.searchsorted(terms)
        here = places < len(self.terms)
        here[here] = self.terms[places[here]] == terms[here]
        return places[here], here


def build_postings(articles: Sequence[Article], table: PassageTable) -> tuple[Vocabulary, Postings]:
    topics = topics_of(articles)
    counted = count_terms({**_field_texts(articles, table), "topic": list(chain.from_iterable(topics))})
    counts, is_stem = counted.counts, kind_of(counted.terms) == PREFIX
    body = _sums(counts["passage"], table.rows, len(articles)) + counts["repealed"]
    article_fields = counts | {"body": body, "questions": _sums(counts["question"], table.rows, len(articles))}
    article = _bm25f(article_fields, ARTICLE_FIELDS, ARTICLE_K1, is_stem)
    entries = _passages(counted, table) + _as_a_whole(counts["question"], counted.terms)
    in_force = np.flatnonzero([is_encoded(article) for article in articles])
    stem_counts = (body + counts["heading"]).T.tocsr()
    stem_counts.data *= is_stem.repeat(np.diff(stem_counts.indptr))
    stem_counts.eliminate_zeros()
    return counted.vocabulary, Postings(
        counted.terms,
        weights=vstack([article, entries, _as_a_whole(counts["topic"], counted.terms)], format="csr").T.tocsr(),
        holding=np.bincount(article[in_force].indices, minlength=len(counted.terms)).astype(np.int32),
        topic_counts=np.array([len(own) for own in topics], np.int32),
        stem_counts=stem_counts,
    )


def _field_texts(articles: Sequence[Article], table: PassageTable) -> dict[str, Sequence[str]]:
    entries = zip(table.rows.tolist(), table.starts.tolist(), table.ends.tolist(), table.questions, strict=True)
    return {
        "passage": ["" if question else articles[row].text[start:end] for row, start, end, question in entries],
        "question": table.questions,
        "repealed": [article.text if article.repealed else "" for article in articles],
        "opening": ["" if article.placeholder else _opening(article.text) for article in articles],
        "defined_terms": [" ".join(defined_terms(article)) for article in articles],
        "heading": [bare_heading(article.heading or "") for article in articles],
        "division": [" ".join(map(bare_heading, article.divisions[-1:])) for article in articles],
        "outer_divisions": [" ".join(map(bare_heading, article.divisions[:-1])) for article in articles],
        "law_title": ["" if article.placeholder else _title(article) for article in articles],
    }


def _title(article: Article) -> str:
    return f"{article.law_title} {article.law}" if article.law.isdigit() else article.law_title


def _opening(text: str) -> str:
    """An article's first words mostly say what it is about, with or without a heading."""
    return text if len(text) <= OPENING_CHARACTERS else text[:OPENING_CHARACTERS].rpartition(" ")[0]


def _passages(counted: Counted, table: PassageTable) -> csr_array:
    """BM25F of each passage with its questions, under its heading and its law's title. A question's row is empty."""
    counts, passages = counted.counts, np.flatnonzero(~table.is_question)
    fields = {
        "body": counts["passage"],
        "questions": _sums(counts["question"], table.passages, len(table)),
        **{name: _sums(counts[name][table.rows[passages]], passages, len(table)) for name in ("heading", "law_title")},
    }
    return _bm25f(fields, PASSAGE_FIELDS, PASSAGE_K1, kind_of(counted.terms) == PREFIX)


def _bm25f(counts: dict[str, csr_array], fields: dict[str, ScoredField], k1: float, is_stem: np.ndarray) -> csr_array:
    def evened(name: str, field: ScoredField) -> csr_array:
        words = counts[name] @ is_stem.astype(np.float32)
        return bm25.scaled_rows(counts[name], field.weight / bm25.length_factors(words, field.usual_words, field.b))

    return bm25.saturated(sum(evened(name, field) for name, field in fields.items()), k1)


def _as_a_whole(counts: csr_array, terms: Integers) -> csr_array:
    """For short texts: each term once, over the root of their number. A query then scores as by a cosine."""
    present = counts.copy()
    present.data[:] = 1
    words: Floats = present @ (kind_of(terms) != PAIR).astype(np.float32) / 3
    return bm25.scaled_rows(present, 1 / np.sqrt(np.maximum(words, 1)))


def _sums(counts: csr_array, owners: Integers, count: int) -> csr_array:
    """The rows added up by owner."""
    members = (np.ones(len(owners), np.float32), (owners.astype(np.int32), np.arange(len(owners), dtype=np.int32)))
    return csr_array(members, shape=(count, len(owners))) @ counts
