"""`evrak doctor`: what is missing or damaged, and how to put it right. It changes nothing."""

import sqlite3
from collections.abc import Callable, Iterable
from functools import partial

from service.doctor import installation, machine
from service.doctor.findings import Diagnosis, Report
from service.errors import FAULTS, describe_fault

__all__ = ["Diagnosis", "Report", "examine"]

_FAULTS: tuple[type[Exception], ...] = (*FAULTS, sqlite3.Error)


def examine() -> Report:
    settings, findings = machine.read_settings()
    checks: dict[str, Callable[[], Iterable[Diagnosis]]] = {"packages": machine.packages, "ocr": machine.ocr}
    if settings:
        checks |= {name: partial(check, settings) for name, check in installation.CHECKS.items()}
    for name, check in checks.items():
        findings += _run(name, check)
    return Report(ok=all(finding.status != "error" for finding in findings), findings=findings)


def _run(name: str, check: Callable[[], Iterable[Diagnosis]]) -> list[Diagnosis]:
    """A check that breaks is itself a finding, and the others still run."""
    findings: list[Diagnosis] = []
    remedy = installation.REMEDIES.get(name)
    try:
        findings.extend(check())
    except ImportError as error:
        findings.append(Diagnosis.error(f"Denetlenemedi, bir paket yüklenemiyor: {error}", machine.REINSTALL))
    except _FAULTS as error:
        findings.append(Diagnosis.error(describe_fault(error), remedy))
    return [finding.model_copy(update={"check": name}) for finding in findings]
