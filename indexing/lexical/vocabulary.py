"""Terms as numbers, and how often each text holds them.

A term's number is a hash of it, so parts of the index that were built apart agree on it.
Its last two bits are its kind.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, NamedTuple, TypeVar

import numpy as np
from scipy.sparse import coo_array, csr_array

from indexing.arrays import Integers, packed, unpacked
from indexing.lexical import analyser

PREFIX, NOUN, ROOT, PAIR = range(4)
_CACHED_WORDS = 50_000

_Ids = TypeVar("_Ids", int, Integers)


class WordIds(NamedTuple):
    prefix: int
    noun: int
    root: int


def kind_of(terms: Integers) -> Integers:
    return terms & 3


def pair_id(first_root: _Ids, second_root: _Ids) -> _Ids:
    return (first_root - ROOT) * 3 + second_root - ROOT + PAIR


def word_ids(word: str) -> WordIds:
    hashes = (hashlib.blake2b(term.encode(), digest_size=7).digest() for term in analyser.word_terms(word))
    return WordIds(*(int.from_bytes(digest) << 2 | kind for kind, digest in enumerate(hashes)))


@dataclass(frozen=True)
class Vocabulary:
    """The words of a corpus."""

    uses: dict[str, int]
    """How often each spelling occurs."""
    analysed: dict[str, int]
    """For each content word, its row of `terms`."""
    terms: Integers
    """The terms of every content word, which spares a search most of the morphology."""

    @cached_property
    def terms_of(self) -> Callable[[str], Sequence[int]]:
        """Of a content word of the corpus; none for any other word."""
        rows, terms = self.analysed, self.terms
        return lru_cache(_CACHED_WORDS)(lambda word: tuple(terms[rows[word]].tolist()) if word in rows else ())

    @cached_property
    def word_ids(self) -> Callable[[str], WordIds]:
        rows, terms_of = self.analysed, self.terms_of
        return lru_cache(_CACHED_WORDS)(lambda word: WordIds(*terms_of(word)) if word in rows else word_ids(word))

    @classmethod
    def joined(cls, parts: Sequence["Vocabulary"]) -> "Vocabulary":
        uses, analysed, rows = Counter(parts[0].uses), dict(parts[0].analysed), len(parts[0].terms)
        for part in parts[1:]:
            uses.update(part.uses)
            analysed |= zip(part.analysed, count(rows))
            rows += len(part.terms)
        return cls(uses, analysed, np.concatenate([part.terms for part in parts]))

    def arrays(self) -> dict[str, Any]:
        return {
            "words": packed(list(self.uses)),
            "uses": np.array(list(self.uses.values()), np.int64),
            "analysed_words": packed(list(self.analysed)),
            "analysed": self.terms,
        }

    @classmethod
    def of_arrays(cls, saved: Mapping[str, Any]) -> "Vocabulary":
        uses = dict(zip(unpacked(saved["words"]), saved["uses"].tolist(), strict=True))
        return cls(uses, dict(zip(unpacked(saved["analysed_words"]), count())), saved["analysed"])


class Counted(NamedTuple):
    vocabulary: Vocabulary
    terms: Integers
    """In rising order."""
    counts: dict[str, csr_array]
    """For each field, a matrix with one row per text and one column per term."""


def count_terms(fields: Mapping[str, Sequence[str]]) -> Counted:
    spellings: dict[str, int] = defaultdict(count().__next__)
    streams = {name: _numbered_words(texts, spellings) for name, texts in fields.items()}
    uses = np.bincount(np.concatenate([words for _, words in streams.values()]), minlength=len(spellings))
    analysed = dict(zip(filter(analyser.is_content, spellings), count()))
    is_content = np.array([word in analysed for word in spellings], bool)
    ids = np.zeros((len(spellings), len(WordIds._fields)), np.int64)
    ids[is_content] = np.array(list(map(word_ids, analysed))).reshape(-1, ids.shape[1])

    streams = {name: (owners[is_content[words]], words[is_content[words]]) for name, (owners, words) in streams.items()}
    pairs = {name: _pairs(owners, ids[words, ROOT]) for name, (owners, words) in streams.items()}
    every = np.concatenate([ids[is_content].ravel(), *(keys for _, keys in pairs.values())])
    terms, places = np.unique(every, return_inverse=True)
    word_columns = np.zeros(ids.shape, np.int32)
    word_columns[is_content] = places[: ids[is_content].size].reshape(-1, ids.shape[1])
    places = places[ids[is_content].size :]

    counts = {}
    for name, (owners, words) in streams.items():
        pair_owners = pairs[name][0]
        pair_columns, places = places[: len(pair_owners)], places[len(pair_owners) :]
        rows = np.concatenate([owners.repeat(ids.shape[1]), pair_owners], dtype=np.int32)
        columns = np.concatenate([word_columns[words].ravel(), pair_columns], dtype=np.int32)
        ones = np.ones(len(rows), np.float32)
        counts[name] = coo_array((ones, (rows, columns)), shape=(len(fields[name]), len(terms))).tocsr()
    vocabulary = Vocabulary(dict(zip(spellings, uses.tolist(), strict=True)), analysed, ids[is_content])
    return Counted(vocabulary, terms, counts)


def _numbered_words(texts: Sequence[str], spellings: dict[str, int]) -> tuple[Integers, Integers]:
    """For each word of the texts, the number of its text and of its spelling."""
    words: list[int] = []
    lengths = []
    for text in texts:
        found = analyser.words(text) if text else []
        words.extend(map(spellings.__getitem__, found))
        lengths.append(len(found))
    return np.repeat(np.arange(len(texts), dtype=np.int32), np.array(lengths, np.int64)), np.array(words, np.int32)


def _pairs(owners: Integers, roots: Integers) -> tuple[Integers, Integers]:
    """For each two neighbouring words, their text and their term."""
    together = owners[:-1] == owners[1:]
    return owners[1:][together], pair_id(roots[:-1], roots[1:])[together]
