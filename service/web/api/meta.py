"""Health."""

from fastapi import APIRouter

from service.engine.status import Status
from service.web.dependencies import TheEngine

router = APIRouter(tags=["service"])


@router.get("/health")
async def health(engine: TheEngine) -> Status:
    """The state of the corpus and the index. It never waits for model work."""
    return engine.status()
