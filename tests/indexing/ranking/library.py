"""Builds a store and its indexes in a folder. The laws here are made up, whatever their numbers."""

from corpus.law.article import Article, Law, Statute
from corpus.law.store import ArticleStore
from indexing.build import build_index, load_table
from indexing.dense import build_dense
from indexing.results import SearchRequest
from indexing.searcher import Searcher
from models.loading import Models
from models.profiles import Profile

FILLER = "Kurum, defterlerini her yıl sayar ve sonucu bir tutanağa bağlar. " * 12


def statute(law, title, *articles, in_force=True, added=False):
    """Each article is (heading, text), with a dict of further fields if it needs them."""
    return Statute(
        Law(law=law, title=title, in_force=in_force, added=added),
        [
            Article(
                **{"law": law, "law_title": title, "article": str(number), "heading": heading, "text": text}
                | {"repealed": not in_force}
                | (more[0] if more else {})
            )
            for number, (heading, text, *more) in enumerate(articles, 1)
        ],
    )


FICTIONAL_LAWS = [
    statute(
        "9001",
        "Başvuru Kanunu",
        ("Dilekçe hakkı", "Herkes yetkili makamlara yazı ile başvurabilir. Resmî cevap otuz gün içinde verilir."),
        ("Kayıt", "Dilekçelerin kaydı geldikleri gün yapılır."),
        ("Saklama", f"(1) {FILLER}\n(2) Mühürlü zarflar çelik kasada saklanır.\n(3) {FILLER}"),
        ("Telgraf", "Başvurular telgrafla da yapılabilir.", {"repealed": True}),
        ("Tanımlar", "Bu Kanunda;\na) Havale: Belgenin birime gönderilmesini,\nb) Suret: Örneği,\nifade eder."),
        (None, "(Pul hükümleri ile ilgili olup yerine işlenmiştir.)", {"placeholder": True}),
    ),
    statute(
        "9002",
        "Çalışma Hayatı Kanunu",
        ("Ücret", "İşveren, işçinin ücretini her ayın sonunda öder."),
        ("Yıllık izin", "İşçiye yıllık ücretli izin verilir. İzin bölünemez."),
        ("Hastalık", "Hastalanan işçi izin alır; ücretli sayılan günler yıllık hesaba katılmaz."),
        ("Gemi adamları", "Gemide çalışanların izin süresi sefer sonunda başlar."),
    ),
    statute("9003", "Eski Fener Kanunu", ("Fener resmi", "Gemilerden fener resmi alınır."), in_force=False),
]


class Shelf:
    def __init__(self, folder, statutes, *, corpus_sha256="0" * 64):
        self.store = ArticleStore.create(folder / "articles.sqlite", statutes, corpus_sha256=corpus_sha256, origin=None)
        self.index, self.vectors, self.calibration = folder / "index", folder / "vectors", folder / "calibration"
        build_index(self.store, self.index)

    def encode(self, encoder):
        build_dense(self.store, load_table(self.index), encoder, self.vectors)

    def open(self, encoder=None, reranker=None, depths=None, **options):
        models = Models(Profile(name="test", rerank_depth=depths or {}), encoder, reranker, "cpu")
        return Searcher.open(
            self.store,
            self.index,
            models=models,
            vectors_root=self.vectors,
            calibration_dir=self.calibration,
            **options,
        )


def search(searcher, query, mode="lexical", **options):
    return searcher.search(SearchRequest(query=query, mode=mode, **options))


def found(searcher, query, mode="lexical", **options):
    return [f"{hit.law}/{hit.article}" for hit in search(searcher, query, mode, **options).hits]
