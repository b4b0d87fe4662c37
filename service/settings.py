"""Settings, each read from an `EVRAK_` environment variable."""

from importlib.metadata import version
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

VERSION = version("evrak")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="EVRAK_", env_ignore_empty=True)

    home: Path = Field(default_factory=lambda: user_data_path("evrak", appauthor=False), validate_default=True)
    corpus: str | None = None
    profile: str | None = None
    encoder: str | None = None
    reranker: str | None = None
    device: Literal["auto", "cpu", "cuda"] = "auto"
    rerank_depth: int | None = Field(default=None, ge=1)
    institution: Path | None = None
    background_indexing: bool = True

    workers: int = Field(default=2, ge=1)
    queue_length: int = Field(default=64, ge=0)

    llm_url: str | None = None
    llm_model: str = "default"
    llm_api_key: SecretStr | None = None
    llm_timeout: float = Field(default=30, gt=0)

    database_url: str = Field(default_factory=lambda known: f"sqlite:///{known['home'] / 'cases.sqlite'}")
    retention_days: int | None = Field(default=None, ge=1, le=36500)
    worker_timeout: float = Field(default=30, ge=3, le=3600)
    allowed_hosts: str = ""
    webhook_url: HttpUrl | None = None
    webhook_secret: SecretStr | None = Field(default=None, min_length=16, validate_default=True)

    @field_validator("webhook_secret")
    @classmethod
    def _given_with_the_url(cls, secret: SecretStr | None, known: ValidationInfo) -> SecretStr | None:
        if known.data.get("webhook_url") and secret is None:
            raise ValueError("EVRAK_WEBHOOK_URL ile birlikte tanımlanmalı")
        return secret

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()
