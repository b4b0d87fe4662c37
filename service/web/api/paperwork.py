"""Analysis, masking, the letter check and export. None of these routes stores anything."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from agents.results import Analysis, Check, MaskedText
from service.export import ExportFormat, export_letter
from service.web.api.common import FILE_RESPONSE, download_export
from service.web.dependencies import TheDeskQueue, TheEngine, TheSlowQueue
from service.web.intake import INTAKE_OPENAPI, TheIntake

router = APIRouter(prefix="/v1", tags=["paperwork"])


class ExportRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(description="A draft, as `/v1/analyze` gave it or as a clerk edited it")
    format: ExportFormat = "docx"
    name: str = Field(default="taslak", min_length=1, max_length=100, description="The file's name, without suffix")


@router.post("/analyze", openapi_extra=INTAKE_OPENAPI)
async def analyze(intake: TheIntake, engine: TheEngine, queue: TheSlowQueue) -> Analysis:
    """The full analysis of one document."""
    return await queue.run(lambda: engine.analyze(intake.submission, intake.options.mode))


@router.post("/mask", openapi_extra=INTAKE_OPENAPI)
async def mask(intake: TheIntake, engine: TheEngine, queue: TheSlowQueue) -> MaskedText:
    """The document with its personal data replaced by numbered placeholders."""
    return await queue.run(lambda: engine.mask(intake.submission))


@router.post("/check", openapi_extra=INTAKE_OPENAPI)
async def check(intake: TheIntake, engine: TheEngine, queue: TheSlowQueue) -> list[Check]:
    """An official letter, checked against regulation 2646."""
    return await queue.run(lambda: engine.check(engine.read(intake.submission).text))


@router.post("/export", **FILE_RESPONSE)
async def export(request: ExportRequest, engine: TheEngine, queue: TheDeskQueue) -> Response:
    """A draft as a DOCX, PDF or UDF file, or its e-Yazışma metadata as XML."""
    file = await queue.run(export_letter, request.text, request.format, institution=engine.institution)
    return download_export(file, request.name)
