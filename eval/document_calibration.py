"""Refits the scores for whole documents on a labelled folder."""

from collections.abc import Sequence
from pathlib import Path

from agents.institution import Institution
from agents.legislation import document_query
from agents.pipeline.alone import extracted
from agents.reading import read_submission
from agents.state import Submission
from corpus.errors import UnreadableDocument
from corpus.progress import Progress
from eval.calibration import OWN_NAME, CalibrationReport, calibrate_documents
from eval.documents import LabelledDocument
from eval.judging import resolve
from indexing.searcher import Searcher


def calibrate_on_documents(
    searcher: Searcher,
    institution: Institution,
    documents: Sequence[LabelledDocument],
    *,
    folder: Path,
    name: str = OWN_NAME,
    progress: Progress | None = None,
) -> CalibrationReport:
    """An empty `provisions` says that no article governs a document; without the key, nothing is known of it."""
    cases, warnings = [], []
    for document in documents:
        provisions = document.labels.provisions
        if "provisions" not in document.labels.model_fields_set:
            continue
        if provisions and not resolve(searcher.store, provisions):
            warnings.append(f"{document.name} kullanılmadı: etiketindeki maddeler derlemde yok.")
            continue
        try:
            paper = read_submission(Submission(document.data, document.name)).part
        except UnreadableDocument as error:
            warnings.append(f"{document.name} okunamadı ve kullanılmadı: {error}")
            continue
        cases.append((document_query(extracted(paper, institution)), provisions))
    if unlabelled := sum("provisions" not in document.labels.model_fields_set for document in documents):
        warnings.append(f"{unlabelled} belge kullanılmadı: etiketinde `provisions` anahtarı yok.")
    report = calibrate_documents(searcher, cases, folder=folder, name=name, progress=progress)
    report.warnings += warnings
    return report
