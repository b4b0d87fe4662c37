"""`evrak setup`: the only code that downloads."""

from contextlib import closing
from dataclasses import dataclass, field

from corpus.errors import CorpusUnavailable
from corpus.law.changes import Changes
from corpus.law.sources import load_corpus
from indexing.passages.gaps import Gap, find_gaps
from models.errors import ModelUnavailable
from models.loading import check_installed
from models.profiles import default_profile_name
from service.installation.additions import load_additions, reparse_additions
from service.installation.current import corpus_stamp, open_store
from service.installation.generations import (
    Laws,
    changes_between,
    generation_in_use,
    installed_laws,
    write_index,
    write_store,
)
from service.installation.home import DAMAGED_STORE, Home, Installation, ProfileChoice
from service.installation.profiles import asked_choice, open_models, resolve
from service.installation.vectors import prune_unused_vectors
from service.reporter import SILENT, Reporter
from service.settings import Settings


@dataclass
class SetupReport:
    changes: Changes | None = None
    warnings: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # what was asked for by name and could not be had


def set_up(
    settings: Settings,
    *,
    corpus: str | None = None,
    profile: str | None = None,
    for_gpu: bool = False,
    reporter: Reporter = SILENT,
) -> SetupReport:
    """Install or update. What is not named stays as installed, and any error leaves the last good state."""
    home, report = Home(settings.home), SetupReport()
    location = corpus or settings.corpus
    asked = asked_choice(settings, profile)
    if asked:
        resolve(asked)  # a mistyped name should fail before the long work
    with home.changing():
        current = home.installation()
        previous = generation_in_use(home, current)
        choice, settled = _models(settings, current, asked, for_gpu, report, reporter)
        laws, stamp = _laws(home, current, location, report, reporter)
        report.warnings += reparse_additions(home)
        with home.new_generation() as generation:
            write_store(generation, laws, load_additions(home))
            open_models(settings, choice)  # models that do not load must stop the change before it is activated
            write_index(generation, reporter, previous, resolve(choice).passage_characters)
            report.changes = changes_between(previous, generation)
            home.activate(
                Installation(
                    generation=generation.folder.name,
                    profile=choice,
                    profile_settled=settled,
                    set_up=True,
                    corpus_stamp=stamp,
                    bundle_created=current.bundle_created if current else None,
                )
            )
        prune_unused_vectors(home)
    return report


def question_gaps(settings: Settings, changes: Changes) -> list[Gap]:
    """The paragraphs of the new and changed articles that the question bank does not fit."""
    with closing(open_store(settings)) as store:
        refs = [ref for ref in (*changes.changed, *changes.added) if not store.law(ref.law).added]
        return list(find_gaps(store.article(ref.law, ref.article) for ref in refs))


def _laws(
    home: Home, current: Installation | None, location: str | None, report: SetupReport, reporter: Reporter
) -> tuple[Laws, str | None]:
    """The corpus at `location`. With none named, the installed one stays: the pinned download may be older."""
    if location is None and (kept := kept_laws(home, current))[0].statutes:
        return kept
    try:
        with reporter.bar("Kanunlar alınıyor ve maddelere ayrılıyor") as advance:
            corpus = load_corpus(location, progress=advance)
    except CorpusUnavailable as error:
        (report.failures if location else report.warnings).append(str(error))
        return kept_laws(home, current)
    report.warnings += corpus.warnings
    return Laws(corpus.statutes, corpus.sha256, corpus.origin), location and corpus_stamp(location)


def kept_laws(home: Home, current: Installation | None) -> tuple[Laws, str | None]:
    """The installed corpus; none where its store is damaged, so that set-up can mend the installation."""
    if current is None:
        return Laws(), None
    try:
        return installed_laws(home.generation(current)), current.corpus_stamp
    except DAMAGED_STORE:
        return Laws(), None


def _models(
    settings: Settings,
    current: Installation | None,
    asked: ProfileChoice | None,
    for_gpu: bool,
    report: SetupReport,
    reporter: Reporter,
) -> tuple[ProfileChoice, bool]:
    """Install the wanted profile. Where its weights are out of reach, the installed one stays.

    Only a first set-up falls back: from the default to the compact models, and from those to none.
    """
    from models.install import install_models

    folder, device = Home(settings.home).models, "cuda" if for_gpu else settings.device
    settled = current.profile if current and current.profile_settled else None
    wanted = settled if settled and asked in (None, settled.as_asked) else asked
    defaults = (ProfileChoice(name=name) for name in dict.fromkeys([default_profile_name(), "compact"]))
    faults = report.failures if wanted or device == "cuda" else report.warnings
    for choice in [wanted] if wanted else defaults:
        try:
            report.warnings += install_models(resolve(choice), folder, device=device, progress=reporter.say).warnings
            return choice, True
        except ModelUnavailable as error:
            faults.append(str(error))
    if settled is None:
        return ProfileChoice(), False
    try:
        check_installed(resolve(settled), folder, device=settings.device)
    except ModelUnavailable as error:
        advice = "Kurulum değiştirilmedi. Onarılana kadar EVRAK_PROFILE=lexical ile modelsiz çalıştırabilirsiniz."
        raise ModelUnavailable(" ".join([str(error), *faults[-1:], advice])) from error
    return settled, True
