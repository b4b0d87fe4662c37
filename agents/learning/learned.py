"""The model in use: found or trained on start, asked for each document, replaced when a better one is adopted."""

import hashlib
import json
import threading
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from filelock import FileLock

from agents.institution import Institution
from agents.learning.canonical import CanonicalText, read_canonical
from agents.learning.examples import shipped_digest
from agents.learning.gist import Speller, gist
from agents.learning.model import FORMAT, Model, load_model, save_model
from agents.learning.observer import FeatureExtractor, encode
from agents.learning.own_units import own_unit_chances
from agents.learning.remits import Mentions
from agents.learning.rules import evidence_for
from agents.learning.scorer import Floats, conformal_set
from agents.rules.rulebook import rule_file
from agents.rules.votes import Rule
from models.protocols import Encoder

_WAITING_VECTORS = 128
_RULE_FILES = ("classification", "routing", "regimes")


@dataclass(frozen=True)
class Decision:
    """`choices` is the conformal set, best first. The flags say which learned models would choose the same alone."""

    choices: list[tuple[str, float]]
    rule_evidence: list[str]
    words_agree: bool
    meaning_agrees: bool

    @property
    def best(self) -> str:
        return self.choices[0][0]


class Classifiers:
    """Safe to ask from many threads."""

    def __init__(self, institution: Institution, encoder: Encoder | None, folder: Path) -> None:
        self.observer = FeatureExtractor(institution)
        self.path = folder / f"{_key(institution, self.observer, encoder)}.npz"
        self.lock = FileLock(self.path.with_suffix(".lock"))
        self._units = list(institution.units)
        self._encoder = encoder
        self._vectors: dict[int, Floats] = {}
        self._vectors_lock = threading.Lock()
        self._stamp: tuple[int, int] | None = None
        self._current: tuple[Model, Speller]

    @property
    def model(self) -> Model:
        return self._current[0]

    def refresh(self) -> bool:
        """Takes up a model that was adopted since, and says whether there was one. It costs one `stat` otherwise."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return False
        stamp = (status.st_mtime_ns, status.st_ino)
        if stamp == self._stamp or (model := load_model(self.path)) is None:
            return False
        self._current, self._stamp = (model, Speller(model.spellings)), stamp
        return True

    def decide_type(self, page: CanonicalText) -> Decision:
        model, speller = self._current
        vector = self._meaning(page, speller)
        self._leave_for_routing(page, vector)
        seen, fired = self.observer.for_type(page, vector)
        opinions, names = model.type.opinions(seen), self.observer.types
        choices = conformal_set(names, model.type.probabilities(opinions), float(model.type.conformal_floor))
        return _decision(choices, fired, names, opinions)

    def decide_unit(self, page: CanonicalText, kind: str | None) -> tuple[Decision, dict[str, Mentions]]:
        model, speller = self._current
        classes = model.unit.classes.tolist()
        left = self._take_left_vector(page)
        vector = self._meaning(page, speller) if left is None else left
        seen, fired, mentions = self.observer.for_unit(page, vector, kind, classes)
        opinions = model.unit.opinions(seen)
        trained = dict(zip(classes, model.unit.probabilities(opinions), strict=True))
        if self.observer.new_units:
            chances = own_unit_chances(self.observer, model, trained, mentions, seen.vector)
        else:
            # What belongs to a unit that the office lacks is not shared out: it stays as doubt.
            chances = np.array([trained[key] for key in self._units])
        choices = conformal_set(self._units, chances, float(model.unit.conformal_floor))
        return _decision(choices, fired, classes, opinions), mentions

    def weigh_request(self, text: str) -> dict[str, float]:
        """The chance of each regime, for an applicant who writes `text`."""
        model, speller = self._current
        page, classes = read_canonical(text), model.regime.classes.tolist()
        seen = self.observer.requests.observe(text, page, self._meaning(page, speller), classes)
        return dict(zip(classes, model.regime.probabilities(model.regime.opinions(seen)).tolist(), strict=True))

    def _meaning(self, page: CanonicalText, speller: Speller) -> Floats:
        return encode(self._encoder, [gist(page, speller)])[0] if self._encoder else np.zeros(0)

    def _leave_for_routing(self, page: CanonicalText, vector: Floats) -> None:
        """So that a document costs one call of the encoder. The key is a hash: no text is kept."""
        with self._vectors_lock:
            self._vectors[hash(page)] = vector
            if len(self._vectors) > _WAITING_VECTORS:
                del self._vectors[next(iter(self._vectors))]

    def _take_left_vector(self, page: CanonicalText) -> Floats | None:
        with self._vectors_lock:
            return self._vectors.pop(hash(page), None)


def load_learned(institution: Institution, encoder: Encoder | None, folder: Path) -> Classifiers:
    """The model in `folder` for this institution and encoder, trained from the shipped documents if there is none."""
    learned = Classifiers(institution, encoder, folder)
    if learned.refresh():
        return learned
    folder.mkdir(parents=True, exist_ok=True)
    with learned.lock:
        if not learned.refresh():
            from agents.learning.training import train  # SciPy is slow to import, and only training needs it.

            save_model(train(learned.observer, encoder)[0], learned.path)
            learned.refresh()
    return learned


def _key(institution: Institution, observer: FeatureExtractor, encoder: Encoder | None) -> str:
    units = [(key, unit.model_dump()) for key, unit in observer.units.items()]
    inputs = [FORMAT, shipped_digest(), units, [rule_file(name, institution.rules) for name in _RULE_FILES]]
    digest = hashlib.sha256(json.dumps(inputs, default=str).encode()).hexdigest()[:16]
    return f"{encoder.identity if encoder else 'lexical'}-{digest}"


def _decision(choices: list[tuple[str, float]], fired: list[Rule], classes: list[str], opinions: Floats) -> Decision:
    by_words, by_meaning = (scores.any() and classes[scores.argmax()] == choices[0][0] for scores in opinions.T[:2])
    return Decision(choices, evidence_for(choices[0][0], fired), bool(by_words), bool(by_meaning))
