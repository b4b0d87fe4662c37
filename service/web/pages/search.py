"""The search page. Its address holds the whole search, so it can be bookmarked."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from corpus.law.store import ArticleStore
from indexing.results import MAX_TOP, Hit, SearchRequest
from service.engine import Engine
from service.errors import EXPECTED_ERRORS, status_of
from service.web.dependencies import TheEngine, TheQueue
from service.web.pages.addresses import law_address
from service.web.pages.forms import TheQuery, parse
from service.web.pages.rendering import go_to, page

router = APIRouter()


@router.get("/")
async def home() -> Response:
    return go_to("/ara")


@router.get("/ara")
async def search(request: Request, query: TheQuery, engine: TheEngine, queue: TheQueue) -> Response:
    status, headers = 200, None
    values: dict[str, Any] = {"query": query, "state": engine.status(), "result": None, "error": None}
    if "q" in query:
        try:
            values |= await queue.run(_found, engine, parse(SearchRequest, {**query, "query": query["q"]}))
        except EXPECTED_ERRORS as error:
            status, headers, values["error"] = status_of(error), getattr(error, "headers", None), str(error)
    return await run_in_threadpool(page, request, "search.html", status, headers, **values)


def _found(engine: Engine, asked: SearchRequest) -> dict[str, Any]:
    store, result = engine.store, engine.search(asked)
    return {
        "result": result,
        "links": [_link_to_passage(store, hit) for hit in result.hits],
        "within": store.law(asked.law) if asked.law else None,
        "more": min(asked.top + 20, MAX_TOP) if len(result.hits) == asked.top < MAX_TOP else None,
    }


def _link_to_passage(store: ArticleStore, hit: Hit) -> str:
    """Some articles run to pages, so the link lands on the paragraph that matched."""
    text = store.article(hit.law, hit.article).text
    paragraph = text.count("\n", 0, max(text.find(hit.passage), 0))
    return law_address(hit.law, hit.article) + (f"#p{paragraph + 1}" if paragraph else "")
