"""Hashed word and letter features. A model stores their hashes, never a document's words."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from agents.learning.canonical import CanonicalText, words

Keys = NDArray[np.uint64]

# The bits above the hash name a feature's block. Each block is scaled to unit length on its own.
BLOCK_SHIFT = np.uint64(32)
_HASH_MASK = np.uint64(0xFFFFFFFF)
_MULTIPLIER = np.uint64(0x9E3779B1)
# Turkish adds suffixes only, so a word's first letters are a fair stem and its last ones give person and tense.
_STEM, _ENDING = 5, 4


def type_features(page: CanonicalText, rules: Iterable[str]) -> Keys:
    """How the document speaks, opens and closes."""
    tokens = page.text.split()
    ends = [f"<{token[:8]}" for token in page.head.split()] + [f">{token[:8]}" for token in page.tail.split()]
    return _blocks(
        _hashes(tokens + _pairs(tokens) + _endings(tokens)), _hashes(ends), _letter_runs(page.text, 5), _hashes(rules)
    )


def unit_features(page: CanonicalText) -> Keys:
    """What the document is about. The sender's letterhead is left out, and the subject counts twice."""
    tokens = words(f"{page.subject} {page.body} {page.mail_subject}")
    return _blocks(_hashes(_stems(tokens) + _pairs(tokens)), _letter_runs(f" {' '.join(tokens)} ", 5))


def _stems(tokens: Sequence[str]) -> list[str]:
    return [word[:size] for word in tokens for size in (_STEM - 1, _STEM + 1)]


def _endings(tokens: Sequence[str]) -> list[str]:
    return [f"-{word[-size:]}" for word in tokens if len(word) > _ENDING + 1 for size in (_ENDING - 1, _ENDING + 1)]


def _pairs(tokens: Sequence[str]) -> list[str]:
    stems = [token[:_STEM] for token in tokens]
    return [f"{first} {second}" for first, second in pairwise(stems)]


def _hashes(features: Iterable[str]) -> Keys:
    return np.fromiter(map(crc32, map(str.encode, features)), dtype=np.uint64)


def _letter_runs(text: str, size: int) -> Keys:
    """A hash of every run of `size` characters. These survive a typo or a misread letter."""
    codes = np.frombuffer(text.encode(), dtype=np.uint8).astype(np.uint64)
    count = max(len(codes) - size + 1, 0)
    runs = np.zeros(count, dtype=np.uint64)
    for offset in range(size):
        runs = (runs * _MULTIPLIER + codes[offset : offset + count]) & _HASH_MASK
    return runs


def _blocks(*blocks: Keys) -> Keys:
    return np.concatenate([block | (np.uint64(number) << BLOCK_SHIFT) for number, block in enumerate(blocks)])
