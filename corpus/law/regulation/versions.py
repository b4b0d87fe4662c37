"""Whether a text that is being added is a new version of one already there, or another text under the same title."""

from corpus.law.article import Statute
from corpus.turkish import fold

# The share of the shorter text's runs of three words that the other has too.
_SAME_TEXT_FROM = 0.6


def is_version_of(new: Statute, old: Statute) -> bool:
    if new.law.issuer and old.law.issuer and fold(new.law.issuer) != fold(old.law.issuer):
        return False
    if new.law.gazette_date and old.law.gazette_date:
        return new.law.gazette_date == old.law.gazette_date
    ours, theirs = _runs(new), _runs(old)
    return len(ours & theirs) >= _SAME_TEXT_FROM * min(len(ours), len(theirs))


def renamed(statute: Statute, law_id: str) -> Statute:
    articles = [article.model_copy(update={"law": law_id}) for article in statute.articles]
    return Statute(statute.law.model_copy(update={"law": law_id}), articles)


def missing_numbers(statute: Statute) -> list[int]:
    """Gaps in the numbering, which may be pages that were not read."""
    numbers = {int(article.article) for article in statute.articles if article.article.isdigit()}
    return sorted(set(range(1, max(numbers, default=0))) - numbers)


def _runs(statute: Statute) -> set[tuple[str, ...]]:
    words = fold(" ".join(article.text for article in statute.articles)).split()
    return set(zip(words, words[1:], words[2:], strict=False))
