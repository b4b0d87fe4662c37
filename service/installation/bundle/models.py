"""A bundle's models: whether the home has them already, whether they compute rightly here, and where they go."""

from pathlib import Path
from typing import NamedTuple

from corpus.files import move, write_atomically
from models.errors import ModelUnavailable
from models.loading import load_models
from models.manifest import MANIFEST, Manifest, model_folders, read_manifest
from models.profiles import Profile, load_profile, profile_names
from service.installation.bundle.container import Bundle, InvalidBundle
from service.installation.bundle.description import Description, Probe
from service.installation.home import Home, ProfileChoice
from service.settings import Settings


class _Model(NamedTuple):
    source: str
    target: Path
    bundled: Manifest
    present: Manifest | None


class BundledModels:
    def __init__(self, home: Home, bundle: Bundle, description: Description) -> None:
        self._home = home
        self._bundle = bundle
        self._description = description
        self._profile = description.profile
        # Other weights under the same name are in use, and must go on serving until the switch.
        if any(model.present and not _same_weights(model.present, model.bundled) for model in self._models()):
            self._profile = _pinned(description)
        self._wanted = [(model, self._wanted_files(model)) for model in self._models()]
        self.installed = not any(files for _, files in self._wanted)

    @property
    def choice(self) -> ProfileChoice:
        name = self._profile.name
        built_in = name in profile_names() and load_profile(name) == self._profile
        return ProfileChoice(name=name, definition=None if built_in else self._profile)

    def check(self, scratch: Path, settings: Settings) -> None:
        """Run the models here, from the home if it has them and else as they were unpacked."""
        profile = self._profile if self.installed else self._description.profile
        folder = self._home.models if self.installed else scratch / "models"
        found = [_manifest_in(model) for model in model_folders(profile, folder)]
        if not self.installed and found != self._description.models:
            raise self._bundle.damaged("modelleri tanımıyla uyuşmuyor")
        if not Probe.of(load_models(profile, folder, device=settings.device)).agrees_with(self._description.probe):
            advice = f" {folder} içindekiler bozulmuş olabilir; silip yeniden deneyin." if self.installed else ""
            raise InvalidBundle(f"Kurulmadı: modeller, paketin hazırlandığı makinedeki sonuçları vermiyor.{advice}")

    def move_in(self, scratch: Path) -> None:
        """The manifest comes last, so a model is as it was, or absent, until it is whole."""
        for model, files in self._wanted:
            for name in files:
                move(scratch / model.source / name, model.target / name)
            if files:
                manifest = model.present or model.bundled
                whole = manifest.model_copy(update={"sizes": model.bundled.sizes | manifest.sizes})
                write_atomically(scratch / MANIFEST, whole.model_dump_json(indent=2).encode())
                move(scratch / MANIFEST, model.target / MANIFEST)

    def _wanted_files(self, model: _Model) -> list[str]:
        """Those that the home lacks or has damaged. Another export of the same weights serves as well, and stays."""
        if model.present == model.bundled:
            names = model.bundled.sizes
            return [name for name in names if not self._bundle.matches(f"{model.source}/{name}", model.target / name)]
        return [name for name in model.bundled.sizes if not (model.present and name in model.present.sizes)]

    def _models(self) -> list[_Model]:
        sources = model_folders(self._description.profile, Path("models"))
        targets = model_folders(self._profile, self._home.models)
        models = [
            _Model(source.as_posix(), target, bundled, _manifest_in(target))
            for source, target, bundled in zip(sources, targets, self._description.models, strict=True)
        ]
        if any(f"{model.source}/{name}" not in self._bundle.sizes for model in models for name in model.bundled.sizes):
            raise self._bundle.damaged("modelleri tanımıyla uyuşmuyor")
        return models


def _manifest_in(folder: Path) -> Manifest | None:
    try:
        return read_manifest(folder)
    except ModelUnavailable:
        return None


def _same_weights(one: Manifest, other: Manifest) -> bool:
    return (one.weights_sha256, one.tokenizer_sha256) == (other.weights_sha256, other.tokenizer_sha256)


def _pinned(description: Description) -> Profile:
    """The profile with each revision naming its very weights, which gives them folders of their own."""
    profile = description.profile
    roles = [role for role in ("encoder", "reranker") if getattr(profile, role)]
    specs = [
        spec.model_copy(update={"revision": manifest.revision or manifest.weights_sha256})
        for spec, manifest in zip(profile.specs, description.models, strict=True)
    ]
    return profile.model_copy(update=dict(zip(roles, specs, strict=True)))
