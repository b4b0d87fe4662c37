"""The status of each citation of a text."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from agents.results import Check
from agents.verification.quotations import Quotation, attributed, is_inside, quoted_spans
from agents.verification.report import STATUS_NAMES, CheckedCitation, Verification
from agents.verification.wording import closest, places_of, shortened
from corpus.errors import NotFound
from corpus.law.article import Article, Law
from corpus.law.citations import Citation, CitationFinder, full_name
from corpus.law.clauses import Clause, Span, clause_of, clauses, labelled, may_be_miscounted
from corpus.law.store import ArticleStore
from corpus.turkish import fold
from corpus.turkish.sentences import one_line

# A quotation that nothing marks as the law's is taken for it from this likeness on.
_RESEMBLES = 0.75
_SAME_TITLE = 90
_MAX_QUOTATIONS = 500
_FILE_NUMBER = re.compile(r"(?:19|20)\d\d/\d+")
_DOCKET = re.compile(r"\b(?:e|k|esas|karar|dosya|basvuru|no|sayi)\b")
_MISCOUNTED = "Atıf doğru olabilir: bu maddenin fıkra ve bentleri başka türlü de sayılabiliyor. Metne bakın."
_NO_LAW = "Hangi mevzuatın maddesi olduğu anlaşılamadı; denetlenmedi."


def verify_text(text: str, store: ArticleStore) -> Verification:
    spans = quoted_spans(text)
    found = _citations(text, spans, CitationFinder(store))
    checked = [_checked(text, citation, store) for citation in found]
    quotations = attributed(text, spans, found)
    for quotation in quotations[:_MAX_QUOTATIONS]:
        _check_quotation(text, quotation, checked, store)
    warnings = [] if checked else ["Metinde mevzuat atfı bulunamadı."]
    if quotations[_MAX_QUOTATIONS:]:
        warnings.append(f"Yalnızca ilk {_MAX_QUOTATIONS} alıntı metinle karşılaştırıldı.")
    for citation in checked:
        citation.certain &= citation.status != "unknown_law"
    return Verification(text=text, citations=checked, as_of=store.as_of, warnings=warnings)


def citation_check(text: str, store: ArticleStore) -> list[Check]:
    """The same as one of a letter's checks; none for a text that cites nothing."""
    citations = [citation for citation in verify_text(text, store).citations if citation.law]
    faults = [f"{one_line(one.text)} ({STATUS_NAMES[one.status]})" for one in citations if one.status != "current"]
    message = f"Doğrulanamayan atıflar: {'; '.join(dict.fromkeys(faults))}." if faults else None
    return [Check(rule="atif", basis="derlem", passed=not faults, message=message)] if citations else []


def _citations(text: str, quoted: Sequence[Span], finder: CitationFinder) -> list[Citation]:
    """An article with no law beside it belongs to the law that its paragraph last named."""
    citations: list[Citation] = []
    last: Citation | None = None
    for citation in finder.find(text, loose=True):
        written, around = (
            text[citation.start : citation.end],
            fold(text[max(citation.start - 12, 0) : citation.end + 8]),
        )
        if _FILE_NUMBER.fullmatch(written) and (citation.status != "current" or _DOCKET.search(around)):
            continue
        if is_inside(citation.start, quoted):
            citations += [citation] if citation.law else []
            continue
        if not citation.law and last and "\n\n" not in text[last.end : citation.start]:
            again = finder.find(written, within=last.law)
            place = {"start": citation.start, "end": citation.end, "named": last.named}
            citation = again[0].model_copy(update=place) if again else citation
        citations.append(citation)
        last = citation if citation.law else last
    return citations


def _checked(text: str, citation: Citation, store: ArticleStore) -> CheckedCitation:
    checked = CheckedCitation(
        text=text[citation.start : citation.end],
        start=citation.start,
        end=citation.end,
        law=citation.law or None,
        article=citation.article,
        clause=citation.clause,
        status=citation.status,
        note=None if citation.law else _NO_LAW,
    )
    if checked.status == "current" and (other := _titled_otherwise(checked, store)):
        checked.status, checked.note = "unknown_law", f"Numarası ve adı uyuşmuyor: bu ad {full_name(other)} içindir."
        return checked
    article = _article(checked, store)
    if article is None:
        return checked
    clause = (
        labelled(article.text, citation.clause) if citation.clause and citation.clause_status != "unknown" else None
    )
    if citation.status == "repealed" or citation.clause_status == "repealed":
        checked.status = "repealed"
        if store.law(article.law).in_force:
            checked.wording = shortened(article.text[clause.start : clause.end] if clause else article.text)
        else:
            checked.note = "Düzenlemenin tümü yürürlükten kalkmış."
    elif citation.clause_status == "unknown" and may_be_miscounted(article.text, citation.clause or ""):
        checked.status, checked.certain, checked.note = "unknown_clause", False, _MISCOUNTED
    elif citation.clause_status == "unknown":
        checked.status = "unknown_clause"
        checked.note = f"Maddenin {max((one.paragraph for one in clauses(article.text)), default=0)} fıkrası var."
    elif article.digest and citation.clause:
        checked.status, checked.note = "unknown_law", "Maddenin yalnızca özeti kurulu; fıkrası denetlenemedi."
    elif article.superseded_by or article.placeholder:
        checked.note = " ".join(article.warnings) or None
    return checked


def _titled_otherwise(citation: CheckedCitation, store: ArticleStore) -> Law | None:
    """The law that the title names, in `4857 sayılı Türk Borçlar Kanunu`."""
    number = re.match(r"\d+ sayili\s+", fold(citation.text))
    title = citation.text[number.end() :] if number else ""
    named = next((one.law for one in CitationFinder(store).find(title) if one.start == 0), citation.law)
    own, other = (store.directory.laws.get(law or "") for law in (citation.law, named))
    return other if own and other and fuzz.partial_ratio(fold(own.title), fold(other.title)) < _SAME_TITLE else None


def _article(citation: CheckedCitation, store: ArticleStore) -> Article | None:
    try:
        return store.article(citation.law, citation.article) if citation.law and citation.article else None
    except NotFound:
        return None


def _check_quotation(text: str, quotation: Quotation, checked: list[CheckedCitation], store: ArticleStore) -> None:
    quote = one_line(text[slice(*quotation.span)])
    owners = [checked[index] for index in quotation.citations]
    if any(owner.status not in ("current", "misquoted") for owner in owners[:1]):
        owners[0].quote = quote if quotation.is_certain else None
        return
    misses: list[tuple[float, str, str | None, CheckedCitation]] = []
    for owner in (owner for owner in owners if owner.status in ("current", "misquoted")):
        cited = _article(owner, store)
        for article in [cited] if cited else store.statute(owner.law or "").articles:
            clause = labelled(article.text, owner.clause) if owner.clause else None
            places = places_of(quote, article.text)
            if article.digest and quotation.is_certain:
                owner.status, owner.note = "unknown_law", "Maddenin yalnızca özeti kurulu; alıntı denetlenemedi."
            if article.digest or any(_belongs(place, clause, article.text) for place in places):
                owner.quote = owner.quote or quote
                return
            own = article.text[clause.start : clause.end] if clause else article.text
            likeness, wording = closest(quote, own)
            elsewhere = clause_of(article.text, *places[0]) if places else None
            note = f"Bu sözler maddenin {elsewhere.wording}nda geçiyor." if elsewhere and not elsewhere.marks else None
            note = note or (f"Bu sözler maddenin {elsewhere.wording}nde geçiyor." if elsewhere else None)
            misses.append((1 if places else likeness, wording, note, owner))
    if misses:
        likeness, wording, note, owner = max(misses, key=lambda miss: miss[0])
        if owner.status == "current" and (quotation.is_certain or (likeness >= _RESEMBLES and len(quote) > 30)):
            owner.status, owner.quote, owner.wording, owner.note = "misquoted", quote, wording, note


def _belongs(place: Span, clause: Clause | None, text: str) -> bool:
    """In the cited clause, or in the words that open or close its list."""
    if clause is None or any(
        start < place[1] and place[0] < end for start, end in [(clause.start, clause.end), *clause.lead_in]
    ):
        return True
    holder = clause_of(text, *place)
    return bool(holder and holder.start <= clause.start and clause.end <= holder.end and place[0] > clause.end)
