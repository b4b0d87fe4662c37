"""Built-in summaries of the provisions that paperwork needs most, for where the real text is not installed."""

from collections.abc import Iterable
from pathlib import Path

from corpus.datafiles import read_yaml
from corpus.law.article import Article, Law, Statute
from corpus.law.names import name_key
from corpus.turkish import fold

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


def missing_digests(laws: Iterable[Law]) -> list[Statute]:
    """The digests of each law that is not among these, by id or by title."""
    real = [law for law in laws if not law.digest]
    ids, digests = {law.law for law in real}, built_in_digests()
    openings = {fold(digest.law.title[:5]) for digest in digests}
    added_titles = {name_key(law.title) for law in real if law.added and fold(law.title[:5]) in openings}
    return [one for one in digests if one.law.law not in ids and name_key(one.law.title) not in added_titles]


def with_digests(statutes: list[Statute]) -> list[Statute]:
    """The real statutes, then the digests that stand in for the others."""
    return [one for one in statutes if not one.law.digest] + missing_digests(one.law for one in statutes)
