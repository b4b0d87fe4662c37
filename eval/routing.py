"""Scores routing on an office's own units: a folder with `institution.yaml` and `requests.jsonl`."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel, Field, ValidationError

from agents.institution import load_institution
from agents.learning import Example, load_learned, retrain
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


class RoutingScores(BaseModel):
    count: int
    accuracy: float | None
    confident_share: float | None = Field(description="Of the requests, those that were not sent to review")
    right_when_confident: float | None

    @classmethod
    def of(cls, rows: Sequence[RoutedRequest]) -> "RoutingScores":
        return cls(
            count=len(rows),
            accuracy=metrics.share([row.right for row in rows]),
            confident_share=metrics.share([row.confidence >= REVIEW_BELOW for row in rows]),
            right_when_confident=metrics.share([row.right for row in rows if row.confidence >= REVIEW_BELOW]),
        )


class CorrectionEffect(BaseModel):
    taught: int = Field(description="The first requests that were routed wrongly or sent to review")
    adopted: bool
    before: RoutingScores = Field(description="Of the requests that were not taught")
    after: RoutingScores


class RoutingReport(RoutingScores):
    requests: list[RoutedRequest]
    corrections: CorrectionEffect | None = None


def evaluate_routing(folder: Path, encoder: Encoder | None, corrections: int = 0) -> RoutingReport:
    """With a model of its own, so that no correction of this installation counts."""
    institution = load_institution(folder / INSTITUTION)
    requests = _load_requests(folder / REQUESTS, list(institution.units))

    def route(agent: RoutingAgent, request: LabelledRequest) -> RoutedRequest:
        routing = agent.run(State.of(read_text(request.text), institution.rulebook)).part
        right = routing.unit in (request.unit, *request.acceptable_units)
        return RoutedRequest(expected=request.unit, unit=routing.unit, confidence=routing.confidence, right=right)

    with TemporaryDirectory() as scratch:
        learned = load_learned(institution, encoder, Path(scratch))
        agent = RoutingAgent(learned, institution)
        rows = [route(agent, request) for request in requests]
        report = RoutingReport(**dict(RoutingScores.of(rows)), requests=rows)
        if not corrections:
            return report
        taught = [at for at, row in enumerate(rows) if not row.right or row.confidence < REVIEW_BELOW][:corrections]
        examples = [Example(requests[at].text, None, requests[at].unit) for at in taught]
        adopted = retrain(institution, encoder, Path(scratch), examples).adopted
        learned.refresh()
    rest = [at for at in range(len(rows)) if at not in taught]
    report.corrections = CorrectionEffect(
        taught=len(taught),
        adopted=adopted,
        before=RoutingScores.of([rows[at] for at in rest]),
        after=RoutingScores.of([route(agent, requests[at]) for at in rest]),
    )
    return report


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
