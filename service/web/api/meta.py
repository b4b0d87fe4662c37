"""Health, and the institution's units."""

from fastapi import APIRouter, Request, Response

from service.cases.schemas import ListedUnit
from service.web.access import ANY_ROLE
from service.web.dependencies import TheEngine
from service.web.health import Health
from service.web.strictness import STRICT

router = APIRouter(tags=["service"])


@router.get("/health", responses={503: {"model": Health, "description": "The database or the disk has failed"}})
async def health(engine: TheEngine, request: Request, response: Response) -> Health:
    """The state of the database, the disk, OCR, the corpus and the index. It never waits for model work."""
    found: Health = await request.app.state.health.health(engine.status())
    response.status_code = 503 if found.status == "unavailable" else 200
    return found


@router.get("/v1/units", dependencies=[ANY_ROLE, STRICT])
async def units(engine: TheEngine) -> list[ListedUnit]:
    """The units that a case can be routed to."""
    return [ListedUnit(unit=key, name=unit.name) for key, unit in engine.institution.units.items()]
