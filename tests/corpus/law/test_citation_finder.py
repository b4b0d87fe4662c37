import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.law.citations import CitationFinder
from corpus.turkish import lower, strip_letters, upper

CITED = [
    ("TBK m.512", "6098:512"),
    ("TBK 512", "6098:512"),
    ("TBK512 nedir", "6098:512"),
    ("TBK.m.512", "6098:512"),
    ("T.C.K. md. 141", "5237:141"),
    ("TCK'nın 141. maddesine göre", "5237:141"),
    ("TCK nın 141. maddesi", "5237:141"),
    ("TCK 141'e göre hırsızlık", "5237:141"),
    ("TCK madde 141 ne diyor", "5237:141"),
    ("TCK 141 maddesi", "5237:141"),
    ("(TCK, m. 141)", "5237:141"),
    ("‘TBK m.512’deki hak’ nedir", "6098:512"),
    ("İş K. m. 17", "4857:17"),
    ("4734 s. Kamu İhale K. 22. md.", "4734:22"),
    ("657 4/B sözleşmeli", "657:4"),
    ("4734/22-d doğrudan temin", "4734:22"),
    ("657 sayılı Kanunun 4/1-b bendi", "657:4§1"),
    ("KVKK 2024 değişikliği", "6698"),
    ("İş Kanunu 30 işçi şartı", "4857"),
    ("m. 512 TBK", "6098:512"),
    ("657 sayılı Kanunun 125 inci maddesi", "657:125"),
    ("657 sayılı Devlet Memurları Kanunu'nun 125'inci maddesi", "657:125"),
    ("657 sayılı Devlet\nMemurları Kanununun\n125.\nmaddesi", "657:125"),
    ("657 sayılı DMK'nın 125/E-a maddesi", "657:125"),
    ("657 sayılı yasanın 102. maddesi", "657:102"),
    ("657 s.K. m. 102", "657:102"),
    ("657 SK md 102", "657:102"),
    ("657 md. 125", "657:125"),
    ("657'nin 125. maddesi", "657:125"),
    ("657 sayılı kanun 125", "657:125"),
    ("657 sayılı 125. madde", "657:125"),
    ("657/125", "657:125"),
    ("3071 7", "3071:7"),
    ("657 sayılı Harita Genel Müdürlüğü Kanununun 3. maddesi", "657-1925:3"),
    ("İYUK 7/2", "2577:7§2"),
    ("İYUK m. 7 f. 2", "2577:7§2"),
    ("İYUK'un 7. maddesinin ikinci fıkrası", "2577:7§2"),
    ("İYUK 7. madde 2. fıkra", "2577:7§2"),
    ("İYUK'un 7 nci maddesinin (2) numaralı fıkrası", "2577:7§2"),
    ("TCK 53/1-a", "5237:53§1"),
    ("KVKK 5. madde", "6698:5"),
    ("6698 sayılı Kişisel Verilerin Korunması Kanunu (KVKK) 11. maddesi", "6698:11"),
    ("6698 sayılı Kişisel Verilerin Korunması Kanunu'nun (“Kanun”) 11. maddesi", "6698:11"),
    ("KVKK'nın “İlgili kişinin hakları” başlıklı 11. maddesi", "6698:11"),
    ("Tüketici kanununun 79. maddesi", "6502:79"),
    ("Tüketicinin Korunması Hakkında Kanun'un 11. maddesi", "6502:11"),
    ("Anayasa'nın 74. maddesi", "2709:74"),
    ("T.C. Anayasası madde 74", "2709:74"),
    ("AY m. 74", "2709:74"),
    ("Medeni Kanun 2. madde", "4721:2"),
    ("Borçlar Yasası'nın 49. maddesi", "6098:49"),
    ("Deniz İş Kanunu m. 14", "854:14"),
    ("TCK md. 141-142", "5237:141 5237:142"),
    ("TCK'nın 141 ila 143 üncü maddeleri", "5237:141 5237:142 5237:143"),
    ("TCK 125 ve 106", "5237:125 5237:106"),
    ("3071 sayılı Kanunun 3, 4 ve 7 nci maddeleri", "3071:3 3071:4 3071:7"),
    ("3071 sayılı Kanunun 3. ve 7. maddeleri", "3071:3 3071:7"),
    ("6698 sayılı Kanunun 7 nci maddesinin üçüncü fıkrası ile 22 nci maddesi", "6698:7§3 6698:22"),
    ("6698 sayılı Kanunun 5. maddesinin (e) bendi ve 6. maddesi", "6698:5 6698:6"),
    ("madde 7 İş Kanunu", "4857:7"),
    ("İş Kanunu'na göre 17. madde ne der?", "4857:17"),
    ("4982 sayılı Kanunun 5. maddesi açıktır. Aynı Kanunun 11. maddesi de süre koyar.", "4982:5 4982:11"),
    ("4982 sayılı Kanun açıktır. Kanunun 11. maddesi de süre koyar.", "4982 4982:11"),
    ("657 sayılı Kanunun yüz yirmi beşinci maddesi", "657:125"),
    ("Tebligat Kanununun onbirinci maddesi", "7201:11"),
    ("Tebligat Kanunu 7/a", "7201:7/A"),
    ("7201 sayılı Kanunun 7/A maddesi", "7201:7/A"),
    ("5018 sayılı Kanunun ek 1 inci maddesi", "5018:ek 1"),
    ("5018 sayılı Kanun Geçici Madde 2", "5018:gecici 2"),
    ("5018 sayılı Kanunun geçici 1 ve 2 nci maddeleri", "5018:gecici 1 5018:gecici 2"),
    ("5018 sayılı Kanunun mükerrer 8. maddesi", "5018:mukerrer 8"),
    ("3071 sayılı Kanunun 4778 sayılı Kanunla değişik 7. maddesi", "3071:7 4778"),
    ("5252 sayılı Türk Ceza Kanununun Yürürlük ve Uygulama Şekli Hakkında Kanunun 5. maddesi", "5252:5"),
    ("3071 ve 4982 sayılı Kanunlar", "3071 4982"),
    ("TBK m. 49, 6502 sayılı Kanun m. 11", "6098:49 6502:11"),
    ("TBK m. 49, 10 gün içinde", "6098:49"),
    ("Resmî Yazışma Yönetmeliği'nin 33. maddesi", "yonetmelik-2646:33"),
    ("2646 sayılı Yönetmelik md. 16", "yonetmelik-2646:16"),
    ("01.11.1984 tarihli ve 3071 sayılı Dilekçe Hakkının Kullanılmasına Dair Kanun uyarınca", "3071"),
    ("TCK 5 yıl hapis öngörür", "5237"),
    ("KVKK 30 gün içinde cevap", "6698"),
    ("KVKK 50.000 TL ceza", "6698"),
    ("KVKK 07.04.2016 tarihinde", "6698"),
    ("KVKK 2016 yılında", "6698"),
    ("TCK 345 maddeden oluşur", "5237"),
    ("İş Kanunu ve sözleşmenin 5. maddesi", "4857"),
]
NOT_CITED = [
    "E-123-934 sayılı yazı",
    "2026/15 sayılı karar",
    "657 sayılı yazınız ile kanunun gereği bildirildi",
    "12.03.2026 tarihli ve 4982 sayılı yazı",
    "3071 sayılı Meclis kararı kanuna uygundur",
    "Bu iş kanuna aykırıdır",
    "Anayasa Mahkemesi kararı",
    "Alman Medeni Kanunu",
    "Gündemin 3. maddesi görüşüldü",
    "Sözleşmenin 5. maddesi",
    "Adres: Çınar Sokak No: 657 4/B",
    "12 sayılı dosyada E. 2020/1, K. 2021/5",
    "3 ay 5 gün sonra",
    "Duvar 657 m. uzunluğundadır",
    "Aynı Kanunun 5. maddesi",
    "",
]


@pytest.fixture(scope="module")
def finder(invented_store):
    return CitationFinder(invented_store)


def shown(citations):
    return " ".join(
        citation.law
        + (f":{citation.article}" if citation.article else "")
        + (f"§{citation.paragraph}" if citation.paragraph else "")
        for citation in citations
    )


def as_typed(text):
    return [text, upper(text), lower(text), strip_letters(text)]


@pytest.mark.parametrize(("text", "expected"), CITED)
def test_a_citation_is_found_however_it_is_typed(finder, text, expected):
    assert [shown(finder.find(typed)) for typed in as_typed(text)] == [expected] * 4


@pytest.mark.parametrize("text", NOT_CITED)
def test_other_numbers_and_words_are_no_citation(finder, text):
    assert [shown(finder.find(typed)) for typed in as_typed(text)] == [""] * 4


@pytest.mark.parametrize(
    ("text", "law", "status"),
    [
        ("TBK m. 49", "6098", "current"),
        ("TBK m. 99", "6098", "repealed"),
        ("TBK m. 999", "6098", "unknown_article"),
        ("9999 sayılı Kanunun 1. maddesi", "9999", "unknown_law"),
        ("375 sayılı Kanun Hükmünde Kararnamenin 1. maddesi", "khk-375", "unknown_law"),
        ("818 sayılı Borçlar Kanunu (BK) m. 41", "818", "repealed"),
        ("765 sayılı TCK'nın 491. maddesi", "765", "repealed"),
        ("mülga Türk Ceza Kanunu m. 491", "765", "repealed"),
        ("HUMK 74", "1086", "repealed"),
    ],
)
def test_status(finder, text, law, status):
    assert [(citation.law, citation.status) for citation in finder.find(text)] == [(law, status)]


def test_offsets_point_into_the_original_text(finder):
    text = "İİ: İlgili İŞ KANUNU'NUN 17. ve 18. maddeleri ile TBK m.49 uyarınca"
    assert [text[found.start : found.end] for found in finder.find(text)] == [
        "İŞ KANUNU'NUN 17",
        "18. maddeleri",
        "TBK m.49",
    ]


def test_inside_a_law_an_article_alone_is_its_own(finder):
    text = "4 üncü maddede ve 657 sayılı Kanunun 5 inci maddesinde sayılanlar bu Kanunun 6 ncı maddesine tabidir."
    assert shown(finder.find(text, within="3071")) == "3071:4 657:5 3071:6"
    text = "657 sayılı Kanuna tabi olanlar için Kanunun 7 nci maddesi uygulanır."
    assert [shown(finder.find(text, within=law)) for law in ("3071", None)] == ["657 3071:7", "657 657:7"]


@pytest.mark.parametrize(
    "piece", ["1, ", "madde ", "TCK ", "657 sayılı ", "kanunu ", "bir", " ", "a.", "657, ", "m 1 ", "“"]
)
def test_a_long_repetitive_text_is_got_through(finder, piece):
    assert finder.find(piece * (20_000 // len(piece)) + "\nTBK m.512")[-1].article == "512"


@given(st.lists(st.sampled_from([word for text, _ in CITED for word in text.split()]), max_size=25).map(" ".join))
def test_spans_lie_in_the_text_and_do_not_overlap(invented_store, text):
    position = 0
    for citation in CitationFinder(invented_store).find(text):
        assert position <= citation.start <= citation.end <= len(text)
        position = citation.end
