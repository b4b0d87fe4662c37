from datetime import date

import pytest

from corpus.law.article import Article, Law, Statute
from corpus.law.changes import compare
from corpus.law.citations import CitationFinder, cite
from corpus.law.regulation import parse_regulation
from corpus.law.store import ArticleStore


def gazette(day, number, title, *articles):
    head = f"{day} SALI\tResmî Gazete\tSayı : {number}\nYÖNETMELİK\nTarım ve Orman Bakanlığından:\n{title}\n"
    body = [*articles, "Bu Yönetmelik yayımı tarihinde yürürlüğe girer."]
    return parse_regulation(head + "".join(f"MADDE {n}- {text}\n" for n, text in enumerate(body, 1)), wrapped=False)


NAMED = "5/3/2019 tarihli ve 30705 sayılı Resmî Gazete’de yayımlanan Arı Kovanlarının Taşınması ve Denetimi Yönetmeliği"
TITLE = "ARI KOVANLARININ TAŞINMASI VE DENETİMİ"
BASE = gazette(
    "5 Mart 2019",
    30705,
    f"{TITLE}\nYÖNETMELİĞİ",
    "(1) Bu Yönetmelik, 9002 sayılı Arıcılık Kanununun 1 inci maddesine dayanılarak hazırlanmıştır.",
    "(1) Kovanlar gece taşınır.",
    "(1) Denetim yılda bir yapılır.",
)
AMENDING = gazette(
    "7 Nisan 2020",
    31092,
    f"{TITLE} YÖNETMELİĞİNDE\nDEĞİŞİKLİK YAPILMASINA DAİR YÖNETMELİK",
    f"{NAMED}nin 2 nci maddesi aşağıdaki şekilde değiştirilmiştir.\n“MADDE 2- (1) 1 inci maddeye göre taşınır.”",
    "Aynı Yönetmeliğin 3 üncü maddesi yürürlükten kaldırılmıştır.",
)
REPEALING = gazette(
    "8 Haziran 2021",
    31505,
    f"{TITLE} YÖNETMELİĞİNİN YÜRÜRLÜKTEN KALDIRILMASINA DAİR YÖNETMELİK",
    f"{NAMED} yürürlükten kaldırılmıştır.",
)
CIRCULAR = """T.C.
İÇİŞLERİ BAKANLIĞI
Sayı : E-123-010.06-45\t04.03.2024
Konu : Pazar Yerlerinin Denetimi
GENELGE
2024/15
Pazar yerlerinde aşağıdaki tedbirler alınacaktır:
1. Tartılar her hafta denetlenecektir.
2. Şu ürünler açıkta satılmayacaktır:
a) Et,
b) Süt.
3. Sonuçlar her ay bildirilecektir.
Bilgilerini ve gereğini rica ederim.
Deneme KİŞİ
Bakan"""


@pytest.fixture
def store(tmp_path):
    articles = [Article(law="9002", law_title="Arıcılık Kanunu", article=str(n), text="Hüküm.") for n in range(1, 1200)]
    law = Statute(Law(law="9002", title="Arıcılık Kanunu"), articles)
    return ArticleStore.create(tmp_path / "0/a.sqlite", [law, BASE], corpus_sha256="0", origin=None)


def test_a_gazette_page_says_what_it_is():
    law = BASE.law
    assert (law.law, law.kind) == ("ari-kovanlarinin-tasinmasi-ve-denetimi-yonetmeligi", "yonetmelik")
    assert (law.issuer, law.gazette_date) == ("Tarım ve Orman Bakanlığı", date(2019, 3, 5))
    assert cite(law, BASE.articles[1:2], "1", with_gazette=True) == f"{NAMED}nin 2 nci maddesinin birinci fıkrası"
    assert [(one.article, one.heading) for one in AMENDING.articles] == [("1", None), ("2", None), ("3", None)]


def test_a_circular_of_numbered_paragraphs(store, tmp_path):
    circular = parse_regulation(CIRCULAR)
    law = circular.law
    assert (law.title, law.kind) == ("Pazar Yerlerinin Denetimi Konulu Genelge (2024/15)", "genelge")
    assert (law.number, law.issuer, law.accepted) == ("2024/15", "İçişleri Bakanlığı", date(2024, 3, 4))
    assert [one.article for one in circular.articles] == ["baslangic", "1", "2", "3"]
    assert circular.articles[2].text.endswith("b) Süt.") and "KİŞİ" not in circular.articles[3].text
    [found] = CitationFinder(store.changed(tmp_path / "1/a.sqlite", [circular])).find(
        "2024/15 sayılı Genelgenin 2 nci maddesi"
    )
    assert (found.law, found.article, found.status) == (law.law, "2", "current")


@pytest.mark.parametrize(
    ("text", "installed"),
    [
        (f"{NAMED}nin 2 nci maddesi", True),
        ("Arı Kovanları Yönetmeliği m. 2", True),
        ("arı kovanı denetim yönetmeliği madde 2", True),
        ("Gazi Üniversitesi Arı Kovanları Yönetmeliği m. 2", False),
        ("Kovan Satışı Yönetmeliği m. 2", False),
    ],
)
def test_a_regulation_is_cited_by_its_title_or_a_short_name(store, text, installed):
    [found] = CitationFinder(store).find(text)
    assert (found.law == BASE.law.law, found.article, found.named is None) == (installed, "2", installed)


def test_a_name_that_may_be_short_for_an_installed_text_is_not_called_missing(store):
    assert CitationFinder(store).find("Denetim Yönetmeliği m. 2") == []


def test_an_article_knows_the_regulations_that_rest_on_it(store):
    assert [store.resting_on("9002", name) for name in ("1", "2")] == [[BASE.law], []]


def test_an_amending_text_marks_its_target_until_it_is_removed(store, tmp_path):
    target = BASE.law.law
    amended = store.changed(tmp_path / "1/a.sqlite", [AMENDING])
    untouched, changed, repealed = (amended.article(target, name) for name in "123")
    assert (untouched.superseded_by, untouched.warnings) == ([], [])
    assert [(ref.law, ref.article) for ref in changed.superseded_by] == [(AMENDING.law.law, "1")]
    assert (changed.repealed, changed.last_amended, repealed.repealed) == (False, date(2020, 4, 7), True)
    assert "o değişikliği içermez" in changed.warnings[0]
    assert [ref.article for ref in compare(store, amended).outdated()] == ["2", "3"]

    gone = amended.changed(tmp_path / "2/a.sqlite", [REPEALING])
    assert not gone.law(target).in_force and all(gone.repeal_states(target).values())
    undone = gone.changed(tmp_path / "3/a.sqlite", removed=[AMENDING.law.law, REPEALING.law.law])
    assert (undone.content_hash, undone.articles()) == (store.content_hash, store.articles())


def test_a_consolidated_text_is_not_marked_by_a_change_that_it_holds(store, tmp_path):
    consolidated = Statute(BASE.law.model_copy(update={"last_amended": date(2020, 4, 7)}), BASE.articles)
    assert store.changed(tmp_path / "1/a.sqlite", [consolidated, AMENDING]).law(BASE.law.law).changed_by == []


def test_a_changed_store_shares_the_old_file_and_copies_to_one(store, tmp_path):
    changed = store.changed(tmp_path / "1/a.sqlite", [AMENDING], removed=[BASE.law.law])
    [shared] = set((tmp_path / "1").iterdir()) - {changed.path}
    assert shared.samefile(store.path) and changed.resting_on("9002", "1") == []
    assert [changed.by_row(row) for row in range(len(changed))] == changed.articles()
    changed.copy_to(tmp_path / "2/a.sqlite")
    assert ArticleStore(tmp_path / "2/a.sqlite").articles() == changed.articles()
