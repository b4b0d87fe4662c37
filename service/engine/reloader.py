"""What a running server does beside answering: it takes in updates, and has the dense index built."""

import logging
import subprocess
import sys

from service.engine import Engine
from service.errors import FAULTS
from service.periodic import Periodic

logger = logging.getLogger(__name__)

POLL_SECONDS = 2.0


class Reloader:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._rounds = Periodic("reloader", self._refresh, POLL_SECONDS)
        self._indexer: subprocess.Popen[bytes] | None = None
        self._indexed_generation: str | None = None
        self._last_fault: str | None = None

    def start(self) -> None:
        # The first round loads the agents, which would slow the searches that were waiting for the start.
        self._rounds.start(after_a_pause=True)

    def stop(self) -> None:
        self._rounds.stop()
        self._stop_indexer()

    def _refresh(self) -> None:
        try:
            self._engine.refresh()
            self._keep_indexing()
        except FAULTS as error:
            if str(error) != self._last_fault:
                logger.error("still serving the last good state: %s", error)
            self._last_fault = str(error)

    def _keep_indexing(self) -> None:
        """One indexer for each generation, in a process of its own so that it can yield the CPU to searches."""
        engine = self._engine
        corpus = engine.corpus
        if not engine.settings.background_indexing or corpus.installation.generation == self._indexed_generation:
            return
        self._stop_indexer()
        self._indexed_generation = corpus.installation.generation
        unencoded = corpus.models.encoder is not None and corpus.searcher.coverage < 1
        if (unencoded or not corpus.searcher.weights["questions"].covers_the_models) and not self._rounds.stopping:
            command = [sys.executable, "-P", "-m", "service.installation.indexer", str(engine.settings.home)]
            self._indexer = subprocess.Popen(command, stdin=subprocess.PIPE)

    def _stop_indexer(self) -> None:
        if self._indexer is not None:
            self._indexer.terminate()
            self._indexer.communicate()
            self._indexer = None
