"""Tells the intake system that the event feed has more to read. The call is signed as Standard Webhooks describes."""

import base64
import hmac
import json
import logging
from time import monotonic

import sqlalchemy as sa

from corpus import clock
from service.database import Database, counters
from service.database.tables import events
from service.settings import Settings

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
FIRST_PAUSE_SECONDS = 1
LONGEST_PAUSE_SECONDS = 300
_ENCODED_SECRET = "whsec_"


class Webhook:
    """One call stands for all events up to its cursor, and is repeated until it is answered with 2xx."""

    def __init__(self, database: Database, url: str, secret: str) -> None:
        self._database = database
        self._url = url
        encoded = secret.removeprefix(_ENCODED_SECRET)
        self._secret = base64.b64decode(f"{encoded}==") if encoded != secret else secret.encode()
        self._pause = self._not_before = 0.0
        self.fault: str | None = None

    @classmethod
    def of(cls, settings: Settings, database: Database) -> "Webhook | None":
        url, secret = settings.webhook_url, settings.webhook_secret
        return cls(database, str(url), secret.get_secret_value()) if url and secret else None

    def is_due(self) -> bool:
        with self._database.reading() as connection:
            due = _unannounced(connection) is not None
        if not due:
            self.fault = None
        return due and monotonic() >= self._not_before

    def call(self) -> None:
        with self._database.reading() as connection:
            cursor = _unannounced(connection)
        if cursor is None:
            return
        self.fault = self._post(cursor)
        if self.fault:
            self._pause = min(max(2 * self._pause, FIRST_PAUSE_SECONDS), LONGEST_PAUSE_SECONDS)
            self._not_before = monotonic() + self._pause
            logger.warning("the webhook failed (%s), and will be tried again in %.0f s", self.fault, self._pause)
            return
        self._pause = 0
        with self._database.writing() as connection:
            counters.raise_to(connection, "webhook", cursor)

    def _post(self, cursor: int) -> str | None:
        """Why the call failed, if it did."""
        import httpx

        body = json.dumps({"type": "events.available", "cursor": str(cursor)}).encode()
        name, moment = f"events_{cursor}", str(int(clock.now().timestamp()))
        signature = base64.b64encode(hmac.digest(self._secret, f"{name}.{moment}.".encode() + body, "sha256")).decode()
        headers = {"webhook-id": name, "webhook-timestamp": moment, "webhook-signature": f"v1,{signature}"}
        headers["Content-Type"] = "application/json"
        try:
            # No proxy from the environment and no redirect: the call goes where the operator said, and nowhere else.
            client = httpx.Client(timeout=TIMEOUT_SECONDS, trust_env=False, verify=httpx.create_ssl_context())
            with client, client.stream("POST", self._url, content=body, headers=headers) as answer:
                return None if answer.is_success else f"HTTP {answer.status_code}"
        except httpx.HTTPError as error:
            return type(error).__name__


def _unannounced(connection: sa.Connection) -> int | None:
    latest = connection.scalar(sa.select(sa.func.max(events.c.position))) or 0
    return latest if latest > counters.read(connection, "webhook") else None
