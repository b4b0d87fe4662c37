"""Commands that add legislation to the corpus, remove it, and download it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.common import files_in, load_settings, open_engine
from service.console import REPORTER, complain, err, out, warn

if TYPE_CHECKING:
    from corpus.law.changes import Changes
    from service.settings import Settings

app = typer.Typer()
corpus_app = typer.Typer(help="Add, remove or download regulations and other legislation.", no_args_is_help=True)
app.add_typer(corpus_app, name="corpus")


@corpus_app.command("add")
def add(
    paths: Annotated[list[Path], typer.Argument(help="Files or folders: PDF, scans, HTML, DOCX or text.")],
    law_id: Annotated[str | None, typer.Option("--id", help="For one file; else it is made from the title.")] = None,
    title: Annotated[str | None, typer.Option(help="For one file; else it is read from the text.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each file.")] = False,
) -> None:
    """Add texts, or replace their earlier versions. They are kept through every update."""
    from corpus.law.bedesten import catalogued
    from service.installation.additions import Source
    from service.installation.regulations import Added, Offered
    from service.legislation.editing import add_texts

    files = list(dict.fromkeys(file for path in paths for file in files_in(path)))
    if not files:
        raise typer.BadParameter("Klasörde dosya yok.")
    if (law_id or title) and len(files) > 1:
        raise typer.BadParameter("--id ve --title yalnızca tek bir dosyayla verilebilir.")
    offered = [
        Offered(str(file), Source(name=file.name, title=title, catalogued=catalogued(file)), file) for file in files
    ]
    settings = load_settings()
    update = add_texts(settings, offered, law_id, reporter=REPORTER)
    for outcome in update.outcomes:
        if as_json:
            print(outcome.model_dump_json())
        elif isinstance(outcome, Added):
            out.print(f"Eklendi: {outcome.id}, {outcome.title} ({outcome.articles} madde)", soft_wrap=True)
            warn(*outcome.warnings)
        else:
            complain(f"{outcome.source}: {outcome.error}")
    refused = sum(not isinstance(outcome, Added) for outcome in update.outcomes)
    if len(files) > 1:
        err.print(f"{len(files) - refused} dosya eklendi, {refused} dosya eklenemedi.")
    show_affected_cases(settings, update.changes)
    raise typer.Exit(int(bool(refused)))


@corpus_app.command("remove")
def remove(law_ids: Annotated[list[str], typer.Argument(metavar="ID...")]) -> None:
    """Remove texts that `corpus add` added."""
    from service.legislation.editing import remove_texts

    settings = load_settings()
    update = remove_texts(settings, law_ids, reporter=REPORTER)
    out.print(f"Kaldırıldı: {', '.join(law_ids)}")
    show_affected_cases(settings, update.changes)


@corpus_app.command("fetch")
def fetch(
    folder: Annotated[Path, typer.Argument(help="Where the files go, for `corpus add`.")],
    kind: Annotated[
        list[str],
        typer.Option(help="yonetmelik, teblig, tuzuk, cbk, khk, genelge, karar, universite-yonetmeligi or kanun."),
    ],
    title: Annotated[str | None, typer.Option(help="Only texts with these words in the title.")] = None,
    again: Annotated[bool, typer.Option("--again", help="Download the texts that the folder has, too.")] = False,
    url: Annotated[str | None, typer.Option(help="A mirror of the service.")] = None,
) -> None:
    """Download texts from the Ministry of Justice's service, about 1,000 an hour. It goes on where it stopped."""
    from corpus.law.bedesten import URL, Bedesten

    with REPORTER.bar("Metinler indiriliyor") as advance:
        fetched = Bedesten(url or URL).fetch(folder, kind, title, again=again, progress=advance)
    for problem in fetched.problems:
        complain(problem)
    out.print(f"{fetched.downloaded} metin indirildi, {fetched.present} metin zaten vardı: {folder}", soft_wrap=True)
    raise typer.Exit(int(bool(fetched.problems)))


@corpus_app.command("export")
def export(
    folder: Annotated[Path, typer.Argument(help="Gets corpus.jsonl, queries.jsonl and qrels/test.tsv.")],
    queries: Annotated[Path | None, typer.Option(help="Labelled queries; the shipped sample when left out.")] = None,
    repealed: Annotated[bool, typer.Option("--repealed", help="Export repealed text too.")] = False,
) -> None:
    """Write the searched articles in BEIR's layout, for another retriever to be measured on."""
    from eval.exchange import export_corpus
    from eval.queries import SAMPLE, load_queries

    count = export_corpus(open_engine().store, load_queries(queries or SAMPLE), folder, repealed=repealed)
    out.print(f"Yazıldı: {folder} ({count} madde)", soft_wrap=True)


def show_affected_cases(settings: Settings, changes: Changes | None) -> None:
    if not changes or not changes.outdated():
        return
    from service.legislation.affected import affected_in

    for case in affected_in(settings, changes):
        articles = ", ".join(f"{ref.law}/{ref.article}" for ref in case.articles)
        warn(f"{case.number} numaralı açık kaydın dayandığı maddeler değişti: {articles}")
