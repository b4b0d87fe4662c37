"""What differs between two states of the corpus."""

from pydantic import BaseModel, Field

from corpus.law.article import Article, ArticleRef
from corpus.law.store import ArticleStore
from corpus.law.tables import CELL_BREAK


class Changes(BaseModel):
    added: list[ArticleRef] = Field(description="In force now, and absent or repealed before")
    changed: list[ArticleRef] = Field(description="In force in both, with another text or heading")
    repealed: list[ArticleRef] = Field(description="In force before, and marked as repealed now")
    removed: list[ArticleRef] = Field(description="In force before, and no longer in the corpus")

    def outdated(self) -> list[ArticleRef]:
        """The articles whose earlier wording no longer holds."""
        return [*self.changed, *self.repealed, *self.removed]

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.repealed or self.removed)


def compare(old_store: ArticleStore, new_store: ArticleStore) -> Changes:
    """Line wrapping, notes and the fate of articles that were already repealed count as no change."""
    changes = Changes(added=[], changed=[], repealed=[], removed=[])
    old, new = ({law.law: store.text_hash(law.law) for law in store.laws()} for store in (old_store, new_store))
    earlier = (one for law in old if old[law] != new.get(law) for one in old_store.statute(law).articles)
    before = {_ref(article): _wording(article) for article in earlier if not article.repealed}
    for article in (one for law in new if new[law] != old.get(law) for one in new_store.statute(law).articles):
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


def _wording(article: Article) -> tuple[object, ...]:
    return article.heading, article.text.replace(CELL_BREAK, " ").split(), article.superseded_by
