"""What an examination gives."""

from typing import Literal, Self

from pydantic import BaseModel, Field


class Diagnosis(BaseModel):
    check: str = "settings"
    status: Literal["ok", "warning", "error"] = Field(description="With a warning Evrak runs, but lacks something")
    message: str
    remedy: str | None = None

    @classmethod
    def ok(cls, message: str) -> Self:
        return cls(status="ok", message=message)

    @classmethod
    def warning(cls, message: str, remedy: str | None) -> Self:
        return cls(status="warning", message=message, remedy=remedy)

    @classmethod
    def error(cls, message: str, remedy: str | None) -> Self:
        return cls(status="error", message=message, remedy=remedy)


class Report(BaseModel):
    ok: bool = Field(description="No finding is an error")
    findings: list[Diagnosis]
