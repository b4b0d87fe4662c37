"""A trained model as its difference from the published weights: a file of a few megabytes in place of hundreds."""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from corpus.files import write_atomically
from models.errors import ModelUnavailable
from models.export.quantise import quantise_rows

_LAYERS = "layers"
_ROUNDING = 1e-6


def keep_layers(network: Any, count: int) -> None:
    encoder = network.base_model.encoder
    encoder.layer = encoder.layer[:count]
    network.config.num_hidden_layers = len(encoder.layer)
    if count == 0:
        _keep_words_alone(network.base_model.embeddings)


def _keep_words_alone(embeddings: Any) -> None:
    """With no layer to read them, positions are noise. Rows become directions, so that a length can be a weight."""
    table = embeddings.word_embeddings.weight.data
    table -= table.mean(dim=0)
    table /= table.norm(dim=1, keepdim=True)
    embeddings.position_embeddings.weight.data.zero_()
    embeddings.token_type_embeddings.weight.data.zero_()
    embeddings.LayerNorm = torch.nn.Identity()


def write_difference(trained: Any, published: Any, folder: Path, role: str, bits: int) -> Path:
    """Each changed row of each weight. The file is named by its content, so a name never means two models."""
    arrays = {_LAYERS: np.array([trained.config.num_hidden_layers])}
    keep_layers(published, trained.config.num_hidden_layers)
    before = dict(published.named_parameters())
    for name, weight in trained.named_parameters():
        change = np.atleast_2d((weight.detach().float().cpu() - before[name].detach().cpu()).numpy())
        if len(rows := np.flatnonzero(np.abs(change).max(axis=1) > _ROUNDING)):
            arrays[f"{name}:rows"] = rows.astype(np.int32)
            packs = bits == 4 and change.shape[1] % 2 == 0
            values, arrays[f"{name}:scales"] = quantise_rows(change[rows], 4 if packs else 8)
            arrays[f"{name}:values"] = _packed(values) if packs else values
    content = save(arrays)
    path = folder / f"{role}-{hashlib.sha256(content).hexdigest()[:12]}.safetensors"
    write_atomically(path, content)
    return path


def apply_difference(network: Any, path: Path) -> None:
    """Turn the published model into the trained one, in place."""
    try:
        arrays = load_file(path)
        keep_layers(network, int(arrays[_LAYERS][0]))
        weights = dict(network.named_parameters())
        for name in (key.removesuffix(":rows") for key in arrays if key.endswith(":rows")):
            weight = torch.atleast_2d(weights[name].data)
            change = torch.from_numpy(_unpacked(arrays[f"{name}:values"]) * arrays[f"{name}:scales"])
            weight[torch.from_numpy(arrays[f"{name}:rows"]).long()] += change.to(weight.device)
    except (OSError, SafetensorError, KeyError, IndexError, RuntimeError) as error:
        raise ModelUnavailable(f"Eğitilmiş ağırlık farkı okunamadı veya bu modele ait değil: {path}") from error


def _packed(values: NDArray[np.int8]) -> NDArray[np.uint8]:
    """Two columns in each byte. The unsigned type is what marks them."""
    left, right = np.hsplit(values.astype(np.int16) + 8, 2)
    return (left << 4 | right).astype(np.uint8)


def _unpacked(saved: NDArray[Any]) -> NDArray[np.int8]:
    return np.hstack([saved >> 4, saved & 15]).astype(np.int8) - 8 if saved.dtype == np.uint8 else saved
