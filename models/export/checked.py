"""Export a model, and keep the export only if it gives the results of sentence-transformers."""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError
from transformers import AutoConfig

from corpus.datafiles import read_yaml
from models.errors import ExportFailed
from models.export.bert import Peaks, require_supported, write_graph
from models.export.vocabulary import cut_vocabulary
from models.manifest import GRAPH, TOKENIZER, TORCH_WEIGHTS, Manifest
from models.networks import OnnxNetwork
from models.profiles import DATA, EncoderSpec, ModelSpec
from models.protocols import Vectors
from models.stock import StockEncoder, StockReranker, longest_input, stock_model
from models.tokens import SharedTokenizer
from models.transformer import TransformerEncoder, TransformerReranker, head_of

# The most that an export may stray on any sample: 1 - cosine for an encoder, logits for a reranker.
ENCODER_TOLERANCE = {"int8": 0.03, "fp32": 1e-4}
RERANKER_TOLERANCE = {"int8": 1.0, "fp32": 0.01}


def export_checked(spec: ModelSpec, source: Path, folder: Path, *, keep_weights: bool) -> Manifest:
    """Write int8 into `folder`, or fp32 for a model that int8 harms."""
    stock = stock_model(spec, source)
    config = stock.network.config
    require_supported(config)
    if isinstance(stock, StockReranker) and not _gives_one_logit(source):
        raise ExportFailed(f"{spec.source} bir yeniden sıralayıcı değil: tek bir puan vermesi gerekir.")
    samples = read_yaml(DATA / "samples.yaml")
    expected, peaks = _outputs(stock, samples["check"]), _activation_peaks(stock, samples["calibration"])
    (folder / TOKENIZER).write_bytes(cut_vocabulary(stock.model.tokenizer.backend_tokenizer, stock.network))
    manifest = Manifest(
        source=spec.source,
        revision=None if spec.is_local else source.name,
        weights_sha256=_sha256([*sorted(source.glob("*.safetensors")), *filter(None, [spec.difference_path])]),
        tokenizer_sha256=_sha256([folder / TOKENIZER]),
        precision="int8",
        dimension=config.hidden_size,
        layers=config.num_hidden_layers,
        max_tokens=longest_input(config),
    )
    tokenizer = SharedTokenizer((folder / TOKENIZER).read_bytes())
    tolerances = ENCODER_TOLERANCE if isinstance(spec, EncoderSpec) else RERANKER_TOLERANCE
    for precision, tolerance in tolerances.items():
        write_graph(stock.network, head_of(spec), folder, peaks if precision == "int8" else None)
        manifest.precision = precision
        actual = _outputs(_exported(spec, manifest, tokenizer, folder), samples["check"])
        manifest.deviation = _deviation(actual, expected)
        if manifest.deviation <= tolerance:
            if keep_weights and manifest.layers:
                _save_half(stock.network, folder / TORCH_WEIGHTS)
            return manifest
    raise ExportFailed(
        f"{spec.source} modelinin ONNX sonuçları sentence-transformers ile uyuşmuyor (sapma {manifest.deviation:.3g}); "
        "model kurulmadı. Profildeki 'pooling' değerinin modelinkiyle aynı olduğunu denetleyin."
    )


def _gives_one_logit(source: Path) -> bool:
    """Asked of the saved configuration, since sentence-transformers gives a plain encoder a random head."""
    saved = AutoConfig.from_pretrained(source, local_files_only=True)
    return saved.num_labels == 1 and any("SequenceClassification" in name for name in saved.architectures or ())


def _exported(spec: ModelSpec, manifest: Manifest, tokenizer: SharedTokenizer, folder: Path) -> Any:
    network = OnnxNetwork(folder / GRAPH, manifest.precision, threads=1)
    if isinstance(spec, EncoderSpec):
        return TransformerEncoder(spec, manifest, tokenizer, network)
    return TransformerReranker(spec, manifest, tokenizer, network)


def _outputs(model: Any, samples: list[dict[str, str]]) -> Vectors:
    queries, passages = ([sample[part] for sample in samples] for part in ("query", "passage"))
    if hasattr(model, "score"):
        return np.concatenate([model.score(query, [passage]) for query, passage in zip(queries, passages, strict=True)])
    return np.concatenate([model.encode_queries(queries), model.encode_passages(passages)])


def _deviation(actual: Vectors, expected: Vectors) -> float:
    if actual.shape != expected.shape:
        return float("inf")
    return float(np.abs(actual - expected).max() if actual.ndim == 1 else 1 - (actual * expected).sum(axis=1).min())


def _activation_peaks(stock: StockEncoder | StockReranker, samples: list[dict[str, str]]) -> Peaks:
    peaks: Peaks = {}

    def record(layer: Any, inputs: tuple[Any, ...]) -> None:
        seen = inputs[0].abs().reshape(-1, layer.in_features).amax(0).numpy()
        peaks[layer] = np.maximum(peaks.get(layer, seen), seen)

    linear_layers = [layer for layer in stock.network.modules() if isinstance(layer, torch.nn.Linear)]
    hooks = [layer.register_forward_pre_hook(record) for layer in linear_layers]
    _outputs(stock, samples)
    for hook in hooks:
        hook.remove()
    return peaks


def _save_half(network: Any, folder: Path) -> None:
    try:
        network.half().save_pretrained(folder)
    except SafetensorError as error:
        raise OSError(str(error)) from error
    # safetensors writes for its owner alone, and an image is built by one user and run by another.
    for file in folder.iterdir():
        file.chmod(0o644)


def _sha256(files: list[Path]) -> str:
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()
