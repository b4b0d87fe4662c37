"""People with passwords, systems with keys, and the sessions of those signed in."""

import re
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from itertools import chain, count
from typing import Any

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import Field

from corpus import clock
from corpus.turkish import compose, fold
from service.access import attempts
from service.access.errors import SignInRequired
from service.access.principal import COMMAND_LINE, LOCAL, Principal, Role
from service.database import Database, tables
from service.database.history import record
from service.database.tables import accounts, cases, sessions
from service.digests import digest
from service.errors import Conflict, InvalidInput, Missing

SESSION_LIFE = timedelta(hours=12)
MIN_PASSWORD_LENGTH = 10
MAX_PASSWORD_LENGTH = 1024
KEY_PREFIX = "evrak_"

_NAME = re.compile(r"[a-z0-9][a-z0-9._@-]{0,63}")
_UNCONFIRMED = "Hesabınız yedekten geri yüklendi; bir yöneticinin `evrak user confirm` ile onaylaması gerekiyor."
_hasher = PasswordHasher()
# Each check takes 64 MB, so a crowd of sign-ins queues here.
_checking = threading.Semaphore(2)


class ListedAccount(Principal):
    created_at: datetime
    confirmed: bool = Field(description="False for one restored from a backup, until an administrator confirms it")


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def exist(self) -> bool:
        """Whether the operator has added any. The first start's own key does not count."""
        with self._database.reading() as connection:
            return connection.scalar(sa.select(accounts.c.name).where(~accounts.c.first_start).limit(1)) is not None

    def named(self, name: str) -> Principal | None:
        return self._principal(sa.select(accounts).where(accounts.c.name == plain_name(name)))

    def all(self) -> list[ListedAccount]:
        with self._database.reading() as connection:
            rows = connection.execute(sa.select(accounts).order_by(accounts.c.name))
            return [ListedAccount.model_validate(row, from_attributes=True) for row in rows]

    def add_user(self, name: str, password: str, role: Role, units: Sequence[str] = ()) -> None:
        self._add(name, "user", role, units, _hash_password(password))

    def add_key(self, name: str, role: Role, units: Sequence[str] = ()) -> str:
        """The key, shown this once. With 256 random bits, a fast hash protects it as well as a slow one."""
        key = new_key()
        self._add(name, "key", role, units, digest(key))
        return key

    def add_first_key(self, key: str) -> str:
        """The administrator's key of a first start, and its name. Each server on a shared database has its own."""
        names = chain([LOCAL.name], (f"(yerel {number})" for number in count(2)))
        while True:
            with suppress(Conflict):
                name = next(names)
                self._insert(
                    {"name": name, "kind": "key", "role": "admin", "units": [], "first_start": True}, digest(key)
                )
                return name

    def rotate_key(self, name: str, keep_old: timedelta = timedelta()) -> str:
        """A new secret for the same caller, whose jobs and idempotency keys stay its own."""
        name, key = plain_name(name), new_key()
        rotated = {
            "secret_hash": digest(key),
            "old_secret_hash": accounts.c.secret_hash,
            "old_secret_until": clock.now() + keep_old,
        }
        named = (accounts.c.name == name) & (accounts.c.kind == "key")
        with self._database.writing() as connection:
            _found(connection.execute(accounts.update().where(named).values(rotated)), name)
            connection.execute(sessions.delete().where(sessions.c.account == name))
            record(connection, COMMAND_LINE.name, "key_rotated", detail={"name": name})
        return key

    def confirm(self, name: str) -> None:
        """Let a restored account in again."""
        name = plain_name(name)
        with self._database.writing() as connection:
            _found(connection.execute(accounts.update().where(accounts.c.name == name).values(confirmed=True)), name)
            record(connection, COMMAND_LINE.name, "account_confirmed", detail={"name": name})

    def remove(self, name: str, kind: str) -> None:
        name = plain_name(name)
        with self._database.writing() as connection:
            removed = connection.execute(accounts.delete().where(accounts.c.name == name, accounts.c.kind == kind))
            _found(removed, name)
            _unassign(connection, name)
            record(connection, COMMAND_LINE.name, "account_removed", detail={"name": name})

    def set_role(self, name: str, role: Role, units: Sequence[str] = ()) -> None:
        name, rights = plain_name(name), {"role": role, "units": list(units)}
        with self._database.writing() as connection:
            _found(connection.execute(accounts.update().where(accounts.c.name == name).values(rights)), name)
            _unassign(connection, name, Principal(name=name, kind="user", role=role, units=tuple(units)))
            record(connection, COMMAND_LINE.name, "account_changed", detail={"name": name, **rights})

    def set_password(self, name: str, password: str, *, by: Principal = COMMAND_LINE) -> None:
        """Also ends the person's sessions and lifts a lock on the name."""
        name, hashed = plain_name(name), _hash_password(password)
        user = (accounts.c.name == name) & (accounts.c.kind == "user")
        with self._database.writing() as connection:
            _found(connection.execute(accounts.update().where(user).values(secret_hash=hashed)), name)
            connection.execute(sessions.delete().where(sessions.c.account == name))
            attempts.forget(connection, attempts.name_limit(name))
            record(connection, by.name, "password_changed", detail={"name": name})

    def change_password(self, user: Principal, current: str, new: str, address: str) -> None:
        self._check_password(user.name, current, address)
        self.set_password(user.name, new, by=user)

    def sign_in(self, name: str, password: str, address: str) -> str:
        """A new session's token."""
        name = plain_name(name)
        self._check_password(name, password, address)
        if self.named(name) is None:
            raise SignInRequired(_UNCONFIRMED)
        with self._database.writing() as connection:
            return _start_session(connection, name, address)

    def sign_in_link(self, name: str) -> str:
        """A token that `follow_link` takes once. It is stored under another digest, so it is no session."""
        account, token = self.named(name), secrets.token_urlsafe(32)
        if account is None:
            raise Missing(f"`{plain_name(name)}` adında böyle bir hesap yok.")
        link = {"token_hash": digest("link", token), "account": account.name, "expires_at": clock.now() + SESSION_LIFE}
        with self._database.writing() as connection:
            connection.execute(sessions.insert().values(link))
        return token

    def follow_link(self, token: str, address: str) -> str:
        """A new session's token."""
        live = (sessions.c.token_hash == digest("link", token)) & (sessions.c.expires_at > clock.now())
        with self._database.writing() as connection:
            name = connection.scalar(sessions.delete().where(live).returning(sessions.c.account))
            if name is None:
                raise SignInRequired("Bu giriş bağlantısı kullanılmış ya da süresi dolmuş.")
            return _start_session(connection, name, address)

    def sign_out(self, token: str) -> None:
        with self._database.writing() as connection:
            connection.execute(sessions.delete().where(sessions.c.token_hash == digest(token)))

    def by_session(self, token: str) -> Principal | None:
        live = (sessions.c.token_hash == digest(token)) & (sessions.c.expires_at > clock.now())
        return self._principal(sa.select(accounts).join(sessions).where(live))

    def by_key(self, key: str, address: str) -> Principal:
        """A right key always passes: one system with a stale key must not lock out others behind the same proxy."""
        if found := self.holder_of(key):
            return found
        attempts.charge(self._database, attempts.key_limit(address))
        raise SignInRequired("API anahtarı geçersiz, kaldırılmış ya da yedekten döndükten sonra onaylanmamış.")

    def holder_of(self, key: str) -> Principal | None:
        outgoing = (accounts.c.old_secret_hash == digest(key)) & (accounts.c.old_secret_until > clock.now())
        return self._principal(sa.select(accounts).where((accounts.c.secret_hash == digest(key)) | outgoing))

    def forget_expired(self) -> None:
        with self._database.writing() as connection:
            connection.execute(sessions.delete().where(sessions.c.expires_at <= clock.now()))
            connection.execute(tables.attempts.delete().where(tables.attempts.c.forgotten_at <= clock.now()))

    def _add(self, name: str, kind: str, role: Role, units: Sequence[str], secret_hash: str) -> None:
        name = plain_name(name)
        if not _NAME.fullmatch(name):
            raise InvalidInput(
                "Hesap adı harf ya da rakamla başlamalı, en çok 64 harf, rakam ve `. _ @ -` içermelidir."
            )
        self._insert({"name": name, "kind": kind, "role": role, "units": list(units)}, secret_hash)

    def _insert(self, account: dict[str, Any], secret_hash: str) -> None:
        try:
            with self._database.writing() as connection:
                connection.execute(accounts.insert().values(**account, secret_hash=secret_hash, created_at=clock.now()))
                record(connection, COMMAND_LINE.name, "account_added", detail=account)
        except sa.exc.IntegrityError:
            raise Conflict(f"`{account['name']}` adında bir kullanıcı ya da anahtar zaten var.") from None

    def _check_password(self, name: str, password: str, address: str) -> None:
        by_address, by_name = attempts.address_limit(address), attempts.name_limit(name)
        attempts.charge(self._database, by_address, by_name)
        with self._database.reading() as connection:
            user = (accounts.c.name == name) & (accounts.c.kind == "user")
            stored = connection.scalar(sa.select(accounts.c.secret_hash).where(user))
        try:
            with _checking:
                _hasher.verify(stored or _decoy_hash(), compose(password))
        except VerificationError:
            raise SignInRequired("Kullanıcı adı ya da parola yanlış.") from None
        with self._database.writing() as connection:
            attempts.refund(connection, by_address)
            attempts.forget(connection, by_name)

    def _principal(self, query: sa.Select[Any]) -> Principal | None:
        with self._database.reading() as connection:
            row = connection.execute(query.where(accounts.c.confirmed)).one_or_none()
        return Principal.model_validate(row, from_attributes=True) if row else None


def new_key() -> str:
    return KEY_PREFIX + secrets.token_urlsafe(32)


def _start_session(connection: sa.Connection, name: str, address: str) -> str:
    token = secrets.token_urlsafe(32)
    session = {"token_hash": digest(token), "account": name, "expires_at": clock.now() + SESSION_LIFE}
    connection.execute(sessions.insert().values(session))
    record(connection, name, "signed_in", detail={"address": address})
    return token


def _unassign(connection: sa.Connection, name: str, now: Principal | None = None) -> None:
    """Open cases that the person can no longer work on go back to their unit's inbox."""
    if now and now.owns_every_unit:
        return
    kept = now.units if now and now.has("clerk") else ()
    lost = (cases.c.assignee == name) & (cases.c.status == "open") & sa.func.coalesce(cases.c.unit, "").not_in(kept)
    connection.execute(cases.update().where(lost).values(assignee=None))


def plain_name(name: str) -> str:
    """`IŞIK`, `Işık` and `isik` are one account."""
    return fold(compose(name)).strip()


def _hash_password(password: str) -> str:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise InvalidInput(f"Parola en az {MIN_PASSWORD_LENGTH}, en çok {MAX_PASSWORD_LENGTH} karakter olmalıdır.")
    return _hasher.hash(compose(password))


@cache
def _decoy_hash() -> str:
    """Checked for an unknown name, so that the time taken does not tell which names exist."""
    return _hasher.hash(secrets.token_urlsafe(32))


def _found(result: sa.CursorResult[Any], name: str) -> None:
    if not result.rowcount:
        raise Missing(f"`{name}` adında böyle bir hesap yok.")
