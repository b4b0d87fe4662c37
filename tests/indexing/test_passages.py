from hypothesis import given
from hypothesis import strategies as st

from corpus.law.article import Article
from indexing.passages.splitting import SHORT_TAIL_CHARACTERS, model_text, split_article
from models.profiles import PASSAGE_CHARACTERS

SENTENCE = "Başvuru sahibine işlemin sonucu en geç otuz gün içinde gerekçeli olarak ve yazıyla bildirilir."


def article(text, **fields):
    return Article(law="1", law_title="ÖRNEK İŞLER KANUNU", article="1", text=text, **fields)


@given(st.lists(st.sampled_from([SENTENCE, " ", "\n", "\r\n", "; ", "İ", "x" * 600, "3. ", "\u00a0"]), max_size=40))
def test_passages_are_bounded_slices_that_lose_nothing(parts):
    text = "".join(parts)
    passages = split_article(article(text))
    assert "".join("".join(passage.text.split()) for passage in passages) == "".join(text.split())
    for passage in passages:
        assert passage.text == text[passage.start : passage.end] == passage.text.strip()
        assert 0 < len(passage.text) <= PASSAGE_CHARACTERS + SHORT_TAIL_CHARACTERS


def test_a_paragraph_that_fits_is_not_cut():
    paragraph = " ".join([SENTENCE] * 3)
    assert [passage.text for passage in split_article(article(f"{paragraph}\n{paragraph}"))] == [paragraph] * 2


def test_a_long_paragraph_is_cut_between_sentences_not_after_a_number():
    sentence = "Bu süre, Kanunun 5. Bölümünde sayılan işler için başvuru tarihinden başlayarak otuz gündür."
    passages = split_article(article(" ".join([sentence] * 12)))
    assert len(passages) == 3
    assert all(passage.text.endswith("gündür.") for passage in passages)


def test_a_short_tail_joins_the_passage_before_it():
    assert len(split_article(article(f"{'söz ' * 116}\nBu hüküm saklıdır."))) == 1


def test_the_encoded_text_has_the_title_and_bare_headings_and_no_notes():
    source = article(
        "(1) Vekil her zaman çekilebilir. (Mülga cümle: 2/1/2003-4778/27 md.)\na) Zararı (varsa) öder.",
        divisions=["Birinci Kısım: Genel Hükümler", "İkinci Bölüm: VEKÂLET İLİŞKİSİ"],
        heading="1. Tek taraflı sona erdirme",
    )
    assert model_text(source, 0, len(source.text)) == (
        "Örnek İşler Kanunu - Vekâlet İlişkisi - Tek taraflı sona erdirme: "
        "Vekil her zaman çekilebilir. Zararı (varsa) öder."
    )


def test_an_article_with_no_heading_stands_under_the_title_alone():
    source = article("Yayımında yürürlüğe girer.")
    assert model_text(source, 0, len(source.text)) == "Örnek İşler Kanunu: Yayımında yürürlüğe girer."
