import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.law.article import Law
from corpus.law.parsing.headings import bare_heading
from corpus.law.parsing.statute import parse_statutes

LAW = Law(law="1", title="Deneme Kanunu")


def statutes(text):
    """`¶` is a blank line and `⏎` a line break."""
    return parse_statutes(text.replace("¶", "\n\n").replace("⏎", "\n"), LAW)


def parse(text):
    return {article.article: article for article in statutes(text)[0].articles}


@pytest.mark.parametrize(
    ("label", "ids"),
    [
        *[(f"Madde 7 {dash}", ["7"]) for dash in "-–—‒−"],
        ("MADDE 7-", ["7"]),
        ("Madde⏎7 –", ["7"]),
        ("Ek Madde¶1⏎–", ["ek 1"]),
        ("G⏎eçici⏎Madde 11 –", ["gecici 11"]),
        ("Gecici Madde 2 –", ["gecici 2"]),
        ("Ek Geçici Madde 1 –", ["ek gecici 1"]),
        ("Mükerrer Madde 8 –", ["mukerrer 8"]),
        ("Muvakkat⏎Madde 1 –", ["gecici 1"]),
        ("Madde 16/⏎A ‒", ["16/A"]),
        ("Madde 20/Ç –", ["20/Ç"]),
        ("Madde 7/a -", ["7/A"]),
        ("Madde 3⏎[2]⏎–", ["3"]),
        ("MADDE 464\xad-", ["464"]),
        ("Madde 32 – 33 –", ["32", "33"]),
        ("MADDE 1 –¶2¶–¶", ["1", "2"]),
        ("Madde⏎1 ilâ 3 –", ["1", "2", "3"]),
        ("Madde 8¶ila 9 -", ["8", "9"]),
        ("MADDE 1 ilâ Madde 2-", ["1", "2"]),
        ("Madde (4 - 5) –", ["4", "5"]),
        ("Geçici Madde –", ["gecici 1"]),
        ("MADDE 61. -", ["61"]),
        ("GEÇİCİ MADDE l8 –", ["gecici 18"]),
        ("Madde 4l7 –", ["417"]),
        ("Madde1⏎-", ["1"]),
        ("MADDE 1", ["1"]),
    ],
)
def test_label_forms(label, ids):
    assert {name: article.text for name, article in parse(f"{label} Bir hüküm konur.").items()} == dict.fromkeys(
        ids, "Bir hüküm konur."
    )


def test_item_one_of_the_body_is_no_range():
    assert parse("Madde⏎62 –⏎1- Eski kanun kalkar.")["62"].text == "1- Eski kanun kalkar."


def test_a_reference_at_the_start_of_a_line_is_no_label():
    assert list(parse("Madde 1 – Gider şöyle karşılanır:¶Madde 2'de yazılı gelirlerle.")) == ["1"]


def test_a_repeated_label_overwrites_nothing_and_the_live_article_keeps_the_id():
    articles = parse("Geçici Madde 1 – (Mülga: 1/2/2003-4/5 md.)¶Geçici Madde 1 – Yenisi uygulanır.")
    assert [(name, article.repealed) for name, article in articles.items()] == [
        ("gecici 1 (2)", True),
        ("gecici 1", False),
    ]
    assert "gecici 1 (2)" in articles["gecici 1"].warnings[0]


def test_wrapped_lines_are_joined_and_paragraphs_kept():
    text = "Madde 1 –⏎İcra⏎dairesi⏎, bildirir.¶a)¶Yazıyla,¶b) Sözle.¶İ⏎cra durur."
    assert parse(text)["1"].text == "İcra dairesi, bildirir.\na) Yazıyla,\nb) Sözle.\nİcra durur."


@pytest.mark.parametrize(
    ("written", "heading"),
    [
        ("Başvuru⏎yolu", "Başvuru yolu"),
        ("Makamda hata:", "Makamda hata"),
        ("I. Devletin şekli", "I. Devletin şekli"),
        ("Şikâyet⏎[5]", "Şikâyet"),
        ("Mesul müdür", "Mesul müdür"),
        ("Af", "Af"),
        ("Ek", "Ek"),
        ("Program (…)¶ve rehber", "Program (…) ve rehber"),
    ],
)
def test_a_heading_goes_to_the_article_after_it(written, heading):
    articles = parse(f"MADDE 1- İlk hüküm budur.¶{written}¶MADDE 2- İkincisi budur.")
    assert (articles["1"].text, articles["2"].heading) == ("İlk hüküm budur.", heading)


def test_the_last_item_of_a_list_is_not_a_heading_above_the_next():
    articles = parse("Madde 1 – Gelirler şunlardır:¶a) Bağışlar¶b) Diğer gelirler¶Giderler¶Madde 2 – Gider yoktur.")
    assert articles["1"].text.endswith("b) Diğer gelirler")
    assert (articles["2"].heading, articles["2"].divisions) == ("Giderler", [])


def test_divisions_nest_and_belong_to_neither_article():
    articles = parse(
        "BİRİNCİ⏎KISIM¶GENEL ESASLAR¶BÖLÜM : I¶Kapsam¶Madde 1 – Bir hüküm vardır.¶"
        "BÖLÜM : II¶İzinler¶Süre:¶Madde 2 – İki.¶İKİNCİ KISIM¶Son Hükümler¶Madde 3 – Üç."
    )
    assert [(article.heading, article.divisions) for article in articles.values()] == [
        (None, ["Birinci Kısım: Genel Esaslar", "Bölüm I: Kapsam"]),
        ("Süre", ["Birinci Kısım: Genel Esaslar", "Bölüm II: İzinler"]),
        (None, ["İkinci Kısım: Son Hükümler"]),
    ]
    assert [article.text for article in articles.values()] == ["Bir hüküm vardır.", "İki.", "Üç."]


def test_outline_parents_stay_above_later_articles():
    articles = parse(
        "H. Kurulması¶I. İrade¶1. Genel olarak¶MADDE 1- Bir.¶2. Ayrıntılar¶MADDE 2- İki.¶"
        "II. Öneri¶MADDE 3- Üç.¶I. Sona ermesi¶MADDE 4- Dört."
    )
    assert [article.divisions for article in articles.values()] == [
        ["H. Kurulması", "I. İrade"],
        ["H. Kurulması", "I. İrade"],
        ["H. Kurulması"],
        [],
    ]


def test_bare_heading():
    assert [bare_heading(text) for text in ("II. Öneri", "Birinci Kısım: Esaslar", "Amaç")] == [
        "Öneri",
        "Esaslar",
        "Amaç",
    ]


@pytest.mark.parametrize(
    ("body", "repealed", "placeholder"),
    [
        ("(Değişik: 2/1/2003-4778/27 md.) Uygulanır.", False, False),
        ("(Mülga: 22/7/1998 - 4369/82 md.)", True, False),
        ("(Ek: 6/3/2007-5595/3 md.; Mülga: 12/7/2013-6495/102 md.)", True, False),
        ("(Ek: 6/3/2007-5595/3 md.; (Mülga: 12/7/2013-6495/102 md.)", True, False),
        (
            "(Ek: 6/3/2007-5595/3 md.)¶(İptal: Anayasa Mahkemesinin 3/3/2004 tarihli ve¶E. 2003/1 sayılı Kararı ile.)",
            True,
            False,
        ),
        (
            "(1/2/1978 - 21/1 md. ile gelen madde hükmü olup teselsül ettirilmiştir.; Mülga: 3/5/2006-55/1 md.)",
            True,
            False,
        ),
        ("(6/1/1982 tarihli Kanun gereğince o tarihten itibaren mülgadır.)", True, False),
        ("(Mülga:13/2/2011-61/1 md.; Yeniden düzenleme: 28/11/2017-70/2 md.) Banka öder.", False, False),
        ("(İptal birinci fıkra: Anayasa Mahkemesinin 3/3/2004 tarihli Kararı ile.)¶Kalanı uygulanır.", False, False),
        ("(Birinci fıkra mülga: 24/12/1980-2361/42 md.)¶Kalanı uygulanır.", False, False),
        ("(Mülga: 2/7/2018-KHK-703/87 md.)¶(2) Kalanı uygulanır.", False, False),
        ("(1) 29/6/1956 tarihli ve 6762 sayılı Kanun yürürlükten kaldırılmıştır.", False, False),
        ("(31/12/1960 tarihli ve 193 sayılı Kanun ile ilgili olup, yerine işlenmiştir.)", False, True),
        ("İlgili Kanunlara işlenmiştir.", False, True),
    ],
)
def test_status(body, repealed, placeholder):
    article = parse(f"Madde 1 – {body}")["1"]
    assert (article.repealed, article.placeholder) == (repealed, placeholder)


def test_text_left_under_a_repeal_note_is_not_current_and_says_why():
    article = parse("Madde 1 – (Mülga: 2/7/2018-KHK-703/87 md.)¶Kurul karar verir.")["1"]
    assert article.repealed
    assert "doğrulayın" in article.warnings[0]


def test_notes_leave_the_text_unless_they_explain_a_gap():
    article = parse("Madde 1 – (Değişik:⏎2/1/2003-47/27 md.)¶(1) Süre (en çok) birdir.¶(2) (Mülga: 3/4/2005-53/1 md.)")[
        "1"
    ]
    assert article.text == "(1) Süre (en çok) birdir.\n(2) (Mülga: 3/4/2005-53/1 md.)"
    assert article.notes == ["(Değişik: 2/1/2003-47/27 md.)", "(Mülga: 3/4/2005-53/1 md.)"]


def test_footnotes_go_to_the_notes_of_the_articles_that_mark_them():
    articles = parse(
        "Madde 1 – Süre otuz⏎[1]⏎gündür.¶Süre⏎[2]¶Madde 2 – Kurul (…)⏎1⏎karar verir.⏎2¶"
        "Madde 3 – Ceza (…)⏎2⏎nci maddededir.¶[1]⏎Eskiden “altmış” idi.¶[2]⏎Başlık değişti."
    )
    assert (articles["1"].text, articles["1"].notes) == ("Süre otuz gündür.", ["Eskiden “altmış” idi."])
    assert (articles["2"].text, len(articles["2"].notes)) == ("Kurul (…) karar verir.", 2)
    assert articles["3"].text == "Ceza (…) 2 nci maddededir."


def test_old_page_foot_notes_are_dropped():
    articles = parse("Madde 1 – Bir.¶——————————¶(1) 3/5/1985 tarihinde değişti.¶6352¶İstisnalar:¶Madde 2 – İki.")
    assert (articles["1"].text, articles["2"].heading) == ("Bir.", "İstisnalar")


@pytest.mark.parametrize("last", ["Bu Kanunu Cumhurbaşkanı yürütür.", "Kadrolar ekte gösterilmiştir."])
@pytest.mark.parametrize(
    "appendix",
    [
        "(I) SAYILI CETVEL¶GİH¶Daire Başkanı¶1",
        "1 SAYILI KANUNA EK VE¶DEĞİŞİKLİK GETİREN MEVZUATIN LİSTESİ¶4500¶Geçici⏎Madde 1¶30/12/1999",
    ],
)
def test_the_last_article_absorbs_no_appendix(last, appendix):
    assert {name: article.text for name, article in parse(f"Madde 9 – {last}¶{appendix}").items()} == {"9": last}


@pytest.mark.parametrize(
    "title", ["1 SAYILI ANA KANUNA⏎İŞLENEMEYEN HÜKÜMLER", "1 Sayılı Ana Kanuna İşlenemeyen Hükümler"]
)
def test_unmerged_provisions_are_a_statute_apart(title):
    own, apart = statutes(
        f"Geçici Madde 1 – Kendi hükmüdür.¶{title}¶1 – 2/4/2009 tarih ve 58 sayılı Kanunun geçici maddesi:¶"
        "Geçici Madde 1 – Başkasının hükmüdür."
    )
    assert [article.text for article in own.articles] == ["Kendi hükmüdür."]
    assert (apart.law.law, apart.law.part_of) == ("1-islenemeyen", "1")
    assert [(article.law, article.text) for article in apart.articles] == [("1-islenemeyen", "Başkasının hükmüdür.")]


@pytest.mark.parametrize(
    "quoted",
    [
        "“GEÇİCİ MADDE 83 – Yeni hüküm konur.”",
        "“Hasılat tespiti:¶MADDE 69- Yeni hüküm konur.¶MADDE 70- Bir tane daha konur.”",
        "Madde 69 – Yeni hüküm konur.",
    ],
)
def test_quoted_articles_stay_in_the_quoting_one(quoted):
    articles = parse(f"MADDE 1- Kanuna aşağıdaki madde eklenmiştir.¶{quoted}¶MADDE 2- Yürürlüğe girer.")
    assert list(articles) == ["1", "2"]
    assert "Yeni hüküm konur." in articles["1"].text


PIECES = [
    "Madde",
    "MADDE 2-",
    "Geçici",
    "1",
    "–",
    "¶",
    "¶",
    "⏎",
    "(",
    ")",
    "[1]",
    "BÖLÜM",
    "BİRİNCİ",
    "I.",
    "a)",
    "“",
    "!",
]
PIECES += ["(Mülga: 1/2/2003-4/5 md.)", "Hüküm.", "Başlık:", "——————", "İŞLENEMEYEN HÜKÜMLER", "ilâ", ".", ","]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join), min_size=8, max_size=8))
def test_any_text_parses_into_articles_with_distinct_ids(texts):
    for text in texts:
        for statute in statutes(text):
            assert len({article.article for article in statute.articles}) == len(statute.articles)


@pytest.mark.parametrize(
    "text", ["(1)¶12¶nci madde ile 5¶sayılı Kanun uygulanır.", "(1) 12 nci madde ile 5 sayılı Kanun uygulanır."]
)
def test_a_blank_line_after_a_number_does_not_end_the_paragraph(text):
    assert parse(f"MADDE 1-⏎{text}")["1"].text == "(1) 12 nci madde ile 5 sayılı Kanun uygulanır."


def test_a_repeated_footnote_number_is_no_part_of_a_heading():
    articles = parse("Amaç⏎[1]¶MADDE 1- Birinci kural.¶Kapsam⏎1¶MADDE 2- İkinci kural.¶[1] Başlık değiştirilmiştir.")
    assert articles["2"].heading == "Kapsam"
    assert articles["2"].notes == articles["1"].notes == ["Başlık değiştirilmiştir."]
