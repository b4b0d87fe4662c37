"""Comparing the search modes on labelled queries, for the command and for the page."""

from collections.abc import Sequence

from eval.provenance import provenance
from eval.queries import QuerySet
from eval.retrieval import DEPTH, QueryRow, RetrievalReport, Typing, report_on, run_query, warm_up
from indexing.results import SearchMode
from service.engine import Engine


class ModeComparison:
    """Runs a query at a time, on the law and the models that the engine had when it began."""

    def __init__(
        self,
        engine: Engine,
        labelled: QuerySet,
        modes: Sequence[SearchMode],
        typing: Typing = "as-is",
        depth: int = DEPTH,
    ) -> None:
        self._corpus, self._labelled = engine.corpus, labelled
        self._modes, self._typing, self._depth = modes, typing, depth
        self._rows: list[QueryRow] = []
        self.total = len(labelled.queries)

    @property
    def done(self) -> int:
        return len(self._rows)

    def run_next(self) -> None:
        searcher, query = self._corpus.searcher, self._labelled.queries[self.done]
        if not self._rows:
            warm_up(searcher, self._modes)
        self._rows.append(run_query(searcher, query, self._modes, self._typing, self._depth))

    def report(self) -> RetrievalReport:
        corpus, labelled = self._corpus, self._labelled
        origin = provenance(corpus.store, corpus.models, labelled.files)
        report = report_on(corpus.searcher, labelled.queries, self._rows, self._modes, origin, self._typing)
        report.warnings += labelled.warnings
        return report
