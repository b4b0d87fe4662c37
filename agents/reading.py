"""The reading agent: a submission becomes a document, and a doubtful reading is said to be so."""

from agents.state import Outcome, Submission
from corpus.document import Document
from corpus.reading import DOUBTFUL_CONFIDENCE, read_document, read_text


def read_submission(submission: Submission) -> Outcome[Document]:
    """Raises `UnreadableDocument`: a file that cannot be read is the sender's fault to mend, not a case."""
    content, files, partly = submission.content, submission.attachments, submission.partly
    if isinstance(content, str):
        document = read_text(content, attachments=files, partly=partly)
    else:
        document = read_document(content, submission.source, attachments=files, partly=partly)
    doubts = {}
    if document.ocr_confidence is not None and document.ocr_confidence < DOUBTFUL_CONFIDENCE:
        doubts["ocr_guveni_dusuk"] = (
            f"Taranan belge güvenle okunamadı (OCR güveni %{document.ocr_confidence * 100:.0f}); "
            "metni aslıyla karşılaştırın."
        )
    if document.incomplete:
        doubts["eksik_okuma"] = (
            "Belgenin bir bölümü (sayfa, resim veya ek) okunamadı; uyarılara ve belgenin aslına bakın."
        )
    return Outcome(document, document.ocr_confidence, doubts, tuple(document.warnings))
