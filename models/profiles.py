"""Profiles: which encoder and reranker run, and how they are fed."""

from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from corpus import turkish
from corpus.datafiles import read_yaml
from models.devices import cuda_available
from models.errors import InvalidProfile

DATA = Path(__file__).parent / "data"
DIFFERENCES = DATA / "differences"
# With its context, a passage of this size is about 128 tokens, which a small reranker reads quickly.
PASSAGE_CHARACTERS = 470


class _Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Recipe(_Settings):
    """How `evrak adapt` trains a model. The defaults are gentle enough for a large one."""

    layers: int | None = Field(
        default=None, ge=0, description="Start from the published weights and keep this many; 0 is the word table alone"
    )
    frozen_layers: int = Field(
        default=0, ge=0, description="These, from the bottom, and the word table stay as they are"
    )
    passes: float = Field(default=1, gt=0, description="Over the questions; a fraction takes a sample")
    batch: int = Field(default=32, ge=1)
    rate: float = Field(default=1e-5, gt=0)
    rivals: int = Field(default=3, ge=1, le=15, description="The wrong passages that a reranker reads with each answer")
    bits: Literal[4, 8] = Field(default=8, description="Of each weight in the saved difference")


class ModelSpec(_Settings):
    source: str = Field(min_length=1, description="A name on huggingface.co, or a local folder")
    revision: str = "main"
    max_tokens: int = Field(default=512, ge=16)
    difference: str | None = Field(default=None, description="A file that `evrak adapt` wrote, to add to the weights")
    training: Recipe = Recipe()

    @property
    def difference_path(self) -> Path | None:
        """A bare name is one of the files that ship with Evrak."""
        return DIFFERENCES / self.difference if self.difference else None

    @property
    def is_local(self) -> bool:
        return Path(self.source).is_absolute()


class EncoderSpec(ModelSpec):
    pooling: Literal["mean", "cls"] = "mean"
    query_prompt: str = ""
    passage_prompt: str = ""
    lower_case: bool = False

    def cased(self, text: str) -> str:
        return turkish.normalise(text) if self.lower_case else text


class RerankerSpec(ModelSpec):
    """A cross-encoder that takes a plain pair and gives one logit."""


class RerankDepth(_Settings):
    """The most candidates that are worth reranking for one search."""

    cpu: int = Field(default=20, ge=1)
    cuda: int = Field(default=30, ge=1)
    cpu_documents: int | None = Field(default=None, ge=1, description="In place of `cpu`, for a whole document")


class Profile(_Settings):
    name: str
    encoder: EncoderSpec | None = None
    reranker: RerankerSpec | None = None
    rerank_depth: RerankDepth = RerankDepth()
    passage_characters: int = Field(
        default=PASSAGE_CHARACTERS, ge=200, le=1400, description="The size that articles are cut to"
    )

    @property
    def specs(self) -> list[ModelSpec]:
        return [spec for spec in (self.encoder, self.reranker) if spec]


def default_profile_name() -> str:
    return "large" if cuda_available() else "compact"


def profile_names() -> list[str]:
    return list(_built_in())


def load_profile(
    name_or_path: str | Path, *, encoder: str | Path | None = None, reranker: str | Path | None = None
) -> Profile:
    """A built-in profile or a YAML file. `encoder` and `reranker` replace a source and keep its other settings."""
    name, built_in = str(name_or_path), _built_in()
    try:
        if name.lower() in built_in:
            profile, base = Profile(name=name.lower(), **built_in[name.lower()]), Path()
        else:
            profile, base = _read_profile(Path(name)), Path(name).parent
        changes = {
            "encoder": _with_source(profile.encoder, EncoderSpec, encoder, base),
            "reranker": _with_source(profile.reranker, RerankerSpec, reranker, base),
        }
    except ValidationError as error:
        fields = ", ".join(".".join(map(str, problem["loc"])) for problem in error.errors())
        raise InvalidProfile(f"{name} profilinde eksik, tanınmayan veya geçersiz alan var: {fields}") from error
    return profile.model_copy(update=changes)


def _built_in() -> dict[str, Any]:
    return read_yaml(DATA / "profiles.yaml")


def _read_profile(path: Path) -> Profile:
    if not path.is_file():
        choices = ", ".join(profile_names())
        raise InvalidProfile(f"'{path}' adında bir profil yok. Şunlardan birini veya bir YAML dosyası verin: {choices}")
    try:
        content = read_yaml(path)
    except (OSError, yaml.YAMLError) as error:
        raise InvalidProfile(f"{path} profil dosyası okunamadı (UTF-8 YAML olmalı): {error}") from error
    if not isinstance(content, dict):
        raise InvalidProfile(f"{path} profil dosyası 'encoder' ve 'reranker' alanlarını içermeli.")
    return Profile.model_validate({"name": path.stem, **content})


def _with_source(
    spec: ModelSpec | None, kind: type[ModelSpec], replacement: str | Path | None, base: Path
) -> ModelSpec | None:
    if replacement is not None:
        # What was trained for one model, and how, says nothing of another.
        kept = spec.model_dump(exclude={"source", "revision", "difference", "training", "lower_case"}) if spec else {}
        return kind(source=_located(str(replacement), Path()), **kept)
    if spec is None:
        return None
    own = spec.difference and (base / spec.difference).is_file()
    difference = str((base / (spec.difference or "")).resolve()) if own else spec.difference
    return spec.model_copy(update={"source": _located(spec.source, base), "difference": difference})


def _located(source: str, base: Path) -> str:
    """A folder becomes an absolute path, which is how it is told from a name on the hub."""
    path = base / Path(source).expanduser()
    return str(path.resolve()) if source.startswith((".", "~")) or path.is_dir() else source
