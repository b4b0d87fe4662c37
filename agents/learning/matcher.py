"""Routing to units that are known only by name and remit.

A request seldom uses a remit's words: it says `kasis`, and the remit says `yol`. The matcher compares the two directly,
and by way of duties, each with the words and requests that people bring to it, gathered over many kinds of public body.
Every comparison is made twice: by the words that are shared, and by their meaning in the word table.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agents.learning.scorer import Floats, softmax
from agents.learning.terms import Indexes, Terms, Vectors, WordTable, look_up, unit_length

NONE_SIGNALS, CIRCUMSTANCES = 4, 3
# The terms of a request of two or three lines.
_SHORT = 40
_NEAREST = 16
_SHARPNESS = 20.0
_TOPIC = 20.0
# Nobody reviews a routing of 0.6, so it has to be right far more often than six times in ten. The odds against the best
# unit are multiplied by this, from an office whose work is unknown to one whose work is well known.
_FAMILIARITY, _DOUBT = (0.42, 0.5), (4.0, 1.5)
_EVIDENT = 0.1


@dataclass(frozen=True)
class Sighting:
    """One request as the matcher sees it."""

    signals: Floats  # a row for each unit, and last for none of them
    circumstances: Floats  # what makes them reliable: its length, the office's familiarity, its nearest duty
    duties: Floats  # its likeness to each duty
    topic: Vectors  # its meaning, with that of the nearest duties
    corrections: Floats  # its closeness to each correction


@dataclass(frozen=True)
class Opinion:
    logits: Floats  # of each unit, and last of none
    duties: list[str]  # for each unit, the nearest duty that falls to it, if one is near
    is_taught: NDArray[np.bool_]  # the units that a correction speaks for


@dataclass(frozen=True)
class Matcher:
    """Postings by term, and vectors, over duties, units, profiles, phrases and corrections, in that order.

    A unit is its name and remit, its profile is the duties that fall to it, and its phrases are its remit's parts.
    """

    terms: Indexes
    idf: Floats
    starts: Indexes
    rows: Indexes
    values: Vectors
    vectors: Vectors
    shares: Floats  # each duty's chance of falling to each unit, and last to none
    familiarity: Floats  # how well the known duties cover this office's units
    first_phrases: Indexes
    duty_names: NDArray[np.str_]
    topics: Vectors  # of the corrections
    lessons: Floats  # what each correction adds to the logits of a request just like it

    def score(self, terms: Terms, table: WordTable, without: int | None = None) -> Opinion:
        """`without` leaves one correction out, so that it can be judged."""
        seen = self.see(terms, table)
        if without is not None:
            seen.corrections[without] = 0
        taught = seen.corrections @ self.lessons
        through = seen.duties[:, None] * self.shares[:, :-1]
        names = np.where(through.max(axis=0) > _EVIDENT, self.duty_names[through.argmax(axis=0)], "")
        logits = weigh_signals(seen.signals, seen.circumstances, table.weights)[0] + taught
        return Opinion(with_doubt(logits, float(self.familiarity)), names.tolist(), taught[:-1] > 1)

    def see(self, terms: Terms, table: WordTable) -> Sighting:
        duties, units = self.shares.shape[0], self.shares.shape[1] - 1
        meaning = table.meaning(terms)
        both = np.stack([self._by_words(terms), self.vectors @ meaning])
        cuts = [duties, duties + units, duties + 2 * units, len(self.vectors) - len(self.lessons)]
        by_duty, by_unit, by_profile, by_phrase, by_correction = np.split(both, cuts, axis=1)
        like = by_duty.mean(axis=0)
        # Two requests that share no word are on one matter if both are near the same duties.
        topic = unit_length(meaning + _TOPIC * like.max() ** 2 * softmax(_SHARPNESS * like) @ self.vectors[:duties])
        nearest = np.argpartition(-by_duty, _NEAREST, axis=1)[:, :_NEAREST]
        near, falls = np.take_along_axis(by_duty, nearest, axis=1), self.shares[nearest]
        best = (near[:, :, None] * falls).max(axis=1)
        voted = np.einsum("kd,kdu->ku", softmax(_SHARPNESS * near), falls)
        by_phrase = np.maximum.reduceat(by_phrase, self.first_phrases, axis=1)
        of_units = np.vstack([best[:, :-1], voted[:, :-1], np.sqrt(voted[:, :-1]), by_unit, by_profile, by_phrase]).T
        # "None of these" has signals, and so weights, of its own.
        signals = np.zeros((units + 1, of_units.shape[1] + NONE_SIGNALS))
        signals[:-1, :-NONE_SIGNALS], signals[-1, -NONE_SIGNALS:] = of_units, [1, *voted[:, -1], near[1].max()]
        length = np.log(max(len(terms) / _SHORT, 1))
        circumstances = np.array([length, self.familiarity, near[1].max()])
        return Sighting(signals, circumstances, like, topic, _closeness(by_correction[0], self.topics @ topic))

    def _by_words(self, terms: Terms) -> Floats:
        places, weights = look_up(terms, self.terms)
        weights *= self.idf[places]
        counts = self.starts[places + 1] - self.starts[places]
        postings = np.repeat(self.starts[places + 1] - counts.cumsum(), counts) + np.arange(counts.sum())
        products = np.repeat(weights / (np.linalg.norm(weights) + 1e-9), counts) * self.values[postings]
        return np.asarray(np.bincount(self.rows[postings], products, len(self.vectors)), dtype=np.float64)


def weigh_signals(signals: Floats, circumstances: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The logits of one request or of many, and the factor by which the circumstances scaled them."""
    trust = np.exp(circumstances @ weights[-CIRCUMSTANCES:])[..., None]
    return signals @ weights[:-CIRCUMSTANCES] * trust, trust


def with_doubt(logits: Floats, familiarity: float) -> Floats:
    """The doubt goes to "none of these"."""
    rivals = np.logaddexp.reduce(np.delete(logits, logits[:-1].argmax()))
    doubt = np.interp(familiarity, _FAMILIARITY, _DOUBT)
    return np.append(logits[:-1], np.logaddexp(logits[-1], rivals + np.log(doubt - 1)))


def _closeness(by_words: Floats, by_topic: Vectors) -> Floats:
    """1 for texts on one matter, and 0 for texts that have nothing to do with each other."""
    return (by_topic + by_words / 4).clip(0, 1)
