import re
from pathlib import Path

import pytest

from agents.verification.checker import citation_check, verify_text
from corpus.law.sources import load_corpus
from corpus.law.store import ArticleStore

LINES = Path(__file__).with_name("memos.txt").read_text(encoding="utf-8").splitlines()[1:]
PASSAGES = [(text.replace("¶", "\n\n"), statuses.split()) for text, statuses in (line.split(" ⇒ ") for line in LINES)]


@pytest.fixture(scope="module")
def store(some_real_laws, tmp_path_factory):
    named_otherwise = {"2709", "6102", "5271", "2004"}
    corpus = load_corpus(some_real_laws({*re.findall(r"\d{3,4}", " ".join(LINES)), *named_otherwise}))
    return ArticleStore.create(
        tmp_path_factory.mktemp("memos") / "store", corpus.statutes, corpus_sha256="0", origin=None
    )


def test_every_citation_of_the_memos_gets_its_status(store):
    wanted = [status for _, statuses in PASSAGES for status in statuses]
    memo = "\n\n".join(text for text, _ in PASSAGES)
    citations = verify_text(memo, store).citations
    assert [(one.text, one.status) for one in citations] == [
        (one.text, status) for one, status in zip(citations, wanted, strict=True)
    ]
    assert all(memo[one.start : one.end] == one.text for one in citations)


def test_a_misquotation_comes_with_the_true_wording(store):
    text = "İYUK m. 11/2 uyarınca “Altmış gün içinde bir cevap verilmezse istek reddedilmiş sayılır.”"
    (citation,) = verify_text(text, store).citations
    assert citation.wording.endswith("Otuz gün içinde bir cevap verilmezse istek reddedilmiş sayılır.")
    (check,) = citation_check(text, store)
    assert not check.passed and "Alıntı metinden farklı" in check.message


@pytest.mark.parametrize(
    ("text", "certain"),
    [
        ("2577 sayılı Kanunun 7 nci maddesinin dokuzuncu fıkrası", True),
        ("3071 sayılı Kanunun 6 ncı maddesinin (z) bendi", True),
        ("6102 sayılı Kanunun 18 inci maddesinin beşinci fıkrası", True),
        # Its clauses stand in what we count as its first paragraph, which bears no number.
        ("3071 sayılı Kanunun 6 ncı maddesinin ikinci fıkrasının (b) bendi", False),
    ],
)
def test_a_clause_is_only_said_to_be_absent_where_the_text_shows_it(store, text, certain):
    (citation,) = verify_text(text, store).citations
    assert (citation.status, citation.certain) == ("unknown_clause", certain)
    assert ("doğru olabilir" in citation.note) is not certain
