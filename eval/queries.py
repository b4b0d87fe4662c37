"""Labelled queries: one JSON object a line, with `query`, `relevant` and, if wanted, `id` and `source`."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from corpus.law.article import ArticleRef
from corpus.reading import decode_text
from eval.errors import InvalidLabels

SAMPLE = Path(__file__).parent / "data" / "queries" / "sample.jsonl"

_SHAPE = '{"query": "…", "relevant": [{"law": "3071", "article": "7"}]}'


class LabelledArticle(ArticleRef):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)


class LabelledQuery(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = ""
    query: str = Field(min_length=1)
    relevant: list[LabelledArticle] = Field(description="Empty for a query that no article answers")
    source: str | None = None


def load_queries(path: Path) -> list[LabelledQuery]:
    return parse_queries(path.read_bytes(), path.name)


def parse_queries(data: bytes, name: str) -> list[LabelledQuery]:
    lines = enumerate(decode_text(data).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1)
    queries = [_parse(line, number, name) for number, line in lines if line.strip()]
    if not queries:
        raise InvalidLabels(f"{name}: dosyada sorgu yok. Her satır şöyle olmalı: {_SHAPE}")
    return queries


def _parse(line: str, number: int, name: str) -> LabelledQuery:
    try:
        query = LabelledQuery.model_validate_json(line)
    except ValidationError as error:
        raise InvalidLabels(f"{name}, satır {number}: okunamadı. Her satır şöyle olmalı: {_SHAPE}") from error
    return query if query.id else query.model_copy(update={"id": str(number)})
