"""The formats that are ZIP or XML files, told apart by their members or their root."""

from functools import partial
from pathlib import PurePosixPath

from corpus.document import Document
from corpus.reading import docx, udf
from corpus.reading.archive import Archive, Element, local_name, parse_xml
from corpus.reading.envelopes import read_xml_envelope
from corpus.reading.eyp import package_parts, read_eyp
from corpus.reading.limits import Allowance
from corpus.reading.odt import read_odt
from corpus.reading.parts import InnerFile, ReadInner, with_attachments
from corpus.reading.sniff import unsupported

_ODT = b"application/vnd.oasis.opendocument.text"
_SIGNED_CONTAINER = b"application/vnd.etsi.asic"
_NOT_CONTENT = ("meta-inf/", "__macosx/", "mimetype")
# Word's and LibreOffice's one-file XML formats.
_OFFICE_ROOTS = frozenset({"wordDocument", "package", "document", "Workbook"})


def read_package(data: bytes, read: ReadInner, allowance: Allowance, *, inside: bool) -> Document:
    """A plain ZIP is opened only `inside` another file: by itself it may be any number of unrelated papers."""
    archive = Archive(data, allowance)
    if any(name in archive for name in docx.MAIN_PARTS):
        return docx.read_docx(archive, read, allowance)
    if "mimetype" in archive:
        if archive.read("mimetype").startswith(_SIGNED_CONTAINER):
            return _read_members(archive, read, allowance)
        if not archive.read("mimetype").startswith(_ODT):
            raise unsupported("Dosya bir metin belgesi değil.")
        return read_odt(archive, read, allowance)
    if "content.xml" in archive:
        return udf.read_udf(archive.xml("content.xml"), read, allowance, signed=udf.SIGNATURE in archive)
    if (parts := package_parts(archive)) or archive.under("SifreliIcerik/"):
        return read_eyp(archive, parts, read, allowance)
    if archive.under("xl/") or archive.under("ppt/"):
        raise unsupported("Tablo ve sunu dosyaları okunmaz; PDF olarak kaydedin.")
    if inside:
        return _read_members(archive, read, allowance)
    raise unsupported("ZIP arşivi okunmaz; arşivi açıp belgeleri ayrı ayrı gönderin.")


def _read_members(archive: Archive, read: ReadInner, allowance: Allowance) -> Document:
    names = sorted(name for name in archive.under("") if not name.startswith(_NOT_CONTENT))
    files = [InnerFile(PurePosixPath(name).name, partial(archive.read, name)) for name in names]
    main = Document(text="", format="zip")
    main.declared.signed = any("signature" in name for name in archive.under("META-INF/"))
    return with_attachments(main, files, read, allowance, note="")


def read_xml(data: bytes, read: ReadInner, allowance: Allowance) -> Document:
    """Bare UDF, a signature envelope, or records such as KEP's proof of delivery."""
    root = parse_xml(data)
    name = local_name(root)
    if name == "template":
        return udf.read_udf(root, read, allowance)
    if name == "Signature":
        return read_xml_envelope(root, read)
    if name in _OFFICE_ROOTS or name == "svg":
        raise unsupported("Bu XML biçimi okunmaz; DOCX, ODT veya PDF olarak kaydedin.")
    return Document(text="\n".join(_records(root)), format="xml")


def _records(element: Element) -> list[str]:
    if local_name(element) == "Signature":
        return []
    own = " ".join(" ".join([element.text or "", *(child.tail or "" for child in element)]).split())
    return [f"{local_name(element)}: {own}"] * bool(own) + [line for child in element for line in _records(child)]
