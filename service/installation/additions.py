"""The regulations that an institution added: users' data, one JSON file each, kept through every update."""

from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from corpus.files import write_atomically
from corpus.law.article import Statute
from corpus.law.store import ArticleStore
from service.errors import InstallationError
from service.installation.home import Home

FORMAT = 1


class _Addition(BaseModel):
    format: int = FORMAT
    statute: Statute
    bundled: bool = Field(default=False, description="It came in a bundle, so a later bundle may replace it")


def addition_path(home: Home, law_id: str) -> Path:
    return home.additions / f"{law_id}.json"


def save_addition(home: Home, statute: Statute) -> None:
    write_atomically(addition_path(home, statute.law.law), _Addition(statute=statute).model_dump_json().encode())


def load_additions(home: Home) -> list[Statute]:
    return [addition.statute for _, addition in sorted(_stored(home).items())]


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
            write_atomically(folder / target.name, _Addition(statute=statute, bundled=True).model_dump_json().encode())
            moves[folder / target.name] = target
        return moves


def _stored(home: Home) -> dict[str, _Addition]:
    return {addition.statute.law.law: addition for addition in map(_load, home.additions.glob("*.json"))}


def _load(path: Path) -> _Addition:
    try:
        addition = _Addition.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise InstallationError(f"{path} bozuk. Dosyayı silip metni `evrak corpus add` ile yeniden ekleyin.") from error
    if addition.format > FORMAT:
        raise InstallationError(f"{path} daha yeni bir Evrak sürümüyle yazılmış; Evrak'ı güncelleyin.")
    return addition
