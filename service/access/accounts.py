"""People with passwords, systems with keys, and the sessions of those signed in."""

import re
import secrets
import threading
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from corpus import clock
from corpus.turkish import compose, fold
from service.access import attempts
from service.access.errors import SignInRequired
from service.access.principal import COMMAND_LINE, Principal, Role
from service.cases.history import record
from service.database import Database, tables
from service.database.tables import accounts, sessions
from service.digests import digest
from service.errors import Conflict, InvalidInput, Missing

SESSION_LIFE = timedelta(hours=12)
MIN_PASSWORD_LENGTH = 10
MAX_PASSWORD_LENGTH = 1024
KEY_PREFIX = "evrak_"

_NAME = re.compile(r"[a-z0-9][a-z0-9._@-]{0,63}")
_hasher = PasswordHasher()
# Each check takes 64 MB, so a crowd of sign-ins queues here.
_checking = threading.Semaphore(2)


class Account(Principal):
    created_at: datetime


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def exist(self) -> bool:
        with self._database.reading() as connection:
            return connection.scalar(sa.select(accounts.c.name).limit(1)) is not None

    def all(self) -> list[Account]:
        with self._database.reading() as connection:
            rows = connection.execute(sa.select(accounts).order_by(accounts.c.name))
            return [Account.model_validate(row, from_attributes=True) for row in rows]

    def add_user(self, name: str, password: str, role: Role, units: Sequence[str] = ()) -> None:
        self._add(name, "user", role, units, _hash_password(password))

    def add_key(self, name: str, role: Role, units: Sequence[str] = ()) -> str:
        """The key, shown this once. With 256 random bits, a fast hash protects it as well as a slow one."""
        key = KEY_PREFIX + secrets.token_urlsafe(32)
        self._add(name, "key", role, units, digest(key))
        return key

    def remove(self, name: str, kind: str) -> None:
        name = plain_name(name)
        with self._database.writing() as connection:
            removed = connection.execute(accounts.delete().where(accounts.c.name == name, accounts.c.kind == kind))
            _found(removed, name)
            record(connection, COMMAND_LINE.name, "account_removed", detail={"name": name})

    def set_role(self, name: str, role: Role, units: Sequence[str] = ()) -> None:
        name, rights = plain_name(name), {"role": role, "units": list(units)}
        with self._database.writing() as connection:
            _found(connection.execute(accounts.update().where(accounts.c.name == name).values(rights)), name)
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
        name, token = plain_name(name), secrets.token_urlsafe(32)
        self._check_password(name, password, address)
        session = {"token_hash": digest(token), "account": name, "expires_at": clock.now() + SESSION_LIFE}
        with self._database.writing() as connection:
            connection.execute(sessions.insert().values(session))
            record(connection, name, "signed_in", detail={"address": address})
        return token

    def sign_out(self, token: str) -> None:
        with self._database.writing() as connection:
            connection.execute(sessions.delete().where(sessions.c.token_hash == digest(token)))

    def by_session(self, token: str) -> Principal | None:
        live = (sessions.c.token_hash == digest(token)) & (sessions.c.expires_at > clock.now())
        return self._principal(sa.select(accounts).join(sessions).where(live))

    def by_key(self, key: str, address: str) -> Principal:
        """A right key always passes: one system with a stale key must not lock out others behind the same proxy."""
        if found := self._principal(sa.select(accounts).where(accounts.c.secret_hash == digest(key))):
            return found
        attempts.charge(self._database, attempts.key_limit(address))
        raise SignInRequired("API anahtarı geçersiz ya da kaldırılmış.")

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
        account = {"name": name, "kind": kind, "role": role, "units": list(units)}
        try:
            with self._database.writing() as connection:
                connection.execute(accounts.insert().values(**account, secret_hash=secret_hash, created_at=clock.now()))
                record(connection, COMMAND_LINE.name, "account_added", detail=account)
        except sa.exc.IntegrityError:
            raise Conflict(f"`{name}` adında bir kullanıcı ya da anahtar zaten var.") from None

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
            row = connection.execute(query).one_or_none()
        return Principal.model_validate(row, from_attributes=True) if row else None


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
