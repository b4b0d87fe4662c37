"""The law reader: the list of laws, a law's contents, and an article among its neighbours and references."""

from contextlib import suppress
from datetime import date
from itertools import groupby

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from corpus.errors import NotFound
from corpus.law.article import Law
from corpus.law.clauses import labelled
from corpus.law.kinds import LawKind
from corpus.law.store import ArticleStore
from service.engine.laws import article_in_context, find_laws, law_contents, locate
from service.web.dependencies import TheEngine
from service.web.pages.addresses import law_address
from service.web.pages.article_layout import blocks_of, general_notes
from service.web.pages.forms import TheQuery, parse
from service.web.pages.rendering import go_to, page

router = APIRouter(prefix="/mevzuat")

LAWS_A_PAGE = 50
ARTICLES_EACH_SIDE = 7


class LawFilter(BaseModel):
    q: str = Field(default="", max_length=200)
    kind: LawKind | None = None
    include_repealed: bool = False
    page: int = Field(default=1, ge=1)


class ArticleQuery(BaseModel):
    bent: str | None = Field(default=None, max_length=40)
    as_of: date | None = None


@router.get("")
def laws(request: Request, query: TheQuery, engine: TheEngine) -> Response:
    wanted = parse(LawFilter, query)
    found = _matching(engine.store, wanted)
    end = wanted.page * LAWS_A_PAGE
    shown = found[end - LAWS_A_PAGE : end]
    return page(request, "laws.html", query=query, wanted=wanted, laws=shown, total=len(found), more=end < len(found))


@router.get("/{law}")
def contents(request: Request, law: str, query: TheQuery, engine: TheEngine) -> Response:
    store, error = engine.store, None
    found = law_contents(store, law)
    if "article" in query:
        try:
            place, other = locate(store, found.law, query["article"])
            if other:  # The page offers the other reading only if it gets the number as it was typed.
                return go_to(law_address(found.law, query["article"]) + "#bent")
            return go_to(law_address(found.law, place.article, place.clause))
        except NotFound as missing:
            error = str(missing)
    sections = [(titles, list(entries)) for titles, entries in groupby(found.articles, lambda entry: entry.divisions)]
    annexes = [other for other in store.laws() if other.part_of == found.law]
    values = {"law": found, "sections": sections, "annexes": annexes, "query": query, "error": error}
    values |= {"laws": store.directory.laws, "regulations": store.resting_on(found.law, None)}
    values["targets"] = [(target, store.targets_of(found.law, target)) for target in found.targets]
    return page(request, "contents.html", 404 if error else 200, None, **values)


@router.get("/{law}/{article:path}")
def article(request: Request, law: str, article: str, query: TheQuery, engine: TheEngine) -> Response:
    if not article:
        return go_to(law_address(law))
    store = engine.store
    asked = parse(ArticleQuery, query)
    found = article_in_context(store, law, article, as_of=asked.as_of)
    # A link to a clause that has since gone still opens the article.
    if asked.bent and labelled(found.text, asked.bent):
        found = article_in_context(store, law, article, clause=asked.bent, as_of=asked.as_of)
    elif asked.bent:
        found.warnings.append(f"Bu maddede “{asked.bent}” fıkrası veya bendi bulunamadı.")
    chosen = found.chosen()
    entries = store.contents(found.law)
    place = next(index for index, entry in enumerate(entries) if entry.article == found.article)
    first = max(0, min(place - ARTICLES_EACH_SIDE, len(entries) - 2 * ARTICLES_EACH_SIDE - 1))
    return page(
        request,
        "article.html",
        article=found,
        owner=store.law(found.law),
        blocks=blocks_of(found),
        general_notes=general_notes(found),
        first_chosen=found.text.count("\n", 0, chosen.start) + 1 if chosen else None,
        as_of=asked.as_of,
        cited=list({(cited.law, cited.article): cited for cited in found.references}.values()),
        nearby=entries[first : first + 2 * ARTICLES_EACH_SIDE + 1],
        laws=store.directory.laws,
    )


def _matching(store: ArticleStore, wanted: LawFilter) -> list[Law]:
    """The law that the words name (`657`, `TBK`) comes first, then the newest."""
    matching = find_laws(store, wanted.q, wanted.kind, include_repealed=wanted.include_repealed)
    found = [law for law in matching if not law.part_of]
    found.sort(key=lambda law: law.accepted or law.gazette_date or date.min, reverse=True)
    with suppress(NotFound):
        named = store.law(wanted.q)
        found = [named, *(law for law in found if law != named)]
    return found
