"""Replacing a file in one step: after a kill or a full disk it holds either what it held or all that was written."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4


@contextmanager
def replacing(path: Path, *, private: bool = False, partial: Path | None = None) -> Iterator[Path]:
    """Yield an empty file beside `path`, which takes its place if the block ends well. `private` means mode 600.

    A large file is given the name of its `partial`, so that the next attempt reuses the room of one that was killed.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = partial or path.with_name(f".{path.name}.{uuid4().hex}")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600 if private else 0o666)
        yield partial
        flush(partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(data)


def move(source: Path, target: Path) -> None:
    """Put a file in place in one step, on Windows too, and also where its folder is a link to another disk."""
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        source.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        with replacing(target) as partial:
            shutil.copyfile(source, partial)


def link_or_copy(source: Path, target: Path) -> None:
    """Give a file that never changes a second name, at no cost in space where the file system has hard links."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


def flush(path: Path) -> None:
    """Wait until the file is on the disk."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
