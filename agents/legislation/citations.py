"""The articles that a document cites: listed when they are in force, and flagged when they are not."""

from collections.abc import Sequence

from agents.datafiles import word_list
from agents.legislation.hits import Reason, by_score, provision_hit
from agents.results import LegislationHit
from agents.thresholds import CITED_AND_MATCHED_SCORE, CITED_ONLY_SCORE
from corpus.law.citations import Citation
from corpus.law.store import ArticleStore
from corpus.turkish import fold
from indexing import notices
from indexing.results import Hit

MOST_CITED = 10
# A cited article that ranks this high on the document's other words is borne out by them.
BORNE_OUT_WITHIN = 20

_MATCHED = "Belge bu maddeyi anıyor; madde belgenin konusuyla da örtüşüyor."
_NOT_MATCHED = "Belge bu maddeyi anıyor, ancak maddenin belgenin konusunu düzenlediği doğrulanamadı."
_LOOK_BACK = 40


def cited_hits(citations: Sequence[Citation], ranked: Sequence[Hit], store: ArticleStore) -> list[LegislationHit]:
    """Writers cite wrong articles, and side issues, so a citation alone is not enough for a draft to repeat it."""
    matched = {f"{hit.law}/{hit.article}" for hit in ranked[:BORNE_OUT_WITHIN]}
    clauses: dict[str, str | None] = {}
    for citation in citations:
        if citation.article and citation.status == "current":
            clauses.setdefault(f"{citation.law}/{citation.article}", citation.clause)
    hits = []
    for provision in sorted(clauses, key=lambda one: one not in matched)[:MOST_CITED]:
        score, why = (CITED_AND_MATCHED_SCORE, _MATCHED) if provision in matched else (CITED_ONLY_SCORE, _NOT_MATCHED)
        hits.append(provision_hit(store, provision, score, Reason.CITED, why, clauses[provision]))
    return by_score(filter(None, hits))


def citation_doubts(citations: Sequence[Citation], text: str, store: ArticleStore) -> dict[str, str]:
    """A writer who calls a provision repealed has made no mistake, and one that the corpus lacks may be right."""
    faults = {
        "mulga_atif": [one for one in citations if one.status == "repealed" and not _called_repealed(one, text)],
        "olmayan_madde_atfi": [one for one in citations if one.status == "unknown_article"],
    }
    return {
        code: " ".join(["Belgedeki atıf denetlenmeli:", *notices.about_citations(faulty, store)])
        for code, faulty in faults.items()
        if faulty
    }


def _called_repealed(citation: Citation, text: str) -> bool:
    around = " ".join(fold(text[max(0, citation.start - _LOOK_BACK) : citation.end]).split())
    return any(words in around for words in word_list("says_repealed"))
