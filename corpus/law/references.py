"""Cross-references between articles."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from corpus.law.article import Law, Statute
from corpus.law.citations import Citation, CitationFinder
from corpus.law.names import LawDirectory, number_of
from corpus.law.parsing.amendments import NOTE

_DATED = re.compile(r"(\d{4}) (?:tarih|gün)\w* (?:ve )?$")


class _Unstored:
    """Statutes that are about to be stored, as the citation finder needs them."""

    def __init__(self, statutes: list[Statute]) -> None:
        self.directory = LawDirectory(statute.law for statute in statutes)
        self._states: dict[str, dict[str, bool]] = defaultdict(dict)
        for statute in statutes:
            self._states[statute.law.law] = {article.article: article.repealed for article in statute.articles}

    def repeal_states(self, law: str) -> Mapping[str, bool]:
        return self._states[law]


def find_references(statutes: list[Statute]) -> Iterator[tuple[int, Citation]]:
    """What the articles in force cite, each with the row of the citing article."""
    catalogue = _Unstored(statutes)
    finder = CitationFinder(catalogue)
    articles = ((statute.law, article) for statute in statutes for article in statute.articles)
    for row, (law, article) in enumerate(articles):
        if article.repealed or article.placeholder:
            continue
        # A note names the amending law, which the article does not refer to.
        text = NOTE.sub(lambda note: "_" * len(note[0]), article.text)
        # In amending laws and unmerged provisions, an article with no law beside it is some other law's.
        within = None if law.part_of or "Değişiklik" in law.title else law.law
        for citation in finder.find(text, within=within):
            to_itself = citation.law == law.law and citation.article in (None, article.article)
            cited = catalogue.directory.laws.get(citation.law)
            if not (to_itself or citation.status == "unknown_article" or _means_another(citation, text, law, cited)):
                yield row, citation


def _means_another(citation: Citation, text: str, citing: Law, cited: Law | None) -> bool:
    """Numbers and titles have been used twice: an old law's `Türk Ceza Kanunu` is not today's."""
    if cited is None or cited.accepted is None or cited.law == citing.law:
        return False
    if dated := _DATED.search(text, max(0, citation.start - 40), citation.start):
        return abs(int(dated[1]) - cited.accepted.year) > 1
    newer = citing.accepted is not None and cited.accepted > citing.accepted
    return newer and number_of(cited.law) not in text[: citation.end]
