import pytest

from corpus.law.digests import built_in_digests
from indexing import build, notices
from indexing.build import build_index, index_is_current
from indexing.errors import StaleIndex
from tests.indexing.ranking.library import FICTIONAL_LAWS, Shelf, found, search, statute


def test_the_index_of_another_corpus_is_refused(tmp_path, shelf):
    other = Shelf(tmp_path / "Çalışma dizini", FICTIONAL_LAWS[:1])
    assert found(other.open(), "dilekçe hakkı")[0] == "9001/1"
    other.index = shelf.index
    with pytest.raises(StaleIndex):
        other.open()


@pytest.mark.parametrize("name", ["manifest.json", "000.npz"])
def test_a_damaged_file_is_refused_and_counts_as_stale(tmp_path, name):
    shelf = Shelf(tmp_path, FICTIONAL_LAWS)
    (shelf.index / name).write_bytes((shelf.index / name).read_bytes()[:40])
    assert not index_is_current(shelf.store, shelf.index)
    with pytest.raises(StaleIndex):
        shelf.open()


def rebuilt(folder, previous, statutes):
    shelf = Shelf(folder, statutes)
    build_index(shelf.store, shelf.index, previous=previous.index)
    return shelf


def test_an_added_text_is_indexed_alone_and_ranks_as_in_one_index(tmp_path):
    added = statute("yonerge", "İzin Yönergesi", ("İzin", "İşçi iznini yazıyla ister."), added=True)
    before = Shelf(tmp_path / "before", FICTIONAL_LAWS)
    after = rebuilt(tmp_path / "after", before, [*FICTIONAL_LAWS, added])
    assert (after.index / "000.npz").samefile(before.index / "000.npz")
    added.law.added = False
    whole = Shelf(tmp_path / "whole", [*FICTIONAL_LAWS, added])
    assert [len(list(shelf.index.glob("*.npz"))) for shelf in (after, whole)] == [2, 1]
    for mode in ("bm25", "lexical"):
        assert search(after.open(), "işçi izni +izin", mode).hits == search(whole.open(), "işçi izni +izin", mode).hits


def test_texts_added_one_by_one_do_not_pile_up_and_a_removed_one_is_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "SMALL_SEGMENT_ARTICLES", 1)
    texts = [statute(f"metin-{n}", "Metin", (None, f"Kural {n}00."), added=True) for n in range(1, 16)]
    shelf = Shelf(tmp_path / "0", texts[:1])
    for count in range(2, 16):
        shelf = rebuilt(tmp_path / str(count), shelf, texts[:count])
    assert len(list(shelf.index.glob("*.npz"))) == 4
    searcher = rebuilt(tmp_path / "less", shelf, texts[:8] + texts[9:]).open()
    assert [found(searcher, word) for word in ("800", "900", "1500")] == [["metin-8/1"], [], ["metin-15/1"]]


def test_a_corpus_with_nothing_in_force_can_be_searched(tmp_path):
    searcher = Shelf(tmp_path, [statute("9003", "Eski", (None, "Fener resmi."), in_force=False)]).open()
    assert (found(searcher, "fener"), found(searcher, "fener", include_repealed=True)) == ([], ["9003/1"])


def test_the_digests_alone_answer_and_say_what_they_are(tmp_path):
    searcher = Shelf(tmp_path, built_in_digests(), corpus_sha256=None).open()
    result = search(searcher, "Dilekçeye kaç gün içinde cevap verilir?")
    assert ("3071", "7", True) in [(hit.law, hit.article, hit.digest) for hit in result.hits[:3]]
    assert notices.ONLY_DIGESTS in result.warnings
    assert search(searcher, "Boşanmada mal paylaşımı nasıl yapılır?").weak
