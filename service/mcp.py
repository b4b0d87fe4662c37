"""The MCP door. It reads no files and stores nothing: documents come as text."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import ValidationError

from agents.results import Analysis, AnalysisMode, Check
from agents.state import Submission
from indexing.results import SearchMode, SearchRequest, SearchResult
from service.engine import Engine
from service.engine.laws import ArticleInContext
from service.engine.paperwork import MaskedText
from service.errors import EXPECTED_ERRORS
from service.settings import VERSION
from service.validation import describe_faults

INSTRUCTIONS = (
    "Turkish legislation and paperwork. A result flagged `weak` or with `review.required` is unsure: say so. "
    "A hit with `digest` is a summary, not the law's wording. Results are aids, not legal advice."
)


@contextmanager
def _explained() -> Iterator[None]:
    """Our refusals reach the client with their cause."""
    try:
        yield
    except EXPECTED_ERRORS as error:
        raise ToolError(str(error)) from None
    except ValidationError as error:
        raise ToolError(describe_faults(error.errors())) from None


def create_server(engine: Engine) -> MCPServer:
    server = MCPServer("evrak", version=VERSION, instructions=INSTRUCTIONS)
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @tool
    def search(query: str, mode: SearchMode = "rerank", top: int = 10, law: str | None = None) -> SearchResult:
        """Find the articles of Turkish law that answer a question, or that a citation such as `TBK m.512` names."""
        with _explained():
            return engine.search(SearchRequest(query=query, mode=mode, top=top, law=law))

    @tool
    def article(law: str, article: str) -> ArticleInContext:
        """One article, by the law's number or short name and a label such as `7`, `7/A` or `ek 1`."""
        with _explained():
            return engine.article_in_context(law, article)

    @tool
    def analyze(text: str, mode: AnalysisMode = "full", received: date | None = None) -> Analysis:
        """An incoming document's type, facts, missing fields, articles, deadline, summary, draft reply and unit."""
        with _explained():
            return engine.analyze(Submission(text, received=received), mode)

    @tool
    def mask(text: str) -> MaskedText:
        """Replace the personal data in a Turkish text by numbered placeholders."""
        with _explained():
            return engine.mask(Submission(text))

    @tool
    def check(text: str) -> list[Check]:
        """Check an official letter against the format rules of regulation 2646."""
        with _explained():
            return engine.check(text)

    return server
