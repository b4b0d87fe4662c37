"""The ONNX graph of a BERT or XLM-RoBERTa network, written straight from its weights.

Written rather than traced, it takes seconds at any size and is shaped for a CPU: one text with no padding or mask,
one product for query, key and value, and a last layer that computes only the token that is read.
"""

from pathlib import Path
from typing import Any

import numpy as np

from models.errors import ExportFailed
from models.export.graph import RUNTIME_DOMAIN, GraphBuilder
from models.export.quantise import quantise_columns, quantise_rows, smoothing
from models.manifest import GRAPH, GRAPH_WEIGHTS
from models.networks import Head
from models.protocols import Vectors
from models.stock import first_position

_FAMILIES = ("bert", "roberta", "xlm-roberta")

Peaks = dict[Any, Vectors]
"""For a linear layer, the largest size that each of its inputs was seen to reach."""


def require_supported(config: Any) -> None:
    if config.model_type not in _FAMILIES or config.hidden_act != "gelu":
        families = ", ".join(_FAMILIES)
        raise ExportFailed(f"'{config.model_type}' mimarisi desteklenmiyor. Desteklenenler (GELU ile): {families}.")


def write_graph(model: Any, head: Head, folder: Path, peaks: Peaks | None) -> None:
    """Export a transformers model: as int8 when given `peaks`, else as fp32."""
    with (folder / GRAPH_WEIGHTS).open("wb") as weights:
        graph = GraphBuilder(weights, GRAPH_WEIGHTS)
        output = _Writer(graph, model, peaks).network(head)
    graph.save(folder / GRAPH, ["ids", "type_ids"], [output])


def _array(parameter: Any) -> Vectors:
    return parameter.detach().numpy()


class _Writer:
    """Hidden states are (tokens, width). With a batch axis the runtime swaps in a layer norm that is 5x slower."""

    def __init__(self, graph: GraphBuilder, model: Any, peaks: Peaks | None) -> None:
        self._op = graph.op
        self._model = model
        self._config = model.config
        self._peaks = peaks

    def network(self, head: Head) -> str:
        hidden = self._embeddings(self._model.base_model.embeddings)
        layers = self._model.base_model.encoder.layer
        for layer in layers:
            hidden = self._layer(hidden, layer, first_token_only=layer is layers[-1] and head != "mean")
        if head != "logit":
            return self._op("ReduceMean", hidden, axes=[0])
        classifier = self._model.classifier
        if self._config.model_type == "bert":
            inner, outer = self._model.base_model.pooler.dense, classifier
        else:
            inner, outer = classifier.dense, classifier.out_proj
        return self._linear(self._op("Tanh", self._linear(hidden, inner, exact=True)), outer, exact=True)

    def _embeddings(self, embeddings: Any) -> str:
        op, table = self._op, _array(embeddings.word_embeddings.weight)
        if self._peaks is None:
            words = op("Gather", table, "ids")
        else:
            rows, scales = quantise_rows(table)
            words = op("Mul", op("Cast", op("Gather", rows, "ids"), to=1), op("Gather", scales, "ids"))
        if not self._config.num_hidden_layers:
            return words
        position_table = _array(embeddings.position_embeddings.weight)[first_position(self._config) :]
        positions = op("Slice", position_table, np.array([0]), op("Shape", "ids"))
        types = op("Gather", _array(embeddings.token_type_embeddings.weight), "type_ids")
        return self._add_and_norm(words, op("Add", positions, types), embeddings.LayerNorm)

    def _layer(self, hidden: str, layer: Any, *, first_token_only: bool) -> str:
        attention = layer.attention.self
        if first_token_only:
            key, value = self._heads(hidden, attention.key, attention.value)
            hidden = self._op("Slice", hidden, np.array([0]), np.array([1]))
            (query,) = self._heads(hidden, attention.query)
        else:
            query, key, value = self._heads(hidden, attention.query, attention.key, attention.value)
        attended = self._linear(self._attend(query, key, value), layer.attention.output.dense)
        hidden = self._add_and_norm(attended, hidden, layer.attention.output.LayerNorm)
        wide = self._linear(hidden, layer.intermediate.dense, smooth=True)
        # The tanh form of GELU is quicker, and its error is far below that of int8.
        activated = self._op("Gelu" if self._peaks is None else "FastGelu", wide, domain=RUNTIME_DOMAIN)
        return self._add_and_norm(self._linear(activated, layer.output.dense), hidden, layer.output.LayerNorm)

    def _heads(self, hidden: str, *projections: Any) -> list[str]:
        """Each projection as (heads, tokens, width of a head)."""
        shape = np.array([0, len(projections), self._config.num_attention_heads, -1])
        joined = self._op("Reshape", self._linear(hidden, *projections, smooth=True), shape)
        stacked = self._op("Transpose", joined, perm=[1, 2, 0, 3])
        return [self._op("Gather", stacked, np.array(index)) for index in range(len(projections))]

    def _attend(self, query: str, key: str, value: str) -> str:
        op, scale = self._op, (self._config.hidden_size / self._config.num_attention_heads) ** -0.5
        weights = op("Softmax", op("FusedMatMul", query, key, domain=RUNTIME_DOMAIN, transB=1, alpha=scale))
        by_token = op("Transpose", op("MatMul", weights, value), perm=[1, 0, 2])
        return op("Reshape", by_token, np.array([-1, self._config.hidden_size]))

    def _add_and_norm(self, first: str, second: str, norm: Any) -> str:
        total = self._op("Add", first, second)
        return self._op("LayerNormalization", total, _array(norm.weight), _array(norm.bias), epsilon=norm.eps)

    def _linear(self, hidden: str, *layers: Any, smooth: bool = False, exact: bool = False) -> str:
        weights = np.concatenate([_array(layer.weight) for layer in layers]).T
        bias = np.concatenate([_array(layer.bias) for layer in layers])
        if exact or self._peaks is None:
            return self._op("Gemm", hidden, weights, bias)
        if smooth:
            divisors = smoothing(self._peaks[layers[0]], weights)
            hidden, weights = self._op("Mul", hidden, 1 / divisors), weights * divisors[:, None]
        return self._op("DynamicQuantizeMatMul", hidden, *quantise_columns(weights), "", bias, domain=RUNTIME_DOMAIN)
