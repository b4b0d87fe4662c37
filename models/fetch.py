"""Where a model's published weights are."""

from pathlib import Path

from models.errors import ModelUnavailable
from models.profiles import ModelSpec

# Only safetensors: the other format of weights is a pickle, which can run code.
_WANTED = ["*.json", "*.safetensors", "*.model", "vocab.txt", "merges.txt"]
_UNWANTED = ["onnx/*", "openvino/*"]


def original_weights(spec: ModelSpec, *, download: bool) -> Path:
    """The model's own folder if it is local, else its place in the Hugging Face cache. A cut file is fetched anew."""
    folder = Path(spec.source) if spec.is_local else _snapshot(spec, download)
    if not (folder / "config.json").is_file() or not any(folder.glob("*.safetensors")):
        raise ModelUnavailable(f"{folder} bir model klasörü değil: config.json ve .safetensors dosyaları gerekli.")
    return folder


def _snapshot(spec: ModelSpec, download: bool) -> Path:
    from huggingface_hub.utils import httpx

    try:
        return _download(spec, download)
    except (OSError, ValueError, RuntimeError, httpx.HTTPError) as error:
        if not download:
            raise ModelUnavailable(
                f"{spec.source} modelinin özgün ağırlıkları Hugging Face önbelleğinde (HF_HOME) yok."
            ) from error
        cause = str(error).strip().partition("\n")[0]
        raise ModelUnavailable(
            f"{spec.source} modeli indirilemedi ({cause}). Bağlantıyı ve boş disk alanını denetleyin, modeli yerel bir "
            "klasörden verin ya da `evrak setup --profile lexical` ile modelsiz kurun."
        ) from error


def _download(spec: ModelSpec, download: bool) -> Path:
    from huggingface_hub import constants, snapshot_download

    patterns = {"allow_patterns": _WANTED, "ignore_patterns": _UNWANTED}
    try:
        return Path(snapshot_download(spec.source, revision=spec.revision, local_files_only=not download, **patterns))
    except RuntimeError:
        if constants.HF_HUB_DISABLE_XET:
            raise
        # The hub's Xet storage has hosts of its own, which proxies often refuse. Plain HTTP serves the same files.
        constants.HF_HUB_DISABLE_XET = True
        return _download(spec, download)
