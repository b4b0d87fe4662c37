"""The models as sentence-transformers runs them in fp32: what exports are checked and timed against."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from sentence_transformers import CrossEncoder, SentenceTransformer
from transformers.utils import logging

from models.difference import apply_difference
from models.errors import ModelUnavailable
from models.profiles import EncoderSpec, ModelSpec
from models.protocols import Vectors
from models.transformer import as_sentence


class _Stock:
    identity = "sentence-transformers"
    precision = "fp32"

    def __init__(self, kind: Any, spec: ModelSpec, weights: Path, device: str) -> None:
        logging.disable_progress_bar()
        options = {"dtype": torch.float32, "use_safetensors": True}
        try:
            self.model = kind(str(weights), device=device, local_files_only=True, model_kwargs=options)
        except (OSError, ValueError, RuntimeError, SafetensorError) as error:
            raise ModelUnavailable(f"{weights} klasöründeki model okunamadı: {error}") from error
        self.network = self.model[0].auto_model
        if spec.difference_path:
            apply_difference(self.network, spec.difference_path)
        self.model.max_seq_length = min(spec.max_tokens, longest_input(self.network.config))


class StockEncoder(_Stock):
    def __init__(self, spec: EncoderSpec, weights: Path, device: str = "cpu") -> None:
        super().__init__(SentenceTransformer, spec, weights, device)
        self.dimension: int = self.model.get_embedding_dimension()
        self._spec = spec

    def encode_queries(self, texts: Sequence[str]) -> Vectors:
        return self.model.encode(
            list(map(self._spec.cased, texts)), prompt=self._spec.query_prompt, normalize_embeddings=True
        )

    def encode_passages(self, texts: Sequence[str]) -> Vectors:
        return self.model.encode(
            list(map(self._spec.cased, texts)), prompt=self._spec.passage_prompt, normalize_embeddings=True
        )


class StockReranker(_Stock):
    def __init__(self, spec: ModelSpec, weights: Path, device: str = "cpu") -> None:
        super().__init__(CrossEncoder, spec, weights, device)

    def score(self, query: str, passages: Sequence[str]) -> Vectors:
        return self.model.predict(
            [(as_sentence(query), passage) for passage in passages], activation_fn=torch.nn.Identity()
        )


def stock_model(spec: ModelSpec, weights: Path) -> StockEncoder | StockReranker:
    return StockEncoder(spec, weights) if isinstance(spec, EncoderSpec) else StockReranker(spec, weights)


def first_position(config: Any) -> int:
    """RoBERTa counts positions from just after its padding id."""
    return config.pad_token_id + 1 if "roberta" in config.model_type else 0


def longest_input(config: Any) -> int:
    return config.max_position_embeddings - first_position(config)
