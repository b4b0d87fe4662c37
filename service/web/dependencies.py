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


async def _desk_queue(request: Request) -> Turn:
    return Turn(request.app.state.desk_queue, request.is_disconnected)


TheEngine = Annotated[Engine, Depends(_engine)]
# Searches have workers of their own. Whatever analyses a file or asks the language model takes the slow queue, and
# the short work that a clerk waits for (a correction, a picture of a page, an export) the desk's.
TheQueue = Annotated[Turn, Depends(_queue)]
TheSlowQueue = Annotated[Turn, Depends(_slow_queue)]
TheDeskQueue = Annotated[Turn, Depends(_desk_queue)]
