"""Searchers that lack some of the bank's questions, to measure what is found without them."""

import zlib
from collections.abc import Callable
from dataclasses import replace

from indexing.build import index_in_memory
from indexing.catalogue import CODES
from indexing.datafiles import read_yaml
from indexing.passages.bank import Entry, QuestionBank
from indexing.searcher import Searcher

_ONE_IN = 10
_CODES = frozenset(read_yaml(CODES))


def is_held_out(law: str) -> bool:
    """The laws that no model is ever trained on. They stand for the regulations, which have no questions."""
    return law not in _CODES and zlib.crc32(law.encode()) % _ONE_IN == 0


def searcher_without(searcher: Searcher, hidden: Callable[[Entry], bool]) -> Searcher:
    """It builds an index, which takes about half a minute for the laws. The vectors are the installed ones."""
    index = index_in_memory(searcher.store, QuestionBank(hidden), searcher.index.passage_characters)
    dense = searcher.ranker.dense and searcher.ranker.dense.over(index.table)
    return Searcher(replace(searcher.ranker, index=index, dense=dense), searcher.calibration_dir)
