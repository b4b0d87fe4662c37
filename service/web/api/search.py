"""Search, and answers drawn from what it finds."""

from fastapi import APIRouter

from agents.answering import Answer
from indexing.results import SearchRequest, SearchResult
from service.web.dependencies import TheEngine, TheQueue, TheSlowQueue

router = APIRouter(prefix="/v1", tags=["search"])


@router.post("/search")
async def search(request: SearchRequest, engine: TheEngine, queue: TheQueue) -> SearchResult:
    """The articles that answer a question, or that a citation names."""
    return await queue.run(engine.search, request)


@router.post("/answer")
async def answer(request: SearchRequest, engine: TheEngine, queue: TheSlowQueue) -> Answer:
    """An answer drawn from the retrieved articles, where a language model is configured."""
    return await queue.run(engine.answer, request)
