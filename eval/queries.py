"""Labelled queries: JSON lines, a spreadsheet, or BEIR's queries with their judgements in a qrels file."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError

from corpus.law.article import ArticleRef
from corpus.reading import decode_text
from corpus.turkish import compose
from eval.errors import InvalidLabels
from eval.sheets import is_workbook, sheet_records

SAMPLE = Path(__file__).parent / "data" / "queries" / "sample.jsonl"
FITTING = SAMPLE.with_name("fitting.jsonl")

_SHAPE = '{"query": "…", "relevant": [{"law": "3071", "article": "7"}]}'
_GRADE = re.compile(r"-?\d{1,3}(?:[.,]0+)?")


class LabelledArticle(ArticleRef):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    relevance: int = Field(default=1, description="A grade. With 0 or less, it was judged and does not answer")


class LabelledQuery(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    id: str = Field(default="", validation_alias=AliasChoices("id", "_id"))
    query: str = Field(min_length=1, validation_alias=AliasChoices("query", "text"))
    relevant: list[LabelledArticle] = Field(description="Empty for a query that no article answers")
    source: str | None = None


class QuerySet(BaseModel):
    queries: list[LabelledQuery]
    warnings: list[str] = []
    files: list[bytes] = Field(default=[], description="What it was read from")


def load_queries(path: Path) -> list[LabelledQuery]:
    return parse_queries(path.read_bytes(), path.name)


def parse_queries(data: bytes, name: str) -> list[LabelledQuery]:
    return read_query_set(data, name).queries


def read_query_set(data: bytes, name: str, qrels: tuple[bytes, str] | None = None) -> QuerySet:
    """`qrels` is a file's bytes and name. Its judgements replace any in the queries, and unjudged ones are left out."""
    is_json = not is_workbook(data) and (text := compose(decode_text(data))).lstrip().startswith(("{", "["))
    records = _json_records(text, name) if is_json else sheet_records(data, name, needs_labels=qrels is None)
    queries: dict[str, LabelledQuery] = {}
    for line, record in records:
        query = _query(record | {"relevant": []} if qrels else record, line, name)
        if queries.setdefault(query.id, query) is not query:
            raise InvalidLabels(f"{name}, satır {line}: `{query.id}` kimliği yineleniyor; her sorgununki ayrı olmalı.")
    if not queries:
        raise InvalidLabels(f"{name}: dosyada sorgu yok. Her satır şöyle olmalı: {_SHAPE}")
    labelled = _judged(queries, *qrels) if qrels else QuerySet(queries=list(queries.values()))
    labelled.files = [data, *(qrels or ())[:1]]
    return labelled


def document_id(law: str, article: str) -> str:
    """An article's id in runs, qrels and the exported corpus: `657:ek_3`."""
    return f"{law}:{article}".replace(" ", "_")


def named(ids: list[str]) -> str:
    return ", ".join(ids[:10]) + (" …" if ids[10:] else "")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(re.split(r"\r\n?|\n", text), 1) if line.strip())


def _json_records(text: str, name: str) -> Iterator[tuple[int, dict[str, object]]]:
    is_array = text.lstrip().startswith("[")
    for number, piece in [(1, text)] if is_array else _lines(text):
        try:
            value = json.loads(piece)
        except (ValueError, RecursionError) as error:
            line = number + getattr(error, "lineno", 1) - 1
            raise InvalidLabels(
                f"{name}, satır {line}: geçerli JSON değil. Her satır şöyle olmalı: {_SHAPE}"
            ) from error
        for line, record in enumerate(value, 1) if is_array else [(number, value)]:
            yield line, record if isinstance(record, dict) else {}


def _query(record: dict[str, object], line: int, name: str) -> LabelledQuery:
    try:
        query = LabelledQuery.model_validate(record)
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        hint = " Etiketler ayrı bir qrels dosyasındaysa onu da verin." if "relevant" not in record else ""
        raise InvalidLabels(
            f"{name}, satır {line}: `{field}` eksik veya hatalı. Her satır şöyle olmalı: {_SHAPE}{hint}"
        ) from error
    return query if query.id else query.model_copy(update={"id": str(line)})


def _judged(queries: dict[str, LabelledQuery], data: bytes, name: str) -> QuerySet:
    labels = _read_qrels(data, name)
    kept = [query.model_copy(update={"relevant": labels[key]}) for key, query in queries.items() if key in labels]
    if not kept:
        raise InvalidLabels(f"{name}: buradaki sorgu kimliklerinin hiçbiri sorgu dosyasında yok.")
    warnings = []
    if unjudged := [key for key in queries if key not in labels]:
        warnings.append(f"{len(unjudged)} sorgunun {name} içinde etiketi yok; çalıştırılmadı: {named(unjudged)}")
    if unasked := [key for key in labels if key not in queries]:
        warnings.append(f"{name} içindeki {len(unasked)} sorgu, sorgu dosyasında yok; sayılmadı: {named(unasked)}")
    return QuerySet(queries=kept, warnings=warnings)


def _read_qrels(data: bytes, name: str) -> dict[str, list[LabelledArticle]]:
    """TREC's four columns, or BEIR's three under their header."""
    labels: dict[str, list[LabelledArticle]] = {}
    for position, (line, text) in enumerate(_lines(compose(decode_text(data)))):
        fields = [field.strip('"') for field in re.split(r"[\s;,]+", text.strip())]
        if position == 0 and ":" not in text:
            continue
        if len(fields) not in (3, 4) or ":" not in fields[-2] or not _GRADE.fullmatch(fields[-1]):
            raise InvalidLabels(f"{name}, satır {line}: okunamadı. Her satır şöyle olmalı: SORGU 0 657:ek_3 DERECE")
        law, _, article = fields[-2].partition(":")
        label = LabelledArticle(law=law, article=article.replace("_", " "), relevance=int(float(fields[-1])))
        labels.setdefault(fields[0], []).append(label)
    return labels
