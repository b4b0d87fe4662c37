"""Domain knowledge that ships as data in `agents/data`."""

from functools import cache
from pathlib import Path
from typing import Any

from corpus.datafiles import parse_yaml

DATA = Path(__file__).parent / "data"


@cache
def load_data(name: str) -> Any:
    """The parsed YAML file. Callers share the result and must not change it."""
    return parse_yaml((DATA / name).read_text(encoding="utf-8"))


@cache
def word_list(name: str) -> frozenset[str]:
    """A list of `words.yaml`."""
    return frozenset(load_data("words.yaml")[name])
