"""The two agents on documents that they were not trained on."""

import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.institution import load_institution
from agents.learning.canonical import canonical, read_canonical
from agents.rules.rulebook import InvalidConfiguration
from agents.thresholds import REVIEW_BELOW
from corpus.reading import read_document
from corpus.turkish import lower, strip_letters, upper
from tests.doubles import FakeEncoder

LETTERHEAD = "T.C.\nKUMLUK VALİLİĞİ\n{sender}\n\nSayı : E-1234-010-77\nKonu : {subject}\n04.05.2026\n\n"


def letter(subject, body, sender="Özel Kalem"):
    return LETTERHEAD.format(sender=sender, subject=subject) + body + "\n\nAyla Kurt\nVali a."


SAMPLES = {
    ("dilekce", "basin_halkla_iliskiler"): "Merhaba, sokağımızdaki lambalar yanmıyor, akşamları eve korkarak "
    "gidiyorum. Tutanak da tutuldu ama gelen olmadı. Onarılmasını istiyorum.\nAyla Kurt",
    ("dilekce", "hukuk"): "Kumluk Belediyesine\n\nKazı yüzünden evimin duvarı çöktü. Bilirkişi raporu ektedir. "
    "Zararımın tazmin edilmesini talep ederim.\nAyla Kurt",
    ("ust_yazi", "destek_hizmetleri"): letter(
        "Sayım tutanağı", "KUMLUK BELEDİYESİNE\n\nAmbar sayım tutanağı ekte gönderilmiştir. İncelenmesini rica ederim."
    ),
    ("cevap_yazisi", "insan_kaynaklari"): letter(
        "Nakil", "Sayın Can Er\nİlgi: 02.04.2026 tarihli dilekçeniz.\nKadro olmadığından atamanız uygun görülmemiştir."
    ),
    ("bilgilendirme", "bilgi_islem"): letter(
        "Kesinti", "TÜM BİRİMLERE\n\nSunucu bakımı nedeniyle pazar günü internet kesilecektir. Personele duyurulur."
    ),
    ("genelge", "mali_hizmetler"): letter(
        "Ödemeler", "GENELGE\n2026/2\n\nÖdenek aşılmayacak, avanslar zamanında kapatılacaktır. Uyulmasını rica ederim."
    ),
    ("onayli_belge", "genel_mudurluk"): letter(
        "Protokol", "VALİLİK MAKAMINA\n\nİş birliği protokolünün imzalanmasını olurlarınıza arz ederim.\n\nO L U R"
    ),
    ("tutanak", "yazi_isleri"): "TUTANAK\n\nBugün saat 10.00'da arşivde, saklama süresi dolan 40 klasör evrak imha "
    "edilmiştir. İşbu tutanak birlikte imzalanmıştır.\nAyla Kurt",
    ("rapor", "strateji"): "PERFORMANS RAPORU\nHazırlayan: Ayla Kurt\nBulgular: Stratejik plandaki on hedefin sekizi "
    "gerçekleşmiştir.\nSonuç: Göstergelerin yenilenmesi önerilir.",
    (
        "diger",
        "mali_hizmetler",
    ): "FATURA\nFatura no: 881\nAyla Kurt\nAra toplam 900,00 KDV 180,00\nÖdenecek tutar 1.080 TL",
}
MAIL_HEADER = "Kimden: Can Er <can@example.com>\nKime: bilgi@kurum.example\nTarih: 5 Mayıs 2026\nKonu: Fwd: evrak\n\n"
RETYPINGS = {
    "capitals": upper,
    "english capitals": str.upper,
    "lower case": lower,
    "no Turkish letters": strip_letters,
    "hard wraps": lambda text: "\r\n".join(textwrap.fill(line, 60) for line in text.split("\n")),
    "one line": lambda text: " ".join(text.split()),
    "e-mail header": lambda text: MAIL_HEADER + text,
    "quoted earlier mail": lambda text: f"{text}\n\n> Sayın Kurt, başvurunuz incelenmiştir.",
    "attachment": lambda text: f"{MAIL_HEADER}Ektedir.\n\n--- Ek dosya: a.pdf ---\n{text}",
}


@pytest.fixture(scope="module")
def desk_with_encoder(open_desk, tmp_path_factory):
    encoder = FakeEncoder()
    return open_desk(tmp_path_factory.mktemp("meaning"), encoder=encoder), encoder


@pytest.mark.parametrize(("labels", "text"), SAMPLES.items())
def test_each_type_and_unit_is_recognised_with_evidence(desk, labels, text):
    classification, routing = desk(text)
    assert (classification.type, routing.unit) == labels
    assert min(classification.confidence, routing.confidence) >= REVIEW_BELOW
    for evidence in (classification.evidence, routing.evidence):
        assert len(evidence) >= 2
        assert "Ayla" not in " ".join(evidence)


@pytest.mark.parametrize("retype", RETYPINGS.values(), ids=RETYPINGS)
def test_retyping_changes_neither_answer_nor_confidence(desk_with_encoder, retype):
    desk, _ = desk_with_encoder
    for text in SAMPLES.values():
        assert desk(retype(text)) == desk(text)


def test_a_paper_poured_into_a_narrow_column_keeps_its_type_and_unit(desk):
    for labels, text in SAMPLES.items():
        assert desk.answer("\r\n".join(textwrap.wrap(text, 31, break_long_words=False))) == labels


@pytest.mark.parametrize("name", ["Şükrü Çağlayangil", "Onur Vergili", "[KİŞİ-1]"])
def test_another_name_does_not_change_the_answer(desk, name):
    for labels, text in SAMPLES.items():
        assert desk.answer(text.replace("Ayla Kurt", name)) == labels


def test_misread_letters_and_broken_words_are_repaired():
    assert canonical("Başkanl1ğ1na gönde-\nrilmiştir 0LUR") == "baskanligina gonderilmistir olur"


def test_only_the_number_of_a_law_is_kept():
    assert canonical("4982 sayılı Kanun, 2026/114 sayılı yazı, 3.180 TL") == "4982 sayili kanun 0 sayili yazi 0 tl"


def test_the_subject_of_a_short_email_is_used_for_routing(desk):
    mail = "Kimden: a@example.com\nKonu: {}\n\nMerhaba, iki hafta oldu, hâlâ bekliyorum."
    assert desk.answer(mail.format("Emlak vergisi iadesi"))[1] == "mali_hizmetler"
    assert desk.answer(mail.format("Yıllık izin"))[1] == "insan_kaynaklari"


@pytest.mark.parametrize(
    ("addressee", "unit"),
    [
        ("HUKUK MÜŞAVİRLİĞİNE", "hukuk"),
        ("Personel Daire Başkanlığı'na", "insan_kaynaklari"),
        ("ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE\n(Strateji Geliştirme Dairesi)", "strateji"),
    ],
)
def test_the_addressee_outweighs_the_senders_letterhead(desk, addressee, unit):
    body = f"{addressee}\n\nEkli listenin incelenerek sonucun bildirilmesini rica ederim."
    _, routing = desk(letter("Liste", body, sender="Bilgi İşlem Müdürlüğü"))
    assert routing.unit == unit
    assert "hitap" in routing.evidence[0]


def test_a_numbered_circular_differs_from_a_letter_that_cites_one(desk):
    rules = "Taşıtlar görev emri olmadan çıkarılmayacaktır. Gereğini rica ederim."
    assert desk.answer(letter("Taşıtlar", f"2026/4 SAYILI GENELGE\n{rules}"))[0] == "genelge"
    cites = "KUMLUK BELEDİYESİNE\n2026/4 sayılı Genelge uyarınca taşıt listesinin gönderilmesini rica ederim."
    assert desk.answer(letter("Taşıtlar", cites))[0] == "ust_yazi"


def test_the_institutions_own_name_is_not_its_head_office(desk):
    assert (
        desk.answer("Örnek Kurum Genel Müdürlüğüne\nFazla ödediğim harcın iadesini istiyorum.")[1] == "mali_hizmetler"
    )


def test_a_document_that_says_nothing_is_doubted_and_gets_alternatives(desk):
    _, routing = desk(letter("Liste", "Ekli listenin incelenmesini rica ederim."))
    assert routing.confidence < REVIEW_BELOW
    chances = [routing.confidence] + [other.confidence for other in routing.alternatives]
    assert len(chances) > 1
    assert chances == sorted(chances, reverse=True)
    assert routing.unit not in [other.unit for other in routing.alternatives]


def test_routing_works_without_a_classification(desk):
    for text in SAMPLES.values():
        assert desk.router.run(desk.state(text)).part == desk(text)[1]


@given(st.text(max_size=300))
def test_any_text_gets_an_answer(desk, text):
    classification, routing = desk(text)
    assert 0 < classification.confidence <= 1
    assert routing.unit in desk.institution.units


def test_a_long_document_is_judged_by_its_ends(desk):
    text = SAMPLES["rapor", "strateji"].replace("\nSonuç", " Hedefler izlenmiştir." * 9000 + "\nSonuç")
    assert len(read_canonical(desk.state(text).layout).text) < 5000
    assert desk.answer(text) == ("rapor", "strateji")


def test_a_faulty_rule_is_named(open_desk, tmp_path):
    rules = {"classification": {"rules": {"mine": {"pattern": "(", "votes": {"rapor": 1}}}}}
    with pytest.raises(InvalidConfiguration, match=r"rules\.mine\.pattern"):
        open_desk(tmp_path, load_institution().model_copy(update={"rules": rules}))


def test_the_development_documents_of_other_authors(desk, shared_data):
    folder = shared_data / "documents" / "dev"
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    answers = {name: desk.answer((folder / name).read_text(encoding="utf-8")) for name in labels}
    for place, key in enumerate(["type", "unit"]):
        assert sum(answers[name][place] == label[key] for name, label in labels.items()) >= 0.93 * len(labels)


def test_what_an_office_prints_on_its_form_does_not_hide_the_petition(desk):
    petition = (
        "T.C.\nKUMLUK BELEDİYE BAŞKANLIĞINA\n\nİzin Tarih/Sayı : 04.05.2025/12\n\nDükkânımın önüne tente takabilmem "
        "için gereken iznin yenilenmesini arz ederim.\n\nAdı Soyadı : Ayla Kurt\nT.C. Kimlik No :\nİmza :"
    )
    notice = "Aydınlatma Metni: Başvurunuzdaki veriler, talebiniz sonuçlanana kadar saklanır. Bilgilerinize sunulur."
    form = f"Kayıt No :\nHavale Tarihi :\n\n{petition}\n\n{notice}"
    assert read_canonical(desk.state(form).layout) == read_canonical(desk.state(petition).layout)
    assert desk.answer(form)[0] == "dilekce"


def test_real_blank_forms_are_petitions(desk, shared_data):
    forms = [path for path in (shared_data / "forms").iterdir() if path.suffix in {".pdf", ".docx"}]
    assert {desk.answer(read_document(path.read_bytes(), path.name).text)[0] for path in forms} == {"dilekce"}
