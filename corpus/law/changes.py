"""What differs between two states of the corpus."""

from pydantic import BaseModel, Field

from corpus.law.article import Article, ArticleRef
from corpus.law.store import ArticleStore


class Changes(BaseModel):
    added: list[ArticleRef] = Field(description="In force now, and absent or repealed before")
    changed: list[ArticleRef] = Field(description="In force in both, with another text or heading")
    repealed: list[ArticleRef] = Field(description="In force before, and marked as repealed now")
    removed: list[ArticleRef] = Field(description="In force before, and no longer in the corpus")

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.repealed or self.removed)


def compare(old_store: ArticleStore, new_store: ArticleStore) -> Changes:
    """Line wrapping, notes and the fate of articles that were already repealed count as no change."""
    changes = Changes(added=[], changed=[], repealed=[], removed=[])
    if old_store.content_hash == new_store.content_hash:
        return changes
    before = {_ref(article): _wording(article) for article in old_store.articles() if not article.repealed}
    for article in new_store.articles():
        ref = _ref(article)
        wording = before.pop(ref, None)
        if article.repealed:
            if wording is not None:
                changes.repealed.append(ref)
        elif wording is None:
            changes.added.append(ref)
        elif wording != _wording(article):
            changes.changed.append(ref)
    changes.removed.extend(before)
    return changes


def _ref(article: Article) -> ArticleRef:
    return ArticleRef(law=article.law, article=article.article)


def _wording(article: Article) -> tuple[str | None, str]:
    return article.heading, " ".join(article.text.split())
