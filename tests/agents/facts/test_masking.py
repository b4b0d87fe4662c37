import re
from dataclasses import replace
from datetime import date

import pytest

from agents.institution import load_institution
from agents.masking import MaskingAgent
from agents.personal_data.leaks import find_leaks
from agents.personal_data.masker import Masker
from agents.results import Extraction
from agents.state import State
from corpus.document import Document
from corpus.turkish import fold, lower, strip_letters, upper
from tests.agents.letter_states import RULES

# What stands between « and » must go, and nothing else may.
ANY_CASE = [
    "komşum «barış yıldız» ve eşi «gül» hanım bahçeme çöp atıyor. «barış»a söyledim dinlemedi",
    "Ev sahibimiz «Durmuş Çakal» kontrat vermiyor, şoförünüz «Savaş Kantar» bağırdı, dedemiz «Satı» hastalandı.",
    "Ruhsatı öğrenmek istiyoruz. Mahalle sakinleri adına «Sebahattin Gök» başvurur. Kurum adına kayıtlı araç yoktur.",
    "KOMŞUM «ZÜLKÜF ÇITIRIK» VE OĞLU «BERZAN» BAHÇEME ÇÖP ATIYOR",
    "Müvekkilim «Hans Müller» ile davalı «Oleksandr Petrenko» arasında uyuşmazlık vardır.",
    "Mehmet Akif Ersoy İlkokulu önünde, Atatürk Caddesi ile Fevzi Çakmak Bulvarı "
    "kesişiminde, Yılmaz İnşaat Ltd. Şti. çalışma yapıyor.",
    "Annem «Fadime Karaoğlanoğlu»'nun (TC «123 456 789 50») maaşı yatmadı; babam «Satılmış» vefat etti.",
    "ben «ayşe nur çolakoğlu», «yeni mah 1203 sk 5/2 bornova izmir» adresinde oturuyorum tel «0 (532) 111-22-33»",
    "Bana «+90 532 111 22 33» veya «0212 555 44 33» numaralarından, «a.b_c@ornek.com.tr» adresinden ulaşın.",
    "iban «TR33 0006 1005 1978\n6457 8413 26» kart «4111 1111 1111 1111» plakam «34ABC123» diğer araç «06 a 1234»",
    "Vergi No: «1234567890» Kızılay V.D. «9876543210» Mersis No: 0123456789000015",
    "«12.03.1985» doğumlu kızım «Ela»'nın kaydı. Doğum tarihi «5 Mayıs 1990» olan «Can Öz» başvurdu.",
    "Baba Adı: «Cuma»   Ana Adı: «Döndü»\nDoğum Yeri: «Sivas»\nPasaport No: «U12345678»",
    "Adres: «Cumhuriyet Mah. Şehit Er Ali Kaya Sok.\nGül Apt. B Blok No: 4 Kat "
    "2 D: 7\n06420 Çankaya / ANKARA»\nTel: «5321112233»",
    "Evim «Bağdat Cad. 145/7 Kadıköy/İstanbul» adresindedir. 5393 sayılı Belediye "
    "Kanunu madde 15 ve 16 uyarınca 1.250.000,00 TL istiyorum.",
    "Sayı: E-12345678-622.03-20260012345 Başvuru No: 26001234567 2026/1234 E. sayılı dosya",
    'Kimden: "«YILDIRIM», «Umut»" <«u@x.com»>\nKime: Bilgi Edinme <«b@y.gov.tr»>',
    "Sorunu «ahmet»e ve «mehmet yılmaz»a anlattım, «zeynep» hanım da biliyor",
    "Katılımcılar: «Umut Işık», «Yağmur Bulut», «Savaş Güneş» ve «Özgür Tan»",
    "Zabıta memuru «Tuncer Sağıroğlu» ile işletmeci «Şiyar Aktepe» tartıştı. «Aktepe» imzadan kaçındı.",
    "Eylül ayında Aydın ilinde, Ramazan Bayramı öncesi Cuma günü Barış Parkı "
    "açıldı. Türk Telekom ve Ziraat Bankası katıldı.",
    "oğlum «muhammed emin taşkesen» 5/B sınıfında okuyor öğretmeni «sevda gökdemir» ilgilenmiyor",
    "Dairemiz «Güneş Sitesi C Blok Daire 12»'dedir. «Karaağaç Köyü No: 45 Sungurlu/Çorum» adresine tebliğ edin.",
    "T.C. Kimlik No: «1OOOOOOO146» Tel: «O532 111 22 33» e-posta: «ali veli@gmail. com»",
    "«Sevim Akbaş-Demir» ve «Ayşe YILMAZ KAYA» dilekçe verdi. «DEMİR» ailesi taşındı.",
    "tc «10000000146» «05321112233» 12.03.2026",
    "Sicil: «19-3386», abone no «B-40917», Öğrenci No.«2021457» ve Karar No: 19-3387",
    "Üst kattaki «Necmi» amca ile kapıcı «Dursun» efendi şahittir. Kiracı «Wei Zhang» çıktı.",
    "adresim «atatürk mahallesi gül sokak no 5 daire 3 merkez bolu». çöpler alınmıyor",
    "Gereğini arz ederim.\n\n«Işık Ağaçkesen»\nEmekli Öğretmen\n«Kızılırmak Mh. 1443. Cd. 25/8 Çukurambar-Ankara»",
    "gereğini arz ederim\n\n«yeter kuzucu»\n«0555 111 22 33»",
    "Hazine ve Maliye Bakanlığı, Sosyal Güvenlik Kurumu, Kamu İhale Kurumu, "
    "Elektronik Belge Yönetim Sistemi, Microsoft Office ve Google Chrome kullanır.",
    "«İnönü Bulvarı No:12/A Yenişehir» adresindeki işyerim; «1985» doğumluyum. "
    "«TR330006100519786457841326»'ya yatırın.",
    "Adres: «Bir Mayıs Mah. Şehit Jandarma Komando Er Ali Kaya Cad. 12 B 34 Ümraniye/İstanbul»",
    "Tarafıma «Yunus Emre Mahallesi Hoşdere Caddesi Papatya Apartmanı Kat:3 "
    "Daire:7 Odunpazarı Eskişehir» adresinden ulaşılabilir.",
    "Şikayetçi olduğum kişi «Recep Kuşçu» olup eşi «Nuriye» ve kardeşi «Şaban Kuşçu» da olaya karışmıştır.",
    "Vefat eden babam «Hüseyin Öztürk»'ün mirasçıları «Gül», «Barış» ve «Umut Öztürk» adına başvuruyorum.",
    "İlgi yazıda adı geçen «Ümit ŞAFAK» hakkında işlem yapılmış, «ŞAFAK»'a tebliğ edilmiştir.",
    "Fen İşleri Müdürü «Yalçın Akdere», Park ve Bahçeler Şefi «Nur Sena İpekçi» katıldı.",
    "1- «Ahmet Can» (Başkan)\n2- «Sevim Dağ» (Üye)\n3- «Mutlu Gün» (Raportör)",
    "IBAN: «TR33-0006-1005-1978-6457-8413-26» hesap sahibi «Melis Öz». Hesap no «6457841326».",
    "TC:«100.000.001-46» kimlik no «1 0 0 0 0 0 0 0 1 4 6» ve «10000\n000146»",
    "2577 sayılı İdari Yargılama Usulü Kanunu'nun 11. maddesi, Danıştay 10. "
    "Dairesinin E.2021/1234 K.2022/5678 sayılı kararı, 12 ada 34 parsel, 2026/45 İKN.",
    "Karayolları Genel Müdürlüğü, Devlet Su İşleri, Türkiye İş Kurumu, Kızılay, "
    "Yeşilay, Anadolu Ajansı, Yunus Emre Enstitüsü ve Sabiha Gökçen Havalimanı ile görüşüldü.",
    "Kadıköy'den Üsküdar'a, oradan Beyoğlu ve Bayrampaşa'ya gidildi. Kemalpaşa "
    "ve Mustafakemalpaşa ilçeleri ile Fatih ilçesi etkilendi.",
    "Toplam 12.345.678,90 TL ve 1234567890 adet; barkod 8690123456789, fatura no ABC2026000001234, saat 14.30.",
    "Yenimahalle Belediyesi, Çamlık Parkı, Atatürk Kültür Merkezi, Nene Hatun "
    "Kız Yurdu ve Mimar Sinan Üniversitesi temsilcileri katıldı.",
    "«06ABC06» ve «35 AB 1234» plakalı araçlar ile «34-TK-4782» plaka.",
    "Sayın Valim, Sayın Başkanım, Sayın İlgili, Sayın Yetkili, Sayın Müdürüm durumu biliyorsunuz.",
    "Saygılarımla,\n«Dilek»",
    "ADI SOYADI : «MUTLU SAVAŞ»   T.C. : «10000000146»\nÖĞRENCİ NO : «2021123045»",
    "Kent Konseyi, Sıfır Atık Projesi, Beyaz Masa, Halk Ekmek, Mavi Kart, Akıllı "
    "Şehir ve Açık Veri Portalı hakkında Bilgi Edinme Değerlendirme Kuruluna yazdım.",
    "Arz ederim.\n«Nazan Üstündağ»\n«Kazım Karabekir Mah. 860. Sok. No: 4\nGaziosmanpaşa»\n«0 216 555 12 12»",
    "«Ayşe»'nin annesi «Fatma»yla konuştum, «Hasan»lar taşındı.",
    "Bahçeyi her sabah «Kemal Demirler» suluyor.",
    "Ek: «oya_tunc»_kimlik.pdf, «OyaTunc».jpg\n\nArz ederim.\n«Oya Tunç»",
    "Arsayı geçen yıl yüksek bir bedelle «Meh-\nmet Karaosman-\noğlu» satın almıştır.",
    "Yerinde keşfi yüklenici adına «Zbigniew Wrzesniak» yapmıştır.",
    "Ben açamazsam kardeşim «barış»ı arayın, arabayı da «Hamparsum» usta onarıyor.",
    "Sıra | Adı Soyadı | Doğum Tarihi | Görevi\n1 | «Bulut Gezer» | «02.03.1980» | Şoför\n"
    "2 | «Yazgı Okuyan» | «04.05.1991» | İşçi",
    "Kimden: «Beata Wrzesniak» <«b@ornek.example»>\n\nYarın gelemiyorum.",
    "Çocuğun doğum tarihi («5 Mart 2017») yanlış yazılmış; bana «0049 30 1234567» numarasından ulaşın.",
    "Biz «Gül Mahallesi Lale Sokak numara kırk iki» de oturuyoruz.",
    "Arz ederim.\n«Ali Kaya»\n«Çamlık Sitesi B-4»\n«Lindenweg 12, 50667 Köln»\n«Hamam Yokuşu 3, Yelbeyi»",
    "Arz ederim.\nBoz Yazılım A.Ş.\n14.04.2026\n«Teknopark Bulvarı No: 14»\nTel: «0532 111 22 33»",
    "Lale Caddesi 3 haftadır kapalı. Temel İş Sağlığı eğitimini Kuzey Harita Mühendislik verdi.",
]
WITH_CAPITALS = [
    "Törene «Sevim Ocak», «Hasan Pazar» ve «Durmuş Ali Yağlıcı» katıldı. Resimleri «Eren» çekti.",
    "Tapu «Fatma Zehra Nur Kılıçoğlu Aksoy» ile «Işıl Tan-O'Brien» adına kayıtlıdır.",
    "Davacının vekili: Av. «Kutay\nIşın»\nKonu: Keşif",
    "«Sarı Çizmeli» isimli şahıs ile «Tomris Pekmezci» geldi. «Bedirxan Zozan» da geldi.",
    "Personelimiz «Güven ATEŞ» (Sicil: «45871») ile «Doğa SU» görevlendirilmiştir. «ATEŞ»'in izni bitti.",
    "Olayı gören «A. Yılmaz» ve «M. Ali Demir» anlattı. Sn. «Çelik» de oradaydı.",
    "Dün «Deniz Kaya» geldi. «Kaya» uyarıları dinlemedi, deniz kenarındaki kaya düştü.",
    "Bunu «Ali Kaya» Gültepe Mahallesi'nde gördü; olayı bizim sokaktaki esnaf «Nuri\nÇakal» da görmüştür.",
]


def assert_masks_exactly(read, marked):
    text = re.sub("[«»]", "", marked)
    expected = re.sub("«[^»]*»", "#", marked)
    masked = re.sub(r"\[[^\]]+-\d+\]", "#", read(text).masked)
    assert re.findall(r"\w+", masked) == re.findall(r"\w+", expected)


@pytest.mark.parametrize("change", [str, lower, upper, strip_letters])
@pytest.mark.parametrize("marked", ANY_CASE, ids=range(len(ANY_CASE)))
def test_personal_data_goes_and_the_rest_stays(read, marked, change):
    assert_masks_exactly(read, change(marked))


@pytest.mark.parametrize("marked", WITH_CAPITALS, ids=range(len(WITH_CAPITALS)))
def test_capitals_give_away_names_that_no_list_has(read, marked):
    assert_masks_exactly(read, marked)


def test_the_same_person_gets_the_same_placeholder(read):
    text = "Ayşe Hanım aradı. AYŞE YILMAZ ile Mehmet Demir geldi; Demir'in eşi ayşe yılmaza ve A. Yılmaz'a sordu."
    assert read(text).masked == (
        "[KİŞİ-1] Hanım aradı. [KİŞİ-1] ile [KİŞİ-2] geldi; [KİŞİ-2]'in eşi [KİŞİ-1]a ve [KİŞİ-1]'a sordu."
    )


def test_the_example_in_the_manual(read):
    text = "Komşum Deniz Kaya'nın 34 ABC 123 plakalı aracı yolu kapatıyor. Deniz Bey 0532 111 22 33'ten aranabilir."
    assert read(text).masked == (
        "Komşum [KİŞİ-1]'nın [PLAKA-1] plakalı aracı yolu kapatıyor. [KİŞİ-1] Bey [TELEFON-1]'ten aranabilir."
    )


def test_any_mark_typed_for_an_apostrophe_is_one(read):
    for mark in "'’`´":
        assert read(f"Dun Ali Kaya{mark}ya anlattim.").masked == f"Dun [KİŞİ-1]{mark}ya anlattim."
        assert strip_letters(f"Kaya{mark}ya") == fold(f"Kaya{mark}ya").capitalize() == "Kaya'ya"


def test_relatives_with_one_surname_are_different_people(read):
    assert read("Ali Kaya ve Ayşe Kaya geldi.").masked == "[KİŞİ-1] ve [KİŞİ-2] geldi."


def test_a_number_keeps_its_placeholder_however_it_is_spaced(read):
    assert read("0532 111 22 33, +905321112233, 0533 111 22 33").masked == "[TELEFON-1], [TELEFON-1], [TELEFON-2]"


@pytest.fixture
def masker(read):
    text = "Talebimi arz ederim.\nAd Soyad: Işıl Çınaraltı\nSicil No: 40217\nTel: 0532 111 22 33"
    return Masker(text, read(text).facts.entities, RULES)


def test_another_text_gets_the_same_placeholders(masker):
    other = "ISIL CINARALTI (40217) 05321112233 numarasını verdi; çınaraltının talebi [KİŞİ-1] içindir."
    assert (
        masker.mask(other)
        == "[KİŞİ-1] ([KAYIT-NO-1]) [TELEFON-1] numarasını verdi; [KİŞİ-1]nın talebi [KİŞİ-1] içindir."
    )


def test_data_that_only_the_other_text_holds_is_masked_and_comes_back(masker):
    masked = masker.mask("Işıl Hanım'a Mehmet Demir bakacak.")
    assert masked == "[KİŞİ-1] Hanım'a [KİŞİ-2] bakacak."
    assert masker.unmask(masked + " [KİŞİ-9]") == "Işıl Çınaraltı Hanım'a Mehmet Demir bakacak. [KİŞİ-9]"


def test_a_name_of_everyday_words_is_masked_where_another_text_repeats_it(read):
    text = "Ad Soyad: yaz gelir\nOnarım istiyorum."
    masker = Masker(text, read(text).facts.entities, RULES)
    assert masker.mask("Dilekçeyi yaz gelir vermiştir.") == "Dilekçeyi [KİŞİ-1] vermiştir."


def test_a_placeholder_typed_in_the_document_stays_text(read):
    text = "[KİŞİ-1] ile Ayşe Yılmaz geldi."
    masker = Masker(text, read(text).facts.entities, RULES)
    assert masker.text == "[KİŞİ-1] ile [KİŞİ-2] geldi."
    assert masker.unmask(masker.text) == text


def test_the_summary_has_a_masked_form(read):
    result = read("Onarım istiyorum.\nDeniz Kaya", summary="DENİZ KAYA onarım istiyor.")
    assert result.masking.part.summary == "[KİŞİ-1] onarım istiyor."
    assert not result.masking.doubts


@pytest.mark.parametrize(
    ("text", "categories"),
    [
        ("Oğlum DİYALİZ tedavisi görüyor.", ["saglik"]),
        ("Sabıka kaydım ve sendika üyeliğim soruldu.", ["ceza_mahkumiyeti", "uyelik"]),
        ("Sağlık Bakanlığı binasındaki engelli rampası kırık.", []),
    ],
)
def test_special_categories_are_flagged(read, text, categories):
    outcome = read(text).masking
    assert outcome.part.special_categories == categories
    assert bool(outcome.warnings) == bool(categories)


@pytest.mark.parametrize(
    ("masked", "kind"),
    [
        ("no 100_000_001_46", "T.C. kimlik numarası"),
        ("0532_111_22_33", "telefon numarası"),
        ("TR33 0006 1005 1978 6457 8413 26", "IBAN"),
        ("ali@ornek", "e-posta adresi"),
        ("Lale Sok. No: 3", "adres"),
        ("[KİŞİ-1] Yılmaz geldi", "kişi adı"),
        ("Dün Zort Bey geldi", "kişi adı"),
    ],
)
def test_the_leak_check_sees_each_kind(masked, kind):
    assert find_leaks(masked) == [kind]


def test_a_leak_sends_the_case_to_a_person_without_repeating_the_value():
    state = State.of(Document(text="Numaram 10000000146."), RULES, date(2026, 3, 5))
    outcome = MaskingAgent(load_institution()).run(replace(state, extraction=Extraction()))
    assert "T.C. kimlik numarası" in outcome.doubts["masking_leak"]
    assert "10000000146" not in outcome.doubts["masking_leak"]


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Annem Ayşe Demir (doğum: 03.05.1948) hastadır.", "1948"),
        ("Sivas'ta doğdum.", "Sivas"),
        ("Yukarı Çamlı Köyü, cami karşısı, Taşköprü/Kastamonu adresinde oturuyoruz.", "Taşköprü"),
        ("Evim 1234 ada 56 parselde bulunmaktadır.", "1234"),
        ("Passport U12345678", "12345678"),
        ("SGK no 4 1234 01 01 1234567 034", "034"),
        ("Telefonlarım: ev 2124178821", "4178821"),
        ("Sıra   Adı Soyadı      Sicil\n1      Yeliz Kuzu      40871", "40871"),
        ("Müvekkil Orhan Sancaktar yaralandı.\nEkler: epikriz_sancaktar.pdf", "sancaktar"),
        ("Bana ayse_yilmaz35 hesabından yazın.", "35"),
        ("Adı Soyadı: Gülay Hanım ERTEM", "ERTEM"),
        ("Adı Soyadı: Elif Ülkü BAŞKAYA", "BAŞKAYA"),
        ("Dilekçeyi komşum Иван Петров ile yazdım.", "Петров"),
        ("Lambanın onarılmasını arz ederim.\nAdı Soyadı: محمد الأحمد", "محمد"),
        ("Vergi dairesi ve no: Karaova / 9876543217", "9876543217"),
        ("Kullanıcı adım scaglayan1975, şifrem Karaova.1975! oldu.", "1975"),
        ("Dükkânımız Lale Caddesi 14, belediye karşısıdır.", "14"),
        ("Onarım istiyorum.\n\nAyşe Kaya\nÇamlıtepe\nMahallesi Gül Sok. No: 4", "Çamlıtepe"),
        ("Parayı DE89 3704 0044 0532 0130 00 hesabına yatırın.", "3704"),
        ("Bana fb1907_ayse hesabından yazın.", "1907"),
        ("Beni (312) 417 88 21 arayabilirsiniz.", "417"),
        ("Ödemeyi 4111 22** **** 1234 ile yaptım.", "1234"),
        ("Ben Ali Kaya, Hasan oğlu, Sivas 01.01.1970, başvuruyorum.", "1970"),
        ("müvekkilim bahaettin mudanyalı adına yazıyorum.", "mudanyalı"),
        ("müvekkilim saadettin kaya adına yazıyorum.", "saadettin"),
        ("okulun öğrencisi ali can sezerli için yazıyorum.", "sezerli"),
        ("Onarılmasını arz ederim. 21.09.2026 Muharrem Kalaycılar İmza", "Kalaycılar"),
        ("evin önceki sahibi hamdi söğütçüler adına verilmiş.", "söğütçüler"),
        ("Arz ederim.\n\nTomrisa Kantar Fen İşleri Müdürlüğü", "Kantar"),
        ("IP adresim 192.0.2.44.", "192"),
        ("Profilim: https://sosyal.example/sukru.caglayan", "caglayan"),
    ],
)
def test_rarer_personal_data_is_masked_by_a_rule_that_is_named(read, text, secret):
    found = read(text)
    assert secret not in found.masked
    assert all("." in span.rule or span.rule == "repeat" for span in found.masking.part.spans)


@pytest.mark.parametrize(
    "text",
    [
        "Aşağıdaki temel ilkeler uygulanır. Bakım Temel İlkeleri ile TYÇÇ Temel alan yeterlikleri gözetilir.",
        "T.C.\nAKSUVAR\n3. İDARE MAHKEMESİ\nDAVALI : Aksuvar Su ve Kanalizasyon İdaresi Genel Müdürlüğü",
        "Borçlu: Güneykent Aile ve Sosyal Hizmetler İl Müdürlüğü\nÇıkaran merci: T.C. Gölyazı İl Halk Kütüphanesi",
        "Vergi dairesi: Çankaya V.D.\nDoğrulama Kodu: 12345678-901F-4AAA-B000-ABCDEF000000",
        "Şifremi unuttum, kullanıcı adı değişti. Ayrıntı "
        "https://kurum.example/duyuru sayfasında, 3.2.1.4 bölümündedir.",
    ],
)
def test_look_alikes_of_names_and_secrets_stay_readable(read, text):
    assert read(text).masked == text


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("Hırsızlıktan hüküm giydim.", "ceza_mahkumiyeti"),
        ("Panik bozukluk nedeniyle izin istiyorum.", "saglik"),
        ("Kanım A Rh pozitiftir.", "saglik"),
        ("EMEK SENDİKASI\n\nAşağıda adı yazılı üyelerimizin kesintisi yapılmamıştır.", "uyelik"),
    ],
)
def test_special_categories_in_everyday_words(read, text, category):
    assert category in read(text).masking.part.special_categories
