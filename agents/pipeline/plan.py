"""The order of the agents, what each needs, and the gates between them."""

from dataclasses import dataclass

from agents.results import AnalysisMode
from agents.thresholds import MIN_LETTERS_AND_DIGITS, REVIEW_BELOW

_ALL: frozenset[AnalysisMode] = frozenset({"full", "classify", "draft"})
_THROUGH_MASKING: frozenset[AnalysisMode] = frozenset({"full", "classify"})
_FOR_THE_REPLY: frozenset[AnalysisMode] = frozenset({"full", "draft"})


@dataclass(frozen=True)
class Stage:
    name: str  # of the step, and of the field of `State` that it fills
    label: str
    modes: frozenset[AnalysisMode] = _ALL
    needs: tuple[str, ...] = ()
    turkish_only: bool = False
    low_confidence_code: str | None = None


READING = Stage("reading", "Okuma")

# Triage comes before legislation, which lists the provision behind each deadline, and routing before the draft,
# whose letterhead names the unit.
STAGES = (
    Stage("classification", "Sınıflandırma", low_confidence_code="tur_guveni_dusuk"),
    Stage("extraction", "Bilgi çıkarımı"),
    Stage("missing_fields", "Eksik alan denetimi", needs=("classification", "extraction")),
    Stage("triage", "Öncelik ve süre", needs=("classification", "extraction")),
    Stage("legislation", "Mevzuat", needs=("extraction",)),
    Stage("summary", "Özet", _THROUGH_MASKING, needs=("classification", "extraction")),
    Stage("masking", "Maskeleme", _THROUGH_MASKING, needs=("extraction",)),
    Stage("routing", "Yönlendirme", _FOR_THE_REPLY, low_confidence_code="birim_guveni_dusuk"),
    Stage("draft", "Taslak", _FOR_THE_REPLY, needs=("classification", "extraction"), turkish_only=True),
    Stage("notification", "Bildirim", _FOR_THE_REPLY, needs=("classification", "extraction")),
)

LABELS = {stage.name: stage.label for stage in (READING, *STAGES)}
LOW_CONFIDENCE_CODES = frozenset(stage.low_confidence_code for stage in STAGES if stage.low_confidence_code)

TOO_SHORT = f"Belgede en az {MIN_LETTERS_AND_DIGITS} harf veya rakam yok; boş ya da okunamamış olabilir."
NOT_TURKISH = "Belge Türkçe değil; taslak hazırlanmaz."


def is_too_short(text: str) -> bool:
    """Gate 1."""
    return sum(map(str.isalnum, text)) < MIN_LETTERS_AND_DIGITS


def confidence_doubts(stage: Stage, confidence: float | None) -> dict[str, str]:
    """Gates 3a and 3b."""
    if stage.low_confidence_code is None or confidence is None or confidence >= REVIEW_BELOW:
        return {}
    reason = f"{stage.label} güveni düşük: %{int(confidence * 100)} (eşik %{REVIEW_BELOW * 100:.0f})."
    return {stage.low_confidence_code: reason}
