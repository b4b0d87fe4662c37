"""Trains a model from the shipped documents and an office's corrections."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agents.layout.layout import Layout
from agents.learning.canonical import CanonicalText, read_canonical
from agents.learning.encoder_input import encode
from agents.learning.examples import Example, shipped_documents, shipped_kinds, shipped_subjects
from agents.learning.extractor import FeatureExtractor
from agents.learning.fitting import Row, fit
from agents.learning.matcher import Matcher
from agents.learning.matcher_building import MatcherBuilder, UnitReader
from agents.learning.model import Model
from agents.learning.own_units import Gist
from agents.learning.scorer import Floats, Scorer
from agents.learning.terms import shipped_table
from models.protocols import Encoder

# An office's own decision says more about that office than a document that we made up.
_CORRECTION_WEIGHT = 3.0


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
    extractor: FeatureExtractor, encoder: Encoder | None, corrections: Sequence[Example] = ()
) -> tuple[Model, list[HeldOut]]:
    """The model, and its held-out answers: first for the shipped documents, then for the corrections."""
    documents = shipped_documents()
    lines = shipped_subjects() + [Example(unit.remit, None, key) for key, unit in extractor.units.items()]

    def read(examples: Sequence[Example], weight: float = 1.0, is_document: bool = True) -> list[_Item]:
        pages = [read_canonical(Layout(example.impersonal_text, extractor.cues)) for example in examples]
        vectors = encode(encoder, [page.body for page in pages])
        return [_Item(*parts, weight, is_document) for parts in zip(examples, pages, vectors, strict=True)]

    # A correction to one of the office's own units is the matcher's to learn.
    for_scorers = [one if one.unit in extractor.kept_units else replace(one, unit=None) for one in corrections]
    items = read(documents) + read(for_scorers, _CORRECTION_WEIGHT)
    by_type, types = _fit_types(extractor, items)
    by_unit, units = _fit_units(extractor, items + read(lines, is_document=False))
    held_out = [HeldOut(one, types.get(at), units.get(at)) for at, one in enumerate([*documents, *corrections])]
    model = Model(
        type=by_type,
        unit=by_unit,
        matcher=_build_matcher(extractor, corrections) if extractor.has_own_units else None,
        corrections=[example.digest for example in corrections],
        shipped_right=sum(answer.type_right + answer.unit_right for answer in held_out[: len(documents)]),
    )
    return model, held_out


def _build_matcher(extractor: FeatureExtractor, corrections: Sequence[Example]) -> Matcher:
    keys, reader = list(extractor.office_units), UnitReader(extractor.routing)
    office = [reader.phrases(unit) for unit in extractor.office_units.values()]
    taught = [
        (Gist.of(Layout(one.text, extractor.cues)).terms(only_words=True), keys.index(one.unit))
        for one in corrections
        if one.unit
    ]
    texts = [*(phrase for unit in office for phrase in unit), *(terms for terms, _ in taught)]
    return MatcherBuilder(reader.duties(shipped_kinds()), shipped_table(), texts).build(office, taught)


def _fit_types(extractor: FeatureExtractor, items: Sequence[_Item]) -> tuple[Scorer, dict[int, tuple[str, float]]]:
    rows = {
        place: Row(extractor.for_type(item.page, item.vector)[0], label, {label}, item.weight)
        for place, item in enumerate(items)
        if (label := item.example.type) in extractor.types and label
    }
    return _fit(extractor.types, rows)


def _fit_units(extractor: FeatureExtractor, items: Sequence[_Item]) -> tuple[Scorer, dict[int, tuple[str, float]]]:
    labels = {item.example.unit for item in items}
    classes = [key for key in extractor.units if key in labels]
    rows = {}
    for place, item in enumerate(items):
        if item.example.unit:
            seen = extractor.for_unit(item.page, item.vector, item.example.type, classes)[0]
            rows[place] = Row(seen, item.example.unit, item.example.right_units, item.weight, item.is_document)
    return _fit(classes, rows)


def _fit(classes: Sequence[str], rows: dict[int, Row]) -> tuple[Scorer, dict[int, tuple[str, float]]]:
    scorer, held_out = fit(classes, list(rows.values()))
    places = [place for place, row in rows.items() if row.is_document]
    answers = [(classes[chances.argmax()], float(chances.max())) for chances in held_out]
    return scorer, dict(zip(places, answers, strict=True))
