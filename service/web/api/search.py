"""Search, answers drawn from what it finds, and the check of a text's citations."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from agents.answering import Answer
from agents.verification.report import Verification
from indexing.results import SearchRequest, SearchResult
from service.engine.collection import MAX_COLLECTED, ClauseRef, collected
from service.export.clauses import export_clauses
from service.web.api.common import FILE_RESPONSE, download_export
from service.web.dependencies import TheEngine, TheQueue, TheSlowQueue
from service.web.intake import INTAKE_OPENAPI, TheIntake

router = APIRouter(prefix="/v1", tags=["search"])


class CollectionRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    clauses: list[ClauseRef] = Field(min_length=1, max_length=MAX_COLLECTED)


@router.post("/search")
async def search(request: SearchRequest, engine: TheEngine, queue: TheQueue) -> SearchResult:
    """The articles that answer a question, or that a citation names."""
    return await queue.run(engine.search, request)


@router.post("/answer")
async def answer(request: SearchRequest, engine: TheEngine, quick: TheQueue, slow: TheSlowQueue) -> Answer:
    """Each part of a question with the clause that answers it; in prose too, where a language model is configured."""
    return await (slow if engine.settings.llm_url else quick).run(engine.answer, request)


@router.post("/verify", openapi_extra=INTAKE_OPENAPI)
async def verify(intake: TheIntake, engine: TheEngine, queue: TheSlowQueue) -> Verification:
    """Each citation of a memo, an opinion or a draft, with whether it and its quotation are true to the law."""
    return await queue.run(lambda: engine.verify(intake.submission))


@router.post("/collection", **FILE_RESPONSE)
async def collection(request: CollectionRequest, engine: TheEngine, queue: TheSlowQueue) -> Response:
    """Articles and clauses as a DOCX, with their citations and the date of the text."""
    store = engine.store
    file = await queue.run(lambda: export_clauses([collected(store, ref) for ref in request.clauses], store.as_of))
    return download_export(file, "hükümler")
