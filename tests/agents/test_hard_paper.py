"""Courts, several requests, parties and limits: whole papers through the whole pipeline."""

from datetime import date

import pytest

from agents.drafting.agent import DraftAgent
from agents.results import Instruction
from agents.state import Matter, Submission
from agents.triage.agent import TriageAgent
from agents.triage.limits import due_date
from corpus.law.citations.finder import Citation
from tests.agents.letter_states import INSTITUTION, RECEIVED, STORE, extracted, triaged

US = "KARAOVA BELEDİYE BAŞKANLIĞI"
CASE = (
    f"T.C.\nKARAOVA\n{{court}}\n\nESAS NO : 2026/41\nDAVACI : Ece "
    f"Kurgu\nDAVALI : {US}\n\n{{body}}\n\nHakim\ne-imzalıdır"
)
LETTER = f"T.C.\n{{head}}\n\nSayı : E-1-604-7   26.02.2026\nKonu : Bilgi\n\n{US}NA\n\n{{body}}\n\nSelin AKYURT\nVali a."
APPEAL = "kararın tebliğinden itibaren {} gün içinde Bölge İdare Mahkemesine {} yolu açık olmak üzere karar verildi."
SIGNED = "Ece Kurgu\nİmza\nAdres: Gül Sokak No: 4 Karaova"


@pytest.fixture
def analyze(pipeline):
    return lambda text, received=RECEIVED, **said: pipeline.analyze(
        Submission(text, "evrak", received, Instruction(**said))
    )


def petition(body, below=SIGNED):
    return f"{US}NA\n\n{body}\n\n27.02.2026\n{below}\n"


def letter(body, head="KARAOVA VALİLİĞİ"):
    return LETTER.format(head=head, body=body)


@pytest.mark.parametrize(
    ("court", "body", "due", "kind", "addressee"),
    [
        ("2. İDARE MAHKEMESİ", "Savunmanızın 30 gün içinde verilmesi tebliğ olunur.", "04-01", "savunma", "İDARE MAH"),
        (
            "2. İDARE MAHKEMESİ",
            "Savunma için (15) gün süre verilmesine karar verildi.",
            "03-17",
            "savunma",
            "İDARE MAH",
        ),
        (
            "2. İDARE MAHKEMESİ",
            "Savunmanızın işlem dosyasıyla birlikte yazının tebliğinden itibaren\n(10) gün içinde verilmesi gerekir.",
            "03-12",
            "savunma",
            "İDARE MAH",
        ),
        (
            "1. İŞ MAHKEMESİ",
            "1- Davacıya avansı yatırması için bir hafta süre verilmesine,\n2- "
            "Dava dilekçesinin tebliğine, davalıya cevap "
            "dilekçesi için iki hafta süre verilmesine karar verildi.",
            "03-16",
            "savunma",
            "İŞ MAHKEMESİNE",
        ),
        (
            "1. İDARE MAHKEMESİ",
            f"Açıklanan nedenlerle işlemin iptaline, {APPEAL.format(30, 'istinaf')}",
            "04-01",
            "ust_yazi",
            "HUKUK",
        ),
        (
            "1. İDARE MAHKEMESİ",
            f"Açıklanan nedenlerle yürütmenin durdurulmasına, {APPEAL.format(7, 'itiraz')}",
            "03-09",
            "ust_yazi",
            "HUKUK",
        ),
        (
            "1. İDARE MAHKEMESİ",
            "Açıklanan nedenlerle dava konusu işlemin yürütmesinin durdurulmasına karar verildi.",
            "03-09",
            "ust_yazi",
            "HUKUK",
        ),
        (
            "1. İDARE MAHKEMESİ",
            f"Açıklanan nedenlerle davanın reddine, {APPEAL.format(30, 'istinaf')}",
            None,
            "ust_yazi",
            "HUKUK",
        ),
        (
            "3. İCRA DAİRESİ",
            "İşbu ödeme emrine yedi gün içinde itiraz etmeniz ihtar olunur.",
            "03-09",
            "itiraz",
            "İCRA DAİ",
        ),
    ],
)
def test_a_courts_paper_gets_our_own_period_and_the_step_that_is_due(analyze, court, body, due, kind, addressee):
    analysis = analyze(CASE.format(court=court, body=body))
    assert (analysis.classification.type, analysis.extraction.file_number) == ("yargi_evraki", "2026/41")
    assert analysis.triage.due_date == (due and date.fromisoformat(f"2026-{due}"))
    assert (analysis.extraction.our_role, analysis.draft.kind) == ("defendant", kind)
    assert addressee in analysis.draft.addressee
    assert all(check.passed for check in analysis.draft.checks)


def test_two_requests_each_get_their_date_their_blank_and_their_remedy(analyze):
    analysis = analyze(
        petition(
            "Kınama cezasına itiraz ediyorum. Cezanın kaldırılmasını, soruşturma "
            "raporunun bir örneğinin verilmesini arz ederim."
        )
    )
    assert [(one.basis, one.due_date.day) for one in analysis.requests] == [("4982/11", 24), ("657/135", 1)]
    assert analysis.draft.text.count("talebe ilişkin karar") == 2
    assert "Değerlendirme Kuruluna" in analysis.draft.text and "Cezanın tebliği ile" in analysis.draft.text


def test_wishes_under_one_limit_are_one_request(analyze):
    assert len(analyze(petition("Yolun onarılmasını, ayrıca sokağa bir lamba takılmasını arz ederim.")).requests) == 1


def test_numbered_questions_get_numbered_blanks(analyze):
    body = "Aşağıdaki hususların bildirilmesini rica ederim:\n1) Kaç park vardır?\n2) Kaçı onarıldı?\n3) Gideri nedir?"
    text = analyze(letter(body)).draft.text
    assert "2) “Kaçı onarıldı?”: [[2. hususun cevabı]]" in text
    assert text.count("hususun cevabı]]") == 3


@pytest.mark.parametrize(
    ("text", "reader", "address", "roles"),
    [
        (
            petition(
                "Yıllık izin verilmesini arz ederim.", f"{SIGNED}\n\nUygun görüşle arz ederim.\nHayri Güler\nMüdür"
            ),
            "Sayın Ece KURGU",
            "Gül Sokak",
            ["applicant", "endorser"],
        ),
        (
            petition("Duvarın onarılmasını arz ederim.", f"Tanıklar: Hayri Güler, Ayşe Demir\n\n{SIGNED}"),
            "Sayın Ece KURGU",
            "Gül Sokak",
            ["applicant", "witness", "witness"],
        ),
        (
            petition(
                "BAŞVURAN : Ece Kurgu\nADRES : Gül Sokak No: 4 Karaova\nVEKİLİ "
                ": Av. Hayri Güler\nADRES : Adliye Cad. No: 9 Karaova"
                "\n\nMüvekkilin zararının ödenmesini arz ederim.",
                "Av. Hayri Güler\nİmza",
            ),
            "Sayın Av. Hayri GÜLER",
            "Adliye Cad.",
            ["attorney", "applicant"],
        ),
        (
            petition("Vasisi olduğum annem Ayşe Demir için bakım verilmesini arz ederim."),
            "Sayın Ece KURGU",
            "Gül Sokak",
            ["guardian"],
        ),
        (
            letter("Ece Kurgu'nun CİMER başvurusu ektedir. Başvuru sahibine cevap verilmesini rica ederim."),
            "Sayın Ece KURGU",
            "[[Başvuranın adresi]]",
            ["applicant", "forwarder"],
        ),
        (
            letter("Listenin gönderilmesini rica ederim.", "GELİR İDARESİ BAŞKANLIĞI\nKaraova Vergi Dairesi Müdürlüğü"),
            "KARAOVA VERGİ DAİRESİ MÜDÜRLÜĞÜNE",
            "",
            ["sender"],
        ),
    ],
)
def test_the_reply_goes_to_the_right_party_at_their_address(analyze, text, reader, address, roles):
    analysis = analyze(text)
    assert [party.role for party in analysis.extraction.parties] == roles
    assert analysis.draft.addressee == reader
    assert address in analysis.draft.text and analysis.draft.kind != "eksik_bilgi_talebi"


@pytest.mark.parametrize(
    ("limit", "due", "code"),
    [
        ("yıl sonuna kadar", date(2026, 12, 31), None),
        ("Çarşamba gününe kadar", date(2026, 3, 4), None),
        ("önümüzdeki ayın 10'una kadar", date(2026, 3, 10), None),
        ("05.03.2025 tarihine kadar", date(2026, 3, 5), "sure_tarihi_hatali"),
        ("1#.0?.2026 tarihine kadar", date(2026, 3, 24), "sure_okunamadi"),
        ("31.02.2026 tarihine kadar", date(2026, 3, 24), "sure_okunamadi"),
        ("dönem sonuna kadar", date(2026, 3, 24), "sure_okunamadi"),
    ],
)
def test_a_stated_limit_is_read_or_goes_to_review(analyze, limit, due, code):
    analysis = analyze(letter(f"Yatırım listesinin {limit} Valiliğimize gönderilmesini rica ederim."))
    assert analysis.triage.due_date == due
    assert [one for one in analysis.review.codes if one.startswith("sure_")] == ([code] if code else [])


def test_an_old_paper_with_no_day_of_receipt_goes_to_review(analyze):
    assert "sure_gelis_tarihi_yok" in analyze(petition("Yolun onarılmasını arz ederim."), None).review.codes


def test_a_limit_in_an_enclosure_goes_to_review(analyze):
    enclosure = "\n\n--- Ek dosya: a.pdf ---\nFormun 05.03.2026 tarihine kadar gönderilmesi gerekmektedir."
    assert "sure_ekte" in analyze(letter("Yazı ektedir. Gereğini rica ederim.") + enclosure).review.codes


def test_a_cited_articles_own_period_leads_and_its_clause_is_shown():
    clause = "İtirazlar, komisyonca on gün içinde karara bağlanır."
    text = f"İlgililer otuz gün içinde itiraz edebilir. {clause}"
    matter = Matter([Citation(law="9001", article="4", start=0, end=0, status="current")], [], [], {"9001/4": text})
    outcome = TriageAgent(INSTITUTION).run(extracted("Karara itiraz ediyorum.", matter=matter))
    assert (outcome.part.basis, outcome.part.due_date) == ("9001/4", date(2026, 3, 12))
    assert clause.rstrip(".") in outcome.doubts["sure_ozel_hukum"]


def test_the_advised_last_day_is_said_to_be_a_half_day():
    assert "13.00" in due_date("3071/7", date(2027, 9, 29)).warnings[0]


@pytest.mark.parametrize(
    ("body", "remedy"),
    [
        ("Vergi ziyaı cezası kesildi. Cezaya itiraz ediyorum.", "otuz gün içinde vergi mahkemesinde"),
        ("Gönderilen ödeme emrine itiraz ediyorum.", "ödeme emrinin tebliğinden itibaren on beş gün"),
        ("2872 sayılı Kanuna göre verilen idari para cezasına itiraz ediyorum.", "otuz gün içinde idare mahkemesinde"),
        ("Kaçak yapı için verilen imar para cezasına itiraz ediyorum.", "[[Başvuru yolları ve süreleri]]"),
    ],
)
def test_a_remedy_is_right_for_the_matter_or_left_blank(analyze, body, remedy):
    assert remedy in analyze(petition(body), decision="refuse").draft.text


def test_an_abbreviated_citation_of_no_article_does_not_pass_into_our_draft(analyze):
    assert "999" not in analyze(petition("Paramın TBK 999 uyarınca geri verilmesini arz ederim.")).draft.text


def test_a_reason_that_cites_what_does_not_exist_fails_the_draft(analyze):
    analysis = analyze(petition("İzin verilmesini arz ederim."), decision="refuse", reason="657/999 gereği olmaz.")
    assert [check.rule for check in analysis.draft.checks if not check.passed] == ["atif"]
    assert "taslak_denetimi" in analysis.review.codes


def test_a_refusal_cannot_also_be_a_forwarding():
    with pytest.raises(ValueError, match="forward_to"):
        Instruction(decision="refuse", forward_to="Valilik")


def test_a_circular_about_particular_people_is_not_sent_to_every_unit():
    state = triaged(letter("Ece Kurgu ve Hayri Güler sendikaya üye olmuştur. Personele duyurulur."), "bilgilendirme")
    assert DraftAgent(INSTITUTION, STORE).run(state).part.kind == "ust_yazi"


@pytest.mark.parametrize(
    ("name", "received", "kind", "due"),
    [
        ("04-tender-objection.txt", "2026-03-03", "dilekce", "2026-03-13"),
        ("06-rules-taken-for-request.txt", "2026-03-03", "ust_yazi", None),
        ("10-registry-stamp-date.txt", "2026-03-03", "ust_yazi", "2026-03-10"),
        ("11-stamp-and-certified-footer.pdf", "2026-03-03", "ust_yazi", "2026-03-10"),
        ("23-forwarded-request.txt", "2026-12-29", "ust_yazi", "2027-01-20"),
        ("27-special-period.txt", "2026-12-29", "dilekce", "2027-01-13"),
    ],
)
def test_papers_that_were_misread(analyze, shared_data, name, received, kind, due):
    analysis = analyze((shared_data / "failing" / name).read_bytes(), date.fromisoformat(received))
    assert (analysis.classification.type, analysis.triage.due_date) == (kind, due and date.fromisoformat(due))
    assert analysis.extraction.date.day in (2, 28)


def test_a_blank_form_lacks_its_address_and_its_signature(analyze, shared_data):
    gaps = analyze((shared_data / "failing" / "16-blank-form.txt").read_bytes()).missing_fields
    assert {gap.field for gap in gaps if gap.blocking} == {"ad_soyad", "adres", "imza"}


def test_a_duty_named_by_a_noun_binds_like_one_named_by_a_verb(analyze):
    analysis = analyze(letter("Kira listesinin 7 gün içinde denetim ekibine teslimini rica ederim."))
    assert analysis.triage.due_date == date(2026, 3, 9)


@pytest.mark.parametrize(("office", "due"), [("Tapu Müdürlüğüne", date(2026, 3, 16)), ("Belediyeye", date(2026, 3, 7))])
def test_the_time_given_to_another_office_is_not_ours(analyze, office, due):
    body = (
        "1- Dava dilekçesinin tebliğine, davalıya cevap dilekçesi için iki hafta süre verilmesine,\n"
        f"2- {office} müzekkere yazılarak kayıtların 5 gün içinde istenmesine karar verildi."
    )
    assert analyze(CASE.format(court="1. ASLİYE HUKUK MAHKEMESİ", body=body)).triage.due_date == due


def test_an_expert_s_report_is_answered_with_an_objection(analyze):
    body = "Bilirkişi raporu ektedir. Rapora karşı beyan ve itirazlarınızı sunmanız ihtar olunur."
    analysis = analyze(CASE.format(court="1. İŞ MAHKEMESİ", body=body))
    assert (analysis.triage.basis, analysis.draft.kind) == ("6100/281", "itiraz")


def test_the_guardian_is_answered_where_the_ward_is_named_first(analyze):
    below = "Kısıtlı Yusuf Kurgu adına vasisi\n" + SIGNED
    assert (
        analyze(petition("Kardeşime akülü sandalye verilmesini arz ederim.", below)).draft.addressee
        == "Sayın Ece KURGU"
    )


@pytest.mark.parametrize(
    ("more", "has_deadline"),
    [("Herhangi bir talebim yoktur.", False), ("Sokak lambamız yanmıyor.", True), ("Bank konulmasını dilerim.", True)],
)
def test_thanks_alone_get_no_deadline_and_no_reply(analyze, more, has_deadline):
    analysis = analyze(petition(f"Parkımızı yenileyen ekibin özverili çalışması için çok teşekkür ederim. {more}"))
    assert (analysis.triage.due_date is not None, not analysis.draft.internal) == (has_deadline, has_deadline)


def test_what_a_notary_or_a_forwarder_is_told_is_no_request_of_its_own(analyze):
    notice = (
        "Hakediş bedelinin 7 gün içinde ödenmesini ihtar ederiz. Sayın Noter; ihtarnamenin tebliğ şerhli bir "
        "nüshasının tarafımıza verilmesini talep ederiz."
    )
    assert [request.regime for request in analyze(petition(notice)).requests] == ["dilekce"]
    forwarded = letter(
        "Ece Kurgu'nun CİMER başvurusunda festival harcamalarının dökümü istenmektedir. Konunun incelenerek "
        "başvurana doğrudan cevap verilmesini rica ederim."
    )
    assert [request.regime for request in analyze(forwarded).requests] == ["bilgi_edinme"]


def test_a_withdrawal_gets_no_deadline_and_is_read_by_a_person(analyze):
    analysis = analyze(petition("Geçen hafta yaptığım başvurudan vazgeçiyorum. Cevap verilmesine gerek yoktur."))
    assert analysis.triage.due_date is None
    assert "sure_belirsiz" in analysis.review.codes


def test_the_experts_time_for_their_report_is_not_ours(analyze):
    body = "Bilirkişilere raporlarını sunmaları için 30 gün süre verilmesine karar verildi."
    assert analyze(CASE.format(court="1. İDARE MAHKEMESİ", body=body)).triage.due_date is None


@pytest.mark.parametrize(
    "second",
    [
        "4982 sayılı Kanun uyarınca park ihalesi sözleşmesinin bir örneğinin verilmesini",
        "Geçen yıl kaç ceza kesildiğinin bildirilmesini",
    ],
)
def test_a_request_for_information_keeps_its_date_beside_one_about_personal_data(second):
    body = f"Taleplerim:\n1. Kişisel verilerimin silinmesini,\n2. {second} talep ederim."
    requests = triaged(petition(body)).triage.requests
    assert [(one.basis, one.due_date) for one in requests] == [
        ("4982/11", date(2026, 3, 24)),
        ("6698/13", date(2026, 4, 1)),
    ]


@pytest.mark.parametrize("taken_for", ["ust_yazi", "dilekce"])
@pytest.mark.parametrize(
    "receipt",
    [
        "Başvuru tarihi: 24.02.2026",
        "Başvuru 24.02.2026 tarihinde Valiliğimize ulaşmıştır.",
        "Başvuru 24.02.2026 günü Valiliğimiz kaydına girmiştir.",
    ],
)
def test_a_forwarded_application_is_counted_from_its_first_receipt_whatever_its_type(receipt, taken_for):
    body = (
        f"Ece Kurgu'nun CİMER başvurusu aşağıdadır.\n\n{receipt}\n\n“Sokağımızdaki çukurun kapatılmasını istiyorum.”"
        "\n\nBaşvuru sahibine doğrudan cevap verilmesini rica ederim."
    )
    state = triaged(letter(body), taken_for)
    assert state.triage.due_date == date(2026, 3, 26)
    assert [party.role for party in state.extraction.parties] == ["applicant", "forwarder"]


@pytest.mark.parametrize(
    ("words", "due"),
    [
        ("üç çalışma günü içinde", date(2026, 3, 5)),
        ("iki gün içinde kapalı zarfla", date(2026, 3, 4)),
        ("iki gün içinde görevli memur eliyle", date(2026, 3, 4)),
        ("04.03.2026 tarihine kadar kapalı zarfla", date(2026, 3, 4)),
        ("iki hafta geçirilmeden", date(2026, 3, 16)),
        ("nisan ayının ilk salı günü akşamına kadar", date(2026, 4, 7)),
        ("mart ayının son cuma gününe kadar", date(2026, 3, 27)),
    ],
)
def test_a_limit_is_read_in_these_words_too(words, due):
    state = triaged(letter(f"Belgelerin {words} Valiliğimize gönderilmesini rica ederim."), "ust_yazi")
    assert state.triage.due_date == due


@pytest.mark.parametrize(
    "told", ["kadar geçerli kartların kullanılmasını", "kadar yol kapalı olduğundan duyurulmasını"]
)
def test_a_date_that_belongs_to_an_adjective_is_no_limit(told):
    assert triaged(letter(f"30.06.2026 tarihine {told} rica ederim."), "ust_yazi").triage.due_date is None


@pytest.mark.parametrize("mark", ["Görüldü.", "HAVALE"])
def test_the_manager_who_passes_a_petition_on_is_not_its_applicant(mark):
    note = f"{SIGNED}\n\n{mark}\nDilekçe Şubemizce incelenmiştir. Takdirlerinize arz ederim.\nHayri Güler\nŞube Müdürü"
    facts = extracted(petition("Kadromun değiştirilmesini arz ederim.", note)).extraction
    assert facts.parties[0].name == "Ece Kurgu"


def test_what_a_court_wants_before_a_day_is_due_the_day_before(analyze):
    body = "İşlem dosyasının 12.03.2026 tarihinden önce Mahkememize gönderilmesine karar verildi."
    assert analyze(CASE.format(court="2. İDARE MAHKEMESİ", body=body)).triage.due_date == date(2026, 3, 11)


def test_to_bring_something_to_our_notice_is_not_to_ask_for_information():
    assert (
        triaged(petition("Parkın halini bilgilerinize sunmak istiyorum.")).triage.basis
        == triaged(petition("Parkın halini anlatmak istiyorum.")).triage.basis
        == "3071/7"
    )


def test_a_circular_on_answering_applications_forwards_none():
    body = "CİMER başvurularında başvuru sahibine doğrudan cevap verilmesi esastır. Bilgilerinizi rica ederim."
    state = triaged(letter(body), "genelge")
    assert ([party.role for party in state.extraction.parties], state.triage.due_date) == (["sender"], None)


@pytest.mark.parametrize("start", ["tebliğ günü hariç", "tebliğinden başlayarak", "alındığı gün sayılmaksızın"])
def test_a_period_that_runs_from_receipt_is_no_standing_rule(start):
    body = f"Listelerin, yazının {start} dört gün içinde teslim edilmesini rica ederim."
    assert triaged(letter(body), "genelge").triage.due_date == date(2026, 3, 6)


@pytest.mark.parametrize(("plaintiff", "is_doubted"), [("Kumluk Valiliği", True), ("Ece Kurgu", False)])
def test_a_case_between_two_bodies_that_do_not_bear_our_name_goes_to_a_person(analyze, plaintiff, is_doubted):
    text = CASE.format(
        court="1. İDARE MAHKEMESİ", body="Davalıya savunma için otuz gün süre verilmesine karar verildi."
    )
    assert ("taraf_belirsiz" in analyze(text.replace("Ece Kurgu", plaintiff)).review.codes) == is_doubted


def test_the_first_items_of_a_list_belong_to_the_text():
    body = "Taleplerim:\n1. Yolun onarılmasını,\n2. Bank konulmasını talep ederim."
    assert extracted(petition(body)).extraction.body.startswith("Taleplerim:\n1. Yolun")


def test_a_courts_paper_is_read_below_its_notice_of_electronic_service():
    notice = "ULUSAL ELEKTRONİK TEBLİGAT SİSTEMİ\nGönderen: Karaova 1. İş Mahkemesi\nKonu: Tensip\n\n"
    text = notice + CASE.format(court="1. İŞ MAHKEMESİ", body="Cevap için davalıya iki hafta süre verilmiştir.")
    assert extracted(text, "diger").extraction.file_number == "2026/41"


def test_a_manager_who_submits_a_signed_petition_again_is_not_answered():
    below = f"T.C. 10000000146\n{SIGNED}\n\nCihaz arızalıdır. Makama arz ederim.\nHayri Güler\nŞube Müdürü"
    assert extracted(petition("Cihazın onarılmasını arz ederim.", below)).extraction.parties[0].name == "Ece Kurgu"


def test_a_shortened_defence_beside_a_stay_keeps_its_own_day(analyze):
    body = (
        "Davalı idarenin savunması alınıp yeniden karar verilinceye kadar işlemin yürütmesinin durdurulmasına, "
        "savunma süresinin kısaltılarak davalı idareye savunması için (15) gün süre verilmesine karar verildi."
    )
    analysis = analyze(CASE.format(court="2. İDARE MAHKEMESİ", body=body))
    assert (analysis.requests[0].regime, analysis.requests[0].due_date) == ("savunma", date(2026, 3, 17))
    assert analysis.draft.kind == "savunma"


@pytest.mark.parametrize("stamp", ["[UETS - tebliğ tarihi: 02.03.2026]", "KEP ile alındı: 02.03.2026 10:12"])
def test_the_day_of_service_below_a_paper_is_no_limit(analyze, stamp):
    text = letter("İstenen belgelerin yazımızın tebliğinden itibaren yirmi gün içinde gönderilmesini rica ederim.")
    assert analyze(f"{text}\n\n{stamp}").triage.due_date == analyze(text).triage.due_date > RECEIVED


@pytest.mark.parametrize(
    "below",
    [
        "YARGILAMA GİDERLERİ\n" + "Posta gideri ve harçlar davacıdan alınmıştır.\n" * 6,
        "UYAP Bilişim Sistemindeki bu dokümana http://vatandas.uyap.gov.tr adresinden "
        + "Ab12Cd3 - " * 12
        + "ile erişebilirsiniz.",
    ],
)
def test_a_decision_is_dated_by_its_last_sentence_whatever_follows(analyze, below):
    body = "Açıklanan nedenlerle işlemin iptaline 19/02/2026 tarihinde oybirliğiyle karar\nverildi."
    case = analyze(f"{CASE.format(court='1. İDARE MAHKEMESİ', body=body)}\n\n{below}")
    assert case.extraction.date == date(2026, 2, 19)


def test_a_wish_that_something_be_announced_is_no_announcement(analyze):
    text = (
        f"EMEK SENDİKASI\n\nSayı : 2026/18   27.02.2026\nKonu : Vardiyalar\n\n{US}NA\n\n"
        "Üyelerimiz vardiyalarını son gün öğreniyor. Çizelgelerin bir hafta önceden duyurulmasını, geciken "
        "ücretlerin ödenmesini ve sonucun sendikamıza bildirilmesini talep eder, gereğini arz ederiz.\n\nEce Kurgu"
    )
    kind = analyze(text).classification
    assert kind.type == "dilekce" and kind.confidence > 0.9
