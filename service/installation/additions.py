"""The texts that an institution added: users' data, kept through every update. Each is a JSON file and its source."""

import hashlib
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from corpus.errors import CorpusError
from corpus.files import write_atomically
from corpus.law.article import Statute
from corpus.law.regulation import PARSER_VERSION, Catalogued, parse_regulation
from corpus.law.store import ArticleStore
from corpus.reading import read_document
from service.errors import InstallationError, InvalidInput
from service.installation.home import Home

FORMAT = 2
MAX_CHARACTERS = 5_000_000

_TYPED_FORMATS = ("html", "docx", "odt", "udf")


class Source(BaseModel):
    """What is needed, beside its bytes, to parse a text again."""

    name: str
    title: str | None = Field(default=None, description="Given by whoever added it")
    catalogued: Catalogued | None = None

    def revision(self, data: bytes) -> str:
        return hashlib.sha256(data + (self.title or "").encode()).hexdigest()[:32]


class Addition(BaseModel):
    format: int = FORMAT
    statute: Statute
    source: Source | None = Field(default=None, description="The first release and bundles keep none")
    parser: int = 1
    bundled: bool = Field(default=False, description="It came in a bundle, so a later bundle may replace it")


def read_addition(source: Source, data: bytes, law_id: str | None = None) -> Addition:
    document = read_document(data, source.name, max_characters=MAX_CHARACTERS)
    if document.incomplete:
        raise InvalidInput(f"Eksiksiz okunamadığı için eklenmedi. {' '.join(document.warnings)}")
    wrapped = True if document.pages else False if document.format in _TYPED_FORMATS else None
    statute = parse_regulation(
        document.text, law_id, source.title, wrapped=wrapped, pages=document.pages or 0, catalogued=source.catalogued
    )
    statute.law.revision = source.revision(data)
    if document.ocr_confidence is not None:
        for article in statute.articles:
            article.warnings.append("Bu metin taranmış bir sayfadan okundu; sayı ve tarihleri aslıyla karşılaştırın.")
    return Addition(statute=statute, source=source, parser=PARSER_VERSION)


def addition_path(home: Home, law_id: str) -> Path:
    return home.additions / f"{law_id}.json"


def source_path(home: Home, law_id: str) -> Path:
    return home.additions / "sources" / law_id


def save_addition(home: Home, addition: Addition) -> None:
    data = addition.model_dump_json(exclude_none=True).encode()
    write_atomically(addition_path(home, addition.statute.law.law), data)


def load_additions(home: Home) -> list[Statute]:
    return [addition.statute for _, addition in sorted(_stored(home).items())]


def reparse_additions(home: Home) -> list[str]:
    """Parse again the kept sources of texts that an older parser read. Returns a warning for each that now fails."""
    warnings = []
    for law, addition in _stored(home).items():
        path = source_path(home, law)
        if addition.parser >= PARSER_VERSION or not addition.source or not path.is_file():
            continue
        try:
            save_addition(home, read_addition(addition.source, path.read_bytes(), law))
        except (CorpusError, InvalidInput) as error:
            warnings.append(f"{law} yeniden okunamadı; önceki hâli korundu. {error}")
    return warnings


class AdditionsUpdate:
    """The home's additions merged with a bundle's. None is removed, and a text added here wins over the bundle's."""

    def __init__(self, home: Home, bundled: ArticleStore) -> None:
        stored = _stored(home)
        arrived = {law.law: bundled.statute(law.law, as_written=True) for law in bundled.laws() if law.added}
        own = {law for law, addition in stored.items() if not addition.bundled}
        differing = {law for law, addition in stored.items() if addition.statute != arrived.get(law)}
        self._home = home
        self._taken = {law: statute for law, statute in arrived.items() if law not in own}
        merged = {law: addition.statute for law, addition in stored.items()} | self._taken
        self.statutes = [merged[law] for law in sorted(merged)]
        self.beyond_bundle = merged != arrived
        self.warnings = [
            f"{law} hem pakette hem burada var ve metinleri farklı; burada eklenen korundu. Pakettekini almak için "
            f"`evrak corpus remove {law}` komutundan sonra paketi yeniden kurun."
            for law in sorted(own & differing & arrived.keys())
        ] + [
            f"{law} önceki bir paketle gelmişti, bu pakette yok; korundu. Kaldırmak için: `evrak corpus remove {law}`."
            for law in sorted(stored.keys() - own - arrived.keys())
        ]

    def stage(self, folder: Path) -> dict[Path, Path]:
        """Write the bundle's additions into `folder`, and say where in the home each belongs."""
        moves = {}
        for law, statute in self._taken.items():
            target = addition_path(self._home, law)
            write_atomically(folder / target.name, Addition(statute=statute, bundled=True).model_dump_json().encode())
            moves[folder / target.name] = target
        return moves


def _stored(home: Home) -> dict[str, Addition]:
    return {addition.statute.law.law: addition for addition in map(load_addition, home.additions.glob("*.json"))}


def load_addition(path: Path) -> Addition:
    try:
        addition = Addition.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise InstallationError(f"{path} bozuk. Dosyayı silip metni `evrak corpus add` ile yeniden ekleyin.") from error
    if addition.format > FORMAT:
        raise InstallationError(f"{path} daha yeni bir Evrak sürümüyle yazılmış; Evrak'ı güncelleyin.")
    return addition
