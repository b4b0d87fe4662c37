"""What a typed query asks for: the articles it cites, the laws it names, its operators and its words."""

from dataclasses import dataclass, field, replace

from corpus import turkish
from corpus.law.article import Law
from corpus.law.citations import Citation, CitationFinder
from corpus.law.store import ArticleStore
from corpus.turkish.spelling import Speller
from indexing import analyser, notices
from indexing.candidates import Scope
from indexing.catalogue import Catalogue
from indexing.errors import InvalidQuery
from indexing.lexical import LexicalIndex
from indexing.matching import apply_operators
from indexing.question import Question, read_question
from indexing.results import SearchRequest
from indexing.syntax import ParsedQuery, Phrase, parse_query
from indexing.thesaurus import Thesaurus, shipped_thesaurus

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
    cited: dict[int, int | None] = field(default_factory=dict)
    """The rows of the cited articles in the order of the query, each with the paragraph that was named."""
    phrases: tuple[Phrase, ...] = ()
    includes_repealed: bool = False
    warnings: tuple[str, ...] = ()


class Interpreter:
    def __init__(self, store: ArticleStore, index: LexicalIndex, catalogue: Catalogue) -> None:
        self._store, self._index, self._catalogue = store, index, catalogue
        self.citations = CitationFinder(store)
        self.thesaurus: Thesaurus | None = shipped_thesaurus()
        self._speller = Speller(index.vocabulary.uses)

    def question(self, request: SearchRequest) -> Interpretation:
        typed = request.query.strip()
        parsed = parse_query(turkish.compose(typed[:READ_CHARACTERS]))
        if not analyser.WORD.search(parsed.text):
            raise InvalidQuery("Sorguda aranacak bir sözcük yok.")
        law = self._store.law(request.law) if request.law and request.law.strip() else None
        query = self._interpret(parsed.text, self._scope(law, request.include_repealed), law.law if law else None)
        warnings = list(query.warnings)
        if law and not law.in_force and not request.include_repealed:
            warnings.append(notices.repealed_law(law))
        if len(typed) > READ_CHARACTERS:
            warnings.append(notices.query_cut(READ_CHARACTERS))
        query = replace(query, includes_repealed=request.include_repealed, warnings=tuple(warnings))
        return self._with_operators(query, parsed) if parsed.required or parsed.excluded else query

    def document(self, text: str) -> Interpretation:
        return replace(self._interpret(text, Scope(self._catalogue.in_force)), cited={})

    def _scope(self, law: Law | None, include_repealed: bool) -> Scope:
        catalogue = self._catalogue
        allowed = catalogue.in_force | catalogue.repealed if include_repealed else catalogue.in_force
        return Scope(allowed & catalogue.of_laws([law]), one_law=True) if law else Scope(allowed)

    def _interpret(self, text: str, scope: Scope, within: str | None = None) -> Interpretation:
        citations = self.citations.find(text, within=within)
        known = [citation for citation in citations if citation.law in self._store.directory.laws]
        if known and not scope.one_law:
            scope = replace(scope, named=self._catalogue.of_laws(self._store.law(citation.law) for citation in known))
        # A law's name has done its work. As words, it would match every article that refers to that law.
        rest = _without(text, known)
        spelt = self._speller.restore(rest if analyser.content_words(rest) else text)
        return Interpretation(
            question=read_question(spelt, self._index, self.thesaurus),
            scope=scope,
            cited=self._cited_rows(known, scope),
            warnings=tuple(notices.about_citations(citations, self._store)),
        )

    def _cited_rows(self, citations: list[Citation], scope: Scope) -> dict[int, int | None]:
        cited: dict[int, int | None] = {}
        for citation in citations:
            if citation.article in self._store.repeal_states(citation.law):
                row = self._store.row_of(citation.law, citation.article or "")
                if scope.allowed[row]:
                    cited.setdefault(row, citation.paragraph)
        return cited

    def _with_operators(self, query: Interpretation, parsed: ParsedQuery) -> Interpretation:
        parsed = replace(parsed, required=self._spelt(parsed.required), excluded=self._spelt(parsed.excluded))
        unquoted = len(analyser.words(parsed.text)) - sum(map(len, parsed.required))
        if parsed.only_quotes and unquoted >= WORDS_OF_A_STORY:
            return query
        allowed, accepts = apply_operators(parsed, query.scope.allowed, self._index, self._store)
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
