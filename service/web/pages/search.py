"""The search page. Its address holds the whole search, so it can be bookmarked."""

import re
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from agents.answering import is_question
from corpus.errors import NotFound
from corpus.law.kinds import KIND_NAMES
from corpus.law.store import ArticleStore
from indexing.results import MAX_OFFSET, SearchRequest
from service.engine import Engine
from service.errors import EXPECTED_ERRORS, status_of
from service.web.dependencies import TheEngine, TheQueue, TheSlowQueue
from service.web.pages.addresses import law_address
from service.web.pages.forms import Fields, TheQuery, parse
from service.web.pages.rendering import go_to, page

router = APIRouter()


@router.get("/")
async def home() -> Response:
    return go_to("/ara")


@router.get("/ara")
async def search(request: Request, query: TheQuery, engine: TheEngine, quick: TheQueue, slow: TheSlowQueue) -> Response:
    status, headers = 200, None
    values: dict[str, Any] = {
        "query": query,
        "state": engine.status(),
        "kinds": KIND_NAMES,
        "result": None,
        "error": None,
    }
    if "q" in query:
        try:
            values |= await (slow if "prose" in query else quick).run(_found, engine, query)
        except EXPECTED_ERRORS as error:
            status, headers, values["error"] = status_of(error), getattr(error, "headers", None), str(error)
    return await run_in_threadpool(page, request, "search.html", status, headers, **values)


def _found(engine: Engine, query: Fields) -> dict[str, Any]:
    store = engine.store
    laws, kinds = _laws(store, query.get("law", "")), [kind for kind in KIND_NAMES if f"tur_{kind}" in query]
    asked = parse(SearchRequest, {**query, "query": query["q"], "law": None, "laws": laws, "kinds": kinds})
    answer = engine.answer(asked, prose="prose" in query) if is_question(asked.query) and not asked.offset else None
    result = answer.search if answer else engine.search(asked)
    parts = answer.parts if answer else []
    shown = {*result.warnings, *(warning for part in parts for warning in part.warnings)}
    return {
        "result": result,
        "answer": answer,
        "notices": [warning for warning in answer.warnings if warning not in shown] if answer else [],
        "answer_links": [_link(store, part.law, part.article, part.quote) for part in parts],
        "links": [_link(store, hit.law, hit.article, hit.passage) for hit in result.hits],
        "within": [store.law(law) for law in laws],
        "asked": asked,
        "following": asked.offset + asked.top if result.more and asked.offset + asked.top <= MAX_OFFSET else None,
    }


def _laws(store: ArticleStore, typed: str) -> list[str]:
    """Commas part the laws, unless they belong to one law's title."""
    names = [name.strip() for name in re.split("[,;]", typed) if name.strip()]
    try:
        return [store.law(name).law for name in names]
    except NotFound as error:
        try:
            return [store.law(typed).law]
        except NotFound:
            raise error from None


def _link(store: ArticleStore, law: str | None, article: str | None, words: str | None) -> str | None:
    """Some articles run to pages, so the link lands on the paragraph that matched."""
    if not (law and article and words):
        return None
    text = store.article(law, article).text
    start = text.find(words) if words in text else text.find(words.rpartition("\n")[2])
    paragraph = text.count("\n", 0, max(start, 0))
    return law_address(law, article) + (f"#p{paragraph + 1}" if paragraph else "")
