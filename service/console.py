"""The terminal: results on standard output, progress and warnings on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from pydantic import BaseModel
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeRemainingColumn
from rich.progress import Progress as Bar

from corpus.progress import Progress
from service.reporter import Reporter

# No markup: a document's or a law's square brackets are text.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


_LOGGED_EVERY_SECONDS = 30


def print_json(result: BaseModel) -> None:
    print(result.model_dump_json(), flush=True)


def warn(*messages: str) -> None:
    for message in messages:
        err.print(f"Uyarı: {message}", style="yellow")


def complain(message: str) -> None:
    err.print(f"Hata: {message}", style="red")


@contextmanager
def progress(description: str) -> Iterator[Progress]:
    """A bar on a terminal, and a line now and then in a log. Call what it yields with (done, total)."""
    if not err.is_terminal:
        yield _logged(description)
        return
    columns = (TextColumn(description), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Bar(*columns, console=err, redirect_stdout=out.is_terminal, speed_estimate_period=300) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _logged(description: str) -> Progress:
    err.print(f"{description}…")
    last = monotonic()

    def advance(done: int, total: int) -> None:
        nonlocal last
        if monotonic() - last >= _LOGGED_EVERY_SECONDS:
            last = monotonic()
            err.print(f"{description}: {done}/{total}")

    return advance


REPORTER = Reporter(say=lambda message: err.print(message.rstrip("…") + "…"), bar=progress)
