"""The few sentences that carry a document: what it asks, and what it tells."""

import re
from dataclasses import dataclass
from itertools import islice

from agents.datafiles import load_data
from agents.layout.wording import Wording, cue_form
from agents.prose.normaliser import TextNormaliser
from agents.prose.request import MAX_CLAUSE, asked_clause, lacks_object, stands_alone, with_capital, without_list_marks
from agents.results import Extraction
from agents.rules.letters import PointRules
from corpus.turkish import fold
from corpus.turkish.sentences import one_line, unhyphenated

LONGEST_QUOTE = 300

_IDENTIFIERS = ("tckn", "iban", "card", "phone", "email", "tax_number", "passport", "birth_date", "address")
_MOST_IDENTIFIERS = 2000
_EMPTY_BRACKETS = re.compile(r" \([^()\d…]{0,20}…\)")
_SEARCHED, _LONGEST_SENTENCE = 8000, 2000
_MOST_ASKS, _MOST_CANDIDATES = 2, 6
# A sentence is recognised by this many of its last characters, since tidying changes its start.
_END = 30
_FEWEST_WORDS, _SELF_EVIDENT = 4, 9
# A list item or a labelled line starts a sentence of its own, though no full stop comes before it.
_ITEM_START = re.compile(r"\n(?= ?(?:\d{1,2}[.)-]|[a-zçğı]\)|[-•*]) +[A-ZÇĞİÖŞÜ]|[A-ZÇĞİÖŞÜ][\w ]{2,28}:\s)")
_HEADING = re.compile(r"^(?i:sonuç|değerlendirme|bulgular|kararlar|amaç|özet)(?: (?i:ve) \w+)? (?=[A-ZÇİÖŞÜ][^\WA-Z])")
_GREETING = "|".join(load_data("words.yaml")["greetings"])
_OPENER = re.compile(f"(?:[a-z ]{{3,28}}: |(?:{_GREETING})(?![a-z])[ ,.!]*)+")
_EMPHASIS = re.compile(r"(?<=[?!])[?!]+|!$")
_SPACE_BEFORE_MARK = re.compile(r" (?=[,.;:?!])")


@dataclass(frozen=True)
class Ask:
    sentence: str
    clause: str | None  # ready to stand before "istenmektedir"

    @property
    def words(self) -> str:
        return self.clause or self.sentence

    @property
    def is_bare(self) -> bool:
        """It says little without the trouble that led to it."""
        return lacks_object(self.clause) if self.clause else len(self.sentence.split()) < _SELF_EVIDENT


class Points:
    """Sentences come retyped, without list marks, labels and greetings."""

    def __init__(self, rules: PointRules, text: str, extraction: Extraction, *, is_turkish: bool = True) -> None:
        self.normaliser = TextNormaliser(text, extraction.entities, is_turkish=is_turkish)
        found = {(one.kind, one_line(one.text)) for one in extraction.entities if one.kind in _IDENTIFIERS}
        self._identifiers = sorted(found, key=lambda pair: (-len(pair[1]), pair))[:_MOST_IDENTIFIERS]
        self._rules = rules
        self._text = text
        self._extraction = extraction

    def asks(self, request: str | None = None) -> list[Ask]:
        """In the document's order. Where none asks outright, the first that extraction took for a request."""
        request = request or self._extraction.request
        wording = _wording(request or self._extraction.body)
        outright, asides = wording.where(self._rules.asks), wording.where(self._rules.aside)
        others = set(range(len(wording.sentences) if request else 0)) - outright
        for indexes, most in ((outright - asides, _MOST_ASKS), (others - asides, 1), (asides & outright, 1)):
            asks = [ask for index in sorted(indexes)[:_MOST_CANDIDATES] if (ask := self._ask(wording, index))][:most]
            if asks:
                return asks if sum(len(ask.words) for ask in asks) <= MAX_CLAUSE else asks[:1]
        return []

    def _ask(self, wording: Wording, index: int) -> Ask | None:
        sentence = self.tidy(wording.sentences[index])
        clause = asked_clause(sentence)
        is_empty = self._rules.empty.match(cue_form(clause or sentence)) or not stands_alone(clause or sentence)
        return None if is_empty or " " not in sentence else Ask(sentence, clause)

    def told(self, document_type: str, *, has_limit: bool = False) -> list[str]:
        """The most telling sentence, and the one that it leads to or that sets the limit."""
        rules = self._rules
        for text in (self._extraction.body, self._text):
            wording = _wording(text)
            usable = [index for index in range(len(wording.sentences)) if self._says_something(wording, index)]
            telling = [index for index in usable if index not in wording.where(rules.background)] or usable
            # An item of an agenda, or a line of a table, has no full stop.
            telling = [index for index in telling if wording.sentences[index][-1] in ".!?:"] or telling
            if not telling:
                continue
            cues = rules.key_sentences.get(document_type, [])
            first = next((index for cue in cues for index in telling if index in wording.where(cue)), telling[0])
            more = [index for index in telling if has_limit and index in wording.where(rules.limit)]
            if first in wording.where(rules.continues):
                more += [index for index in telling if index > first]
            second = islice((index for index in more if index != first), 1)
            return [self.tidy(wording.sentences[index]) for index in (first, *second)]
        return [tidy for sentence in _wording(self._text).sentences[:1] if (tidy := self.tidy(sentence))]

    def context(self, document_type: str, asks: list[Ask]) -> str | None:
        """The trouble behind a request: the sentence before one that points back, or else the most telling one."""
        told = self.told(document_type)[:1] if self._extraction.body else []
        if asks and asks[0].is_bare and (asks[0].clause or self._rules.points_back.search(cue_form(asks[0].sentence))):
            wording, end = _wording(self._extraction.body), cue_form(asks[0].sentence[-_END:]).strip()
            place = next((index for index, line in enumerate(wording.lines) if end in line), 0)
            if place and self._says_something(wording, place - 1):
                told = [self.tidy(wording.sentences[place - 1])]
        is_asked = told and any(fold(ask.sentence[-_END:]) in fold(told[0]) for ask in asks)
        return told[0] if told and not is_asked else None

    def _says_something(self, wording: Wording, index: int) -> bool:
        line, is_blank_to_fill = wording.lines[index], "....." in wording.sentences[index]
        return len(line.split()) >= _FEWEST_WORDS and not is_blank_to_fill and not self._rules.empty.match(line)

    def _without_identifiers(self, sentence: str) -> str:
        """They say nothing of the matter, and the piece that a shortened quotation leaves of one escapes masking."""
        is_cut = len(sentence) > LONGEST_QUOTE
        for kind, value in self._identifiers:
            if kind != "address" or is_cut:
                sentence = sentence.replace(value, "…")
        return _EMPTY_BRACKETS.sub("", sentence)

    def tidy(self, sentence: str) -> str:
        sentence = without_list_marks(unhyphenated(self._without_identifiers(sentence)[-_LONGEST_SENTENCE:]))
        sentence = _HEADING.sub("", sentence)
        opener = _OPENER.match(fold(sentence))
        sentence = _EMPHASIS.sub("", _SPACE_BEFORE_MARK.sub("", sentence[opener.end() if opener else 0 :]))
        return with_capital(without_list_marks(self.normaliser.sentence(sentence)))


def _wording(text: str) -> Wording:
    return Wording(_ITEM_START.sub("\n\n", text[:_SEARCHED]))
