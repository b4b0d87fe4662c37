"""Commands on the question bank, and on the models that learn from it."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from service.cli.common import AsJson, load_settings, open_engine, read_file
from service.console import REPORTER, out, print_json

app = typer.Typer()


@app.command()
def adapt(
    queries: Annotated[
        Path | None, typer.Argument(metavar="QUERIES.jsonl", help="The institution's own labelled queries.")
    ] = None,
    only: Annotated[Literal["encoder", "reranker"] | None, typer.Option(help="Train this model alone.")] = None,
    as_json: AsJson = False,
) -> None:
    """Train the models on the question bank and your queries, and use them if better. It goes on where it stopped."""
    from eval.queries import parse_queries
    from eval.tables import adaptation_tables
    from service.installation import adaptation

    own = parse_queries(read_file(queries), queries.name) if queries else []
    report = adaptation.adapt(load_settings(), own, roles=[only] if only else adaptation.ROLES, reporter=REPORTER)
    print_json(report) if as_json else out.print(*adaptation_tables(report))


@app.command()
def gaps(
    laws: Annotated[list[str] | None, typer.Argument(help="Every law when left out.")] = None,
) -> None:
    """List the paragraphs that have changed since their questions were written, or have none, as JSON lines."""
    from indexing.passages.gaps import find_gaps

    store = open_engine().store
    for law in laws or [law.law for law in store.laws() if law.in_force and not law.added]:
        for gap in find_gaps(store.statute(law).articles):
            print(gap.model_dump_json())
