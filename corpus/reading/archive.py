"""ZIP packages and their XML parts, opened within the limits."""

import io
import lzma
import struct
import zipfile
import zlib
from collections.abc import Iterable
from typing import TypeAlias

from lxml import etree

from corpus.errors import DocumentTooLarge, UnreadableDocument
from corpus.reading.limits import MAX_MEMBERS, Allowance, check_markup, grouped

Element: TypeAlias = etree._Element

# What `zipfile` raises on a damaged directory or stream.
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, EOFError, OSError, RuntimeError, ValueError)
_BROKEN = "Dosya bozuk veya eksik aktarılmış: sıkıştırılmış içeriği açılamadı."
_MAX_DEPTH = 120
_ENCRYPTED_FLAG = 0x1
ENCRYPTED = "Dosya parola ile şifrelenmiş. Parolasız bir kopyasını gönderin."


class Archive:
    """Members are found by name in any letter case, as the package formats ask."""

    def __init__(self, data: bytes, allowance: Allowance) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise UnreadableDocument(_BROKEN) from error
        if len(self._zip.infolist()) > MAX_MEMBERS:
            raise DocumentTooLarge(f"Pakette çok fazla dosya var: en çok {grouped(MAX_MEMBERS)} olabilir.")
        self._members = {_key(member.filename): member for member in self._zip.infolist()}
        self._allowance = allowance

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._members

    def under(self, prefix: str, besides: Iterable[str] = ()) -> list[str]:
        """The files whose names start with `prefix`, `image2` before `image10`."""
        names = (name for name in self._members if name.startswith(_key(prefix)) and not name.endswith("/"))
        return sorted(set(names) - set(map(_key, besides)), key=lambda name: (len(name), name))

    def read(self, name: str) -> bytes:
        member = self._member(name)
        if member.flag_bits & _ENCRYPTED_FLAG:
            raise UnreadableDocument(ENCRYPTED)
        # Only deflate can be stopped at the declared size, and the package formats allow nothing else.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UnreadableDocument(_BROKEN)
        self._allowance.spend_unpacked(member.file_size)
        try:
            with self._zip.open(member) as stream:
                return stream.read(member.file_size)
        except _DAMAGE as error:
            raise UnreadableDocument(_BROKEN) from error

    def xml(self, name: str) -> Element:
        check_markup(self._member(name).file_size)
        return parse_xml(self.read(name))

    def _member(self, name: str) -> zipfile.ZipInfo:
        if name not in self:
            raise UnreadableDocument("Dosya bozuk: pakette olması gereken bir bölüm eksik.")
        return self._members[_key(name)]


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()


def parse_xml(data: bytes) -> Element:
    """The root element. No entity is expanded and nothing is fetched."""
    check_markup(len(data))
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True, huge_tree=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableDocument("Dosya bozuk: XML içeriği çözümlenemedi.") from error
    if any(True for _ in root.iterfind("/".join("*" * _MAX_DEPTH))):
        raise UnreadableDocument("Dosya bozuk: XML içeriği çok derin.")
    if root.getroottree().docinfo.doctype:
        raise UnreadableDocument("Dosya okunmadı: XML içeriğinde DOCTYPE tanımı var; bu biçimde buna izin verilmez.")
    return root


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str | None:
    """An attribute's value, whatever its namespace."""
    if element is None:
        return None
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), None)
