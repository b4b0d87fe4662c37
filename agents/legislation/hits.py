"""Hits that come from a rule or a citation, and the order in which all hits are shown."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from agents.results import LegislationHit
from corpus.errors import NotFound
from corpus.law.clauses import labelled
from corpus.law.store import ArticleStore
from indexing.passages.splitting import opening_of
from indexing.ranking.hits import SCORE_DIGITS
from indexing.results import WEAK_BELOW

# What a clerk reads, and a draft cites from.
LEADING = 3


class Reason(StrEnum):
    MATCH = "metin_eslesmesi"
    WIDENED = "genisletilmis_sorgu"
    CITED = "belgede_atif"
    CHOSEN = "gorevli_secimi"
    PROCEDURE = "usul_hukmu"
    PERSONAL_DATA = "kvkk_veri_sinyali"


def place(hit: LegislationHit) -> str:
    return f"{hit.law}/{hit.article}"


def provision_hit(
    store: ArticleStore, provision: str, score: float, reason: Reason, explanation: str, label: str | None = None
) -> LegislationHit | None:
    """None where the installed corpus has no such article in force."""
    law, _, number = provision.partition("/")
    try:
        article = store.article(law, number)
    except NotFound:
        return None
    if article.repealed or article.placeholder:
        return None
    clause = labelled(article.text, label) if label else None
    start, end = (clause.start, clause.end) if clause else opening_of(article.text)
    return LegislationHit(
        **article.model_dump(include={"law", "law_title", "article", "heading", "source_url", "digest", "warnings"}),
        kind=store.law(article.law).kind,
        clause=clause.label if clause else None,
        superseded=bool(article.superseded_by),
        passage=article.text[start:end],
        score=round(score, SCORE_DIGITS),
        cited=reason == Reason.CITED,
        reason=reason.value,
        explanation=explanation,
    )


def by_score(hits: Iterable[LegislationHit]) -> list[LegislationHit]:
    """Each article once, with its best score and the reason for that."""
    best: dict[str, LegislationHit] = {}
    for hit in sorted(hits, key=lambda hit: -hit.score):
        kept = best.setdefault(place(hit), hit)
        if hit.cited and not kept.cited:
            best[place(hit)] = kept.model_copy(update={"cited": True})
    return list(best.values())


def arrange(matter: Sequence[LegislationHit], procedure: Sequence[LegislationHit]) -> list[LegislationHit]:
    """The leading places go to a citation, real matches, the first procedural provision, and then the best guesses."""
    hits = by_score([*matter, *procedure])
    cited = [hit for hit in matter if hit.cited]
    real = [hit for hit in matter if hit.score >= WEAK_BELOW and hit.reason != Reason.CITED]
    claims = [*cited[:1], *real, *procedure[:1], *matter, *procedure]
    leading = list(dict.fromkeys(map(place, claims)))[:LEADING]
    return sorted(hits, key=lambda hit: place(hit) not in leading)


def best_score(hits: list[LegislationHit]) -> float:
    return hits[0].score if hits else 0.0
