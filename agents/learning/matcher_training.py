"""`python -m agents.learning.matcher_training MODELS_FOLDER` trains the shipped word table and the matcher's weights.

A stem starts from what the compact encoder makes of its words, and from its company in the question bank. It is then
drawn towards the remits that its requests belong to. The weights are fitted on requests that the table and the duties
never held: those of kinds of body that were left out whole, and some of every other kind.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from itertools import chain
from pathlib import Path
from random import Random

import numpy as np
from scipy import optimize, sparse
from scipy.sparse.linalg import svds

from agents.institution import Institution, Unit, load_institution
from agents.layout.layout import Layout
from agents.learning.canonical import canonical
from agents.learning.examples import HEAD_OFFICE, KnownUnit, shipped_documents, shipped_kinds
from agents.learning.matcher import CIRCUMSTANCES, NONE_SIGNALS, weigh_signals, with_doubt
from agents.learning.matcher_building import DutyTerms, MatcherBuilder, UnitReader, term_matrix
from agents.learning.own_units import Gist
from agents.learning.remits import remit_phrases
from agents.learning.scorer import Floats, softmax
from agents.learning.terms import WORD_TABLE, Indexes, Terms, Vectors, WordTable, merged, terms_of, unit_length
from agents.thresholds import REVIEW_BELOW
from corpus.turkish import lower
from corpus.turkish.lexicon import word_list
from models.loading import load_models
from models.profiles import load_profile
from models.protocols import Encoder

_DIMENSION, _COMPANY, _COMPANY_WEIGHT = 256, 200, 1.2
_STEPS, _BATCH, _PAPERS, _SHARPNESS = 250, 256, 12, 12.0
_VECTOR_RATE, _WEIGHT_RATE = 0.0015, 0.005
_FOLDS = 5
# One request in this many is also routed without its unit, which teaches the chance of "none of these".
_ORPHANED = 12
_STIFFNESS = 0.002

Paper = tuple[Terms, DutyTerms]  # a full-length document, and a duty of its unit


@dataclass(frozen=True)
class Trial:
    """Requests to one office that its matcher has never seen."""

    kind: str
    is_seen: bool
    familiarity: float
    signals: Floats
    circumstances: Floats
    right: Indexes


def first_vectors(encoder: Encoder) -> tuple[Indexes, Vectors]:
    """For the stems of the question bank, the training data and common Turkish. A rare stem has a longer vector."""
    by_article = defaultdict(list)
    for path in sorted(Path(str(files("indexing"))).glob("data/questions/*.tsv")):
        for article, *_, question in (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()):
            by_article[path, article].append(question)
    lines = [*chain(*by_article.values()), *filter(str.islower, word_list("first-10K").split())]
    for path in sorted(WORD_TABLE.parent.rglob("*.yaml")):
        lines += path.read_text(encoding="utf-8").splitlines()
    uses = Counter(word for line in lines for word in sorted(set(re.findall(r"[^\W\d_]{2,}", lower(line)))))
    stems, counts = [terms_of(canonical(word)) for word in uses], np.array(list(uses.values()))
    terms = np.array(sorted(set().union(*stems)), dtype=np.int64)
    holders, vectors = term_matrix(stems, terms).sign().T, encoder.encode_passages(list(uses))
    encoded = unit_length(holders @ ((vectors - vectors.mean(axis=0)) * np.sqrt(counts)[:, None]))
    company = _company(term_matrix([terms_of(canonical(" ".join(one))) for one in by_article.values()], terms).sign())
    both = unit_length(np.hstack([encoded, company]))
    axes = np.linalg.eigh(both.T @ both)[1][:, -_DIMENSION:]
    rarity = np.log(len(lines) / (holders @ counts + 20))
    return terms, (unit_length(both @ axes) * (rarity / rarity.mean())[:, None]).astype(np.float32)


def _company(texts: sparse.csr_array) -> Floats:
    """Vectors from the stems that each is used with: the SVD of their positive PMI (Levy and Goldberg 2014)."""
    pairs, uses = (texts.T @ texts).tocoo(), texts.sum(axis=0)
    totals = pairs.sum(axis=1)
    by_chance = totals[pairs.row] * totals[pairs.col] ** 0.75 / (totals**0.75).sum()
    pairs.data = np.log(pairs.data / by_chance).clip(min=0) * pairs.data / (pairs.data + 1)
    pairs.eliminate_zeros()
    axes, sizes, _ = svds(pairs.tocsr(), _COMPANY, v0=np.ones(len(uses), np.float32))
    vectors = unit_length(axes * sizes**0.3)
    return np.asarray(
        _COMPANY_WEIGHT * unit_length(vectors - vectors[uses > 0].mean(axis=0)) * (uses / (uses + 2))[:, None]
    )


def train_table(terms: Indexes, first: Vectors, duties: Sequence[DutyTerms], papers: Sequence[Paper]) -> WordTable:
    """Adam on each stem's vector and weight, so that a request is nearer its own remit than the others of its batch."""
    chance, worded = Random(0), [duty for duty in duties if duty.words]
    lengths = np.linalg.norm(first, axis=1, keepdims=True)
    values = np.hstack([unit_length(first), np.log(lengths)])
    rates = np.append(np.full(first.shape[1], _VECTOR_RATE), _WEIGHT_RATE).astype(np.float32)
    mean, square, steps = np.zeros_like(values), np.zeros_like(values), np.zeros((len(values), 1), np.float32)
    for _ in range(_STEPS):
        batch = [(_some_request(duty, chance), duty) for duty in chance.sample(worded, _BATCH)]
        batch += chance.sample(papers, min(_PAPERS, len(papers)))
        texts = term_matrix([*(asked for asked, _ in batch), *(_some_remit(duty, chance) for _, duty in batch)], terms)
        used = np.unique(texts.indices)
        texts, weights = texts[:, used], np.exp(values[used, -1:])
        vectors = values[used, :-1] * weights
        units = np.array([f"{duty.kind} {duty.unit}" for _, duty in batch])
        by_vector = texts.T @ _contrastive_gradient(texts @ vectors, units[:, None] == units)
        gradient = np.hstack([by_vector * weights, (by_vector * vectors).sum(axis=1, keepdims=True)])
        steps[used] += 1
        mean[used] = 0.5 * mean[used] + 0.5 * gradient
        square[used] = 0.99 * square[used] + 0.01 * gradient**2
        values[used] -= rates * mean[used] / (np.sqrt(square[used] / (1 - 0.99 ** steps[used])) + 1e-3)
    vectors = values[:, :-1] * np.exp(values[:, -1:])
    scales = np.abs(vectors).max(axis=1) / 31  # Six bits lose nothing, and compress.
    return WordTable(terms, np.rint(vectors / scales[:, None]).astype(np.int8), scales, np.zeros(0))


def _some_request(duty: DutyTerms, chance: Random) -> Terms:
    if duty.requests and chance.random() < 0.5:
        return chance.choice(duty.requests)
    return merged(*chance.choices(duty.words, k=2))


def _some_remit(duty: DutyTerms, chance: Random) -> Terms:
    return merged(*(part for part in (duty.unit_name, duty.name, *duty.phrases) if chance.random() < 0.6)) or duty.name


def _contrastive_gradient(sums: Vectors, is_same_unit: np.ndarray) -> Vectors:
    """Of the cross-entropy with which each request, in the first half of `sums`, picks its remit in the second."""
    directions, own = unit_length(sums), np.eye(len(is_same_unit), dtype=bool)
    asked, remits = np.split(directions, 2)
    errors = softmax(np.where(is_same_unit & ~own, -np.inf, _SHARPNESS * asked @ remits.T)) - own
    pull = _SHARPNESS * np.vstack([errors @ remits, errors.T @ asked])
    across = pull - directions * (pull * directions).sum(axis=1, keepdims=True)
    return np.asarray(across / (np.linalg.norm(sums, axis=1, keepdims=True) + 1e-3), dtype=np.float32)


class Folds:
    """In each fold, some kinds of body are left out whole, and a part of every other kind's requests."""

    def __init__(self, institution: Institution, kinds: Mapping[str, Sequence[KnownUnit]]) -> None:
        self._kinds, self._reader = kinds, UnitReader(institution.rulebook.routing)
        self.duties = self._reader.duties(kinds)
        of_unit = {duty.unit: duty for duty in self.duties if duty.kind == HEAD_OFFICE}
        keys, cues = list(institution.units), institution.rulebook.extraction
        self.papers = [
            (Gist.of(Layout(one.impersonal_text, cues)).terms(), replace(of_unit[keys.index(one.unit)], name={}))
            for one in shipped_documents()
            if one.unit
        ]

    def known(self, fold: int) -> tuple[list[DutyTerms], list[Paper]]:
        duties = [
            replace(duty, requests=[one for at, one in enumerate(duty.requests, place) if at % _FOLDS != fold])
            for place, duty in enumerate(self.duties)
            if self._is_seen(duty.kind, fold)
        ]
        return duties, [paper for at, paper in enumerate(self.papers) if at % _FOLDS != fold]

    def trials(self, fold: int, table: WordTable) -> Iterator[Trial]:
        offices = {
            kind: [self._reader.phrases(_described(unit, self._is_seen(kind, fold))) for unit in units]
            for kind, units in self._kinds.items()
        }
        phrases = (phrase for office in offices.values() for unit in office for phrase in unit)
        builder = MatcherBuilder(self.known(fold)[0], table, phrases)
        for kind, office in offices.items():
            is_seen, matcher = self._is_seen(kind, fold), builder.build(office)
            asked = [(terms, duty.unit) for terms, duty in self.papers[fold::_FOLDS] if duty.kind == kind] + [
                (request, duty.unit)
                for place, duty in enumerate(self.duties)
                for at, request in enumerate(duty.requests, place)
                if duty.kind == kind and (at % _FOLDS == fold or not is_seen)
            ]
            right = np.array([unit for _, unit in asked])
            if seen := [matcher.see(terms, table) for terms, _ in asked]:
                signals, circumstances = np.array([s.signals for s in seen]), np.array([s.circumstances for s in seen])
                yield Trial(kind, is_seen, float(matcher.familiarity), signals, circumstances, right)

    def _is_seen(self, kind: str, fold: int) -> bool:
        return kind == HEAD_OFFICE or list(self._kinds).index(kind) % _FOLDS != fold


def _described(unit: KnownUnit, is_seen: bool) -> Unit:
    """A known kind as another body of that kind might have it: under another name, and with half of its remit."""
    whole = Unit(name=unit.name, remit=unit.remit)
    if not is_seen or not unit.duties[0].words:
        return whole
    return Unit(name=(*unit.other_names, unit.name)[0], remit=", ".join(remit_phrases(whole)[::2]))


def fit_weights(trials: Sequence[Trial]) -> Floats:
    """The weights under which the right units are most likely."""
    cases = [(trial, np.zeros(trial.signals.shape[:2])) for trial in trials]
    for trial in trials:
        rows = slice(_ORPHANED // 2, None, _ORPHANED)
        signals, right = trial.signals[rows], trial.right[rows]
        absent = np.where(np.eye(signals.shape[1], dtype=bool)[right], -np.inf, 0)
        none = np.full(len(right), signals.shape[1] - 1)
        cases.append((replace(trial, signals=signals, circumstances=trial.circumstances[rows], right=none), absent))

    def loss(weights: Floats) -> tuple[float, Floats]:
        total, gradient = _STIFFNESS * weights @ weights, 2 * _STIFFNESS * weights
        for trial, absent in cases:
            logits, trust = weigh_signals(trial.signals, trial.circumstances, weights)
            errors, rows = softmax(logits + absent), np.arange(len(trial.right))
            total -= np.log(errors[rows, trial.right] + 1e-12).sum()
            errors[rows, trial.right] -= 1
            by_signal = np.einsum("nu,nus->s", errors * trust, trial.signals)
            gradient = gradient + np.append(by_signal, (errors * logits).sum(axis=1) @ trial.circumstances)
        return float(total), gradient

    size = trials[0].signals.shape[2]
    # No likeness may speak against a unit.
    bounds = [(0, None)] * (size - NONE_SIGNALS) + [(None, None)] * NONE_SIGNALS + [(-3, 3)] * CIRCUMSTANCES
    start = np.append(np.ones(size), np.zeros(CIRCUMSTANCES))
    return np.asarray(optimize.minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-6).x)


def figures(trials: Sequence[Trial], weights: Floats) -> str:
    chances = [
        softmax(with_doubt(logits, trial.familiarity))[:-1]
        for trial in trials
        for logits in weigh_signals(trial.signals, trial.circumstances, weights)[0]
    ]
    right = np.concatenate([trial.right for trial in trials]) == [one.argmax() for one in chances]
    sure = np.array([one.max() >= REVIEW_BELOW for one in chances])
    return f"{right.mean():.3f} of {len(right)} right; {sure.mean():.3f} confident, {right[sure].mean():.3f} right"


def main(models: Path) -> None:
    encoder = load_models(load_profile("compact"), models).encoder
    assert encoder is not None
    terms, first = first_vectors(encoder)
    folds = Folds(load_institution(), shipped_kinds())
    trials = [
        one for fold in range(_FOLDS) for one in folds.trials(fold, train_table(terms, first, *folds.known(fold)))
    ]
    table = replace(train_table(terms, first, folds.duties, folds.papers), weights=fit_weights(trials))
    np.savez_compressed(WORD_TABLE, **vars(table))
    short = [trial for trial in trials if trial.kind != HEAD_OFFICE]
    print("a known kind       ", figures([trial for trial in short if trial.is_seen], table.weights))
    print("an unseen kind     ", figures([trial for trial in short if not trial.is_seen], table.weights))
    print("full-length papers ", figures([trial for trial in trials if trial.kind == HEAD_OFFICE], table.weights))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
