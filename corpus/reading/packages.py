"""The formats that are ZIP files, told apart by their members."""

from functools import partial
from pathlib import PurePosixPath

from corpus.document import DeclaredFields, Document
from corpus.reading import docx, udf
from corpus.reading.archive import Archive
from corpus.reading.eyp import package_parts, read_eyp
from corpus.reading.limits import Allowance
from corpus.reading.odt import odt_text
from corpus.reading.parts import Attachment, ReadInner, with_attachments
from corpus.reading.sniff import SUFFIXES, unsupported

_ODT = b"application/vnd.oasis.opendocument.text"
# With fewer letters than this, a document's content is in the scans pasted into it.
_MIN_TYPED_LETTERS = 60


def read_package(data: bytes, read: ReadInner, allowance: Allowance) -> Document:
    archive = Archive(data, allowance)
    if any(name in archive for name in docx.MAIN_PARTS):
        declared = DeclaredFields(signed=bool(archive.under("_xmlsignatures/sig")))
        document = Document(text=docx.docx_text(archive), format="docx", declared=declared)
        return with_attachments(document, _pasted_scans(document, archive, "word/media/"), read, allowance)
    if "mimetype" in archive:
        if not archive.read("mimetype").startswith(_ODT):
            raise unsupported("Dosya bir metin belgesi değil.")
        document = Document(text=odt_text(archive), format="odt")
        return with_attachments(document, _pasted_scans(document, archive, "Pictures/"), read, allowance)
    if "content.xml" in archive:
        return udf.read_udf(archive.xml("content.xml"), signed=udf.SIGNATURE in archive)
    if (parts := package_parts(archive)) or archive.under("SifreliIcerik/"):
        return read_eyp(archive, parts, read, allowance)
    if archive.under("xl/") or archive.under("ppt/"):
        raise unsupported("Tablo ve sunu dosyaları okunmaz; PDF olarak kaydedin.")
    raise unsupported("ZIP arşivi okunmaz; arşivi açıp belgeleri ayrı ayrı gönderin.")


def _pasted_scans(document: Document, archive: Archive, folder: str) -> list[Attachment]:
    if sum(map(str.isalpha, document.text[:10_000])) >= _MIN_TYPED_LETTERS:
        return []
    paths = [path for path in map(PurePosixPath, archive.under(folder)) if path.suffix in SUFFIXES]
    return [Attachment(path.name, partial(archive.read, str(path))) for path in paths]
