"""What holds for all pages: who may see them, and that they suit a keyboard, a screen reader and a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
PERSONAL = ("Gülizar", "DENEMEOĞLU", "10000000146", "Ihlamur")


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1366, "dark")])
def test_pages_fit_and_are_labelled_and_legible(window, desk, width, scheme):
    case = desk.register(f"Konu: {'uzunbirsözcük' * 15}\n\nSokak lambalarının onarılmasını arz ederim.\nAli Deneme")
    halted = desk.register("kısa")
    addresses = [
        *(
            "/ara",
            "/ara?q=sokak",
            "/mevzuat",
            "/mevzuat/9001",
            "/mevzuat/9001/2",
            "/derlem",
            "/degerlendirme",
            "/yukle",
            "/evrak",
        ),
        *("/ara?q=Kovanlar nereye konulur ve bal nasıl satılır?&tur_kanun=1", "/secki", "/atif"),
        *("/evrak?review=pending", f"/evrak/{case['id']}", f"/evrak/{halted['id']}", "/durum", "/gecmis", "/hesap"),
        *("/kilavuz", f"/evrak/{case['id']}/dosya/0/1", "/evrak?q=sokak"),
    ]
    page = window("mudur", "/yok", viewport={"width": width, "height": 800}, color_scheme=scheme)
    faults = {"/yok": page.evaluate(AUDIT)}
    for address in addresses:
        assert page.goto(address).ok, address
        page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
        faults[address] = page.evaluate(AUDIT)

    assert {address: found for address, found in faults.items() if found} == {}
    page.evaluate("document.querySelector('main').innerHTML = '<input><p class=wrap>soluk</p>'")
    page.evaluate("Object.assign(document.querySelector('main p').style, {color: '#777', minWidth: '2000px'})")
    assert [fault.split()[0] for fault in page.evaluate(AUDIT)] == ["wide", "headings", "unlabelled", "faint"]


def test_the_first_tab_skips_to_the_content(window):
    page = window("mudur", "/mevzuat")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="İçeriğe geç")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")

    expect(page.get_by_label("Adı, numarası ya da kısaltması")).to_be_focused()
    expect(page.get_by_role("contentinfo")).to_contain_text("hukuki görüş değildir")


def test_signing_in_returns_to_what_was_asked_for(window, desk):
    def sign_in(password):
        page.get_by_label("Parola").fill(password)
        page.keyboard.press("Enter")

    page = window(None, "/ara?q=arı kovanı")
    page.get_by_label("Kullanıcı adı").fill("Okur")
    sign_in("yanlış parola")
    expect(page.get_by_role("alert")).to_be_visible()
    sign_in(desk.password)
    expect(page.locator(".hit").first).to_contain_text("Kovanların yeri")

    menu = page.get_by_label("Ana menü").get_by_role("link")
    expect(menu).to_have_text(["Arama", "Mevzuat", "Seçki", "Atıf denetimi", "Değerlendirme"])
    assert page.goto("/evrak").status == 403
    expect(page.get_by_role("main")).to_contain_text("memur yetkisi gerekir")
    page.get_by_role("button", name="Çıkış").click()
    expect(page.get_by_role("status")).to_contain_text("Oturumunuz kapatıldı")
    page.goto("/mevzuat")
    expect(page.get_by_role("heading", level=1)).to_have_text("Giriş")


def test_another_units_case_is_masked_and_only_unmasked_reading_is_recorded(window, desk):
    def readers():
        return [entry["actor"] for entry in desk.case(case)["history"] if entry["action"] == "read"]

    case = desk.register()
    desk.change(case, "review", unit="strateji")
    page = window("avukat", f"/evrak?q={case['registry_number']}")
    listed = page.content()
    page.locator("a.subject").click()
    expect(page.get_by_text("Bu kayıt başka bir birime ait")).to_be_visible()

    assert [value for value in PERSONAL if value in listed + page.content()] == []
    assert page.locator("main form").count() == 0 and "avukat" not in readers()
    desk.change(case, "review", unit="hukuk")
    page.reload()
    assert [value for value in PERSONAL if value in page.content()] == list(PERSONAL)
    assert "avukat" in readers()
