"""Builds the matcher for an office, and fits its weights on the shipped kinds of body.

Each kind is routed twice: with its own duties hidden, as a kind that was never seen, and with them known but its units
named and described a little otherwise. The weights, and so the meaning of a confidence, do not depend on the office.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import optimize, sparse

from agents.institution import Unit
from agents.learning.canonical import canonical, words
from agents.learning.encoder_input import encode
from agents.learning.examples import KnownUnit
from agents.learning.matcher import (
    NONE_SIGNALS,
    SHORT_REQUEST_NORM,
    Indexes,
    Likeness,
    Matcher,
    Terms,
    merged,
    signals,
    terms_of,
    unit_length,
)
from agents.learning.remits import remit_phrases
from agents.learning.scorer import Floats, softmax
from agents.rules.votes import UnitRules
from models.protocols import Encoder

# How a duty is compared with a unit: its name with a phrase of the remit, all its words with the whole remit, and the
# name and the remit of the unit that has it in its own kind of body.
_BY_PHRASE, _BY_WORDS, _BY_UNIT_NAME, _BY_UNIT_REMIT = 1.0, 1.5, 0.7, 1.4
_NO_UNIT, _SHARE_SHARPNESS = 0.4, 4.5
_FAINT_SHARE = 0.05
_NAME_WEIGHT, _WORDS_WEIGHT = 0.5, 2.5
# One request in this many is also routed without its unit, which teaches the chance of "none of these".
_ORPHANED = 8
_STIFFNESS = 0.002


@dataclass(frozen=True)
class Trial:
    """The shipped requests of one kind, as the matcher sees them."""

    kind: str
    is_seen: bool
    table: Floats
    right: Indexes


class MatcherTrainer:
    def __init__(self, rules: UnitRules, encoder: Encoder | None, kinds: Mapping[str, Sequence[KnownUnit]]) -> None:
        self._encoder, self._kinds = encoder, kinds
        self._vague = {canonical(word) for word in rules.vague_words}
        self._offices = tuple(canonical(word) for word in rules.office_words)
        self._same_names = [(self._terms(name).keys(), group) for group in rules.same_names for name in group]
        owned = [
            (kind, at, unit, duty)
            for kind, units in kinds.items()
            for at, unit in enumerate(units)
            for duty in unit.duties
        ]
        self._duties = duties = [duty for *_, duty in owned]
        self._kind_of, self._unit_of = np.array([one[0] for one in owned]), np.array([one[1] for one in owned])
        self._duty_of = np.array([at for at, duty in enumerate(duties) for _ in duty.requests])
        requests = [canonical(request) for duty in duties for request in duty.requests]
        self._request_terms = [terms_of(request) for request in requests]
        names = [self._terms(duty.name) for duty in duties]
        cues = [merged(*(terms_of(canonical(word)) for word in duty.words)) for duty in duties]
        unit_names = [merged(*map(self._terms, (unit.name, *unit.other_names))) for _, _, unit, _ in owned]
        remits = [self._terms(unit.remit) for _, _, unit, _ in owned]
        whole = [set(name) | set(cue) for name, cue in zip(names, cues, strict=True)]
        for duty, terms in zip(self._duty_of, self._request_terms, strict=True):
            whole[duty] |= terms.keys()
        self._uses = Counter(term for terms in whole for term in terms)
        self._parts = names, cues, unit_names, remits
        vectors = encode(encoder, requests)
        self._centre = vectors.mean(axis=0)
        self._request_vectors = unit_length(vectors - self._centre)
        self._vector_sums = self._meanings([f"{duty.name} {' '.join(duty.words)}" for duty in duties])
        np.add.at(self._vector_sums, self._duty_of, self._request_vectors)

    def build(self, units: Sequence[Unit], corrections: Sequence[tuple[Terms, int]], weights: Floats) -> Matcher:
        self._index(
            [
                *(self._terms(f"{unit.name} {unit.remit} {' '.join(unit.cues)}") for unit in units),
                *(terms for terms, _ in corrections),
            ],
            units,
        )
        office = self._office(units)
        taught = _unit_rows(self._matrix([terms for terms, _ in corrections]))
        postings = sparse.vstack(
            [self._duty_rows, office.units, self._profiles(office.shares), office.phrases, taught]
        ).tocsc()
        return Matcher(
            terms=self._vocabulary,
            idf=self._idf,
            starts=postings.indptr.astype(np.int64),
            rows=postings.indices.astype(np.int64),
            values=postings.data.astype(np.float32),
            shares=office.shares,
            phrase_units=office.phrase_units,
            correction_units=np.array([unit for _, unit in corrections], dtype=np.int64),
            duty_names=np.array([duty.name for duty in self._duties]),
            centre=self._centre,
            duty_vectors=unit_length(self._vector_sums).astype(np.float32),
            phrase_vectors=office.phrase_vectors.astype(np.float32),
            weights=weights,
        )

    def trials(self) -> list[Trial]:
        described = [Unit(name=unit.name, remit=unit.remit) for units in self._kinds.values() for unit in units]
        self._index([], described)
        asked = self._matrix(self._request_terms)
        norms = np.sqrt(_squares(asked))
        queries = sparse.diags_array(1 / np.sqrt(norms * SHORT_REQUEST_NORM + 1e-9)) @ asked
        # A request is left out of its own duty.
        own = np.arange(len(norms)), self._duty_of
        by_duty, by_meaning = (
            (queries @ self._duty_rows.T).toarray(),
            self._request_vectors @ unit_length(self._vector_sums).T,
        )
        rest = _unit_rows(self._duty_sums[self._duty_of] - _unit_rows(asked))
        by_duty[own] = np.asarray(queries.multiply(rest).sum(axis=1)).ravel()
        by_meaning[own] = (
            self._request_vectors * unit_length(self._vector_sums[self._duty_of] - self._request_vectors)
        ).sum(axis=1)
        return [trial for kind in self._kinds for trial in self._trials_of(kind, queries, by_duty, by_meaning)]

    def _trials_of(self, kind: str, queries: sparse.csr_array, by_duty: Floats, by_meaning: Floats) -> Iterator[Trial]:
        rows = np.flatnonzero(self._kind_of[self._duty_of] == kind)
        right = self._unit_of[self._duty_of[rows]]
        for is_seen in (False, True) if len(rows) else ():
            units = [
                _otherwise(unit) if is_seen else Unit(name=unit.name, remit=unit.remit) for unit in self._kinds[kind]
            ]
            known = (self._kind_of != kind) | is_seen
            office = self._office(units)
            shares = office.shares * known[:, None]
            lengths = np.sqrt(_squares(sparse.csr_array(shares[:, :-1].T ** 2) @ self._duty_rows)) + 1e-9
            like = Likeness(
                duties=by_duty[rows] * known,
                units=(queries[rows] @ office.units.T).toarray(),
                profiles=by_duty[rows] @ shares[:, :-1] ** 2 / lengths,
                phrases=(queries[rows] @ office.phrases.T).toarray(),
                duties_by_meaning=np.where(known, by_meaning[rows], -1),
                phrases_by_meaning=self._request_vectors[rows] @ office.phrase_vectors.T,
            )
            yield Trial(kind, is_seen, signals(like, shares, office.phrase_units), right)

    def _terms(self, text: str) -> Terms:
        """Without the words that every unit's name or remit may hold."""
        return terms_of(
            " ".join(
                word
                for word in words(canonical(text))
                if word not in self._vague and not word.startswith(self._offices)
            )
        )

    def _names_of(self, unit: Unit) -> list[str]:
        """With the other names that offices use for such a unit."""
        own = self._terms(unit.name).keys()
        return [unit.name, *(name for terms, group in self._same_names if own == terms for name in group[:2])]

    def _phrases(self, unit: Unit) -> list[str]:
        return [*self._names_of(unit), *remit_phrases(unit), *unit.cues]

    def _meanings(self, texts: Sequence[str]) -> Floats:
        return unit_length(encode(self._encoder, [canonical(text) for text in texts]) - self._centre)

    def _index(self, more: Sequence[Terms], units: Sequence[Unit]) -> None:
        phrases = [self._terms(phrase) for unit in units for phrase in self._phrases(unit)]
        every = {
            term for terms in (*more, *phrases, *self._parts[2], *self._parts[3]) for term in terms
        } | self._uses.keys()
        self._vocabulary = np.array(sorted(every), dtype=np.int64)
        self._idf = np.log(len(self._duties) / (1 + np.array([self._uses[term] for term in sorted(every)])))
        self._names, cues, self._unit_names, self._remits = (_unit_rows(self._matrix(part)) for part in self._parts)
        count = len(self._duty_of)
        owners = sparse.csr_array((np.ones(count), (self._duty_of, np.arange(count))), shape=(len(self._duties), count))
        self._duty_sums = (
            _NAME_WEIGHT * self._names + _WORDS_WEIGHT * cues + owners @ _unit_rows(self._matrix(self._request_terms))
        )
        self._duty_rows = _unit_rows(self._duty_sums)

    def _matrix(self, texts: Sequence[Terms]) -> sparse.csr_array:
        hashes = np.fromiter((term for terms in texts for term in terms), np.int64)
        weights = np.fromiter((weight for terms in texts for weight in terms.values()), np.float64)
        places = np.searchsorted(self._vocabulary, hashes).clip(max=len(self._vocabulary) - 1)
        values = weights * self._idf[places] * (self._vocabulary[places] == hashes)
        starts = np.cumsum([0, *map(len, texts)])
        return sparse.csr_array((values, places, starts), shape=(len(texts), len(self._vocabulary)))

    def _office(self, units: Sequence[Unit]) -> "_Office":
        owned = [(at, phrase) for at, unit in enumerate(units) for phrase in self._phrases(unit)]
        phrase_units, phrase_terms = np.array([at for at, _ in owned]), [self._terms(phrase) for _, phrase in owned]
        whole = [
            merged(*(terms for terms, at in zip(phrase_terms, phrase_units, strict=True) if at == unit))
            for unit in range(len(units))
        ]
        phrases, texts = _unit_rows(self._matrix(phrase_terms)), _unit_rows(self._matrix(whole))
        names = _unit_rows(self._matrix([merged(*map(self._terms, self._names_of(unit))) for unit in units]))
        by_phrase = (self._names @ phrases.T).toarray()
        scores = (
            _BY_PHRASE * np.column_stack([by_phrase[:, phrase_units == at].max(axis=1) for at in range(len(units))])
            + _BY_WORDS * (self._duty_rows @ texts.T).toarray()
            + _BY_UNIT_NAME * (self._unit_names @ names.T).toarray()
            + _BY_UNIT_REMIT * (self._remits @ texts.T).toarray()
        )
        shares = softmax(_SHARE_SHARPNESS * np.column_stack([scores, np.full(len(scores), _NO_UNIT)]))
        return _Office(texts, phrases, phrase_units, self._meanings([phrase for _, phrase in owned]), shares)

    def _profiles(self, shares: Floats) -> sparse.csr_array:
        telling = np.where(shares[:, :-1] > _FAINT_SHARE, shares[:, :-1] ** 2, 0)
        return _unit_rows(sparse.csr_array(telling.T) @ self._duty_rows)


@dataclass(frozen=True)
class _Office:
    units: sparse.csr_array
    phrases: sparse.csr_array
    phrase_units: Indexes
    phrase_vectors: Floats
    shares: Floats


def fit_weights(trials: Sequence[Trial]) -> Floats:
    """The weights under which the right units are most likely, with seen and unseen kinds counting the same."""
    tables = [(trial.table, trial.right, np.zeros(trial.table.shape[:2])) for trial in trials]
    for table, right, _ in list(tables):
        table, right = table[::_ORPHANED], right[::_ORPHANED]
        absent = np.zeros(table.shape[:2])
        absent[np.arange(len(right)), right] = -np.inf
        tables.append((table, np.full(len(right), table.shape[1] - 1), absent))

    def loss(weights: Floats) -> tuple[float, Floats]:
        total, gradient = _STIFFNESS * weights @ weights, 2 * _STIFFNESS * weights
        for table, right, absent in tables:
            chances, rows = softmax(table @ weights + absent), np.arange(len(right))
            total -= np.log(chances[rows, right] + 1e-12).sum()
            chances[rows, right] -= 1
            gradient = gradient + chances.ravel() @ table.reshape(-1, len(weights))
        return float(total), gradient

    size = trials[0].table.shape[2]
    # No likeness may speak against a unit.
    bounds = [(0, None)] * (size - NONE_SIGNALS) + [(None, None)] * NONE_SIGNALS
    return np.asarray(optimize.minimize(loss, np.ones(size), jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-6).x)


def _otherwise(unit: KnownUnit) -> Unit:
    """As another body of the kind might have it: under another name, and with half of its remit."""
    phrases = remit_phrases(Unit(name=unit.name, remit=unit.remit))
    return Unit(name=(*unit.other_names, unit.name)[0], remit=", ".join(phrases[::2]))


def _squares(rows: sparse.csr_array) -> Floats:
    return np.asarray(rows.multiply(rows).sum(axis=1)).ravel()


def _unit_rows(rows: sparse.csr_array) -> sparse.csr_array:
    return sparse.csr_array(sparse.diags_array(1 / np.sqrt(_squares(rows) + 1e-12)) @ rows)
