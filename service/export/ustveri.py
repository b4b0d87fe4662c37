"""The e-Yazışma 2.0 metadata (Üstveri) of a draft, for the office's EBYS to complete.

The date, the number and the signatures belong to another part, which is written at signing.
"""

import re
import uuid
from collections.abc import Iterator

from lxml import etree
from lxml.builder import ElementMaker

from agents.drafting.letter import BLANK, Letter
from agents.institution import Institution
from corpus.turkish import fold
from corpus.turkish.case import ALPHABET
from corpus.turkish.dates import find_dates

_ROOT = "urn:dpt:eyazisma:schema:xsd:Ustveri-2"
_TYPES = "urn:dpt:eyazisma:schema:xsd:Tipler-2"
_NAMESPACES = {None: _ROOT, "tipler": _TYPES}
E = ElementMaker(namespace=_TYPES, nsmap=_NAMESPACES)

# The schema wants a code for every body. This one fits its pattern and is nobody's.
_UNKNOWN_CODE = "0" * 14
_NOTICE = (
    " TASLAK: imzasız ve mühürsüz üstveri. EBYS'de tamamlanacaklar: sıfırlardan oluşan KKK (DETSİS) değerleri, "
    "eklerin türü, GÜNLÜDÜR yazılarda miat, doğrulama adresi ve [[...]] ile işaretli yerler. "
)
_LIST_MARK = re.compile(r"^(?:([^\W\d_])\)|\d{1,3}[.)-]|[-•*]) ")
# Version 2.0 has no code for KİŞİYE ÖZEL.
_SECRECY_CODES = {
    "": "YOK",
    "hizmete ozel": "HZO",
    "ozel": "OZL",
    "kisiye ozel": "OZL",
    "gizli": "GZL",
    "cok gizli": "CGZ",
}
_DISTRIBUTION_KINDS = {"geregi": "GRG", "bilgi": "BLG"}
_CITED_NUMBER = re.compile(r"tarihli ve (\S{1,60}) sayılı")
_FILE_CODE = re.compile(r"-(\d{3}(?:\.\d{2})*)-")


def write_ustveri(letter: Letter, institution: Institution) -> bytes:
    attachments = [_attachment(number, name) for number, name in enumerate(letter.attachments, 1)]
    references = [_reference(index, text) for index, text in enumerate(letter.references)]
    root = ElementMaker(namespace=_ROOT, nsmap=_NAMESPACES).UstVeri(
        E.BelgeId(_new_id()),
        E.Konu(letter.subject or "[[Konu]]"),
        E.GuvenlikKodu(_SECRECY_CODES[fold(letter.secrecy)]),
        E.MimeTuru("application/pdf"),
        E.DagitimListesi(*_deliveries(letter)),
        *([E.Ekler(*attachments)] if attachments else []),
        *([E.Ilgiler(*references)] if references else []),
        E.Dil("tur"),
        E.Olusturan(_body(institution.name, institution.detsis)),
        E.DosyaAdi("ustyazi.pdf"),
        *_file_code(letter.number),
        E.DogrulamaBilgisi(E.DogrulamaAdresi("[[Doğrulama adresi]]")),
    )
    root.addprevious(etree.Comment(_NOTICE))
    return etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _new_id() -> str:
    return str(uuid.uuid4()).upper()


def _deliveries(letter: Letter) -> list[etree._Element]:
    urgency = "GNL" if "gunlu" in fold(letter.urgency) else "ACL" if letter.urgency else "NRM"
    addressees = list(_distributed(letter.distribution)) or [(next(iter(letter.addressee), "[[Muhatap]]"), "GRG")]
    return [E.Dagitim(_party(name), E.Ivedilik(urgency), E.DagitimTuru(kind)) for name, kind in addressees]


def _distributed(lines: list[str]) -> Iterator[tuple[str, str]]:
    kind = "GRG"
    for line in lines:
        label, _, rest = line.partition(":")
        if fold(label).strip() in _DISTRIBUTION_KINDS:
            kind, line = _DISTRIBUTION_KINDS[fold(label).strip()], rest.strip()
        if line:
            yield _LIST_MARK.sub("", line), kind


def _party(name: str) -> etree._Element:
    greeting, _, person = name.partition(" ")
    if fold(greeting) not in ("sayin", "sn."):
        return _body(name)
    given, _, family = ("", "", "") if BLANK.search(person) else person.rpartition(" ")
    return E.GercekSahis(E.Kisi(E.IlkAdi(given or "[[Ad]]"), E.Soyadi(family or "[[SOYAD]]")))


def _body(name: str, code: str | None = None) -> etree._Element:
    return E.KurumKurulus(E.KKK(code or _UNKNOWN_CODE), E.Adi(name))


def _attachment(number: int, name: str) -> etree._Element:
    # An electronic attachment needs its file, which a draft does not have.
    return E.Ek(E.Id(Value=_new_id()), E.Tur("FZK"), E.Ad(_LIST_MARK.sub("", name)), E.SiraNo(str(number)))


def _reference(index: int, text: str) -> etree._Element:
    mark, number = _LIST_MARK.match(text), _CITED_NUMBER.search(text)
    return E.Ilgi(
        E.Id(Value=_new_id()),
        *([E.BelgeNo(number[1])] if number else []),
        *_cited_date(text),
        E.Etiket(mark[1] if mark and mark[1] else ALPHABET[index % len(ALPHABET)]),
        E.Ad(_LIST_MARK.sub("", text)),
    )


def _cited_date(text: str) -> list[etree._Element]:
    days = [found.date for found in find_dates(text) if text.startswith(" tarihli", found.end)]
    return [E.Tarih(f"{day}T00:00:00") for day in days[:1]]


def _file_code(number: str) -> list[etree._Element]:
    match = _FILE_CODE.search(number)
    return [E.SdpBilgisi(E.AnaSdp(E.Kod(match[1]), E.Ad("[[Dosya planındaki adı]]")))] if match else []
