"""Results as text for a person at a terminal."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rich.padding import Padding
from rich.text import Text

from agents.institution import Institution
from agents.results import STEP_NAMES, Analysis, Check
from corpus.law.article import Article
from corpus.law.changes import Changes
from corpus.law.numbering import article_in_a_sentence
from corpus.turkish.dates import written
from indexing.results import Hit, SearchResult
from service.console import out, warn
from service.engine.laws import ArticleInContext
from service.engine.status import Status

if TYPE_CHECKING:
    from agents.verification.report import Verification
    from indexing.passages.gaps import Gap

_STEP_STATES = {"skipped": "atlandı", "failed": "başarısız"}
_CHANGES = {"added": "Eklenen", "changed": "Değişen", "repealed": "Yürürlükten kalkan", "removed": "Derlemden çıkan"}


def _title(item: Article | Hit) -> str:
    marks = " (MÜLGA)" * item.repealed + " (ÖZET, resmî metin değil)" * item.digest
    heading = f": {item.heading}" if item.heading else ""
    return f"{item.law} {item.law_title}, {article_in_a_sentence(item.article)}{heading}{marks}"


def _field(label: str, value: object) -> None:
    if value:
        out.print(Text.assemble((f"{label}: ", "bold"), str(value)), soft_wrap=True)


def show_article(article: ArticleInContext) -> None:
    out.print(_title(article), style="bold", soft_wrap=True)
    if article.divisions:
        out.print(" › ".join(article.divisions), style="dim", soft_wrap=True)
    out.print(f"\n{article.chosen_text()}\n", soft_wrap=True)
    _field("Atıf", article.citation)
    _field("Son değişiklik", article.last_amended and written(article.last_amended))
    _field("Kaynak", article.source_url)


def show_search(result: SearchResult, offset: int = 0) -> None:
    weak = "; zayıf eşleşme, sonuçları doğrulayın" if result.weak else ""
    out.print(f"Kip: {result.mode}; anlamsal dizin %{int(result.indexed * 100)}{weak}", style="dim")
    if not result.hits:
        out.print("Eşleşen madde bulunamadı.")
    for rank, hit in enumerate(result.hits, offset + 1):
        out.print(f"\n{rank}. [{hit.score:.2f}] {_title(hit)}", style="bold")
        passage = Text(hit.passage)
        for start, end in hit.highlights:
            passage.stylize("yellow", start, end)
        out.print(Padding.indent(passage, 3))
    if result.more:
        out.print(f"\nSonraki sonuçlar için: --offset {offset + len(result.hits)}", style="dim")


def show_status(status: Status, home: object) -> None:
    corpus, index = status.corpus, status.index
    kind = " (yalnızca yerleşik özetler)" if corpus.digests_only else ""
    _field("Klasör", home)
    _field("Derlem", f"{corpus.laws} mevzuat metni, {corpus.articles} yürürlükte madde{kind}")
    _field("Metinlerin tarihi", corpus.as_of and written(corpus.as_of))
    _field("Eklenenler", ", ".join(corpus.added) if len(corpus.added) <= 10 else f"{len(corpus.added)} metin")
    _field("Profil", ", ".join(filter(None, (index.profile, index.device, index.precision))))
    _field("Anlamsal dizin", index.encoder and f"%{int(index.indexed * 100)}")
    _field("Kipler", ", ".join(asked if asked == ran else f"{asked} → {ran}" for asked, ran in index.modes.items()))


def show_checks(checks: Sequence[Check]) -> None:
    for check in checks:
        line = f"{'✓' if check.passed else '✗'} {check.message or check.rule} ({check.basis})"
        out.print(line, style="green" if check.passed else "red", soft_wrap=True)


def show_analysis(analysis: Analysis, institution: Institution) -> None:
    out.rule(Text(analysis.source))
    warn(*analysis.warnings)
    if found := analysis.classification:
        _field("Tür", f"{found.type} ({found.confidence:.2f})")
    if routing := analysis.routing:
        _field("Birim", f"{institution.units[routing.unit].name} ({routing.confidence:.2f})")
    if facts := analysis.extraction:
        _field("Tarih", facts.date and f"{facts.date:%d.%m.%Y}")
        _field("Sayı", facts.number)
        _field("Dosya no", facts.file_number)
        _field("Gönderen", facts.sender)
        _field("Konu", facts.subject)
    _field("Özet", analysis.summary)
    for gap in analysis.missing_fields or []:
        _field("Eksik", gap.reason)
    if triage := analysis.triage:
        _field("Son gün", triage.due_date and f"{triage.due_date:%d.%m.%Y} ({triage.basis})")
        _field("Süre hesabı", " ".join([triage.explanation, *triage.warnings]))
    for request in analysis.requests if analysis.requests[1:] else ():
        _field("Talep", f"{request.due_date:%d.%m.%Y} ({request.basis}): {request.text}")
    if legislation := analysis.legislation:
        for hit in legislation.hits:
            _field("Mevzuat", f"[{hit.score:.2f}] {_title(hit)}")
        _field("Mevzuat uyarısı", " ".join(legislation.warnings))
    for reason in analysis.review.reasons:
        _field("İnceleme gerekli", reason)
    for step in analysis.steps:
        if step.status != "ran" and analysis.status == "done":
            _field(f"{STEP_NAMES[step.name]} {_STEP_STATES[step.status]}", step.reason)
    if draft := analysis.draft:
        out.print(f"\n{draft.text}\n", soft_wrap=True)
        show_checks([check for check in draft.checks if not check.passed])


def show_gaps(gaps: list[Gap]) -> None:
    for state, label in (("changed", "Soruları yazıldıktan sonra değişen"), ("no_questions", "Sorusu olmayan")):
        for law, own in groupby((gap for gap in gaps if gap.state == state), key=lambda gap: gap.law):
            places = (f"{gap.article}/{gap.paragraph}" if gap.paragraph else gap.article for gap in own)
            _field(f"{label} fıkra, {law}", ", ".join(places))


def show_changes(changes: Changes) -> None:
    if not changes:
        out.print("Maddelerde değişiklik yok.")
    for name, label in _CHANGES.items():
        by_law = groupby(getattr(changes, name), key=lambda article: article.law)
        for law, articles in by_law:
            _field(f"{label}, {law}", ", ".join(article.article for article in articles))


def show_verification(verification: Verification) -> None:
    from agents.verification.report import STATUS_NAMES

    for citation in verification.citations:
        style = "green" if citation.status == "current" else "red" if citation.certain else "yellow"
        out.print(Text.assemble((f"{STATUS_NAMES[citation.status]}: ", style), " ".join(citation.text.split())))
        quote = citation.quote if citation.status == "misquoted" else None
        for label, words in (("Alıntı: ", quote), ("Metin:  ", citation.wording), ("", citation.note)):
            if words:
                out.print(Text(f"    {label}{words}"))
    sound = len(verification.citations) - verification.faulty
    dated = f" Derlemin tarihi: {verification.as_of:%d.%m.%Y}." if verification.as_of else ""
    out.print(f"{len(verification.citations)} atıftan {sound} tanesi doğrulandı.{dated}")
