"""Trains the taggers on the marked passages of `agents/data/clauses`, whose README gives the marks."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from agents.institution import load_institution
from agents.layout.wording import cue_form
from agents.rules.rulebook import Rulebook
from agents.triage.clauses.features import Features, PaperFeatures, Setting
from agents.triage.clauses.splitting import TextClause, split_clauses
from agents.triage.clauses.tagger import NOTHING, WEIGHTS, Tagger, Vocabulary, encode
from agents.triage.clauses.times import Time
from corpus.datafiles import read_yaml

ASKS = "asks"
_MARK = re.compile(r"[{\[](\w+)\||[}\]]")
_WRITTEN_ON = date(2026, 1, 5)
# A feature of one passage alone teaches little.
_LEAST_PASSAGES = 2
_FREEDOM = 20.0
_FOLDS = 4


@dataclass(frozen=True)
class Mark:
    tag: str
    start: int
    end: int
    is_time: bool


@dataclass(frozen=True)
class MarkedPassage:
    text: str
    marks: list[Mark]
    setting: Setting
    is_whole: bool  # every wish is marked, so what is unmarked asks nothing


@dataclass(frozen=True)
class Sample:
    passage: int
    features: Features
    tag: str


def passage_files() -> list[Path]:
    return sorted(WEIGHTS.parent.glob("*.yaml"))


def training_digest(rows: Mapping[str, Sequence[Sample]]) -> str:
    """Changes with the passages and with the features, so that stale weights are noticed."""
    seen = [(row.tag, row.features) for own in rows.values() for row in own]
    return hashlib.sha256(repr(seen).encode()).hexdigest()


def load_passages() -> list[MarkedPassage]:
    return [read_passage(entry) for path in passage_files() for entry in read_yaml(path, as_text=True)]


def read_passage(entry: dict[str, str]) -> MarkedPassage:
    text, marks, opened, position = "", [], [], 0
    for mark in _MARK.finditer(entry["text"]):
        text, position = text + entry["text"][position : mark.start()], mark.end()
        if mark[1]:
            opened.append((mark[1], len(text)))
        else:
            marks.append(Mark(*opened.pop(), len(text), is_time=mark[0] == "]"))
    setting = Setting(
        cue_form(entry.get("subject", "")), cue_form(entry.get("from", "")), entry.get("role"), "from" not in entry
    )
    return MarkedPassage(text + entry["text"][position:], marks, setting, "marks" not in entry)


def rows_of(passages: Sequence[MarkedPassage]) -> dict[str, list[Sample]]:
    """For each tagger, what it is trained on."""
    rows: dict[str, list[Sample]] = {"wish": [], "regime": [], "order": [], "time": []}
    rules = load_institution().rulebook
    for number, passage in enumerate(passages):
        for name, seen, tag in _labelled(passage, rules):
            rows[name].append(Sample(number, seen, tag))
    return rows


def _labelled(passage: MarkedPassage, rules: Rulebook) -> Iterator[tuple[str, Features, str]]:
    clauses = split_clauses(passage.text)
    paper = PaperFeatures(clauses, passage.setting, rules)
    for index, clause in enumerate(clauses):
        tag, own = _tag_of(clause, passage.marks), paper.for_clause(index)
        if not passage.setting.by_applicant:
            yield "order", own + paper.source + paper.topic, tag
            for time in paper.times(index, _WRITTEN_ON):
                seen = own + paper.for_time(index, time) + paper.source
                yield "time", seen, _tag_of_time(time, clause, passage)
            continue
        if passage.is_whole:
            yield "wish", own, ASKS if tag != NOTHING else tag
        if tag != NOTHING:
            yield "regime", paper.for_regime(own) + paper.topic, tag


def _tag_of(clause: TextClause, marks: Sequence[Mark]) -> str:
    """That of the mark which covers most of the clause, or lies mostly in it."""
    shared = [(min(one.end, clause.end) - max(one.start, clause.start), one) for one in marks if not one.is_time]
    covering = [(size, one.tag) for size, one in shared if 2 * size > min(len(clause.text), one.end - one.start)]
    return max(covering, default=(0, NOTHING))[1]


def _tag_of_time(time: Time, clause: TextClause, passage: MarkedPassage) -> str:
    """A time is the marked one when it starts among the marked words."""
    place = len(time.before.split())
    for mark in passage.marks:
        if mark.is_time and clause.start <= mark.start < clause.end:
            first, last = (len(cue_form(clause.text[: at - clause.start]).split()) for at in (mark.start, mark.end))
            if first - 1 <= place < last:
                return mark.tag
    return NOTHING


def cross_validate(rows: Sequence[Sample]) -> float:
    """The share of right tags, each given by a tagger that has not seen its passage."""
    right = 0
    for fold in range(_FOLDS):
        tagger = fit([row for row in rows if row.passage % _FOLDS != fold])
        for row in (row for row in rows if row.passage % _FOLDS == fold):
            chances = tagger.chances(row.features)
            right += max(chances, key=chances.__getitem__) == row.tag
    return right / len(rows)


def fit(rows: Sequence[Sample]) -> Tagger:
    seen = {(row.passage, part, feature) for row in rows for part, listed in row.features for feature in listed}
    counts = Counter(key[1:] for key in seen)
    vocabulary: Vocabulary = {}
    kept = sorted(key for key, count in counts.items() if count >= _LEAST_PASSAGES)
    for place, (part, feature) in enumerate(kept):
        vocabulary.setdefault(part, {})[feature] = place
    places, values = zip(*(encode(row.features, vocabulary) for row in rows), strict=True)
    starts = np.cumsum([0, *map(len, places)])
    matrix = sparse.csr_array((np.concatenate(values), np.concatenate(places), starts), shape=(len(rows), len(kept)))
    model = LogisticRegression(C=_FREEDOM, max_iter=400).fit(matrix, [row.tag for row in rows])
    weights = np.vstack([model.coef_.T, model.intercept_])
    # Of two classes, only the second's weights are kept.
    weights = np.hstack([np.zeros_like(weights), weights]) if weights.shape[1] == 1 else weights
    return Tagger(model.classes_.tolist(), vocabulary, weights.astype(np.float32))
