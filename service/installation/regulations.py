"""Adding and removing texts. However many change, there is one new generation and one switch."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from corpus.document import MAX_FILE_BYTES
from corpus.errors import CorpusError, NotFound, ReadingUnavailable
from corpus.files import move
from corpus.law.article import Law, Statute
from corpus.law.changes import Changes
from corpus.law.citations import full_name
from corpus.law.digests import missing_digests
from corpus.law.kinds import LawKind
from corpus.law.names import slug
from corpus.law.regulation import check_id
from corpus.law.regulation.versions import is_version_of, missing_numbers, renamed
from corpus.law.store import ArticleStore
from corpus.progress import counted
from corpus.turkish import fold
from corpus.turkish.dates import written
from service.errors import InvalidInput
from service.installation.additions import Addition, Source, addition_path, read_addition, save_addition, source_path
from service.installation.current import current_installation, open_store
from service.installation.generations import changes_between, write_index, writing_store
from service.installation.home import Home
from service.reporter import SILENT, Reporter
from service.settings import Settings

_MOST_LISTED = 10


class Added(BaseModel):
    source: str
    id: str
    title: str
    kind: LawKind
    articles: int
    warnings: list[str] = []


class Refused(BaseModel):
    source: str
    error: str


@dataclass(frozen=True)
class Offered:
    """A file to add. Its bytes may wait on the disk until their turn."""

    label: str
    source: Source
    content: bytes | Path


@dataclass
class CorpusUpdate:
    outcomes: list[Added | Refused] = field(default_factory=list)
    changes: Changes | None = None


def add_regulations(
    settings: Settings, files: Sequence[Offered], law_id: str | None = None, *, reporter: Reporter = SILENT
) -> CorpusUpdate:
    """Add each file that can be read, or replace its earlier version. One that cannot does not stop the others."""
    if law_id is not None:
        check_id(law_id)
    home, update = Home(settings.home), CorpusUpdate()
    with home.changing(), home.scratch_folder() as scratch, closing(open_store(settings)) as store:
        batch = _Batch(store, scratch)
        with reporter.bar("Metinler okunuyor") as advance:
            for offered in counted(files, advance):
                try:
                    update.outcomes.append(batch.take(offered, law_id))
                except ReadingUnavailable as error:
                    update.outcomes.append(Refused(source=offered.label, error=f"{error} Dosyayı yeniden ekleyin."))
                except (CorpusError, InvalidInput) as error:
                    update.outcomes.append(Refused(source=offered.label, error=str(error)))
                except OSError as error:
                    update.outcomes.append(Refused(source=offered.label, error=f"Dosya okunamadı: {error.strerror}."))
        if batch.additions:
            update.changes = publish(settings, batch.additions.values(), (), scratch, reporter)
    return update


def remove_regulations(settings: Settings, law_ids: Collection[str], *, reporter: Reporter = SILENT) -> CorpusUpdate:
    home = Home(settings.home)
    with home.changing():
        with closing(open_store(settings)) as store:
            added = [law.law for law in store.laws() if law.added]
        if unknown := sorted(set(law_ids) - set(added)):
            known = ", ".join(added[:_MOST_LISTED]) + (", …" if added[_MOST_LISTED:] else "") or "yok"
            raise NotFound(f"`{unknown[0]}` kimliğiyle eklenmiş bir metin yok. Eklenenler: {known}.")
        return CorpusUpdate(changes=publish(settings, (), law_ids, None, reporter))


def publish(
    settings: Settings,
    additions: Iterable[Addition],
    removed: Collection[str],
    sources: Path | None,
    reporter: Reporter,
) -> Changes | None:
    """Switch to a generation with these changes. `sources` holds each addition's source under its id.

    Call it while the home is `changing`. The stored additions change only once the new generation is whole.
    """
    home, current, additions = Home(settings.home), current_installation(settings), list(additions)
    previous, statutes = home.generation(current), [addition.statute for addition in additions]
    with home.new_generation() as generation:
        with closing(ArticleStore(previous.articles)) as store, writing_store(generation):
            gone = {*removed, *(statute.law.law for statute in statutes)}
            laws = [law for law in store.laws() if law.law not in gone] + [statute.law for statute in statutes]
            digests, held = missing_digests(laws), {law.law for law in laws if law.digest}
            unneeded = held - {digest.law.law for digest in digests}
            needed = [digest for digest in digests if digest.law.law not in held]
            store.changed(generation.articles, statutes + needed, {*removed, *unneeded}).close()
        write_index(generation, reporter, previous)
        changes = changes_between(previous, generation)
        for law in gone:
            source_path(home, law).unlink(missing_ok=True)
        for law in removed:
            addition_path(home, law).unlink(missing_ok=True)
        for addition in additions:
            law = addition.statute.law.law
            if sources and (sources / law).exists():
                move(sources / law, source_path(home, law))
            save_addition(home, addition)
        home.activate(current.model_copy(update={"generation": generation.folder.name}))
    return changes


class _Batch:
    """The texts taken so far, each under an id that loses no other text."""

    def __init__(self, store: ArticleStore, scratch: Path) -> None:
        self.additions: dict[str, Addition] = {}
        self._store, self._scratch = store, scratch
        self._laws = {law.law: law for law in store.laws() if not law.digest}
        self._by_revision = {law.revision: law.law for law in self._laws.values() if law.revision}
        self._by_title: dict[str, set[str]] = defaultdict(set)
        for law in self._laws.values():
            if law.added:
                self._by_title[fold(law.title)].add(law.law)

    def take(self, offered: Offered, law_id: str | None) -> Added:
        data = offered.content if isinstance(offered.content, bytes) else _read(offered.content)
        same = self._by_revision.get(offered.source.revision(data))
        if same and law_id in (None, same) and self._laws[same].revision == offered.source.revision(data):
            return _added(offered, self._statute(same), ["Bu dosya daha önce eklenmiş; değişiklik yapılmadı."])
        addition = read_addition(offered.source, data, law_id)
        statute = addition.statute
        taken = self._laws.get(statute.law.law)
        if taken and not taken.added:
            remedy = "başka bir kimlik seçin" if law_id else "kanunlar `evrak setup` ile güncellenir"
            raise InvalidInput(f"`{taken.law}` derlemdeki bir kanunun kimliği ({full_name(taken)}); {remedy}.")
        statute = addition.statute = statute if law_id else renamed(statute, self._free_id(statute))
        law = statute.law
        warnings = ["Aynı metnin önceki sürümünün yerine geçti."] if law.law in self._laws else []
        if missing := missing_numbers(statute):
            warnings.append(f"Şu numaralı maddeler metinde bulunamadı: {', '.join(map(str, missing[:_MOST_LISTED]))}.")
        (self._scratch / law.law).write_bytes(data)
        self.additions[law.law], self._laws[law.law], self._by_revision[law.revision or ""] = addition, law, law.law
        self._by_title[fold(law.title)].add(law.law)
        return _added(offered, statute, warnings)

    def _free_id(self, statute: Statute) -> str:
        law = statute.law
        for other in map(self._statute, sorted(self._by_title[fold(law.title)])):
            if is_version_of(statute, other):
                _refuse_older(law, other.law)
                return other.law.law
        names = (law.law, slug(f"{law.title} {law.issuer or ''} {law.gazette_date or ''}"))
        return next((name for name in names if name not in self._laws), slug(f"{law.title} {(law.revision or '')[:6]}"))

    def _statute(self, law: str) -> Statute:
        return self.additions[law].statute if law in self.additions else self._store.statute(law, as_written=True)


def _refuse_older(new: Law, old: Law) -> None:
    if new.known_through and old.known_through and new.known_through < old.known_through:
        raise InvalidInput(
            f"Bu metnin daha yeni bir sürümü ({written(old.known_through)}) `{old.law}` kimliğiyle kurulu. "
            "Yine de yerine koymak için o kimliği verin (`--id`)."
        )


def _read(path: Path) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def _added(offered: Offered, statute: Statute, warnings: list[str]) -> Added:
    law = statute.law
    return Added(
        source=offered.label,
        id=law.law,
        title=law.title,
        kind=law.kind,
        articles=len(statute.articles),
        warnings=warnings,
    )
