"""Learns from an office's corrections, and adopts the result only if it is no worse."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from agents.institution import Institution
from agents.layout.layout import Layout
from agents.learning.canonical import canonical
from agents.learning.examples import Example
from agents.learning.learned import Classifiers, load_learned
from agents.learning.model import save_model
from models.protocols import Encoder

if TYPE_CHECKING:
    from agents.learning.training import HeldOut

# Training time grows with the cube of the number of documents. Beyond this, the latest corrections are used.
MOST_CORRECTIONS = 3000
# Any new example moves a few held-out answers on the shipped documents, either way.
_NOISE = 0.005


class TrainingReport(BaseModel):
    adopted: bool
    message: str
    corrections: int = Field(description="The corrections that could be used")
    skipped: int = Field(description="Repeated, empty or too old, or with no label that this institution knows")
    judged: int = Field(default=0, description="The type and unit labels on which the two models were compared")
    current_accuracy: float | None = None
    new_accuracy: float | None = None


def retrain(
    institution: Institution, encoder: Encoder | None, folder: Path, corrections: Sequence[Example]
) -> TrainingReport:
    """`corrections` are all that the office keeps, oldest first: one that is left out is forgotten."""
    from agents.learning.training import train  # SciPy is slow to import, and only training needs it.

    current = load_learned(institution, encoder, folder)
    usable = _usable(corrections, current.extractor.types, list(institution.units))
    counts = {"corrections": len(usable), "skipped": len(corrections) - len(usable)}
    with current.lock:
        current.refresh()
        known = set(current.model.corrections)
        if {example.digest for example in usable} == known:
            current.forget_earlier()
            return TrainingReport(adopted=False, message="Öğrenilecek yeni düzeltme yok; model değişmedi.", **counts)
        model, held_out = train(current.extractor, encoder, usable)
        new = copy(current)
        new.model = model
        shipped = len(held_out) - len(usable)
        fresh = [(at, answer) for at, answer in enumerate(held_out[shipped:]) if answer.example.digest not in known]
        judged = 2 * shipped + sum(bool(answer.example.type) + bool(answer.example.unit) for _, answer in fresh)
        was = sum(_right_answers(current, answer.example) for _, answer in fresh)
        now = sum(answer.type_right + _is_routed(new, answer, usable[:at]) for at, answer in fresh)
        before, after = current.model.shipped_right + was, model.shipped_right + now
        # Of a few corrections that are judged without themselves, one or two go either way by chance.
        is_no_worse = now >= was - len(fresh) ** 0.5 and after >= before - _NOISE * judged
        # With nothing fresh, corrections were only erased, and those are forgotten whatever it costs.
        adopted = is_no_worse or not fresh
        if adopted:
            save_model(model, current.path)
        current.forget_earlier()
    verdict = "Yeni model kullanıma alındı." if adopted else "Yeni model daha kötü olduğu için alınmadı."
    return TrainingReport(
        adopted=adopted,
        message=f"{verdict} Eğitimde görülmeyen {judged} etiketten yeni model {after}, eskisi {before} tanesini bildi.",
        judged=judged,
        current_accuracy=round(before / judged, 4),
        new_accuracy=round(after / judged, 4),
        **counts,
    )


def _usable(corrections: Sequence[Example], types: Sequence[str], units: Sequence[str]) -> list[Example]:
    """The latest word on each document. A repeat would be judged by a model that had learned its twin."""
    latest: dict[str, Example] = {}
    for correction in corrections:
        text = canonical(correction.text)
        kind = correction.type if correction.type in types else None
        unit = correction.unit if correction.unit in units else None
        if text and (kind or unit):
            latest.pop(text, None)
            latest[text] = replace(correction, type=kind, unit=unit)
    return list(latest.values())[-MOST_CORRECTIONS:]


def _right_answers(learned: Classifiers, example: Example) -> int:
    layout = Layout(example.text, learned.extractor.cues)
    kind = learned.decide_type(layout).best
    unit = learned.decide_unit(layout, example.type)[0].best
    return (kind == example.type) + (unit in example.right_units)


def _is_routed(new: Classifiers, answer: "HeldOut", earlier: Sequence[Example]) -> bool:
    """Whether the new model routes a correction right without having learned it."""
    example = answer.example
    if new.model.matcher is None or example.unit is None:
        return answer.unit_right
    layout = Layout(example.text, new.extractor.cues)
    place = sum(bool(one.unit) for one in earlier)
    return new.decide_unit(layout, example.type, without=place)[0].best == example.unit
