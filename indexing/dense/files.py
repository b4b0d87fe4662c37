"""Files that are whole or absent, and whose names prove their content."""

import hashlib
from pathlib import Path

from corpus.files import write_atomically


def write_sealed(folder: Path, suffix: str, content: bytes) -> Path:
    """Named `<hash of the content><suffix>`, so folders from two machines merge by plain copying."""
    path = folder / f"{_seal(content)}{suffix}"
    write_atomically(path, content)
    return path


def read_sealed(path: Path) -> bytes | None:
    """None for a file that is gone or damaged."""
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return None
    return content if path.name.startswith(f"{_seal(content)}.") else None


def _seal(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
