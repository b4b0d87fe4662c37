"""Load a profile's installed models. Nothing here opens a connection."""

from dataclasses import dataclass
from pathlib import Path

from models.devices import Device, DeviceChoice, cuda_available, gpu_problem, usable_cores
from models.errors import ModelUnavailable
from models.manifest import GRAPH, TOKENIZER, TORCH_WEIGHTS, Manifest, model_folder, read_manifest
from models.networks import Network, OnnxNetwork, TorchNetwork
from models.profiles import ModelSpec, Profile
from models.protocols import Encoder, Reranker
from models.tokens import SharedTokenizer
from models.transformer import TransformerEncoder, TransformerReranker, head_of


@dataclass(frozen=True)
class Models:
    profile: Profile
    encoder: Encoder | None
    reranker: Reranker | None
    device: Device
    threads: int = 1

    @property
    def rerank_depth(self) -> int:
        depths = self.profile.rerank_depth
        return depths.cuda if self.device == "cuda" else depths.cpu

    @property
    def document_rerank_depth(self) -> int:
        return (self.device != "cuda" and self.profile.rerank_depth.cpu_documents) or self.rerank_depth


def load_models(profile: Profile, folder: Path, *, device: DeviceChoice = "auto", threads: int | None = None) -> Models:
    """Raises `ModelUnavailable`, naming the folder, for a model that is not installed."""
    manifests = {spec: read_manifest(model_folder(spec, folder)) for spec in profile.specs}
    chosen, cores = _choose_device(device, list(manifests.values())), threads or usable_cores()
    # A vocabulary takes time and memory to load, and a profile's models usually have the same one.
    tokenizers: dict[str, SharedTokenizer] = {}

    def parts(spec: ModelSpec) -> tuple[Manifest, SharedTokenizer, Network]:
        manifest, installed = manifests[spec], model_folder(spec, folder)
        if manifest.tokenizer_sha256 not in tokenizers:
            tokenizers[manifest.tokenizer_sha256] = SharedTokenizer((installed / TOKENIZER).read_bytes())
        network: Network
        if chosen == "cuda" and manifest.layers:
            network = TorchNetwork(installed / TORCH_WEIGHTS, head_of(spec), chosen)
        else:
            network = OnnxNetwork(installed / GRAPH, manifest.precision, cores if manifest.layers else 1)
        return manifest, tokenizers[manifest.tokenizer_sha256], network

    encoder = TransformerEncoder(profile.encoder, *parts(profile.encoder)) if profile.encoder else None
    reranker = TransformerReranker(profile.reranker, *parts(profile.reranker)) if profile.reranker else None
    return Models(profile, encoder, reranker, chosen, cores)


def check_installed(profile: Profile, folder: Path, *, device: DeviceChoice = "auto") -> None:
    """Raises what `load_models` would for a missing model or device, and loads nothing."""
    _choose_device(device, [read_manifest(model_folder(spec, folder)) for spec in profile.specs])


def _choose_device(choice: DeviceChoice, manifests: list[Manifest]) -> Device:
    if choice == "cpu" or not manifests:
        return "cpu"
    has_weights = all(manifest.serves_cuda for manifest in manifests)
    if has_weights and cuda_available():
        return "cuda"
    if choice == "auto":
        return "cpu"
    if has_weights:
        raise ModelUnavailable(f"CUDA istendi, ancak kullanılabilir bir ekran kartı bulunamadı. {gpu_problem()}")
    raise ModelUnavailable("Modeller yalnızca işlemci için kurulmuş. `evrak setup` komutunu CUDA ile çalıştırın.")
