import pytest

from corpus.law.digests import built_in_digests
from corpus.law.numbering import read_article_id
from indexing import build, descriptions, notices
from indexing.build import index_is_current
from indexing.datafiles import read_yaml
from indexing.errors import StaleIndex
from tests.doubles import FakeEncoder
from tests.indexing.ranking.library import FICTIONAL_LAWS, Shelf, found, search, statute


@pytest.fixture
def own_descriptions(tmp_path, monkeypatch):
    folder = tmp_path / "descriptions"
    folder.mkdir()
    monkeypatch.setattr(descriptions, "DESCRIPTIONS", folder)
    monkeypatch.setattr(build, "DESCRIPTIONS", folder)
    return folder


def test_the_index_of_another_corpus_is_refused(tmp_path, shelf):
    other = Shelf(tmp_path / "Çalışma dizini", FICTIONAL_LAWS[:1])
    assert found(other.open(), "dilekçe hakkı")[0] == "9001/1"
    other.index = shelf.index
    with pytest.raises(StaleIndex):
        other.open()


@pytest.mark.parametrize("name", ["manifest.json", "postings.npz", "vocabulary.json", "catalogue.npz", "wording.npz"])
def test_a_damaged_file_is_refused_and_counts_as_stale(tmp_path, name):
    shelf = Shelf(tmp_path, FICTIONAL_LAWS)
    (shelf.index / name).write_bytes((shelf.index / name).read_bytes()[:40])
    assert not index_is_current(shelf.store, shelf.index)
    with pytest.raises(StaleIndex):
        shelf.open()


def test_a_description_finds_its_article_and_is_never_shown(tmp_path, own_descriptions):
    (own_descriptions / "9001.yaml").write_text("2: Zeytin sepeti\n4: Zeytin dalı\n99: Zeytin yağı\n", encoding="utf-8")
    hits = search(Shelf(tmp_path, FICTIONAL_LAWS).open(), "zeytin", include_repealed=True).hits
    assert [(hit.article, hit.passage) for hit in hits] == [("2", "Dilekçelerin kaydı geldikleri gün yapılır.")]


def test_a_description_is_encoded_and_a_reworded_one_leaves_its_article_findable(tmp_path, own_descriptions):
    (own_descriptions / "9001.yaml").write_text("2: Zeytin sepeti\n", encoding="utf-8")
    before = Shelf(tmp_path, FICTIONAL_LAWS)
    before.encode(FakeEncoder())
    result = search(before.open(FakeEncoder()), "zeytin sepeti", "dense")
    assert (result.mode, result.hits[0].passage) == ("dense", "Dilekçelerin kaydı geldikleri gün yapılır.")

    (own_descriptions / "9001.yaml").write_text("2: İncir kasası\n", encoding="utf-8")
    after, encoder = Shelf(tmp_path / "after", FICTIONAL_LAWS), FakeEncoder()
    after.vectors = before.vectors
    assert after.open(encoder).ranker.dense.covered[after.store.row_of("9001", "2")]
    after.encode(encoder)
    assert encoder.passages_encoded == 1


def test_changed_descriptions_make_the_index_stale(tmp_path, own_descriptions):
    shelf = Shelf(tmp_path, FICTIONAL_LAWS)
    assert index_is_current(shelf.store, shelf.index)
    (own_descriptions / "9001.yaml").write_text("2: Zeytin\n", encoding="utf-8")
    assert not index_is_current(shelf.store, shelf.index)


def test_shipped_descriptions_are_keyed_by_article():
    for path in descriptions.DESCRIPTIONS.glob("*.yaml"):
        assert all(read_article_id(key) and isinstance(text, str) for key, text in read_yaml(path).items()), path.name


def test_a_corpus_with_nothing_in_force_can_be_searched(tmp_path):
    searcher = Shelf(tmp_path, [statute("9003", "Eski", (None, "Fener resmi."), in_force=False)]).open()
    assert (found(searcher, "fener"), found(searcher, "fener", include_repealed=True)) == ([], ["9003/1"])


def test_the_digests_alone_answer_and_say_what_they_are(tmp_path):
    searcher = Shelf(tmp_path, built_in_digests(), corpus_sha256=None).open()
    result = search(searcher, "Dilekçeye kaç gün içinde cevap verilir?")
    assert ("3071", "7", True) in [(hit.law, hit.article, hit.digest) for hit in result.hits[:3]]
    assert notices.ONLY_DIGESTS in result.warnings
    assert search(searcher, "Boşanmada mal paylaşımı nasıl yapılır?").weak
