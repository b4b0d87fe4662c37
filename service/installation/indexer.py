"""Builds the dense index: in the foreground for `evrak index`, or as a server's child process."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Event, Thread
from time import sleep

from corpus.law.store import ArticleStore
from models.devices import usable_cores
from service import console
from service.errors import EXPECTED_ERRORS, describe_os_error
from service.installation.home import Home, ProfileChoice
from service.installation.profiles import open_models, resolve
from service.installation.setup import current_installation
from service.reporter import SILENT, Reporter
from service.settings import Settings

_FOLLOW_SECONDS = 3


def finish_dense_index(
    settings: Settings,
    *,
    reporter: Reporter = SILENT,
    should_stop: Callable[[], bool] = lambda: False,
    threads: int | None = None,
) -> None:
    """Encode the passages that have no vector yet. A profile with no encoder has nothing to do."""
    from indexing.build import load_index
    from indexing.dense import BuildRunning, VectorStore, build_dense

    home, installation = Home(settings.home), current_installation(settings)
    without_reranker = resolve(installation.profile).model_copy(update={"reranker": None})
    encoder = open_models(settings, ProfileChoice(definition=without_reranker), threads=threads).encoder
    if encoder is None:
        return
    generation = home.generation(installation)
    with closing(ArticleStore(generation.articles)) as store:
        table = load_index(store, generation.index).table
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
    except EXPECTED_ERRORS as error:
        console.complain(str(error))
    except OSError as error:
        console.complain(describe_os_error(error))


if __name__ == "__main__":
    _run_behind_server(Path(sys.argv[1]))
