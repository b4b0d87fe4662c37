"""Citations as our own letters and messages write them."""

from collections.abc import Sequence

from corpus.law.article import Article
from corpus.law.citations import cite
from corpus.law.store import ArticleStore
from indexing.results import Hit


def short_basis(basis: str) -> str:
    """`yonetmelik-2646/33` as a clerk reads it. A law's `3071/7` needs no change."""
    return basis.replace("yonetmelik-", "Yönetmelik ")


def cite_hits(hits: Sequence[Hit], store: ArticleStore) -> str:
    """`657 sayılı Devlet Memurları Kanununun 102 nci ve 103 üncü maddeleri`, for each law in turn."""
    by_law: dict[str, list[Article]] = {}
    for hit in hits:
        by_law.setdefault(hit.law, []).append(store.article(hit.law, hit.article))
    return " ile ".join(cite(store.law(law), articles, with_gazette=True) for law, articles in by_law.items())
