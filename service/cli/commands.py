"""All commands under one program, and how it tells of a refusal."""

import io
import sys

import typer

from service.cli import (
    accounts,
    cases,
    collect_as_usual,
    corpus,
    evaluation,
    installation,
    law,
    paperwork,
    serving,
    training,
)
from service.console import complain
from service.errors import FAULTS, describe_fault
from service.installation.bundle.container import InvalidBundle

_REFUSALS: tuple[type[Exception], ...] = (*FAULTS, InvalidBundle)
# These end soon, or say themselves when their start is over. The others may drop whole models as they go.
_SOON_READY = {"search", "ask", "article", "verify", "mask", "check", "status", "serve", "mcp"}

app = typer.Typer(
    name="evrak",
    help="Offline Turkish legislation search and paperwork analysis.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (installation, corpus, law, paperwork, serving, evaluation, training, cases, accounts):
    app.add_typer(commands.app)


@app.callback()
def _before(context: typer.Context) -> None:
    if context.invoked_subcommand not in _SOON_READY:
        collect_as_usual()


def run() -> None:
    # A pipe on Windows would otherwise get the local code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="evrak")
    except _REFUSALS as error:
        complain(describe_fault(error))
        sys.exit(1)
