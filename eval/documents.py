"""Labelled documents: a folder of files and a `labels.json` that maps each file's name to its labels."""

from dataclasses import dataclass
from datetime import date as Date
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from corpus.reading import decode_text
from eval.errors import InvalidLabels
from eval.queries import LabelledArticle

SAMPLE = Path(__file__).parent / "data" / "documents" / "test"
LABELS = "labels.json"


class Labels(BaseModel):
    """Every key is optional, and a measure counts the documents that have its key."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    type: str | None = None
    unit: str | None = None
    acceptable_units: list[str] = []
    missing: list[str] | None = None
    laws: list[str] = []
    provisions: list[LabelledArticle] = []
    date: Date | None = None  # null means that the document is undated; leave the key out to skip the measure
    personal: list[str] = []  # substrings that must not survive masking
    keep: list[str] = []  # substrings that must survive it
    received: Date | None = None
    due: Date | None = None  # null means that nothing is due
    addressee: list[str] | None = None  # one must be in the draft's addressee; null means that no reply goes out
    requests: int | None = None
    file_number: str | None = None
    basis: str | None = None  # of the leading deadline; null means that there is none


@dataclass(frozen=True)
class LabelledDocument:
    name: str
    data: bytes
    labels: Labels


def load_documents(folder: Path) -> list[LabelledDocument]:
    path = folder / LABELS
    if not path.is_file():
        raise InvalidLabels(f"{folder} klasöründe {LABELS} yok.")
    try:
        entries = TypeAdapter(dict[str, Labels]).validate_json(decode_text(path.read_bytes()))
    except ValidationError as error:
        fault = error.errors()[0]
        raise InvalidLabels(f"{path} okunamadı: {'.'.join(map(str, fault['loc']))} {fault['msg']}") from error
    if not entries:
        raise InvalidLabels(f"{path} hiçbir belgeyi etiketlemiyor.")
    if absent := [name for name in entries if not (folder / name).is_file()]:
        raise InvalidLabels(f"{path} içinde anılan şu dosyalar klasörde yok: {', '.join(absent)}.")
    return [LabelledDocument(name, (folder / name).read_bytes(), labels) for name, labels in sorted(entries.items())]
