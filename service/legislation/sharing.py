"""Keeps the added texts alike on every server of one database. Of two differing versions, the later one wins."""

from collections.abc import Iterable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from corpus import clock
from corpus.law.regulation import check_id
from service.database import Database, upsert
from service.database.connection import parse_url
from service.database.tables import shared_texts
from service.installation.additions import Addition, addition_path, load_addition, source_path
from service.installation.current import open_store
from service.installation.home import Home
from service.installation.regulations import publish
from service.reporter import SILENT
from service.settings import Settings

# A text that the first release added has no revision.
_UNREVISED = "-"


def is_shared(settings: Settings) -> bool:
    """A database inside the home is only ever used with that home, which needs no copying."""
    url = parse_url(settings.database_url)
    return url.get_backend_name() != "sqlite" or not Path(str(url.database)).is_relative_to(settings.home)


class SharedTexts:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings, self._database, self._home = settings, database, Home(settings.home)
        self._seen: object = None

    def synchronise(self) -> None:
        """It does nothing, at the cost of one small query, while neither the table nor the home has changed."""
        with self._database.reading() as connection:
            latest = tuple(connection.execute(sa.select(sa.func.count(), sa.func.max(shared_texts.c.changed_at))).one())
        if (state := (latest, self._home.installation())) == self._seen:
            return
        with self._home.changing():
            with closing(open_store(self._settings)) as store:
                own = {law.law: law.revision or _UNREVISED for law in store.laws() if law.added}
            with self._database.reading() as connection:
                columns = shared_texts.c
                rows = connection.execute(sa.select(columns.law, columns.digest, columns.changed_at)).all()
            differing = [row for row in rows if row.digest != own.get(row.law)]
            newer_here = {row.law for row in differing if self._saved_after(row.law, row.changed_at)}
            self.share(sorted(newer_here | (own.keys() - {row.law for row in rows})))
            self._take([row.law for row in differing if row.law not in newer_here])
        self._seen = state

    def share(self, laws: Iterable[str]) -> None:
        """Record what this home holds under each id, or that it holds nothing."""
        for law in laws:
            record, source = addition_path(self._home, law), source_path(self._home, law)
            addition = load_addition(record) if record.exists() else None
            values = {
                "digest": addition and (addition.statute.law.revision or _UNREVISED),
                "record": addition and addition.model_dump_json(exclude_none=True),
                "source": source.read_bytes() if source.exists() else None,
                "changed_at": clock.now(),
            }
            with self._database.writing() as connection:
                statement = upsert(connection, shared_texts).values(law=law, **values)
                connection.execute(statement.on_conflict_do_update(index_elements=["law"], set_=values))

    def _saved_after(self, law: str, moment: datetime) -> bool:
        path = addition_path(self._home, law)
        return path.exists() and datetime.fromtimestamp(path.stat().st_mtime, UTC) > moment

    def _take(self, laws: list[str]) -> None:
        if not laws:
            return
        additions, removed = [], []
        with self._home.scratch_folder() as scratch:
            for law in laws:
                check_id(law)
                with self._database.reading() as connection:
                    row = connection.execute(sa.select(shared_texts).where(shared_texts.c.law == law)).one()
                if row.record is None:
                    removed.append(law)
                    continue
                additions.append(Addition.model_validate_json(row.record))
                if row.source is not None:
                    (scratch / law).write_bytes(row.source)
            publish(self._settings, additions, removed, scratch, SILENT)
