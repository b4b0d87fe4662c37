from datetime import date

import pytest

from agents.institution import load_institution
from agents.missing_fields import MissingFieldsAgent
from agents.results import Classification, Extraction, TypeAlternative
from agents.rules.rulebook import InvalidConfiguration
from agents.state import State
from corpus.document import Document
from tests.agents.letter_states import RULES

PETITION = {
    "head": "YELBEYİ BELEDİYE BAŞKANLIĞINA\n\nSokak lambası üç haftadır yanmıyor.",
    "talep_metni": "Onarılmasını arz ederim.\n",
    "tarih": "02.03.2026",
    "ad_soyad": "Ayşe Yılmaz",
    "tc_kimlik": "T.C. Kimlik No: 10000000146",
    "adres": "Adres: Gül Mah. Lale Sok. No: 3 Yelbeyi",
    "imza": "İmza",
}
REPLY = {
    "head": "T.C.\nYELBEYİ BELEDİYE BAŞKANLIĞI\n",
    "sayi": "Sayı: E-12345678-622.03-417",
    "tarih": "Tarih: 05.03.2026",
    "konu": "Konu: Başvurunuz\n",
    "muhatap": "Sayın Ayşe YILMAZ\n",
    "ilgi": "İlgi: 02.03.2026 tarihli dilekçeniz.\n",
    "text": "Sokak lambası 04.03.2026 tarihinde onarılmıştır.\n",
    "imza": "Nuri ÇAM\nBaşkan",
}
MEETING = {
    "head": "KOMİSYON TOPLANTI TUTANAĞI",
    "tarih": "Tarih: 05.03.2026",
    "saat": "Saat: 10.00",
    "yer": "Yer: Belediye",
    "gundem": "Gündem: Araç alımı",
    "text": "Katılımcılar: Nuri Çam, Oya Dur\n\nTeklifler okunmuştur.",
    "kararlar": "İki araç alınmasına karar verilmiştir.\n",
    "imzalar": "Nuri Çam (imza)  Oya Dur (imza)",
}
PARTS = {"dilekce": PETITION, "cevap_yazisi": REPLY, "tutanak": MEETING}


def written(parts, **changes):
    return "\n".join(filter(None, (parts | changes).values()))


@pytest.mark.parametrize("kind", PARTS)
def test_a_complete_document_is_asked_for_nothing(read, kind):
    assert read(written(PARTS[kind]), kind).missing == set()


@pytest.mark.parametrize(
    ("kind", "field"),
    [(kind, field) for kind, parts in PARTS.items() for field in parts if field not in {"head", "text"}],
)
def test_each_part_left_out_is_the_one_reported(read, kind, field):
    assert read(written(PARTS[kind], **{field: None}), kind).missing == {field}


def test_only_name_signature_and_address_block_a_petition(read):
    gaps = read("Sokak lambası üç haftadır yanmıyor.").gaps
    assert len(gaps) == 6
    assert {gap.field: gap.basis for gap in gaps if gap.blocking} == dict.fromkeys(
        ["ad_soyad", "adres", "imza"], "3071/4"
    )


@pytest.mark.parametrize(
    ("mark", "signed"),
    [
        *((mark, True) for mark in ("İmza", "(imza)", "İmza: (imzalıdır)", "e-imzalıdır", "Giriş yöntemi: e-Devlet")),
        *(
            (mark, False)
            for mark in ("", "İmza: ..........", "İmza\n__________", "İmza: yok", "(imzasız)", "Ek: İmza sirküleri")
        ),
    ],
)
def test_what_counts_as_a_signature(read, mark, signed):
    assert read(written(PETITION, imza=mark)).missing == (set() if signed else {"imza"})


def test_writing_about_e_devlet_is_no_login(read):
    text = written(PETITION, head="Konu: e-Devlet girişi\n\ne-Devlet şifresi ile giriş yapamıyorum.", imza=None)
    assert read(text).missing == {"imza"}


def test_a_bad_checksum_counts_as_missing_even_beside_a_relatives_good_number(read):
    text = written(PETITION, head="Annem (10000000078) için yazıyorum.", tc_kimlik="T.C. Kimlik No: 10000000147")
    assert read(text).missing == {"tc_kimlik"}


def test_the_place_complained_of_is_not_the_writers_address(read):
    assert read(written(PETITION, head="Lale Sok. No: 3 önündeki lamba yanmıyor.", adres=None)).missing == {"adres"}
    assert read(written(PETITION, head="Lale Sok. No: 3 adresinde oturuyorum.", adres=None)).missing == set()


def test_a_cover_letter_needs_ilgi_only_where_its_text_points_to_one(read):
    assert read(written(REPLY, ilgi=None), "ust_yazi").missing == set()
    assert read(written(REPLY, ilgi=None, text="İlgi yazı gereği liste ektedir.\n"), "ust_yazi").missing == {"ilgi"}


def test_an_incident_record_needs_no_agenda_or_decisions(read):
    assert read(written(MEETING, head="HASAR TESPİT TUTANAĞI", gundem=None, kararlar=None), "tutanak").missing == set()


def with_rule(rule):
    rules = {"missing_fields": {"types": {"diger": {"ada_parsel": rule}}}}
    return MissingFieldsAgent(load_institution().model_copy(update={"rules": rules}))


@pytest.mark.parametrize(("text", "missing"), [("12 ada 7 parsel", []), ("Arsam satıldı.", ["ada_parsel"])])
def test_an_institution_adds_a_field_without_code(text, missing):
    agent = with_rule({"reason": "Ada ve parsel yazılmamış.", "cues": [r"\d+ ada \d+ parsel"]})
    kind = Classification(type="diger", confidence=1)
    state = State.of(Document(text=text), RULES, date(2026, 3, 5), classification=kind, extraction=Extraction())
    assert [gap.field for gap in agent.run(state).part] == missing


@pytest.mark.parametrize("rule", [{"reason": "Yok."}, {"reason": "Yok.", "cues": ["(ada"]}, {"cues": ["ada"]}])
def test_a_faulty_rule_is_refused_by_name(rule):
    with pytest.raises(InvalidConfiguration, match="ada_parsel"):
        with_rule(rule)


def test_a_letter_to_its_distribution_lacks_the_list_until_it_has_one(read):
    notice = written(REPLY, muhatap="DAĞITIM YERLERİNE\n", ilgi=None)
    assert read(notice, "bilgilendirme").missing == {"dagitim"}
    assert read(f"{notice}\n\nDağıtım:\nMuhtarlıklara", "bilgilendirme").missing == set()


@pytest.mark.parametrize(
    ("text", "missing"),
    [("İlgi talimatla istenen cetvel ektedir.", {"ilgi"}), ("İlgi duyan personelin listesi ektedir.", set())],
)
def test_a_text_that_opens_on_a_reference_of_any_name_needs_its_block(read, text, missing):
    assert read(written(REPLY, ilgi=None, text=f"{text}\n"), "ust_yazi").missing == missing


@pytest.mark.parametrize("label", ["Değişik İş No:", "Y.D. İtiraz No:", "İstinaf No :", "Esas Numarası:"])
def test_a_court_s_file_number_under_its_other_names(read, label):
    paper = (
        f"T.C.\nYELBEYİ SULH CEZA HÂKİMLİĞİ\n{label} 2026/584\nTarih: 25.06.2026\n\nDosyanın gönderilmesi rica olunur."
    )
    assert read(paper, "yargi_evraki").missing == set()


SECTIONS = {
    "ÖZET": "Bu rapor ambardaki sayımı anlatır. Kayıtların çoğu doğru çıkmıştır.",
    "BULGULAR": "1. İki dolap kayıtlarda görünmüyor.",
    "SONUÇ": "Kayıtlar yenilensin.",
}


def report(sections):
    body = "\n\n".join(f"{heading}\n{text}" for heading, text in sections.items())
    return f"AMBAR SAYIM RAPORU\nTarih: 05.03.2026\nHazırlayan: Nuri Çam\n\n{body}\n\nNuri Çam\n(imza)"


@pytest.mark.parametrize(
    ("sections", "missing"),
    [
        (SECTIONS, set()),
        (SECTIONS | {"BULGULAR": ""}, {"bulgular"}),
        ({key: text for key, text in SECTIONS.items() if key != "BULGULAR"}, {"bulgular"}),
        ({key.replace("BULGULAR", "AMBARIN HÂLİ"): text for key, text in SECTIONS.items()}, set()),
        (SECTIONS | {"BULGULAR": "Dolaplar: ikisi kayıtlarda görünmüyor, birinin de kilidi kırık çıktı."}, set()),
    ],
)
def test_a_report_with_headings_is_judged_by_its_sections(read, sections, missing):
    assert read(report(sections), "rapor").missing == missing


def test_a_record_with_labelled_rows_needs_a_row_for_its_place(read):
    text = "Depodaki kâğıtların ıslandığı görülmüştür. Malzeme ambarda bekletilecektir.\n\nNuri Çam (imza)"
    rows = "TESPİT TUTANAĞI\nTarih: 05.03.2026\nSaat: 10.00\nKatılımcılar: Nuri Çam\n"
    assert read(f"{rows}\n{text}", "tutanak").missing == {"yer"}
    assert read(f"{rows}Yer: Merkez depo\n\n{text}", "tutanak").missing == set()


@pytest.mark.parametrize(
    "head",
    [
        "Duyuru No 2026/4 | 05.03.2026\nSu kesintisi hk.\nTÜM BİRİMLERE",
        "No: 2026/388 Tarih: 05.03.2026\nMevzu: Su kesintisi\nKimlere: Bütün müdürlükler",
    ],
)
def test_a_field_is_known_by_its_shape_under_an_unusual_label(read, head):
    notice = f"YELBEYİ BELEDİYESİ\n{head}\n\nPazar günü hizmet binasında su kesilecektir.\n\nNuri ÇAM\nBaşkan"
    assert read(notice, "bilgilendirme").missing == set()


def test_a_firms_short_address_keeps_its_petition_from_being_returned(read):
    text = "KURGU LTD. ŞTİ.\nHanlar İçi No: 4, Yelbeyi\n\nYELBEYİ BELEDİYESİNE\n\nTeminatın iadesini isteriz."
    assert not any(gap.blocking for gap in read(f"{text}\n\nOya Dur\nİmza").gaps)


def test_a_signed_attachment_does_not_sign_the_petition(read):
    text = "\n".join(value for key, value in PETITION.items() if key != "imza")
    assert read(f"{text}\nEk: Islak imzalı görev kâğıdı").missing == {"imza"}


@pytest.mark.parametrize(("confidence", "missing"), [(0.9, {"tarih", "adres", "tc_kimlik"}), (0.4, {"tarih"})])
def test_a_paper_of_doubtful_type_lacks_only_what_both_types_need(read, confidence, missing):
    text = "Duvar yola doğru eğilmiş. Desteklenmesini arz ederim.\n\nOya Dur\nİmza"
    other = TypeAlternative(type="rapor", confidence=1 - confidence)
    kind = Classification(type="dilekce", confidence=confidence, alternatives=[other])
    state = State.of(Document(text=text), RULES, classification=kind, extraction=read(text).facts)
    assert {gap.field for gap in MissingFieldsAgent(load_institution()).run(state).part} == missing


@pytest.mark.parametrize(
    "text",
    [
        "Oturum açma: e-Devlet\n\nKaydımın dondurulmasını arz ederim.",
        "Sözleşme henüz imzalanmamıştır. Kararın düzeltilmesini arz ederiz.\n\nOya Dur, kaşe, imza",
    ],
)
def test_these_petitions_are_signed(read, text):
    assert "imza" not in read(text).missing
