"""The MCP tools."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field, ValidationError

from agents.answering import Answer
from agents.results import Analysis, AnalysisMode, Check, MaskedText
from agents.state import Submission
from corpus.law.kinds import LawKind
from indexing.results import SearchMode, SearchRequest, SearchResult
from service.engine import Engine
from service.engine.laws import find_laws
from service.errors import EXPECTED_ERRORS
from service.mcp.replies import (
    ArticleEntry,
    ArticleText,
    CitationListing,
    LawEntry,
    Listing,
    article_text,
    brief_answer,
    first_hits,
    listing,
)
from service.settings import VERSION
from service.validation import describe_faults

INSTRUCTIONS = (
    "Turkish legislation and paperwork. A result flagged `weak` or with `review.required` is unsure: say so. "
    "A hit with `digest` is a summary, not the law's wording. Results are aids, not legal advice."
)

Offset = Annotated[int, Field(ge=0, description="Where to go on from, as the last reply gave it")]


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
    def search(
        query: str,
        mode: SearchMode = "rerank",
        top: int = 10,
        law: str | None = None,
        laws: list[str] | None = None,
        kinds: list[LawKind] | None = None,
        offset: Offset = 0,
        as_of: date | None = None,
    ) -> SearchResult:
        """Find the articles of Turkish law on a question, or that a citation such as `TBK m.512` names.

        A long reply stops early, with `more` set: ask again with `offset` past the hits that came.
        """
        with _explained():
            scope = {"law": law, "laws": laws or [], "kinds": kinds or [], "as_of": as_of}
            request = SearchRequest.model_validate({"query": query, "mode": mode, "top": top, "offset": offset} | scope)
            return first_hits(engine.search(request))

    @tool
    def answer(question: str, laws: list[str] | None = None, kinds: list[LawKind] | None = None) -> Answer:
        """Each part of a question with the clause that answers it, word for word, or with `law` null if none does."""
        with _explained():
            found = engine.answer(SearchRequest(query=question, laws=laws or [], kinds=kinds or [], top=4), prose=False)
        return brief_answer(found)

    @tool
    def laws(
        query: str = "", kind: LawKind | None = None, include_repealed: bool = False, offset: Offset = 0
    ) -> Listing[LawEntry]:
        """The installed laws and regulations; with `query`, those whose number, title or issuer has its words."""
        matching = find_laws(engine.store, query, kind, include_repealed=include_repealed)
        found = [LawEntry.model_validate(law, from_attributes=True) for law in matching]
        return Listing[LawEntry].model_validate(listing(found, offset))

    @tool
    def contents(law: str, offset: Offset = 0) -> Listing[ArticleEntry]:
        """A law's articles with their headings."""
        with _explained():
            entries = engine.store.contents(engine.store.law(law).law)
        found = [ArticleEntry.model_validate(entry, from_attributes=True) for entry in entries]
        return Listing[ArticleEntry].model_validate(listing(found, offset))

    @tool
    def article(
        law: str, article: str, clause: str | None = None, offset: Offset = 0, as_of: date | None = None
    ) -> ArticleText:
        """One article (`7`, `7/A`, `ek 1`) of a law (number or short name), or one `clause` of it (`2`, `1/c/5`).

        A long text comes in pieces, each with its `next_offset`.
        """
        with _explained():
            return article_text(engine.article_in_context(law, article, clause=clause, as_of=as_of), offset)

    @tool
    def verify(text: str, offset: Offset = 0) -> CitationListing:
        """Check each citation and quotation of a text against the law. Use it on what you write, too."""
        with _explained():
            found = engine.verify(Submission(text))
        about = {"faulty": found.faulty, "as_of": found.as_of, "warnings": found.warnings}
        return CitationListing.model_validate(listing(found.citations, offset) | about)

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
