"""Downloads legislation from Bedesten, the Ministry of Justice's service behind mevzuat.adalet.gov.tr.

The service has no published contract. What is assumed of it here comes from recorded replies and others' clients.
"""

import base64
import binascii
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import httpx
from pydantic import BaseModel, Field, ValidationError

from corpus import clock
from corpus.errors import CorpusUnavailable, InvalidCorpus
from corpus.files import write_atomically
from corpus.law.regulation import Catalogued
from corpus.law.sources import CONNECT_SECONDS
from corpus.progress import Progress

URL = "https://bedesten.adalet.gov.tr/mevzuat"
# Our names for the service's kinds. Its own names are taken too.
KINDS = {
    "kanun": ("KANUN",),
    "khk": ("KHK",),
    "cbk": ("CB_KARARNAME",),
    "tuzuk": ("TUZUK",),
    "yonetmelik": ("YONETMELIK", "CB_YONETMELIK", "KKY"),
    "universite-yonetmeligi": ("UY",),
    "teblig": ("TEBLIGLER",),
    "genelge": ("CB_GENELGE",),
    "karar": ("CB_KARAR",),
}
PAGE_SIZE = 20
# The service allows about ten requests in 30 seconds. Staying under that is faster than being refused.
REQUESTS, WINDOW_SECONDS = 9, 31

_READ_SECONDS = 60
_ATTEMPTS = 5
_LONGEST_WAIT = 300
_HEADERS = {
    "Content-Type": "application/json; charset=utf-8",
    "AdaletApplicationName": "UyapMevzuat",
    "Origin": "https://mevzuat.adalet.gov.tr",
    "Referer": "https://mevzuat.adalet.gov.tr/",
    "User-Agent": "Evrak (evrak corpus fetch)",
    "Connection": "close",  # Connections that are kept alive sometimes hang.
}
# No sort key is unique, so a listing can skip records; another order then finds them.
_ORDERS = ("RESMI_GAZETE_TARIHI", "MEVZUAT_ADI")
_CATALOGUE = ".catalogue"


class Refusal(CorpusUnavailable):
    """The service answered, and said no."""


class _Record(BaseModel):
    id: str = Field(alias="mevzuatId", pattern=r"^[\w-]{1,40}$", coerce_numbers_to_str=True)
    title: str = Field(alias="mevzuatAdi")
    published: datetime | None = Field(default=None, alias="resmiGazeteTarihi")
    issue: str | None = Field(default=None, alias="resmiGazeteSayisi", coerce_numbers_to_str=True)
    url: str | None = None


class _Page(BaseModel):
    records: list[_Record] = Field(alias="mevzuatList")
    total: int


@dataclass
class Fetched:
    downloaded: int = 0
    present: int = 0
    problems: list[str] = field(default_factory=list)


class Bedesten:
    def __init__(self, url: str = URL, sleep: Callable[[float], None] = time.sleep) -> None:
        self._url, self._sleep = url.rstrip("/"), sleep
        self._sent: deque[float] = deque(maxlen=REQUESTS)

    def fetch(
        self,
        folder: Path,
        kinds: Sequence[str],
        title: str | None = None,
        *,
        again: bool = False,
        progress: Progress = lambda done, total: None,
    ) -> Fetched:
        """Download each listed text that the folder lacks, or with `again` every one. A stopped run goes on."""
        result = Fetched()
        for kind in service_kinds(kinds):
            for done, (record, total) in enumerate(self._listing(kind, title, result), 1):
                stem = f"{kind.lower()}-{record.id}"
                if not again and any((folder / f"{stem}{suffix}").exists() for suffix in (".html", ".pdf")):
                    result.present += 1
                else:
                    try:
                        self._download(record, folder, stem)
                        result.downloaded += 1
                    except Refusal as error:
                        result.problems.append(f"{' '.join(record.title.split())}: {error}")
                progress(done, total)
        return result

    def _listing(self, kind: str, title: str | None, result: Fetched) -> Iterator[tuple[_Record, int]]:
        seen: set[str] = set()
        total = 0
        for order in _ORDERS:
            asked = {"pageSize": PAGE_SIZE, "sortFields": [order], "sortDirection": "desc", "mevzuatTurList": [kind]}
            asked |= {"mevzuatAdi": title} if title else {}
            number = 0
            while not number or (number * PAGE_SIZE < total and len(seen) < total):
                number += 1
                try:
                    page = _Page.model_validate(self._call("searchDocuments", {**asked, "pageNumber": number}))
                except ValidationError as error:
                    raise CorpusUnavailable("Mevzuat hizmetinin listesi beklenen biçimde değil.") from error
                total = page.total
                for record in page.records:
                    if record.id not in seen:
                        seen.add(record.id)
                        yield record, total
                if not page.records:
                    break
            if len(seen) >= total:
                return
        result.problems.append(f"{kind}: hizmet {total} metin bildirdi, listesinde {len(seen)} metin çıktı.")

    def _download(self, record: _Record, folder: Path, stem: str) -> None:
        reply = self._call("getDocumentContent", {"documentType": "MEVZUAT", "id": record.id})
        try:
            content = base64.b64decode(reply["content"])
        except (binascii.Error, KeyError, TypeError) as error:
            raise Refusal("metin okunamayan bir biçimde geldi.") from error
        if not content.strip():
            raise Refusal("metin boş geldi.")
        listed = Catalogued(
            title=" ".join(record.title.split()),
            gazette_date=clock.local_date(record.published) if record.published else None,
            gazette_number=record.issue,
            source_url=record.url,
        )
        path = folder / f"{stem}{'.pdf' if content.startswith(b'%PDF') else '.html'}"
        write_atomically(_catalogue_path(path), listed.model_dump_json().encode())
        write_atomically(path, content)

    def _call(self, path: str, data: dict[str, Any]) -> Any:
        body = {"data": data, "applicationName": "UyapMevzuat"} | ({"paging": True} if "pageSize" in data else {})
        timeout = httpx.Timeout(_READ_SECONDS, connect=CONNECT_SECONDS)
        for attempt in range(1, _ATTEMPTS + 1):
            self._wait_for_a_turn()
            wait = 2.0**attempt
            try:
                response = httpx.post(f"{self._url}/{path}", json=body, headers=_HEADERS, timeout=timeout)
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                cause = "zaman aşımı" if isinstance(error, httpx.TimeoutException) else f"bağlantı hatası: {error}"
                if attempt == 2 and len(self._sent) == attempt:
                    break  # It never answered, as on a network with no way out.
            else:
                if response.is_success:
                    return _data_of(response)
                cause = f"HTTP {response.status_code}"
                if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                    asked = response.headers.get("Retry-After", "")
                    wait = min(int(asked) + 1 if asked.isdigit() else WINDOW_SECONDS, _LONGEST_WAIT)
                elif not response.is_server_error:
                    break
            if attempt < _ATTEMPTS:
                self._sleep(wait)
        raise CorpusUnavailable(f"Mevzuat hizmetine ulaşılamadı ({cause}). Aynı komut kaldığı yerden sürdürür.")

    def _wait_for_a_turn(self) -> None:
        if len(self._sent) == REQUESTS and (early := self._sent[0] + WINDOW_SECONDS - time.monotonic()) > 0:
            self._sleep(early)
        self._sent.append(time.monotonic())


def service_kinds(kinds: Sequence[str]) -> list[str]:
    known: dict[str, Sequence[str]] = {own: (own,) for names in KINDS.values() for own in names} | dict(KINDS)
    if unknown := [kind for kind in kinds if kind not in known]:
        raise InvalidCorpus(f"Bilinmeyen mevzuat türü: {unknown[0]}. Türler: {', '.join(KINDS)}.")
    return list(dict.fromkeys(own for kind in kinds for own in known[kind]))


def catalogued(path: Path) -> Catalogued | None:
    """What the service's list said of a file that was fetched."""
    try:
        return Catalogued.model_validate_json(_catalogue_path(path).read_bytes())
    except (OSError, ValidationError):
        return None


def _catalogue_path(path: Path) -> Path:
    return path.parent / _CATALOGUE / f"{path.name}.json"


def _data_of(response: httpx.Response) -> Any:
    """An error arrives as HTTP 200 too."""
    try:
        reply = response.json()
        if reply["metadata"]["FMTY"] != "SUCCESS":
            raise Refusal(f"Mevzuat hizmeti isteği reddetti: {str(reply['metadata'].get('FMTE'))[:200]}")
        return reply["data"]
    except (ValueError, KeyError, TypeError) as error:
        raise CorpusUnavailable("Mevzuat hizmetinin yanıtı beklenen biçimde değil.") from error
