"""The law corpus from a folder, an archive or a URL."""

import hashlib
import lzma
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO
from urllib.parse import urlsplit

from pydantic import ValidationError

from corpus.errors import CorpusUnavailable, InvalidCorpus, UnreadableDocument
from corpus.law.article import Statute
from corpus.law.catalogue import Metadata, name_laws
from corpus.law.parsing.statute import parse_statutes
from corpus.progress import Progress, counted
from corpus.reading import decode_text
from corpus.turkish import compose

PINNED_COMMIT = "b0ecaf18c774dfe2131d1b5d29daf73c030e06c0"
PINNED_URL = f"https://github.com/onurcan-b/acik-mevzuat/archive/{PINNED_COMMIT}.tar.gz"
PINNED_SHA256 = "f3a61860f9f8153f320d1908cc0c2096485cdf022191ffcff51b89bb343c2f9f"

MAX_CORPUS_BYTES = 1024**3
MAX_CORPUS_FILES = 100_000
CONNECT_SECONDS = 5
READ_SECONDS = 30

_ROOT = "kanunlar"
_TEXT = "metin.md"
_METADATA = "ustveri.json"
_TOO_LARGE = "Mevzuat derlemi boyut sınırını aşıyor (en çok 1 GB ve 100.000 dosya)."

# A path, its size, and a call that reads it.
_Entry = tuple[str, int, Callable[[], bytes]]


@dataclass(frozen=True)
class Corpus:
    statutes: list[Statute]
    sha256: str
    origin: str
    warnings: list[str]


def load_corpus(location: str | None, *, progress: Progress | None = None) -> Corpus:
    """Read and parse a corpus; with no location, download the pinned one. `progress` gets (laws parsed, all laws)."""
    source = location or PINNED_URL
    if source.lower().startswith(("http://", "https://")):
        origin = _without_secrets(source)
        files = _download(source, origin)
    else:
        path = Path(source).expanduser().absolute()
        origin = str(path)
        files = _read_path(path)
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(files[name])
    if not location and digest.hexdigest() != PINNED_SHA256:
        raise InvalidCorpus(f"İndirilen mevzuat derleminin SHA-256 özeti beklenenle uyuşmuyor: {origin}")
    statutes, warnings = _parse(files, progress)
    if not statutes:
        cause = warnings[0] if warnings else f"Beklenen düzen: {_ROOT}/<kanun>/{_TEXT} ve {_METADATA}."
        raise InvalidCorpus(f"{origin} içinde okunabilen kanun yok. {cause}")
    return Corpus(statutes, digest.hexdigest(), origin, warnings)


def _without_secrets(url: str) -> str:
    """The origin is stored and shown, and a mirror's address can carry a password or a token."""
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise CorpusUnavailable("Mevzuat derleminin adresi geçerli bir URL değil.") from error
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _download(url: str, origin: str) -> dict[str, bytes]:
    import httpx

    timeout = httpx.Timeout(READ_SECONDS, connect=CONNECT_SECONDS)
    with tempfile.TemporaryFile() as archive:
        try:
            with httpx.stream("GET", url, timeout=timeout, follow_redirects=True) as response:
                if not response.is_success:
                    raise CorpusUnavailable(f"Mevzuat derlemi indirilemedi (HTTP {response.status_code}): {origin}")
                for chunk in response.iter_bytes():
                    archive.write(chunk)
                    if archive.tell() > MAX_CORPUS_BYTES:
                        raise InvalidCorpus(_TOO_LARGE)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = "zaman aşımı" if isinstance(error, httpx.TimeoutException) else f"bağlantı hatası: {error}"
            raise CorpusUnavailable(f"Mevzuat derlemi indirilemedi ({cause}): {origin}") from error
        return _read_archive(archive, origin)


def _read_path(path: Path) -> dict[str, bytes]:
    try:
        if path.is_dir():
            root = path / _ROOT if (path / _ROOT).is_dir() else path
            files = (file for file in root.rglob("*") if file.is_file())
            return _collect((file.relative_to(root).as_posix(), file.stat().st_size, file.read_bytes) for file in files)
        with path.open("rb") as archive:
            return _read_archive(archive, str(path))
    except FileNotFoundError as error:
        raise CorpusUnavailable(f"Mevzuat derlemi bulunamadı: {path}") from error
    except OSError as error:
        raise CorpusUnavailable(f"Mevzuat derlemi okunamadı ({error.strerror}): {path}") from error


def _read_archive(archive: IO[bytes], origin: str) -> dict[str, bytes]:
    """Members are read into memory and never written out, so their paths can do no harm."""
    try:
        is_zip = zipfile.is_zipfile(archive)
        archive.seek(0)
        if is_zip:
            with zipfile.ZipFile(archive) as zipped:
                members = (member for member in zipped.infolist() if not member.is_dir())
                return _collect((item.filename, item.file_size, partial(zipped.read, item)) for item in members)
        with tarfile.open(fileobj=archive) as tar:
            return _collect(
                (member.name, member.size, partial(_read_member, tar, member)) for member in tar if member.isfile()
            )
    except (tarfile.TarError, zipfile.BadZipFile, lzma.LZMAError, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise InvalidCorpus(f"Arşiv açılamadı; bozuk, şifreli ya da tar veya zip biçiminde değil: {origin}") from error


def _read_member(tar: tarfile.TarFile, member: tarfile.TarInfo) -> bytes:
    stream = tar.extractfile(member)
    return stream.read() if stream else b""


def _collect(entries: Iterator[_Entry]) -> dict[str, bytes]:
    """The files by their path under `kanunlar/`; where there is no such folder, the law files wherever they are."""
    rooted: dict[str, bytes] = {}
    loose: dict[str, bytes] = {}
    total = 0
    for count, (name, size, read) in enumerate(entries, 1):
        total += size
        if total > MAX_CORPUS_BYTES or count > MAX_CORPUS_FILES:
            raise InvalidCorpus(_TOO_LARGE)
        parts = PurePosixPath(name.replace("\\", "/")).parts
        if _ROOT in parts[:-1]:
            rooted["/".join(parts[parts.index(_ROOT) + 1 :])] = read()
        elif parts and parts[-1] in (_TEXT, _METADATA):
            loose["/".join(parts)] = read()
    return rooted or loose


def _parse(files: dict[str, bytes], progress: Progress | None) -> tuple[list[Statute], list[str]]:
    warnings = []
    texts, described = [], []
    for folder in sorted({path.parent for path in map(PurePosixPath, files) if path.name in (_TEXT, _METADATA)}):
        try:
            metadata = Metadata.model_validate_json(decode_text(files[str(folder / _METADATA)]))
            text = decode_text(files[str(folder / _TEXT)])
        except KeyError:
            warnings.append(f"{folder} atlandı: {_TEXT} veya {_METADATA} eksik.")
        except ValidationError:
            warnings.append(f"{folder} atlandı: {_METADATA} geçerli değil (law_number ve title zorunludur).")
        except UnreadableDocument as error:
            warnings.append(f"{folder} atlandı: {error}")
        else:
            described.append(metadata)
            texts.append(compose(text.replace("\r\n", "\n").replace("\r", "\n")))
    statutes = []
    for law, text in counted(list(zip(name_laws(described), texts, strict=True)), progress):
        parsed = parse_statutes(text, law)
        if parsed[0].articles:
            statutes += parsed
        elif law.in_force:
            warnings.append(f"{law.law} sayılı {law.title} atlandı: metninde madde bulunamadı.")
    return statutes, warnings
