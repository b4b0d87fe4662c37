"""What a search tells its user about how it ran."""

from collections.abc import Iterable, Sequence

from corpus.law.article import Law
from corpus.law.citations import Citation, full_name, short_name
from corpus.law.names import uninstalled_name
from corpus.law.numbering import article_label
from corpus.law.store import ArticleStore
from indexing.results import MODES_WITHOUT_MODELS, Hit, SearchMode

NOT_CALIBRATED = (
    "Puanlar bu modeller ve bu derlem için kalibre edilmedi; sıralama geçerlidir, ancak puanlar yaklaşık değerlerdir. "
    "`evrak eval calibrate` ile kalibre edebilirsiniz."
)
ONLY_DIGESTS = (
    "Kanun derlemi kurulu değil; yerleşik madde özetlerinde arandı. Özetler resmî metin değildir. "
    "Kanunların tamamı için `evrak setup --corpus` komutunu çalıştırın."
)
MOST_CITATION_NOTICES = 10
REPEALED_HAS_NO_VECTORS = "Mülga hükümler anlamsal dizinde yer almaz; `dense` yerine `hybrid` kipinde arandı."
QUOTES_IGNORED = "Uzun bir soruda tırnaklar noktalama sayıldı; ifadenin aynen geçmesini istiyorsanız önüne + koyun."
OPERATORS_IGNORED = "Uzun bir metinde tırnak, + ve - noktalama sayılır; bunlarla aramak için sorguyu kısaltın."
PHRASE_NOT_FOUND = "Tırnak içindeki ifade hiçbir maddede aynen geçmiyor; sözcükleri ayrı ayrı arandı."


def about_mode(asked: SearchMode, ran: SearchMode, coverage: float | None) -> list[str]:
    """`coverage` is None where the profile has no encoder."""
    incomplete = coverage is not None and coverage < 1
    state = f"Anlamsal dizin henüz tamamlanmadı (%{int((coverage or 0) * 100)})"
    if ran != asked:
        cause = state if incomplete and asked != "rerank" else "Gereken model bu profilde yok"
        return [f"{cause}; `{asked}` yerine `{ran}` kipinde arandı."]
    if incomplete and ran not in MODES_WITHOUT_MODELS:
        return [f"{state}; kalan maddeler yalnızca sözcükleriyle bulunur."]
    return []


def about_corpus(store: ArticleStore) -> list[str]:
    return [ONLY_DIGESTS] if store.corpus_sha256 is None and store.counts.digests else []


def about_citations(citations: Iterable[Citation], store: ArticleStore) -> list[str]:
    found = dict.fromkeys(filter(None, (_about(citation, store) for citation in citations)))
    return list(found)[:MOST_CITATION_NOTICES]


def about_first_hit(hits: Sequence[Hit], store: ArticleStore) -> list[str]:
    """Whoever reads only the first hit must still learn that its words or its amounts are not the whole truth."""
    if not hits or hits[0].digest:
        return []
    place = f"{short_name(store.law(hits[0].law))}, {article_label(hits[0].article)}"
    return [f"{place}: {warning}" for warning in hits[0].warnings]


def repealed_law(law: Law) -> str:
    return f"{full_name(law)} yürürlükte değildir; metninde aramak için mülga hükümleri de isteyin."


def query_cut(characters: int) -> str:
    return f"Sorgu çok uzun; yalnızca ilk {characters} karakteriyle arandı."


def _about(citation: Citation, store: ArticleStore) -> str | None:
    law = store.directory.laws.get(citation.law)
    name = full_name(law) if law else citation.named or uninstalled_name(citation.law)
    label = article_label(citation.article or "")
    place = f"{name}, {label}" if citation.article else name
    if citation.named:
        return f"“{name}” kurulu değil; hükümleri aranamadı. Bir yönetici bu metni derleme ekleyebilir."
    if citation.status == "repealed":
        return f"{place if law and law.in_force else name} yürürlükten kaldırılmıştır."
    if citation.status == "unknown_article":
        return f"{name} içinde {label} yok."
    if citation.status == "unknown_law":
        return f"{place} derlemde bulunmuyor; atıf denetlenemedi."
    if other := citation.alternative:
        own, host = (other, citation) if "/" in other.article else (citation, other)
        return (
            f"{name}: bu atıf {article_label(host.article or '')} içindeki ({host.clause}) bendini de, ayrı bir madde "
            f"olan {article_label(own.article or '')} hükmünü de gösterebilir."
        )
    if citation.clause_status in ("repealed", "unknown"):
        fate = "yürürlükten kaldırılmıştır" if citation.clause_status == "repealed" else "bulunamadı"
        return f"{place}: “{citation.clause}” fıkrası veya bendi {fate}."
    return None
