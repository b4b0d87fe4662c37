"""A clerk's day: handing in, reviewing, drafting and closing."""

import re

import pytest
from docx import Document
from playwright.sync_api import expect

from tests.reading_samples import pdf
from tests.small_corpus import PETITION

MARKUP = '<img src=x onerror=alert(1)></textarea><b>kalın</b>"{{ 7*7 }}'
FOREIGN = "Dear Sir, I would like to have a copy of the building permit that you issued last year. Kind regards."


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def saved(page, news):
    expect(page.get_by_role("status").filter(has_text=news)).to_be_attached()


def test_pasted_text_becomes_a_case_whose_draft_is_edited_and_downloaded(window):
    page = window("mudur", "/yukle")
    page.get_by_label("Ya da metni yapıştırın").fill(PETITION)
    page.locator("#text").get_by_label("Geliş tarihi").fill("2026-03-03")
    expect(page.locator("#text output")).to_have_text("3 Mart 2026 Salı")
    page.get_by_role("button", name="Çözümle ve kaydet").click()

    expect(page.locator(".deadline")).to_have_text("2 Nisan 2026 Perşembe")
    paper = page.get_by_role("region", name="Belgenin metni")
    assert paper.inner_text().strip() == PETITION.strip()
    expect(paper.locator("mark.personal", has_text="10000000146")).to_be_visible()
    page.get_by_label("Maskeli göster").check()
    assert "[TCKN-1]" in paper.inner_text() and "10000000146" not in paper.inner_text()

    page.get_by_label("Gerekçe").fill("Lambalar onarım programına alınmıştır.")
    page.locator("[name=decision]").select_option("grant")
    page.get_by_role("button", name="Yeniden hazırla").click()
    editor = page.get_by_label("Taslağın metni")
    expect(editor).to_have_value(re.compile("onarım programına"))

    page.get_by_role("button", name="Sonraki boşluk").click()
    page.keyboard.type("12345678")
    editor.fill(editor.input_value().replace("Lambalar", "9001 sayılı Kanunun 3 üncü maddesi uyarınca lambalar"))
    with page.expect_download() as download:
        page.get_by_role("link", name="DOCX").click()
    with download.value.path().open("rb") as letter:
        assert "E-12345678-" in "".join(Document(letter).element.body.itertext())
    expect(page.locator("#denetim")).to_contain_text("yürürlükten kaldırılmış")


def test_files_go_through_a_job_and_their_markup_stays_text(window):
    name = "<img src=x onerror=alert(1)>.txt"
    marked_up = PETITION.replace("Sokağımızdaki", f"Konu: {MARKUP}\n\nSokağımızdaki")
    page = window("mudur", "/yukle")
    page.locator("[type=file]").set_input_files([file(name, marked_up.encode()), file("bozuk.pdf", b"%PDF-1.7 yarim")])
    dropped = page.evaluate_handle(
        "() => { const t = new DataTransfer(); t.items.add(new File(['x'], 'fazla.txt')); return t }"
    )
    page.dispatch_event(".drop", "drop", {"dataTransfer": dropped})
    expect(page.locator(".chosen li")).to_contain_text([name, "bozuk.pdf", "fazla.txt"])
    page.get_by_role("button", name="Çıkar: fazla.txt").click()
    page.get_by_role("button", name="Yükle ve kaydet").click()

    expect(page.locator("#tally")).to_have_text("2 dosya: 2 kaydedildi.")
    expect(page.get_by_role("row", name="bozuk.pdf")).to_contain_text("İnceleme bekliyor")
    assert page.locator("main img").count() == 0
    page.get_by_role("row", name=name).get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)

    page.get_by_label("Taslağın metni").fill(f"\n{MARKUP}")
    page.get_by_role("button", name="Kaydet ve denetle").click()
    saved(page, "Taslak kaydedildi")
    page.get_by_label("Not", exact=True).fill(MARKUP)
    page.get_by_role("button", name="Notu ekle").click()
    expect(page.locator("#gecmis .note")).to_have_text(MARKUP)
    expect(page.get_by_label("Taslağın metni")).to_have_value(f"\n{MARKUP}")
    for address in (page.url, "/evrak?q=kalın"):
        page.goto(address)
        expect(page.locator("main")).to_contain_text(MARKUP)
        assert page.locator("main img").count() == page.locator("b", has_text="kalın").count() == 0


def test_a_single_file_opens_its_case(window):
    page = window("mudur", "/yukle")
    page.locator("[type=file]").set_input_files(file("dilekçe.txt", PETITION.encode("cp1254")))
    page.get_by_role("button", name="Yükle ve kaydet").click()

    expect(page.locator("#belge")).to_contain_text("Gülizar DENEMEOĞLU")


def test_the_queue_gives_its_reasons_and_takes_a_correction_in_one_step(window, desk):
    case = desk.register(FOREIGN)
    page = window("mudur", "/evrak?review=pending")
    row = page.locator(".queued", has_text=case["registry_number"])
    expect(row).to_contain_text("Belge Türkçe değil")
    row.get_by_label("Birim").select_option("strateji")
    row.get_by_role("button", name="Düzelt ve onayla").click()

    expect(row).to_have_count(0)
    assert (desk.case(case)["review"], desk.case(case)["unit"]) == ("corrected", "strateji")


def test_a_conflict_in_a_list_is_explained_in_its_row(window, desk):
    case = desk.register()
    page = window("mudur", f"/evrak?q={case['registry_number']}")
    desk.change(case, "review", unit="hukuk")
    page.get_by_role("button", name="Kapat").click()
    expect(page.get_by_role("alert")).to_contain_text("Hukuk Müşavirliği")
    assert desk.case(case)["status"] == "open"

    page.reload()
    page.get_by_role("button", name="Kapat").click()
    saved(page, case["registry_number"])
    assert desk.case(case)["status"] == "closed"


@pytest.mark.parametrize("scripts", [True, False])
def test_a_conflict_is_explained_and_undoes_neither_reviewer(window, desk, scripts):
    case = desk.register()
    page = window("mudur", f"/evrak/{case['id']}", java_script_enabled=scripts)
    page.locator("select[name=type]").select_option("rapor")
    desk.change(case, "review", unit="strateji")
    page.locator("#form-review button").click()

    expect(page.get_by_role("alert")).to_contain_text(re.compile("yardimci.*Strateji Geliştirme Dairesi", re.DOTALL))
    assert desk.case(case)["type"] == "dilekce"
    page.locator("#form-review button").click()
    saved(page, "Düzeltme kaydedildi")
    assert (desk.case(case)["type"], desk.case(case)["unit"]) == ("rapor", "strateji")


def test_an_unsaved_draft_outlasts_other_changes_and_overwrites_nobody(window, desk):
    case = desk.register()
    page = window("mudur", f"/evrak/{case['id']}")
    editor = page.get_by_label("Taslağın metni")
    editor.fill("Benim taslağım.")
    page.get_by_role("button", name="Onayla", exact=True).click()
    saved(page, "onaylandı")
    desk.change(case, "draft", "PUT", text="Meslektaşımın taslağı.")
    page.get_by_label("Not", exact=True).fill("Arandı.")
    page.get_by_role("button", name="Notu ekle").click()
    saved(page, "Not eklendi")

    page.get_by_role("button", name="Kaydet ve denetle").click()
    expect(page.get_by_role("alert")).to_contain_text("Taslağı düzenledi")
    expect(page.get_by_role("alert")).not_to_contain_text("Onayladı")
    expect(editor).to_have_value("Benim taslağım.")
    expect(page.locator("#taslak pre")).to_have_text("Meslektaşımın taslağı.")
    with page.expect_download() as download:
        page.get_by_role("link", name="DOCX").click()
    with download.value.path().open("rb") as letter:
        assert "Benim taslağım." in "".join(Document(letter).element.body.itertext())
    assert desk.case(case)["analysis"]["draft"]["text"] == "Meslektaşımın taslağı."
    page.get_by_role("button", name="Kaydet ve denetle").click()
    saved(page, "Taslak kaydedildi")
    assert desk.case(case)["analysis"]["draft"]["text"] == "Benim taslağım."


def test_typing_outlasts_an_ended_session_and_a_closed_case(window, desk):
    case = desk.register()
    page = window("mudur", f"/evrak/{case['id']}")
    page.get_by_label("Taslağın metni").fill("Uzun emek.")
    session = page.context.cookies()
    page.context.clear_cookies()
    page.get_by_role("button", name="Kaydet ve denetle").click()
    expect(page.get_by_role("alert")).to_contain_text("Oturumunuz sona erdi")

    page.context.add_cookies(session)
    desk.change(case, "close")
    page.get_by_role("button", name="Kaydet ve denetle").click()
    expect(page.get_by_role("alert")).to_contain_text("Kapattı")
    expect(page.get_by_label("Kaydedilemeyen")).to_have_value("Uzun emek.")

    for button in ("Yeniden aç", "Kaydı kapat", "Yeniden aç"):
        page.get_by_role("button", name=button).click()
        saved(page, "yeniden açıldı" if button == "Yeniden aç" else "kapatıldı")
        expect(page.get_by_label("Taslağın metni")).to_have_value("Uzun emek.")
    page.get_by_role("button", name="Kaydet ve denetle").click()
    saved(page, "Taslak kaydedildi")
    assert desk.case(case)["analysis"]["draft"]["text"] == "Uzun emek."


def test_the_inbox_pages_and_exports_what_it_shows(window, desk):
    numbers = [
        desk.register(f"Konu: Sayfalama\n\n{PETITION}", received=f"2026-03-{day}")["registry_number"]
        for day in (12, 10, 11)
    ]
    page = window("mudur", "/evrak?q=sayfalama&order=due&limit=2")
    expect(page.locator("tbody tr")).to_contain_text([numbers[1], numbers[2]])
    page.get_by_role("link", name="Sonraki sayfa").click()
    expect(page.locator("tbody tr")).to_contain_text([numbers[0]])

    with page.expect_download() as download:
        page.get_by_role("link", name="CSV indir").click()
    assert len(download.value.path().read_text(encoding="utf-8-sig").splitlines()) == 1 + len(numbers)

    page.goto("/durum")
    overdue = desk.api.get("/v1/overview").json()["overdue"]
    page.get_by_role("link", name=f"{overdue} Geciken").click()
    expect(page.locator("tbody tr")).to_have_count(overdue)


def test_an_administrator_erases_a_case(window, desk):
    page = window("mudur", f"/evrak/{desk.register()['id']}")
    page.get_by_text("Kişisel verileri sil").click()
    page.get_by_label("Geri alınamayacağını biliyorum").check()
    page.get_by_role("button", name="Kalıcı olarak sil").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("İçeriği silinmiş kayıt")
    assert "Gülizar" not in page.content()


def test_a_clerk_opens_on_her_work_finds_a_case_and_closes_it_by_keyboard_on_a_phone(window, desk):
    hers, colleagues = (desk.register(f"Konu: {subject}\n\n{PETITION}") for subject in ("Zeytinlik yolu", "Arı kovanı"))
    for case, name in ((hers, "avukat"), (colleagues, "mudur")):
        desk.change(case, "review", unit="hukuk")
        desk.change(case, "assign", assignee=name)
    page = window("avukat", "/evrak", viewport={"width": 360, "height": 800})
    expect(page.get_by_role("heading", level=1)).to_have_text("Benim işlerim")
    expect(page.locator("tbody")).to_contain_text("Zeytinlik yolu")
    expect(page.locator("tbody")).not_to_contain_text("Arı kovanı")

    page.keyboard.press("/")
    page.keyboard.type("KOVANLAR\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Arama sonuçları")
    page.get_by_role("link", name="Arı kovanı").press("Enter")
    editor = page.get_by_label("Taslağın metni")
    assert editor.evaluate(
        "field => field.getBoundingClientRect().right <= 360 && field.scrollWidth <= field.clientWidth"
    )
    page.locator("[name=assignee]").select_option("")
    page.get_by_role("button", name="Görevlendir").press("Enter")
    saved(page, "Görevli kaydedildi")
    page.get_by_label("Yanıtın sayısı").fill("E-2026-77")
    page.keyboard.press("Enter")
    expect(page.locator("#islem")).to_contain_text("E-2026-77")
    assert (desk.case(colleagues)["status"], desk.case(colleagues)["assignee"]) == ("closed", None)
    desk.change(hers, "close")


def test_a_scan_shows_beside_its_text_and_its_attachment_opens(window):
    page = window("mudur", "/yukle")
    page.locator("[type=file]").set_input_files(
        [
            file("yazı.pdf", pdf(["Sokak lambalarının onarılmasını", "saygıyla arz ederim."])),
            file("ek.txt", MARKUP.encode()),
        ]
    )
    page.get_by_label("Hepsi tek evrak").check()
    page.get_by_role("button", name="Yükle ve kaydet").click()

    original, text = (page.get_by_role("region", name=name) for name in ("Belgenin aslı", "Belgenin metni"))
    original.locator("img").first.evaluate("image => image.decode()")
    assert original.bounding_box()["y"] == text.bounding_box()["y"]
    page.get_by_role("link", name="ek.txt").click()
    expect(page.get_by_role("region", name="Dosyanın metni")).to_have_text(MARKUP)


def test_the_sender_the_masking_and_the_articles_are_corrected_on_the_page(window, desk):
    case = desk.register()
    page = window("mudur", f"/evrak/{case['id']}")
    for summary in ("Göndereni ve konuyu", "Maskelemeyi", "Dayanak maddeleri"):
        page.get_by_text(f"{summary} düzelt").click()
    page.get_by_label("Gönderen", exact=True).fill("Oya Denek")
    page.get_by_label("Maskelenmemiş").fill("Sokağımızdaki")
    page.get_by_label("10000000146").check()
    page.get_by_label("Dayanak maddeler").fill("9001/2")
    page.get_by_role("button", name="Düzelt ve onayla").click()
    saved(page, "Düzeltme kaydedildi")

    made = {name: value for name, value in desk.case(case)["analysis"]["corrections"].items() if value}
    assert made.pop("citations")[0].items() >= {"law": "9001", "article": "2"}.items()
    assert made == {"sender": "Oya Denek", "mask": ["Sokağımızdaki"], "unmask": ["10000000146"]}
