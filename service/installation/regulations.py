"""`evrak corpus add` and `evrak corpus remove`."""

from collections.abc import Callable, Sequence

from corpus.errors import NotFound
from corpus.law.article import Statute
from corpus.law.regulation import parse_regulation
from corpus.reading import read_document
from service.errors import InvalidInput
from service.installation.additions import addition_path, load_additions, save_addition
from service.installation.generations import installed_laws, write_index, write_store
from service.installation.home import Home
from service.installation.profiles import open_models
from service.installation.setup import current_installation
from service.reporter import SILENT, Reporter
from service.settings import Settings

MAX_REGULATION_CHARACTERS = 5_000_000


def add_regulation(
    settings: Settings, data: bytes, name: str, law_id: str, *, title: str | None = None, reporter: Reporter = SILENT
) -> Statute:
    """Add a regulation, or replace the one added under the same id."""
    document = read_document(data, name, max_characters=MAX_REGULATION_CHARACTERS)
    if document.incomplete:
        raise InvalidInput(f"{name} eksiksiz okunamadı, eklenmedi. {' '.join(document.warnings)}")
    statute = parse_regulation(document.text, law_id, title)
    home = Home(settings.home)
    with home.changing():
        others = [added for added in load_additions(home) if added.law.law != statute.law.law]
        _republish(settings, home, [*others, statute], lambda: save_addition(home, statute), reporter)
    return statute


def remove_regulation(settings: Settings, law_id: str, *, reporter: Reporter = SILENT) -> None:
    home = Home(settings.home)
    with home.changing():
        additions = load_additions(home)
        others = [added for added in additions if added.law.law != law_id]
        if len(others) == len(additions):
            known = ", ".join(added.law.law for added in additions) or "yok"
            raise NotFound(f"`{law_id}` kimliğiyle eklenmiş bir metin yok. Eklenenler: {known}.")
        _republish(settings, home, others, addition_path(home, law_id).unlink, reporter)


def _republish(
    settings: Settings, home: Home, additions: Sequence[Statute], record: Callable[[], None], reporter: Reporter
) -> None:
    """`record` changes the stored additions, and runs only once the new generation is whole."""
    current = current_installation(settings)
    laws = installed_laws(home.generation(current))
    taken = {statute.law.law for statute in laws.statutes} & {added.law.law for added in additions}
    if taken:
        raise InvalidInput(f"`{min(taken)}` derlemdeki bir kanunun kimliği; başka bir kimlik seçin.")
    with home.new_generation() as generation:
        write_store(generation, laws, sorted(additions, key=lambda added: added.law.law))
        open_models(settings, current.profile)  # models that do not load must stop the change before it is activated
        write_index(generation, reporter)
        record()
        home.activate(current.model_copy(update={"generation": generation.folder.name}))
