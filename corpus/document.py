"""An incoming document as text."""

from datetime import date as Date

from pydantic import BaseModel, Field

from corpus.turkish import fold

MAX_CHARACTERS = 200_000
MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 50 * MEGABYTE
FILE_TOO_LARGE = f"Dosya çok büyük: en çok {MAX_FILE_BYTES // MEGABYTE} MB olabilir."


class Delivery(BaseModel):
    """One addressee of an e-Yazışma package, and the terms set for it."""

    name: str = ""
    detsis: list[str] = Field(default=[], description="Of the body, and of its unit")
    urgency: str | None = None
    reply_days: int | None = None
    for_information: bool = False


class DeclaredFields(BaseModel):
    """What a container (an e-mail, an e-Yazışma package) states beside the text."""

    date: Date | None = None
    number: str | None = None
    subject: str | None = None
    sender: str | None = None
    addressee: str | None = None
    references: list[str] = []
    urgency: str | None = Field(default=None, description="`ACELE` or `GÜNLÜDÜR`")
    reply_days: int | None = Field(default=None, description="The period that goes with `GÜNLÜDÜR`")
    signed: bool = Field(default=False, description="It carries an e-signature, which is not verified")
    official: bool = Field(default=False, description="From e-Yazışma metadata, which outranks what the text says")
    deliveries: list[Delivery] = []

    def for_office(self, detsis: str | None, name: str | None = None) -> "DeclaredFields":
        """With the terms set for this office. Where it is not among the addressees, the strictest of all."""
        ours = [delivery for delivery in self.deliveries if detsis in delivery.detsis]
        ours = ours or [delivery for delivery in self.deliveries if name and fold(delivery.name) == fold(name)]
        if not (deliveries := ours or self.deliveries):
            return self
        urgencies = {delivery.urgency for delivery in deliveries}
        terms = {
            "urgency": next((mark for mark in ("GÜNLÜDÜR", "ACELE") if mark in urgencies), None),
            "reply_days": min(filter(None, (delivery.reply_days for delivery in deliveries)), default=None),
        }
        return self.model_copy(update=terms)


class Document(BaseModel):
    text: str = Field(description="NFC, with `\\n` line ends. Every offset in an analysis points into this text")
    format: str = "txt"
    pages: int | None = None
    ocr_confidence: float | None = Field(default=None, description="0 to 1, of the worst page; null without OCR")
    incomplete: bool = Field(default=False, description="A part could not be read; a warning names it")
    declared: DeclaredFields = DeclaredFields()
    warnings: list[str] = []
