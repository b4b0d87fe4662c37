"""`evrak setup --bundle`. All is unpacked and checked aside; the home then changes by renames alone."""

import shutil
from contextlib import closing
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from corpus.files import move
from corpus.law.store import ArticleStore
from indexing.build import index_is_current, load_table
from indexing.dense import VectorStore
from indexing.dense.approximate import approximate_paths
from models.manifest import model_identity
from service.errors import InstallationError
from service.installation.additions import AdditionsUpdate
from service.installation.bundle.container import Bundle, InvalidBundle, open_bundle
from service.installation.bundle.description import Description
from service.installation.bundle.models import BundledModels
from service.installation.current import corpus_stamp
from service.installation.generations import (
    changes_between,
    generation_in_use,
    installed_laws,
    write_index,
    write_store,
)
from service.installation.home import Generation, Home, Installation, ProfileChoice
from service.installation.profiles import asked_choice, resolve
from service.installation.setup import SetupReport, kept_laws
from service.installation.vectors import copy_vectors, prune_unused_vectors
from service.reporter import SILENT, Reporter
from service.settings import VERSION, Settings

# An institution's own calibration and classifier are never replaced.
_ONLY_IF_ABSENT = ("learned", "calibration")


def install_bundle(
    settings: Settings, path: Path, *, profile: str | None = None, reporter: Reporter = SILENT
) -> SetupReport:
    home, report = Home(settings.home), SetupReport()
    with open_bundle(path) as bundle:
        description = _description(bundle)
        _check_profile(settings, profile, description)
        with home.changing(), home.scratch_folder() as scratch:
            home.clear_leftovers()
            current, models = home.installation(), BundledModels(home, bundle, description)
            _unpack(bundle, scratch, models, reporter)
            models.check(scratch, settings)
            with home.new_generation() as generation:
                additions = _take_generation(home, scratch, generation, report, reporter)
                report.changes = changes_between(generation_in_use(home, current), generation)
                moves = _new_vectors(home, scratch, description, generation) | _absent_files(home, scratch)
                moves |= additions.stage(scratch / "additions")
                models.move_in(scratch)
                for source, target in moves.items():
                    move(source, target)
                installation = _installation(settings, current, generation, description, models.choice)
                home.activate(installation)
            prune_unused_vectors(home)
    if current and current.bundle_created and description.created < current.bundle_created:
        report.warnings.append(f"Bu paket ({description.created:%d.%m.%Y}) daha önce kurulan paketten eski.")
    if current and current.profile_settled and current.profile.name != installation.profile.name:
        report.warnings.append(f"Profil değişti: {current.profile.name} yerine {installation.profile.name}.")
    return report


def complete_models(settings: Settings, path: Path, *, reporter: Reporter = SILENT) -> None:
    """Take from a bundle only what the installed models lack: a lost file, or the weights for a GPU."""
    home = Home(settings.home)
    with open_bundle(path) as bundle, home.changing(), home.scratch_folder() as scratch:
        description, current = _description(bundle), home.installation()
        models = BundledModels(home, bundle, description)
        if current and resolve(current.profile).specs == resolve(models.choice).specs and not models.installed:
            with reporter.bar("Eksik model dosyaları paketten alınıyor (MB)") as advance:
                bundle.unpack(scratch, lambda name: name.startswith("models/"), advance)
            models.check(scratch, settings)
            models.move_in(scratch)


def _installation(
    settings: Settings,
    current: Installation | None,
    generation: Generation,
    description: Description,
    choice: ProfileChoice,
) -> Installation:
    settled = description.profile_settled
    # That the preparing machine could not get its models is no reason to give up the ones here.
    if current and not settled:
        choice, settled = current.profile, current.profile_settled
    return Installation(
        generation=generation.folder.name,
        profile=choice,
        profile_settled=settled,
        set_up=True,
        # Otherwise the next `setup --if-needed` would put EVRAK_CORPUS back over this update.
        corpus_stamp=settings.corpus and corpus_stamp(settings.corpus),
        bundle_created=description.created,
    )


def _description(bundle: Bundle) -> Description:
    made_with = bundle.description.get("version")
    if made_with != VERSION:
        raise InvalidBundle(
            f"{bundle.path} Evrak {made_with} ile hazırlanmış; buradaki sürüm {VERSION}. İki makinede aynı sürümü "
            "kullanın. `--wheels` ile hazırlanan bir paket kendi sürümünü kurar: `python3 PAKET YENİ_KLASÖR`."
        )
    try:
        description = Description.model_validate(bundle.description)
    except ValidationError as error:
        raise bundle.damaged("tanımı okunamıyor") from error
    if len(description.models) != len(description.profile.specs) or "generation/articles.sqlite" not in bundle.sizes:
        raise bundle.damaged("modeli veya derlemi eksik")
    return description


def _check_profile(settings: Settings, profile: str | None, description: Description) -> None:
    # EVRAK_PROFILE=lexical serves any installation.
    asked = None if profile is None and settings.profile == "lexical" else asked_choice(settings, profile)
    if asked and resolve(asked).specs != description.profile.specs:
        raise InvalidBundle(
            f"Paket {description.profile.name} profilinin modellerini taşıyor; --profile veya EVRAK_PROFILE, "
            f"EVRAK_ENCODER, EVRAK_RERANKER ile istenen ({asked.name}) başka. Ayarı kaldırın ya da uygun paketi verin."
        )


def _unpack(bundle: Bundle, scratch: Path, models: BundledModels, reporter: Reporter) -> None:
    folders = {"generation", "vectors", *_ONLY_IF_ABSENT, *([] if models.installed else ["models"])}
    wanted = {name: size for name, size in bundle.sizes.items() if name.partition("/")[0] in folders}
    needed, free = sum(wanted.values()), shutil.disk_usage(scratch).free
    if needed > free:
        raise InstallationError(
            f"{scratch.parent}: diskte yer kalmadı; paket için {needed / 1e6:.0f} MB gerekli, {free / 1e6:.0f} MB var."
        )
    with reporter.bar("Paket denetleniyor ve açılıyor (MB)") as advance:
        bundle.unpack(scratch, wanted.__contains__, advance)


def _take_generation(
    home: Home, scratch: Path, generation: Generation, report: SetupReport, reporter: Reporter
) -> AdditionsUpdate:
    """The bundle's store and index as they are where they fit, and else rebuilt with what only this home has."""
    bundled = Generation(scratch / "generation")
    with closing(ArticleStore(bundled.articles)) as store:
        has_corpus, fits = store.corpus_sha256 is not None, index_is_current(store, bundled.index)
        additions = AdditionsUpdate(home, store)
    report.warnings += additions.warnings
    kept = None if has_corpus else kept_laws(home, home.installation())[0]
    if kept and kept.statutes:
        report.warnings.append("Pakette kanun derlemi yok; kurulu derlem korundu.")
    if additions.beyond_bundle or (kept and kept.statutes):
        reporter.say("Kurumun eklediği metinler derleme katılıyor")
        write_store(generation, kept or installed_laws(bundled), additions.statutes)
        fits = False
    else:
        move(bundled.articles, generation.articles)
    if fits:
        shutil.move(bundled.index, generation.index)
    else:
        write_index(generation, reporter)
    return additions


def _new_vectors(home: Home, scratch: Path, description: Description, generation: Generation) -> dict[Path, Path]:
    """Only those that the home lacks, so that a month's update adds a month's vectors."""
    if description.profile.encoder is None:
        return {}
    identity, table = (
        model_identity(description.profile.encoder, description.models[0]),
        load_table(generation.index),
    )
    bundled, installed, new = (
        VectorStore(root, identity) for root in (scratch / "vectors", home.vectors, scratch / "new")
    )
    copy_vectors(bundled, new, np.setdiff1d(table.keys, installed.stored_keys()))
    files = [*new.shard_paths(), *approximate_paths(bundled.folder, table)]
    return {file: installed.folder / file.name for file in files}


def _absent_files(home: Home, scratch: Path) -> dict[Path, Path]:
    targets = {file: home.root / name / file.name for name in _ONLY_IF_ABSENT for file in (scratch / name).glob("*")}
    return {file: target for file, target in targets.items() if not target.exists()}
