"""The processor, the clock and the memory that figures are taken with."""

import json
import platform
import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

Result = TypeVar("Result")


class CannotMeasure(Exception):
    """A part lacks something that it needs; the message says what."""


def processor() -> tuple[str, bool | None]:
    """Its name, and whether it has VNNI."""
    if not (name := _system_field("/proc/cpuinfo", "model name")):
        return platform.processor() or platform.machine(), None
    return name, "vnni" in _system_field("/proc/cpuinfo", "flags")


def timed(work: Callable[..., Result], *arguments: Any) -> tuple[Result, float]:
    started = perf_counter()
    return work(*arguments), perf_counter() - started


def print_footprint(**more: float) -> None:
    """The last thing that a measured process does."""
    # Not getrusage, whose peak a child inherits from its parent.
    peak = int(_system_field("/proc/self/status", "VmHWM").split()[0]) * 1024 / 1e6
    print(json.dumps({"megabytes": peak, "torch": "torch" in sys.modules, **more}))


def footprint_of(command: Sequence[str], queries: Sequence[str]) -> dict[str, float]:
    """Run a process that reads a JSON list of queries on its input and ends with `print_footprint`."""
    if sys.platform != "linux":
        raise CannotMeasure("Bellek yalnızca Linux'ta ölçülür.")
    return measured_by(command, queries)


def measured_by(command: Sequence[str], job: object) -> dict[str, float]:
    """Run a process that reads JSON on its input, and prints its figures as JSON on its last line."""
    done = subprocess.run(command, input=json.dumps(job), capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise CannotMeasure(f"Ölçülen işlem {done.returncode} koduyla durdu. {cause}")
    return json.loads(done.stdout.splitlines()[-1])


def _system_field(file: str, name: str) -> str:
    text = Path(file).read_text(encoding="utf-8") if Path(file).is_file() else ""
    match = re.search(rf"^{name}\s*:\s*(.*)$", text, re.MULTILINE)
    return match[1] if match else ""
