"""e-Yazışma packages, versions 1.3 and 2.0: the letter, its attachments and the metadata."""

import re
from collections import defaultdict
from datetime import date, datetime
from functools import partial
from pathlib import PurePosixPath
from urllib.parse import unquote

from corpus.clock import local_date
from corpus.document import DeclaredFields, Document
from corpus.errors import UnreadableDocument
from corpus.reading.archive import Archive, Element
from corpus.reading.limits import Allowance
from corpus.reading.parts import Attachment, ReadInner, with_attachments
from corpus.reading.plain import clean

_RELATIONSHIPS = "_rels/.rels"
_RELATION = "http://eyazisma.dpt/iliskiler/"
_HURRIED = frozenset({"ACL", "IVD", "CIV"})
_SECRECY = {"HZO": "Hizmete Özel", "OZL": "Özel", "GZL": "Gizli", "CGZ": "Çok Gizli", "KSO": "Kişiye Özel"}
_PERIOD = re.compile(r"P(?:0Y)?(?:(\d{1,2})M)?(?:(\d{1,4})D)?(?:T.*)?")
# No month is shorter, so a period given in months never ends late.
_SHORTEST_MONTH = 28


def package_parts(archive: Archive) -> dict[str, list[str]]:
    """Member names by their role in the package; empty for any other ZIP."""
    parts: dict[str, list[str]] = defaultdict(list)
    for relation in archive.xml(_RELATIONSHIPS) if _RELATIONSHIPS in archive else ():
        kind, target = relation.get("Type", "").lower(), relation.get("Target", "")
        if kind.startswith(_RELATION):
            parts[kind.removeprefix(_RELATION)].append(target if target in archive else unquote(target))
    return parts


def read_eyp(archive: Archive, parts: dict[str, list[str]], read: ReadInner, allowance: Allowance) -> Document:
    if archive.under("SifreliIcerik/"):
        raise UnreadableDocument("e-Yazışma paketi şifreli. EBYS'de şifresini çözüp açık paketi (.eyp) gönderin.")
    if not (parts["ustyazi"] and parts["ustveri"]):
        raise UnreadableDocument("e-Yazışma paketi bozuk: üst yazısı veya üstverisi yok.")
    metadata = archive.xml(parts["ustveri"][0])
    # Version 2.0 moves the date and the number to a part that is written at signing.
    final = archive.xml(parts["nihaiustveri"][0]) if parts["nihaiustveri"] else metadata
    letter = read(archive.read(parts["ustyazi"][0]), parts["ustyazi"][0])
    letter.format = "eyp"
    letter.declared = _declared(metadata, final, signed=bool(archive.under("Imzalar/ImzaCades")))
    if secrecy := _SECRECY.get(_value(metadata, "GuvenlikKodu")):
        letter.warnings.append(f"Paketin gizlilik derecesi: {secrecy}.")
    names = [*parts["ek"], *parts["imzasizek"]]
    attachments = [Attachment(unquote(PurePosixPath(name).name), partial(archive.read, name)) for name in names]
    return with_attachments(letter, attachments, read, allowance)


def _declared(metadata: Element, final: Element, *, signed: bool) -> DeclaredFields:
    deliveries = metadata.findall("{*}DagitimListesi/{*}Dagitim")
    # A package does not say which of its addressees we are, so the strictest of their terms is taken.
    urgencies = {_value(delivery, "Ivedilik") for delivery in deliveries}
    periods = [days for delivery in deliveries if (days := _days(_value(delivery, "Miat")))]
    return DeclaredFields(
        date=_date(_value(final, "Tarih")),
        number=_value(final, "BelgeNo") or None,
        subject=_value(metadata, "Konu") or None,
        sender=next(map(_party, metadata.iterfind("{*}Olusturan")), None) or None,
        addressee="; ".join(filter(None, map(_party, deliveries))) or None,
        references=list(filter(None, map(_reference, metadata.iterfind("{*}Ilgiler/{*}Ilgi")))),
        urgency="GÜNLÜDÜR" if "GNL" in urgencies else "ACELE" if urgencies & _HURRIED else None,
        reply_days=min(periods, default=None),
        signed=signed,
    )


def _value(parent: Element, *path: str) -> str:
    return " ".join(clean(parent.findtext("/".join(f"{{*}}{step}" for step in path)) or "").split())


def _party(holder: Element) -> str:
    person = (_value(holder, "GercekSahis", "Kisi", part) for part in ("IlkAdi", "IkinciAdi", "Soyadi"))
    body = _value(holder, "KurumKurulus", "Adi") or _value(holder, "TuzelSahis", "Adi")
    return body or " ".join(filter(None, person))


def _reference(reference: Element) -> str:
    day, number = _date(_value(reference, "Tarih")), _value(reference, "BelgeNo")
    facts = [f"{day:%d.%m.%Y} tarihli" if day else "", f"{number} sayılı" if number else ""]
    return f"{' ve '.join(filter(None, facts))} yazı" if any(facts) else _value(reference, "Ad")


def _date(stamp: str) -> date | None:
    try:
        return local_date(datetime.fromisoformat(stamp))
    except (ValueError, OverflowError):
        return None


def _days(duration: str) -> int:
    match = _PERIOD.fullmatch(duration)
    return int(match[1] or 0) * _SHORTEST_MONTH + int(match[2] or 0) if match else 0
