"""Set-up of a profile's models: the only code that downloads them."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel

from corpus.files import flush
from models.devices import DeviceChoice, cuda_available
from models.errors import ModelUnavailable
from models.fetch import original_weights
from models.manifest import MANIFEST, Manifest, model_folder, read_manifest
from models.profiles import ModelSpec, Profile


class InstalledModel(BaseModel):
    folder: Path
    manifest: Manifest
    already_installed: bool


class InstallReport(BaseModel):
    profile: str
    models: list[InstalledModel]
    warnings: list[str]


def install_models(
    profile: Profile,
    folder: Path,
    *,
    device: DeviceChoice = "auto",
    download: bool = True,
    progress: Callable[[str], None] | None = None,
) -> InstallReport:
    """Fetch, export and check what is missing. `device="cuda"` also keeps half-precision weights, and needs no card.

    A model that is already there costs no import of torch and no connection.
    """
    tell = progress or (lambda _: None)
    models = [_install(spec, model_folder(spec, folder), device, download, tell) for spec in profile.specs]
    warnings = [
        f"{model.manifest.source} int8 ile yeterince doğru sonuç vermedi; işlemcide daha yavaş olan fp32 ile çalışacak."
        for model in models
        if model.manifest.precision != "int8"
    ]
    return InstallReport(profile=profile.name, models=models, warnings=warnings)


def _install(
    spec: ModelSpec, target: Path, device: DeviceChoice, download: bool, tell: Callable[[str], None]
) -> InstalledModel:
    manifest = _current(spec, target, for_cuda=device == "cuda")
    if manifest:
        return InstalledModel(folder=target, manifest=manifest, already_installed=True)
    staging, previous = (target.with_name(f".{target.name}.{state}") for state in ("new", "old"))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.parent / ".install.lock"):
            if previous.exists() and not target.exists():
                previous.rename(target)
            # Another set-up may have finished while this one waited for the lock.
            if manifest := _current(spec, target, for_cuda=device == "cuda"):
                return InstalledModel(folder=target, manifest=manifest, already_installed=True)
            try:
                manifest = _stage(
                    spec, staging, device == "cuda" or (device == "auto" and cuda_available()), download, tell
                )
                _replace(target, staging, previous)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise ModelUnavailable(f"Model {target} klasörüne yazılamadı: {error.strerror or error}") from error
    return InstalledModel(folder=target, manifest=manifest, already_installed=False)


def _current(spec: ModelSpec, target: Path, *, for_cuda: bool) -> Manifest | None:
    try:
        manifest = read_manifest(target)
    except ModelUnavailable:
        return None
    # A local source that is gone, like a disk that was carried in, leaves its installed model valid.
    changed = spec.is_local and _stamp(Path(spec.source)) not in ("", manifest.source_stamp)
    return None if changed or (for_cuda and not manifest.serves_cuda) else manifest


def _stamp(source: Path) -> str:
    return " ".join(f"{file.stat().st_size}@{file.stat().st_mtime_ns}" for file in sorted(source.glob("*.safetensors")))


def _stage(spec: ModelSpec, staging: Path, for_cuda: bool, download: bool, tell: Callable[[str], None]) -> Manifest:
    tell(f"{spec.source} alınıyor")
    source = original_weights(spec, download=download)
    tell(f"{spec.source} ONNX biçimine çevriliyor ve denetleniyor")
    from models.export.checked import export_checked

    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    manifest = export_checked(spec, source, staging, keep_weights=for_cuda)
    files = sorted(path for path in staging.rglob("*") if path.is_file())
    manifest.sizes = {path.relative_to(staging).as_posix(): path.stat().st_size for path in files}
    manifest.source_stamp = _stamp(source) if spec.is_local else ""
    (staging / MANIFEST).write_text(manifest.model_dump_json(indent=2), encoding="utf-8")
    for path in (*files, staging / MANIFEST):
        flush(path)
    return manifest


def _replace(target: Path, staging: Path, previous: Path) -> None:
    shutil.rmtree(previous, ignore_errors=True)
    if target.exists():
        target.rename(previous)
    staging.rename(target)
    shutil.rmtree(previous, ignore_errors=True)
