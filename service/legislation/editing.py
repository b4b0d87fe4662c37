"""Adding and removing texts, for every server of the office."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager

from service.database import Database
from service.installation.home import Home
from service.installation.regulations import Added, CorpusUpdate, Offered, add_regulations, remove_regulations
from service.legislation.sharing import SharedTexts, is_shared
from service.reporter import SILENT, Reporter
from service.settings import Settings


def add_texts(
    settings: Settings, files: Sequence[Offered], law_id: str | None = None, *, reporter: Reporter = SILENT
) -> CorpusUpdate:
    with _sharing(settings) as changed:
        update = add_regulations(settings, files, law_id, reporter=reporter)
        changed.update(outcome.id for outcome in update.outcomes if isinstance(outcome, Added))
    return update


def remove_texts(settings: Settings, law_ids: Collection[str], *, reporter: Reporter = SILENT) -> CorpusUpdate:
    with _sharing(settings) as changed:
        update = remove_regulations(settings, law_ids, reporter=reporter)
        changed.update(law_ids)
    return update


@contextmanager
def _sharing(settings: Settings) -> Iterator[set[str]]:
    """Takes the other servers' changes first, so a database that is down stops the work before anything changes."""
    changed: set[str] = set()
    if not is_shared(settings):
        yield changed
        return
    with closing(Database(settings.database_url)) as database, Home(settings.home).changing():
        shared = SharedTexts(settings, database)
        shared.synchronise()
        yield changed
        shared.share(sorted(changed))
