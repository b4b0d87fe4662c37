import zipfile

import numpy as np
import pytest

from indexing.npz import arrays_in, map_arrays, save_arrays

ARRAYS = {
    "odd": np.arange(3, dtype=np.uint8),
    "by_column": np.arange(6).reshape(2, 3).T,
    "records": np.zeros(2, [("a", bool), ("b", bool)]),
    "empty": np.empty((0, 3), np.float32),
    "number": 7,
}


def save_aligned(path, arrays):
    with path.open("wb") as file:
        save_arrays(file, arrays)


@pytest.mark.parametrize("save", [save_aligned, lambda path, arrays: np.savez(path, **arrays)])
def test_arrays_are_read_as_numpy_reads_them(tmp_path, save):
    save(path := tmp_path / "saved.npz", ARRAYS)
    with np.load(path) as expected:
        for found in (map_arrays(path), arrays_in(path.read_bytes())):
            assert found.keys() == ARRAYS.keys()
            assert all(np.array_equal(found[name], expected[name]) and found[name].flags.aligned for name in ARRAYS)


def test_our_own_files_are_read_without_a_copy(tmp_path):
    save_aligned(path := tmp_path / "saved.npz", ARRAYS)
    assert not any(array.flags.owndata for array in map_arrays(path).values())


def test_a_changed_byte_is_noticed(tmp_path):
    save_aligned(path := tmp_path / "saved.npz", {"ones": np.ones(1000, np.uint8)})
    path.write_bytes(path.read_bytes().replace(b"\1" * 1000, b"\1" * 999 + b"\2"))
    with pytest.raises(zipfile.BadZipFile):
        map_arrays(path)
