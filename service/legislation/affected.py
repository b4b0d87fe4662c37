"""The open cases that rest on articles which an update changed."""

from contextlib import closing

import sqlalchemy as sa
from pydantic import BaseModel

from corpus.law.article import ArticleRef
from corpus.law.changes import Changes
from service.cases.records import registry_number
from service.database import Database
from service.database.connection import exists
from service.database.tables import article_texts, cases, contents
from service.settings import Settings


class AffectedCase(BaseModel):
    id: int
    number: str
    articles: list[ArticleRef]


def affected_cases(database: Database, changes: Changes) -> list[AffectedCase]:
    outdated = set(changes.outdated())
    if not outdated:
        return []
    query = sa.select(cases.c.id, cases.c.year, cases.c.number, contents.c.articles).join(contents)
    with database.reading() as connection:
        rows = connection.execute(query.where(cases.c.status == "open").order_by(cases.c.due, cases.c.id)).all()
        # A case keeps the wording that it was decided on, under its digest.
        kept = connection.execute(sa.select(article_texts.c.digest, article_texts.c.article))
        refs = {digest: ArticleRef.model_validate_json(article) for digest, article in kept}
    cited = ((row, [refs[digest] for digest in row.articles if refs.get(digest) in outdated]) for row in rows)
    return [
        AffectedCase(id=row.id, number=registry_number(row.year, row.number), articles=articles)
        for row, articles in cited
        if articles
    ]


def affected_in(settings: Settings, changes: Changes) -> list[AffectedCase]:
    """An installation that has never had a case is not given a database for the asking."""
    if not exists(settings.database_url):
        return []
    with closing(Database(settings.database_url)) as database:
        return affected_cases(database, changes)
