"""An installed model: a folder that describes itself and can be copied anywhere."""

import hashlib
import re
from pathlib import Path

from pydantic import BaseModel, ValidationError

from models.errors import ModelUnavailable
from models.profiles import EncoderSpec, ModelSpec, Profile

FORMAT = 2
MANIFEST = "manifest.json"
GRAPH = "model.onnx"
GRAPH_WEIGHTS = "model.onnx.data"
TOKENIZER = "tokenizer.json"
TORCH_WEIGHTS = "torch"


class Manifest(BaseModel):
    format: int = FORMAT
    source: str
    revision: str | None
    """The commit that was really fetched; None for a local folder."""
    weights_sha256: str
    tokenizer_sha256: str
    source_stamp: str = ""
    """Sizes and times of the source's files, to notice cheaply that a local folder has changed."""
    precision: str
    dimension: int
    layers: int
    max_tokens: int
    deviation: float = 0
    """The export's worst distance from sentence-transformers: 1 - cosine for an encoder, logits for a reranker."""
    sizes: dict[str, int] = {}

    @property
    def serves_cuda(self) -> bool:
        """A word table is quicker on the CPU than the copy to a card would be, and stays there."""
        return not self.layers or any(name.startswith(f"{TORCH_WEIGHTS}/") for name in self.sizes)


def model_folder(spec: ModelSpec, folder: Path) -> Path:
    """Prompts and lengths are not part of the name, since changing them needs no new export."""
    head = spec.pooling if isinstance(spec, EncoderSpec) else "logit"
    trained = [spec.difference_path.name] if spec.difference_path else []
    key = hashlib.sha256("\n".join([str(FORMAT), spec.source, spec.revision, head, *trained]).encode()).hexdigest()[:8]
    name = re.sub(r"[^A-Za-z0-9]+", "-", re.split(r"[/\\]", spec.source)[-1]).strip("-")
    return folder / f"{name[:48] or 'model'}-{key}"


def model_folders(profile: Profile, folder: Path) -> list[Path]:
    """Everything that a copy of this profile needs."""
    return [model_folder(spec, folder) for spec in profile.specs]


def read_manifest(installed: Path) -> Manifest:
    advice = "`evrak setup` komutunu çalıştırın."
    try:
        manifest = Manifest.model_validate_json((installed / MANIFEST).read_bytes())
    except OSError as error:
        raise ModelUnavailable(f"Model kurulu değil: {installed}. {advice}") from error
    except ValidationError as error:
        raise ModelUnavailable(f"Modelin kaydı bozuk veya başka bir sürüme ait: {installed}. {advice}") from error
    if manifest.format != FORMAT:
        raise ModelUnavailable(f"Model Evrak'ın başka bir sürümüyle kurulmuş: {installed}. {advice}")
    for name, size in manifest.sizes.items():
        if not (installed / name).is_file() or (installed / name).stat().st_size != size:
            raise ModelUnavailable(f"Model dosyası eksik veya yarım: {installed / name}. {advice}")
    return manifest


def model_identity(spec: ModelSpec, manifest: Manifest) -> str:
    """Made of what shapes a stored result, so a local copy of a model has the identity of the original."""
    parts = [manifest.weights_sha256, manifest.tokenizer_sha256, str(min(spec.max_tokens, manifest.max_tokens))]
    if isinstance(spec, EncoderSpec):
        parts += [spec.pooling, spec.passage_prompt, str(spec.lower_case)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def model_identities(profile: Profile, folder: Path) -> tuple[str | None, str | None]:
    """Of the profile's installed encoder and reranker, without loading them."""

    def identity(spec: ModelSpec | None) -> str | None:
        return model_identity(spec, read_manifest(model_folder(spec, folder))) if spec else None

    return identity(profile.encoder), identity(profile.reranker)


def encoder_identity(profile: Profile, folder: Path) -> str | None:
    return model_identities(profile.model_copy(update={"reranker": None}), folder)[0]
