"""Weights as int8, in a form that is exact on every x86 and ARM processor."""

import numpy as np
from numpy.typing import NDArray

from models.protocols import Vectors

_INT8_MAX = 127
_TINY = 1e-8


def quantise_columns(weights: Vectors) -> tuple[NDArray[np.int8], Vectors]:
    """An (inputs, outputs) matrix as int8, and a scale per output.

    Without VNNI, x86 adds the products of two neighbouring inputs in 16 bits, which overflows when their weights
    sum past 128. Bounding each such sum keeps more precision than the usual cure of dropping to 7 bits.
    """
    paired = len(weights) // 2 * 2
    pair_sums = np.abs(weights[0:paired:2] + weights[1:paired:2]).max(axis=0, initial=_TINY)
    scales = np.maximum(pair_sums, np.abs(weights).max(axis=0)) / np.float32(_INT8_MAX)
    return np.rint(weights / scales).astype(np.int8), scales


def quantise_rows(table: Vectors, bits: int = 8) -> tuple[NDArray[np.int8], Vectors]:
    """A look-up table as int8, and a column of scales, one per row."""
    peaks = np.maximum(table.max(axis=1, keepdims=True, initial=_TINY), -table.min(axis=1, keepdims=True))
    scales = peaks / np.float32(2 ** (bits - 1) - 1)
    scaled = table / scales
    return np.rint(scaled, out=scaled).astype(np.int8), scales


def smoothing(activation_peaks: Vectors, weights: Vectors) -> Vectors:
    """A divisor per input that moves half of its range into the weights (SmoothQuant, Xiao et al. 2023).

    A few channels of a transformer are far larger than the rest, and would leave those only a few int8 levels.
    """
    weight_peaks = np.abs(weights).max(axis=1, initial=_TINY)
    return np.sqrt(np.maximum(activation_peaks, _TINY) / weight_peaks).astype(np.float32)
