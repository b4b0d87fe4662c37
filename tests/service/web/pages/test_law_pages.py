"""Searching, reading and evaluating, as a legal officer does."""

import json

import docx
from playwright.sync_api import expect


def test_a_search_by_keyboard_is_highlighted_bookmarked_and_cited(window):
    page = window("okur", "/", permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_label("Soru ya da madde")).to_be_focused()
    page.keyboard.type("yanmayan sokak lambalari")
    page.keyboard.press("Enter")
    first = page.locator(".hit").first

    expect(first.get_by_role("heading")).to_have_text("Madde 2 · Arızaların giderilmesi")
    expect(first.locator("mark").first).to_have_text("Yanmayan sokak lambaları")
    expect(page.get_by_text("Çalışan kip: Sözcük (modelsiz)")).to_be_visible()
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
    page.get_by_label("Yalnızca şu kanunlarda").fill("12345")
    page.get_by_role("button", name="Ara", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("12345")
    expect(page.get_by_label("Soru ya da madde")).to_have_value("gün içinde")


def test_answers_stand_first_and_are_collected_into_a_word_document(window):
    page = window(
        "okur", "/ara?q=Arı kovanları nereye konulur ve yanmayan sokak lambaları kaç günde onarılır?&law=9001, 9002"
    )
    parts = page.get_by_role("region", name="Cevap").get_by_role("listitem")
    expect(parts.locator("blockquote")).to_contain_text(["iki yüz metre", "beş gün içinde"])
    parts.first.get_by_role("button", name="Seçkiye ekle").click()
    expect(parts.first).to_contain_text("Seçkiye eklendi")
    for address in ("/mevzuat/9001/2?bent=1", "/mevzuat/9002/2"):
        page.goto(address)
        page.get_by_role("button", name="Seçkiye ekle").first.click()
        expect(page.locator("main")).to_contain_text("Seçkiye eklendi")

    page.get_by_role("link", name="Seçki", exact=True).click()
    page.get_by_role("button", name="Çıkar").last.click()
    expect(page.locator(".hit")).to_have_count(2)
    with page.expect_download() as download:
        page.get_by_role("link", name="DOCX indir").click()
    lines = [paragraph.text for paragraph in docx.Document(download.value.path()).paragraphs]
    assert lines[2].startswith("1. 9002 sayılı Arıcılık Kanununun 1 inci maddesi") and "iki yüz metre" in lines[3]
    assert "Metinlerin tarihi" in lines[1] and "beş gün içinde" in " ".join(lines) and "etiket" not in " ".join(lines)

    page.goto("/ara?q=sokak lambaları&tur_yonetmelik=1")
    expect(page.get_by_label("Yönetmelik")).to_be_checked()
    expect(page.locator(".hit", has_text="9001")).to_have_count(0)


def test_a_memo_s_citations_are_marked_beside_the_true_wording(window):
    page = window("okur", "/atif")
    memo = "<b>9002 sayılı Kanunun 1. maddesinde “en az elli metre uzağa konulur” denir. 9001/2."
    page.get_by_label("Denetlenecek metin").fill(memo)
    page.get_by_role("button", name="Denetle").click()
    expect(page.locator(".checked .badge")).to_have_text(["Alıntı metinden farklı", "Yürürlükte"])
    expect(page.locator("#a1 mark")).to_have_text("elli")
    expect(page.locator("#a1")).to_contain_text("iki yüz metre")
    expect(page.get_by_role("region", name="Metin")).to_have_text(memo)

    file = {"name": "not.txt", "mimeType": "text/plain", "buffer": "9001 sayılı Kanunun 3. maddesi".encode("cp1254")}
    page.get_by_label("ya da bir dosya").set_input_files(file)
    page.get_by_role("button", name="Denetle").click()
    expect(page.locator(".checked .badge")).to_have_text(["Mülga veya iptal edilmiş"])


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
