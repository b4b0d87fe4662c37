"""Routing to units that are known only by name and remit.

A request seldom uses a remit's words: it says `kasis`, and the remit says `yol`. The matcher goes by way of duties,
each with the words and requests that people bring to it, gathered over many kinds of public body. A request is
compared with the duties, and each duty with the office's own units.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from agents.learning.canonical import words
from agents.learning.scorer import Floats, softmax
from agents.personal_data.lexicon import load_lexicon

Terms = dict[int, float]
Indexes = NDArray[np.int64]

_PREFIX = 5
_HARD = {"g": "k", "b": "p", "d": "t"}
_PAIR = 0.8
# A paper longer than a short request has more words beside the point, so its length counts for less.
SHORT_REQUEST_NORM = 22.0
NONE_SIGNALS = 4
_NEAREST = 12
_SHARPNESS = (25.0, 60.0)
# A correction tells from this likeness on.
_LEAST_LIKENESS = 0.08


def terms_of(text: str, weight: float = 1.0, *, only_words: bool = False) -> Terms:
    """Hashed stems of a canonical text, and pairs of them. `only_words` leaves out what may be a name."""
    lexicon = load_lexicon()
    tokens = [word for word in words(text) if word not in lexicon.function_words and len(word) > 1]
    tokens = [word for word in tokens if lexicon.is_ordinary(word)] if only_words else tokens
    stems = [_stems(word) for word in tokens]
    terms = {crc32(f"{first[0]} {second[0]}".encode()): _PAIR * weight for first, second in pairwise(stems)}
    return terms | {crc32(stem.encode()): weight / len(found) ** 0.5 for found in stems for stem in found}


@lru_cache(maxsize=50_000)
def _stems(word: str) -> tuple[str, ...]:
    """The word's root, its longest stem and its first letters, since any of them may be what a remit has."""
    stems = [stem.removesuffix("mek").removesuffix("mak") or stem for stem in load_lexicon().stems(word)]
    hardened = [stem[:-1] + _HARD.get(stem[-1], stem[-1]) for stem in stems]
    roots = [stem for stem in hardened if len(stem) > 2] or hardened
    return tuple(dict.fromkeys([*roots[-1:], *roots[:1], f"{word[:_PREFIX]}-"]))


def merged(*parts: Terms) -> Terms:
    total: Terms = {}
    for part in parts:
        total |= {term: max(weight, total.get(term, 0.0)) for term, weight in part.items()}
    return total


@dataclass(frozen=True)
class Likeness:
    """How like a request each thing is, with a row for each request."""

    duties: Floats
    units: Floats  # their names and remits
    profiles: Floats  # the duties that fall to them, together
    phrases: Floats
    duties_by_meaning: Floats
    phrases_by_meaning: Floats


def signals(like: Likeness, shares: Floats, phrase_units: Indexes) -> Floats:
    """By request, unit and signal. `shares` gives each duty's chance of falling to each unit, and last to none."""
    count = shares.shape[1] - 1
    nearest = np.argsort(-like.duties, axis=1)[:, :_NEAREST]
    near, falls = np.take_along_axis(like.duties, nearest, axis=1), shares[nearest]
    through = [(near[:, :, None] * falls).max(axis=1), np.sqrt(np.einsum("nd,ndu->nu", near**2, falls))]
    through += [np.einsum("nd,ndu->nu", softmax(sharpness * near), falls) for sharpness in _SHARPNESS]
    through.append(softmax(_SHARPNESS[0] * like.duties_by_meaning) @ shares)
    by_phrase = [
        np.column_stack([scores[:, phrase_units == unit].max(axis=1) for unit in range(count)])
        for scores in (like.phrases, like.phrases_by_meaning)
    ]
    of_units = np.dstack([*(one[:, :count] for one in through), like.units, like.profiles, *by_phrase])
    # "None of these" has signals, and so weights, of its own.
    of_none = np.column_stack([np.ones(len(near)), through[0][:, count], through[2][:, count], near[:, 0]])
    table = np.zeros((len(near), count + 1, of_units.shape[2] + of_none.shape[1]))
    table[:, :count, : of_units.shape[2]], table[:, count, of_units.shape[2] :] = of_units, of_none
    return table


@dataclass(frozen=True)
class Matcher:
    """Postings by term over duties, units, profiles, phrases and corrections, in that order."""

    terms: Indexes
    idf: Floats
    starts: Indexes
    rows: Indexes
    values: NDArray[np.float32]
    shares: Floats
    phrase_units: Indexes
    correction_units: Indexes
    duty_names: NDArray[np.str_]
    centre: Floats
    duty_vectors: NDArray[np.float32]
    phrase_vectors: NDArray[np.float32]
    weights: Floats

    def score(self, terms: Terms, vector: Floats, without: int | None = None) -> tuple[Floats, Floats, list[str]]:
        """Logits for the units and for none; each unit's likeness to its corrections; and its nearest duty.

        `without` leaves one correction out, so that it can be judged.
        """
        duties, units = self.shares.shape[0], self.shares.shape[1] - 1
        cuts = np.cumsum([duties, units, units, len(self.phrase_units)])
        by_duty, by_unit, by_profile, by_phrase, by_correction = np.split(
            self._likeness(terms, cuts[-1])[None], cuts, axis=1
        )
        centred = unit_length(vector - self.centre)[None]
        like = Likeness(
            by_duty, by_unit, by_profile, by_phrase, centred @ self.duty_vectors.T, centred @ self.phrase_vectors.T
        )
        if without is not None:
            by_correction[0, without] = 0
        taught = np.zeros(units)
        np.maximum.at(taught, self.correction_units, by_correction[0] - _LEAST_LIKENESS)
        through = by_duty[0][:, None] * self.shares[:, :units]
        names = [str(self.duty_names[row.argmax()]) if row.max() > _LEAST_LIKENESS / 2 else "" for row in through.T]
        return signals(like, self.shares, self.phrase_units)[0] @ self.weights, taught, names

    def _likeness(self, terms: Terms, fixed_rows: int) -> Floats:
        places, values = weigh_terms(terms, self.terms, self.idf)
        scores = np.zeros(fixed_rows + len(self.correction_units))
        for place, value in zip(places, values, strict=True):
            postings = slice(self.starts[place], self.starts[place + 1])
            scores[self.rows[postings]] += value * self.values[postings]
        return scores


def weigh_terms(terms: Terms, known: Indexes, idf: Floats) -> tuple[Indexes, Floats]:
    hashes = np.fromiter(terms, np.int64, len(terms))
    places = np.searchsorted(known, hashes).clip(max=len(known) - 1)
    is_known = known[places] == hashes
    values = np.fromiter(terms.values(), np.float64, len(terms))[is_known] * idf[places[is_known]]
    norm = float(np.linalg.norm(values))
    return places[is_known], values / (np.sqrt(norm * SHORT_REQUEST_NORM) + 1e-9)


def unit_length(vectors: Floats) -> Floats:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
