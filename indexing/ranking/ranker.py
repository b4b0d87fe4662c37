"""One query through the stages of a mode: lexical evidence, dense evidence, the reranker's vote."""

from dataclasses import dataclass

import numpy as np

from corpus.law.store import ArticleStore
from indexing.arrays import Integers, Numbers, group_maxima
from indexing.build import SavedIndex
from indexing.dense import DenseIndex
from indexing.features import Feature, Sign
from indexing.passages.splitting import model_text, opening_of
from indexing.query.question import Question
from indexing.query.scope import Scope
from indexing.ranking.candidates import Candidates
from indexing.ranking.lexical_evidence import LexicalEvidence
from indexing.ranking.scoring import Scoring
from indexing.results import MAX_TOP, MODES_WITHOUT_MODELS, SearchMode
from models.protocols import Encoder, Reranker, Vectors

# Always as many, so that a score does not depend on how many hits were asked for.
CANDIDATES = MAX_TOP
# How many articles dense search adds to the lexical candidates.
DENSE_CANDIDATES = 20
# A model reads a query up to here; the rest would crowd the passage out of the reranker's window.
MODEL_QUERY_CHARACTERS = 400
# A candidate this far behind the leader is all but ruled out, and the reranker's time is better spent on the others.
RERANK_REACH = 5.0
# What a cosine and a logit count for, beside the lexical score, in choosing among an article's passages.
COSINE_IN_PASSAGE_CHOICE = 3.0
LOGIT_IN_PASSAGE_CHOICE = 0.45
# An article's passages, best first, are read as if each were a candidate this far behind the article.
_PASSAGES_BEHIND = (0.0, 3.0, 4.0, 5.0)
_SPANS = 3
# Cosines are compared with those of this many leading candidates, so that any encoder's scale will do.
_COSINE_REFERENCE = 20
_LEAST_COSINE_SPREAD = 0.01


@dataclass(frozen=True)
class Ranking:
    """Best first."""

    places: Integers
    """Among the candidates."""
    rows: Integers
    probabilities: Numbers


@dataclass(frozen=True)
class Ranker:
    store: ArticleStore
    index: SavedIndex
    dense: DenseIndex | None
    encoder: Encoder | None
    reranker: Reranker | None
    rerank_depth: int
    document_rerank_depth: int | None = None

    @property
    def identities(self) -> tuple[str | None, str | None]:
        """Of the encoder and the reranker."""
        return self.encoder.identity if self.encoder else None, self.reranker.identity if self.reranker else None

    def gather(self, question: Question, scope: Scope, mode: SearchMode, scoring: Scoring) -> Candidates | None:
        """Every piece of evidence that the mode uses. `scoring` picks what the reranker reads."""
        evidence, vector = LexicalEvidence(self.index, question, scope), self._vector(question, mode)
        if not (rows := self._found(evidence, scope, mode, vector, CANDIDATES)):
            return None
        candidates = evidence.candidates(rows, with_okapi=mode == "bm25")
        if self.dense and vector is not None:
            candidates = self._with_dense(candidates, self.dense, vector)
        if self.reranker and mode == "rerank":
            candidates = self._with_reranker(question, candidates, self.reranker, scoring)
        return candidates

    def further(self, question: Question, scope: Scope, mode: SearchMode, count: int) -> list[int]:
        """The rows that the mode's first pass finds, for paging past the candidates."""
        vector = self._vector(question, mode) if mode == "dense" else None
        return self._found(LexicalEvidence(self.index, question, scope), scope, mode, vector, count)

    def passages_of(self, candidates: Candidates, place: int) -> list[int]:
        """A candidate's passages as places among `candidates.entries`, best first. Each gains its best question."""
        own, table = candidates.entry_places(place), self.index.table
        entries, scores = candidates.entries[own], candidates.entry_scores[own]
        is_question = table.is_question[entries]
        gains = np.zeros(len(entries) - is_question.sum(), np.float32)
        if is_question.any():
            np.maximum.at(gains, table.passages[entries[is_question]] - entries[0], scores[is_question])
        return (own.start + np.argsort(-(scores[: len(gains)] + gains), kind="stable")).tolist()

    def best_spans(self, candidates: Candidates, place: int) -> list[tuple[int, int]]:
        """The spans of a candidate's passages, best first."""
        return [self.index.table.span(candidates.entries[at]) for at in self.passages_of(candidates, place)[:_SPANS]]

    def _vector(self, question: Question, mode: SearchMode) -> Vectors | None:
        if mode in MODES_WITHOUT_MODELS or not (self.encoder and self.dense and self.dense.coverage):
            return None
        return self.encoder.encode_queries([_for_a_model(question)])[0]

    def _found(
        self, evidence: LexicalEvidence, scope: Scope, mode: SearchMode, vector: Vectors | None, count: int
    ) -> list[int]:
        if mode == "bm25":
            return evidence.by_okapi(count).tolist()
        rows = [] if mode == "dense" else evidence.by_first_pass(count).tolist()
        if self.dense and vector is not None:
            nearest = self.dense.search(vector, count if mode == "dense" else DENSE_CANDIDATES, allowed=scope.allowed)
            rows += [row for row in nearest if scope.accepts is None or scope.accepts(row)]
        return list(dict.fromkeys(rows))

    def _with_dense(self, candidates: Candidates, dense: DenseIndex, vector: Vectors) -> Candidates:
        counts, known = candidates.entry_counts, dense.covered[candidates.rows]
        if not known.any():
            return candidates
        cosines = np.nan_to_num(dense.cosines(vector, candidates.entries), nan=-1)
        is_question = self.index.table.is_question[candidates.entries]
        passage = group_maxima(np.where(is_question, -1, cosines), counts, empty=-1)
        nearest = group_maxima(cosines, counts, empty=-1)
        reference = passage[known][:_COSINE_REFERENCE]
        spread = max(reference.std(), _LEAST_COSINE_SPREAD)
        # An article that is not encoded yet gets 0, which neither helps nor harms it.
        features = {
            Feature.DENSE: (passage - reference.mean()) / spread * known,
            Feature.DENSE_QUESTION: (nearest - passage) / spread * known,
        }
        # A question speaks for its passage only as far as it is nearer than the article's own words.
        gains = np.where(is_question, np.maximum(cosines - passage.repeat(counts), 0), cosines) * known.repeat(counts)
        signs = {Sign.BEST_COSINE: float(nearest[known].max())}
        return candidates.with_evidence(features, signs, COSINE_IN_PASSAGE_CHOICE * gains)

    def _with_reranker(
        self, question: Question, candidates: Candidates, reranker: Reranker, scoring: Scoring
    ) -> Candidates:
        depth = (question.is_document and self.document_rerank_depth) or self.rerank_depth
        read = self._shortlist(candidates, scoring.fuse(candidates.features), depth)
        texts = [self._passage_text(candidates, place, passage) for place, passage in read]
        logits = reranker.score(_for_a_model(question), texts)
        # What was not read counts as the worst of what was, so that being skipped is never a gain.
        votes = np.full(len(candidates.rows), logits.min(), np.float32)
        np.maximum.at(votes, [place for place, _ in read], logits)
        gains = np.zeros(len(candidates.entries), np.float32)
        for (_, passage), logit in zip(read, logits, strict=True):
            if passage is not None:
                gains[passage] = LOGIT_IN_PASSAGE_CHOICE * (logit - logits.min())
        return candidates.with_evidence(
            {Feature.RERANKER: votes - logits.max()}, {Sign.BEST_LOGIT: float(logits.max())}, gains
        )

    def _shortlist(self, candidates: Candidates, fused: Numbers, depth: int) -> list[tuple[int, int | None]]:
        """Which candidates the reranker reads, each with a passage; a leader may be read at several."""
        claims: list[tuple[float, int, int | None]] = []
        for place in np.argsort(-fused, kind="stable")[:depth].tolist():
            behind, passages = float(fused.max() - fused[place]), self.passages_of(candidates, place)
            read: list[int | None] = [*passages] or [None]
            claims += [(behind + more, place, one) for more, one in zip(_PASSAGES_BEHIND, read, strict=False)]
        claims.sort(key=lambda claim: claim[0])
        return [(place, passage) for behind, place, passage in claims[:depth] if behind <= RERANK_REACH]

    def _passage_text(self, candidates: Candidates, place: int, passage: int | None) -> str:
        article = self.store.by_row(candidates.rows[place])
        if passage is not None:
            return model_text(article, *self.index.table.span(candidates.entries[passage]))
        # A repealed article has no entries.
        return model_text(article, 0, opening_of(article.text)[1])


def rank(candidates: Candidates, scoring: Scoring) -> Ranking:
    fused = scoring.fuse(candidates.features)
    probabilities = scoring.probabilities(fused, candidates.signs_given(fused))
    order = np.argsort(-fused, kind="stable")
    return Ranking(order, candidates.rows[order], probabilities[order])


def _for_a_model(question: Question) -> str:
    return " ".join(question.whole_text[: MODEL_QUERY_CHARACTERS * 2].split())[:MODEL_QUERY_CHARACTERS]
