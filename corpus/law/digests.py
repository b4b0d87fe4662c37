"""Built-in summaries of the provisions that paperwork needs most, for where the real text is not installed."""

from pathlib import Path

from corpus.datafiles import read_yaml
from corpus.law.article import Article, Law, Statute
from corpus.law.names import name_key

_WARNING = "Bu metin maddenin özetidir, resmî metin değildir; işlem yapmadan önce resmî metne bakın."


def built_in_digests() -> list[Statute]:
    return [
        Statute(
            Law(law=law, title=entry["title"], digest=True),
            [
                Article(
                    law=law,
                    law_title=entry["title"],
                    article=article,
                    heading=heading,
                    text=summary,
                    digest=True,
                    warnings=[_WARNING],
                )
                for article, (heading, summary) in entry["articles"].items()
            ],
        )
        for law, entry in read_yaml(Path(__file__).parent / "data/digests.yaml").items()
    ]


def with_digests(statutes: list[Statute]) -> list[Statute]:
    """The real statutes, then the digests of each law that is not among them, by id or by title."""
    real = [statute for statute in statutes if not statute.law.digest]
    ids = {statute.law.law for statute in real}
    added_titles = {name_key(statute.law.title) for statute in real if statute.law.added}
    return real + [
        digest
        for digest in built_in_digests()
        if digest.law.law not in ids and name_key(digest.law.title) not in added_titles
    ]
