"""Checks of what is under `EVRAK_HOME`. A compiled package may be broken, so its own check imports it."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

import sqlalchemy as sa

from corpus.law.store import ArticleStore
from models.errors import ModelError
from models.manifest import encoder_identity
from service.database.connection import is_sound, parse_url
from service.doctor.findings import Diagnosis
from service.errors import InstallationError
from service.installation.additions import load_additions
from service.installation.home import Home, Installation
from service.installation.institution import institution_of
from service.installation.profiles import open_models, resolve, serving_choice, unused_gpu
from service.settings import Settings

_SET_UP = "`evrak setup`; internet yoksa `evrak setup --bundle DOSYA`."
# An update writes a new generation beside the one in use.
_ROOM_FOR_AN_UPDATE = 1024**3
# An upload of the largest size, and the case that stores it.
_ROOM_FOR_A_FILE = 100 * 1024**2
_CONNECT_SECONDS = 5


def home(settings: Settings) -> Iterator[Diagnosis]:
    nearest = next(folder for folder in (settings.home, *settings.home.parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        yield Diagnosis.error(f"{nearest} yazılabilir bir klasör değil.", REMEDIES["home"])
        return
    yield _room(nearest, f"Klasör: {settings.home}", _ROOM_FOR_AN_UPDATE)
    uploads = Path(tempfile.gettempdir())
    yield _room(uploads, f"Yüklemeler için geçici klasör (TMPDIR): {uploads}", _ROOM_FOR_A_FILE)


def _room(folder: Path, what: str, wanted: int) -> Diagnosis:
    free = shutil.disk_usage(folder).free
    room = f"{what}, {free / 1e9:.1f} GB boş yer."
    if free < _ROOM_FOR_A_FILE:
        return Diagnosis.error(room, "Disk dolu; gelen evrak kaydedilemeyebilir. Yer açın.")
    return Diagnosis.ok(room) if free >= wanted else Diagnosis.warning(room, "Güncelleme için yer açın.")


def record(settings: Settings) -> Iterator[Diagnosis]:
    installation = Home(settings.home).installation()
    if installation is None or not installation.set_up:
        yield Diagnosis.error("Evrak henüz kurulmamış; yalnızca yerleşik madde özetleriyle çalışır.", _SET_UP)
    elif installation.bundle_created:
        yield Diagnosis.ok(f"Kurulu; son paket {installation.bundle_created:%d.%m.%Y} tarihli.")
    else:
        yield Diagnosis.ok("Kurulu.")


def corpus(settings: Settings) -> Iterator[Diagnosis]:
    if (installation := _installation(settings)) is None:
        return
    path = Home(settings.home).generation(installation).articles
    with closing(ArticleStore(path)) as store:
        if not is_sound(path):
            yield Diagnosis.error(f"Madde deposu bozuk: {path}", REMEDIES["corpus"])
        elif store.corpus_sha256 is None:
            yield Diagnosis.warning("Kanun derlemi kurulu değil; yalnızca madde özetleri aranıyor.", REMEDIES["corpus"])
        else:
            yield Diagnosis.ok(f"Derlem: {store.counts.laws_in_force} metin, {store.counts.articles_in_force} madde.")


def index(settings: Settings) -> Iterator[Diagnosis]:
    from indexing.build import load_index
    from indexing.dense import VectorStore

    if (installation := _installation(settings)) is None:
        return
    layout, identity = Home(settings.home), None
    generation = layout.generation(installation)
    with closing(ArticleStore(generation.articles)) as store:
        table = load_index(store, generation.index).table
    yield Diagnosis.ok("Arama dizini bu derleme ve sürüme ait.")
    with suppress(ModelError):  # the check of the models reports it
        identity = encoder_identity(resolve(serving_choice(settings, installation)), layout.models)
    if identity:
        share = VectorStore(layout.vectors, identity).coverage(table)
        message = f"Anlamsal dizin: %{int(share * 100)}."
        yield Diagnosis.ok(message) if share == 1 else Diagnosis.warning(message, "`evrak index` dizini tamamlar.")


def models(settings: Settings) -> Iterator[Diagnosis]:
    from service.installation.bundle.description import Probe

    if (installation := _installation(settings)) is None:
        return
    if not installation.profile_settled:
        yield Diagnosis.warning("Modeller kurulu değil; yalnızca `lexical` ve `bm25` çalışıyor.", _SET_UP)
        return
    loaded = open_models(settings, serving_choice(settings, installation))
    probe = Probe.of(loaded)
    # A result that is not a number does not even agree with itself.
    if not probe.agrees_with(probe):
        yield Diagnosis.error("Modeller geçersiz sonuç veriyor.", REMEDIES["models"])
        return
    yield Diagnosis.ok(f"Profil: {loaded.profile.name}, {loaded.device}.")
    if cause := unused_gpu(settings, loaded):
        yield Diagnosis.warning(cause, "İşlemcide kalmak için: EVRAK_DEVICE=cpu.")


def institution(settings: Settings) -> Iterator[Diagnosis]:
    from service.installation.file_plan import load_file_plan

    layout = Home(settings.home)
    units, added = institution_of(settings).units, load_additions(layout)
    load_file_plan(layout)
    yield Diagnosis.ok(f"Kurum: {len(units)} birim, {len(added)} eklenmiş metin.")


def database(settings: Settings) -> Iterator[Diagnosis]:
    """Not through `Database`, which would create or migrate it."""
    url = parse_url(settings.database_url)
    if url.get_backend_name() == "sqlite":
        path = Path(str(url.database))
        if path.exists() and not is_sound(path):
            yield Diagnosis.error(f"Evrak veritabanı bozuk: {path}", "Son yedeği `evrak restore` ile geri yükleyin.")
        else:
            yield Diagnosis.ok(f"Veritabanı: {path}{'' if path.exists() else ' (ilk kullanımda oluşturulur)'}")
        return
    try:
        sa.create_engine(
            url, poolclass=sa.NullPool, connect_args={"connect_timeout": _CONNECT_SECONDS}
        ).connect().close()
    except sa.exc.DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        yield Diagnosis.error(f"Veritabanına bağlanılamadı: {cause}", REMEDIES["database"])
    else:
        yield Diagnosis.ok(f"Veritabanı: PostgreSQL, {url.database}.")


def _installation(settings: Settings) -> Installation | None:
    """None too for a record that cannot be read, which its own check reports."""
    with suppress(InstallationError, OSError):
        return Home(settings.home).installation()
    return None


CHECKS: dict[str, Callable[[Settings], Iterator[Diagnosis]]] = {
    check.__name__: check for check in (home, record, corpus, index, models, institution, database)
}
REMEDIES = {
    "home": "EVRAK_HOME ayarını ve klasörün sahibini denetleyin.",
    "corpus": "`evrak setup --corpus KLASÖR_ARŞİV_VEYA_URL` ya da `evrak setup --bundle DOSYA`.",
    "index": _SET_UP,
    "models": f"EVRAK_HOME içindeki `models` klasöründen bozuk modeli silin, sonra {_SET_UP}",
    "database": "EVRAK_DATABASE_URL ayarını ve sunucunun çalıştığını denetleyin.",
}
