"""Plain-language descriptions of the most used articles. They help to find an article, and are never shown."""

from collections.abc import Sequence

from corpus.law.article import Article
from corpus.law.numbering import read_article_id
from indexing.datafiles import DATA, read_yaml

DESCRIPTIONS = DATA / "descriptions"


def descriptions_of(articles: Sequence[Article]) -> list[str]:
    """One text per article, empty where there is none or the article is no longer in force."""
    described = {
        (path.stem, read_article_id(article)): text
        for path in sorted(DESCRIPTIONS.glob("*.yaml"))
        for article, text in (read_yaml(path) or {}).items()
    }
    return ["" if article.repealed else described.get((article.law, article.article), "") for article in articles]
