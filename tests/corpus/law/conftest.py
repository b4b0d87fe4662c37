import pytest

from corpus.law.article import Article, Law, Statute
from corpus.law.regulation import parse_regulation
from corpus.law.sources import load_corpus
from corpus.law.store import ArticleStore

_LAWS = {
    "657": "Devlet Memurları Kanunu",
    "657-1925": "Harita Genel Müdürlüğü Kanunu",
    "2709": "Türkiye Cumhuriyeti Anayasası",
    "2577": "İdari Yargılama Usulü Kanunu",
    "3071": "Dilekçe Hakkının Kullanılmasına Dair Kanun",
    "4721": "Türk Medeni Kanunu",
    "4734": "Kamu İhale Kanunu",
    "4778": "Çeşitli Kanunlarda Değişiklik Yapılmasına İlişkin Kanun",
    "4857": "İş Kanunu",
    "854": "Deniz İş Kanunu",
    "4982": "Bilgi Edinme Hakkı Kanunu",
    "5018": "Kamu Malî Yönetimi ve Kontrol Kanunu",
    "5237": "Türk Ceza Kanunu",
    "5252": "Türk Ceza Kanununun Yürürlük ve Uygulama Şekli Hakkında Kanun",
    "6098": "Türk Borçlar Kanunu",
    "6502": "Tüketicinin Korunması Hakkında Kanun",
    "6698": "Kişisel Verilerin Korunması Kanunu",
    "7201": "Tebligat Kanunu",
    "yonetmelik-2646": "Resmî Yazışmalarda Uygulanacak Usul ve Esaslar Hakkında Yönetmelik",
}
_ARTICLES = [*map(str, range(1, 151)), "512", "7/A", "20/Ç", "ek 1", "ek 2", "gecici 1", "gecici 2", "mukerrer 8"]


@pytest.fixture(scope="session")
def invented_store(tmp_path_factory):
    """Real titles over invented articles. Article 99 of every law is repealed."""
    statutes = [
        Statute(
            Law(law=law, title=title),
            [
                Article(law=law, law_title=title, article=name, text="Hüküm.", repealed=name == "99")
                for name in _ARTICLES
            ],
        )
        for law, title in _LAWS.items()
    ]
    store = ArticleStore.create(
        tmp_path_factory.mktemp("store") / "a.sqlite", statutes, corpus_sha256=None, origin=None
    )
    yield store
    store.close()


@pytest.fixture(scope="session")
def real_corpus(shared_data):
    return load_corpus(str(shared_data / "acik-mevzuat-b0ecaf1.tar.xz"))


@pytest.fixture(scope="session")
def real_law_store(real_corpus, shared_data, tmp_path_factory):
    text = (shared_data / "regulations" / "resmi_yazisma_yonetmeligi_2646.md").read_text(encoding="utf-8")
    statutes = [*real_corpus.statutes, parse_regulation(text, "yonetmelik-2646")]
    path = tmp_path_factory.mktemp("real") / "articles.sqlite"
    store = ArticleStore.create(path, statutes, corpus_sha256=real_corpus.sha256, origin=real_corpus.origin)
    yield store
    store.close()
