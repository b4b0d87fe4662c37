"""Scores routing on an office's own units: a folder with `institution.yaml` and `requests.jsonl`."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel, Field, ValidationError

from agents.institution import load_institution
from agents.learning import load_learned
from agents.routing import RoutingAgent
from agents.state import State
from agents.thresholds import REVIEW_BELOW
from corpus.reading import decode_text, read_text
from eval import metrics
from eval.errors import InvalidLabels
from models.protocols import Encoder

INSTITUTION, REQUESTS = "institution.yaml", "requests.jsonl"


class LabelledRequest(BaseModel):
    text: str
    unit: str
    acceptable_units: list[str] = []


class RoutedRequest(BaseModel):
    expected: str
    unit: str
    confidence: float
    right: bool


class RoutingReport(BaseModel):
    count: int
    accuracy: float | None
    confident_share: float | None = Field(description="Of the requests, those that were not sent to review")
    right_when_confident: float | None
    requests: list[RoutedRequest]


def evaluate_routing(folder: Path, encoder: Encoder | None) -> RoutingReport:
    """With a model of its own, so that no correction of this installation counts."""
    institution = load_institution(folder / INSTITUTION)
    requests = _load_requests(folder / REQUESTS, list(institution.units))
    with TemporaryDirectory() as scratch:
        agent = RoutingAgent(load_learned(institution, encoder, Path(scratch)), institution)
    rows = []
    for request in requests:
        routing = agent.run(State.of(read_text(request.text), institution.rulebook)).part
        right = routing.unit in (request.unit, *request.acceptable_units)
        rows.append(RoutedRequest(expected=request.unit, unit=routing.unit, confidence=routing.confidence, right=right))
    return RoutingReport(
        count=len(rows),
        accuracy=metrics.share([row.right for row in rows]),
        confident_share=metrics.share([row.confidence >= REVIEW_BELOW for row in rows]),
        right_when_confident=metrics.share([row.right for row in rows if row.confidence >= REVIEW_BELOW]),
        requests=rows,
    )


def _load_requests(path: Path, units: Sequence[str]) -> list[LabelledRequest]:
    if not path.is_file():
        raise InvalidLabels(f"{path.parent} klasöründe {REQUESTS} yok.")
    requests = []
    for number, line in enumerate(decode_text(path.read_bytes()).splitlines(), 1):
        try:
            requests += [LabelledRequest.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise InvalidLabels(
                f"{path}, satır {number}: `text` ve `unit` alanları olan bir JSON nesnesi değil."
            ) from error
        if requests and requests[-1].unit not in units:
            raise InvalidLabels(
                f"{path}, satır {number}: {INSTITUTION} içinde `{requests[-1].unit}` diye bir birim yok."
            )
    return requests
