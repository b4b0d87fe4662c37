import tracemalloc
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus import turkish
from corpus.errors import NotFound
from indexing import notices
from indexing.errors import InvalidQuery
from indexing.query.documents import DocumentQuery
from indexing.results import MAX_QUERY_CHARACTERS
from tests.indexing.ranking.library import Shelf, found, search, statute


def marked(hit):
    return [hit.passage[start:end] for start, end in hit.highlights]


@pytest.mark.parametrize(
    "retype", [turkish.strip_letters, turkish.upper, str.upper, lambda text: unicodedata.normalize("NFD", text)]
)
def test_how_a_query_is_typed_changes_nothing(searcher, retype):
    query = "dilekçe hakkı ve işçinin yıllık izni"
    assert search(searcher, retype(query)).hits == search(searcher, query).hits


def test_a_hit_shows_the_original_spelling(searcher):
    assert marked(search(searcher, "resmi cevap").hits[0]) == ["Resmî", "cevap"]


def test_suffixes_do_not_hide_a_word(searcher):
    assert "9001/2" in found(searcher, "dilekçe")


def test_everyday_words_find_the_legal_ones(searcher):
    assert found(searcher, "patron maaşımı vermiyor")[0] == "9002/1"


def test_words_typed_apart_find_the_statute_s_compound(searcher):
    assert "İşveren" in marked(search(searcher, "iş veren").hits[0])


def test_a_defined_term_finds_its_definition(searcher):
    assert found(searcher, "Havale nedir?")[0] == "9001/5"


def test_the_matching_paragraph_of_a_long_article_is_shown(searcher):
    hit = search(searcher, "mühürlü zarf").hits[0]
    assert marked(hit) == ["Mühürlü", "zarflar"]
    assert hit.clause == "2"
    assert len(hit.passage) < len(searcher.store.article("9001", "3").text) * 0.7


def test_scores_fall_with_rank_and_do_not_depend_on_top(searcher):
    scores = [hit.score for hit in search(searcher, "işçi izin").hits]
    assert len(scores) > 2
    assert scores == sorted(scores, reverse=True)
    assert search(searcher, "işçi izin", top=1).hits[0].score == scores[0]


def test_a_lone_poor_match_is_weak(searcher):
    result = search(searcher, "çelik tencerede mercimek çorbası tarifi")
    assert [hit.article for hit in result.hits] == ["3"]
    assert result.weak


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('"yıllık ücretli izin"', ["9002/2"]),
        ('"YILLIK UCRETLI IZIN"', ["9002/2"]),
        ('"dilekçe kaydı"', ["9001/2"]),
        ('"ücretli yıllık"', []),
        ("izin +gemi", ["9002/4"]),
        ("izin -işçi", ["9002/4"]),
        ('+işçi +izin -"yıllık ücretli"', ["9002/3"]),
        ("izin –işçi", ["9002/4"]),
        ("gün +9002 +hastalık", ["9002/3"]),
        ("izin +zeytin", []),
        ("izin +hayatı", []),
    ],
)
def test_operators(searcher, query, expected):
    assert found(searcher, query) == expected


def test_a_required_phrase_chooses_the_passage(searcher):
    assert "çelik kasada" in search(searcher, 'defter sayımı tutanağı +"çelik kasa"').hits[0].passage


def test_a_quotation_in_a_question_does_not_empty_the_result(searcher):
    result = search(searcher, 'İşveren "param bitti" diyerek ücreti ödemiyor')
    assert result.hits[0].article == "1"
    assert notices.PHRASE_NOT_FOUND in result.warnings


def test_the_law_filter(searcher):
    assert {hit.law for hit in search(searcher, "gün", law="Başvuru Kanunu").hits} == {"9001"}
    assert found(searcher, "madde 3", law="9002")[0] == "9002/3"
    with pytest.raises(NotFound):
        search(searcher, "gün", law="1")


def test_several_laws_or_kinds_can_be_searched_at_once(tmp_path):
    texts = [statute(law, "Metin", (None, "Harç alınır.")) for law in ("9001", "9002", "harc")]
    texts[2].law.kind = "yonetmelik"
    searcher = Shelf(tmp_path, texts).open()
    assert found(searcher, "harç", laws=["9001", "harc"]) == ["9001/1", "harc/1"]
    assert [(hit.law, hit.kind) for hit in search(searcher, "harç", kinds=["yonetmelik"]).hits] == [
        ("harc", "yonetmelik")
    ]
    assert found(searcher, "harç", laws=["9001"], kinds=["yonetmelik"]) == []


@pytest.mark.parametrize("mode", ["bm25", "lexical"])
def test_pages_give_every_match_once_past_the_candidates_too(tmp_path, mode):
    searcher = Shelf(tmp_path, [statute("9001", "Metin", *((None, "harç " * n) for n in range(1, 251)))]).open()
    pages = [search(searcher, "harç", mode, top=100, offset=offset) for offset in (0, 100, 200)]
    assert [page.more for page in pages] == [True, True, False]
    assert sorted(int(hit.article) for page in pages for hit in page.hits) == list(range(1, 251))


@pytest.mark.parametrize(
    ("query", "notice"),
    [
        (f'{"işçi izin alır " * 4} "çelik kasa"', notices.QUOTES_IGNORED),
        (f"{'izin ' * 70} +gemi", notices.OPERATORS_IGNORED),
    ],
)
def test_an_operator_that_is_passed_over_is_said_to_be(searcher, query, notice):
    assert notice in search(searcher, query).warnings


def test_a_long_run_of_letters_leaves_no_memory_behind(searcher):
    search(searcher, "izin")
    tracemalloc.start()
    search(searcher, f"izin {'ab' * 9000}")
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < 200_000


def test_a_named_law_comes_first(searcher):
    assert found(searcher, "Başvuru Kanununa göre gün")[0].startswith("9001/")
    assert found(searcher, "Çalışma Hayatı Kanununa göre gün")[0] == "9002/3"


@pytest.mark.parametrize(("query", "article"), [("telgraf", "9001/4"), ("fener", "9003/1")])
def test_repealed_text_comes_only_on_request(searcher, query, article):
    assert found(searcher, query) == []
    hit = search(searcher, query, include_repealed=True).hits[0]
    assert (f"{hit.law}/{hit.article}", hit.repealed) == (article, True)
    assert hit.highlights


def test_filtering_by_a_repealed_law_says_why_nothing_is_found(searcher):
    assert "yürürlükte değildir" in search(searcher, "fener", law="9003").warnings[0]


def test_merged_articles_are_never_searched(searcher):
    assert found(searcher, "pul", include_repealed=True) == []


def test_a_citation_goes_straight_to_its_paragraph(searcher):
    result = search(searcher, "9001 sayılı Kanunun 3/2 maddesi işçinin yıllık izni")
    first, *rest = result.hits
    assert (first.article, first.cited, first.passage) == ("3", True, "(2) Mühürlü zarflar çelik kasada saklanır.")
    assert rest
    assert all(hit.score < first.score and not hit.cited for hit in rest)


@pytest.mark.parametrize(
    ("query", "warning"),
    [
        ("9001 sayılı Kanunun 4. maddesi", "Madde 4 yürürlükten kaldırılmıştır"),
        ("9001 sayılı Kanunun 77. maddesi", "Madde 77 yok"),
        ("9999 sayılı Kanunun 1. maddesi", "derlemde bulunmuyor"),
    ],
)
def test_a_citation_that_cannot_stand_is_a_warning_and_a_weak_result(searcher, query, warning):
    result = search(searcher, query)
    assert warning in result.warnings[0]
    assert result.weak
    assert not any(hit.cited or hit.repealed for hit in result.hits)


@pytest.mark.parametrize("query", ["?!", "   ", "-izin"])
def test_a_query_without_words_is_refused(searcher, query):
    with pytest.raises(InvalidQuery):
        search(searcher, query)


def test_the_longest_query_is_answered_and_says_what_was_read(searcher):
    result = search(searcher, ("işçinin yıllık izni " * 10_000)[:MAX_QUERY_CHARACTERS])
    assert result.hits[0].article == "2"
    assert "Sorgu çok uzun" in result.warnings[0]


@given(
    st.lists(
        st.sampled_from(['"', "+", "-", " ", "\n", "İ", "izin", "ve", "9001 sayılı Kanun", "m.3", "ß", "²", "\0"]),
        min_size=1,
    )
)
def test_any_query_gives_sound_offsets_or_a_refusal(searcher, pieces):
    try:
        result = search(searcher, "".join(pieces), include_repealed=True)
    except InvalidQuery:
        return
    assert all(0 <= start < end <= len(hit.passage) for hit in result.hits for start, end in hit.highlights)


def test_a_document_is_ranked_by_what_it_asks(searcher):
    document = DocumentQuery(request="Yıllık iznimin verilmesini isterim.", body="9001 sayılı Kanunun 77. maddesi.")
    result = searcher.search_document(document, top=2)
    assert (result.hits[0].law, result.hits[0].article) == ("9002", "2")
    assert any("Madde 77 yok" in warning for warning in result.warnings)


def test_an_empty_document_finds_nothing(searcher):
    result = searcher.search_document(DocumentQuery(), top=3)
    assert (result.hits, result.weak) == ([], True)
