"""The two ways a transformer runs: ONNX on a CPU and torch on CUDA."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from models.errors import ModelUnavailable
from models.protocols import Vectors
from models.tokens import Tokens

Head = Literal["mean", "cls", "logit"]

_TORCH_BATCH = 64


class Network(Protocol):
    precision: str

    def run(self, texts: Sequence[Tokens]) -> Vectors:
        """One row for each of at least one text: its pooled vector, or its logit."""


class OnnxNetwork:
    """Each text runs alone on one core.

    Nothing is spent on padding, and since int8 scales are taken per run, a result depends on its own text only.
    """

    def __init__(self, graph: Path, precision: str, threads: int) -> None:
        import onnxruntime
        from onnxruntime.capi import onnxruntime_pybind11_state as failures

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Memory plans are kept per input length, and nearly every text has a new one.
        options.enable_mem_pattern = False
        try:
            self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        except (failures.Fail, failures.InvalidProtobuf, failures.InvalidGraph, failures.InvalidArgument) as error:
            raise ModelUnavailable(
                f"Model dosyası bozuk: {graph}. Klasörünü silip `evrak setup` komutunu çalıştırın."
            ) from error
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="onnx") if threads > 1 else None
        self.precision = precision

    def run(self, texts: Sequence[Tokens]) -> Vectors:
        # A lone text is a query, which must not queue behind a batch of passages.
        apply = self._pool.map if self._pool and len(texts) > 1 else map
        return np.concatenate(list(apply(self._run_one, texts)))

    def _run_one(self, tokens: Tokens) -> Vectors:
        inputs = {"ids": np.array(tokens.ids, np.int64), "type_ids": np.array(tokens.type_ids, np.int64)}
        return self._session.run(None, inputs)[0]


class TorchNetwork:
    """Padded batches of similar length, in half precision on CUDA."""

    def __init__(self, weights: Path, head: Head, device: str) -> None:
        import torch
        from transformers import AutoModel, AutoModelForSequenceClassification

        kind = AutoModelForSequenceClassification if head == "logit" else AutoModel
        dtype, self.precision = (torch.float16, "fp16") if device == "cuda" else (torch.float32, "fp32")
        self._model = place(kind.from_pretrained(weights, dtype=dtype, local_files_only=True), device)
        self._head = head
        self._device = device
        self._lock = threading.Lock()

    def run(self, texts: Sequence[Tokens]) -> Vectors:
        order = np.argsort([len(tokens.ids) for tokens in texts], kind="stable")
        batches = [order[start : start + _TORCH_BATCH] for start in range(0, len(order), _TORCH_BATCH)]
        rows = np.concatenate([self._run_batch([texts[index] for index in batch]) for batch in batches])
        return rows[np.argsort(order)]

    def _run_batch(self, batch: list[Tokens]) -> Vectors:
        import torch

        # One batch at a time bounds the memory that simultaneous requests take on the card.
        with self._lock, torch.inference_mode():
            inputs = on_device(padded(batch, self._model.config.pad_token_id), self._device)
            return pooled(self._model(**inputs)[0], inputs["attention_mask"], self._head).cpu().numpy()


def place(network: Any, device: str) -> Any:
    """Move a transformers model to where it runs, without dropout."""
    import torch

    # cuDNN's attention makes a new plan for each shape of batch, and nearly every batch has a new one.
    torch.backends.cuda.enable_cudnn_sdp(False)
    return network.to(device).eval()


def padded(batch: Sequence[Tokens], pad_id: int) -> dict[str, NDArray[np.int64]]:
    """The arguments of a transformers model."""
    lengths = np.array([len(tokens.ids) for tokens in batch])
    mask = np.arange(lengths.max()) < lengths[:, None]
    ids, type_ids = np.full(mask.shape, pad_id, np.int64), np.zeros(mask.shape, np.int64)
    ids[mask] = np.concatenate([tokens.ids for tokens in batch])
    type_ids[mask] = np.concatenate([tokens.type_ids for tokens in batch])
    return {"input_ids": ids, "token_type_ids": type_ids, "attention_mask": mask.astype(np.int64)}


def on_device(arrays: dict[str, NDArray[np.int64]], device: str) -> dict[str, Any]:
    import torch

    return {name: torch.from_numpy(values).to(device) for name, values in arrays.items()}


def pooled(output: Any, mask: Any, head: Head) -> Any:
    """A row for each text of a padded batch."""
    rows = output.float()
    if head == "mean":
        return (rows * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
    return rows[:, 0] if head == "cls" else rows
