"""What routes are handed by the app."""

from typing import Annotated

from fastapi import Depends, Request

from service.engine import Engine
from service.web.queue import Turn


async def _engine(request: Request) -> Engine:
    return request.app.state.engine


async def _queue(request: Request) -> Turn:
    return Turn(request.app.state.queue, request.is_disconnected)


async def _slow_queue(request: Request) -> Turn:
    return Turn(request.app.state.slow_queue, request.is_disconnected)


async def _preview_queue(request: Request) -> Turn:
    return Turn(request.app.state.preview_queue, request.is_disconnected)


TheEngine = Annotated[Engine, Depends(_engine)]
# Searches have workers of their own. Whatever reads a file or may call the language model takes the slow queue.
TheQueue = Annotated[Turn, Depends(_queue)]
TheSlowQueue = Annotated[Turn, Depends(_slow_queue)]
ThePreviewQueue = Annotated[Turn, Depends(_preview_queue)]
