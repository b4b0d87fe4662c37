"""Two saved reports side by side, query by query: two encoders, two versions or two corpora."""

from pydantic import BaseModel, Field, ValidationError

from corpus.reading import decode_text
from eval.errors import InvalidLabels
from eval.provenance import Provenance
from eval.queries import named
from eval.retrieval import Comparison, QueryRow, RetrievalReport, compare_attempts, mean_measures
from indexing.results import SearchMode


class ModePair(BaseModel):
    a: dict[str, float | None]
    b: dict[str, float | None]
    b_minus_a: Comparison


class ReportComparison(BaseModel):
    a: Provenance
    b: Provenance
    queries: int = Field(description="The judged queries that both reports ran; all figures are over these")
    modes: dict[str, ModePair]
    warnings: list[str]


def parse_report(data: bytes, name: str) -> RetrievalReport:
    try:
        return RetrievalReport.model_validate_json(decode_text(data))
    except ValidationError as error:
        raise InvalidLabels(f"{name} bir arama raporu değil; `evrak eval retrieval --json` ile yazın.") from error


def compare_reports(a: RetrievalReport, b: RetrievalReport) -> ReportComparison:
    first, second = ({row.id: row for row in report.queries if row.grades} for report in (a, b))
    shared = [key for key in first if key in second]
    if not shared:
        raise InvalidLabels("İki raporda ortak etiketli sorgu yok; aynı sorgu dosyasıyla çalıştırın.")
    if differing := [key for key in shared if not _is_same(first[key], second[key], a.typing == b.typing)]:
        raise InvalidLabels(f"Şu sorguların metni veya etiketi iki raporda farklı: {named(differing)}")
    pairs: list[tuple[SearchMode, SearchMode]] = [(mode, mode) for mode in a.measured if mode in b.measured]
    if not pairs and len(a.measured) == len(b.measured) == 1:
        pairs = [(a.measured[0], b.measured[0])]
    if not pairs:
        raise InvalidLabels("İki raporda da çalışmış ortak bir kip yok.")
    ours, theirs = [first[key] for key in shared], [second[key] for key in shared]
    modes = {
        "→".join(dict.fromkeys((before, after))): ModePair(
            a=mean_measures(ours, before),
            b=mean_measures(theirs, after),
            b_minus_a=compare_attempts(ours, before, theirs, after),
        )
        for before, after in pairs
    }
    warnings = _warnings(a, b, len(first) + len(second) - 2 * len(shared), {mode for pair in pairs for mode in pair})
    return ReportComparison(a=a.provenance, b=b.provenance, queries=len(shared), modes=modes, warnings=warnings)


def _is_same(one: QueryRow, other: QueryRow, same_typing: bool) -> bool:
    return (one.query == other.query or not same_typing) and bool(set(one.grades) & set(other.grades))


def _warnings(a: RetrievalReport, b: RetrievalReport, unshared: int, compared: set[SearchMode]) -> list[str]:
    warnings = [f"{unshared} sorgu yalnızca bir raporda var; sayılmadı."] if unshared else []
    if left_out := [mode for mode in dict.fromkeys([*a.modes, *b.modes]) if mode not in compared]:
        warnings.append(f"İki raporda birden çalışmadığı için karşılaştırılmadı: {', '.join(left_out)}.")
    if a.provenance.articles_sha256 != b.provenance.articles_sha256:
        warnings.append("Raporlar farklı madde metinleriyle alınmış; fark bundan da gelebilir.")
    if a.provenance.dataset_sha256 != b.provenance.dataset_sha256:
        warnings.append("Sorgu dosyaları aynı değil; her rapor kendi etiketleriyle puanlandı.")
    if a.indexed != b.indexed:
        warnings.append(f"Anlamsal dizin aynı ölçüde tamam değil: %{a.indexed * 100:.0f} ve %{b.indexed * 100:.0f}.")
    return warnings
