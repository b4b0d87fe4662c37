import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.prose.names import dative, genitive, office_name, person_name
from agents.prose.normaliser import TextNormaliser
from agents.prose.persons import to_the_reader
from agents.prose.request import asked_clause
from corpus.turkish import fold
from corpus.turkish.sentences import split_sentences


@pytest.mark.parametrize(
    ("typed", "to", "of"),
    [
        ("KARAOVA VALILIGI", "Karaova Valiliğine", "Karaova Valiliğinin"),
        ("GELİR İDARESİ BAŞKANLIĞI", "Gelir İdaresi Başkanlığına", "Gelir İdaresi Başkanlığının"),
        ("Sosyal Güvenlik Kurumu", "Sosyal Güvenlik Kurumuna", "Sosyal Güvenlik Kurumunun"),
        ("Tapu Müdürlüğü", "Tapu Müdürlüğüne", "Tapu Müdürlüğünün"),
        ("Genel Müdürlük", "Genel Müdürlüğe", "Genel Müdürlüğün"),
        ("DANIŞTAY", "Danıştaya", "Danıştayın"),
        ("Örnek Gıda A.Ş.", "Örnek Gıda A.Ş.'ye", "Örnek Gıda A.Ş.'nin"),
        ("ÖRNEK YAPI LTD. ŞTİ.", "Örnek Yapı Ltd. Şti.'ne", "Örnek Yapı Ltd. Şti.'nin"),
        ("SGK", "SGK'ye", "SGK'nin"),
    ],
)
def test_an_offices_endings(typed, to, of):
    assert (dative(office_name(typed)), genitive(office_name(typed))) == (to, of)


@pytest.mark.parametrize(
    ("name", "ending"),
    [("Ali IŞIK", "'ın"), ("Ece KÖSE", "'nin"), ("Can ÖZ", "'ün"), ("Su KUZU", "'nun"), ("Ata KEMAL", "'in")],
)
def test_a_persons_genitive(name, ending):
    assert genitive(name, person=True) == name + ending


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ismail çelik", "İsmail ÇELİK"),
        ("songul ates", "Songül ATEŞ"),
        ("ALI YILMAZ", "Ali YILMAZ"),
        ("Elif Sahin", "Elif ŞAHİN"),
    ],
)
def test_a_name_gets_its_turkish_letters(typed, name):
    assert person_name(TextNormaliser(typed).letters(typed, name=True)) == name


@pytest.mark.parametrize(
    ("typed", "retyped"),
    [
        ("sokagimizdaki cop konteyneri tasiyor, bakar misiniz", "sokağımızdaki çöp konteyneri taşıyor, bakar mısınız"),
        ("CIMER BASVURUMA 5 MART'TA SGK CEVAP VERMEDI", "CİMER başvuruma 5 Mart'ta SGK cevap vermedi"),
        ("YALI MAHALLESİ İÇİN IŞIK İSTİYORUZ", "Yalı Mahallesi için ışık istiyoruz"),
        (
            "sifremi ali.sahin@example.org adresine 2026/41'i yazip gonderin",
            "şifremi ali.sahin@example.org adresine 2026/41'i yazıp gönderin",
        ),
        ("Sisli havada Isparta yolu açık kalsın", "Sisli havada Isparta yolu açık kalsın"),
    ],
)
def test_a_sentence_is_retyped_in_proper_turkish(typed, retyped):
    assert TextNormaliser(typed).sentence(typed) == retyped


@given(st.text(alphabet="abcçgğıIİiosşuü '’.@1\n", max_size=60))
def test_retyping_changes_nothing_but_case_and_turkish_letters(text):
    assert fold(TextNormaliser(text).sentence(text)) == fold(text)


@pytest.mark.parametrize(
    ("request_", "clause"),
    [
        (
            "Bu nedenle yolun onarılmasını ve kasis konulmasını saygılarımla arz ederim.",
            "yolun onarılması ve kasis konulması",
        ),
        ("657 sayılı Kanunun 104. maddesi gereğince izin verilmesi hususunda gereğini arz ederim.", "izin verilmesi"),
        ("Cezaya itiraz ediyorum, kararın geri alınmasını istiyorum.", "kararın geri alınması"),
        ("Ruhsatı olup olmadığının bildirilmesini dilerim.", "Ruhsatı olup olmadığının bildirilmesi"),
        ("Gecikme zammı işletilmemesini, aksi halde dava açacağımı bildiririm.", "Gecikme zammı işletilmemesi"),
        ("1. Yolun açılmasını, 2. Suyun verilmesini rica ederim.", "Yolun açılması, suyun verilmesi"),
        ("Durak yapılmasını 3071 sayılı Kanun uyarınca arz ederim.", "Durak yapılması"),
        ("Formun gönderilmesi hususunda;\nGereğini rica ederim.", "Formun gönderilmesi"),
        ("Sayacın kontrolünü ve faturanın iptalini istiyorum.", "Sayacın kontrolü ve faturanın iptali"),
        ("İşbu dilekçemle, harcın iadesini talep ederim.", "harcın iadesi"),
        ("Gereğinin yapılmasını arz ederim.", None),
        ("Lütfen ilgilenir misiniz?", None),
    ],
)
def test_the_clause_that_is_asked(request_, clause):
    assert asked_clause(request_) == clause


@pytest.mark.parametrize(
    ("clause", "turned"),
    [
        ("belgelerimin adresime gönderilmesi", "belgelerinizin adresinize gönderilmesi"),
        ("bakım raporunun Müdürlüğümüze iletilmesi", "bakım raporunun Müdürlüğünüze iletilmesi"),
        ("afişlerimizde logonuzun kullanılması", "afişlerinizde logomuzun kullanılması"),
        ("ekteki formun imzalanması", None),
        ("bisikletimin bana verilmesi", "bisikletinizin size verilmesi"),
        ("ödediğim harcın aşağıda yazılı hesabıma iadesi", "ödediğiniz harcın belirtilen hesabınıza iadesi"),
        ("kaldırımın ve klimanın onarımı", "kaldırımın ve klimanın onarımı"),
        ("işçiyim kadro verilmesi", None),
    ],
)
def test_the_first_person_is_turned_only_where_that_is_sure(clause, turned):
    assert to_the_reader(clause) == turned


def test_abbreviations_and_wraps_end_no_sentence():
    text = "Çınar Mah. 5. Sok. adresindeki\nevim 01.02.2026 günü su aldı. Prof. Dr. Ay gördü! Yardım edin."
    assert [sentence.split()[-1] for sentence in split_sentences(text)] == ["aldı.", "gördü!", "edin."]
