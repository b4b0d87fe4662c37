"""Which hits count, and which articles a label names."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from corpus.errors import NotFound
from corpus.law.article import ArticleRef
from corpus.law.store import ArticleStore
from eval.queries import LabelledArticle
from indexing.results import Hit

AnyHit = TypeVar("AnyHit", bound=Hit)

DIGESTS_ARE_NO_BENCHMARK = (
    "Kanun derlemi kurulu değil: bu çalıştırma yerleşik özetler üzerinde bir denemedir, ölçüm sayılmaz."
)


def countable(store: ArticleStore, hits: Sequence[AnyHit]) -> list[AnyHit]:
    """Digests are our own words, so beside a real corpus they earn nothing."""
    return [hit for hit in hits if not (hit.digest and store.corpus_sha256)]


def resolve(store: ArticleStore, labels: Iterable[ArticleRef]) -> set[tuple[str, str]]:
    """The relevant labels in the store's own spelling. One that names no article is left out."""
    articles = (_article_of(store, label) for label in labels if getattr(label, "relevance", 1) > 0)
    return set(filter(None, articles))


def rows_of(store: ArticleStore, labels: Iterable[ArticleRef]) -> list[int]:
    return sorted(store.row_of(law, article) for law, article in resolve(store, labels))


def grades_of(store: ArticleStore, labels: Iterable[LabelledArticle]) -> dict[str, int]:
    """Each label's grade by `law/article`. One that names no article keeps its spelling, and its place in the ideal."""
    grades: dict[str, int] = {}
    for label in labels:
        key = "/".join(_article_of(store, label) or (label.law, label.article))
        grades[key] = max(grades.get(key, 0), label.relevance)
    return grades


def _article_of(store: ArticleStore, label: ArticleRef) -> tuple[str, str] | None:
    """`22/d` names article 22, unless there is an article of that very number."""
    typed = label.article.strip()
    while typed:
        try:
            article = store.article(label.law, typed)
        except NotFound:
            typed = typed[: max(map(typed.rfind, "/(-")) if re.search("[/(-]", typed) else 0].strip()
        else:
            return article.law, article.article
    return None
