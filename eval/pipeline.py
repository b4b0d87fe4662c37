"""Runs labelled documents through the pipeline and scores whatever labels they have."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from pydantic import BaseModel, Field

from agents.pipeline.orchestrator import Pipeline
from agents.pipeline.plan import LOW_CONFIDENCE_CODES
from agents.results import UNREADABLE_TYPE, Analysis, Review
from agents.state import Submission
from corpus import clock
from corpus.errors import UnreadableDocument
from corpus.law.store import ArticleStore
from corpus.progress import Progress, counted
from corpus.turkish.case import fold
from eval import metrics
from eval.documents import LabelledDocument, Labels
from eval.judging import DIGESTS_ARE_NO_BENCHMARK, countable, resolve
from eval.provenance import Provenance


class DocumentRow(BaseModel):
    """One document's outcomes; null where it has no such label. A part that did not run counts as wrong."""

    name: str
    expected_type: str | None
    type: str
    unit: str | None
    unit_right: bool | None
    missing_found: int
    missing_false: list[str]
    missing_overlooked: list[str]
    hits: list[str]
    law_right: bool | None
    article_right: bool | None
    date_right: bool | None
    basis_right: bool | None
    due_right: bool | None
    late_unreviewed: bool | None = Field(description="No date, or a later one than the label's, and no review")
    addressee_right: bool | None
    requests_right: bool | None
    file_number_right: bool | None
    personal: int
    leaked: list[int] = Field(description="Positions in the label's `personal` list; a report holds no personal data")
    keep: int
    over_masked: int
    review: bool
    low_confidence: bool
    failed_steps: list[str]


class PipelineReport(BaseModel):
    provenance: Provenance
    warnings: list[str]
    count: int
    type_accuracy: float | None
    type_macro_f1: float | None
    confusion: dict[str, dict[str, int]] = Field(description="Expected type, then predicted type")
    routing_accuracy: float | None
    missing_micro_f1: float | None
    legislation_hit_at_3: float | None = Field(description="A labelled law is among the top three hits")
    article_hit_at_3: float | None
    date_accuracy: float | None
    deadline_basis_accuracy: float | None
    due_accuracy: float | None
    late_unreviewed: int | None
    addressee_accuracy: float | None
    requests_accuracy: float | None = Field(description="The number of requests is right")
    file_number_accuracy: float | None
    personal_removed: float | None
    over_masked: float | None
    review_rate: float | None
    low_confidence_rate: float | None
    right_when_confident: float | None = Field(description="Right in type and unit, of those that passed gate 3")
    failed_steps: int
    documents: list[DocumentRow]


def evaluate_pipeline(
    pipeline: Pipeline,
    store: ArticleStore,
    documents: Sequence[LabelledDocument],
    provenance: Provenance,
    *,
    progress: Progress | None = None,
) -> PipelineReport:
    rows, warnings = [], [] if store.corpus_sha256 else [DIGESTS_ARE_NO_BENCHMARK]
    for document in counted(documents, progress):
        try:
            analysis = pipeline.analyze(
                Submission(document.data, document.name, document.labels.received or clock.today())
            )
        except UnreadableDocument as error:
            warnings.append(f"{document.name} okunamadı ve yanlış sayıldı: {error}")
            review = Review(required=True, reasons=[str(error)])
            analysis = Analysis(source=document.name, status="halted", is_turkish=None, review=review, steps=[])
        rows.append(judge(analysis, document.labels, store))
    digests = {law.law for law in store.laws() if law.digest} if store.corpus_sha256 else set()
    for law in sorted(digests & {law for document in documents for law in document.labels.laws}):
        warnings.append(f"`{law}` yalnızca özet olarak var ve sayılmadı; metnini `evrak corpus add` ile ekleyin.")
    return _report(rows, any(document.labels.missing is not None for document in documents), provenance, warnings)


def judge(analysis: Analysis, labels: Labels, store: ArticleStore) -> DocumentRow:
    unit = analysis.routing.unit if analysis.routing else None
    units = {*labels.acceptable_units, *([labels.unit] if labels.unit else [])}
    expected = set(labels.missing or [])
    claimed = {gap.field for gap in analysis.missing_fields or []} if labels.missing is not None else set()
    hits = countable(store, analysis.legislation.hits[:3] if analysis.legislation else [])
    laws = {*labels.laws} or {provision.law for provision in labels.provisions}
    articles = resolve(store, labels.provisions)
    extraction, triage, masked = analysis.extraction, analysis.triage, analysis.masked_text
    given, due = labels.model_fields_set, triage.due_date if triage else None
    is_late = labels.due is not None and (due is None or due > labels.due)
    file_number = extraction.file_number if extraction else None
    return DocumentRow(
        name=analysis.source,
        expected_type=labels.type,
        type=analysis.classification.type if analysis.classification else UNREADABLE_TYPE,
        unit=unit,
        unit_right=unit in units if units else None,
        missing_found=len(claimed & expected),
        missing_false=sorted(claimed - expected),
        missing_overlooked=sorted(expected - claimed),
        hits=[f"{hit.law}/{hit.article}" for hit in hits],
        law_right=any(hit.law in laws for hit in hits) if laws else None,
        article_right=any((hit.law, hit.article) in articles for hit in hits) if labels.provisions else None,
        date_right=(extraction is not None and extraction.date == labels.date) if "date" in given else None,
        basis_right=(triage is not None and triage.basis == labels.basis) if "basis" in given else None,
        due_right=due == labels.due if "due" in given else None,
        late_unreviewed=is_late and not analysis.review.required if "due" in given else None,
        addressee_right=_is_addressed(analysis, labels.addressee) if "addressee" in given else None,
        requests_right=None if labels.requests is None else len(analysis.requests) == labels.requests,
        file_number_right=file_number == labels.file_number if labels.file_number else None,
        personal=len(labels.personal),
        leaked=[at for at, value in enumerate(labels.personal) if masked is None or _survives(value, masked)],
        keep=len(labels.keep),
        over_masked=sum(masked is None or not _survives(value, masked) for value in labels.keep),
        review=analysis.review.required,
        low_confidence=analysis.status == "halted" or bool(LOW_CONFIDENCE_CODES & set(analysis.review.codes)),
        failed_steps=[step.name for step in analysis.steps if step.status == "failed"],
    )


def _is_addressed(analysis: Analysis, accepted: list[str] | None) -> bool:
    draft = analysis.draft
    if not accepted:
        return draft is None or draft.internal
    return draft is not None and any(fold(name) in fold(draft.addressee or "") for name in accepted)


def _survives(value: str, masked: str) -> bool:
    """A line break inside a name hides nothing."""
    return " ".join(value.split()) in " ".join(masked.split())


def _report(rows: list[DocumentRow], has_missing: bool, provenance: Provenance, warnings: list[str]) -> PipelineReport:
    def rate(outcome: str) -> float | None:
        return metrics.share([value for row in rows if (value := getattr(row, outcome)) is not None])

    pairs = [(row.expected_type, row.type) for row in rows if row.expected_type]
    confusion: dict[str, Counter[str]] = defaultdict(Counter)
    for expected, predicted in pairs:
        confusion[expected][predicted] += 1
    missing_f1 = metrics.f1(
        sum(row.missing_found for row in rows),
        sum(len(row.missing_false) for row in rows),
        sum(len(row.missing_overlooked) for row in rows),
    )
    confident = [row for row in rows if not row.low_confidence and row.expected_type and row.unit_right is not None]
    return PipelineReport(
        provenance=provenance,
        warnings=warnings,
        count=len(rows),
        type_accuracy=metrics.share([expected == predicted for expected, predicted in pairs]),
        type_macro_f1=round(metrics.macro_f1(pairs), 4) if pairs else None,
        confusion={expected: dict(counts) for expected, counts in sorted(confusion.items())},
        routing_accuracy=rate("unit_right"),
        missing_micro_f1=round(missing_f1, 4) if has_missing else None,
        legislation_hit_at_3=rate("law_right"),
        article_hit_at_3=rate("article_right"),
        date_accuracy=rate("date_right"),
        deadline_basis_accuracy=rate("basis_right"),
        due_accuracy=rate("due_right"),
        late_unreviewed=None if rate("due_right") is None else sum(bool(row.late_unreviewed) for row in rows),
        addressee_accuracy=rate("addressee_right"),
        requests_accuracy=rate("requests_right"),
        file_number_accuracy=rate("file_number_right"),
        personal_removed=metrics.share([at not in row.leaked for row in rows for at in range(row.personal)]),
        over_masked=metrics.share([at < row.over_masked for row in rows for at in range(row.keep)]),
        review_rate=rate("review"),
        low_confidence_rate=rate("low_confidence"),
        right_when_confident=metrics.share(
            [row.type == row.expected_type and bool(row.unit_right) for row in confident]
        ),
        failed_steps=sum(len(row.failed_steps) for row in rows),
        documents=rows,
    )
