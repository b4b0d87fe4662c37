"""Evrak and its dependencies as wheels, packed from this environment: the very files that ran, and no download."""

import csv
import io
import re
import zipfile
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from email import message_from_string
from hashlib import file_digest
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import service
from corpus.progress import Progress, counted
from service.errors import InstallationError

_OWN_PACKAGES = ("service", "eval", "agents", "indexing", "models", "corpus")
# pip installs the rest; the other two let `run.sh` install a checkout. They are packed where they are present.
_INSTALLERS = ("pip", "hatchling", "editables")
_INSTALLERS_NOTES = {"RECORD", "INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json"}


def needed_distributions() -> list[Distribution]:
    found: dict[str, Distribution] = {}
    followed: set[tuple[str, str]] = set()
    waiting = [Requirement(name) for name in ("evrak", *_INSTALLERS)]
    while waiting:
        wanted = waiting.pop()
        name = canonicalize_name(wanted.name)
        try:
            found[name] = distribution(name)
        except PackageNotFoundError as error:
            if name in _INSTALLERS:
                continue
            raise InstallationError(f"{name} paketi bu ortamda kurulu değil; önce onu kurun.") from error
        for extra in {"", *wanted.extras}:
            if (name, extra) not in followed:
                followed.add((name, extra))
                needs = map(Requirement, found[name].requires or [])
                waiting += [need for need in needs if not need.marker or need.marker.evaluate({"extra": extra})]
    return [found[name] for name in sorted(found)]


def pack_wheels(folder: Path, progress: Progress) -> list[Path]:
    folder.mkdir(parents=True)
    return [_pack(package, folder) for package in counted(needed_distributions(), progress)]


def _pack(package: Distribution, folder: Path) -> Path:
    files = dict(_files_of(package))
    notes = next((name.removesuffix("WHEEL") for name in files if re.fullmatch(r"[^/]+\.dist-info/WHEEL", name)), None)
    if notes is None:
        raise InstallationError(f"{package.name} bir wheel'den kurulmamış; pip ile yeniden kurun.")
    wheel, record = folder / _wheel_name(package), io.StringIO()
    rows = csv.writer(record, lineterminator="\n")
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for name, path in files.items():
            archive.write(path, name)
            with path.open("rb") as file:
                digest = urlsafe_b64encode(file_digest(file, "sha256").digest()).rstrip(b"=").decode()
            rows.writerow([name, f"sha256={digest}", path.stat().st_size])
        rows.writerow([f"{notes}RECORD", "", ""])
        archive.writestr(f"{notes}RECORD", record.getvalue())
    return wheel


def _files_of(package: Distribution) -> Iterator[tuple[str, Path]]:
    """Commands outside the package's folder are left out: pip makes them again from the entry points."""
    is_own = package.name == "evrak"
    for file in package.files or []:
        in_notes = file.parts[0].endswith(".dist-info")
        made_by_installer = "__pycache__" in file.parts or (in_notes and file.name in _INSTALLERS_NOTES)
        if not made_by_installer and file.parts[0] != ".." and (in_notes or not is_own):
            yield file.as_posix(), Path(file.locate())
    # In a checkout, the record of Evrak itself lists only a link to the source.
    root = Path(service.__file__).parent.parent
    for name in _OWN_PACKAGES if is_own else ():
        for path in sorted((root / name).rglob("*")):
            parts = path.relative_to(root).parts
            if path.is_file() and not any(part == "__pycache__" or part.startswith(".") for part in parts):
                yield "/".join(parts), path


def _wheel_name(package: Distribution) -> str:
    tags = message_from_string(package.read_text("WHEEL") or "").get_all("Tag", ["py3-none-any"])
    parts = zip(*(tag.strip().split("-") for tag in tags), strict=True)
    compressed = "-".join(".".join(sorted(set(values))) for values in parts)
    return f"{canonicalize_name(package.name).replace('-', '_')}-{package.version}-{compressed}.whl"
