"""Runs, judgements and the corpus, in the files that trec_eval, ir-measures and BEIR read."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from corpus.files import replacing
from corpus.law.numbering import article_label
from corpus.law.store import ArticleStore
from eval.judging import grades_of
from eval.queries import LabelledQuery, document_id
from eval.retrieval import RetrievalReport


def run_files(report: RetrievalReport) -> dict[str, str]:
    """`MODE.trec` for each mode that ran, and the judgements that our figures come from as `qrels.txt`."""
    files = {}
    for mode in report.measured:
        # Tools sort by score and break ties by id, so the score only restates the rank.
        files[f"{mode}.trec"] = "".join(
            f"{_query_id(row.id)} Q0 {_document(hit)} {rank} {1 / rank:.6f} evrak-{mode}\n"
            for row in report.queries
            for rank, hit in enumerate(row.modes[mode].hits, 1)
        )
    files["qrels.txt"] = "".join(
        f"{_query_id(row.id)} 0 {_document(label)} {grade}\n"
        for row in report.queries
        for label, grade in row.grades.items()
    )
    return files


def write_runs(report: RetrievalReport, folder: Path) -> None:
    for name, text in run_files(report).items():
        _write(folder / name, [text])
    # An earlier run of a mode that did not run this time would pass for this one's.
    for mode in set(report.modes) - set(report.measured):
        (folder / f"{mode}.trec").unlink(missing_ok=True)


def export_corpus(store: ArticleStore, queries: Sequence[LabelledQuery], folder: Path, *, repealed: bool) -> int:
    """What a search covers, with the queries whose articles are in it. Returns the number of articles."""
    exported: set[str] = set()

    def documents() -> Iterator[dict[str, object]]:
        for statute in (store.statute(law.law) for law in store.laws()):
            for article in statute.articles:
                is_current = statute.law.in_force and not article.repealed
                if article.placeholder or (article.digest and store.corpus_sha256) or not (is_current or repealed):
                    continue
                exported.add(f"{article.law}/{article.article}")
                title = " – ".join(filter(None, [article.law_title, article_label(article.article), article.heading]))
                facts = {
                    "law": article.law,
                    "article": article.article,
                    "kind": statute.law.kind,
                    "in_force": is_current,
                }
                yield {
                    "_id": document_id(article.law, article.article),
                    "title": title,
                    "text": article.text,
                    "metadata": facts,
                }

    _write(folder / "corpus.jsonl", map(_json_line, documents()))
    graded = [(query, grades_of(store, query.relevant)) for query in queries]
    graded = [(query, grades) for query, grades in graded if exported & set(grades)]
    _write(
        folder / "queries.jsonl", (_json_line({"_id": _query_id(query.id), "text": query.query}) for query, _ in graded)
    )
    rows = [
        f"{_query_id(query.id)}\t{_document(label)}\t{grade}\n"
        for query, grades in graded
        for label, grade in grades.items()
    ]
    _write(folder / "qrels" / "test.tsv", ["query-id\tcorpus-id\tscore\n", *rows])
    return len(exported)


def _query_id(given: str) -> str:
    return "_".join(given.split())


def _document(label: str) -> str:
    law, _, article = label.partition("/")
    return document_id(law, article)


def _json_line(record: dict[str, object]) -> str:
    return json.dumps(record, ensure_ascii=False) + "\n"


def _write(path: Path, lines: Iterable[str]) -> None:
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(lines)
