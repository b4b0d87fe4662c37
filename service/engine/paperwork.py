"""The agents, wired to one corpus and loaded on first use."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from threading import Lock
from typing import TYPE_CHECKING

from agents.institution import Institution
from service.engine.loaded_corpus import LoadedCorpus
from service.installation.home import Home

if TYPE_CHECKING:
    from agents.learning import Classifiers, Example, TrainingReport
    from agents.llm.prompting import GuardedLlm
    from agents.pipeline.orchestrator import Pipeline
    from models.protocols import LanguageModel


class LoadedAgents:
    def __init__(self, home: Home, institution: Institution, corpus: LoadedCorpus, llm: LanguageModel | None) -> None:
        self._home = home
        self._institution = institution
        self._corpus = corpus
        self._llm = llm
        self._pipeline: Pipeline | None = None
        self._learned: Classifiers | None = None
        self._file_plan_stamp: int | None = None
        self._lock = Lock()

    @property
    def pipeline(self) -> Pipeline:
        return self._pipeline or self.load()

    def load(self) -> Pipeline:
        from agents.learning import load_learned
        from agents.pipeline.orchestrator import Pipeline
        from agents.pipeline.plan import Resources
        from service.installation.file_plan import load_file_plan

        with self._lock:
            stamp = self._home.file_plan.stat().st_mtime_ns if self._home.file_plan.exists() else None
            if self._pipeline is None or stamp != self._file_plan_stamp:
                if self._learned is None:
                    self._learned = load_learned(self._institution, self._corpus.models.encoder, self._home.learned)
                llm, file_plan = self.guarded_llm(), load_file_plan(self._home)
                resources = Resources(
                    self._institution, self._corpus.searcher, self._learned, llm=llm, file_plan=file_plan
                )
                self._pipeline = Pipeline.build(resources)
                self._file_plan_stamp = stamp
            return self._pipeline

    def refresh(self) -> None:
        self.load()
        if self._learned is not None:
            self._learned.refresh()

    def keep_corrections(self, corrections: Callable[[], Sequence[Example]]) -> None:
        """After an upgrade or a change of units, teaches the new model what the one before it had learned."""
        # A server asks as it starts, before the first document has loaded the model.
        if self._learned is None and any(self._home.learned.glob("*.npz")):
            self.load()
        if self._learned is not None and self._learned.lacks_corrections:
            self.retrain(corrections())
            self._learned.refresh()

    def retrain(self, corrections: Sequence[Example]) -> TrainingReport:
        from agents.learning import retrain

        return retrain(self._institution, self._corpus.models.encoder, self._home.learned, corrections)

    def guarded_llm(self) -> GuardedLlm | None:
        if self._llm is None:
            return None
        from agents.llm.prompting import GuardedLlm

        return GuardedLlm(self._llm, self._institution.rulebook, self._corpus.searcher.citations)
