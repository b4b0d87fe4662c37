"""Calibrates any models with no labels of the office's own: on the bank, and on the labelled sets that ship."""

import zlib
from contextlib import suppress
from pathlib import Path

from agents.institution import Institution
from corpus.law.store import ArticleStore
from corpus.progress import Progress
from eval.calibration import LEAST_QUERIES, calibrate
from eval.document_calibration import calibrate_on_documents
from eval.documents import SAMPLE, load_documents
from eval.errors import InvalidLabels
from eval.held_out import bank_queries, is_held_out, searcher_without
from eval.judging import resolve
from eval.metrics import spread
from eval.queries import FITTING, LabelledQuery, load_queries
from indexing.searcher import Searcher

FITTING_DOCUMENTS = SAMPLE.with_name("legislation-dev")
BANK_QUERIES = 100
SHIPPED_QUERIES = 500


def calibrate_from_bank(
    searcher: Searcher, institution: Institution, *, folder: Path, progress: Progress | None = None
) -> None:
    """Writes nothing where the corpus has too few of the laws that the questions are about.

    The bank's questions are asked of an index that lacks their whole laws' questions, as it lacks a regulation's.
    Those are the held-out laws, or all of them in a small corpus.
    The files are named by the models, so those of a model that is not in use yet change nothing.
    """
    held_out = bank_queries(searcher, is_held_out)
    is_small = len(held_out) < BANK_QUERIES

    def hidden(law: str) -> bool:
        return is_small or is_held_out(law)

    asked = spread(bank_queries(searcher, hidden) if is_small else held_out, BANK_QUERIES)
    asked += spread([one for one in load_queries(FITTING) if _has_real_answer(searcher.store, one)], SHIPPED_QUERIES)
    name = f"bank-{zlib.crc32(repr(searcher.ranker.identities).encode()):08x}"
    if len(asked) < LEAST_QUERIES:
        return
    bare = searcher_without(searcher, lambda entry: hidden(entry.law))
    try:
        calibrate(bare, asked, folder=folder, name=name, progress=progress)
    except InvalidLabels:
        return
    with suppress(InvalidLabels):
        documents = load_documents(FITTING_DOCUMENTS)
        calibrate_on_documents(searcher, institution, documents, folder=folder, name=name, progress=progress)


def _has_real_answer(store: ArticleStore, query: LabelledQuery) -> bool:
    """Digests are too few, and too unlike the law, to fit on."""
    return any(not store.law(law).digest for law, _ in resolve(store, query.relevant))
