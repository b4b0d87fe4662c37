"""What a benchmark gives, and its tables for a terminal."""

from collections.abc import Iterator

from pydantic import BaseModel, Field
from rich.console import RenderableType

from eval.provenance import Provenance
from eval.tables import new_table


class Figure(BaseModel):
    label: str
    value: float


class Measurement(BaseModel):
    title: str
    figures: dict[str, Figure] = {}
    notes: list[str] = []


class Machine(BaseModel):
    cpu: str
    vnni: bool | None = Field(description="Null where the processor's features cannot be read")
    threads: int = Field(description="Given to our models and to their peers alike")


class BenchReport(BaseModel):
    provenance: Provenance
    machine: Machine
    parts: dict[str, Measurement]
    skipped: dict[str, str] = Field(description="Why each of these parts did not run")
    warnings: list[str]


def bench_tables(report: BenchReport) -> Iterator[RenderableType]:
    machine = report.machine
    vnni = {True: "var", False: "yok", None: "bilinmiyor"}[machine.vnni]
    yield f"{machine.cpu}, VNNI {vnni}, {machine.threads} iş parçacığı, {report.provenance.profile} profili\n"
    for part in report.parts.values():
        table = new_table(part.title, "", "Ölçüm")
        for figure in part.figures.values():
            table.add_row(figure.label, _number(figure.value))
        yield table
        yield from (f"{note}\n" for note in part.notes)
    yield from (f"`{name}` ölçülmedi: {reason}" for name, reason in report.skipped.items())


def _number(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{value:.3g}"
