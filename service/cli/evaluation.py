"""Commands that measure."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar, get_args

import typer
from pydantic import BaseModel
from rich.console import RenderableType

from corpus.files import write_atomically
from corpus.progress import counted
from indexing.results import MAX_TOP, SearchMode, SearchRequest
from service.cli.common import AsJson, load_settings, open_engine, read_file, validated
from service.console import REPORTER, out, print_json, progress, warn

if TYPE_CHECKING:
    from service.engine.evaluation import Evaluator

app = typer.Typer()
eval_app = typer.Typer(help="Measure quality on labelled sets.", no_args_is_help=True)
app.add_typer(eval_app, name="eval")

Choice = TypeVar("Choice", bound=str)

MODES: tuple[SearchMode, ...] = get_args(SearchMode)

Queries = Annotated[
    Path | None,
    typer.Argument(metavar="QUERIES", help="JSON lines, CSV or XLSX; the model-labelled sample when left out."),
]


def _show(report: BaseModel, tables: Iterable[RenderableType], as_json: bool) -> None:
    warn(*getattr(report, "warnings", []))
    if as_json:
        print_json(report)
        return
    for table in tables:
        out.print(table)


def _evaluator() -> "Evaluator":
    from service.engine.evaluation import Evaluator

    return Evaluator(open_engine())


def _listed(text: str, choices: Sequence[Choice], option: str) -> list[Choice]:
    names = [name.strip().lower() for name in text.split(",") if name.strip()]
    if not names or set(names) - set(choices):
        raise typer.BadParameter(f"Şunlardan seçin: {', '.join(choices)}.", param_hint=option)
    return [choice for name in dict.fromkeys(names) for choice in choices if choice == name]


@eval_app.command()
def retrieval(
    queries: Queries = None,
    modes: Annotated[str | None, typer.Option(help="Separated by commas; all that can run when left out.")] = None,
    qrels: Annotated[Path | None, typer.Option(metavar="FILE", help="Judgements in TREC's or BEIR's format.")] = None,
    runs: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write MODE.trec and qrels.txt here.")] = None,
    depth: Annotated[int, typer.Option(min=10, max=MAX_TOP, help="How many hits a run lists.")] = 10,
    printable: Annotated[
        Path | None, typer.Option("--report", metavar="FILE.html", help="Write a printable report with charts.")
    ] = None,
    typing: Annotated[
        Literal["as-is", "ascii", "capitals"],
        typer.Option(help="Retype the queries without Turkish letters, or in capitals."),
    ] = "as-is",
    as_json: AsJson = False,
) -> None:
    """Compare the search modes with BM25. It fails if a mode that was named cannot run."""
    from eval.exchange import write_runs
    from eval.printable import printable_report
    from eval.queries import SAMPLE, read_query_set
    from eval.tables import retrieval_tables
    from service.engine.comparison import ModeComparison

    chosen, path = _listed(modes, MODES, "--modes") if modes is not None else MODES, queries or SAMPLE
    labelled = read_query_set(read_file(path), path.name, (read_file(qrels), qrels.name) if qrels else None)
    # A folder that cannot be made should fail before the long work.
    for folder in filter(None, [runs, printable and printable.parent]):
        folder.mkdir(parents=True, exist_ok=True)
    run = ModeComparison(open_engine(), labelled, chosen, typing, depth)
    with progress("Sorgular çalıştırılıyor") as advance:
        for _ in counted(labelled.queries, advance):
            run.run_next()
    report = run.report()
    if runs:
        write_runs(report, runs)
    if printable:
        write_atomically(printable, printable_report(report, path.name).encode())
    _show(report, retrieval_tables(report), as_json)
    raise typer.Exit(int(modes is not None and len(report.measured) < len(chosen)))


@eval_app.command()
def compare(
    a: Annotated[Path, typer.Argument(metavar="A.json", help="Written by `evrak eval retrieval --json`.")],
    b: Annotated[
        Path, typer.Argument(metavar="B.json", help="The same queries, with other models or another version.")
    ],
    as_json: AsJson = False,
) -> None:
    """Set two retrieval reports side by side, with a paired test."""
    from eval.comparing import compare_reports, parse_report
    from eval.tables import comparison_tables

    report = compare_reports(*(parse_report(path.read_bytes(), path.name) for path in (a, b)))
    _show(report, comparison_tables(report), as_json)


@eval_app.command()
def answers(
    questions: Annotated[
        Path | None, typer.Argument(help="Lines of `QUESTION | LAW/ARTICLE WORDS | …`; a sample when left out.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score the quotations that answer the parts of labelled questions."""
    from eval.answers import SAMPLE, evaluate_answers

    data, engine = read_file(questions or SAMPLE), open_engine()
    report = evaluate_answers(data, lambda text: engine.answer(validated(SearchRequest, query=text), prose=False))
    _show(report, (f"{name}: {value}" for name, value in report), as_json)


@eval_app.command()
def pipeline(
    folder: Annotated[
        Path | None, typer.Argument(help="Documents and their labels.json; the model-labelled sample when left out.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score the analysis of labelled documents."""
    from eval.documents import SAMPLE
    from eval.tables import pipeline_tables

    with progress("Belgeler çözümleniyor") as advance:
        report = _evaluator().score_documents(folder or SAMPLE, advance)
    _show(report, pipeline_tables(report), as_json)


@eval_app.command()
def routing(
    folder: Annotated[Path, typer.Argument(help="An institution.yaml with its units, and requests.jsonl.")],
    corrections: Annotated[
        int, typer.Option(min=0, help="Teach this many of the wrong or unsure requests, and score the rest again.")
    ] = 0,
    as_json: AsJson = False,
) -> None:
    """Score routing to an office's own units."""
    from eval.tables import routing_tables

    report = _evaluator().score_routing(folder, corrections)
    _show(report, routing_tables(report), as_json)


@eval_app.command()
def calibrate(
    labelled: Annotated[
        Path,
        typer.Argument(
            metavar="QUERIES.jsonl|FOLDER", help="The institution's own labelled queries, or its labelled documents."
        ),
    ],
    as_json: AsJson = False,
) -> None:
    """Refit the scores for questions, or for documents. A running server takes them in."""
    from eval.queries import parse_queries
    from eval.tables import calibration_tables

    if labelled.is_dir():
        with progress("Belgeler aranıyor") as advance:
            report = _evaluator().calibrate_on_documents(labelled, advance)
    else:
        queries = parse_queries(read_file(labelled), labelled.name)
        with progress("Sorgular çalıştırılıyor") as advance:
            report = _evaluator().calibrate(queries, advance)
    _show(report, calibration_tables(report), as_json)


@eval_app.command()
def ablation(queries: Queries = None, mode: SearchMode = "rerank", as_json: AsJson = False) -> None:
    """Show what each part of the ranking contributes."""
    from eval.queries import SAMPLE, load_queries
    from eval.tables import ablation_tables

    labelled = load_queries(queries or SAMPLE)
    with progress("Sorgular çalıştırılıyor") as advance:
        report = _evaluator().ablate(labelled, mode, advance)
    _show(report, ablation_tables(report), as_json)


@eval_app.command()
def ocr(
    folder: Annotated[Path, typer.Argument(help="Scans named NAME_GRADE.png, each beside its text NAME.txt.")],
    as_json: AsJson = False,
) -> None:
    """Measure the character error rate of OCR."""
    from eval.ocr import evaluate_ocr

    report = evaluate_ocr(folder)
    lines = (
        f"{name}: {grade.character_error_rate:.4f} ({grade.scans} tarama)" for name, grade in report.grades.items()
    )
    _show(report, lines, as_json)


@app.command()
def bench(
    queries: Queries = None,
    parts: Annotated[
        str | None,
        typer.Option(
            help="Separated by commas; `encoding`, `inbox`, `precision`, `tenfold` and `large` run only when named."
        ),
    ] = None,
    count: Annotated[int, typer.Option(min=1, help="How many of the queries are timed.")] = 40,
    documents: Annotated[Path | None, typer.Option(help="A labelled folder; the sample when left out.")] = None,
    peer_python: Annotated[
        Path | None, typer.Option(help="For `encoding`: a Python that has sentence-transformers[onnx].")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure speed and memory beside the stock libraries, in one run."""
    from eval import documents as labelled_documents
    from eval.bench.report import bench_tables
    from eval.bench.run import DEFAULT_PARTS, PARTS
    from eval.queries import SAMPLE, load_queries
    from service.cli import benchmark

    chosen = _listed(parts, PARTS, "--parts") if parts else DEFAULT_PARTS
    folder, settings = documents or labelled_documents.SAMPLE, load_settings()
    report = _evaluator().bench(
        load_queries(queries or SAMPLE),
        benchmark.submissions(folder),
        chosen,
        serving_command=[sys.executable, "-P", "-m", benchmark.__name__, str(settings.home), str(folder)],
        inbox=lambda: benchmark.inbox_part(settings.database_url),
        query_count=count,
        peer_python=peer_python,
        progress=REPORTER.say,
    )
    _show(report, bench_tables(report), as_json)
