"""Commands that set up, change and describe the installation."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.common import AsJson, load_settings, open_engine, read_file
from service.cli.corpus import show_affected_cases
from service.cli.views import show_changes, show_gaps, show_status
from service.console import REPORTER, complain, err, out, print_json, warn
from service.installation.current import is_set_up
from service.installation.home import Home
from service.installation.profiles import lacks_model_files

if TYPE_CHECKING:
    from service.settings import Settings

_VERDICTS = {"ok": ("Tamam", None), "warning": ("Uyarı", "yellow"), "error": ("Hata", "red")}

app = typer.Typer()
bundle_app = typer.Typer(help="Carry an installation into a network with no internet.", no_args_is_help=True)
app.add_typer(bundle_app, name="bundle")


@app.command()
def setup(
    corpus: Annotated[
        str | None, typer.Option(metavar="PATH_OR_URL", help="A folder, an archive or a URL; or set EVRAK_CORPUS.")
    ] = None,
    profile: Annotated[str | None, typer.Option(help="large, compact, lexical or a profile's YAML file.")] = None,
    bundle: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Install what `evrak bundle create` wrote; nothing is downloaded."),
    ] = None,
    for_gpu: Annotated[
        bool, typer.Option("--for-gpu", help="Keep the weights that a GPU needs, though this machine has none.")
    ] = False,
    wait: Annotated[bool, typer.Option("--wait", help="Finish the dense index before returning.")] = False,
    if_needed: Annotated[bool, typer.Option("--if-needed", help="Do nothing when already set up.")] = False,
) -> None:
    """Install or update the law corpus, the models and the index. No other command downloads."""
    from service.installation.setup import question_gaps, set_up

    if bundle and (corpus or for_gpu):
        raise typer.BadParameter("--bundle derlemi ve modelleri kendisi getirir; --corpus ve --for-gpu ile verilemez.")
    settings = load_settings()
    home = Home(settings.home)
    may_skip = if_needed and not (corpus or profile or for_gpu)
    if may_skip and bundle and lacks_model_files(settings):
        from service.installation.bundle.install import complete_models

        complete_models(settings, bundle, reporter=REPORTER)
    if may_skip and is_set_up(settings):
        return index() if wait else None
    with home.changing():
        # Of servers that start together on one home, the first has done it by now.
        if may_skip and is_set_up(settings):
            return index() if wait else None
        # With --if-needed a bundle only fills an empty home: it may be older than the law that is installed.
        if bundle and not (if_needed and (installed := home.installation()) and installed.set_up):
            from service.installation.bundle.install import install_bundle

            report = install_bundle(settings, bundle, profile=profile, reporter=REPORTER)
        else:
            report = set_up(settings, corpus=corpus, profile=profile, for_gpu=for_gpu, reporter=REPORTER)
    warn(*report.warnings)
    for failure in report.failures:
        complain(failure)
    if report.changes is not None:
        show_changes(report.changes)
        show_affected_cases(settings, report.changes)
        show_gaps(question_gaps(settings, report.changes))
    _finish(settings, wait=wait)
    raise typer.Exit(int(bool(report.failures)))


def _finish(settings: Settings, *, wait: bool) -> None:
    """Open what was installed, which proves it and trains the classifier."""
    from corpus.turkish.lexicon import dictionary

    if wait:
        index()
    engine = open_engine()
    REPORTER.say("Belge sınıflandırıcısı hazırlanıyor")
    engine.load_agents()
    try:
        dictionary().save(settings.home)
    except OSError as error:
        # The update is in use by now, and the copy only saves time.
        warn(f"Sözlüğün kopyası yazılamadı ({error.strerror}); kurulum tamam, ancak komutlar biraz daha geç başlar.")
    state = engine.status()
    show_status(state, settings.home)
    warn(*state.warnings)


@app.command()
def index() -> None:
    """Finish the dense index now. It goes on where it stopped."""
    from service.installation.indexer import finish_dense_index

    finish_dense_index(load_settings(), reporter=REPORTER)


@app.command()
def status(as_json: AsJson = False) -> None:
    """Show the corpus, the profile, how much is indexed and which modes really run."""
    engine = open_engine()
    state = engine.status()
    print_json(state) if as_json else show_status(state, engine.settings.home)
    warn(*state.warnings)


@app.command()
def doctor(as_json: AsJson = False) -> None:
    """Say what is missing or damaged, and how to put it right. It changes nothing."""
    from service.doctor import examine

    report = examine()
    if as_json:
        print_json(report)
    for finding in [] if as_json else report.findings:
        label, style = _VERDICTS[finding.status]
        out.print(f"{label:6} {finding.message}", style=style, soft_wrap=True)
        if finding.remedy:
            out.print(f"{'':6} → {finding.remedy}", soft_wrap=True)
    raise typer.Exit(int(not report.ok))


@bundle_app.command("create")
def bundle_create(
    file: Annotated[Path, typer.Argument(help="The file to write, such as evrak-2026-03.bundle.")],
    wheels: Annotated[bool, typer.Option("--wheels", help="Add Evrak itself, for a machine with only Python.")] = False,
    as_is: Annotated[bool, typer.Option("--as-is", help="Do not finish the dense index first.")] = False,
) -> None:
    """Write the corpus, the models and the indexes into one file. It holds no case and no account."""
    from service.installation.bundle.create import create_bundle

    created = create_bundle(load_settings(), file, wheels=wheels, as_is=as_is, reporter=REPORTER)
    warn(*created.warnings)
    contents = [f"{file.stat().st_size / 1e6:.0f} MB", created.description.profile.name, created.description.wheels]
    out.print(f"Paket yazıldı: {file} ({', '.join(filter(None, contents))})", soft_wrap=True)


@app.command("file-plan")
def file_plan(file: Annotated[Path, typer.Argument(help="A CSV file of codes and names.")]) -> None:
    """Import the institution's file plan (Standart Dosya Planı), from which drafts take their code."""
    from service.installation.file_plan import import_file_plan

    plan = import_file_plan(Home(load_settings().home), read_file(file))
    err.print(f"Dosya planı aktarıldı: {len(plan.entries)} kod.")
