"""Searchers that lack some of the bank's questions, to measure what is found without them."""

import zlib
from collections.abc import Callable
from dataclasses import replace

from eval.queries import LabelledArticle, LabelledQuery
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


def bank_queries(searcher: Searcher, of_law: Callable[[str], bool]) -> list[LabelledQuery]:
    """The index's questions on these laws, each labelled with its article."""
    store, table, queries = searcher.store, searcher.index.table, []
    for law in filter(of_law, sorted(QuestionBank().laws() & searcher.index.catalogue.laws.keys())):
        if store.law(law).digest:
            continue
        for row, article in zip(store.rows(law), store.statute(law).articles, strict=True):
            label = LabelledArticle(law=law, article=article.article)
            texts = filter(None, table.questions[table.bounds[row] : table.bounds[row + 1]])
            queries += [LabelledQuery(query=text, relevant=[label]) for text in texts]
    return queries


def searcher_without(searcher: Searcher, hidden: Callable[[Entry], bool]) -> Searcher:
    """It builds an index, which takes about half a minute for the laws. The vectors are the installed ones."""
    index = index_in_memory(searcher.store, QuestionBank(hidden), searcher.index.passage_characters)
    dense = searcher.ranker.dense and searcher.ranker.dense.over(index.table)
    return Searcher(replace(searcher.ranker, index=index, dense=dense), searcher.calibration_dir)
