"""Searching, reading and evaluating, as a legal officer does."""

import json

from playwright.sync_api import expect


def test_a_search_by_keyboard_is_highlighted_bookmarked_and_cited(window):
    page = window("okur", "/", permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_label("Soru ya da madde")).to_be_focused()
    page.keyboard.type("yanmayan sokak lambalari")
    page.keyboard.press("Enter")
    first = page.locator(".hit").first

    expect(first.get_by_role("heading")).to_have_text("Madde 2 · Arızaların giderilmesi")
    expect(first.locator("mark").first).to_have_text("Yanmayan sokak lambaları")
    expect(page.get_by_text("Çalışan kip: Sözcük (BM25)")).to_be_visible()
    first.get_by_role("button", name="Atfı kopyala").press("Enter")
    expect(first).to_contain_text("Kopyalandı")
    assert page.evaluate("navigator.clipboard.readText()") == "9001 sayılı Sokak Aydınlatması Kanunu, madde 2"
    expect(window("okur", page.url).locator(".hit").first).to_contain_text("Arızaların giderilmesi")


def test_a_weak_match_a_summary_and_a_filter_say_what_they_are(window, desk):
    query = "uzay mekiği yakıtı metre astronot yörünge"
    assert desk.api.post("/v1/search", json={"query": query}).json()["weak"]
    page = window("okur", f"/ara?q={query}")
    expect(page.get_by_text("Güvenilir bir eşleşme bulunamadı")).to_be_visible()

    page.goto("/ara?q=3071 sayılı Kanun madde 7")
    expect(page.locator(".hit").first).to_contain_text("Özet · resmî metin değil")
    expect(page.locator(".hit").first).to_contain_text("Anılan madde")

    page.goto("/ara?q=gün içinde&law=9002")
    assert set(page.locator(".hit .law").all_inner_texts()) == {"9002 sayılı Arıcılık Kanunu"}
    page.get_by_label("Yalnızca şu kanunda").fill("12345")
    page.get_by_role("button", name="Ara", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("12345")
    expect(page.get_by_label("Soru ya da madde")).to_have_value("gün içinde")


def test_the_reader_follows_references_both_ways(window):
    page = window("okur", "/mevzuat?q=aydinlatma")
    page.get_by_role("link", name="9001 sayılı Sokak Aydınlatması Kanunu").click()
    page.get_by_label("Maddeye git").fill("2/a")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Madde 2/A · Elektronik bildirim")

    page.locator(".wording").get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Madde 2 · Arızaların giderilmesi")
    page.locator("#anan").get_by_role("link", name="madde 2/A").click()
    page.get_by_role("link", name="Sonraki").click()
    expect(page.get_by_text("Bu madde yürürlükte değildir")).to_be_visible()


def test_markup_in_a_law_or_a_query_stays_text(window):
    query = 'zeytinyağı "><img src=x onerror=alert(1)>'
    page = window("okur", f"/ara?q={query}")
    expect(page.get_by_label("Soru ya da madde")).to_have_value(query)
    expect(page.locator(".hit").first).to_contain_text("<img src=x onerror=alert(1)>")
    assert page.locator("main :is(img, i)").count() == 0

    page.goto("/mevzuat/9004/1")
    expect(page.locator(".wording")).to_contain_text("<img src=x onerror=alert(1)>")
    assert page.locator("main :is(img, i)").count() == 0


def test_an_evaluation_compares_the_modes_in_sum_and_by_query(window):
    def upload(content):
        page.get_by_label("Karma").check()
        page.get_by_label("Sözcük (modelsiz)").check()
        page.get_by_label("Sorgu dosyası").set_input_files(
            {"name": "<b>sorgular.jsonl", "mimeType": "text/plain", "buffer": content.encode()}
        )
        page.get_by_role("button", name="Karşılaştır").click()

    page = window("okur", "/degerlendirme")
    upload('{"query": "kovan", "relevant": []}\nbozuk')
    expect(page.get_by_role("alert")).to_contain_text("satır 2")

    labelled = {"arı kovanları <!--streamed-->": "1", "sokak lambası": "2"}
    rows = [{"query": query, "relevant": [{"law": "9002", "article": article}]} for query, article in labelled.items()]
    upload("\n".join(map(json.dumps, rows)))
    expect(page.get_by_role("row", name="hit@3").locator(".score")).to_have_text(["0,500", "0,500"])
    expect(page.locator("#sorgular .rank")).to_have_text(["1. sırada"] * 2 + ["İlk 10'da yok"] * 2)
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>sorgular.jsonl")
    expect(page.get_by_text("hybrid kullanılamıyor")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name="JSON indir").click()
    assert json.loads(download.value.path().read_bytes())["modes"]["bm25"]["hit_at_3"] == 0.5

    page.get_by_role("link", name="Yazdırılabilir rapor").click()
    expect(page.get_by_role("img", name="Kiplere göre hit@3")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("row", name="hit@3").locator(".score")).to_have_text(["0,500", "0,500"])


def test_the_shipped_sample_runs(desk):
    assert "Toplamda · 40 sorgu" in desk.api.post("/degerlendirme", data={"sample": "quick"}).text
