"""What routes are handed by the app."""

from typing import Annotated

from fastapi import Depends, Request

from service.engine import Engine
from service.web.queue import WorkQueue


async def _engine(request: Request) -> Engine:
    return request.app.state.engine


async def _queue(request: Request) -> WorkQueue:
    return request.app.state.queue


TheEngine = Annotated[Engine, Depends(_engine)]
TheQueue = Annotated[WorkQueue, Depends(_queue)]
