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
    from service.cases.backup import BackupManifest
    from service.cases.restore import Restored
    from service.database import Database

app = typer.Typer()
cases = typer.Typer(help="Erase personal data, and keep the registry in order.", no_args_is_help=True)
app.add_typer(cases, name="cases")


def open_database() -> closing[Database]:
    from service.database import Database

    return closing(Database(load_settings().database_url))


@app.command()
def backup(file: Annotated[Path, typer.Argument(dir_okay=False)]) -> None:
    """Write the cases, their history, the accounts and what the institution added to one file."""
    from service.cases.backup import create_backup, holds_data, home_files
    from service.database.connection import exists, parse_url

    settings = load_settings()
    home, url = Home(settings.home), parse_url(settings.database_url)
    if file.exists():
        raise InvalidInput(f"{file} zaten var; eski yedeğin üzerine yazılmaz, başka bir ad verin.")
    if settings.institution and not settings.institution.is_file():
        raise InvalidInput(f"EVRAK_INSTITUTION dosyası bulunamadı: {settings.institution}")
    nothing = InvalidInput(f"Yedeklenecek bir şey yok ({url}); EVRAK_HOME ve EVRAK_DATABASE_URL ayarlarını denetleyin.")
    has_files = bool(home_files(home, home.institution))
    if not exists(settings.database_url) and not has_files:
        raise nothing
    with open_database() as database:
        if not holds_data(database) and not has_files:
            raise nothing
        manifest = create_backup(database, home, file, settings.institution)
    out.print(f"Yedek yazıldı ve doğrulandı: {file} ({_contents(manifest)})", soft_wrap=True)
    if not manifest.rows["cases"]:
        warn(f"Yedekte hiç kayıt yok ({url}); EVRAK_HOME ve EVRAK_DATABASE_URL ayarlarını denetleyin.")
    warn("Yedek şifreli değildir ve kişisel veri içerir.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite existing data, after saving it.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Only verify the file.")] = False,
) -> None:
    """Load a backup, whichever kind of database it came from. Stop the servers first."""
    from service.cases.backup import verify_backup
    from service.cases.erasure import sweep
    from service.cases.restore import clear_the_way, restore_backup

    manifest, settings = verify_backup(file), load_settings()
    if check:
        out.print(f"Yedek sağlam ({_contents(manifest)})")
        return
    home, damaged = Home(settings.home), clear_the_way(settings.database_url, replace=replace)
    with open_database() as database:
        restored = restore_backup(database, home, file, replace=replace, institution=settings.institution)
        out.print(f"Geri yüklendi ({_contents(manifest)})")
        for earlier in filter(None, (damaged, restored.saved)):
            warn(f"Önceki veri {earlier} dosyasında; kişisel veri içerir, gerekmiyorsa silin.")
        _say_what_is_unknown(restored)
        sweep(database, whatever_the_size=True)
    if settings.institution and "home/institution.yaml" in manifest.sha256:
        warn(f"Yedekteki kurum dosyası {home.institution} olarak yazıldı; EVRAK_INSTITUTION tanımlıyken o okunmaz.")
    if any(name.startswith("home/additions/") for name in manifest.sha256):
        warn("Kurumun eklediği mevzuatın aranabilmesi için `evrak setup` komutunu çalıştırın.")


@app.command()
def train(as_json: AsJson = False) -> None:
    """Learn from the reviewed cases. The new model is adopted only if it scores no worse."""
    from service.cases.corrections import corrections

    engine = open_engine()
    with open_database() as database:
        examples = corrections(database)
    err.print(f"İncelenmiş {len(examples)} kayıttan öğreniliyor…")
    report = engine.retrain(examples)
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
        erasure.erase_now(database, case.id, COMMAND_LINE.name)
    out.print(f"{case.registry_number} sayılı kaydın kişisel verileri silindi.")
    if any((backups := Home(load_settings().home).backups).glob("*.zip")):
        warn(f"{backups} içindeki yedekler bu kaydı hâlâ içeriyor olabilir.")


@cases.command("continue-after")
def continue_after(number: Annotated[str, typer.Argument(help="The last number given out, as 2026/000123.")]) -> None:
    """After a restore, skip the registry numbers that were given out since the backup."""
    from service.access.principal import COMMAND_LINE
    from service.cases import records, registration
    from service.database import counters
    from service.database.history import record

    year, last = records.parse_registry_number(number)
    with open_database() as database, database.writing() as connection:
        # Each lost case had an id too.
        counters.advance(connection, "cases", registration.continue_after(connection, year, last))
        record(connection, COMMAND_LINE.name, "registry_advanced", detail={"year": year, "number": last})
    out.print(f"{records.registry_number(year, last)} ve öncesi bir daha verilmeyecek.")


@cases.command()
def expire() -> None:
    """Erase the cases closed more than EVRAK_RETENTION_DAYS ago. A running server does this every hour."""
    from service.cases.erasure import erase_expired, sweep

    days = load_settings().retention_days
    if days is None:
        raise InvalidInput("Saklama süresi tanımlı değil; EVRAK_RETENTION_DAYS değişkenine gün sayısını yazın.")
    with open_database() as database:
        erased = erase_expired(database, days)
        sweep(database)
    out.print(f"Saklama süresi dolan {erased} kaydın kişisel verileri silindi.")


@cases.command()
def compact() -> None:
    """Rewrite the database's files, so that nothing erased remains in their unused space."""
    from service.cases.erasure import sweep

    with open_database() as database:
        sweep(database, whatever_the_size=True, even_if_clean=True)
    out.print("Veritabanı yeniden yazıldı.")


def _say_what_is_unknown(restored: Restored) -> None:
    if not restored.later_record:
        warn(
            "Yedekten sonrasını bilen bir veritabanı bulunamadı. O zamandan beri silinen kayıtlar geri gelmiş "
            "olabilir; onları `evrak cases erase` ile yeniden silin.",
            f"Bilinen son kayıt numarası: {restored.last_number or 'yok'}. Sonrakiler verilmişse, yeni evrak "
            "kaydetmeden önce `evrak cases continue-after SON_NUMARA` komutunu çalıştırın.",
        )
    if restored.unconfirmed:
        warn(
            f"Yedekten sonra kaldırılmış olabilecekleri için onay bekleyenler: {', '.join(restored.unconfirmed)}. "
            "Geçerli olanları `evrak user confirm AD` ya da `evrak key confirm AD` ile açın."
        )


def _contents(manifest: BackupManifest) -> str:
    return (
        f"{manifest.created_at:%Y-%m-%d %H:%M} UTC, {manifest.rows['cases']} kayıt, {manifest.rows['accounts']} hesap"
    )
