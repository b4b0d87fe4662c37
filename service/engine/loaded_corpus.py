"""One generation, opened for serving. Each part loads when it is first needed, so a look-up loads no model."""

from __future__ import annotations

from threading import Lock
from typing import TYPE_CHECKING

from corpus.law.store import ArticleStore
from service.installation.home import Home, Installation
from service.installation.profiles import open_models, serving_choice
from service.settings import Settings

if TYPE_CHECKING:
    from indexing.searcher import Searcher
    from models.loading import Models


class LoadedCorpus:
    def __init__(self, settings: Settings, installation: Installation, previous: LoadedCorpus | None = None) -> None:
        self.installation = installation
        self.profile = serving_choice(settings, installation)
        self._settings = settings
        self._home = Home(settings.home)
        self.generation = self._home.generation(installation)
        self.store = ArticleStore(self.generation.articles)
        self._models: Models | None = previous._models if previous and previous.profile == self.profile else None
        self._searcher: Searcher | None = None
        self._models_lock, self._searcher_lock = Lock(), Lock()

    @property
    def models(self) -> Models:
        with self._models_lock:
            if self._models is None:
                self._models = open_models(self._settings, self.profile)
            return self._models

    @property
    def searcher(self) -> Searcher:
        from indexing.searcher import Searcher

        with self._searcher_lock:
            if self._searcher is None:
                self._searcher = Searcher.open(
                    self.store,
                    self.generation.index,
                    models=self.models,
                    vectors_root=self._home.vectors,
                    calibration_dir=self._home.calibration,
                    rerank_depth=self._settings.rerank_depth,
                )
            return self._searcher
