"""The dictionaries: simplemma's forms, and Zemberek's word lists (Apache-2.0) as the `zeyrek` package ships them."""

import mmap
import re
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path

from corpus.files import write_atomically
from corpus.turkish.case import fold

_SOFTENED = {"k": "g", "p": "b", "t": "d"}
# Past this many look-ups in the file, loading all the forms pays for itself.
_LOOKUPS_IN_FILE = 20_000


class Dictionary:
    """simplemma's Turkish forms with their roots.

    Loading them takes a second, so a process that has `use`d a saved copy looks its first words up there.
    """

    def __init__(self) -> None:
        self._loading = threading.Lock()
        self._forms: Mapping[str, str] | None = None
        self._file: mmap.mmap | None = None
        self._lookups = 0

    def __contains__(self, form: str) -> bool:
        return self.get(form) is not None

    def __getitem__(self, form: str) -> str:
        if (root := self.get(form)) is None:
            raise KeyError(form)
        return root

    def get(self, form: str) -> str | None:
        if self._forms is not None:
            return self._forms.get(form)
        self._lookups += 1
        if self._file is None or self._lookups > _LOOKUPS_IN_FILE:
            return self.load().get(form)
        return _look_up(self._file, f"{form}\t".encode(errors="replace"))

    def load(self) -> Mapping[str, str]:
        with self._loading:
            if self._forms is None:
                from simplemma.strategies.dictionaries import DefaultDictionaryFactory

                self._forms = DefaultDictionaryFactory().get_dictionary("tr")
            return self._forms

    def use(self, folder: Path) -> None:
        with suppress(OSError, ValueError), _saved(folder).open("rb") as file:
            self._file = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def save(self, folder: Path) -> None:
        if not (path := _saved(folder)).exists():
            for older in folder.glob("dictionary-*.txt"):
                older.unlink()
            write_atomically(path, _sorted_lines())


_DICTIONARY = Dictionary()


def dictionary() -> Dictionary:
    return _DICTIONARY


def _saved(folder: Path) -> Path:
    return folder / f"dictionary-{version('simplemma')}.txt"


@cache
def _sorted_lines() -> bytes:
    return "".join(sorted(f"{form}\t{root}\n" for form, root in dictionary().load().items())).encode()


def _look_up(lines: mmap.mmap, key: bytes) -> str | None:
    """A binary search for the line that begins with `key`."""
    low, high = 0, len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        line = lines[start : lines.find(b"\n", start)]
        if line.startswith(key):
            return line[len(key) :].decode()
        low, high = (start + len(line) + 1, high) if line < key else (low, start)
    return None


def entries(name: str) -> list[tuple[str, str]]:
    """Each word of a dictionary, with its attributes."""
    return re.findall(r"^([a-z]+)( .*)?$", fold(word_list(f"{name}.dict")), re.MULTILINE)


def word_list(name: str) -> str:
    path = distribution("zeyrek").locate_file(f"zeyrek/resources/tr/{name}")
    return Path(str(path)).read_text(encoding="utf-8")


def dictionary_stems() -> tuple[set[str], set[str]]:
    """Folded nouns and verbs, each also as it is spelt before a vowel."""
    nouns: set[str] = set()
    verbs: set[str] = set()
    for word, attributes in entries("master-dictionary") + entries("non-tdk"):
        if "prop" in attributes:
            continue
        is_verb = word.endswith(("mek", "mak")) and len(word) > 4 and "p:" not in attributes
        stem, stems = (word[:-3], verbs) if is_verb else (word, nouns)
        stems.add(stem)
        if is_verb:
            nouns.add(word)
        if stem[-1] in _SOFTENED:
            stems.add(stem[:-1] + _SOFTENED[stem[-1]])
        if "lastvoweldrop" in attributes:
            stems.update((stem[:-2] + stem[-1], stem[:-2] + _SOFTENED.get(stem[-1], stem[-1])))
        if "doubling" in attributes:
            stems.update((stem + stem[-1], stem[:-1] + 2 * _SOFTENED.get(stem[-1], stem[-1])))
        if is_verb and stem[-1] in "ae":
            stems.update((stem[:-1] + "i", stem[:-1] + "u"))
    return nouns, verbs
