import unicodedata

import pytest

from corpus.errors import InvalidCorpus
from corpus.law.regulation import parse_regulation
from corpus.reading import read_document

PRINTED = """T.C.
ÖRNEK BELEDİYESİ ARŞİV
YÖNERGESİ
BİRİNCİ BÖLÜM
Genel Hükümler
Amaç
MADDE 1 – (1) Bu Yönergenin amacı, birimlerde oluşan bütün belgelerin nasıl ve
nerede saklanacağını göstermektir.
Saklama süresi
MADDE 2 – (1) Belgeler, işlemleri tamamlandıktan sonra aşağıdaki yerlerde saklanır:
a) Birim arşivinde beş yıl,
b) Kurum arşivinde on yıl.
(2) Süresi dolan belgeler ayıklanır ve komisyonun uygun görmesi üzerine yok edilir.
Yürütme
MADDE 3 – (1) Bu Yönerge hükümlerini Başkan yürütür.
EK-1
Devir formu
"""


def outline(statute):
    return [(article.article, article.heading, article.divisions, article.text) for article in statute.articles]


def test_printed_lines_become_paragraphs():
    statute = parse_regulation(PRINTED, "arsiv")
    assert (statute.law.title, statute.law.added) == ("Örnek Belediyesi Arşiv Yönergesi", True)
    assert [article.heading for article in statute.articles] == ["Amaç", "Saklama süresi", "Yürütme"]
    assert [article.text.count("\n") + 1 for article in statute.articles] == [1, 4, 1]
    assert statute.articles[1].divisions == ["Birinci Bölüm: Genel Hükümler"]


@pytest.mark.parametrize(
    "saved",
    [
        PRINTED.replace("\n", "\r\n"),
        PRINTED.replace("\n", "\r"),
        PRINTED.replace("\n", "  \n\n"),
        PRINTED.replace(" ", "\xa0"),
        PRINTED.replace("MADDE", "Madde"),
        PRINTED.replace(" – ", ":\t"),
        PRINTED.replace("nasıl ve\n", "nasıl ve "),
        unicodedata.normalize("NFD", PRINTED),
        "\ufeff" + PRINTED,
    ],
    ids=range(9),
)
def test_however_it_was_saved(saved):
    assert outline(parse_regulation(saved, "arsiv")) == outline(parse_regulation(PRINTED, "arsiv"))


def test_a_page_foot_note_leaves_the_article_that_it_interrupts():
    note = "1/2/2020 tarihli kararla “altmış” ibaresi değiştirilmiştir."
    text = f"MADDE 1 – (1) Süre otuz gündür.1\nMADDE 2 – (1) Başvuru yazıyla\n\n1\n{note}\n\nyapılır."
    first, second = parse_regulation(text, "x").articles
    assert (first.text, first.notes, second.text) == ("(1) Süre otuz gündür.", [note], "(1) Başvuru yazıyla yapılır.")


def test_the_gazette_date_is_not_that_of_the_decision_before_it():
    cover = "ARŞİV YÖNETMELİĞİ\nKarar: 9/6/2020 No: 2646\nResmî Gazete: 10/6/2020 Sayı: 31151\nMADDE 1- Metin."
    assert str(parse_regulation(cover).law.gazette_date) == "2020-06-10"


def test_a_given_title_wins():
    assert parse_regulation(PRINTED, "arsiv", "Arşiv").articles[0].law_title == "Arşiv"


@pytest.mark.parametrize("law_id", ["", "Yönetmelik", "a b", "../a", "a/b", "a" * 65, "a\n"])
def test_a_bad_id_is_refused(law_id):
    with pytest.raises(InvalidCorpus, match="Kimlik"):
        parse_regulation(PRINTED, law_id)


@pytest.mark.parametrize("text", ["", " \n", "Bu bir duyurudur."])
def test_a_text_without_articles_is_refused(text):
    with pytest.raises(InvalidCorpus, match="madde bulunamadı"):
        parse_regulation(text, "x")


def read(shared_data, name):
    document = read_document((shared_data / "regulations" / name).read_bytes(), name)
    return parse_regulation(document.text, "x")


def test_the_transcription_of_regulation_2646(shared_data):
    articles = {article.article: article for article in read(shared_data, "resmi_yazisma_yonetmeligi_2646.md").articles}
    assert set(articles) == {*map(str, range(1, 40)), "gecici 1"}
    assert [articles[name].heading for name in ("1", "18", "29")] == ["Amaç ve kapsam", "Ek", "Belgenin çoğaltılması"]
    assert articles["8"].divisions == ["Üçüncü Bölüm: Belgenin Bölümleri"]
    assert all(article.heading and article.text[-1] in ".)" for article in articles.values())


def test_the_official_pdf_of_a_regulation(shared_data):
    statute = read(shared_data, "kisisel_verilerin_silinmesi_yonetmeligi.pdf")
    assert statute.law.title.endswith("Anonim Hale Getirilmesi Hakkında Yönetmelik")
    assert [article.article for article in statute.articles] == [str(number) for number in range(1, 16)]
    assert all(article.heading and article.text.endswith(".") for article in statute.articles)


@pytest.mark.parametrize(
    "name", ["3071_dilekce_hakki_kanunu", "4982_bilgi_edinme_kanunu", "5442_il_idaresi_kanunu", "6698_kvkk"]
)
def test_a_law_from_its_pdf_agrees_with_the_corpus(shared_data, real_law_store, name):
    printed = read(shared_data, f"{name}.pdf").articles
    assert [article.article for article in printed] == [entry.article for entry in real_law_store.contents(name[:4])]
    for article in printed[:-1] if name == "6698_kvkk" else printed:  # Its annex is a table, read otherwise.
        stored = real_law_store.article(name[:4], article.article)
        assert (article.heading, article.repealed) == (stored.heading, stored.repealed)
        assert abs(len(article.text) - len(stored.text)) < 40, article.article
