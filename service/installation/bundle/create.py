"""`evrak bundle create`. Files are chosen by name, so nothing else in the home, such as a case, can get in."""

import shutil
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from agents.learning import Classifiers, load_learned
from corpus.files import replacing
from corpus.law.store import ArticleStore
from indexing.build import load_index
from indexing.dense import VectorStore
from indexing.dense.approximate import approximate_paths
from indexing.passages.table import PassageTable
from models.loading import Models, load_models
from models.manifest import MANIFEST, model_folders, read_manifest
from service.errors import InstallationError, InvalidInput
from service.installation.bundle import bootstrap, container
from service.installation.bundle.description import Description, Probe
from service.installation.bundle.wheels import pack_wheels
from service.installation.home import Home
from service.installation.indexer import finish_dense_index
from service.installation.institution import institution_of
from service.installation.profiles import resolve
from service.installation.vectors import copy_vectors
from service.reporter import SILENT, Reporter
from service.settings import VERSION, Settings

Files = dict[str, Path]


@dataclass(frozen=True)
class Created:
    description: Description
    warnings: list[str]


def create_bundle(
    settings: Settings, path: Path, *, wheels: bool = False, as_is: bool = False, reporter: Reporter = SILENT
) -> Created:
    """The dense index is finished first, unless `as_is`. A file at `path` is replaced only by a whole bundle."""
    home = Home(settings.home)
    if not ((installation := home.installation()) and installation.set_up):
        raise InstallationError(f"{home.root} içinde paketlenecek bir kurulum yok; önce `evrak setup` çalıştırın.")
    _check_target(path)
    if not as_is:
        finish_dense_index(settings, reporter=reporter)
    partial = path.with_name(f".{path.name}.partial")
    with home.changing(), home.scratch_folder() as scratch, replacing(path, partial=partial):
        installation = home.installation() or installation
        profile, generation = resolve(installation.profile), home.generation(installation)
        # On the CPU even beside a card: the int8 export is what the receiving machine is likeliest to run.
        models = load_models(profile, home.models, device="cpu")
        with closing(ArticleStore(generation.articles)) as store:
            table = load_index(store, generation.index).table
            store.copy_to(scratch / "articles.sqlite")
            warnings = [] if store.corpus_sha256 else ["Kanun derlemi kurulu olmadığı için pakete girmedi."]
        if not installation.profile_settled:
            warnings.append("Modeller kurulu olmadığı için pakete girmedi.")
        files = {
            "generation/articles.sqlite": scratch / "articles.sqlite",
            **{f"generation/index/{file.name}": file for file in sorted(generation.index.glob("[!.]*"))},
            **_model_files(home, models),
            **_vector_files(home, models, table, scratch),
            **_classifier_files(settings, models, scratch, reporter),
            **{f"calibration/{file.name}": file for file in sorted(home.calibration.glob("[!.]*.json"))},
        }
        if wheels:
            with reporter.bar("Program ve bağımlılıkları paketleniyor") as advance:
                files |= {bootstrap.WHEELS + wheel.name: wheel for wheel in pack_wheels(scratch / "wheels", advance)}
        description = Description(
            version=VERSION,
            created=datetime.now(UTC),
            profile=profile,
            profile_settled=installation.profile_settled,
            models=[read_manifest(folder) for folder in model_folders(profile, home.models)],
            probe=Probe.of(models),
            wheels=bootstrap.this_platform() if wheels else None,
        )
        # A name that the format does not allow is a stray file, such as an editor's copy.
        files = {name: file for name, file in files.items() if container.is_valid_name(name)}
        with reporter.bar("Paket yazılıyor (MB)") as advance, partial.open("wb") as output:
            container.write_bundle(output, files, description.model_dump(mode="json"), _program(), advance)
    return Created(description, warnings)


def _check_target(path: Path) -> None:
    if path.is_dir() or not path.parent.is_dir():
        raise InvalidInput(f"{path} yazılamaz: var olan bir klasörün içinde bir dosya adı verin.")
    if path.exists() and path.stat().st_size:
        try:
            with container.open_bundle(path):
                return
        except container.InvalidBundle as error:
            raise InvalidInput(f"{path} var ve bir Evrak paketi değil; üzerine yazılmadı.") from error


def _model_files(home: Home, models: Models) -> Files:
    return {
        f"models/{folder.name}/{name}": folder / name
        for folder in model_folders(models.profile, home.models)
        for name in (*read_manifest(folder).sizes, MANIFEST)
    }


def _vector_files(home: Home, models: Models, table: PassageTable, scratch: Path) -> Files:
    """Only this corpus's vectors: the store may also hold those of texts that were removed."""
    if models.encoder is None:
        return {}
    source, chosen = (VectorStore(root, models.encoder.identity) for root in (home.vectors, scratch / "vectors"))
    copy_vectors(source, chosen, table.keys)
    files = [*chosen.shard_paths(), *approximate_paths(source.folder, table)]
    return {f"vectors/{models.encoder.identity}/{file.name}": file for file in files}


def _classifier_files(settings: Settings, models: Models, scratch: Path, reporter: Reporter) -> Files:
    """One that learned from corrections holds words of the cases, so a fresh one is trained in its place."""
    institution, folder = institution_of(settings), scratch / "learned"
    installed = Classifiers(institution, models.encoder, Home(settings.home).learned).path
    folder.mkdir()
    # The copy is what gets examined, since `evrak train` may replace the original at any moment.
    if installed.exists():
        shutil.copy(installed, folder)
    learned = Classifiers(institution, models.encoder, folder)
    if not learned.refresh() or learned.model.corrections:
        reporter.say("Belge sınıflandırıcısı yalnızca örnek belgelerle eğitiliyor")
        learned.path.unlink(missing_ok=True)
        load_learned(institution, models.encoder, folder)
    return {f"learned/{learned.path.name}": learned.path}


def _program() -> dict[str, bytes]:
    packages = ("service", "service/installation", "service/installation/bundle")
    return {
        "__main__.py": f"from {bootstrap.__name__} import main\n\nmain()\n".encode(),
        **{f"{package}/__init__.py": b"" for package in packages},
        **{
            f"{module.__name__.replace('.', '/')}.py": Path(str(module.__file__)).read_bytes()
            for module in (bootstrap, container)
        },
    }
