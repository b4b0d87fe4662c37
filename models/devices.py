"""Which processor the models run on, and how much of it is ours."""

import ctypes
import math
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

Device = Literal["cpu", "cuda"]
DeviceChoice = Literal["auto", "cpu", "cuda"]

# The large pair in half precision, and a second copy of its encoder while the index is built.
_MIN_GPU_BYTES = 5 * 1024**3
_NO_DRIVER = "NVIDIA sürücüsü bulunamadı."
_CGROUP = Path("/sys/fs/cgroup")


def has_nvidia_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True


def cuda_available() -> bool:
    return gpu_problem() is None


@cache
def gpu_problem() -> str | None:
    """Why the models cannot run on a GPU here. Imports torch, which takes seconds, only where there is a driver."""
    if not has_nvidia_driver():
        return _NO_DRIVER
    import torch

    if torch.version.cuda is None:
        return "Kurulu torch CUDA desteği içermiyor: `python3 scripts/environment.py --torch cuda`."
    if not torch.cuda.is_available():
        return f"Ekran kartı görünmüyor veya sürücüsü CUDA {torch.version.cuda} için eski."
    try:
        card = torch.cuda.get_device_properties(0)
        if card.total_memory < _MIN_GPU_BYTES:
            return f"Ekran kartının belleği yetersiz: {card.total_memory / 1024**3:.1f} GB var, 5 GB gerekli."
        # A card that this build has no kernels for is "available" too, and fails at its first product.
        ones = torch.ones(8, 8, dtype=torch.float16, device="cuda")
        (ones @ ones).sum().item()
    except RuntimeError as error:
        return f"Ekran kartı bu torch sürümüyle çalışmıyor ({str(error).strip().partition(chr(10))[0]})."
    return None


def usable_cores() -> int:
    """Those that the affinity mask allows, and no more than a container's quota pays for."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min([cores, *_quotas()])


def _quotas() -> list[int]:
    """Of this process's control group and of each above it, in either version of the interface."""
    folders = [_CGROUP]
    with suppress(OSError):
        own = Path("/proc/self/cgroup").read_text(encoding="utf-8").rpartition("::")[2].strip().lstrip("/")
        folders += [_CGROUP / path for path in (Path(own), *Path(own).parents)]
    sources = [[folder / "cpu.max"] for folder in folders]
    sources.append([_CGROUP / "cpu" / f"cpu.cfs_{name}_us" for name in ("quota", "period")])
    quotas = []
    for files in sources:
        with suppress(OSError, ValueError):
            quota, period = (int(word) for file in files for word in file.read_text(encoding="ascii").split())
            quotas += [math.ceil(quota / period)] if quota > 0 else []
    return quotas
