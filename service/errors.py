"""The service's own errors, and the one table that gives every expected error its HTTP status."""

import errno
import re
from collections.abc import Mapping

from agents.results import CannotRevise
from agents.rules.rulebook import InvalidConfiguration
from corpus.errors import CorpusError, DocumentTooLarge, NotFound, ReadingUnavailable, UnsupportedFormat
from eval.errors import InvalidLabels
from indexing.errors import SearchError, StaleIndex
from models.errors import ModelError


class ServiceError(Exception):
    """A refusal whose Turkish message names the cause. Subclasses set the HTTP status."""

    status = 422

    def __init__(self, message: str, *, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.headers = dict(headers or {})


class InvalidInput(ServiceError):
    pass


class InstallationError(ServiceError):
    """What is under `EVRAK_HOME` cannot be used or changed as it stands."""

    status = 503


class Overloaded(ServiceError):
    status = 503


class Missing(ServiceError):
    status = 404
    code = "not_found"


class Conflict(ServiceError):
    """The request does not fit the state that the case or the database is in."""

    status = 409


class Erased(ServiceError):
    status = 410


class StaleVersion(ServiceError):
    """Someone else changed the case after the caller read it."""

    status = 412


class VersionRequired(ServiceError):
    status = 428


class DatabaseUnavailable(ServiceError):
    status = 503


class ErasureUnfinished(ServiceError):
    """The rows are gone, but the database's files may still hold their bytes."""

    status = 503


class DraftEdited(ServiceError):
    """A new draft would drop what a person wrote."""

    status = 409


class IdempotencyKeyReused(InvalidInput):
    pass


class InvalidBackup(ServiceError):
    status = 422


_STATUSES: dict[type[Exception], int] = {
    NotFound: 404,
    DocumentTooLarge: 413,
    UnsupportedFormat: 415,
    ReadingUnavailable: 503,
    CorpusError: 422,
    StaleIndex: 503,
    SearchError: 422,
    CannotRevise: 422,
    InvalidLabels: 422,
    ModelError: 503,
    InvalidConfiguration: 503,
}

# Errors whose message is written for the user; anything else is a fault of ours.
EXPECTED_ERRORS: tuple[type[Exception], ...] = (ServiceError, *_STATUSES)
# With those of the disk, all that work in the background or a command must outlive or explain.
FAULTS: tuple[type[Exception], ...] = (*EXPECTED_ERRORS, OSError)


def status_of(error: Exception) -> int:
    if isinstance(error, ServiceError):
        return error.status
    return next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)


def code_of(error: Exception) -> str:
    """The error's class as clients see it: `StaleVersion` is `stale_version`. A test pins the codes."""
    kind = next(kind for kind in type(error).__mro__ if issubclass(kind, ServiceError) or kind in _STATUSES)
    return getattr(kind, "code", None) or re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


_OS_CAUSES = {
    errno.ENOENT: "dosya veya klasör bulunamadı",
    errno.EACCES: "erişim izni yok",
    errno.EISDIR: "bir dosya bekleniyordu, klasör verildi",
    errno.ENOSPC: "diskte yer kalmadı",
    errno.EFBIG: "dosya bu disk için çok büyük (FAT32 en çok 4 GB alır)",
    errno.EROFS: "disk salt okunur",
}


def describe_fault(error: Exception) -> str:
    if not isinstance(error, OSError):
        return str(error)
    cause = _OS_CAUSES.get(error.errno or 0, error.strerror or str(error))
    return f"{error.filename}: {cause}." if error.filename else f"İşlem tamamlanamadı: {cause}."
