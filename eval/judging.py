"""Which hits count, and which articles a label names."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from corpus.errors import NotFound
from corpus.law.article import ArticleRef
from corpus.law.store import ArticleStore
from indexing.results import Hit

AnyHit = TypeVar("AnyHit", bound=Hit)

DIGESTS_ARE_NO_BENCHMARK = (
    "Kanun derlemi kurulu değil: bu çalıştırma yerleşik özetler üzerinde bir denemedir, ölçüm sayılmaz."
)


def countable(store: ArticleStore, hits: Sequence[AnyHit]) -> list[AnyHit]:
    """Digests are our own words, so beside a real corpus they earn nothing."""
    return [hit for hit in hits if not (hit.digest and store.corpus_sha256)]


def resolve(store: ArticleStore, labels: Iterable[ArticleRef]) -> set[tuple[str, str]]:
    """Labels in the store's own spelling. One that names no article is left out, and can only be missed."""
    found = set()
    for label in labels:
        try:
            article = store.article(label.law, label.article)
        except NotFound:
            continue
        found.add((article.law, article.article))
    return found
