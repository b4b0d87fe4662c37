"""Complete documents laid out in unusual ways: each has its date read and is asked for nothing."""

from datetime import date

import pytest

from corpus.turkish import fold, upper

PARTS = {
    "to": "YELBEYİ BELEDİYE BAŞKANLIĞINA\n\n",
    "asks": "Sokağımızdaki lamba yanmıyor. Onarılmasını arz ederim.",
    "id": "10000000146",
    "home": "Gül Mah. Lale Sok. No: 3 Yelbeyi",
    "signs": "02.03.2026\nAyşe Yılmaz\n10000000146\nGül Mah. Lale Sok. No: 3 Yelbeyi",
    "head": "T.C.\nYELBEYİ VALİLİĞİ\n",
    "fields": "Sayı: E-12345678-622.03-417\nTarih: 02.03.2026\nKonu: Onarım\n\n",
    "text": "Binanın çatısı onarılmış olup belgeleri ekte gönderilmiştir.\n\nNuri ÇAM\nVali\n",
}
PETITIONS = {
    "no colons": "Giriş Türü e-Devlet\nİşlem Zamanı 02/03/2026 09:15\nAdı Umut\nSoyadı Deniz\nKimlik No {id}\n"
    "Yerleşim Yeri {home}\nAçıklama: {asks}",
    "keys on one line": '{{"ad_soyad": "Ayşe Yılmaz", "tc": "{id}", "adres": "{home}", '
    '"created_at": "2026-03-02T09:15:00", "mesaj": "{asks}", "kimlik_dogrulama": "e-Devlet"}}',
    "signatures in a table": "{to}{asks} 02.03.2026\n\nSıra | Adı Soyadı | Kimlik | Adres | İmza\n"
    "1 | Ayşe Yılmaz | {id} | Kuyu Çıkmazı 2 | imza",
    "login in a sentence": "Kimlik e-Devlet şifresi ile doğrulanmıştır\n{to}{asks}\n{signs}",
    "login below a heading": "Başvuru Detayı\nBaşvuru Yolu: İnternet (e-Devlet ile giriş)\n\n{asks}\n{signs}",
    "notice of signature": "{to}{asks}\n{signs}\nBu başvuru mobil imza ile imzalanmıştır.",
    "thumbprint": "{to}{asks}\n{signs}\n(parmak basmıştır)",
    "named in the text": "{to}Ben {id} T.C. kimlik numaralı Ayşe Yılmaz, {home} adresinde oturuyorum. {asks} "
    "02.03.2026\nİmza",
    "name before address": "ben yağmur kaya çınar mah 12 sk no 7 de oturuyom tcm {id} lambayı yaptırın artık\n"
    "02.03.2026\nimza",
    "village": "{to}{asks}\n02.03.2026\nAyşe Yılmaz (imza)\n{id}\nKaracaören Köyü Yelbeyi",
    "address for the answer": "{to}{asks} Cevabı {home} adresine yollayın. 02.03.2026\nAyşe Yılmaz (imza) {id}",
    "one line": "{asks} 2 Mart 2026, Ayşe Yılmaz, TC {id}, {home}, imza.",
    "one line with dashes": "{asks}\nAyşe Yılmaz - {id} - {home} - 2 Mart 2026 - imza",
    "shortest date": "Yelbeyi, 2.3.26\n{to}{asks} Dayanağı şartname 1.4.26\nAyşe Yılmaz (imza)\n{id}\n{home}",
    "applies in other words": "{to}Kararın düzeltilmesi için şikâyet başvurusunda bulunuyorum.\n{signs}\nİmza",
    "registry stamp": "GELEN EVRAK\nTarih: 05.03.2026\n\n{to}{asks}\n{signs}\nİmza",
    "quoted mail": "Kimden: a@ornek.example\nTarih: 02.03.2026\n\n{asks}\nAyşe Yılmaz\nimza\n{id}\n{home}\n\n"
    "20 Şub 2026 14:02 tarihinde Beyaz Masa şunu yazdı:\n> Başvurunuz alınmıştır.",
    "indirect request": "{to}Kararınızı gözden geçirmenizi, yoksa dava açacağımı bildiririm.\n{signs}\nİmza",
}
RECORD = (
    "TUTANAK\nDepoda saat 10.00'da sürücü Ali Kaya (d. 03.09.1978) dinlendi. Ruhsat 19.10.2026'ya kadar geçerlidir.\n\n"
)
OTHERS = {
    "labels without colons": ("ust_yazi", "{head}Sayı E-12345678-622.03-417   02.03.2026\nKonu Onarım\n\n{to}{text}"),
    "rare addressee": ("ust_yazi", "{head}{fields}YELBEYİ TİCARET BORSASINA\n\n{text}"),
    "rare letterhead": ("ust_yazi", "T.C.\nYELBEYİ LİMAN İŞLETMESİ\n{fields}{to}{text}"),
    "below a covering note": ("ust_yazi", "{head}Yazımız aşağıdadır.\n\n{fields}{to}{text}"),
    "semicolon": ("cevap_yazisi", "{head}{fields}{to}İlgi; 10.02.2026 tarihli yazınız.\n\n{text}"),
    "spaced label": ("genelge", "{head}{fields}{text}\nD A Ğ I T I M :\nTüm birimler"),
    "dated in its last sentence": (
        "tutanak",
        RECORD + "İşbu kâğıt 02.03.2026 günü imza altına alındı.\nOya Dur (imza)",
    ),
    "dated by its author": (
        "rapor",
        "ÇATI İNCELEME NOTU\n\nÇatıda delik görülmüştür. Onarılması önerilir.\n\n"
        "İnş. Müh. Oya Dur tarafından 02.03.2026'da hazırlanmıştır.\nİmza",
    ),
    "spaced approval": (
        "onayli_belge",
        "{head}{fields}Çatının onarılmasını arz ederim.\n\nOya Dur\nMüdür\n\nU Y G U N D U R\nNuri ÇAM\nVali",
    ),
    "dated with no subject": (
        "rapor",
        "ÇATIYA İLİŞKİN İNCELEME\nÇatıda delik görülmüştür. Onarılması önerilir.\n"
        "Tarafımdan 02.03.2026 tarihinde düzenlenmiştir.\nOya Dur (imza)",
    ),
}
COMPLETE = {name: ("dilekce", text) for name, text in PETITIONS.items()} | OTHERS


@pytest.mark.parametrize("change", [str, upper, fold])
@pytest.mark.parametrize("name", COMPLETE)
def test_nothing_is_demanded(read, name, change):
    kind, text = COMPLETE[name]
    result = read(change(text.format(**PARTS)), kind)
    assert (result.missing, result.facts.date) == (set(), date(2026, 3, 2))


def test_a_neighbours_number_and_address_are_not_the_writers(read):
    text = "Komşum Ali Kaya (TC {id}) {home} adresinde oturuyor. Uyarılmasını istiyorum.\n02.03.2026\nOya Dur\nİmza"
    assert read(text.format(**PARTS)).missing == {"tc_kimlik", "adres"}


def test_the_writer_is_the_one_who_says_so(read):
    assert read("Paramı geri istiyorum kart eşim Ali Kaya adına ben Oya Kaya").facts.sender == "Oya Kaya"


def test_an_empty_heading_and_a_dotted_line_are_gaps(read):
    text = "TOPLANTI TUTANAĞI\nTarih: 02.03.2026 14:00\nYer: Salon\nGündem: Bütçe\nKonu görüşülmüştür.\n\nKararlar:\n\n"
    assert read(text + "Oya Dur ..........", "tutanak").missing == {"katilimcilar", "kararlar", "imzalar"}


@pytest.mark.parametrize(
    ("heading", "blocks"),
    [("CİMER BAŞVURU FORMU", False), ("Cumhurbaşkanlığı İletişim Merkezi", False), ("Konu: CİMER başvurum", True)],
)
def test_nobody_is_asked_to_sign_a_cimer_printout(read, heading, blocks):
    gaps = read((heading + "\n\n{asks}\n{signs}").format(**PARTS)).gaps
    assert [(gap.field, gap.blocking) for gap in gaps] == [("imza", blocks)]


def test_double_spacing_does_not_part_a_name(read):
    lines = [
        "Bitişik arsada geçen ay yüklenici Sadık",
        "Yurtsever izinsiz olarak kazıya başladı ve",
        "duvarımız o günden sonra",
    ]
    text = "\n\n".join([*lines, "çatladı."])
    assert read(text).masked.startswith("Bitişik arsada geçen ay yüklenici [KİŞİ-1] izinsiz")
