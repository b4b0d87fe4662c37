"""Commands for people's accounts and systems' keys."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from service.access.principal import ALL_UNITS, LOCAL, ROLE_NAMES, Role
from service.cli.cases import open_database
from service.cli.common import AsJson, load_settings
from service.console import err, out, print_json, warn

if TYPE_CHECKING:
    from service.access.accounts import Accounts

app = typer.Typer()
users = typer.Typer(help="People who sign in with a password.", no_args_is_help=True)
keys = typer.Typer(help="API keys for other systems.", no_args_is_help=True)
app.add_typer(users, name="user")
app.add_typer(keys, name="key")

TheRole = Annotated[Role, typer.Option(help="search: the law only. clerk: cases too. admin: everything.")]
Units = Annotated[list[str] | None, typer.Option("--unit", help="A clerk's own unit; repeat it for several.")]
AllUnits = Annotated[bool, typer.Option("--all-units", help="A clerk who sees every unit's cases unmasked.")]
FromStdin = Annotated[bool, typer.Option("--password-stdin", help="Read the password from standard input.")]


@users.command("add")
def add_user(
    name: str, role: TheRole, unit: Units = None, all_units: AllUnits = False, password_stdin: FromStdin = False
) -> None:
    """Add a person. From the first account on, everyone has to sign in."""
    units = _units(role, unit, all_units)
    with _accounts() as accounts:
        accounts.add_user(name, _password(password_stdin), role, units)
    err.print(f"Kullanıcı eklendi: {name}")


@keys.command("add")
def add_key(name: str, role: TheRole, unit: Units = None, all_units: AllUnits = False) -> None:
    """Make a key and print it. From the first account on, everyone has to sign in."""
    units = _units(role, unit, all_units)
    with _accounts() as accounts:
        print(accounts.add_key(name, role, units))
    err.print("Anahtarı şimdi saklayın; bir daha gösterilemez.")


@keys.command("rotate")
def rotate_key(
    name: str, keep_old: Annotated[int, typer.Option(min=0, max=720, help="Hours for which the old key works.")] = 0
) -> None:
    """Print a new secret for a key. The caller keeps its name, jobs and idempotency keys."""
    with _accounts() as accounts:
        print(accounts.rotate_key(name, timedelta(hours=keep_old)))
    err.print("Anahtarı şimdi saklayın; bir daha gösterilemez.")


@users.command("link")
def sign_in_link(
    name: Annotated[str, typer.Argument(help="The first start's own account when left out.")] = LOCAL.name,
    server: str = "http://127.0.0.1:8000",
) -> None:
    """Print a link that signs in once, within 12 hours."""
    with _accounts() as accounts:
        print(f"{server.rstrip('/')}/giris/{accounts.sign_in_link(name)}")


@users.command("confirm")
@keys.command("confirm")
def confirm(names: list[str]) -> None:
    """Let accounts that a restore brought back sign in again."""
    with _accounts() as accounts:
        for name in names:
            accounts.confirm(name)
            err.print(f"Onaylandı: {name}")


@users.command("password")
def set_password(name: str, password_stdin: FromStdin = False) -> None:
    """Set a new password, end the person's sessions and lift a lock on the name."""
    with _accounts() as accounts:
        accounts.set_password(name, _password(password_stdin))
    err.print("Parola değiştirildi.")


@users.command("role")
@keys.command("role")
def set_role(name: str, role: TheRole, unit: Units = None, all_units: AllUnits = False) -> None:
    """Replace the role and the units."""
    units = _units(role, unit, all_units)
    with _accounts() as accounts:
        accounts.set_role(name, role, units)
    err.print("Yetki değiştirildi.")


@users.command("list")
def list_users(as_json: AsJson = False) -> None:
    """List the people."""
    _list("user", as_json)


@keys.command("list")
def list_keys(as_json: AsJson = False) -> None:
    """List the keys by name."""
    _list("key", as_json)


@users.command("remove")
def remove_user(name: str) -> None:
    """Remove a person and end their sessions. The history keeps their name."""
    _remove(name, "user")


@keys.command("remove")
def remove_key(name: str) -> None:
    """Revoke a key."""
    _remove(name, "key")


@contextmanager
def _accounts() -> Iterator[Accounts]:
    from service.access.accounts import Accounts

    with open_database() as database:
        yield Accounts(database)


def _list(kind: str, as_json: bool) -> None:
    with _accounts() as accounts:
        listed = [account for account in accounts.all() if account.kind == kind]
    for account in listed:
        if as_json:
            print_json(account)
        else:
            remarks = [*account.units, *([] if account.confirmed else ["(onay bekliyor)"])]
            out.print(f"{account.name:24} {ROLE_NAMES[account.role]:16} {', '.join(remarks)}".rstrip())


def _remove(name: str, kind: str) -> None:
    with _accounts() as accounts:
        accounts.remove(name, kind)
        err.print(f"Kaldırıldı: {name}")
        if not accounts.exist():
            warn("Hiç hesap kalmadı: arama bu makinede girişsiz kullanılır; başka makineden erişilemez.")


def _password(from_stdin: bool) -> str:
    if from_stdin:
        from corpus.reading import decode_text

        return decode_text(sys.stdin.buffer.read()).rstrip("\r\n")
    return typer.prompt("Parola", hide_input=True, confirmation_prompt="Parola (yeniden)", err=True)


def _units(role: Role, units: list[str] | None, all_units: bool) -> list[str]:
    from service.installation.institution import institution_of

    if role != "clerk":
        if units or all_units:
            raise typer.BadParameter("Birim yalnızca `clerk` rolüne verilir.")
        return []
    if all_units:
        return [ALL_UNITS]
    known = institution_of(load_settings()).units
    if unknown := [unit for unit in units or [] if unit not in known]:
        raise typer.BadParameter(f"Böyle bir birim yok: {', '.join(unknown)}. Birimler: {', '.join(known)}.")
    if not units:
        warn("Birim verilmedi: bu hesap evrak kaydedebilir, ama başkalarınınkini okuyamaz (--unit, --all-units).")
    return units or []
