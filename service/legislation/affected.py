"""The open cases that rest on articles which an update changed."""

from contextlib import closing

import sqlalchemy as sa
from pydantic import BaseModel

from corpus.law.article import ArticleRef
from corpus.law.changes import Changes
from service.cases.records import registry_number
from service.database import Database
from service.database.connection import exists
from service.database.tables import cases, contents
from service.settings import Settings


class AffectedCase(BaseModel):
    id: int
    number: str
    articles: list[ArticleRef]


def affected_cases(database: Database, changes: Changes) -> list[AffectedCase]:
    outdated = {(ref.law, ref.article): ref for ref in changes.outdated()}
    if not outdated:
        return []
    query = sa.select(cases.c.id, cases.c.year, cases.c.number, contents.c.articles).join(contents)
    found = []
    with database.reading() as connection:
        for row in connection.execute(query.where(cases.c.status == "open").order_by(cases.c.due, cases.c.id)):
            cited = (outdated.get((article["law"], article["article"])) for article in row.articles)
            if articles := [ref for ref in cited if ref]:
                found.append(AffectedCase(id=row.id, number=registry_number(row.year, row.number), articles=articles))
    return found


def affected_in(settings: Settings, changes: Changes) -> list[AffectedCase]:
    """An installation that has never had a case is not given a database for the asking."""
    if not exists(settings.database_url):
        return []
    with closing(Database(settings.database_url)) as database:
        return affected_cases(database, changes)
