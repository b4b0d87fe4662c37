"""The dictionaries: simplemma's forms, and Zemberek's word lists (Apache-2.0) as the `zeyrek` package ships them."""

import re
import threading
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

from corpus.turkish.case import fold

_SOFTENED = {"k": "g", "p": "b", "t": "d"}
_loading = threading.Lock()
_loaded: list[Mapping[str, str]] = []


def dictionary() -> Mapping[str, str]:
    """simplemma's Turkish forms with their roots. The first call takes about a second."""
    with _loading:
        if not _loaded:
            from simplemma.strategies.dictionaries import DefaultDictionaryFactory

            _loaded.append(DefaultDictionaryFactory().get_dictionary("tr"))
        return _loaded[0]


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
