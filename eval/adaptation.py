"""Whether newly trained models are better than those in use, on laws that neither has learnt."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from corpus.progress import Progress
from eval.calibration import CrossValidated, cases_of, cross_validate, examples_of
from eval.held_out import bank_queries, is_held_out
from eval.metrics import spread
from eval.queries import LabelledQuery
from indexing.ranking.calibration import default_weights
from indexing.results import SearchMode
from indexing.searcher import Searcher

JUDGING_QUERIES = 600
# One in this many of the office's own queries is kept from training, to judge with.
_OWN_JUDGING_EVERY = 4


class AdaptationReport(BaseModel):
    trained_on: int = Field(description="Questions of the bank and queries of the office")
    judged_on: int
    before: dict[SearchMode, CrossValidated]
    after: dict[SearchMode, CrossValidated]
    adopted: bool = False

    @property
    def is_better(self) -> bool:
        """In the fullest mode, which is the one that users get."""
        before, after = (list(side.values())[-1].mrr_at_10 or 0 for side in (self.before, self.after))
        return after > before


def split_own(queries: Sequence[LabelledQuery]) -> tuple[list[LabelledQuery], list[LabelledQuery]]:
    """Those to train on, and those to judge with."""
    training: list[LabelledQuery] = []
    judging: list[LabelledQuery] = []
    for number, query in enumerate((one for one in queries if one.relevant), 1):
        kept = number % _OWN_JUDGING_EVERY == 0 or any(is_held_out(label.law) for label in query.relevant)
        (judging if kept else training).append(query)
    return training, judging


def judging_queries(searcher: Searcher, own: Sequence[LabelledQuery]) -> list[LabelledQuery]:
    return [*spread(bank_queries(searcher, is_held_out), JUDGING_QUERIES), *own]


def judge(
    bare: Searcher, queries: Sequence[LabelledQuery], progress: Progress | None = None
) -> dict[SearchMode, CrossValidated]:
    """`bare` lacks the held-out laws' questions. Weights are refitted by folds, so that they favour neither side."""
    cases, defaults = cases_of(bare, queries), default_weights("questions")
    modes: tuple[SearchMode, ...] = ("dense", "hybrid", "rerank")
    return {
        mode: cross_validate(cases, examples_of(bare, cases, mode, defaults[mode], progress), defaults[mode])
        for mode in modes
        if bare.mode_for(mode) == mode
    }
