"""Trains one of a profile's models, and writes what changed."""

from pathlib import Path
from typing import Any

import torch

from models.difference import keep_layers, write_difference
from models.fetch import original_weights
from models.profiles import EncoderSpec, ModelSpec
from models.stock import stock_model
from models.tokens import SharedTokenizer
from models.training.encoder import train_encoder
from models.training.examples import TrainingSet
from models.training.loop import Session
from models.training.reranker import train_reranker


def adapt_model(spec: ModelSpec, data: TrainingSet, session: Session, folder: Path) -> ModelSpec:
    """The spec of the trained model, whose difference is a new file in `folder`. Nothing is downloaded."""
    # The optimiser's averages for rare words decay into numbers that a processor computes a hundred times slower.
    torch.set_flush_denormal(True)
    published, layers = spec.model_copy(update={"difference": None}), spec.training.layers
    model = _load(spec if layers is None else published)
    if layers is not None:
        keep_layers(model.network, layers)
    tokenizer = SharedTokenizer(model.model.tokenizer.backend_tokenizer.to_str().encode())
    fitting = spec.model_copy(update={"max_tokens": model.model.max_seq_length})
    if isinstance(fitting, EncoderSpec):
        train_encoder(model.network, fitting, tokenizer, data, session)
    else:
        train_reranker(model.network, fitting, tokenizer, data, session)
    role = "encoder" if isinstance(spec, EncoderSpec) else "reranker"
    path = write_difference(model.network, _load(published).network, folder, role, spec.training.bits)
    return spec.model_copy(update={"difference": str(path)})


def _load(spec: ModelSpec) -> Any:
    return stock_model(spec, original_weights(spec, download=False))
