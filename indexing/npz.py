"""NumPy's .npz files, read in place. `numpy.load` copies each array, which for the index is a third of a start."""

import io
import mmap
import struct
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

_ALIGNMENT = 64
# A member's local header up to the lengths of its name and its extra fields.
_LOCAL_HEADER = struct.Struct("<26xHH")
_ZIP64_FIELD_BYTES = 20
# The id that Android's zipalign gave to an extra field which only pads.
_PADDING_FIELD = 0xD935


def save_arrays(file: BinaryIO, arrays: Mapping[str, Any]) -> None:
    """As `numpy.savez`, with each array at an aligned offset."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, array in arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            padding = -(file.tell() + _LOCAL_HEADER.size + len(member.filename) + 4 + _ZIP64_FIELD_BYTES) % _ALIGNMENT
            member.extra = struct.pack("<HH", _PADDING_FIELD, padding) + bytes(padding)
            with archive.open(member, "w", force_zip64=True) as stream:
                np.save(stream, array)


def map_arrays(path: Path) -> dict[str, Any]:
    """The arrays of a file that is never changed. Raises `zipfile.BadZipFile` or `ValueError` for a damaged one."""
    with path.open("rb") as file, zipfile.ZipFile(file) as archive:
        content, members = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)), archive.infolist()
    if any(zlib.crc32(_stored(content, member)) != member.CRC for member in members):
        raise zipfile.BadZipFile(path)
    return _arrays(content, members)


def arrays_in(content: bytes) -> dict[str, Any]:
    """The arrays of a file that is known to be whole, as views of its bytes."""
    return _arrays(memoryview(content), zipfile.ZipFile(io.BytesIO(content)).infolist())


def _arrays(content: memoryview, members: list[zipfile.ZipInfo]) -> dict[str, Any]:
    return {member.filename.removesuffix(".npy"): _array(_stored(content, member)) for member in members}


def _stored(content: memoryview, member: zipfile.ZipInfo) -> memoryview:
    start = member.header_offset + _LOCAL_HEADER.size + sum(_LOCAL_HEADER.unpack_from(content, member.header_offset))
    return content[start : start + member.file_size]


def _array(stored: memoryview) -> Any:
    header = io.BytesIO(stored[:1024])
    np.lib.format.read_magic(header)
    shape, by_column, dtype = np.lib.format.read_array_header_1_0(header)
    array = np.frombuffer(stored, dtype, offset=header.tell()).reshape(shape, order="F" if by_column else "C")
    return np.require(array, requirements="A")
