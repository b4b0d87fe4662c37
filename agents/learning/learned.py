"""The model in use: found or trained on start, asked for each document, replaced when a better one is adopted."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from filelock import FileLock

from agents.institution import Institution
from agents.layout.layout import Layout
from agents.learning.canonical import read_canonical
from agents.learning.encoder_input import encode
from agents.learning.examples import shipped_digest
from agents.learning.extractor import FeatureExtractor
from agents.learning.model import FORMAT, Model, learned_from_corrections, load_model, save_model
from agents.learning.own_units import Gist, own_unit_chances
from agents.learning.remits import Mentions
from agents.learning.rules import evidence_for
from agents.learning.scorer import Floats, conformal_set
from agents.learning.terms import shipped_table
from agents.rules.rulebook import rule_file
from agents.rules.votes import Rule
from models.protocols import Encoder

_LEAST_OWN_CHANCE = 0.05
_RULE_FILES = ("classification", "routing")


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
        self.extractor = FeatureExtractor(institution)
        self.path = folder / f"{_key(institution, encoder)}.npz"
        self.lock = FileLock(self.path.with_suffix(".lock"))
        self._units = list(institution.units)
        self._encoder = encoder
        self._stamp: tuple[int, int] | None = None
        self.model: Model

    def refresh(self) -> bool:
        """Takes up a model that was adopted since, and says whether there was one. It costs one `stat` otherwise."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return False
        stamp = (status.st_mtime_ns, status.st_ino)
        if stamp == self._stamp or (model := load_model(self.path)) is None:
            return False
        self.model, self._stamp = model, stamp
        return True

    def decide_type(self, layout: Layout) -> Decision:
        scorer, names, page = self.model.type, self.extractor.types, read_canonical(layout)
        seen, fired = self.extractor.for_type(page, self._meaning(page.body))
        opinions = scorer.opinions(seen)
        choices = conformal_set(names, scorer.probabilities(opinions), float(scorer.conformal_floor))
        return _decision(choices, fired, names, opinions)

    def decide_unit(
        self, layout: Layout, kind: str | None, without: int | None = None
    ) -> tuple[Decision, dict[str, Mentions]]:
        """`without` is the place of a correction to judge as if it had not been learned."""
        model, extractor, page = self.model, self.extractor, read_canonical(layout)
        classes = model.unit.classes.tolist()
        vector = self._meaning(page.body) if extractor.kept_units else model.unit.centre
        seen, fired, mentions = extractor.for_unit(page, vector, kind, classes)
        opinions = model.unit.opinions(seen)
        trained = dict(zip(classes, model.unit.probabilities(opinions), strict=True))
        if model.matcher is None:
            # What belongs to a unit that the office lacks is not shared out: it stays as doubt.
            chances = np.array([trained[key] for key in self._units])
            choices = conformal_set(self._units, chances, float(model.unit.conformal_floor))
            return _decision(choices, fired, classes, opinions), mentions
        mentions = extractor.office_remits.read(page)
        opinion = model.matcher.score(Gist.of(layout).terms(), shipped_table(), without)
        rules = extractor.routing
        fired = [rule for name in rules.own_unit_rules if (rule := rules.rules.get(name)) and rule in fired]
        chances = own_unit_chances(extractor, opinion.logits, mentions, fired, trained, kind)
        choices = conformal_set(self._units, chances, _LEAST_OWN_CHANCE)
        best = self._units.index(choices[0][0])
        evidence = evidence_for(extractor.counterparts[choices[0][0]], fired)
        evidence += [f"Talep, bu birime düşen şu işe benziyor: {opinion.duties[best]}."] if opinion.duties[best] else []
        evidence += ["Görevlilerin bu birime gönderdiği bir belgeye benziyor."] if opinion.is_taught[best] else []
        return Decision(choices, evidence, words_agree=False, meaning_agrees=False), mentions

    @property
    def lacks_corrections(self) -> bool:
        """An earlier model, of other data or another encoder, had learned from corrections that this one has not."""
        return bool(self._earlier_paths())

    def forget_earlier(self) -> None:
        for path in self._earlier_paths():
            path.unlink()

    def _earlier_paths(self) -> list[Path]:
        others = (path for path in self.path.parent.glob("*.npz") if path != self.path)
        return list(filter(learned_from_corrections, others))

    def _meaning(self, text: str) -> Floats:
        return encode(self._encoder, [text])[0]


def load_learned(institution: Institution, encoder: Encoder | None, folder: Path) -> Classifiers:
    """The model in `folder` for this institution and encoder, trained from the shipped documents if there is none."""
    learned = Classifiers(institution, encoder, folder)
    if learned.refresh():
        return learned
    folder.mkdir(parents=True, exist_ok=True)
    with learned.lock:
        if not learned.refresh():
            from agents.learning.training import train  # SciPy is slow to import, and only training needs it.

            save_model(train(learned.extractor, encoder)[0], learned.path)
            learned.refresh()
    return learned


def _key(institution: Institution, encoder: Encoder | None) -> str:
    units = [(key, unit.model_dump()) for key, unit in institution.units.items()]
    inputs = [FORMAT, shipped_digest(), units, [rule_file(name, institution.rules) for name in _RULE_FILES]]
    digest = hashlib.sha256(json.dumps(inputs, default=str).encode()).hexdigest()[:16]
    return f"{encoder.identity if encoder else 'lexical'}-{digest}"


def _decision(choices: list[tuple[str, float]], fired: list[Rule], classes: list[str], opinions: Floats) -> Decision:
    by_words, by_meaning = (scores.any() and classes[scores.argmax()] == choices[0][0] for scores in opinions.T[:2])
    return Decision(choices, evidence_for(choices[0][0], fired), bool(by_words), bool(by_meaning))
