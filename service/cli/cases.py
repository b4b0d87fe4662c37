"""Commands on the case store: backup, restore, erasure and learning from corrections."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.common import AsJson, load_settings, open_engine
from service.console import err, out, print_json, warn
from service.errors import InvalidInput
from service.installation.home import Home

if TYPE_CHECKING:
    from service.cases.backup import Manifest
    from service.database import Database

app = typer.Typer()
cases = typer.Typer(help="Erase personal data from the case store.", no_args_is_help=True)
app.add_typer(cases, name="cases")


def open_database() -> closing[Database]:
    from service.database import Database

    return closing(Database(load_settings().database_url))


@app.command()
def backup(file: Annotated[Path, typer.Argument(dir_okay=False)]) -> None:
    """Write the cases, their history, the accounts and what the institution added to one file."""
    from service.cases.backup import create_backup

    if file.exists():
        raise InvalidInput(f"{file} zaten var; eski yedeğin üzerine yazılmaz, başka bir ad verin.")
    with open_database() as database:
        manifest = create_backup(database, Home(load_settings().home), file)
    out.print(f"Yedek yazıldı ve doğrulandı: {file} ({_contents(manifest)})", soft_wrap=True)
    warn("Yedek şifreli değildir ve kişisel veri içerir.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite existing data, after saving it.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Only verify the file.")] = False,
) -> None:
    """Load a backup, whichever kind of database it came from. Stop the servers first."""
    from service.cases.backup import restore_backup, verify_backup

    manifest = verify_backup(file)
    if check:
        out.print(f"Yedek sağlam ({_contents(manifest)})")
        return
    with open_database() as database:
        saved = restore_backup(database, Home(load_settings().home), file, replace=replace)
    out.print(f"Geri yüklendi ({_contents(manifest)})")
    if saved:
        warn(f"Önceki veri {saved} dosyasında; kişisel veri içerir, gerekmiyorsa silin.")
    if any(name.startswith("home/additions/") for name in manifest.sha256):
        warn("Kurumun eklediği mevzuatın aranabilmesi için `evrak setup` komutunu çalıştırın.")


@app.command()
def train(as_json: AsJson = False) -> None:
    """Learn from the reviewed cases. The new model is adopted only if it scores no worse."""
    from agents.learning import retrain
    from service.cases.corrections import corrections

    engine = open_engine()
    with open_database() as database:
        examples = corrections(database)
    err.print(f"İncelenmiş {len(examples)} kayıttan öğreniliyor…")
    report = retrain(engine.institution, engine.corpus.models.encoder, engine.home.learned, examples)
    if as_json:
        print_json(report)
    else:
        out.print(report.message)


@cases.command()
def erase(
    number: Annotated[str, typer.Argument(help="The registry number, as 2026/000123.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Remove one case's personal data for good."""
    from service.access.principal import COMMAND_LINE
    from service.cases import erasure, records

    with open_database() as database:
        with database.reading() as connection:
            case = records.summarise(records.find_by_number(connection, number), COMMAND_LINE)
        if not yes:
            err.print(f"{case.registry_number}: {case.subject or case.source or ''}")
            typer.confirm("Bu kaydın içeriği geri alınamayacak biçimde silinsin mi?", abort=True, err=True)
        with database.writing() as connection:
            erasure.erase(connection, case.id, COMMAND_LINE.name)
        out.print(f"{case.registry_number} sayılı kaydın kişisel verileri silindi.")
        if not erasure.sweep(database):
            warn("Veritabanının boş alanında iz kalmış olabilir; `evrak cases compact` komutunu çalıştırın.")


@cases.command()
def expire() -> None:
    """Erase the cases closed more than EVRAK_RETENTION_DAYS ago. A running server does this every hour."""
    from service.cases.erasure import erase_expired

    days = load_settings().retention_days
    if days is None:
        raise InvalidInput("Saklama süresi tanımlı değil; EVRAK_RETENTION_DAYS değişkenine gün sayısını yazın.")
    with open_database() as database:
        out.print(f"Saklama süresi dolan {erase_expired(database, days)} kaydın kişisel verileri silindi.")


@cases.command()
def compact() -> None:
    """Rewrite the database's files, so that nothing erased remains in their unused space."""
    from service.cases.erasure import sweep
    from service.errors import Conflict

    with open_database() as database:
        if not sweep(database, whatever_the_size=True):
            raise Conflict("Veritabanı yeniden yazılamadı: kullanımda ya da diskte yer yok. Sonra yeniden deneyin.")
    out.print("Veritabanı yeniden yazıldı.")


def _contents(manifest: Manifest) -> str:
    return (
        f"{manifest.created_at:%Y-%m-%d %H:%M} UTC, {manifest.rows['cases']} kayıt, {manifest.rows['accounts']} hesap"
    )
