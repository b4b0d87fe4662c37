"""What a report was measured with, so that it can be repeated."""

import hashlib
import json
import platform
import subprocess
from collections.abc import Iterable
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path

from pydantic import BaseModel, Field

from corpus.law.store import ArticleStore
from models.loading import Models

_ROOT = Path(__file__).parent.parent


class Provenance(BaseModel):
    time: datetime
    version: str
    commit: str | None = Field(description="Ends in `-dirty` with uncommitted changes; null in a plain wheel")
    platform: str
    python: str
    profile: str
    device: str
    models: dict[str, str]
    dependencies_sha256: str = Field(description="Of the sorted `name==version` lines of the environment")
    corpus_sha256: str | None = Field(description="Of the corpus's files")
    articles_sha256: str = Field(description="Of the parsed articles, with the added regulations")
    dataset_sha256: str


def provenance(store: ArticleStore, models: Models, dataset: Iterable[bytes]) -> Provenance:
    profile = models.profile
    parts = {"encoder": (profile.encoder, models.encoder), "reranker": (profile.reranker, models.reranker)}
    installed = sorted({f"{package.name}=={package.version}\n".lower() for package in metadata.distributions()})
    return Provenance(
        time=datetime.now(UTC).replace(microsecond=0),
        version=metadata.version("evrak"),
        commit=_commit(),
        platform=platform.platform(),
        python=platform.python_version(),
        profile=models.profile.name,
        device=models.device,
        models={
            role: f"{spec.source} ({model.precision}, {model.identity})"
            for role, (spec, model) in parts.items()
            if spec and model
        },
        dependencies_sha256=_sha256(line.encode() for line in installed),
        corpus_sha256=store.corpus_sha256 or None,
        articles_sha256=store.content_hash,
        dataset_sha256=_sha256(dataset),
    )


def _sha256(chunks: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()


def _commit() -> str | None:
    if not (_ROOT / ".git").exists():
        origin = json.loads(metadata.distribution("evrak").read_text("direct_url.json") or "{}")
        return origin.get("vcs_info", {}).get("commit_id")
    command = ["git", "-C", str(_ROOT), "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return None
