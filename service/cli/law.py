"""Commands that search and read law."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from agents.state import Submission
from corpus.law.kinds import KIND_NAMES
from indexing.results import MAX_OFFSET, MAX_TOP, SearchMode, SearchRequest
from service.cli.common import DAY_FORMATS, AsJson, open_engine, read_file, validated
from service.cli.views import show_article, show_search, show_verification
from service.console import out, print_json, warn

app = typer.Typer()

Laws = Annotated[list[str] | None, typer.Option("--law", help="Search this law alone; may be repeated.")]
Kinds = Annotated[list[str] | None, typer.Option("--kind", help=f"One of {', '.join(KIND_NAMES)}; may be repeated.")]
AsOf = Annotated[
    datetime | None,
    typer.Option(formats=DAY_FORMATS, metavar="DATE", help="Say what changed since this day."),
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
    offset: Annotated[int, typer.Option(min=0, max=MAX_OFFSET, help="How many hits to skip.")] = 0,
    laws: Laws = None,
    kinds: Kinds = None,
    repealed: Annotated[bool, typer.Option("--repealed", help="Search repealed text too.")] = False,
    as_of: AsOf = None,
    as_json: AsJson = False,
) -> None:
    """Find the articles that answer a question."""
    request = validated(
        SearchRequest,
        query=query,
        mode=mode,
        top=top,
        offset=offset,
        laws=laws or [],
        kinds=kinds or [],
        include_repealed=repealed,
        as_of=as_of and as_of.date(),
    )
    result = open_engine().search(request)
    warn(*result.warnings)
    print_json(result) if as_json else show_search(result, offset)


@app.command()
def ask(question: str, laws: Laws = None, kinds: Kinds = None, as_of: AsOf = None, as_json: AsJson = False) -> None:
    """Answer each part of a question with the clause that says it."""
    answer = open_engine().answer(
        validated(SearchRequest, query=question, laws=laws or [], kinds=kinds or [], as_of=as_of and as_of.date())
    )
    warn(*answer.warnings)
    print_json(answer) if as_json else out.print(answer.text, soft_wrap=True)


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="A memo, an opinion or a draft, in any format that is read.")],
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 unless every citation is current.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a text's citations and quotations against the law."""
    verification = open_engine().verify(Submission(read_file(file), file.name))
    warn(*verification.warnings)
    print_json(verification) if as_json else show_verification(verification)
    raise typer.Exit(int(strict and verification.faulty > 0))
