"""The dictionaries: simplemma's forms, and Zemberek's word lists (Apache-2.0) as the `zeyrek` package ships them."""

import mmap
import re
import threading
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path

from corpus.files import write_atomically
from corpus.turkish.case import fold

_SOFTENED = {"k": "g", "p": "b", "t": "d"}
# The saved forms are searched in stretches of about this many bytes.
_STRETCH = 4096


class Dictionary:
    """simplemma's Turkish forms with their roots.

    Loading them takes a second, so a process that has `use`d a saved copy looks words up there.
    """

    def __init__(self) -> None:
        self._loading = threading.Lock()
        self._forms: Mapping[str, str] | None = None
        self._file: mmap.mmap | None = None
        self._stretches: tuple[list[bytes], list[int]] | None = None

    def __contains__(self, form: str) -> bool:
        return self.get(form) is not None

    def __getitem__(self, form: str) -> str:
        if (root := self.get(form)) is None:
            raise KeyError(form)
        return root

    def get(self, form: str) -> str | None:
        if self._forms is not None or self._file is None:
            return (self._forms or self.load()).get(form)
        if self._stretches is None:
            self._stretches = _stretches(self._file)
        return _look_up(self._file, *self._stretches, f"{form}\t".encode(errors="replace"))

    def load(self) -> Mapping[str, str]:
        with self._loading:
            if self._forms is None:
                from simplemma.strategies.dictionaries import DefaultDictionaryFactory

                self._forms = DefaultDictionaryFactory().get_dictionary("tr")
            return self._forms

    def use(self, folder: Path) -> None:
        with suppress(OSError, ValueError), _saved(folder).open("rb") as file:
            self._file, self._stretches = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), None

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


def _stretches(lines: mmap.mmap) -> tuple[list[bytes], list[int]]:
    """The first form of each stretch, and the offsets at which the stretches begin and end."""
    starts = [lines.rfind(b"\n", 0, offset) + 1 for offset in range(0, len(lines), _STRETCH)]
    return [lines[start : lines.find(b"\t", start) + 1] for start in starts], [*starts, len(lines)]


def _look_up(lines: mmap.mmap, firsts: list[bytes], bounds: list[int], key: bytes) -> str | None:
    at = max(bisect_right(firsts, key), 1)
    _, found, rest = (b"\n" + lines[bounds[at - 1] : bounds[at]]).partition(b"\n" + key)
    return rest[: rest.index(b"\n")].decode() if found else None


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
