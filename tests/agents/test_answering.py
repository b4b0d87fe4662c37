import pytest

from agents.answering import answer_question
from agents.answering.parts import NO_CASE_LAW
from agents.answering.questions import split_question
from corpus.law.article import Article, Law, Statute
from corpus.law.store import ArticleStore
from eval.answers import evaluate_answers
from indexing.build import build_index
from indexing.results import SearchRequest
from indexing.searcher import Searcher

FILLER = "\n".join(f"{number}) Kurulun {'toplantı düzenini bozmak ve ' * 6}ayrılmak," for number in range(1, 7))
PENALTIES = f"""(1) Arıcılara verilecek cezalar şunlardır:
a) Kınama cezasını gerektiren eylemler şunlardır:
{FILLER}
b) Birlikten çıkarma cezasını gerektiren eylemler şunlardır:
{FILLER}
7) Bala şeker şurubu katmak.
(2) Cezaya karşı on beş gün içinde 2 nci maddedeki kurula itiraz edilebilir.
(3) Ancak birlikten çıkarma cezasına karşı yalnızca dava açılabilir."""
ARTICLES = [
    ("Disiplin cezaları", PENALTIES),
    ("Kurul", "Hakem kurulu üç üyeden oluşur."),
    ("Kovanların yeri", "Arı kovanları yerleşim yerlerinden en az iki yüz metre uzağa konulur."),
    ("Oğulun takibi", "Kaçan oğul, sahibi izlemezse onu bulanın olur."),
]


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder, title = tmp_path_factory.mktemp("answers"), "ARICILIK KANUNU"
    articles = [
        Article(law="9002", law_title=title, article=str(number), heading=heading, text=text)
        for number, (heading, text) in enumerate(ARTICLES, 1)
    ]
    statute = Statute(Law(law="9002", title=title), articles)
    store = ArticleStore.create(folder / "store", [statute], corpus_sha256="0", origin=None)
    build_index(store, folder / "index")
    searcher = Searcher.open(store, folder / "index", models=None, vectors_root=folder)
    return lambda question: answer_question(SearchRequest(query=question), searcher)


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        ("Yıllık izin kaç gündür ve kim onaylar?", ["Yıllık izin kaç gündür?", "Yıllık izin kim onaylar?"]),
        ("izin kac gun, devredilir mi", ["izin kac gun?", "izin devredilir mi?"]),
        ("1) Harç nedir? 2) Peki kim öder?", ["Harç nedir?", "Harç kim öder?"]),
        (
            "Evim mühürlendi. Ne yapmalıyım, süre nedir?",
            ["Evim mühürlendi. Ne yapmalıyım?", "Evim mühürlendi. süre nedir?"],
        ),
        ("Vergi, resim ve harçlar ne zaman ödenir?", None),
        ("Hırsıza hapis mi, para cezası mı verilir?", None),
        ("Kim ve nasıl başvurur?", None),
        ("TBK m. 49", None),
    ],
)
def test_a_question_is_split_where_a_second_one_begins(question, parts):
    assert [part.with_subject for part in split_question(question)] == (parts or [question])


def test_a_clause_comes_with_its_lead_in_and_its_exact_citation(ask):
    (part,) = ask("Bala şeker şurubu katan arıcıya hangi ceza verilir?").parts
    assert part.quote.split("\n")[-2:] == [
        "b) Birlikten çıkarma cezasını gerektiren eylemler şunlardır:",
        "7) Bala şeker şurubu katmak.",
    ]
    assert part.clause == "1/b/7"
    assert part.citation.endswith("1 inci maddesinin birinci fıkrasının (b) bendinin (7) numaralı alt bendi")


def test_a_clause_comes_with_its_exception_and_what_it_refers_to(ask):
    (part,) = ask("Arıcı disiplin cezasına kaç gün içinde kurula itiraz edebilir?").parts
    assert part.clause == "2"
    assert [(one.relation, one.article, one.clause) for one in part.related] == [
        ("exception", "1", "3"),
        ("reference", "2", None),
    ]


def test_each_part_is_answered_or_said_to_have_no_answer(ask):
    answer = ask("Arı kovanları nereye konulur ve kaçan oğul kimin olur? Uzay mekiği yakıtına hangi gümrük uygulanır?")
    assert [part.article for part in answer.parts] == ["3", "4", None]
    assert "bulunamadı" in answer.text and len(answer.citations) == 2


def test_a_question_about_case_law_is_told_that_none_is_held(ask):
    answer = ask("Yargıtay'ın arı kovanları hakkındaki içtihadı nedir?")
    assert (answer.parts[0].law, answer.text) == (None, NO_CASE_LAW) and NO_CASE_LAW in answer.warnings


def test_a_part_counts_only_with_the_right_article_and_words(ask):
    line = "Arı kovanları nereye konulur ve kaçan oğul kimin olur? | 9002/3 iki yüz metre | 9002/4 başka sözler"
    report = evaluate_answers(line.encode(), ask)
    assert (report.parts, report.right_article, report.answered) == (2, 1, 0.5)
