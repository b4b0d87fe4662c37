"""e-Yazışma packages, versions 1.3 and 2.0: the letter, its attachments and the metadata."""

import re
from collections import defaultdict
from datetime import date, datetime
from functools import partial
from pathlib import PurePosixPath
from urllib.parse import unquote

from corpus.clock import local_date
from corpus.document import DeclaredFields, Delivery, Document
from corpus.errors import UnreadableDocument
from corpus.reading.archive import Archive, Element
from corpus.reading.limits import Allowance
from corpus.reading.parts import InnerFile, ReadInner, name_unread, with_attachments
from corpus.reading.plain import clean

_RELATIONSHIPS = "_rels/.rels"
_RELATION = "http://eyazisma.dpt/iliskiler/"
_URGENCIES = {"GNL": "GÜNLÜDÜR", "ACL": "ACELE", "IVD": "ACELE", "CIV": "ACELE"}
_KEPT_ELSEWHERE = {"FZK": "fiziksel bir ek", "HRF": "dış bir kaynağa bağlantı"}
_SECRECY = {"HZO": "Hizmete Özel", "OZL": "Özel", "GZL": "Gizli", "CGZ": "Çok Gizli", "KSO": "Kişiye Özel"}
_PERIOD = re.compile(
    r"P(?:(\d{1,2})Y)?(?:(\d{1,2})M)?(?:(\d{1,3})W)?(?:(\d{1,4})D)?(?:T(?:(\d{1,5})H)?(?:(\d{1,7})M)?(?:([\d.]{1,16})S)?)?"
)
# Seconds in each of those units. No year or month is shorter, so a period never ends late.
_DAY = 86_400
_UNITS = (365 * _DAY, 28 * _DAY, 7 * _DAY, _DAY, 3_600, 60, 1)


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
    names = [*parts["ustyazi"][1:], *parts["ek"], *parts["imzasizek"]]
    names += [name for folder in ("Ekler/", "ImzasizEkler/") for name in archive.under(folder, besides=names)]
    _name_absent_attachments(letter, metadata, len(names))
    attachments = [InnerFile(unquote(PurePosixPath(name).name), partial(archive.read, name)) for name in names]
    return with_attachments(letter, attachments, read, allowance)


def _name_absent_attachments(letter: Document, metadata: Element, packed: int) -> None:
    listed = metadata.findall("{*}Ekler/{*}Ek")
    for number, attachment in enumerate(listed, 1):
        if kind := _KEPT_ELSEWHERE.get(_value(attachment, "Tur")):
            name_unread(letter, f"Üstverideki {number}. ek {kind}; pakette olmadığından okunmadı.")
    if (absent := sum(_value(attachment, "Tur") == "DED" for attachment in listed) - packed) > 0:
        name_unread(letter, f"Üstveride sayılan eklerden {absent} tanesi pakette yok.")


def _declared(metadata: Element, final: Element, *, signed: bool) -> DeclaredFields:
    deliveries = list(map(_delivery, metadata.iterfind("{*}DagitimListesi/{*}Dagitim")))
    return DeclaredFields(
        date=_date(_value(final, "Tarih")),
        number=_value(final, "BelgeNo") or None,
        subject=_value(metadata, "Konu") or None,
        sender=next(map(_party, metadata.iterfind("{*}Olusturan")), None) or None,
        addressee="; ".join(filter(None, (delivery.name for delivery in deliveries))) or None,
        references=list(filter(None, map(_reference, metadata.iterfind("{*}Ilgiler/{*}Ilgi")))),
        signed=signed,
        official=True,
        deliveries=deliveries,
    ).for_office(None)


def _delivery(element: Element) -> Delivery:
    return Delivery(
        name=_party(element),
        detsis=list(filter(None, (_value(element, "KurumKurulus", code) for code in ("KKK", "BirimKKK")))),
        urgency=_URGENCIES.get(_value(element, "Ivedilik")),
        reply_days=_days(_value(element, "Miat")),
        for_information=_value(element, "DagitimTuru") == "BLG",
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


def _days(duration: str) -> int | None:
    """Whole days, and one for a period of less."""
    if not (match := _PERIOD.fullmatch(duration.upper())):
        return None
    counts = (int(count.partition(".")[0] or 0) for count in match.groups(""))
    seconds = sum(count * unit for count, unit in zip(counts, _UNITS, strict=True))
    return max(seconds // _DAY, 1) if seconds else None
