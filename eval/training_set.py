"""The index's questions, and an office's own, as examples to train on, each with the passages that rival its answer."""

from collections.abc import Iterator, Sequence

import numpy as np

from corpus import turkish
from corpus.progress import Progress
from eval.judging import rows_of
from eval.queries import LabelledQuery
from indexing.arrays import best_first
from indexing.passages.splitting import model_text
from indexing.query.question import read_question
from indexing.searcher import Searcher
from models.training.examples import TrainingQuestion, TrainingSet

RIVALS = 20
# An office's own queries are few, and they are what it wants answered.
OWN_QUERY_REPEATS = 2
_NEAREST_ENTRIES = 100


def training_set(
    searcher: Searcher, own: Sequence[LabelledQuery] = (), progress: Progress | None = None
) -> TrainingSet:
    table = searcher.index.table
    entries = np.flatnonzero(~table.is_question).tolist()
    place_of = np.cumsum(~table.is_question) - 1
    articles = searcher.store.articles()
    passages = [model_text(articles[table.rows[entry]], *table.span(entry)) for entry in entries]
    asked = [(text, [int(table.passages[entry])]) for entry, text in enumerate(table.questions) if text]
    of_the_bank = len(asked)
    asked += list(_own_questions(searcher, own)) * OWN_QUERY_REPEATS
    # A text that only ever appears as a rival, as every regulation would, is learnt as wrong whatever is asked.
    may_rival = np.isin(table.rows, table.rows[[answers[0] for _, answers in asked]])
    examples = []
    for done, (text, answers) in enumerate(asked, 1):
        question = read_question(turkish.normalise(text), searcher.index.lexical, None)
        scores = searcher.index.lexical.match(question.terms, question.weights).entry
        nearest = table.passages[best_first(scores * may_rival, _NEAREST_ENTRIES)]
        rivals = dict.fromkeys(nearest[~np.isin(table.rows[nearest], table.rows[answers])].tolist())
        answer = max(answers, key=scores.__getitem__)
        examples.append(
            TrainingQuestion(
                question.text,
                int(place_of[answer]),
                tuple(place_of[list(rivals)[:RIVALS]].tolist()),
                own=done > of_the_bank,
            )
        )
        if progress:
            progress(done, len(asked))
    return TrainingSet(passages, examples)


def _own_questions(searcher: Searcher, queries: Sequence[LabelledQuery]) -> Iterator[tuple[str, list[int]]]:
    """A label names an article, so any of its passages may be the answer."""
    table = searcher.index.table
    for query in queries:
        rows = np.array(rows_of(searcher.store, query.relevant), np.int64)
        if answers := sorted(set(table.passages[table.entries_of(rows)[0]].tolist())):
            yield query.query, answers
