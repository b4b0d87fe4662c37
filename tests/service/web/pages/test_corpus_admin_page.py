from playwright.sync_api import expect

RULES = """KANTİN YÖNERGESİ
Fiyatlar
MADDE 1- (1) Kantinde şunlar satılır:
a) Çay,
b) Simit. (Ek ibare:RG-1/2/2020-31026)
(2) Fiyatlar şöyledir:
Ürün\tKüçük\tBüyük
Çay\t5 TL\t8 TL
Simit\t10 TL\t15 TL
"""


def test_an_administrator_adds_a_text_reads_its_clause_and_removes_it(window, desk):
    page = window("mudur", "/derlem")
    files = [("kantin.txt", RULES), ("duyuru.txt", "Bu bir duyurudur.")]
    page.set_input_files(
        "[name=files]", [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files]
    )
    page.get_by_role("button", name="Ekle").click()
    expect(page.locator("#sonuc")).to_contain_text("madde bulunamadı")
    page.locator("#sonuc").get_by_role("link", name="Kantin Yönergesi").click()
    page.get_by_label("Maddeye git").fill("1/b")
    page.get_by_role("button", name="Git").click()
    expect(page.locator(".picked")).to_contain_text("b) Simit. (Ek ibare:RG-1/2/2020-31026)")
    copied = page.locator(".picked [data-copy]").get_attribute("data-copy")
    assert copied == "Kantin Yönergesinin 1 inci maddesinin birinci fıkrasının (b) bendi"
    assert page.locator(".wording th").all_inner_texts() == ["Ürün", "Küçük", "Büyük"]

    found = desk.api.get("/v1/laws/kantin-yonergesi/articles/1", params={"as_of": "2019-01-01", "clause": "2"}).json()
    assert (found["changed_since"], found["clause"], found["last_amended"]) == (True, "2", "2020-02-01")

    page.goto(f"{desk.origin}/derlem")
    page.get_by_text("Kaldır: Kantin Yönergesi").click()
    page.get_by_role("button", name="Evet, kaldır").click()
    expect(page.get_by_text("Henüz metin eklenmedi.")).to_be_visible()


def test_only_an_administrator_may(window, desk):
    assert window("avukat", "/mevzuat").goto(f"{desk.origin}/derlem").status == 403
