"""Search, answers drawn from what it finds, and the check of a text's citations."""

from fastapi import APIRouter

from agents.answering import Answer
from agents.verification import Verification
from indexing.results import SearchRequest, SearchResult
from service.web.dependencies import TheEngine, TheQueue, TheSlowQueue
from service.web.intake import INTAKE_OPENAPI, TheIntake, TheSlowQueue

router = APIRouter(prefix="/v1", tags=["search"])


@router.post("/search")
async def search(request: SearchRequest, engine: TheEngine, queue: TheQueue) -> SearchResult:
    """The articles that answer a question, or that a citation names."""
    return await queue.run(engine.search, request)


@router.post("/answer")
async def answer(request: SearchRequest, engine: TheEngine, queue: TheSlowQueue) -> Answer:
    """An answer drawn from the retrieved articles, where a language model is configured."""
    return await queue.run(engine.answer, request)


@router.post("/verify", openapi_extra=INTAKE_OPENAPI)
async def verify(intake: TheIntake, engine: TheEngine, queue: TheSlowQueue) -> Verification:
    """Each citation of a memo, an opinion or a draft, with whether it and its quotation are true to the law."""
    return await queue.run(lambda: engine.verify(intake.submission))
