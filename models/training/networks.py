"""A model as it is run while it learns. Of its word table, only the rows that the texts use take memory and time."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from models.devices import Device
from models.networks import Head, on_device, padded, place, pooled
from models.profiles import Recipe
from models.tokens import Tokens

# Texts run in groups of similar length and about this many tokens, which pads little and fits a CPU's cache.
_GROUP_TOKENS = {"cpu": 1200, "cuda": 32_000}
# A token's weight learns this much faster than its direction.
_WEIGHT_RATE = 4
# Added to the count of the texts that hold a token, since one sighting says little of its rarity.
_RARITY_PRIOR = 30


class _UsedRows:
    def __init__(self, network: Any, texts: Sequence[list[int]]) -> None:
        self.table = network.get_input_embeddings()
        # RoBERTa finds its positions by the padding id, so the first ids keep their numbers.
        self.ids = np.unique(np.concatenate([np.arange(network.config.pad_token_id + 1), *filter(None, texts)]))
        self.numbers = np.zeros(self.table.num_embeddings, np.int64)
        self.numbers[self.ids] = np.arange(len(self.ids))


class Transformer:
    def __init__(self, network: Any, texts: Sequence[list[int]], head: Head, recipe: Recipe, device: Device) -> None:
        self._network, self._head, self._device = network, head, device
        self._rows = _UsedRows(network, texts)
        words = torch.nn.Embedding.from_pretrained(self._rows.table.weight.data[self._rows.ids], freeze=False)
        network.set_input_embeddings(words)
        # Dropout costs a CPU a third of its time, and there are too few passes to overfit.
        place(network, device)
        if device == "cpu":
            network.set_attn_implementation("eager")
        base = network.base_model
        for part in (base.embeddings, *base.encoder.layer[: recipe.frozen_layers]) if recipe.frozen_layers else ():
            part.requires_grad_(False)
        self.rates = [(weight, recipe.rate) for weight in network.parameters() if weight.requires_grad]

    def run(self, texts: Sequence[Tokens]) -> Any:
        order = sorted(range(len(texts)), key=lambda at: -len(texts[at].ids))
        rows, start = [], 0
        while start < len(order):
            size = max(_GROUP_TOKENS[self._device] // len(texts[order[start]].ids), 1)
            inputs = padded([texts[at] for at in order[start : start + size]], self._network.config.pad_token_id)
            inputs = on_device(inputs | {"input_ids": self._rows.numbers[inputs["input_ids"]]}, self._device)
            with torch.autocast(self._device, torch.bfloat16, enabled=_has_bfloat16(self._device)):
                output = self._network(**inputs)[0]
            rows.append(pooled(output, inputs["attention_mask"], self._head))
            start += size
        return torch.cat(rows)[np.argsort(order)]

    def finish(self) -> None:
        """Give the network its whole word table back."""
        self._network.to("cpu")
        self._rows.table.weight.data[self._rows.ids] = self._network.get_input_embeddings().weight.data
        self._network.set_input_embeddings(self._rows.table)


class WordTable:
    """An encoder with no layers: a text is the sum of its tokens' rows. Each learns a direction and a weight."""

    def __init__(self, network: Any, texts: Sequence[list[int]], recipe: Recipe, device: Device) -> None:
        self._rows, self._device = _UsedRows(network, texts), device
        holding = np.bincount(self._rows.numbers[np.concatenate([np.unique(ids) for ids in texts])])
        rarity = np.log((len(texts) + 2 * _RARITY_PRIOR) / (holding + _RARITY_PRIOR))
        # A row that no text uses keeps its length of 1, and so counts as the rarest do.
        weights = torch.tensor(np.log(rarity / rarity.max()) / 2, dtype=torch.float32)
        self._directions = self._rows.table.weight.data[self._rows.ids].to(device).requires_grad_()
        self._log_weights = weights.to(device).requires_grad_()
        self.rates = [(self._directions, recipe.rate), (self._log_weights, _WEIGHT_RATE * recipe.rate)]

    def run(self, texts: Sequence[Tokens]) -> Any:
        ids = torch.from_numpy(self._rows.numbers[np.concatenate([one.ids for one in texts])]).to(self._device)
        offsets = torch.tensor(np.cumsum([0, *(len(one.ids) for one in texts[:-1])]), device=self._device)
        return functional.embedding_bag(ids, self._weighted(), offsets, mode="sum")

    def finish(self) -> None:
        self._rows.table.weight.data[self._rows.ids] = self._weighted().detach().cpu()

    def _weighted(self) -> Any:
        return self._directions * self._log_weights.exp()[:, None]


def _has_bfloat16(device: Device) -> bool:
    """Where the processor lacks it, it is emulated and slower than full precision."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())
