"""Finds a query's candidates by their words, and gives every feature that needs no model."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice
from math import log, sqrt
from statistics import fmean

import numpy as np

from indexing.arrays import Floats, Integers, best_first, group_maxima, ranges
from indexing.build import SavedIndex
from indexing.features import Feature, Sign
from indexing.lexical.index import Matches
from indexing.query.question import UNKNOWN_WORD_RARITY, Question
from indexing.query.scope import Scope
from indexing.ranking.candidates import Candidates

# How far down the ranking articles are read, to find those that hold a phrase.
MOST_VERIFIED = 2000
_RIVALS = 20
# The first pass only has to get the answer among the candidates, so its weights are fixed and round.
_FIRST_PASS = {Feature.NAMED_LAW: 0.5, Feature.OFFICE_LAW: 0.15, Feature.ADDRESSED_LAW: 0.1}
_FIRST_PASS_ENTRY = 0.5
_FIRST_PASS_ENTRIES = 200


class LexicalEvidence:
    """For one query."""

    def __init__(self, index: SavedIndex, question: Question, scope: Scope) -> None:
        self._index, self._question, self._scope = index, question, scope

    @cached_property
    def _matches(self) -> Matches:
        # A longer query scores higher, but by less than its length.
        question = self._question
        return self._index.lexical.match(question.terms, question.weights / np.float32(sqrt(question.mass)))

    @cached_property
    def _okapi(self) -> Floats:
        lexical = self._index.lexical
        return lexical.okapi.scores([lexical.vocabulary.word_ids(word).prefix for word in self._question.words])

    def by_okapi(self, count: int) -> Integers:
        return _best(self._okapi * self._scope.allowed, count, self._scope.accepts)

    def by_first_pass(self, count: int) -> Integers:
        """By the article's words, those of its best passage or question, and what speaks for its law."""
        matches, scope = self._matches, self._scope
        best_entry = np.zeros_like(matches.article)
        entries = best_first(matches.entry, _FIRST_PASS_ENTRIES)[::-1]
        if len(entries):
            best_entry[self._index.table.rows[entries]] = matches.entry[entries] - matches.entry[entries[0]]
        scores = matches.article + np.float32(_FIRST_PASS_ENTRY) * best_entry
        for feature, values in scope.law_evidence.items():
            scores += np.float32(_FIRST_PASS[feature]) * values
        return _best(scores * (scope.allowed & (matches.article > 0)), count, scope.accepts)

    def candidates(self, found: Sequence[int], *, with_okapi: bool = False) -> Candidates:
        rows, question, catalogue = np.array(found, np.int64), self._question, self._index.catalogue
        entries, counts = self._index.table.entries_of(rows)
        scores, is_question = self._matches.entry[entries], self._index.table.is_question[entries]
        passage = group_maxima(scores * ~is_question, counts)
        coverage, distinctive_coverage = self._coverage(rows)
        features = {
            Feature.TEXT: self._matches.article[rows],
            Feature.PASSAGE: passage,
            Feature.QUESTION: group_maxima(scores * is_question, counts),
            Feature.TOPIC: self._topic(rows),
            Feature.COVERAGE: coverage,
            Feature.DISTINCTIVE_COVERAGE: distinctive_coverage,
            Feature.NAMED_LAW: np.zeros_like(passage),
            Feature.CODE: catalogue.code[rows],
            Feature.TEMPORARY: catalogue.temporary[rows],
            Feature.FORMULA: catalogue.formula[rows],
            Feature.NO_QUESTIONS: ~catalogue.has_questions[rows],
            **{feature: values[rows] for feature, values in self._scope.law_evidence.items()},
        }
        if with_okapi:
            features[Feature.OKAPI] = self._okapi[rows] / np.float32(sqrt(question.mass))
        signs = {
            Sign.ALWAYS: 1.0,
            Sign.UNKNOWN_WORDS: question.unknown_share,
            Sign.RARE_WORDS: fmean([concept.rarity for concept in question.concepts] or [UNKNOWN_WORD_RARITY]),
            Sign.QUERY_LENGTH: log(question.mass),
        }
        return Candidates(rows, features, signs, entries, counts, scores)

    def _topic(self, rows: Integers) -> np.ndarray:
        bounds = self._index.lexical.topic_bounds
        counts = bounds[rows + 1] - bounds[rows]
        return group_maxima(self._matches.topic[ranges(bounds[rows], counts)], counts) ** 2

    def _coverage(self, rows: Integers) -> tuple[Floats, Floats]:
        concepts = self._question.concepts
        terms = np.array([term for concept in concepts for term in concept.terms], np.int64)
        held = self._index.lexical.holds(terms, rows)
        firsts = np.cumsum([0, *(len(concept.terms) for concept in concepts)])[:-1]
        covered = np.logical_or.reduceat(held, firsts) if concepts else held
        weights = np.array([concept.rarity / self._question.mass for concept in concepts], np.float32)
        lacking = 1 - covered[:, :_RIVALS].mean(axis=1, dtype=np.float32)
        return weights @ covered, (weights * lacking) @ covered


def _best(scores: Floats, count: int, accepts: Callable[[int], bool] | None) -> Integers:
    if accepts is None:
        return best_first(scores, count)
    return np.fromiter(islice(filter(accepts, best_first(scores, MOST_VERIFIED).tolist()), count), np.int64)
