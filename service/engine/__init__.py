"""Search, law and analysis on one installation: what the CLI, the API, the pages and MCP all call."""

from service.engine.engine import Engine

__all__ = ["Engine"]
