from eval.queries import LabelledArticle, LabelledQuery
from eval.training_set import training_set
from indexing.passages import bank
from tests.indexing.ranking.library import Shelf, statute


def test_only_an_article_that_answers_something_is_a_rival(tmp_path, monkeypatch):
    monkeypatch.setattr(bank, "QUESTIONS", tmp_path)
    (tmp_path / "9001.tsv").write_text("1\t00000000\tZarf nerede saklanır?\n2\t00000000\tDefter nerede?\n", "utf-8")
    law = statute("9001", "Saklama Kanunu", (None, "Zarf kasada saklanır."), (None, "Defter rafta saklanır."))
    unasked = statute("9002", "Arşiv Kanunu", (None, "Zarf arşivde saklanır."))
    searcher = Shelf(tmp_path, [law, unasked]).open()

    def rivals(*own):
        data = training_set(searcher, own)
        return {data.passages[at].partition(": ")[2] for at in data.examples[0].rivals}

    assert rivals() == {"Defter rafta saklanır."}
    own = LabelledQuery(query="Arşivde ne durur?", relevant=[LabelledArticle(law="9002", article="1")])
    assert rivals(own) == {"Defter rafta saklanır.", "Zarf arşivde saklanır."}
