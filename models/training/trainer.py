"""The loop that both models are trained by. It can be stopped at any time, and goes on from its last checkpoint."""

import hashlib
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch

from models.devices import Device
from models.profiles import Recipe

Batch = TypeVar("Batch")
Progress = Callable[[int, int], None]

CHECKPOINT_SECONDS = 60
WARM_UP_SHARE = 0.05
# Texts run in groups of similar length and about this many tokens, which pads little and fits a CPU's cache.
_GROUP_TOKENS = {"cpu": 1200, "cuda": 16_000}


class Trainer:
    """Trains `network` in place. Of its word table, only the rows of `token_ids` take memory and time."""

    def __init__(self, network: Any, token_ids: Sequence[Sequence[int]], recipe: Recipe, device: Device) -> None:
        self.network, self._recipe, self._device = network, recipe, device
        self._table = network.get_input_embeddings()
        # RoBERTa finds its positions by the padding id, so the first ids keep their numbers.
        first = np.arange(network.config.pad_token_id + 1)
        self._used = np.unique(np.concatenate([first, *token_ids]))
        self._number = np.zeros(self._table.num_embeddings, np.int64)
        self._number[self._used] = np.arange(len(self._used))
        words = torch.nn.Embedding.from_pretrained(self._table.weight.data[self._used], freeze=False)
        network.set_input_embeddings(words)
        # Dropout costs a CPU a third of its time, and there are too few passes to overfit.
        network.eval().to(device)
        if device == "cpu":
            network.set_attn_implementation("eager")
        else:
            network.gradient_checkpointing_enable()
        base = network.base_model
        for part in (base.embeddings, *base.encoder.layer[: recipe.frozen_layers]) if recipe.frozen_layers else ():
            part.requires_grad_(False)
        self._trained = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
        rates = [
            {"params": [weight], "lr": recipe.word_rate if weight is words.weight else recipe.rate}
            for weight in self._trained.values()
        ]
        self._optimiser = torch.optim.AdamW(rates, betas=(0.9, 0.98), weight_decay=0, fused=True)

    def outputs(self, texts: Sequence[Any], read: Callable[[Any, Any], Any]) -> Any:
        """A row for each of the `Tokens`, which `read` takes from the network's output and the mask."""
        order = sorted(range(len(texts)), key=lambda place: -len(texts[place].ids))
        rows, start = [], 0
        while start < len(order):
            width = len(texts[order[start]].ids)
            group = [texts[place] for place in order[start : start + max(_GROUP_TOKENS[self._device] // width, 1)]]
            ids = np.full((len(group), width), self.network.config.pad_token_id)
            types, mask = np.zeros_like(ids), np.zeros_like(ids)
            for row, tokens in enumerate(group):
                length = len(tokens.ids)
                ids[row, :length], types[row, :length], mask[row, :length] = (
                    self._number[tokens.ids],
                    tokens.type_ids,
                    1,
                )
            ids, types, mask = (torch.from_numpy(array).to(self._device) for array in (ids, types, mask))
            with torch.autocast(self._device, torch.bfloat16, enabled=_has_bfloat16(self._device)):
                output = self.network(input_ids=ids, token_type_ids=types, attention_mask=mask)[0]
            rows.append(read(output.float(), mask))
            start += len(group)
        return torch.cat(rows)[np.argsort(order)]

    def train(self, batches: Sequence[Batch], loss: Callable[[Batch], Any], folder: Path, progress: Progress) -> None:
        """A checkpoint in `folder` is used if it is of these very batches, weights and recipe."""
        key = hashlib.sha256(repr((self._recipe, batches)).encode() + self._used.tobytes())
        key.update(list(self._trained.values())[-2].detach().cpu().numpy().tobytes())
        checkpoint = folder / f"{key.hexdigest()[:16]}.checkpoint"
        peaks = [group["lr"] for group in self._optimiser.param_groups]
        saved_at = time.monotonic()
        for step in range(self._resume(checkpoint), len(batches)):
            share = min((step + 1) / (WARM_UP_SHARE * len(batches) + 1), 1 - step / len(batches))
            for group, peak in zip(self._optimiser.param_groups, peaks, strict=True):
                group["lr"] = peak * share
            loss(batches[step]).backward()
            torch.nn.utils.clip_grad_norm_(self._trained.values(), 1.0)
            self._optimiser.step()
            self._optimiser.zero_grad()
            if time.monotonic() - saved_at >= CHECKPOINT_SECONDS or step + 1 == len(batches):
                self._save(checkpoint, step + 1)
                saved_at = time.monotonic()
            progress(step + 1, len(batches))

    def finish(self) -> None:
        """Give the network its whole word table back."""
        self.network.to("cpu")
        self._table.weight.data[self._used] = self.network.get_input_embeddings().weight.data
        self.network.set_input_embeddings(self._table)

    def _save(self, checkpoint: Path, steps: int) -> None:
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        partial = checkpoint.with_suffix(".partial")
        torch.save({"steps": steps, "weights": self._trained, "optimiser": self._optimiser.state_dict()}, partial)
        partial.replace(checkpoint)

    def _resume(self, checkpoint: Path) -> int:
        try:
            saved = torch.load(checkpoint, map_location=self._device, weights_only=True)
        except (OSError, RuntimeError, EOFError):
            return 0
        self.network.load_state_dict(saved["weights"], strict=False)
        self._optimiser.load_state_dict(saved["optimiser"])
        return int(saved["steps"])


def _has_bfloat16(device: Device) -> bool:
    """Where the processor lacks it, it is emulated and slower than full precision."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())
