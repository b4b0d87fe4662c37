from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.document import DeclaredFields
from corpus.turkish.dates import find_dates

LETTER = """T.C.
YELBEYİ KAYMAKAMLIĞI
Yazı İşleri Müdürlüğü

Sayı : E-12345678-622.03-417                    05.03.2026
Konu : Taşınmaz Kira Gelirlerinin
       Bildirilmesi

ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
(Mali Hizmetler Müdürlüğü)

İlgi : a) 02.01.2026 tarihli ve 12 sayılı
          yazımız.
       b) 10.02.2026 tarihli yazınız.

Kira dosyaları incelenmiştir. Listenin 20.03.2026 tarihine kadar
gönderilmesini rica ederim.

Nuri ÇAM
Kaymakam

Ek: 01.03.2026 tarihli liste
"""


def test_the_fields_of_an_official_letter(read):
    assert read(LETTER, "ust_yazi").facts.model_dump(
        exclude={"blocks", "parties", "file_number", "our_role", "entities"}
    ) == {
        "date": date(2026, 3, 5),
        "number": "E-12345678-622.03-417",
        "subject": "Taşınmaz Kira Gelirlerinin Bildirilmesi",
        "references": ["02.01.2026 tarihli ve 12 sayılı yazımız.", "10.02.2026 tarihli yazınız."],
        "addressee": "ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE (Mali Hizmetler Müdürlüğü)",
        "sender": "YELBEYİ KAYMAKAMLIĞI Yazı İşleri Müdürlüğü",
        "sender_kind": "public_body",
        "sender_address": None,
        "request": "Listenin 20.03.2026 tarihine kadar gönderilmesini rica ederim.",
        "body": "Kira dosyaları incelenmiştir. Listenin 20.03.2026 tarihine kadar gönderilmesini rica ederim.",
        "signed": True,
    }


def test_a_letter_pasted_as_one_line(read):
    facts = read(" ".join(LETTER.split()), "ust_yazi").facts
    assert (facts.date, facts.number, facts.sender_kind) == (date(2026, 3, 5), "E-12345678-622.03-417", "public_body")


def test_ocr_digits_in_words_hide_no_field(read):
    facts = read(
        "Say1: E-1-2-3 16.11.2026\nKonu: Onar1m\nSay1n Erol Baştürk\nÇal1şma yap1lm1şt1r.", "cevap_yazisi"
    ).facts
    assert (facts.date, facts.number, facts.addressee) == (date(2026, 11, 16), "E-1-2-3", "Erol Baştürk")


@pytest.mark.parametrize(
    "written",
    [
        *("05.03.2026", "5/3/2026", "05-03-2026", "05. 03. 2026", "05.03.26", "2026-03-05", "O5.O3.2O26", "05 03 2026"),
        *("5 Mart 2026", "05 MART 2026", "5 Mar 2026", "March 5, 2026", "5\nMart\n2026", "beş Mart iki bin yirmi altı"),
        *("2026 yılı Mart ayının 5", "Martın beşi, 2026"),
    ],
)
def test_date_spellings(written):
    assert find_dates(f"İş: {written}'te") == [(4, 4 + len(written), date(2026, 3, 5))]


@pytest.mark.parametrize("text", ["31.02.2026", "E-123-903.07.02-4752", "1.250.000", "Mart 2026", "192.168.10.20"])
def test_what_is_no_date(text):
    assert find_dates(text) == []


def test_both_ends_of_a_period_are_dates():
    assert [span.date.day for span in find_dates("01.03.2026-15.03.2026")] == [1, 15]


@given(st.dates(date(1950, 1, 1), date(2049, 12, 31)), st.sampled_from(["%d.%m.%Y", "%d/%m/%y", "%Y-%m-%d"]))
def test_any_date_is_read_back(day, spelling):
    assert [span.date for span in find_dates(f"Tarih: {day.strftime(spelling)}.")] == [day]


@pytest.mark.parametrize(
    "text",
    [
        "12.03.2026 tarihinde evimi su bastı. Zararın ödenmesini istiyorum.",
        "İlgi: 12.03.2026 tarihli yazınız.\nZararın ödenmesini istiyorum.",
        "Zararın ödenmesini istiyorum.\nAli Kaya\nDoğum Tarihi: 12.03.1980",
        "Olay tarihi: 12.03.2026\nZararın ödenmesini istiyorum.",
        "Zararın 12.03.2026 tarihine kadar ödenmesini istiyorum.",
        "Kursa kayıtlar başlamıştır.\nTarih: 4-8 Mart 2026",
        "Özgeçmiş\n01.03.2023 - 12.03.2026  Harita teknikeri",
        "Sizi aramızda görmekten onur duyarız.\n14 Mart 2026 Cumartesi, 19.30",
        "Size yazmıştım.\n12 Mart 2026 akşamı evimizin önündeki\nboru patladı. Onarılmasını istiyorum.",
    ],
)
def test_a_date_that_is_only_mentioned_is_not_the_documents(read, text):
    assert read(text).facts.date is None


@pytest.mark.parametrize(
    "text", ["İlgi yazınız incelenmiştir.", "İlgi\n02.01.2026 tarihli yazı", "Konuya ilgi: çok azdır."]
)
def test_ilgi_counts_only_as_a_label_with_its_colon(read, text):
    assert read(text, "ust_yazi").facts.references == []


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        ("Lamba yanmıyor. Onarılmasını istiyorum. Gereğini arz ederim.", "Onarılmasını istiyorum."),
        ("Gül Sok. girişindeki lamba yanmıyor. Gereğini arz ederim.", "Gül Sok. girişindeki lamba yanmıyor."),
        ("lamba yanmiyor. bakar misiniz", "bakar misiniz"),
        (
            "Raporu istiyorum.\nOya Dur\n\nDün 14:02 tarihinde Ali şunu yazdı:\n> Sonuçlara nereden ulaşabilirim?",
            "Raporu istiyorum.",
        ),
        ("Bakım yapılmıştır. Bilgilerinize sunulur.", None),
    ],
)
def test_the_request_leaves_out_boilerplate(read, text, request_):
    assert read(text).facts.request == request_


def test_a_note_below_the_signature_is_part_of_the_text_and_the_signature_is_not(read):
    facts = read("Onarım yapılmasını arz ederim.\nAli Kaya\nİmza\n\nNot: Cevabı postayla bekliyorum.").facts
    assert facts.body == "Onarım yapılmasını arz ederim.\nNot: Cevabı postayla bekliyorum."


def test_a_firm_is_the_sender_and_not_its_manager(read):
    facts = read("Belediyeye\n\nTeminatın iadesini arz ederiz.\n\nBozkır Yapı Ltd. Şti.\nMüdür Ali Kaya").facts
    assert (facts.sender, facts.sender_kind) == ("Bozkır Yapı Ltd. Şti.", "company")


def test_a_package_outranks_its_text_and_a_mail_header_only_fills_it(read):
    declared = DeclaredFields(date=date(2026, 4, 1), sender="Ali Kaya <ali@ornek.example>", signed=True)
    assert read(LETTER, "ust_yazi", declared=declared.model_copy(update={"official": True})).facts.date == date(
        2026, 4, 1
    )
    assert read(LETTER, "ust_yazi", format="eml", declared=declared).facts.date == date(2026, 3, 5)
    facts = read("Lambanın onarılmasını istiyorum.", format="eml", declared=declared).facts
    assert (facts.date, facts.sender, facts.sender_kind, facts.signed) == (date(2026, 4, 1), "Ali Kaya", "person", True)


def test_offsets_do_not_drift_after_dotted_capitals(read):
    assert [(entity.start, entity.text) for entity in read("İİ: Ayşe Yılmaz").facts.entities] == [(4, "Ayşe Yılmaz")]


WORDS = "İlgi: Adres: Tarih Ali KAYA İİ ß ﬁ Mah. Sok. No: 5 0532 TR33 10000000146 01.02.2026 @ a.com ' ( ٣ ²"
PIECES = [*WORDS.split(), "Ad Soyad:", "arz ederim.", "\n", "\n\n", "\t", " ", "  "]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=40).map("".join)))
def test_entities_slice_the_text_and_never_overlap(read, text):
    end = 0
    for entity in read(text).facts.entities:
        assert entity.start >= end and text[entity.start : entity.end] == entity.text != ""
        end = entity.end


def with_check_digits(stem):
    digits = [int(digit) for digit in stem]
    digits.append((7 * sum(digits[0::2]) - sum(digits[1::2])) % 10)
    return "".join(map(str, [*digits, sum(digits) % 10]))


@pytest.mark.parametrize(("stem", "tenth"), [("100000070", "0"), ("180908090", "3")])
def test_identity_number_arithmetic(read, stem, tenth):
    number = with_check_digits(stem)
    assert number[9] == tenth
    assert [(entity.kind, entity.valid) for entity in read(f"Numaram {number}.").facts.entities] == [("tckn", True)]


@pytest.mark.parametrize("text", [with_check_digits("010000070"), "9910000000146123", "T.C. Kimlik No: 10000000147"])
def test_identity_number_look_alikes_are_not_valid(read, text):
    assert not any(entity.valid for entity in read(text).facts.entities if entity.kind == "tckn")


def test_a_labelled_number_with_a_wrong_digit_is_flagged_and_masked(read):
    result = read("T.C. Kimlik No: 10000000147")
    assert [(entity.kind, entity.valid) for entity in result.facts.entities] == [("tckn", False)]
    assert result.masked == "T.C. Kimlik No: [TCKN-1]"


@pytest.mark.parametrize(
    ("typed", "request_"),
    [
        ("Yol kapanmıştır.Açılmasını istiyorum.Gereğini arz ederim.27.07.2026", "Açılmasını istiyorum."),
        ("Cevabın yorum.sayfa@ornek.example adresine gönderilmesini istiyorum.", None),
    ],
)
def test_a_sentence_ends_without_a_space_after_it_and_an_address_stays_whole(read, typed, request_):
    assert read(f"Belediyeye\n\n{typed}\nAli Kaya").facts.request == (request_ or typed)
