"""Pairing the laws that a text names with the articles that it names, and checking each pair."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from pydantic import BaseModel, Field

from corpus.law.citations.annexes import annex_id, named_annex
from corpus.law.citations.locators import Item, Locator, bare_locator, marked_locators
from corpus.law.citations.mentions import Mention, find_mentions
from corpus.law.clauses import find_clause
from corpus.law.names import LawDirectory, is_known_repealed
from corpus.law.numbering import article_id
from corpus.turkish import compose, fold
from corpus.turkish.numbers import ORDINAL_ENDING, ORDINAL_WORDS
from corpus.turkish.sentences import one_line

CitationStatus = Literal["current", "repealed", "unknown_article", "unknown_law"]

_TITLED = r"(?:[“\"‘'][^“”\"]{1,160}[”\"’']\s*|(?:[a-z,]+\s+){1,12}?)(?:kenar\s+|yan\s+)?baslikli"
_ADJOINS = re.compile(
    rf"(?:[\s,.:()”\"–-]|'\s?[a-z]{{1,4}}\b|n?[iu]n\b|\([^()]{{1,40}}\)|{_TITLED}"
    rf"|(?:degisik|mulga|ilgili|eklenen)\b){{0,12}}"
)
_CONTINUES = re.compile(
    rf"(?:[\s,;.()/–-]|'[a-z]{{1,4}}\b|{_TITLED}|(?>\d{{1,2}}(?:{ORDINAL_ENDING})?|{ORDINAL_WORDS}|[a-z]{{1,2}}\b"
    r"|(?:fikra|ben[dt]|cumle|paragraf|hukm|hukum)[a-z]*"
    r"|(?:ile|veya|ila|ayrica|numarali|alt|son|ilk|ozellikle)\b)){0,60}+"
)
_AMENDED_BY = re.compile(r"\s*(?:ile\s+)?(?:degisik|degistirilen|eklenen)\s+")
_DATED = re.compile(r"[\s,]*(?:[\d./]+\s+tarih(?:li)?\s+(?:ve\s+)?)?")
_BEFORE_LAW = re.compile(r"[\s,(–-]{1,4}")
_OTHER_TEXT = re.compile(
    r"\b(?:sozlesme|sartname|protokol|tuzu[kg]|genelge|karar|gundem|tutana|yonetim plan|[ae]ndlasma"
    r"|anlasma|ictuzu|statu"
    r"|tarife|rapor|talimat|police|senedi|yazi|dilekce)[a-z']*\s+$"
)
_SENTENCE_END = re.compile(r"[a-z)]{3}[.?!]\s|\n\s*\n")
_WITH_CLAUSE = re.compile(r"\s\d{1,4}/[\w/-]{1,7}\s(?:ben[dt]|fikra)")
_SAYS_ARTICLE = re.compile(r"(?i)(?<=\d)(?:\.|\W?\s?[iıuü]?nc[iıuü])? madde\w*|\b(?:madde|md|m)\b\.? ?(?=\d)")
_MAX_GAP = 240
_MAX_LOOSE_GAP = 80


class Provision(BaseModel):
    article: str
    clause: str | None = None


class Citation(BaseModel):
    law: str
    article: str | None = Field(description="Null where only the law is named")
    paragraph: int | None = None
    clause: str | None = Field(default=None, description="The label of the paragraph or clause: `2`, `d`, `1/c/5`")
    clause_status: Literal["current", "repealed", "unknown"] | None = Field(
        default=None, description="Null where no clause is named, or the article's text is not at hand"
    )
    alternative: Provision | None = Field(default=None, description="The other reading, where `53/c` may be either")
    named: str | None = Field(default=None, description="The title as written, of a text that is not installed")
    start: int
    end: int
    status: CitationStatus = Field(description="`unknown_law`: the corpus lacks the law's text, so nothing was checked")


class CitableLaws(Protocol):
    """What the finder asks of an article store."""

    @property
    def directory(self) -> LawDirectory: ...

    def repeal_states(self, law: str) -> Mapping[str, bool]: ...

    def text_of(self, law: str, article: str) -> str: ...

    def annexes(self, law: str) -> Mapping[str, str]: ...


@dataclass(frozen=True)
class _Pair:
    """A law with the articles that were attached to it, and where that stretch of text ends."""

    mention: Mention
    locators: list[Locator]

    @property
    def end(self) -> int:
        return max(self.mention.end, self.locators[-1].end) if self.locators else self.mention.end


class CitationFinder:
    def __init__(self, store: CitableLaws) -> None:
        self._store = store

    def find(self, text: str, *, within: str | None = None, loose: bool = False) -> list[Citation]:
        """The citations in the order of the text. In the text of law `within`, an article alone is that law's.

        `loose` is for checking a text of our own, where whatever looks like a citation must be found: any `3194/42`,
        and an article with no law beside it, whose `law` is then empty.
        """
        folded = fold(text)
        mentions = _resolved(find_mentions(text, folded, self._store.directory, loose), within, self._store.directory)
        if not mentions and not within and not loose:
            return []
        citations = []
        for pair in _pairs(text, folded, mentions, within, loose):
            citations += self._cite_annex(pair, folded) or self._cite(pair)
        return sorted(citations, key=lambda citation: citation.start)

    def locate(self, law: str, typed: str) -> Citation | None:
        """An article and its clause as typed with no law beside them: `125/E-g`, `madde 7 fıkra 2`."""
        text = " " + _SAYS_ARTICLE.sub("", one_line(compose(typed[:200])))
        locator = bare_locator(text, fold(text), 0)
        return self._cite_item(law, locator.items[0]) if locator and not text[locator.end :].strip(" .") else None

    def _cite_annex(self, pair: _Pair, folded: str) -> list[Citation]:
        mention = pair.mention
        named = named_annex(folded, mention.end) if mention.law and not pair.locators else None
        if not mention.law or not named or not (article := annex_id(named, self._store.annexes(mention.law))):
            return []
        status = status_of(self._store, mention.law, article)
        return [Citation(law=mention.law, article=article, start=mention.start, end=named.end(), status=status)]

    def _cite(self, pair: _Pair) -> list[Citation]:
        mention, law = pair.mention, pair.mention.law
        if law is None or (not pair.locators and (mention.needs_article or mention.refers)):
            return []
        if not pair.locators:
            status = status_of(self._store, law)
            return [
                Citation(
                    law=law, article=None, start=mention.start, end=mention.end, status=status, named=mention.named
                )
            ]
        citations = []
        for locator in pair.locators:
            cited = [self._cite_item(law, item) for item in locator.items]
            cited[0].start, cited[-1].end = locator.start, locator.end
            citations += cited
        for citation in citations:
            citation.named = mention.named
        first = pair.locators[0]
        if first.start >= mention.end:
            citations[0].start = mention.start
        else:
            citations[len(first.items) - 1].end = mention.end
        return citations

    def _cite_item(self, law: str, item: Item) -> Citation:
        article = article_id(item.series, item.number)
        if status_of(self._store, law, article) == "unknown_article" and law.isdigit():
            # Of two laws with one number, the one that has the article is meant.
            namesakes = (other.law for other in self._store.directory.namesakes(law))
            law = next((other for other in namesakes if article in self._store.repeal_states(other)), law)
        states = self._store.repeal_states(law)
        plain = self._reading(law, article, item.marks, replace(item, paragraph=None) if item.paragraph_last else item)
        letter = item.marks[0] if item.marks and len(item.marks[0]) == 1 and item.marks[0].isalpha() else None
        if not letter or (item.says_clause and plain.clause_status == "current"):
            return plain
        lettered = article_id(item.series, item.number, letter)
        if lettered not in states and (states or not letter.isupper() or item.marks[1:] or letter in "IVX"):
            return plain
        own = self._reading(law, lettered, item.marks[1:], item)
        if plain.clause_status in (None, "unknown") or item.paragraph:
            return own
        # Lettered articles are written with a capital, and most clauses without.
        first, second = (plain, own) if letter.islower() or own.clause_status == "unknown" else (own, plain)
        if second.clause_status != "unknown":
            first.alternative = Provision(article=second.article or article, clause=second.clause)
        return first

    def _reading(self, law: str, article: str, marks: tuple[str, ...], item: Item) -> Citation:
        found = Citation(
            law=law, article=article, start=item.start, end=item.end, status=status_of(self._store, law, article)
        )
        if not marks and not item.paragraph:
            return found
        typed = (str(item.paragraph), *marks) if item.paragraph else marks
        found.clause = "/".join(typed)
        found.paragraph = next((int(mark) for mark in typed[:1] if mark.isdigit()), None)
        if found.status == "current" and not self._store.directory.laws[law].digest:
            clause = find_clause(self._store.text_of(law, article), marks, item.paragraph)
            found.clause_status = "unknown" if not clause else "repealed" if clause.repealed else "current"
            if clause:
                found.clause, found.paragraph = clause.label, clause.paragraph
        return found


def status_of(store: CitableLaws, law: str, article: str | None = None) -> CitationStatus:
    found = store.directory.laws.get(law)
    if found is None:
        return "repealed" if is_known_repealed(law) else "unknown_law"
    if not found.in_force:
        return "repealed"
    if article is None:
        return "current"
    repealed = store.repeal_states(law).get(article)
    if repealed is None:
        # Digests cover a few articles of a law, so they cannot show that another does not exist.
        return "unknown_law" if found.digest else "unknown_article"
    return "repealed" if repealed else "current"


def _resolved(mentions: list[Mention], within: str | None, directory: LawDirectory) -> list[Mention]:
    """Give "this law" and "the same law" the law that they point to."""
    latest: dict[str, Mention] = {}
    within_law = within in directory.laws and directory.laws[within].kind == "kanun"
    resolved = []
    for mention in mentions:
        if mention.refers == "this" and within:
            mention = replace(mention, law=within)
        elif mention.refers in ("this", "same", "bare"):
            own = within if within and within_law == (mention.kind == "kanun") else None
            # In a law's own text, "the Law" is that law, whichever other was named before.
            earlier = None if mention.refers == "bare" and own and within_law else latest.get(mention.kind)
            mention = replace(mention, law=earlier.law, named=earlier.named) if earlier else replace(mention, law=own)
        else:
            latest[mention.kind] = mention
        resolved.append(mention)
    return resolved


def _pairs(text: str, folded: str, mentions: list[Mention], within: str | None, keep_all: bool) -> list[_Pair]:
    masked = _masked(folded, mentions)
    locators = list(marked_locators(text, masked))
    pairs = [_Pair(mention, []) for mention in mentions]
    loose: list[tuple[int, Locator]] = []
    index = -1
    for locator in locators:
        while index + 1 < len(pairs) and pairs[index + 1].mention.start < locator.start:
            index += 1
        owner = _owner(folded, pairs, index, locator)
        if owner:
            owner.locators.append(locator)
        else:
            loose.append((index, locator))
    starts = {locator.start for locator in locators}
    for pair in pairs:
        unmarked = pair.mention.takes_bare_number or _WITH_CLAUSE.match(folded, pair.mention.end)
        bare = unmarked and not pair.locators and bare_locator(text, masked, pair.mention.end)
        if bare and bare.items[0].start not in starts:
            pair.locators.append(bare)
    own: list[_Pair] = []
    for index, locator in loose:
        if _OTHER_TEXT.search(folded, max(0, locator.start - 30), locator.start):
            continue
        following = pairs[index + 1] if index + 1 < len(pairs) else None
        if not within and following and _precedes(folded, locator, following):
            following.locators.append(locator)
        elif within and locator.certain:
            chained = own and _fits(_CONTINUES, folded, own[-1].end, locator.start)
            if chained or not (
                index >= 0 and _is_near(folded, pairs[index], locator) and _is_genitive(folded, pairs[index])
            ):
                own.append(_Pair(Mention(locator.start, locator.start, within), [locator]))
        elif index >= 0 and locator.certain and _is_near(folded, pairs[index], locator):
            pairs[index].locators.append(locator)
        elif keep_all and locator.certain:
            own.append(_Pair(Mention(locator.start, locator.start, ""), [locator]))
    for pair in pairs if keep_all else ():
        if pair.mention.law is None:
            own.append(_Pair(replace(pair.mention, law="", needs_article=True), pair.locators))
    return pairs + own


def _masked(folded: str, mentions: list[Mention]) -> str:
    """The text with the laws' names blotted out, so that a law's number is never read as an article's."""
    pieces, position = [], 0
    for mention in mentions:
        pieces += [folded[position : mention.start], "§" * (mention.end - mention.start)]
        position = mention.end
    return "".join([*pieces, folded[position:]])


def _fits(pattern: re.Pattern[str], folded: str, start: int, end: int) -> bool:
    return 0 <= end - start <= _MAX_GAP and bool(pattern.fullmatch(folded, start, end))


def _owner(folded: str, pairs: list[_Pair], index: int, locator: Locator) -> _Pair | None:
    """The law that stands straight before the articles, or whose list of articles they carry on."""
    if index < 0:
        return None
    pair = pairs[index]
    if pair.locators:
        following = pairs[index + 1] if index + 1 < len(pairs) else None
        turned = following and folded[locator.end : following.mention.start] == " " and not following.mention.refers
        carried = _fits(_CONTINUES, folded, pair.end, locator.start) and not (
            turned and pair.locators[0].start < pair.mention.start
        )
        return pair if carried else None
    if index and _fits(_AMENDED_BY, folded, pair.end, locator.start):
        # In `X Kanununun Y sayılı Kanunla değişik 7 nci maddesi` the article is X's.
        amended = pairs[index - 1]
        return amended if _fits(_DATED, folded, amended.end, pair.mention.start) else None
    return pair if _fits(_ADJOINS, folded, pair.end, locator.start) else None


def _precedes(folded: str, locator: Locator, pair: _Pair) -> bool:
    """`madde 7 İş Kanunu`, `m. 512 TBK`."""
    return not pair.locators and not pair.mention.refers and _fits(_BEFORE_LAW, folded, locator.end, pair.mention.start)


def _is_near(folded: str, pair: _Pair, locator: Locator) -> bool:
    """A few words on in the same sentence: `İş Kanunu'na göre 17. madde`."""
    return 0 <= locator.start - pair.end <= _MAX_LOOSE_GAP and not _SENTENCE_END.search(
        folded, pair.end - 3, locator.start
    )


def _is_genitive(folded: str, pair: _Pair) -> bool:
    """After `X Kanununun …` an article may well be X's, and a guess would link the wrong law."""
    return pair.mention.refers != "this" and folded[pair.mention.end - 2 : pair.mention.end] in ("un", "in")
