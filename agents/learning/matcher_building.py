"""Builds the matcher of one office from the shipped duties, the office's units and its corrections."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from agents.institution import Unit
from agents.learning.canonical import canonical, words
from agents.learning.examples import KnownUnit
from agents.learning.matcher import Matcher, weigh_signals
from agents.learning.remits import remit_phrases
from agents.learning.scorer import Floats, softmax
from agents.learning.terms import Indexes, Terms, Vectors, WordTable, merged, terms_of, unit_length
from agents.rules.votes import UnitRules

# How a duty is compared with a unit: its name with a phrase of the remit, all its words with the whole remit, and the
# name and the remit of the unit that has it in its own kind of body. Each by words, and then by meaning.
_SHARE_WEIGHTS = np.array([[2.0, 2.5, 1.2, 2.5], [1.2, 3.6, 0.6, 1.2]])
_NO_UNIT = 2.5
_FAINT_SHARE = 0.05
_NAME_WEIGHT, _WORDS_WEIGHT = 0.7, 2.0
# The most that one correction adds to a logit, and the steps in which the corrections settle among themselves.
_LESSON, _STEPS = 40.0, 30


@dataclass(frozen=True)
class DutyTerms:
    kind: str
    unit: int
    title: str
    name: Terms
    words: list[Terms]
    requests: list[Terms]
    unit_name: Terms
    phrases: list[Terms]


class UnitReader:
    """Reads units as terms, without the words that every unit's name or remit may hold."""

    def __init__(self, rules: UnitRules) -> None:
        self._vague = {canonical(word) for word in rules.vague_words}
        self._offices = tuple(canonical(word) for word in rules.office_words)
        self._same_names = [(set(self._terms(name)), group) for group in rules.same_names for name in group]

    def phrases(self, unit: Unit) -> list[Terms]:
        """First its name, with the other names that offices use for such a unit."""
        own = self._terms(unit.name)
        others = (self._terms(name) for terms, group in self._same_names if own.keys() == terms for name in group[:2])
        return [merged(own, *others), *map(self._terms, (*remit_phrases(unit), *unit.cues))]

    def duties(self, kinds: Mapping[str, Sequence[KnownUnit]]) -> list[DutyTerms]:
        found = []
        for kind, units in kinds.items():
            for at, unit in enumerate(units):
                name, *phrases = self.phrases(Unit(name=unit.name, remit=unit.remit))
                name = merged(name, *map(self._terms, unit.other_names))
                for duty in unit.duties:
                    cues, asked = ([terms_of(canonical(text)) for text in part] for part in (duty.words, duty.requests))
                    found.append(DutyTerms(kind, at, duty.name, self._terms(duty.name), cues, asked, name, phrases))
        return found

    def _terms(self, text: str) -> Terms:
        telling = (word for word in words(canonical(text)) if word not in self._vague)
        return terms_of(" ".join(word for word in telling if not word.startswith(self._offices)))


def term_matrix(texts: Sequence[Terms], known: Indexes) -> sparse.csr_array:
    hashes = np.fromiter((term for terms in texts for term in terms), np.int64)
    weights = np.fromiter((weight for terms in texts for weight in terms.values()), np.float32)
    places = np.searchsorted(known, hashes).clip(max=len(known) - 1)
    starts = np.cumsum([0, *map(len, texts)])
    return sparse.csr_array((weights * (known[places] == hashes), places, starts), shape=(len(texts), len(known)))


@dataclass(frozen=True)
class _Rows:
    """Texts by their words and by their meaning, each of unit length."""

    words: sparse.csr_array
    meanings: Vectors

    def likeness(self, other: "_Rows") -> Floats:
        return np.stack([(self.words @ other.words.T).toarray(), self.meanings @ other.meanings.T])

    def mixed(self, weights: sparse.csr_array) -> "_Rows":
        return _Rows(_unit_rows(weights @ self.words), unit_length(weights @ self.meanings))


class MatcherBuilder:
    def __init__(self, duties: Sequence[DutyTerms], table: WordTable, more: Iterable[Terms]) -> None:
        """`more` are the phrases and corrections that `build` will be given."""
        self._table, self._titles = table, np.array([duty.title for duty in duties])
        self._vectors = table.rows * table.scales[:, None]
        parts = [[duty.name, merged(*duty.words), *duty.requests] for duty in duties]
        unit_names, remits = [duty.unit_name for duty in duties], [merged(*duty.phrases) for duty in duties]
        uses = Counter(term for texts in parts for term in set().union(*texts))
        every = sorted(set(uses).union(*more, *unit_names, *remits))
        self._terms = np.array(every, dtype=np.int64)
        self._idf = np.log(len(duties) / (1 + np.array([uses[term] for term in every])))
        weights = [weight for duty in duties for weight in (_NAME_WEIGHT, _WORDS_WEIGHT, *[1] * len(duty.requests))]
        owners = sparse.csr_array((weights, np.arange(len(weights)), np.cumsum([0, *map(len, parts)])))
        self._duties = self._rows([text for texts in parts for text in texts]).mixed(owners)
        self._names, self._unit_names, self._remits = map(
            self._rows, ([one.name for one in duties], unit_names, remits)
        )

    def build(self, office: Sequence[Sequence[Terms]], corrections: Sequence[tuple[Terms, int]] = ()) -> Matcher:
        """`office` has the phrases of each unit, and a correction the place of its unit."""
        first_phrases = np.cumsum([0, *map(len, office[:-1])])
        phrases = self._rows([phrase for unit in office for phrase in unit])
        units, names = self._rows([merged(*unit) for unit in office]), self._rows([unit[0] for unit in office])
        by_phrase = np.maximum.reduceat(self._names.likeness(phrases), first_phrases, axis=2)
        by_whole = [self._duties.likeness(units), self._unit_names.likeness(names), self._remits.likeness(units)]
        scores = np.einsum("kc,ckdu->du", _SHARE_WEIGHTS, np.stack([by_phrase, *by_whole]))
        shares = softmax(np.column_stack([scores, np.full(len(scores), _NO_UNIT)]))
        telling = np.where(shares[:, :-1] > _FAINT_SHARE, shares[:, :-1] ** 2, 0)
        profiles = self._duties.mixed(sparse.csr_array(telling.T))
        every = [self._duties, units, profiles, phrases, self._rows([terms for terms, _ in corrections])]
        postings = sparse.vstack([rows.words for rows in every]).tocsc()
        matcher = Matcher(
            terms=self._terms,
            idf=self._idf,
            starts=postings.indptr.astype(np.int64),
            rows=postings.indices.astype(np.int64),
            values=postings.data.astype(np.float32),
            vectors=np.vstack([rows.meanings for rows in every]),
            shares=shares,
            familiarity=np.array(scores.max(axis=0).mean() / _SHARE_WEIGHTS.sum()),
            first_phrases=first_phrases,
            duty_names=self._titles,
            topics=every[-1].meanings,
            lessons=np.zeros((len(corrections), len(office) + 1)),
        )
        if not corrections:
            return matcher
        matcher = replace(matcher, topics=np.array([matcher.see(terms, self._table).topic for terms, _ in corrections]))
        return replace(matcher, lessons=self._lessons(matcher, corrections))

    def _lessons(self, matcher: Matcher, corrections: Sequence[tuple[Terms, int]]) -> Floats:
        """Kernel logistic regression on what the matcher gets wrong: a case that it knew already teaches little."""
        seen = [matcher.see(terms, self._table) for terms, _ in corrections]
        logits = np.array([weigh_signals(one.signals, one.circumstances, self._table.weights)[0] for one in seen])
        closeness = np.array([one.corrections for one in seen])
        right = np.eye(logits.shape[1])[[unit for _, unit in corrections]]
        lessons = matcher.lessons.copy()
        # One correction at a time, and by a step that shrinks, so that like corrections do not overshoot together.
        for step in range(_STEPS):
            for at, row in enumerate(closeness):
                wanted = _LESSON * (right[at] - softmax(logits[at] + row @ lessons))
                lessons[at] += (wanted - lessons[at]) / (step + _LESSON / 2)
        return lessons

    def _rows(self, texts: Sequence[Terms]) -> _Rows:
        by_words = term_matrix(texts, self._terms) @ sparse.diags_array(self._idf)
        return _Rows(_unit_rows(by_words), unit_length(term_matrix(texts, self._table.terms) @ self._vectors))


def _unit_rows(rows: sparse.csr_array) -> sparse.csr_array:
    squares = np.asarray(rows.multiply(rows).sum(axis=1)).ravel()
    return sparse.csr_array(sparse.diags_array(1 / np.sqrt(squares + 1e-12)) @ rows)
