"""Commands that work on documents."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Literal

import typer
from pydantic import TypeAdapter

from agents.results import Analysis, AnalysisMode, Check, DraftKind, Instruction
from agents.state import Submission
from corpus.errors import UnreadableDocument
from corpus.reading import SUFFIXES
from service.cli.common import DAY_FORMATS, AsJson, files_in, open_engine, read_file, validated
from service.cli.views import show_analysis, show_checks
from service.console import REPORTER, complain, err, print_json, warn
from service.errors import InvalidInput, describe_fault
from service.reporter import SILENT

app = typer.Typer()

BATCH = 32


@app.command()
def analyze(
    paths: Annotated[list[Path], typer.Argument(metavar="FILE_OR_FOLDER...")],
    mode: AnalysisMode = "full",
    received: Annotated[
        datetime | None, typer.Option(formats=DAY_FORMATS, help="The day of receipt; today by default.")
    ] = None,
    decision: Annotated[
        Literal["grant", "refuse", "in_progress"] | None, typer.Option(help="The official's decision, for the draft.")
    ] = None,
    reason: Annotated[str | None, typer.Option(help="The reason for the decision.")] = None,
    kind: Annotated[DraftKind | None, typer.Option(help="The kind of draft.")] = None,
    forward_to: Annotated[str | None, typer.Option(help="The competent body to forward to.")] = None,
    as_json: AsJson = False,
) -> None:
    """Analyse documents: type, facts, missing fields, articles, deadline, summary, masked copy, draft and unit."""
    instruction = validated(Instruction, decision=decision, reason=reason, kind=kind, forward_to=forward_to)
    day: date | None = received.date() if received else None
    files = list(_documents(paths))
    if not files:
        raise InvalidInput("Verilen klasörde çözümlenecek belge yok.")
    engine = open_engine()
    engine.load_agents()

    def attempt(path: Path) -> Analysis | str:
        try:
            return engine.analyze(Submission(read_file(path), str(path), day, instruction), mode)
        except UnreadableDocument as error:
            return f"{path}: {error}"
        except OSError as error:
            return describe_fault(error)

    failed = False
    bar = (REPORTER if len(files) > 1 else SILENT).bar("Belgeler çözümleniyor")
    with bar as advance, ThreadPoolExecutor(engine.settings.workers) as pool:
        for start in range(0, len(files), BATCH):
            for done, result in enumerate(pool.map(attempt, files[start : start + BATCH]), start + 1):
                if isinstance(result, str):
                    failed = True
                    complain(result)
                else:
                    print_json(result) if as_json else show_analysis(result, engine.institution)
                advance(done, len(files))
    raise typer.Exit(int(failed))


def _documents(paths: list[Path]) -> Iterator[Path]:
    """A folder gives its documents, subfolders included. A file of another kind there is named and passed over."""
    for path in paths:
        for file in files_in(path):
            if file == path or file.suffix.lower() in SUFFIXES | {".doc"}:
                yield file
            else:
                warn(f"{file}: okunan belge türlerinden değil, atlandı.")


@app.command()
def mask(file: Path, as_json: AsJson = False) -> None:
    """Print a document with its personal data replaced by placeholders."""
    masked = open_engine().mask(Submission(read_file(file), file.name))
    warn(*masked.warnings)
    print_json(masked) if as_json else print(masked.masked_text)


@app.command()
def check(file: Path, as_json: AsJson = False) -> None:
    """Check an official letter against regulation 2646. The exit status is 1 when a rule fails."""
    engine = open_engine()
    checks = engine.check(engine.read(Submission(read_file(file), file.name)).text)
    print(TypeAdapter(list[Check]).dump_json(checks).decode()) if as_json else show_checks(checks)
    raise typer.Exit(int(not all(check.passed for check in checks)))


@app.command()
def export(
    draft: Annotated[Path, typer.Argument(help="The text of a draft.")],
    output: Annotated[Path, typer.Argument(help="Ends in .docx, .pdf, .udf, or .xml for the e-Yazışma metadata.")],
) -> None:
    """Lay a draft out as an official letter."""
    from service.export import FORMATS, export_letter

    format_ = next((name for name in FORMATS if output.suffix.lower() == f".{name}"), None)
    if format_ is None:
        raise typer.BadParameter(f"Dosya adı şunlardan biriyle bitmeli: {', '.join(f'.{name}' for name in FORMATS)}.")
    if output.exists() and output.samefile(draft):
        raise typer.BadParameter("Çıktı, taslağın kendisinin üzerine yazılamaz.")
    engine = open_engine()
    text = engine.read(Submission(read_file(draft), draft.name)).text
    output.write_bytes(export_letter(text, format_, institution=engine.institution).data)
    err.print(f"Yazıldı: {output}")
