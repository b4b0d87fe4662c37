"""The words of a document, with what their spelling and their neighbours say about them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from agents.datafiles import word_list
from agents.layout.layout import Layout
from agents.layout.lines import Line
from agents.personal_data.lexicon import Nature, load_lexicon, without_ending

# OCR puts a 0 or a 1 inside a word, a typesetter hyphenates it, and a file name joins words with underscores.
_WORD = re.compile(r"(?<![^\W_]|')((?:o'(?=[a-z]{4}))?[^\W\d_]++(?:(?:[01]|-\n *+)[^\W\d_]++)?)('[a-z]++)?(?![^\W\d_])")
_VOWEL = re.compile("[aeiou]")
_HYPHENATION = re.compile(r"-\n *")
_OPENING_QUOTE = re.compile(r"'(?<![\w.)]')")
_SPACE = re.compile(r" {1,2}|[_-]| {0,2}\n[ >]{0,12}")
_AFTER_CUE = re.compile(r"[.:,]?\s{0,14}")
_SENTENCE_GAP = re.compile(r"[.!?:\n]|\)(?!,)")
_CELL_OPENS = re.compile(r"(?:^\W{0,2}|\d[.)-]\s?|\s\s|[\t|:,;\"]\s?|\s[-/]\s|\sve\s|\w[.!?]\s)\Z")
_CELL_CLOSES = re.compile(r"\.?\Z|\s\s|\s?[\t|,;(<\"]|\s[-/\d]|\s(?:ve|imza)")
_FIRM_NAME = re.compile(r"(?: [a-z]+\.?){0,6} (?:ltd|a\.s\b|limited|anonim)")
_SHORT_ITEM = re.compile(r"(?:\d\d?[.)-]|[-•])\s.{5,70}[^.,;]")
_HEAD_ENDING = re.compile(r"(?<=[iu])(?:n(?:[aeiu]|[iu]n|[dt][ae](?:n|ki)?)|yl[ae]|d[iu]r)\Z")
_LIST_GAP = re.compile(r"(?: \([^()]{1,20}\))?(?:,\s|\s(?:ve|ile)\s)")
_PEOPLE_FIELDS = frozenset(
    {"name", "person", "author", "approver", "from", "to", "copy", "signature", "signatures", "participants"}
)
_NEXT_INITIAL = re.compile(r"\.[a-z]\b(?!\.? ?[a-z]{3})")
_LONGEST_NAME = 4
_LONGEST_OFFICE = 9
PLAIN_WORDS = frozenset({"noun", "inflected"})
# A shorter line was ended on purpose, so no name runs on past it.
_WRAPPED_LINE = 28


@dataclass(slots=True)
class Word:
    """`capital` and `shouted` are set only in a line that uses both cases, where they mean something."""

    key: str
    nature: Nature
    start: int
    end: int
    suffixed: bool
    line: Line
    capital: bool
    shouted: bool
    small: bool


class Words:
    def __init__(self, layout: Layout, taken: bytearray) -> None:
        self.layout = layout
        self.lexicon = load_lexicon()
        self.all = list(self._read(taken))
        self._signing_starts = layout.last_sentence_end if layout.body else 0

    def run(self, index: int) -> list[Word]:
        """The words from here on that could be parts of one name."""
        run: list[Word] = []
        if self._is_country(index) or self._is_country(index - 1):
            return run
        for at in range(index, min(len(self.all), index + _LONGEST_NAME)):
            word, joins = self.all[at], self.joins(at)
            if not joins if len(word.key) == 1 else word.nature == "never":
                break
            run.append(word)
            if not joins:
                break
        # The first letters of `V.D.` or `A.Ş.` end no name.
        while run and len(run[-1].key) == 1 and _NEXT_INITIAL.match(self.layout.folded, run[-1].end):
            run.pop()
        return run

    def joins(self, index: int) -> bool:
        """Nothing parts this word from the next."""
        if index + 1 >= len(self.all) or self.all[index].suffixed:
            return False
        word, following = self.all[index], self.all[index + 1]
        if len(word.key) == 1:
            return self._gap(index) in {".", ". "}
        if following.line is not word.line and not self._is_wrapped(word.line, following.line):
            return False
        return bool(_SPACE.fullmatch(self._gap(index)))

    def adjoins(self, index: int) -> bool:
        """The next word follows at once, or at the start of the next line, however short this one is."""
        if index + 1 >= len(self.all) or self.all[index].suffixed:
            return False
        word, following = self.all[index], self.all[index + 1]
        opens_field = following.line is not word.line and following.line.field not in (None, word.line.field)
        return not opens_field and bool(_SPACE.fullmatch(self._gap(index)))

    def is_hyphenated(self, index: int) -> bool:
        return self.adjoins(index) and self._gap(index) == "-"

    def after(self, index: int) -> str:
        return self.all[index + 1].key if self.joins(index) else ""

    def cue_before(self, index: int) -> str | None:
        """`title` after `Sayın` or `Av.`, `kin` after `eşim`, `role` after `müdürü`."""
        key = self.all[index - 1].key if index else ""
        if key not in self.lexicon.titles and key not in self.lexicon.roles:
            return None
        gap = self._gap(index - 1)
        if not _AFTER_CUE.fullmatch(gap):
            return None
        if key in self.lexicon.titles:
            return "title"
        if gap.startswith((".", ",\n")) or "\n\n" in gap:
            return None
        return "kin" if key in self.lexicon.kin else "role"

    def follows_degree(self, index: int) -> bool:
        return index > 0 and self.all[index - 1].key in word_list("degrees") and self._gap(index - 1) in {".", ". "}

    def goes_on_list(self, end: int, index: int) -> bool:
        """Only a comma or `ve` lies between the offset `end` and this word."""
        return bool(_LIST_GAP.fullmatch(self.layout.folded, end, self.all[index].start))

    def opens_sentence(self, index: int) -> bool:
        return index == 0 or bool(_SENTENCE_GAP.search(self._gap(index - 1)[-6:]))

    def names_a_thing(self, index: int, length: int) -> bool:
        """What follows makes a place or a body of it: `Fevzi Çakmak Caddesi`, `Yılmaz İnşaat`."""
        first, last, lexicon = self.all[index], self.all[index + length - 1], self.lexicon
        following = self.after(index + length - 1)
        if not following:
            return self._head_opens_next_line(index + length - 1)
        if following in word_list("chaired_by"):
            return False
        head = self.all[index + length]
        if last.capital and not head.capital:
            return following in word_list("lower_case_heads")
        # Only a compound's head takes endings: `parkında` names a park, and `sokakta` no street.
        stem = _HEAD_ENDING.sub("", following) if head.capital else without_ending(following, lexicon.place_heads) or ""
        if following in lexicon.place_heads or (stem in lexicon.place_heads and stem.endswith(("i", "u"))):
            return head.capital or not self.cue_before(index)
        if length == 1 and following.startswith("belediye") and first.key not in lexicon.given:
            return True
        if length > 1 and first.nature == "given" and following not in lexicon.trades:
            return False
        firm = _FIRM_NAME.match(self.layout.folded, last.end, last.line.end)
        return bool(firm) or (following in lexicon.trades and (length == 1 or first.key not in lexicon.given))

    def opens_an_office(self, index: int, length: int) -> bool:
        """A town and an everyday word that go on to a body's name: `Aksuvar Su ve Kanalizasyon İdaresi`."""
        first, end, lexicon = self.all[index], index + length - 1, self.lexicon
        last = self.all[end]
        is_everyday = last.nature in PLAIN_WORDS or (last.key not in lexicon.surnames and self.after(end) == "ve")
        if length != 2 or first.nature != "unknown" or not (is_everyday and lexicon.is_ordinary(last.key)):
            return False
        for at in range(end, min(len(self.all), end + _LONGEST_OFFICE)):
            word = self.all[at]
            if word.line is not first.line or (word.small != first.small and word.key != "ve"):
                break
            if self.layout.cues["public_body"].fullmatch(word.key):
                return not first.small
            if not self.joins(at):
                break
        return False

    def _is_country(self, index: int) -> bool:
        """The `T` of `T.C.` is no one's initial."""
        return 0 <= index < len(self.all) and self.all[index].key == "t" and self.after(index) == "c"

    def stands_alone(self, first: Word, last: Word) -> bool:
        """It fills a line or a cell where a page lists people: below the text, in a list, in a header."""
        field, folded = first.line.field, self.layout.folded
        is_item = bool(_SHORT_ITEM.fullmatch(first.line.folded))
        if not (field.kind in _PEOPLE_FIELDS if field else is_item or first.start >= self._signing_starts):
            return False
        before = folded[max(first.line.start, first.start - 4) : first.start]
        return bool(
            _CELL_OPENS.search(before) and _CELL_CLOSES.match(folded[last.end : min(last.line.end, last.end + 5)])
        )

    def _head_opens_next_line(self, index: int) -> bool:
        """No line starts with `Lisesi` or `Yüksekokulu` unless a wrap broke it off its name."""
        head = self.all[index + 1].key if self.adjoins(index) else ""
        return head in self.lexicon.place_heads and head.endswith(("si", "su", "lu"))

    def _read(self, taken: bytearray) -> Iterator[Word]:
        layout, given, nature = self.layout, self.lexicon.given, self.lexicon.nature
        text, line_end, mixed = layout.text, 0, False
        for match in _WORD.finditer(_OPENING_QUOTE.sub('"', layout.folded)):
            start, end = match.span(1)
            if taken[start]:
                continue
            if start >= line_end:
                line = layout.line_at(start)
                line_end, mixed = line.end, not text[line.start : line.end].isupper()
            key, ending = match.groups()
            written, key = text[start:end], _HYPHENATION.sub("", key) if end > line_end else key
            small = written[0].islower()
            capital = mixed and not small
            shouted = capital and len(written) > 1 and written.isupper()
            is_lookalike = key in given and not (written[1:].isupper() or self.lexicon.spells_name(written))
            kind: Nature = "noun" if is_lookalike else "never" if shouted and not _VOWEL.search(key) else nature(key)
            yield Word(key, kind, start, end, bool(ending), line, capital, shouted, small)

    def _gap(self, index: int) -> str:
        return self.layout.folded[self.all[index].end : self.all[index + 1].start]

    def _is_wrapped(self, line: Line, following: Line) -> bool:
        if following.field is not None:
            return following.field is line.field and len(line.folded) > _WRAPPED_LINE
        in_sentence = self.layout.body_start <= line.start < following.start <= self.layout.body_end
        if in_sentence and " " not in line.folded:
            return True
        return in_sentence and max(len(line.folded), len(following.folded)) > _WRAPPED_LINE
