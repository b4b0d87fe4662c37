import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.turkish import compose, fold, lower, strip_letters, title_case, upper


def test_dotted_and_dotless_i():
    assert (lower("İZİN IŞIK"), upper("izin ışık")) == ("izin ışık", "İZİN IŞIK")


def test_decomposed_letters_are_joined_before_casing():
    assert lower(compose(unicodedata.normalize("NFD", "İZİN IŞIK"))) == "izin ışık"


@pytest.mark.parametrize("typed", ["Resmî Dilekçe’si", "RESMİ DİLEKÇE'Sİ", "RESMI DILEKCE´SI", "resmi dilekce'si"])
def test_spellings_fold_alike(typed):
    assert fold(typed) == "resmi dilekce'si"


def test_stripping_keeps_the_case():
    assert strip_letters("Çağrı İşığı") == "Cagri Isigi"


def test_long_and_short_texts_are_stripped_alike():
    letters = "çğıöşüâîûÇĞİÖŞÜÂÎÛ’‘ʼ´` "
    assert strip_letters(letters * 10) == strip_letters(letters) * 10


def test_title_case():
    assert title_case("İLE İLGİLİ IŞIK VE ATATÜRK'ÜN İZİ") == "İle İlgili Işık ve Atatürk'ün İzi"


@pytest.mark.parametrize("change", [lower, upper, fold, strip_letters, title_case])
@given(text=st.text() | st.text("İIıißﬁŉΣǅ a"))
def test_offsets_survive(change, text):
    assert len(change(text)) == len(text)
