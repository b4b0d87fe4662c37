"""The article store: every installed text, its cross-references, and what later texts changed in it."""

from corpus.law.store.articles import ArticleStore

__all__ = ["ArticleStore"]
