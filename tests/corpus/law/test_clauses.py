import pytest

from corpus.law.citations import CitationFinder, cite
from corpus.law.clauses import clause_at, clauses, labelled, lead_in

TEXT = """Cezalar şunlardır:
A - Uyarma: Yazı ile bildirilir.
Uyarmayı gerektiren haller:
a) Geç gelmek,
b) (Mülga: 1/2/2003-4000/1 md.)
B - Kınama: Kusur bildirilir.
Kınamayı gerektiren haller:
a) Saygısızlık,
1) Amire karşı,
2) İş sahibine karşı,
hallerinde uygulanır.
Tekrarında ceza artırılır.
Derece | Tutar
Birinci | 100
İkinci | 50"""


def words(spans):
    return [TEXT[start:end] for start, end in spans]


def test_the_outline_of_an_article():
    assert [clause.label for clause in clauses(TEXT)] == ["1", "A", "A/a", "A/b", "B", "B/a", "B/a/1", "B/a/2", "2"]
    assert [clause.label for clause in clauses(TEXT) if clause.repealed] == ["A/b"]
    found = clause_at(TEXT, TEXT.index("Amire"))
    assert words([(found.start, found.end)]) == ["1) Amire karşı,"]
    assert found.wording == "birinci fıkrasının (B) bendinin (a) alt bendinin (1) numaralı alt bendi"
    assert [line[:9] for line in words(found.lead_in)] == ["Cezalar ş", "B - Kınam", "a) Saygıs"]
    assert labelled(TEXT, "(1)(b)(a)(1)") == found


def test_a_row_is_led_in_by_its_header():
    assert words(lead_in(TEXT, TEXT.index("İkinci"))) == ["Derece | Tutar"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2464 mükerrer 44", "2464 mukerrer 44"),
        ("2464 mük. 44", "2464 mukerrer 44"),
        ("3194/42 para cezası", "3194 42"),
        ("657/125 ve 126", "657 125; 657 126"),
        ("KİK 22", "4734 22"),
        ("4734 22/d", "4734 22 d"),
        ("657 4/B", "657 4 B"),
        ("657/104 B", "657 104 B"),
        ("657 m. 125/E-g", "657 125 E/g"),
        ("657 sayılı Kanunun 4 üncü maddesinin (B) fıkrası", "657 4 B"),
        ("2547 sayılı Kanun madde 54(1)(c)(5)", "2547 54 1/c/5"),
        ("4734 sayılı Kanunun 22 nci maddesinin (a) ve (d) bentleri", "4734 22 a; 4734 22 d"),
        ("İş Kanunu 25/II-e", "4857 25 II/e"),
        ("TBK 27/II", "6098 27 2"),
        ("TBK m. 27 son fıkra", "6098 27 2"),
        ("İYUK m.7 f.2 b.a", "2577 7 2/a"),
        ("5510 4/1-a", "5510 4 a"),
        ("5018 sayılı Kanuna ekli (II) sayılı cetvelde", "5018 cetvel 2"),
        ("492 sayılı Harçlar Kanununun eki (4) Sayılı Tarife", "492 cetvel 4"),
        ("Anayasanın başlangıç kısmı", "2709 baslangic"),
        ("488 cetvel 2", "488 cetvel 2"),
        ("7201 7/a", "7201 7/A"),
        ("Talebiniz, dosyası incelenerek 3194/42 uyarınca reddedildi.", "3194 42"),
        ("Adres: Gül Sok. No: 657/3", ""),
    ],
)
def test_clauses_in_every_usual_spelling(real_law_store, typed, meant):
    found = CitationFinder(real_law_store).find(typed)
    assert "; ".join(" ".join(filter(None, (one.law, one.article, one.clause))) for one in found) == meant
    assert all(one.clause_status in (None, "current") for one in found)


def test_a_letter_that_may_be_a_clause_or_an_article_gives_both(real_law_store):
    finder = CitationFinder(real_law_store)
    [small], [capital], [said] = map(finder.find, ["2547 53/c", "2547 53/C", "2547 sayılı Kanunun 53/c bendi"])
    assert (small.article, small.clause, small.alternative.article) == ("53", "c", "53/C")
    assert (capital.article, capital.alternative.article, capital.alternative.clause) == ("53/C", "53", "c")
    assert (said.article, said.clause, said.alternative) == ("53", "c", None)
    assert finder.find("TBK 27/9")[0].clause_status == "unknown"


@pytest.mark.parametrize(("law", "article"), [("657", "125"), ("2547", "54"), ("3194", "42"), ("2464", "52")])
def test_every_written_citation_is_read_back_as_itself(real_law_store, law, article):
    found, finder = real_law_store.article(law, article), CitationFinder(real_law_store)
    for clause in clauses(found.text):
        written = cite(real_law_store.law(law), [found], clause.label)
        assert [(one.law, one.article, one.clause) for one in finder.find(written)] == [(law, article, clause.label)]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Planlı Alanlar İmar Yönetmeliği madde 23", "Planlı Alanlar İmar Yönetmeliği"),
        ("otopark yönetmeliğine göre kaç araç", "otopark yönetmeliği"),
        ("İmar Kanunu ve Yapı Denetimine İlişkin Yönetmeliğin 5 inci maddesi", "Yapı Denetimine İlişkin Yönetmelik"),
        ("Vergi Usul Kanunu Genel Tebliği (Sıra No: 509)’nin", "Vergi Usul Kanunu Genel Tebliği (Sıra No: 509)"),
        ("İş Kanunu ile Hayalî İşler Kanununun 5. maddesi", "Hayalî İşler Kanunu"),
        ("Konu: Mahkeme Kararının Tebliği", None),
        ("ilgili yönetmeliğe göre", None),
    ],
)
def test_a_regulation_that_is_not_installed_is_named(invented_store, text, named):
    missing = [one.named for one in CitationFinder(invented_store).find(text) if one.status == "unknown_law"]
    assert missing == ([named] if named else [])


def test_a_check_of_our_own_text_finds_whatever_looks_like_a_citation(invented_store):
    found = CitationFinder(invented_store).find("İstem, 5. maddesi ile 657/999 nedeniyle ve TBK 999 için", loose=True)
    assert [(one.law, one.article) for one in found] == [("", "5"), ("657", "999"), ("6098", "999")]


def test_cross_references_open_the_right_law(real_law_store):
    def cited(law, article):
        return {(one.law, one.article) for one in real_law_store.references_from(law, article)}

    assert not [article for law, article in cited("5393", "85") if law == "5393"]
    assert ("4735", "3") not in cited("4735", "gecici 6")
    assert ("5326", "32") in cited("1608", "1")


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Şunlardan:\n6. a) Kazancın;\ni) Bir kısmı,\nii) Kalanı,\nb) Kâr payı.", "1 1/6 1/6/a 1/6/a/i 1/6/a/ii 1/6/b"),
        ("Şunlardan:\ng) Gemi,\nh) Harç,\ni) İlan.", "1 g h i"),
        ("Aylık bağlanır.\nAyrıca;\na) Konut verilir.\nb) Yol parası ödenir.", "1 a b"),
        ("II. Grup madenler ihale edilir.\nI. Grup madenler kiralanır.", "1 2"),
        ("A) Paylar:\n1. 13.4.1994 tarihli Kanundaki pay,\n2. Harçlar.", "1 A A/1 A/2"),
    ],
)
def test_marks_are_told_from_what_only_looks_like_them(text, labels):
    assert [clause.label for clause in clauses(text)] == labels.split()
