"""What a typed query asks for: the articles it cites, the laws it names, its operators and its words."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from corpus import turkish
from corpus.law.article import Law
from corpus.law.citations import Citation, CitationFinder
from corpus.law.store import ArticleStore
from corpus.law.timeline import asked_date
from corpus.turkish.spelling import Speller
from indexing import notices
from indexing.arrays import Mask
from indexing.catalogue import Catalogue
from indexing.errors import InvalidQuery
from indexing.features import Feature
from indexing.lexical import analyser
from indexing.lexical.index import LexicalIndex
from indexing.query.operators import apply_operators
from indexing.query.question import Question, read_question
from indexing.query.scope import Scope
from indexing.query.syntax import ParsedQuery, Phrase, parse_query
from indexing.query.thesaurus import Thesaurus, shipped_thesaurus
from indexing.results import SearchRequest

# With this many words around them, quotation marks may be a question's punctuation and not a demand.
WORDS_OF_A_QUESTION = 3
# With this many, they surely are.
WORDS_OF_A_STORY = 10
# A pasted text is read up to here.
READ_CHARACTERS = 20_000


@dataclass(frozen=True)
class Interpretation:
    question: Question
    scope: Scope
    cited: dict[int, str | None] = field(default_factory=dict)
    """The rows of the cited articles in the order of the query, each with the clause that was named."""
    phrases: tuple[Phrase, ...] = ()
    includes_repealed: bool = False
    warnings: tuple[str, ...] = ()
    as_of: date | None = None
    only_cites: bool = False
    """It has no words but its citations."""
    names_absent_text: bool = False
    """It asks about a text that is not installed, so whatever is found is something else."""


class Spelt(NamedTuple):
    """A text with its Turkish letters, without and with the citations of the laws that are `known` to the store."""

    text: str
    whole_text: str
    citations: list[Citation]
    known: list[Citation]
    only_cites: bool


class Interpreter:
    def __init__(self, store: ArticleStore, index: LexicalIndex, catalogue: Catalogue) -> None:
        self._store, self.index, self.catalogue = store, index, catalogue
        self.citations = CitationFinder(store)
        self.thesaurus: Thesaurus | None = shipped_thesaurus()
        self._regulations: dict[str, list[str]] = {}
        self._with_regulations = lru_cache(maxsize=16)(self._laws_with_regulations)
        self._speller = Speller(index.vocabulary.uses)

    def question(self, request: SearchRequest) -> Interpretation:
        typed = request.query.strip()
        parsed = parse_query(turkish.compose(typed[:READ_CHARACTERS]))
        if not analyser.WORD.search(parsed.text):
            raise InvalidQuery("Sorguda aranacak bir sözcük yok.")
        laws = [self._store.law(name) for name in (request.law, *request.laws) if name and name.strip()]
        within = laws[0].law if len(laws) == 1 else None
        query = self._interpret(parsed.text, self._scope(laws, request), within)
        warnings = list(query.warnings)
        warnings += [notices.repealed_law(law) for law in laws if not (law.in_force or request.include_repealed)]
        if parsed.ignored_marks:
            warnings.append(notices.OPERATORS_IGNORED)
        if len(typed) > READ_CHARACTERS:
            warnings.append(notices.query_cut(READ_CHARACTERS))
        as_of = request.as_of or asked_date(parsed.text)
        query = replace(query, includes_repealed=request.include_repealed, warnings=tuple(warnings), as_of=as_of)
        return self._with_operators(query, parsed) if parsed.required or parsed.excluded else query

    def spell(self, text: str, within: str | None = None) -> Spelt:
        citations = self.citations.find(text, within=within)
        known = [citation for citation in citations if citation.law in self._store.directory.laws]
        # A law's name has done its work. As words, it would match every article that refers to that law.
        rest, whole = _without(text, known), self._speller.restore(text)
        only_cites = not any(map(analyser.is_content, analyser.words(rest)))
        matter = self._speller.restore(rest) if known and not only_cites else whole
        return Spelt(matter, whole, citations, known, only_cites)

    def named_laws(self, spelt: Spelt) -> Mask:
        return self.catalogue.of_laws(self._store.law(citation.law) for citation in spelt.known)

    def notices_on(self, spelt: Spelt) -> tuple[str, ...]:
        return tuple(notices.about_citations(spelt.citations, self._store))

    def laws_with_regulations(self, laws: Collection[str]) -> Mask:
        """The articles of these laws, and of the regulations that rest on them."""
        return self._with_regulations(frozenset(laws))

    def _laws_with_regulations(self, laws: frozenset[str]) -> Mask:
        for law in laws:
            if law not in self._regulations:
                self._regulations[law] = [one.law for one in self._store.resting_on(law, None)]
        return self.catalogue.of_laws([*laws, *(one for law in laws for one in self._regulations[law])])

    def _scope(self, laws: list[Law], request: SearchRequest) -> Scope:
        catalogue = self.catalogue
        allowed = catalogue.in_force | catalogue.repealed if request.include_repealed else catalogue.in_force
        if request.kinds:
            allowed = allowed & catalogue.of_laws(law for law in self._store.laws() if law.kind in request.kinds)
        return Scope(allowed & catalogue.of_laws(laws) if laws else allowed)

    def _interpret(self, text: str, scope: Scope, within: str | None = None) -> Interpretation:
        spelt = self.spell(text, within)
        if spelt.known:
            scope = replace(scope, law_evidence={Feature.NAMED_LAW: self.named_laws(spelt)})
        return Interpretation(
            question=read_question(spelt.text, self.index, self.thesaurus, spelt.whole_text),
            scope=scope,
            cited=self._cited_rows(spelt.known, scope),
            warnings=self.notices_on(spelt),
            only_cites=spelt.only_cites,
            names_absent_text=any(citation.named for citation in spelt.citations),
        )

    def _cited_rows(self, citations: list[Citation], scope: Scope) -> dict[int, str | None]:
        cited: dict[int, str | None] = {}
        for citation in citations:
            other = [(citation.alternative.article, citation.alternative.clause)] if citation.alternative else []
            for article, clause in [(citation.article, citation.clause), *other]:
                if article and article in self._store.repeal_states(citation.law):
                    row = self._store.row_of(citation.law, article)
                    if scope.allowed[row]:
                        cited.setdefault(row, clause)
        return cited

    def _with_operators(self, query: Interpretation, parsed: ParsedQuery) -> Interpretation:
        parsed = replace(parsed, required=self._spelt(parsed.required), excluded=self._spelt(parsed.excluded))
        unquoted = len(analyser.words(parsed.text)) - sum(map(len, parsed.required))
        if parsed.only_quotes and unquoted >= WORDS_OF_A_STORY:
            return replace(query, warnings=(*query.warnings, notices.QUOTES_IGNORED))
        allowed, accepts = apply_operators(parsed, query.scope.allowed, self.index, self._store)
        rows = map(int, allowed.nonzero()[0])
        if parsed.only_quotes and unquoted >= WORDS_OF_A_QUESTION and not any(map(accepts, rows)):
            return replace(query, warnings=(*query.warnings, notices.PHRASE_NOT_FOUND))
        return replace(query, scope=replace(query.scope, allowed=allowed, accepts=accepts), phrases=parsed.required)

    def _spelt(self, phrases: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
        return tuple(tuple(self._speller.restore(" ".join(phrase)).split()) for phrase in phrases)


def _without(text: str, citations: list[Citation]) -> str:
    pieces, position = [], 0
    for citation in citations:
        pieces.append(text[position : citation.start])
        position = max(position, citation.end)
    return " ".join([*pieces, text[position:]])
