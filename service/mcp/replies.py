"""Results cut to a size that suits a language model's context. Each says where to go on from."""

from collections.abc import Sequence
from datetime import date
from typing import Generic, TypeVar

from pydantic import BaseModel, Field

from agents.answering import Answer
from agents.verification.report import CheckedCitation
from indexing.results import SearchResult
from service.engine.laws import ArticleInContext

# Of JSON, for a list; and of an article's wording.
LIST_CHARACTERS = 12_000
TEXT_CHARACTERS = 6_000
_SIDE_LIST_CHARACTERS = 1_200
_SIDE_LISTS = ("notes", "amendments", "clauses", "references", "referenced_by", "regulations", "old_wordings")

Item = TypeVar("Item", bound=BaseModel)
Anything = TypeVar("Anything")


class Listing(BaseModel, Generic[Item]):
    total: int
    next_offset: int | None = Field(description="Pass it as `offset` for the rest")
    items: list[Item]


class LawEntry(BaseModel):
    law: str
    title: str
    kind: str
    in_force: bool


class ArticleEntry(BaseModel):
    article: str
    heading: str | None
    repealed: bool


class CitationListing(Listing[CheckedCitation]):
    faulty: int = Field(description="How many of all the citations are not `current`")
    as_of: date | None
    warnings: list[str]


class ArticleText(ArticleInContext):
    """With `clause`, `text` is that clause alone. Offsets point into this `text`."""

    lead_in: str = Field(description="The words that introduce the clause")
    total_characters: int
    next_offset: int | None = Field(description="Pass it as `offset` for the rest of the text")
    shortened: list[str] = Field(description="The lists of which only the beginning is given")


def listing(items: Sequence[Item], offset: int) -> dict[str, object]:
    taken = fitting(items[offset:], LIST_CHARACTERS)
    end = offset + len(taken)
    return {"total": len(items), "next_offset": end if end < len(items) else None, "items": taken}


def fitting(items: Sequence[Anything], characters: int, *, at_least: int = 1) -> list[Anything]:
    taken: list[Anything] = []
    for item in items:
        characters -= len(item.model_dump_json() if isinstance(item, BaseModel) else str(item))
        if characters < 0 and len(taken) >= at_least:
            break
        taken.append(item)
    return taken


def first_hits(result: SearchResult, characters: int = LIST_CHARACTERS) -> SearchResult:
    hits = fitting(result.hits, characters)
    shown = {"query": result.query[:500], "hits": hits, "more": result.more or len(hits) < len(result.hits)}
    return result.model_copy(update=shown)


def brief_answer(answer: Answer) -> Answer:
    """The parts hold the wording, so the text only cites them."""
    text = "\n".join(f"{part.question[:300]} {part.citation or ' '.join(part.warnings)}" for part in answer.parts)
    parts = [
        part.model_copy(
            update={
                "question": part.question[:500],
                "asked": part.asked[:500],
                "related": fitting(part.related, _SIDE_LIST_CHARACTERS),
            }
        )
        for part in answer.parts
    ]
    return answer.model_copy(
        update={"text": text, "parts": parts, "search": first_hits(answer.search, TEXT_CHARACTERS // 2)}
    )


def article_text(article: ArticleInContext, offset: int) -> ArticleText:
    clause = article.chosen()
    first, last = (clause.start, clause.end) if clause else (0, len(article.text))
    start = min(first + offset, last)
    end = min(start + TEXT_CHARACTERS, last)
    if end < last and (line_end := article.text.rfind("\n", start + TEXT_CHARACTERS // 2, end)) > 0:
        end = line_end + 1
    values = dict(article)
    for name in ("clauses", "references"):
        values[name] = [
            one.model_copy(update={"start": one.start - start, "end": min(one.end, end) - start})
            for one in values[name]
            if start <= one.start < end
        ]
    lists = {name: fitting(values[name], _SIDE_LIST_CHARACTERS, at_least=0) for name in _SIDE_LISTS}
    lead_in = "\n".join(article.text[slice(*span)] for span in clause.lead_in) if clause else ""
    return ArticleText(
        **values | lists | {"text": article.text[start:end], "note_lines": article.note_lines[: len(lists["notes"])]},
        lead_in=lead_in[-_SIDE_LIST_CHARACTERS:],
        total_characters=last - first,
        next_offset=end - first if end < last else None,
        shortened=[name for name in _SIDE_LISTS if len(lists[name]) < len(values[name])],
    )
