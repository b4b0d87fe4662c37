import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus import turkish
from corpus.turkish.spelling import Speller
from indexing.datafiles import read_yaml
from indexing.lexical import analyser
from indexing.query.syntax import LONGEST_QUERY_WITH_OPERATORS, parse_query
from indexing.query.thesaurus import THESAURUS, Thesaurus, shipped_thesaurus


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_capitals_are_lowered_the_turkish_way(form):
    assert analyser.words(unicodedata.normalize(form, "İZİN IŞIK")) == ["izin", "ışık"]


def test_a_suffix_after_an_apostrophe_and_a_circumflex_are_dropped():
    assert analyser.words("Anayasa’nın Resmî hâli") == ["anayasa", "resmi", "hali"]


@given(st.text())
def test_normalising_keeps_every_offset(text):
    assert len(analyser.normalise(text)) == len(text)


@pytest.mark.parametrize(
    ("word", "noun"),
    [
        ("dilekçelerin", "dilekce"),
        ("kanunun", "kanun"),
        ("borcu", "borc"),
        ("hakkım", "hak"),
        ("izni", "izin"),
        ("alacaklının", "alacakli"),
    ],
)
def test_a_noun_loses_its_endings_and_no_more(word, noun):
    assert analyser.word_terms(word).noun == noun


@pytest.mark.parametrize(
    "forms", [("ödenmesi", "ödemiyor", "ödenmiyecek"), ("zamanaşımı", "zamanaşımına"), ("devri", "devredilebilir")]
)
def test_forms_of_a_word_share_their_root(forms):
    assert len({analyser.word_terms(word).root for word in forms}) == 1


def test_stems_leave_out_question_words():
    assert analyser.stems("Harç iadesi nedir?") == ["harc", "iades"]


def expansions(thesaurus, query):
    return [one for legal in thesaurus.expand(analyser.words(query)).values() for one in legal]


SPELLER = Speller({"dilekçe": 50, "hakkı": 40, "kira": 30, "süre": 90, "sure": 1, "tebligat": 20, "kayıt": 9})


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("dilekce hakki", "dilekçe hakkı"),
        ("DİLEKÇE HAKKI", "dilekçe hakkı"),
        ("DILEKÇE KIRA", "dilekçe kira"),
        ("dilekce hakkı", "dilekçe hakkı"),
        ("sure", "süre"),
        ("ayakkabiyi begenmedim", "ayakkabıyı beğenmedim"),
        ("tebliagt", "tebligat"),
        ("kira 2024?", "kira 2024?"),
    ],
)
def test_letters_are_restored(typed, spelt):
    assert SPELLER.restore(typed) == spelt


def test_a_word_typed_with_care_is_left_alone():
    assert SPELLER.restore("sure kıra çıktı") == "sure kıra çıktı"


@given(st.text(alphabet="abcçdeğıiklosşuü İI", max_size=5))
def test_restoring_a_short_word_changes_only_its_turkish_letters(text):
    assert turkish.fold(SPELLER.restore(text)) == turkish.fold(text)


@pytest.mark.parametrize(
    ("query", "added"),
    [
        ("maaşımı vermediler", ["ücret"]),
        ("beni işten hemen attılar", ["fesih"]),
        ("işten sonra eve gidip top attı", []),
        ("zaman geçti", []),
        ("zam geldi", ["artış"]),
    ],
)
def test_the_thesaurus_matches_any_ending_but_no_other_word(query, added):
    thesaurus = Thesaurus({"maaş": "ücret", "işten at": "fesih", "zam": "artış"})
    assert expansions(thesaurus, query) == added


def test_every_shipped_expression_can_be_met():
    for everyday, legal in read_yaml(THESAURUS).items():
        for expression in everyday.split(","):
            assert legal.split(",")[0] in expansions(shipped_thesaurus(), expression), expression


def test_operators_are_taken_out_of_the_text():
    parsed = parse_query('“yıllık izin” +işçi -memur -"gemi adamı" süre')
    assert parsed.required == (("yıllık", "izin"), ("işçi",))
    assert parsed.excluded == (("memur",), ("gemi", "adamı"))
    assert parsed.text.split() == ["yıllık", "izin", "işçi", "süre"]


@pytest.mark.parametrize("query", ["e-posta", "izin - süre", "-5 derece", 'yarım "tırnak', "C++ kursu"])
def test_punctuation_is_not_an_operator(query):
    parsed = parse_query(query)
    assert (parsed.text, parsed.required, parsed.excluded) == (query, (), ())


def test_a_pasted_letter_has_no_operators():
    assert not parse_query('-Ek "belge" ' + "a" * LONGEST_QUERY_WITH_OPERATORS).excluded


def test_the_forms_of_a_word_that_the_dictionary_lacks_share_a_root():
    assert len({analyser.word_terms(word).root for word in ("işyeri", "işyerinde", "işyerlerinin", "işyerine")}) == 1
