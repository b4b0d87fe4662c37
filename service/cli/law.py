"""Commands that search and read law."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from indexing.results import MAX_TOP, SearchMode, SearchRequest
from service.cli.common import AsJson, open_engine, read_file, validated
from service.cli.views import show_article, show_search
from service.console import out, print_json, warn

app = typer.Typer()

Law = Annotated[str | None, typer.Option(help="Search this law alone.")]
AsOf = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d", "%d.%m.%Y", "%d/%m/%Y"], metavar="DATE", help="Say what changed since this day."),
]


@app.command()
def article(
    law: Annotated[str, typer.Argument(help="A number, a short name or the id given to `corpus add`.")],
    article: Annotated[
        str, typer.Argument(help='Such as 7, 7/a, "ek 1", "geçici 2", "cetvel 1", or 22/d for a clause.')
    ],
    as_of: AsOf = None,
    as_json: AsJson = False,
) -> None:
    """Print one article."""

    found = open_engine().article_in_context(law, article, as_of=as_of and as_of.date())
    warn(*found.warnings)
    print_json(found) if as_json else show_article(found)


@app.command()
def search(
    query: Annotated[str, typer.Argument(help='A question or a citation; takes "phrases", +required and -excluded.')],
    mode: SearchMode = "rerank",
    top: Annotated[int, typer.Option(min=1, max=MAX_TOP)] = 10,
    law: Law = None,
    repealed: Annotated[bool, typer.Option("--repealed", help="Search repealed text too.")] = False,
    as_of: AsOf = None,
    as_json: AsJson = False,
) -> None:
    """Find the articles that answer a question."""
    request = validated(
        SearchRequest, query=query, mode=mode, top=top, law=law, include_repealed=repealed, as_of=as_of and as_of.date()
    )
    result = open_engine().search(request)
    warn(*result.warnings)
    print_json(result) if as_json else show_search(result)


@app.command()
def ask(question: str, law: Law = None, as_json: AsJson = False) -> None:
    """Answer a question from the retrieved articles, with the configured language model."""
    answer = open_engine().answer(validated(SearchRequest, query=question, law=law))
    warn(*answer.warnings)
    print_json(answer) if as_json else out.print(answer.text)


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="A memo, an opinion or a draft, in any format that is read.")],
    as_json: AsJson = False,
) -> None:
    """Check a text's citations and quotations against the law."""
    from agents.state import Submission
    from service.cli.views import show_verification

    verification = open_engine().verify(Submission(read_file(file), file.name))
    warn(*verification.warnings)
    print_json(verification) if as_json else show_verification(verification)
