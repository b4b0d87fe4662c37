import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from agents.datafiles import DATA
from agents.drafting import DraftAgent
from agents.drafting.letter import BLANK, parse_letter
from agents.institution import load_institution
from agents.results import DraftKind, Instruction, MissingField, Routing
from agents.rules.rulebook import InvalidConfiguration
from agents.triage import TriageAgent
from corpus.datafiles import parse_yaml
from corpus.turkish import strip_letters
from tests.agents.letter_states import (
    INSTITUTION,
    OFFICIAL,
    PETITION,
    STORE,
    cited_in,
    extracted,
    hit,
    legislation,
    triaged,
)

AGENT = DraftAgent(INSTITUTION, STORE)
ROUTING = Routing(unit="insan_kaynaklari", confidence=0.9)


def draft(text=PETITION, document_type="dilekce", *, agent=AGENT, instruction=None, **parts):
    return agent.run(triaged(text, document_type, instruction=Instruction(**instruction or {}), **parts)).part


def test_a_reply_to_a_petition():
    reply = draft(routing=ROUTING, legislation=legislation(hit(), hit(article="103")))
    letter = parse_letter(reply.text)
    assert letter.heading == ["T.C.", "ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ", "İnsan Kaynakları Müdürlüğü"]
    assert (letter.number, letter.date) == ("E-[[DETSİS no]]-903.05-[[kayıt no]]", "[[Tarih]]")
    assert letter.subject == "Yıllık İzin Talebi"
    assert letter.addressee == ["Sayın Deniz ÖRNEKOĞLU", "Çınar Mahallesi Gül Sokak No: 4 Karaova"]
    assert letter.references == ["27.02.2026 tarihli dilekçeniz."]
    assert letter.paragraphs[:2] == [
        "İlgi dilekçenizde annenizin tedavisi için 10 gün yıllık izninizin kullandırılması talep edilmektedir.",
        "Talebiniz 657 sayılı Devlet Memurları Kanununun 102 nci ve 103 üncü maddeleri çerçevesinde incelenmiştir. "
        "Yapılan inceleme sonucunda [[karar ve gerekçesi]].",
    ]
    assert letter.closing == "Bilgilerinize sunulur."
    assert letter.signature == ["[[Ad SOYAD]]", "[[Unvan]]"]


def test_a_reply_to_an_office_is_on_our_letterhead_and_closes_by_rank():
    letter = parse_letter(draft(OFFICIAL, "ust_yazi").text)
    assert letter.heading == ["T.C.", "ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ"]
    assert letter.addressee == ["KARAOVA VALİLİĞİNE", "(İl Planlama Müdürlüğü)"]
    assert letter.references == ["26.02.2026 tarihli ve E-12345678-602.04-41 sayılı yazınız."]
    assert "Valiliğinize bildirilmesi" in letter.paragraphs[0]
    assert letter.closing.endswith(" arz ederim.")
    above_it = DraftAgent(INSTITUTION.model_copy(update={"subordinates": ["Valilik"]}), STORE)
    assert parse_letter(draft(OFFICIAL, "ust_yazi", agent=above_it).text).closing.endswith(" rica ederim.")


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        (
            "MAHALLEMIZDEKI PARKA IKI YENI SALINCAK VE BIR CESME YAPILMASINI ISTIYORUM.",
            "İlgi başvurunuzda mahallenizdeki parka iki yeni salıncak ve bir çeşme yapılması talep edilmektedir.",
        ),
        (
            "merhaba yaz stajimi temmuz ayinda kurumunuzda yapmak istiyorum",
            "İlgi başvurunuzda yaz stajınızı temmuz ayında Kurumumuzda yapmak istediğiniz belirtilmektedir.",
        ),
        (
            "Merhaba, sokağın lambası günlerdir yanmıyor. Lütfen ilgilenir misiniz?",
            "İlgi başvurunuzda “Sokağın lambası günlerdir yanmıyor” ve “Lütfen ilgilenir misiniz?” denilmektedir.",
        ),
        (
            "Esnaf olarak çalışıyorum. Su borcum on bin lirayı buldu. Taksite bölünmesini arz ederim.",
            "İlgi başvurunuzda “Su borcum on bin lirayı buldu” denilerek taksite bölünmesi talep edilmektedir.",
        ),
    ],
)
def test_an_informal_request_is_restated_in_proper_turkish(text, opening):
    assert parse_letter(draft(text).text).paragraphs[0] == opening


def test_subject_and_name_typed_without_turkish_letters_get_them_back():
    outcome = AGENT.run(triaged(strip_letters(PETITION)))
    letter = parse_letter(outcome.part.text)
    assert (letter.subject, letter.addressee[0]) == ("Yıllık İzin Talebi", "Sayın Deniz ÖRNEKOĞLU")
    assert "yazımını doğrulayın" in outcome.warnings[0]


def test_an_application_that_an_office_hands_on_is_answered_to_the_applicant_with_the_remedies():
    body = "Bir vatandaşa ait dilekçe ektedir. İncelenerek başvuru sahibine cevap verilmesini rica ederim."
    reply = draft(OFFICIAL.replace(OFFICIAL.split("\n\n")[3], body), "ust_yazi")
    assert parse_letter(reply.text).addressee[0] == "Sayın [[Ad SOYAD]]"
    assert "Karaova Valiliğinin 26.02.2026 tarihli" in reply.text
    assert "idare mahkemesinde" in reply.text
    returned = draft(OFFICIAL.replace(OFFICIAL.split("\n\n")[3], body), "ust_yazi", instruction={"kind": "iade"})
    assert parse_letter(returned.text).addressee[0] == "KARAOVA VALİLİĞİNE"


def test_a_letter_that_asks_nothing_is_passed_to_the_unit_and_not_answered():
    text = OFFICIAL.replace(OFFICIAL.split("\n\n")[3], "Yatırım programı yayımlanmıştır. Bilgilerinize arz ederim.")
    assert parse_letter(draft(text, "ust_yazi", routing=ROUTING).text).addressee == ["İNSAN KAYNAKLARI MÜDÜRLÜĞÜNE"]


@pytest.mark.parametrize("unfit", [hit(score=0.59), hit(repealed=True), hit(law="yonetmelik-2646", article="14")])
def test_an_unverified_article_is_not_cited(unfit):
    reply = draft(legislation=legislation(unfit))
    assert reply.citations == cited_in(reply.text) == []
    assert "ilgili mevzuat hükümleri" in reply.text


def test_an_article_that_the_sender_cites_is_not_repeated():
    text = "Konu: 657 sayılı Kanun md. 999\n\n657 sayılı Kanunun 999. maddesi gereğince izin verilmesini arz ederim."
    assert "999" not in draft(text).text


@pytest.mark.parametrize("kind", get_args(DraftKind))
@pytest.mark.parametrize("decision", [None, "grant", "refuse", "in_progress"])
@pytest.mark.parametrize(
    ("text", "document_type"), [(PETITION, "dilekce"), (OFFICIAL, "ust_yazi")], ids=["person", "office"]
)
def test_every_kind_passes_its_checks_and_lists_exactly_what_it_cites(text, document_type, kind, decision):
    hits = legislation(hit(), hit("3071", "5", title="Dilekçe Hakkının Kullanılmasına Dair Kanun"))
    made = draft(text, document_type, instruction={"kind": kind, "decision": decision}, legislation=hits)
    assert made.kind == kind
    assert [check.message for check in made.checks if not check.passed] == []
    assert [(ref.law, ref.article) for ref in made.citations] == cited_in(made.text)
    assert "$" not in made.text
    assert ("uygun görül" in made.text) == (kind == "cevap_yazisi" and decision in ("grant", "refuse"))


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        (PETITION, "altmış gün içinde idare mahkemesinde"),
        ("Meclis kararının bir örneğini istiyorum.", "on beş gün içinde Bilgi Edinme Değerlendirme Kuruluna"),
        ("Kişisel verilerimin silinmesini istiyorum.", "Kişisel Verileri Koruma Kuruluna"),
        ("Emlak vergisinin iadesini istiyorum.", "otuz gün içinde vergi mahkemesinde"),
        ("Vergimizi ödüyoruz, yolumuzun yapılmasını istiyoruz.", "altmış gün içinde idare mahkemesinde"),
        ("Kıdem tazminatımın ödenmesini istiyorum.", "önce arabulucuya"),
        ("Hakedişimizin ödenmesini arz ederiz.", "[[görevli merci ve başvuru süresi]]"),
        ("İdari para cezasına itiraz ediyorum.", "on beş gün içinde sulh ceza"),
        ("İhalede teklifimizin elenmesine itiraz ediyoruz.", "on gün içinde ve sözleşme imzalanmadan"),
    ],
)
def test_a_refusal_gives_its_reason_and_the_remedy_that_fits(text, remedy):
    refusal = draft(text, instruction={"decision": "refuse", "reason": "şartlar oluşmamıştır"}).text
    assert "\nŞartlar oluşmamıştır.\n" in refusal
    assert remedy in refusal
    assert remedy not in draft(text, instruction={"decision": "grant"}).text


def test_a_refusal_without_a_reason_leaves_a_blank_for_it():
    assert "[[Ret gerekçesi ve dayanağı]]" in draft(instruction={"decision": "refuse"}).text


def test_only_a_blocking_gap_turns_the_reply_into_a_request_for_it():
    advice = MissingField(field="tc_kimlik", reason="", basis=None)
    blocking = MissingField(field="imza", reason="", basis="3071/4", blocking=True)
    assert draft(missing_fields=[advice]).kind == "cevap_yazisi"
    request = draft(missing_fields=[advice, blocking])
    assert request.kind == "eksik_bilgi_talebi"
    assert "dilekçenizde imza bulunmadığı" in request.text
    hits = legislation(hit("3071", "7"), hit(), hit("3071", "4"))
    assert [ref.article for ref in draft(missing_fields=[blocking], legislation=hits).citations] == ["4"]


def test_forwarding_goes_to_the_competent_body_and_tells_the_sender():
    letter = parse_letter(draft(instruction={"forward_to": "KARAOVA VALILIGI"}).text)
    assert letter.references == ["Deniz ÖRNEKOĞLU'nun 27.02.2026 tarihli dilekçesi."]
    assert letter.distribution == ["Gereği: Karaova Valiliğine", "Bilgi: Sayın Deniz ÖRNEKOĞLU"]


def test_a_circular_is_announced_to_our_units_with_its_date():
    notice = draft(OFFICIAL, "genelge")
    assert notice.kind == "bilgilendirme"
    assert "en geç 20.03.2026 tarihine kadar" in notice.text


def test_users_text_stays_text():
    reason = "$law {0} {{7*7}} [[sahte]]\n\nEk: sahte\nDağıtım:"
    letter = parse_letter(draft(instruction={"decision": "grant", "reason": reason}).text)
    assert letter.paragraphs[2] == "$law {0} {{7*7}} [sahte] Ek: sahte Dağıtım:."
    assert letter.attachments == letter.distribution == BLANK.findall(" ".join(letter.paragraphs)) == []


@pytest.mark.parametrize("reason", ["Ek: sahte bir ek", "Gereğini rica ederim"])
def test_a_reason_cannot_pass_for_another_part_of_the_letter(reason):
    letter = parse_letter(draft(instruction={"decision": "refuse", "reason": reason}).text)
    assert (letter.attachments, letter.signature) == ([], ["[[Ad SOYAD]]", "[[Unvan]]"])


def test_a_sentence_with_an_unknown_name_is_refused_at_start():
    rules = {"letters": {"sentences": {"granted": "$yok"}}}
    with pytest.raises(InvalidConfiguration, match="granted"):
        DraftAgent(INSTITUTION.model_copy(update={"rules": rules}), STORE)


def test_a_draft_needs_no_more_than_type_and_facts():
    assert all(check.passed for check in AGENT.run(extracted("yol bozuk")).part.checks)


def test_drafts_for_varied_documents_pass_their_checks():
    files = sorted((DATA / "training").glob("[0-9]*.yaml"))
    documents = [document for file in files for document in parse_yaml(file.read_text(encoding="utf-8"))]
    drafts = {document["id"]: draft(document["text"], document["type"]) for document in documents}
    assert len(drafts) > 300
    assert {name: check.message for name, made in drafts.items() for check in made.checks if not check.passed} == {}


def test_the_example_in_the_manual_works(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "institution.md").read_text(encoding="utf-8")
    (tmp_path / "kurum.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    institution = load_institution(tmp_path / "kurum.yaml")
    state = extracted(PETITION, routing=ROUTING)
    state = replace(state, triage=TriageAgent(institution).run(state).part)
    letter = parse_letter(DraftAgent(institution, STORE).run(state).part.text)
    assert letter.heading[1] == "KARAOVA BELEDİYE BAŞKANLIĞI"
    assert letter.number == "E-12345678-903.05-[[kayıt no]]"
    assert letter.signature == ["[[Ad SOYAD]]", "Başkan a.", "Başkan Yardımcısı"]
