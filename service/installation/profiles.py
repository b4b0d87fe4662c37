"""Which models an installation uses."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from models import devices
from models.errors import ModelUnavailable
from models.manifest import model_folders, read_manifest
from models.profiles import Profile, default_profile_name, load_profile
from service.installation.home import Home, Installation, ProfileChoice
from service.settings import Settings

if TYPE_CHECKING:
    from models.loading import Models


def asked_choice(settings: Settings, name: str | None = None) -> ProfileChoice | None:
    """The profile that the operator names, by argument or environment."""
    name = name or settings.profile
    if not (name or settings.encoder or settings.reranker):
        return None
    return ProfileChoice(
        name=_anchored(name or default_profile_name()),
        encoder=settings.encoder and _anchored(settings.encoder),
        reranker=settings.reranker and _anchored(settings.reranker),
    )


def serving_choice(settings: Settings, installation: Installation) -> ProfileChoice:
    """What set-up installed. `EVRAK_PROFILE=lexical` serves any installation without its models."""
    return ProfileChoice() if settings.profile == "lexical" else installation.profile


def resolve(choice: ProfileChoice) -> Profile:
    return choice.definition or load_profile(choice.name, encoder=choice.encoder, reranker=choice.reranker)


def open_models(settings: Settings, choice: ProfileChoice, *, threads: int | None = None) -> Models:
    from models.loading import load_models

    return load_models(resolve(choice), Home(settings.home).models, device=settings.device, threads=threads)


def _anchored(name: str) -> str:
    """A path is stored whole, so that the installation works from any folder; a plain name stays as it is."""
    path = Path(name).expanduser()
    is_local = path.exists() and (len(path.parts) > 1 or path.is_file() or name.startswith("."))
    return str(path.resolve()) if is_local or (path / "config.json").exists() else name


def lacks_model_files(settings: Settings) -> bool:
    """Whether an installed model is damaged, or could run on this machine's GPU if it had the weights."""
    home = Home(settings.home)
    if (installation := home.installation()) is None:
        return False
    try:
        manifests = [read_manifest(folder) for folder in model_folders(resolve(installation.profile), home.models)]
    except ModelUnavailable:
        return True
    return (
        settings.device != "cpu"
        and not all(manifest.serves_cuda for manifest in manifests)
        and devices.cuda_available()
    )


def unused_gpu(settings: Settings, models: Models) -> str | None:
    """Why the models run on the CPU of a machine that has an NVIDIA driver."""
    if not (
        models.profile.specs and models.device == "cpu" and settings.device == "auto" and devices.has_nvidia_driver()
    ):
        return None
    cause = devices.gpu_problem() or "Ekran kartı için gereken ağırlıklar kurulu değil: `evrak setup --for-gpu`."
    return f"NVIDIA sürücüsü var, ancak modeller işlemcide çalışıyor. {cause}"
