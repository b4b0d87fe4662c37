"""One query through the stages of a mode: lexical evidence, dense evidence, the reranker's vote."""

from dataclasses import dataclass, replace

import numpy as np

from corpus import turkish
from corpus.law.store import ArticleStore
from indexing.candidates import CandidateFinder, Candidates, Scope
from indexing.dense import DenseIndex, PassageTable
from indexing.passages import Passage, encoded_text, split_article
from indexing.question import Question
from indexing.results import MAX_TOP, SearchMode
from indexing.scoring import Numbers, Scoring
from indexing.vocabulary import Integers
from models.protocols import Encoder, Reranker, Vectors

# How many articles dense search adds to the lexical candidates.
DENSE_CANDIDATES = 20
# Two plausible passages seldom get logits further apart. Times the reranker's weight, it is the most that a vote lifts.
LOGIT_SPREAD = 12.0
# A model reads a query up to here; the rest would crowd the passage out of the reranker's window.
MODEL_QUERY_CHARACTERS = 400
# Cosines are compared with those of this many leading candidates, so that any encoder's scale will do.
_COSINE_REFERENCE = 20
_LEAST_COSINE_SPREAD = 0.01


@dataclass(frozen=True)
class Ranking:
    """Best first."""

    rows: Integers
    passages: Integers
    probabilities: Numbers


@dataclass(frozen=True)
class Ranker:
    store: ArticleStore
    table: PassageTable
    finder: CandidateFinder
    dense: DenseIndex | None
    encoder: Encoder | None
    reranker: Reranker | None
    rerank_depth: int

    @property
    def identities(self) -> tuple[str | None, str | None]:
        """Of the encoder and the reranker."""
        return self.encoder.identity if self.encoder else None, self.reranker.identity if self.reranker else None

    def gather(self, question: Question, scope: Scope, mode: SearchMode, scoring: Scoring) -> Candidates | None:
        """Every piece of evidence that the mode uses. `scoring` picks what the reranker reads."""
        if mode == "bm25" or not (self.encoder and self.dense and self.dense.coverage):
            candidates = self.finder.find(question, scope)
        else:
            vector = self.encoder.encode_queries([_for_a_model(question)])[0]
            candidates = self._with_dense(question, scope, self.dense, vector, dense_only=mode == "dense")
        if candidates and self.reranker and mode == "rerank":
            return self._with_reranker(question, candidates, self.reranker, scoring)
        return candidates

    def _with_dense(
        self, question: Question, scope: Scope, dense: DenseIndex, vector: Vectors, *, dense_only: bool
    ) -> Candidates | None:
        nearest = dense.search(vector, MAX_TOP if dense_only else DENSE_CANDIDATES, allowed_rows=scope.allowed)
        rows = [hit.row for hit in nearest if scope.accepts is None or scope.accepts(hit.row)]
        if dense_only:
            scope = replace(scope, allowed=np.zeros_like(scope.allowed))
        if (candidates := self.finder.find(question, scope, also=rows)) is None:
            return None
        cosines = dense.score(vector, candidates.rows)
        known = cosines[~np.isnan(cosines)][:_COSINE_REFERENCE]
        if not len(known):
            return candidates
        # An article that is not encoded yet gets 0, which neither helps nor harms it.
        standard = np.nan_to_num((cosines - known.mean()) / max(known.std(), _LEAST_COSINE_SPREAD))
        return candidates.with_evidence({"dense": standard, "dense_if_long": standard * question.length}, {})

    def _with_reranker(
        self, question: Question, candidates: Candidates, reranker: Reranker, scoring: Scoring
    ) -> Candidates:
        fused = scoring.fuse(candidates.features)
        reach = max(scoring.order.get("reranker", 0.0), 0.0) * LOGIT_SPREAD
        leaders = np.argsort(-fused, kind="stable")[: self.rerank_depth]
        shortlist = leaders[fused[leaders] >= fused.max() - reach]
        texts = [self._passage_text(candidates.rows[place], candidates.passages[place]) for place in shortlist]
        logits = reranker.score(_for_a_model(question), texts)
        # What was not read counts as the worst of what was, so that being skipped is never a gain.
        votes = np.full(len(fused), logits.min(), np.float32)
        votes[shortlist] = logits
        return candidates.with_evidence({"reranker": votes - logits.max()}, {"best_logit": float(logits.max())})

    def _passage_text(self, row: int, passage: int) -> str:
        article = self.store.by_row(row)
        if passage < 0:
            return encoded_text(article, next(iter(split_article(article)), Passage(0, 0, "")))
        start, end = self.table.starts[passage], self.table.ends[passage]
        return encoded_text(article, Passage(start, end, article.text[start:end]))


def rank(candidates: Candidates, scoring: Scoring) -> Ranking:
    fused = scoring.fuse(candidates.features)
    probabilities = scoring.probabilities(fused, candidates.signs_given(fused))
    order = np.argsort(-fused, kind="stable")
    return Ranking(candidates.rows[order], candidates.passages[order], probabilities[order])


def _for_a_model(question: Question) -> str:
    text = " ".join(question.text[: MODEL_QUERY_CHARACTERS * 2].split())[:MODEL_QUERY_CHARACTERS]
    return turkish.upper(text[:1]) + text[1:]
