from datetime import date

import pytest

from corpus.law.article import Law
from corpus.law.parsing.revaluation import REVALUED
from corpus.law.parsing.statute import parse_statutes
from corpus.law.timeline import about_change, asked_date

LAW = """BAŞLANGIÇ¶Millet bu Kanunu kabul etmiştir.¶BİRİNCİ KISIM¶Genel Esaslar¶Süre
¶Madde 1 – (Değişik: 2/1/2003-4778/27 md.) Başvuru yazılıdır.¶Süre otuz gündür.
[1]¶(Ek fıkra: 5/6/2010-6000/2 md.) Süre uzatılamaz.
¶Madde 2 – Harç şöyledir:¶Grup¶Birinci Derece¶İkinci Derece¶Konut¶1.400¶1.120¶İşyeri¶850¶670¶Harç peşin ödenir.
¶Madde 3 – Bu Kanunu Cumhurbaşkanı yürütür.
¶(1) SAYILI TARİFE¶Noter harçları¶Konu¶Tutar¶Senetler¶150 TL¶Vekâletnameler¶90 TL¶Suretler¶10 TL
¶(2) SAYILI TARİFE¶TRAFİK HARÇLARI¶(Mülga: 1/1/2004-5000/1 md.)
¶9000 SAYILI KANUNA EK VE DEĞİŞİKLİK GETİREN MEVZUATIN YÜRÜRLÜĞE GİRİŞ TARİHİNİ GÖSTERİR LİSTE
¶4778¶1¶11/1/2003¶6000¶2¶1/7/2010¶1¶1/1/2011¶7331¶1¶14/7/2021
¶[1] 8/7/2021 tarihli ve 7331 sayılı Kanunun 1 inci maddesiyle bu fıkrada yer alan “altmış” ibaresi “otuz” şeklinde
değiştirilmiştir."""


@pytest.fixture(scope="module")
def statute():
    text = LAW.replace("\n¶", "¶").replace("¶", "\n\n")
    return parse_statutes(text, Law(law="9000", title="Deneme Kanunu", accepted=date(2000, 1, 1)))[0]


def test_the_preamble_and_annexes_are_articles(statute):
    assert [(one.article, one.heading, one.repealed) for one in statute.articles] == [
        ("baslangic", "Başlangıç", False),
        ("1", "Süre", False),
        ("2", None, False),
        ("3", None, False),
        ("cetvel 1", "(1) Sayılı Tarife: Noter harçları", False),
        ("cetvel 2", "(2) Sayılı Tarife: Trafik Harçları", True),
    ]
    assert statute.articles[4].text.split("\n")[1:3] == ["Konu | Tutar", "Senetler | 150 TL"]


def test_a_flattened_table_gets_its_rows_back(statute):
    assert statute.articles[2].text.split("\n")[1:] == [
        "Grup | Birinci Derece | İkinci Derece",
        "Konut | 1.400 | 1.120",
        "İşyeri | 850 | 670",
        "Harç peşin ödenir.",
    ]


def test_amendments_have_their_paragraph_and_date_of_effect(statute):
    first = statute.articles[1]
    assert [(one.law, one.adopted, one.in_force, one.paragraph) for one in first.amendments] == [
        ("4778", date(2003, 1, 2), date(2003, 1, 11), None),
        ("6000", date(2010, 6, 5), date(2011, 1, 1), 3),
        ("7331", date(2021, 7, 8), date(2021, 7, 14), 2),
    ]
    assert (first.last_amended, first.note_lines) == (date(2021, 7, 14), [None, 2, 1])
    # Only the law's table tells of this one.
    assert [(one.law, one.in_force) for one in statute.articles[2].amendments] == [("6000", date(2010, 7, 1))]


def test_what_changed_since_a_day(statute):
    first, law = statute.articles[1], statute.law
    assert "“otuz” yerine “altmış”" in about_change(first, law, date(2021, 7, 13))
    assert about_change(first, law, date(2021, 7, 14)) is None
    assert "henüz yürürlükte değildi" in about_change(statute.articles[3], law, date(1999, 1, 1))


@pytest.mark.parametrize(
    ("question", "day"),
    [
        ("2020 yılında zımni ret süresi kaç gündü?", date(2020, 1, 1)),
        ("2019'da ceza neydi", date(2019, 1, 1)),
        ("15.03.2018 tarihinde süre neydi", date(2018, 3, 15)),
        ("2004 sayılı Kanun madde 89", None),
        ("2999 yılında ne olacak", None),
        ("12/1/2011 tarihli ve 6100 sayılı Kanun", None),
    ],
)
def test_the_day_that_a_question_is_about(question, day):
    assert asked_date(question) == day


def test_the_real_annexes_tables_and_dates(real_law_store):
    def article(law, name):
        return real_law_store.article(law, name)

    assert "Kira mukavelenameleri" in article("488", "cetvel 1").text
    assert article("492", "cetvel 2").heading == "(2) Sayılı Tarife: Noter Harçları"
    assert "MADDE 22 (d) | 622.756" in article("4734", "cetvel 1").text
    assert article("2709", "Başlangıç").text.startswith("Türk Vatanı")
    assert "\n1. Grup | 1.400 | 1.120 | 840 | 700 | 560\n" in article("2464", "mükerrer 44").text
    assert "\n2 | 1155 | 1210 | 1265 |" in article("657", "43").text
    assert article("2577", "10").last_amended == date(2021, 7, 14)
    assert real_law_store.as_of == date(2026, 8, 10)
    flagged = [("5326", "38"), ("492", "cetvel 1"), ("4734", "22"), ("197", "5"), ("3071", "7"), ("6098", "27")]
    assert [REVALUED in "".join(article(*ref).warnings) for ref in flagged] == [True] * 4 + [False] * 2
