"""Reports as tables for a terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from eval.ablation import AblationReport
from eval.adaptation import AdaptationReport
from eval.calibration import CalibrationReport
from eval.comparing import ReportComparison
from eval.pipeline import PipelineReport
from eval.provenance import Provenance
from eval.retrieval import MEASURE_NAMES as _RANKING
from eval.retrieval import Difference, RetrievalReport
from eval.routing import RoutingReport, RoutingScores

_SCORES = {
    "confident": "İlk sonucu ≥ 0,6 olan sorgular",
    "confident_right": "  bunlarda doğruluk",
    "off_topic_weak": "Konu dışı sorgularda zayıf işareti",
}
_PIPELINE = {
    "type_accuracy": "Tür doğruluğu",
    "type_macro_f1": "Tür, makro-F1",
    "routing_accuracy": "Yönlendirme doğruluğu",
    "missing_micro_f1": "Eksik alanlar, mikro-F1",
    "legislation_hit_at_3": "Mevzuat hit@3 (kanun)",
    "article_hit_at_3": "Mevzuat hit@3 (madde)",
    "date_accuracy": "Belgenin tarihi",
    "deadline_basis_accuracy": "Sürenin dayanağı",
    "due_accuracy": "Son gün",
    "late_unreviewed": "  geç ve incelemesiz (belge sayısı)",
    "addressee_accuracy": "Taslağın muhatabı",
    "requests_accuracy": "Talep sayısı",
    "file_number_accuracy": "Dosya numarası",
    "personal_removed": "Maskelenen kişisel veri",
    "over_masked": "Gereksiz maskeleme",
    "review_rate": "İncelemeye gönderilen",
    "low_confidence_rate": "  düşük güven nedeniyle",
    "right_when_confident": "Kalanlarda tür ve birim doğru",
}


def retrieval_tables(report: RetrievalReport) -> Iterator[RenderableType]:
    if not (modes := [report.modes[mode] for mode in report.measured]):
        return
    table = new_table(f"{len(report.queries)} sorgu", "", *report.measured)
    for name, label in (_RANKING | _SCORES).items():
        if any(getattr(mode, name) is not None for mode in modes):
            table.add_row(label, *(_figure(getattr(mode, name)) for mode in modes))
    table.add_row("Süre, ortanca (ms)", *(f"{mode.p50_ms:.1f}" for mode in modes))
    table.add_row("Süre, %95 (ms)", *(f"{mode.p95_ms:.1f}" for mode in modes))
    yield table
    yield from _comparison(report)
    sources = list(next(iter(modes)).hit_at_3_by_source)
    if len(sources) > 1:
        table = new_table("Kaynağa göre hit@3", "", "n", *report.measured)
        for source in sources:
            count = sum(row.source == source and bool(row.grades) for row in report.queries)
            table.add_row(source, str(count), *(_figure(mode.hit_at_3_by_source[source]) for mode in modes))
        yield table
    yield _provenance(report.provenance)


def _comparison(report: RetrievalReport) -> Iterator[RenderableType]:
    compared = {name: mode.versus_bm25 for name, mode in report.modes.items() if mode.versus_bm25}
    if not compared:
        return
    table = new_table("BM25'ten fark [%95 güven aralığı]", "", *compared)
    for name, label in _RANKING.items():
        table.add_row(label, *(_difference(getattr(versus, name)) for versus in compared.values()))
    table.add_row("Kazanılan", *(str(len(versus.won)) for versus in compared.values()))
    table.add_row("Kaybedilen", *(str(len(versus.lost)) for versus in compared.values()))
    yield table
    yield "Kazanılan ve kaybedilen sorgular için: --report DOSYA.html"


def comparison_tables(report: ReportComparison) -> Iterator[RenderableType]:
    for mode, pair in report.modes.items():
        table = new_table(f"{mode}, {report.queries} sorgu", "", "A", "B", "B − A [%95]", "p")
        for name, label in _RANKING.items():
            gap = getattr(pair.b_minus_a, name)
            table.add_row(label, _figure(pair.a[name]), _figure(pair.b[name]), _difference(gap), _figure(gap.p))
        table.add_row("İlk üçte yalnız onda", str(len(pair.b_minus_a.lost)), str(len(pair.b_minus_a.won)), "", "")
        yield table
    for side, origin in (("A", report.a), ("B", report.b)):
        yield Text(f"{side}: " + "; ".join([f"Evrak {origin.version}", origin.profile, *origin.models.values()]))


def pipeline_tables(report: PipelineReport) -> Iterator[RenderableType]:
    table = new_table(f"{report.count} belge", "", "")
    for name, label in _PIPELINE.items():
        if (value := getattr(report, name)) is not None:
            table.add_row(label, _figure(value))
    table.add_row("Başarısız adım", str(report.failed_steps))
    yield table
    types = sorted({*report.confusion, *(name for row in report.confusion.values() for name in row)})
    if types:
        numbers = [str(number) for number in range(1, len(types) + 1)]
        table = new_table("Karışıklık matrisi (satır: beklenen, sütun: bulunan)", "", *numbers)
        for number, expected in zip(numbers, types, strict=True):
            row = report.confusion.get(expected, {})
            table.add_row(f"{number} {expected}", *(str(row.get(found, "·")) for found in types))
        yield table
    yield _provenance(report.provenance)


def routing_tables(report: RoutingReport) -> Iterator[RenderableType]:
    yield _routing_table(f"{report.count} başvuru", {"": report})
    if effect := report.corrections:
        title = f"{effect.taught} düzeltme, kalan {effect.before.count} başvuru"
        yield _routing_table(title, {"önce": effect.before, "sonra": effect.after})
        if effect.taught and not effect.adopted:
            yield "Yeni model daha kötü olduğu için alınmadı."


def _routing_table(title: str, columns: dict[str, RoutingScores]) -> RenderableType:
    table = new_table(title, "", *columns)
    table.add_row(_PIPELINE["routing_accuracy"], *(_figure(one.accuracy) for one in columns.values()))
    table.add_row("Güvenle yönlendirilen", *(_figure(one.confident_share) for one in columns.values()))
    table.add_row("  bunlarda doğru", *(_figure(one.right_when_confident) for one in columns.values()))
    return table


def calibration_tables(report: CalibrationReport) -> Iterator[RenderableType]:
    table = new_table(f"Çapraz doğrulama: {report.queries} sorgu, {report.off_topic} konu dışı", "", *report.modes)
    for name, label in ({"hit_at_3": _RANKING["hit_at_3"]} | _SCORES).items():
        table.add_row(label, *(_figure(getattr(mode, name)) for mode in report.modes.values()))
    yield table
    yield f"Yazıldı: {report.path}"


def adaptation_tables(report: AdaptationReport) -> Iterator[RenderableType]:
    title = f"{report.trained_on} soruyla eğitildi, eğitimde olmayan {report.judged_on} soruyla sınandı"
    table = new_table(title, "", "hit@3 önce", "sonra", "MRR@10 önce", "sonra")
    for mode, before in report.before.items():
        after = report.after[mode]
        table.add_row(mode, *map(_figure, (before.hit_at_3, after.hit_at_3, before.mrr_at_10, after.mrr_at_10)))
    yield table
    yield "Eğitilen modeller devreye alındı." if report.adopted else "Sonuç daha iyi değil; modeller değişmedi."


def ablation_tables(report: AblationReport) -> Iterator[RenderableType]:
    table = new_table(f"{report.queries} sorgu, {report.mode}", "Çıkarılan", "hit@3", "MRR@10", "MRR farkı, %95")
    for row in report.rows:
        change = "{:+.3f}, {:+.3f}".format(*row.mrr_change) if row.without else ""
        table.add_row(row.without or "(hiçbiri)", _figure(row.hit_at_3), _figure(row.mrr_at_10), change)
    yield table


def new_table(title: str, first: str, *columns: str) -> Table:
    table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, show_header=any(columns))
    table.add_column(first, overflow="fold")
    for column in columns:
        table.add_column(column, justify="right", no_wrap=True)
    return table


def _figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.3f}"


def _difference(gap: Difference) -> str:
    return f"{gap.difference:+.2f} [{gap.low:+.2f}, {gap.high:+.2f}]"


def _provenance(provenance: Provenance) -> str:
    return "\n".join(f"{name}: {value}" for name, value in provenance.model_dump(mode="json").items())
