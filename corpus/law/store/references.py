"""Cross-references between articles."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from corpus.law.article import Article, Law, Statute
from corpus.law.citations import Citation, CitationFinder
from corpus.law.citations.finder import CitableLaws
from corpus.law.names import LawDirectory, is_amending
from corpus.law.numbering import is_numbered
from corpus.law.parsing.amendments import NOTE
from corpus.law.store.segments import Link
from corpus.turkish import fold

_DATED = re.compile(r"(\d{4}) (?:tarih|gün)\w* (?:ve )?$")
_AMENDS = re.compile(r"(?:değiştirilmiş|eklenmiş|çıkarılmış|yeniden düzenlenmiş)tir|değişiklikler yapılmıştır")
_RESTS_ON = re.compile(r"(?:dayanılarak|dayanarak|istinaden|dayalı olarak) (?:hazırlan|düzenlen|çıkarıl)")
_SAYS_OWN = re.compile(r"[Bb]u (?:Kanun|Yönetmeli|Yönerge|Tebli)")
# A law's name stays the subject of what follows it: `4734 sayılı Kanuna göre ihale edilen (3 üncü maddesindeki …)`.
_OF_ANOTHER = re.compile(r"madde(?:si|leri)")


class _Unstored:
    """Statutes that are about to be stored, beside those of the store that they join."""

    def __init__(self, statutes: Sequence[Statute], kept: Sequence[Law], store: CitableLaws | None) -> None:
        self.directory = LawDirectory([*kept, *(statute.law for statute in statutes)])
        self._store = store
        self._articles = {new.law.law: {article.article: article for article in new.articles} for new in statutes}
        self._states = {law: {name: one.repealed for name, one in held.items()} for law, held in self._articles.items()}

    def repeal_states(self, law: str) -> Mapping[str, bool]:
        if self._store is not None and law not in self._states and law in self.directory.laws:
            return self._store.repeal_states(law)
        return self._states.get(law, {})

    def text_of(self, law: str, article: str) -> str:
        if self._store is not None and law not in self._articles:
            return self._store.text_of(law, article)
        return self._articles[law][article].text

    def annexes(self, law: str) -> Mapping[str, str]:
        if self._store is not None and law not in self._articles:
            return self._store.annexes(law)
        return {name: one.heading or "" for name, one in self._articles.get(law, {}).items() if not is_numbered(name)}


class Linker:
    def __init__(self, statutes: Sequence[Statute], kept: Sequence[Law] = (), store: CitableLaws | None = None) -> None:
        self._catalogue = _Unstored(statutes, kept, store)
        self._finder = CitationFinder(self._catalogue)

    def links(self, statute: Statute) -> list[Link]:
        """What the statute's articles in force cite."""
        return [
            Link(
                article.law,
                place,
                to.law,
                to.article,
                to.paragraph,
                to.clause,
                to.start,
                to.end,
                _is_basis(article),
                to.named,
            )
            for place, article in enumerate(statute.articles)
            if not (article.repealed or article.placeholder)
            for to in self._cited(statute.law, article)
        ]

    def _cited(self, law: Law, article: Article) -> Iterator[Citation]:
        # A note names the amending law, which the article does not refer to.
        text = NOTE.sub(lambda note: "_" * len(note[0]), article.text)
        # In amending texts and unmerged provisions, an article with no law beside it is some other law's.
        other_named = bool(law.part_of) or is_amending(law.title)
        amends = other_named or bool(_AMENDS.search(text))
        for citation in self._finder.find(text, within=law.law):
            written = text[citation.start : citation.end]
            if citation.law != law.law:
                other_named = True
            elif (
                law.part_of
                or citation.article in (None, article.article)
                or (other_named and (amends or _OF_ANOTHER.search(written)) and not _says_own(text, citation))
            ):
                continue
            cited = self._catalogue.directory.laws.get(citation.law)
            written_on = max(filter(None, (law.accepted, law.gazette_date, article.last_amended)), default=None)
            if citation.status != "unknown_article" and not _means_another(citation, text, law, written_on, cited):
                yield citation


def _says_own(text: str, citation: Citation) -> bool:
    """Whether `bu Kanunun` leads this citation, or the list that it is in."""
    clause_start = max(text.rfind(sign, 0, citation.start) for sign in ("\n", ". ", "sayılı"))
    return bool(_SAYS_OWN.search(text, clause_start + 1, citation.end))


def _is_basis(article: Article) -> bool:
    return "dayanak" in fold(article.heading or "") or bool(_RESTS_ON.search(article.text))


def _means_another(citation: Citation, text: str, citing: Law, written_on: date | None, cited: Law | None) -> bool:
    """Numbers and titles have been used twice: an old law's `Türk Ceza Kanunu` is not today's."""
    if cited is None or cited.accepted is None or cited.law == citing.law:
        return False
    if dated := _DATED.search(text, max(0, citation.start - 40), citation.start):
        return abs(int(dated[1]) - cited.accepted.year) > 1
    return written_on is not None and cited.accepted > written_on and (cited.number or "") not in text[: citation.end]
