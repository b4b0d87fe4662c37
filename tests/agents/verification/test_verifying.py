from pathlib import Path

import pytest

from agents.verification import citation_check, verify_text
from tests.corpus.law.conftest import real_corpus, real_law_store  # noqa: F401

LINES = Path(__file__).with_name("memos.txt").read_text(encoding="utf-8").splitlines()[1:]
PASSAGES = [(text.replace("¶", "\n\n"), statuses.split()) for text, statuses in (line.split(" ⇒ ") for line in LINES)]


@pytest.fixture
def store(real_law_store):  # noqa: F811
    return real_law_store


def test_every_citation_of_the_memos_gets_its_status(store):
    wanted = [status for _, statuses in PASSAGES for status in statuses]
    assert len(wanted) == 100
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
