import re

import pytest

from corpus.law.numbering import read_article_id
from indexing.build import index_is_current
from indexing.passages import bank
from indexing.passages.bank import QuestionBank, anchor_of
from indexing.passages.gaps import find_gaps
from tests.doubles import FakeEncoder
from tests.indexing.ranking.library import FILLER, Shelf, found, search, statute

SEAL = "Mühürlü zarflar açılmadan çelik kasada on yıl saklanır."


def law(text, **fields):
    return statute("9001", "Saklama Kanunu", (None, text, fields), (None, "Defterler her yıl sayılır."))


@pytest.fixture
def ask(tmp_path, monkeypatch):
    folder = tmp_path / "questions"
    folder.mkdir()
    monkeypatch.setattr(bank, "QUESTIONS", folder)

    def write(text):
        (folder / "9001.tsv").write_text(f"1\t{anchor_of(f'(2) {SEAL}')}\t{text}\n", encoding="utf-8")
        bank._digest.cache_clear()

    return write


def test_a_question_finds_its_paragraph_and_is_never_shown(tmp_path, ask):
    ask("Zeytin sepeti")
    searcher = Shelf(tmp_path, [law(f"(1) {FILLER * 2}\n(2) {SEAL} {FILLER[:400]}\n(3) {FILLER * 2}")]).open()
    (hit,) = search(searcher, "zeytin").hits
    assert (hit.article, hit.clause, SEAL in hit.passage, "eytin" in hit.model_dump_json()) == ("1", "2", True, False)
    assert found(searcher, "zeytin", "bm25") == found(searcher, "+zeytin") == []


@pytest.mark.parametrize(
    "paragraph",
    [
        SEAL,
        f"b) (Değişik: 2/1/2003-4778/27 md.) {SEAL.upper()}",
        f"Önceki fıkra ile birleşti. {SEAL}",
        SEAL.replace(" çelik", " | çelik"),
        SEAL.replace("saklanır", "tutulur"),
    ],
)
def test_an_anchor_survives_another_parse_and_an_amendment(ask, paragraph):
    ask("Zeytin sepeti")
    articles = law(f"Yeni bir ilk fıkra.\nKayıt tutulur.\n{paragraph}\nSon fıkra.").articles
    (question,), () = QuestionBank().placed(articles)
    assert articles[0].text[question.start : question.end] == paragraph


def test_changed_and_unasked_paragraphs_are_reported(ask):
    ask("Zeytin sepeti")

    def gaps(text):
        return [(gap.article, gap.paragraph, gap.state) for gap in find_gaps(law(text).articles)]

    assert gaps(f"(1) Kayıt tutulur.\n(2) (Değişik: 2/1/2003-4778/27 md.) {SEAL}") == []
    assert gaps(f"(1) {FILLER}\n(2) {SEAL[:-1]} ve yakılır.") == [("1", 2, "changed"), ("1", 1, "no_questions")]
    assert gaps("(1) Kayıt tutulur.\n(2) Bambaşka bir kural.") == [("1", None, "changed")]


def test_a_repealed_article_has_no_questions(tmp_path, ask):
    ask("Zeytin sepeti")
    assert found(Shelf(tmp_path, [law(SEAL, repealed=True)]).open(), "zeytin", include_repealed=True) == []


def test_a_question_is_encoded_and_a_new_one_leaves_its_article_findable(tmp_path, ask):
    ask("Zeytin sepeti")
    before = Shelf(tmp_path, [law(SEAL)])
    before.encode(FakeEncoder())
    result = search(before.open(FakeEncoder()), "zeytin sepeti", "dense")
    assert (result.mode, result.hits[0].passage) == ("dense", SEAL)

    ask("İncir kasası")
    assert not index_is_current(before.store, before.index)
    after, encoder = Shelf(tmp_path / "after", [law(SEAL)]), FakeEncoder()
    after.vectors = before.vectors
    assert after.open(encoder).ranker.dense.covered.all()
    after.encode(encoder)
    assert encoder.passages_encoded == 1


def test_every_shipped_line_is_an_article_an_anchor_and_a_question():
    shipped = QuestionBank()
    entries = [entry for name in shipped.laws() for entry in shipped.entries(name)]
    assert entries
    assert [name for name in {entry.article for entry in entries} if read_article_id(name) != name] == []
    assert [entry for entry in entries if not (re.fullmatch("[0-9a-f]{8}", entry.anchor) and entry.text.strip())] == []
