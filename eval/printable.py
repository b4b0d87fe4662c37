"""A retrieval report as one HTML file with charts, which needs nothing else to be read or printed."""

from pathlib import Path

import jinja2

from eval import metrics
from eval.retrieval import BASELINE, DEPTH, MEASURE_NAMES, RetrievalReport

_MODE_NAMES = {
    "bm25": "BM25",
    "lexical": "Sözcüksel",
    "dense": "Anlamsal",
    "hybrid": "Karma",
    "rerank": "Karma + yeniden sıralama",
}
# Told apart with any colour vision (Okabe and Ito), and in black and white by their dashes.
_COLOURS = dict(zip(_MODE_NAMES, ["#777777", "#e69f00", "#cc79a7", "#0072b2", "#009e73"], strict=True))
_DASHES = dict(zip(_MODE_NAMES, ["2 3", "6 3", "8 3 2 3", "none", "12 3"], strict=True))


def printable_report(report: RetrievalReport, title: str) -> str:
    judged = [row for row in report.queries if row.grades]
    curves = {
        mode: [
            metrics.share([metrics.hit_at(row.modes[mode].relevant, depth) for row in judged]) or 0
            for depth in range(1, DEPTH + 1)
        ]
        for mode in report.measured
    }
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["figure"] = _figure
    return templates.get_template("printable.html").render(
        report=report,
        title=title,
        judged=len(judged),
        rows={row.id: row for row in report.queries},
        modes={mode: report.modes[mode] for mode in report.measured},
        baseline=BASELINE,
        measures=MEASURE_NAMES,
        curves=curves,
        names=_MODE_NAMES,
        colours=_COLOURS,
        dashes=_DASHES,
    )


def _figure(value: float | None, digits: int = 3, sign: str = "") -> str:
    return "–" if value is None else f"{value:{sign}.{digits}f}".replace(".", ",").replace("-", "−")
