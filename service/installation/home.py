"""The layout of `EVRAK_HOME`.

A generation is an article store with its index, never changed once written. `installation.json` names the one in
use, so replacing that small file switches corpus, index and profile at once.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from filelock import FileLock
from pydantic import BaseModel, Field, ValidationError

from corpus.errors import CorpusError
from corpus.files import flush, write_atomically
from models.profiles import Profile
from service.errors import InstallationError

FORMAT = 1
# A store can open well and still be damaged further in.
DAMAGED_STORE = (CorpusError, sqlite3.DatabaseError, ValidationError)


class ProfileChoice(BaseModel):
    name: str = "lexical"
    encoder: str | None = None
    reranker: str | None = None
    definition: Profile | None = Field(
        default=None, description="From a bundle or from `evrak adapt`, in place of a file"
    )

    @property
    def as_asked(self) -> "ProfileChoice":
        """A profile that was pinned to its weights or adapted is still the one that its name asks for."""
        return self.model_copy(update={"definition": None})


class Installation(BaseModel):
    format: int = FORMAT
    generation: str
    profile: ProfileChoice = ProfileChoice()
    profile_settled: bool = Field(default=False, description="False while `lexical` only stands in for other models")
    set_up: bool = Field(default=False, description="False when a first start made it without `evrak setup`")
    corpus_stamp: str | None = Field(default=None, description="Tells whether the corpus's source has changed")
    bundle_created: datetime | None = Field(default=None, description="When the last bundle installed was made")
    previous: str | None = Field(default=None, description="The generation before, which requests may still read")


@dataclass(frozen=True)
class Generation:
    folder: Path

    @property
    def articles(self) -> Path:
        return self.folder / "articles.sqlite"

    @property
    def changes(self) -> Path:
        """What differs from the generation before."""
        return self.folder / "changes.json"

    @property
    def index(self) -> Path:
        return self.folder / "index"


class Home:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.record = root / "installation.json"
        self.generations = root / "generations"
        self.models = root / "models"
        self.adapted = root / "adapted"
        self.vectors = root / "vectors"
        self.learned = root / "learned"
        self.calibration = root / "calibration"
        self.additions = root / "additions"
        self.backups = root / "backups"
        self.file_plan = root / "file-plan.json"
        self.institution = root / "institution.yaml"
        self._lock = FileLock(root / "installation.lock", is_singleton=True)

    def installation(self) -> Installation | None:
        try:
            installation = Installation.model_validate_json(self.record.read_bytes())
        except FileNotFoundError:
            return None
        except ValidationError as error:
            raise InstallationError(f"{self.record} bozuk. Dosyayı silip `evrak setup` komutunu çalıştırın.") from error
        if installation.format > FORMAT:
            raise InstallationError(f"{self.root} daha yeni bir Evrak sürümüyle kurulmuş; Evrak'ı güncelleyin.")
        return installation

    def generation(self, installation: Installation) -> Generation:
        return Generation(self.generations / installation.generation)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Lets one process at a time change the installation; others wait. It may be nested."""
        self.root.mkdir(parents=True, exist_ok=True)
        with self._lock:
            yield

    @contextmanager
    def new_generation(self) -> Iterator[Generation]:
        """An empty generation, removed again if the block fails before activating it. Call it while `changing`."""
        self.clear_leftovers()
        generation = Generation(self.generations / f"{datetime.now(UTC):%Y%m%dT%H%M%S}-{uuid4().hex[:8]}")
        generation.folder.mkdir(parents=True)
        try:
            yield generation
        except BaseException:
            self.clear_leftovers()
            raise

    def clear_leftovers(self) -> None:
        """Remove the generations that nothing names, and what a killed set-up left. Call it while `changing`."""
        for partial in self.root.glob(f".{self.record.name}.*"):
            partial.unlink()
        installation = self.installation()
        kept = {installation.generation, installation.previous} if installation else set()
        for folder in self.generations.glob("*"):
            if folder.name not in kept:
                shutil.rmtree(folder, ignore_errors=True)

    def activate(self, installation: Installation) -> None:
        """Switch to this installation. The generation before it stays, for requests that are still reading it."""
        current = self.installation()
        installation = installation.model_copy(update={"previous": current and current.generation})
        for path in self.generation(installation).folder.rglob("*"):
            if path.is_file():
                flush(path)
        write_atomically(self.record, installation.model_dump_json(indent=2).encode())
        self.clear_leftovers()

    @contextmanager
    def scratch_folder(self) -> Iterator[Path]:
        """An empty folder on the home's own disk. Call it while `changing`; it clears what a kill left there."""
        folder = self.root / ".scratch"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
