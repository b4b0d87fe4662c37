"""The array types and the few array operations that several parts of the index share."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Numbers = NDArray[np.floating]
Integers = NDArray[np.integer]
Mask = NDArray[np.bool_]


def ranges(firsts: Integers, counts: Integers) -> Integers:
    """`range(first, first + count)` for each pair, joined."""
    return np.repeat(firsts - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())


def group_maxima(values: Numbers, counts: Integers, empty: float = 0.0) -> Numbers:
    """The largest of each run of `counts` values."""
    maxima, filled = np.full(len(counts), empty, values.dtype), counts > 0
    if len(values):
        maxima[filled] = np.maximum.reduceat(values, (np.cumsum(counts) - counts)[filled])
    return maxima


def best_first(scores: Floats, count: int) -> Integers:
    """The places of the `count` highest scores above zero. Equal scores keep the order of their places."""
    # The best of every eighth score give a bound that spares sorting nearly all of the rest.
    sample = scores[::8]
    bound = np.partition(sample, -count)[-count] if len(sample) > count else 0
    places = np.flatnonzero(scores >= bound if bound > 0 else scores > 0)
    return places[np.argsort(-scores[places], kind="stable")[:count]]


class PackedLines(Sequence[str]):
    """Lines that become strings when first read, which a search never does."""

    def __init__(self, array: NDArray[np.uint8]) -> None:
        self.array = array

    @cached_property
    def _lines(self) -> list[str]:
        return unpacked(self.array)

    def __getitem__(self, place: Any) -> Any:
        return self._lines[place]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


def packed(lines: Sequence[str]) -> NDArray[np.uint8]:
    """Lines as bytes, since an array of strings is padded to its longest one."""
    if isinstance(lines, PackedLines):
        return lines.array
    return np.frombuffer("".join(f"{line}\n" for line in lines).encode(), np.uint8)


def unpacked(array: NDArray[np.uint8]) -> list[str]:
    return array.tobytes().decode().split("\n")[:-1]


def expit(logits: Any) -> Any:
    """The logistic function. SciPy's would add its special functions to every start."""
    return np.exp(-np.logaddexp(0, -logits))
