"""The loop that every model is trained by. It can be stopped at any time, and goes on from its last checkpoint."""

import hashlib
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import torch

from corpus.files import replacing
from models.devices import Device

Batch = TypeVar("Batch")

CHECKPOINT_SECONDS = 60
WARM_UP_SHARE = 0.05


@dataclass(frozen=True)
class Session:
    device: Device
    checkpoints: Path
    progress: Callable[[int, int], None]


def train(
    rates: Sequence[tuple[Any, float]], batches: Sequence[Batch], loss: Callable[[Batch], Any], session: Session
) -> None:
    """`rates` has each weight with its learning rate. A checkpoint is used if it is of these weights and batches."""
    weights = [weight for weight, _ in rates]
    peaks = sorted({rate for _, rate in rates})
    groups = [{"params": [weight for weight, rate in rates if rate == peak], "lr": peak} for peak in peaks]
    optimiser = torch.optim.Adam(groups, betas=(0.9, 0.98), fused=True)
    key = repr((batches, [(weight.shape, weight.detach().double().sum().item(), rate) for weight, rate in rates]))
    checkpoint = session.checkpoints / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.checkpoint"
    saved_at = time.monotonic()
    for step in range(_resume(checkpoint, weights, optimiser), len(batches)):
        share = min((step + 1) / (WARM_UP_SHARE * len(batches) + 1), 1 - step / len(batches))
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * share
        loss(batches[step]).backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if time.monotonic() - saved_at >= CHECKPOINT_SECONDS or step + 1 == len(batches):
            with replacing(checkpoint) as partial, partial.open("wb") as file:
                torch.save({"steps": step + 1, "weights": weights, "optimiser": optimiser.state_dict()}, file)
            saved_at = time.monotonic()
        session.progress(step + 1, len(batches))


def _resume(checkpoint: Path, weights: list[Any], optimiser: Any) -> int:
    if not checkpoint.is_file():
        return 0
    saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
    for weight, value in zip(weights, saved["weights"], strict=True):
        weight.data.copy_(value)
    optimiser.load_state_dict(saved["optimiser"])
    return int(saved["steps"])
