import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from corpus.errors import InvalidCorpus, NotFound
from corpus.law.article import Law, Statute
from corpus.law.changes import compare
from corpus.law.citations import CitationFinder
from corpus.law.digests import built_in_digests, with_digests
from corpus.law.numbering import article_label, read_article_id
from corpus.law.parsing.statute import parse_statutes
from corpus.law.regulation import parse_regulation
from corpus.law.store import ArticleStore


def statute(law, *articles):
    return parse_statutes("\n\n".join(articles), Law(law=law, title=f"Deneme {law} Kanunu"))[0]


@pytest.fixture
def make(tmp_path):
    stores = []

    def create(*statutes):
        path = tmp_path / "Çalışma #dizini?" / f"{len(stores)}.sqlite"
        stores.append(ArticleStore.create(path, statutes, corpus_sha256="abc", origin="yer"))
        return stores[-1]

    yield create
    for store in stores:
        store.close()


@pytest.mark.parametrize(
    ("typed", "article"),
    [
        *[
            (typed, "7")
            for typed in ("7", " 07 ", "Madde 7", "m.7", "md. 7", "7. madde", "7 nci maddesi", "yedinci madde")
        ],
        *[(typed, "7/A") for typed in ("7/a", "7/A", "7a", "7-A", "7 / a", "MADDE 7/A")],
        *[(typed, "ek 1") for typed in ("ek 1", "Ek Madde 1", "EK-1", "ek1", "ek 1 inci madde")],
        *[(typed, "gecici 2") for typed in ("geçici 2", "GEÇİCİ MADDE 2", "gecici_2", "Muvakkat Madde 2")],
        ("Mükerrer 8", "mukerrer 8"),
        ("20/ç", "20/Ç"),
        ("20/C", "20/Ç"),
    ],
)
def test_spellings_of_an_article(invented_store, typed, article):
    assert invented_store.article("7201", typed).article == article


@pytest.mark.parametrize("article", ["7", "7/M", "38/İ", "ek gecici 1", "mukerrer 8", "gecici 1 (2)"])
def test_an_id_and_its_label_read_back(article):
    assert read_article_id(article) == read_article_id(article_label(article)) == article


@pytest.mark.parametrize(
    ("typed", "law"),
    [
        *[
            (typed, "657")
            for typed in ("657", "657 sayılı Kanun", "dmk", "D.M.K.", "DEVLET MEMURLARI KANUNU", "Memur Yasası")
        ],
        ("657-1925", "657-1925"),
        ("İYUK", "2577"),
        ("anayasa", "2709"),
        ("2646", "yonetmelik-2646"),
        ("Yönetmelik-2646", "yonetmelik-2646"),
    ],
)
def test_spellings_of_a_law(invented_store, typed, law):
    assert invented_store.law(typed).law == law


@pytest.mark.parametrize(
    ("law", "article", "cause"),
    [
        ("9999", "1", "“9999” numarasını"),
        ("", "1", "numarasını"),
        ("818", "1", "yürürlükten kaldırılmıştır"),
        ("3071", "999", "Madde 999 yok"),
        ("3071", "yedi sekiz", "madde numarası değil"),
        ("657", "999", "657 sayılı Devlet Memurları Kanunu içinde Madde 999 yok"),
    ],
)
def test_not_found_names_the_cause(invented_store, law, article, cause):
    with pytest.raises(NotFound, match=cause):
        invented_store.article(law, article)


def test_only_the_obscure_law_of_a_shared_number_names_the_other(invented_store):
    assert invented_store.article("657", "1").warnings == []
    assert "Devlet Memurları" in invented_store.article("657-1925", "1").warnings[0]
    assert invented_store.article("3071", "1").warnings == []


def test_rows_agree_from_many_threads(invented_store):
    articles = invented_store.articles()

    def round_trip(row):
        article = invented_store.by_row(row)
        return article, invented_store.row_of(article.law, article.article)

    rows = range(0, len(invented_store), 7)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(round_trip, rows)) == [(articles[row], row) for row in rows]


def test_round_trip_counts_and_hash(make):
    statutes = [
        statute("1", "Amaç", "Madde 1 – Bir.", "Madde 2 – (Mülga: 1/2/2003-4/5 md.)"),
        statute("2", "Madde 1 – İki."),
    ]
    store = make(*statutes)
    assert store.statutes() == statutes
    assert (store.counts.laws, len(store), store.counts.articles_in_force) == (2, 3, 2)
    assert (store.corpus_sha256, store.origin) == ("abc", "yer")
    assert make(*statutes).content_hash == store.content_hash != make(statutes[0]).content_hash


def test_contents_and_neighbours_stay_within_a_law(make):
    store = make(
        statute("1", "BİRİNCİ BÖLÜM", "Genel", "Madde 1 – Bir.", "Ek Madde 1 – İki."), statute("2", "Madde 1 – Üç.")
    )
    assert [(entry.article, entry.divisions) for entry in store.contents("1")] == [
        ("1", ["Birinci Bölüm: Genel"]),
        ("ek 1", ["Birinci Bölüm: Genel"]),
    ]
    neighbours = store.neighbours("1", "ek 1")
    assert (neighbours.previous.article, neighbours.next) == ("1", None)


def test_references_run_both_ways_and_skip_amendment_notes(make):
    citing = "Madde 2 – 1 inci maddede ve 200 sayılı Kanunun 1 inci maddesinde sayılanlar öder."
    note = "(Mülga fıkra: 1/2/2003 tarihli ve 200 sayılı Kanunun 2 nci maddesi ile)"
    store = make(statute("100", "Madde 1 – Bir.", citing, note), statute("200", "Madde 1 – Bir.", "Madde 2 – İki."))
    text = store.article("100", "2").text
    assert [(to.law, to.article, text[to.start : to.end]) for to in store.references_from("100", "2")] == [
        ("100", "1", "1 inci maddede"),
        ("200", "1", "200 sayılı Kanunun 1 inci maddesinde"),
    ]
    assert [(entry.law, entry.article) for entry in store.references_to("200", "1")] == [("100", "2")]


def test_a_failed_write_leaves_the_old_store(make):
    store = make(statute("1", "Madde 1 – Bir."))
    with pytest.raises(InvalidCorpus, match="Aynı kimlik"):
        ArticleStore.create(store.path, [statute("2", "Madde 1 – İki.")] * 2, corpus_sha256=None, origin=None)
    with closing(ArticleStore(store.path)) as reopened:
        assert reopened.content_hash == store.content_hash
    assert list(store.path.parent.iterdir()) == [store.path]


def test_a_store_that_cannot_be_trusted_is_refused(make):
    path = make(statute("1", "Madde 1 – Bir.")).path
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE meta SET value = '999' WHERE key = 'format'")
    with pytest.raises(InvalidCorpus, match="başka bir sürüm"):
        ArticleStore(path)
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(InvalidCorpus, match="bozuk"):
        ArticleStore(path)
    with pytest.raises(InvalidCorpus, match="bulunamadı"):
        ArticleStore(path.with_name("yok"))


def test_compare(make):
    old = make(statute("1", "Madde 1 – Aynı\nkalır.", "Madde 2 – Altmış.", "Madde 3 – Var.", "Madde 4 – Var."))
    new = make(
        statute(
            "1", "Madde 1 – Aynı kalır.", "Madde 2 – Otuz.", "Madde 3 – (Mülga: 1/2/2003-4/5 md.)", "Madde 5 – Yeni."
        )
    )
    changes = compare(old, new)
    assert {kind: [ref.article for ref in refs] for kind, refs in changes} == {
        "added": ["5"],
        "changed": ["2"],
        "repealed": ["3"],
        "removed": ["4"],
    }
    assert changes and not compare(old, old)


def test_digests_are_marked_and_cannot_deny_an_article(make):
    store = make(*with_digests([]))
    assert store.counts.digests == len(store) >= 100
    assert all(article.digest and "özet" in article.warnings[0] for article in store.articles())
    assert [found.status for found in CitationFinder(store).find("DMK m. 125 ve DMK m. 4")] == [
        "current",
        "unknown_law",
    ]
    with pytest.raises(NotFound, match="özeti"):
        store.article("657", "4")


def test_real_text_replaces_digests_law_by_law():
    title = built_in_digests()[-1].law.title
    real = [
        Statute(Law(law="657", title="Devlet Memurları Kanunu"), []),
        parse_regulation("MADDE 1- Bir.", "yazisma", title),
    ]
    merged = with_digests(built_in_digests() + real)
    digests = {statute.law.law for statute in merged if statute.law.digest}
    assert digests == {statute.law.law for statute in built_in_digests()} - {"657", "yonetmelik-2646"}
    assert with_digests(merged) == merged
