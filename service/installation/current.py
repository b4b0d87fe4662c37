"""What is installed now. Every start asks, so this imports nothing that only a set-up needs."""

from contextlib import closing
from pathlib import Path

from corpus.law.store import ArticleStore
from models.errors import ModelUnavailable
from service.installation.home import DAMAGED_STORE, Home, Installation
from service.installation.profiles import asked_choice, resolve, serving_choice
from service.settings import Settings


def current_installation(settings: Settings) -> Installation:
    """An empty home gets the built-in digests with BM25, which takes no download."""
    home = Home(settings.home)
    if installation := home.installation():
        return installation
    from service.installation.generations import install_digests

    with home.changing():
        return home.installation() or install_digests(home)


def open_store(settings: Settings) -> ArticleStore:
    return ArticleStore(Home(settings.home).generation(current_installation(settings)).articles)


def is_set_up(settings: Settings) -> bool:
    """Whether the installation is what the environment asks for. It is quick, and opens no connection."""
    from indexing.build import index_is_current
    from models.loading import check_installed

    home = Home(settings.home)
    current = home.installation()
    if current is None or not current.set_up:
        return False
    if settings.corpus and corpus_stamp(settings.corpus) != current.corpus_stamp:
        return False
    asked = None if settings.profile == "lexical" else asked_choice(settings)
    if asked and asked != current.profile.as_asked:
        return False
    generation = home.generation(current)
    try:
        check_installed(resolve(serving_choice(settings, current)), home.models, device=settings.device)
        with closing(ArticleStore(generation.articles)) as store:
            added = {law.law for law in store.laws() if law.added}
            if added != {path.stem for path in home.additions.glob("*.json")}:
                return False
            return index_is_current(store, generation.index)
    except (*DAMAGED_STORE, ModelUnavailable):
        return False


def corpus_stamp(location: str) -> str:
    """Changes when a local corpus does, without reading it. A URL stands for itself."""
    path = Path(location).expanduser()
    if not path.exists():
        return location
    stats = [file.stat() for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path.stat()]
    newest = max((stat.st_mtime_ns for stat in stats), default=0)
    return f"{path.resolve()}|{len(stats)}|{sum(stat.st_size for stat in stats)}|{newest}"
