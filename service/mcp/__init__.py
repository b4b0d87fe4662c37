"""Evrak as an MCP server. It reads no files and stores nothing: documents come as text."""

from service.mcp.server import create_server

__all__ = ["create_server"]
