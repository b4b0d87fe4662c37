"""Builds the dense index and calibrates: in the foreground for `evrak index`, or as a server's child process."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Thread
from time import sleep
from typing import Any

from corpus.law.store import ArticleStore
from indexing.build import load_table
from indexing.dense import BuildRunning, VectorStore, build_dense
from indexing.passages.table import PassageTable
from indexing.ranking.calibration import SHIPPED, WeightsByMode
from indexing.searcher import Searcher
from models.devices import usable_cores
from models.loading import load_models
from models.manifest import model_identities
from models.protocols import Encoder
from service import console
from service.errors import FAULTS, describe_fault
from service.installation.current import current_installation
from service.installation.home import Home
from service.installation.institution import institution_of
from service.installation.profiles import resolve
from service.reporter import SILENT, Reporter
from service.settings import Settings

_FOLLOW_SECONDS = 3


class _Stopped(Exception):
    pass


def finish_dense_index(
    settings: Settings,
    *,
    reporter: Reporter = SILENT,
    should_stop: Callable[[], bool] = lambda: False,
    threads: int | None = None,
) -> None:
    """Encode the passages that have no vector yet; then calibrate the scores, if nothing has for these models."""
    home, installation = Home(settings.home), current_installation(settings)
    profile, generation = resolve(installation.profile), home.generation(installation)
    options: dict[str, Any] = {"device": settings.device, "threads": threads}
    with closing(ArticleStore(generation.articles)) as store:
        if encoder := load_models(profile.model_copy(update={"reranker": None}), home.models, **options).encoder:
            encode_passages(store, load_table(generation.index), encoder, home, reporter, should_stop)
        known = (*model_identities(profile, home.models), store.counts.articles_in_force)
        if should_stop() or WeightsByMode("questions", [home.calibration, SHIPPED], *known).covers_the_models:
            return
        from eval.bank_calibration import calibrate_from_bank

        models = load_models(profile, home.models, **options)
        searcher = Searcher.open(store, generation.index, models=models, vectors_root=home.vectors)
        with reporter.bar("Puanlar soru bankasıyla kalibre ediliyor") as advance, suppress(_Stopped):

            def progress(done: int, total: int) -> None:
                if should_stop():
                    raise _Stopped
                advance(done, total)

            calibrate_from_bank(searcher, institution_of(settings), folder=home.calibration, progress=progress)


def encode_passages(
    store: ArticleStore,
    table: PassageTable,
    encoder: Encoder,
    home: Home,
    reporter: Reporter,
    should_stop: Callable[[], bool] = lambda: False,
) -> None:
    with reporter.bar("Anlamsal dizin kuruluyor") as advance:
        while not should_stop():
            try:
                build_dense(store, table, encoder, home.vectors, progress=advance, should_stop=should_stop)
                return
            except BuildRunning:
                # Follow the other builder, and take over if it stops short.
                advance(int(VectorStore(home.vectors, encoder.identity).coverage(table) * len(table)), len(table))
                sleep(_FOLLOW_SECONDS)


def _run_behind_server(home: Path) -> None:
    # The server holds our standard input open, so its end tells us that the server is gone, even after a kill.
    orphaned = Event()
    pipe = os.dup(sys.stdin.fileno())
    # On Windows, loading a library waits for any read of standard input itself to end.
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())

    def watch() -> None:
        os.read(pipe, 1)
        orphaned.set()

    Thread(target=watch, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda number, frame: orphaned.set())
    if hasattr(os, "nice"):
        os.nice(19)
    spare_cores = max(1, usable_cores() - 1)
    try:
        finish_dense_index(
            Settings(home=home), reporter=console.REPORTER, should_stop=orphaned.is_set, threads=spare_cores
        )
    except FAULTS as error:
        console.complain(describe_fault(error))


if __name__ == "__main__":
    _run_behind_server(Path(sys.argv[1]))
