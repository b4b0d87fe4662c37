"""Trains a model from the shipped documents and an office's corrections."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from agents.learning.canonical import CanonicalText, read_canonical
from agents.learning.examples import Example, shipped_documents, shipped_requests, shipped_subjects
from agents.learning.fitting import Row, fit
from agents.learning.gist import Speller, gist
from agents.learning.model import Model
from agents.learning.observer import FeatureExtractor, encode
from agents.learning.remits import remit_phrases
from agents.learning.scorer import Floats, Scorer
from models.protocols import Encoder

# An office's own decision says more about that office than a document that we made up.
_CORRECTION_WEIGHT = 3.0
_CLEAR_LIKENESS, _FAINT_LIKENESS = 0.25, 0.04


@dataclass(frozen=True)
class HeldOut:
    """What the model says of a document when trained without it. A label that the document lacks is not judged."""

    example: Example
    type: tuple[str, float] | None
    unit: tuple[str, float] | None

    @property
    def type_right(self) -> bool:
        return self.type is not None and self.type[0] == self.example.type

    @property
    def unit_right(self) -> bool:
        return self.unit is not None and self.unit[0] in self.example.right_units


@dataclass(frozen=True)
class _Item:
    example: Example
    page: CanonicalText
    vector: Floats
    weight: float = 1.0
    is_document: bool = True


def train(
    observer: FeatureExtractor, encoder: Encoder | None, corrections: Sequence[Example] = ()
) -> tuple[Model, list[HeldOut]]:
    """The model, and its held-out answers: first for the shipped documents, then for the corrections."""
    documents = shipped_documents()
    shipped_units = observer.remits.units
    lines = shipped_subjects() + [Example(unit.remit, None, key) for key, unit in shipped_units.items()]
    phrases = [
        Example(phrase, None, key)
        for key in observer.new_units
        for phrase in (observer.units[key].name, *remit_phrases(observer.units[key]), *observer.units[key].cues)
    ]
    cues = [cue for unit in observer.units.values() for cue in unit.cues]
    # Corrections are left out here, because the spellings are stored as words.
    speller = Speller.from_texts([example.impersonal_text for example in (*documents, *lines, *phrases)] + cues)

    def read(examples: Sequence[Example], weight: float = 1.0, is_document: bool = True) -> list[_Item]:
        pages = [read_canonical(example.impersonal_text) for example in examples]
        vectors = encode(encoder, [gist(page, speller) for page in pages])
        return [_Item(*parts, weight, is_document) for parts in zip(examples, pages, vectors, strict=True)]

    items = read(documents) + read(corrections, _CORRECTION_WEIGHT)
    by_type, types = _fit_types(observer, items)
    by_unit, units = _fit_units(observer, items + read(lines, is_document=False))
    held_out = [HeldOut(item.example, types.get(place), units.get(place)) for place, item in enumerate(items)]

    phrase_items = read(phrases)
    owners = np.array([[item.example.unit == key for item in phrase_items] for key in observer.new_units], dtype=float)
    model = Model(
        type=by_type,
        unit=by_unit,
        regime=fit_regimes(observer, encoder, speller)[0],
        phrase_vectors=np.array([item.vector for item in phrase_items]),
        phrase_owners=owners,
        inheritance=_inheritance(observer, by_unit, phrase_items, owners),
        spellings=dict(speller.spellings),
        corrections=[example.digest for example in corrections],
        shipped_right=sum(answer.type_right + answer.unit_right for answer in held_out[: len(documents)]),
    )
    return model, held_out


def _fit_types(observer: FeatureExtractor, items: Sequence[_Item]) -> tuple[Scorer, dict[int, tuple[str, float]]]:
    rows = {
        place: Row(observer.for_type(item.page, item.vector)[0], label, {label}, item.weight)
        for place, item in enumerate(items)
        if (label := item.example.type) in observer.types and label
    }
    return _fit(observer.types, rows)


def _fit_units(observer: FeatureExtractor, items: Sequence[_Item]) -> tuple[Scorer, dict[int, tuple[str, float]]]:
    labels = {item.example.unit for item in items}
    classes = [key for key in observer.units if key in labels]
    rows = {}
    for place, item in enumerate(items):
        if item.example.unit:
            seen = observer.for_unit(item.page, item.vector, item.example.type, classes)[0]
            rows[place] = Row(seen, item.example.unit, item.example.right_units, item.weight, item.is_document)
    return _fit(classes, rows)


def fit_regimes(observer: FeatureExtractor, encoder: Encoder | None, speller: Speller) -> tuple[Scorer, float]:
    """The scorer of what an applicant asks, and its share of right answers on requests that were held out."""
    requests = shipped_requests()
    classes = list(requests)
    labelled = [(text, read_canonical(text), key) for key, texts in requests.items() for text in texts]
    vectors = encode(encoder, [gist(page, speller) for _, page, _ in labelled])
    rows = [
        Row(observer.requests.observe(text, page, vector, classes), key, {key})
        for (text, page, key), vector in zip(labelled, vectors, strict=True)
    ]
    scorer, held_out = fit(classes, rows)
    return scorer, float(np.mean(scorer.classes[held_out.argmax(axis=1)] == [row.label for row in rows]))


def _fit(classes: Sequence[str], rows: dict[int, Row]) -> tuple[Scorer, dict[int, tuple[str, float]]]:
    scorer, held_out = fit(classes, list(rows.values()))
    places = [place for place, row in rows.items() if row.is_document]
    answers = [(classes[chances.argmax()], float(chances.max())) for chances in held_out]
    return scorer, dict(zip(places, answers, strict=True))


def _inheritance(observer: FeatureExtractor, scorer: Scorer, phrases: Sequence[_Item], owners: Floats) -> Floats:
    """Each new unit's share in the work of each trained one, from where the model would send the unit's phrases."""
    classes = scorer.classes.tolist()
    if not phrases:
        return np.zeros((0, len(classes)))
    seen = [observer.for_unit(item.page, item.vector, None, classes)[0] for item in phrases]
    chances = np.array([scorer.probabilities(scorer.opinions(one)) for one in seen])
    # Squared, because a phrase that the model is unsure of says little.
    likeness = owners @ chances**2 / owners.sum(axis=1, keepdims=True)
    for row, key in zip(likeness, observer.new_units, strict=True):
        for named, mentions in observer.remits.read(read_canonical(observer.units[key].name)).items():
            if mentions.sender:  # A name such as `Personel Dairesi` settles the matter.
                row[classes.index(named)] = 1.0
    heirs = likeness >= (likeness.max(axis=0) / 2).clip(min=_CLEAR_LIKENESS)
    # Residents' complaints all go to one shipped unit, whereas an office may divide them among many.
    for column in (place for place, key in enumerate(classes) if key in observer.routing.often_divided):
        heirs[:, column] = likeness[:, column] >= _FAINT_LIKENESS
    return heirs / np.sqrt(heirs.sum(axis=0).clip(min=1))
