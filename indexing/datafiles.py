"""Word lists, descriptions and fitted weights that ship as data in `indexing/data`."""

from functools import partial
from pathlib import Path

from corpus import datafiles

DATA = Path(__file__).parent / "data"

read_yaml = partial(datafiles.read_yaml, as_text=True)
