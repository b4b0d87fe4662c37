"""People's names: what a form labels as one, every run of words with enough evidence, and their parts elsewhere."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import attrgetter

from agents.datafiles import word_list
from agents.layout.layout import Layout
from agents.layout.lines import Field
from agents.personal_data.lexicon import load_lexicon, without_ending
from agents.personal_data.name_evidence import FIRST_NAMES, Evidence
from agents.personal_data.span import Span
from agents.personal_data.words import PLAIN_WORDS, Word, Words

_NAME_FIELDS = ("name", "given_name", "surname", "parent")
_ENDS_SURNAME = re.compile(r"(?:l[ae]r|[^y][iu])\Z")
_NO_SURNAMES = PLAIN_WORDS | {"never"}
_MOST_PARTS = 5
_NAME_VALUE = re.compile(
    r"(?:(?:av|dr|prof|doc|sn)\. ?)*([^\W\d_]{2,}(?: [^\W\d_]{2,}){1,4})(?= *(?:\Z|\n|[,(|\t/]|  | - ))"
)
_SCRIPT = "\u0370-\u1cff\u2e80-\ud7ff\ufb1d-\ufefc"
_OTHER_SCRIPT = re.compile(rf"[{_SCRIPT}]{{2,}}(?:[ -][{_SCRIPT}]+)*")
_FILE_NAME = re.compile(r"(?<!\S)[\w-]{1,80}\.(?:pdf|docx?|jpe?g|png|xlsx?|udf|zip|tiff?)\b")
_PIECE = re.compile(r"[a-z]+")
_HANDLE_BEFORE, _HANDLE_AFTER = re.compile(r"(?:[a-z\d]+[_.])+\Z"), re.compile(r"(?:[_.]?\d+|[_.][a-z]+)+")


def find_names(layout: Layout, taken: bytearray, known: Iterable[str]) -> Iterator[Span]:
    whole = [*_whole_values(layout), *_in_other_scripts(layout)]
    parts = [
        part
        for span in whole
        for part in layout.folded[span.start : span.end].split()
        if load_lexicon().nature(part) != "never"
    ]
    found = list(_Finder(Words(layout, taken)).find([*known, *parts]))
    yield from whole
    yield from (_with_handle(layout, span) for span in found)
    surnames = {
        part for span in whole + found for part in layout.folded[span.start : span.end].split() if len(part) > 2
    }
    for name in _FILE_NAME.finditer(layout.folded) if surnames else ():
        pieces = _PIECE.finditer(layout.folded, *name.span())
        yield from (Span("person", *piece.span(), "file_name") for piece in pieces if piece[0] in surnames)


def _whole_values(layout: Layout) -> Iterator[Span]:
    """All that stands after `Adı Soyadı:`, whatever its words are, up to the next column."""
    for field in layout.values("name"):
        value = _NAME_VALUE.match(layout.folded, field.start, field.end)
        if value and "soy" in field.label and "unvan" not in field.label and _is_a_persons(layout, *value.span(1)):
            yield Span("person", *value.span(1), "field")


def _is_a_persons(layout: Layout, start: int, end: int) -> bool:
    words = layout.folded[start:end].split()
    is_body = any(layout.cues[cue].search(layout.folded, start, end) for cue in ("company", "public_body", "blank"))
    return not is_body and not any(word in load_lexicon().not_surnames for word in words[1:])


def _has_word(label: str, starts: str) -> bool:
    return any(word.startswith(tuple(word_list(starts))) for word in _PIECE.findall(label))


def _in_other_scripts(layout: Layout) -> Iterator[Span]:
    """In a Turkish text, a few words in another alphabet are most likely a name, and no list of ours can tell."""
    runs = list(_OTHER_SCRIPT.finditer(layout.text))
    if 2 * sum(len(run[0]) for run in runs) < len(layout.text):
        yield from (Span("person", *run.span(), "script") for run in runs if len(run[0].split()) <= _MOST_PARTS)


def _with_handle(layout: Layout, name: Span) -> Span:
    """The rest of an account's name, such as `ayse_kaya35`."""
    before, after = (
        _HANDLE_BEFORE.search(layout.folded, max(0, name.start - 30), name.start),
        _HANDLE_AFTER.match(layout.folded, name.end),
    )
    start, end = before.start() if before else name.start, after.end() if after else name.end
    is_file = _FILE_NAME.match(layout.folded, start)
    return name if is_file or not layout.text[name.start].islower() else name._replace(start=start, end=end)


class _Finder:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._lexicon = words.lexicon
        self._evidence = Evidence(words)
        self._found: dict[int, int] = {}
        self._rules: dict[int, str] = {}
        self._used = [False] * len(words.all)
        self._parts: set[str] = set()

    def find(self, known: Iterable[str]) -> Iterator[Span]:
        """Twice over the text: a name that is sure anywhere is evidence for its parts everywhere else."""
        words, evidence = self._words.all, self._evidence
        self._take_labelled()
        self._take_titled()
        self._take_weighed(index for index, word in enumerate(words) if self._may_start(index, word))
        self._complete_all()
        evidence.known = {part for part in (*known, *self._parts) if len(part) > 1}
        starts = {part[:3] for part in evidence.known}
        alike = (i for i, word in enumerate(words) if word.key[:3] in starts or word.key[1:4] in starts)
        self._take_weighed(index for index in alike if evidence.is_known(words[index]))
        self._complete_all()
        for first, last in self._found.items():
            self._cut_ending(words[last], last - first + 1)
        return (
            Span("person", words[first].start, words[last].end, self._rules[first])
            for first, last in sorted(self._found.items())
        )

    def _may_start(self, index: int, word: Word) -> bool:
        if len(word.key) == 1 or word.nature == "never":
            return len(word.key) == 1
        return word.nature not in PLAIN_WORDS or word.capital or self._words.cue_before(index) in {"title", "kin"}

    def _take(self, index: int, length: int, rule: str, is_sure: bool) -> None:
        self._rules[index] = rule
        self._found[index] = index + length - 1
        self._used[index : index + length] = [True] * length
        name = self._words.all[index : index + length]
        self._evidence.last_name_end = name[-1].end
        self._parts.update(word.key for word in name if is_sure or not self._lexicon.is_ordinary(word.key))
        if stem := self._listed_stem(name[-1], length):
            self._parts.add(stem)

    def _complete_all(self) -> None:
        """Half a name is a leak, so first names take the surname that follows them, though it be an everyday word."""
        words = self._words
        for first in self._found:
            while words.adjoins(last := self._found[first]) and self._is_surname_of(first, last):
                self._found[first], self._used[last + 1] = last + 1, True
                if not self._lexicon.is_ordinary(words.all[last + 1].key):
                    self._parts.add(words.all[last + 1].key)

    def _is_surname_of(self, first: int, last: int) -> bool:
        words, lexicon = self._words, self._lexicon
        name, word = words.all[first : last + 1], words.all[last + 1]
        if self._used[last + 1] or word.key in lexicon.not_surnames or lexicon.is_honorific(word.key):
            return False
        if words.is_hyphenated(last):
            return word.nature not in _NO_SURNAMES and len(word.key) > 2 and len(name) < _MOST_PARTS
        if len(name) == _MOST_PARTS - 1:
            return word.capital and lexicon.is_surname(word.key)
        if name[-1].key in word_list("name_particles") and len(name) > 1:
            return word.nature not in _NO_SURNAMES
        if len(name) > 2 or any(part.nature not in FIRST_NAMES for part in name):
            return False
        if word.line is name[-1].line and lexicon.is_from_a_name(word.key):
            return word.small == name[0].small
        if len(name) > 1 and lexicon.is_surname(name[-1].key):
            return False
        if word.line is not name[-1].line:
            is_alone = word.line.folded == word.key and word.nature != "never"
            is_odd = word.nature == "unknown" or (word.capital and (is_alone or word.nature not in _NO_SURNAMES))
            return word.small == name[0].small and (is_odd or word.key in lexicon.surnames)
        starts_title = words.joins(last + 1) and words.all[last + 2].capital
        starts_title = starts_title and words.all[last + 2].key not in lexicon.form_words
        if word.capital and name[0].capital and not starts_title:
            return len(name) == 1 or word.nature != "never"
        return len(name) == 1 and words.stands_alone(name[0], word)

    def _take_labelled(self) -> None:
        """Whatever stands after `Ad Soyad:` is a name, listed or not."""
        words, index = self._words.all, 0
        for field in self._words.layout.values("from", *_NAME_FIELDS):
            while index < len(words) and (words[index].start < field.start or words[index].key in self._lexicon.titles):
                index += 1
            run = [word for word in self._words.run(index) if word.start < field.end]
            if run and self._holds_name(field, run) and not self._words.names_a_thing(index, len(run)):
                self._take(index, len(run), "labelled", is_sure=True)

    def _take_titled(self) -> None:
        """So are the capitalised words after `Av.` or `Dr.`, though each be an everyday word."""
        words = self._words
        for index, word in enumerate(words.all):
            if word.capital and words.follows_degree(index):
                run = list(takewhile(attrgetter("capital"), self._free_run(index)))
                if 1 < len(run) < _MOST_PARTS - 1 and not words.names_a_thing(index, len(run)):
                    self._take(index, len(run), "titled", is_sure=False)

    def _holds_name(self, field: Field, run: list[Word]) -> bool:
        layout = self._words.layout
        if field.kind == "from":
            return len(run) > 1 and run[-1].nature == "unknown" and layout.folded.startswith(" <", run[-1].end)
        if field.kind == "given_name" and field.qualifier and not _has_word(field.qualifier, "of_a_person"):
            return False
        is_firm = layout.cues["company"].search(layout.folded, field.start, field.end)
        return _has_word(field.label, "asks_for_name") and not is_firm

    def _take_weighed(self, starts: Iterable[int]) -> None:
        for index in starts:
            run = self._free_run(index)
            scores = [(self._evidence.score(index, run[:size]), size) for size in range(1, len(run) + 1)]
            score, length = max(scores, default=(0, 0))
            if score >= self._evidence.enough and (length := self._without_things(index, run, length)):
                self._take(
                    index, length, "known" if self._evidence.known else "evidence", is_sure=score >= self._evidence.sure
                )

    def _free_run(self, index: int) -> list[Word]:
        run = [] if self._used[index] else self._words.run(index)
        while any(self._used[index : index + len(run)]):
            run.pop()
        # In `Tesisatçı Barış Kaya` the name starts at the second word.
        starts_later = len(run) > 2 and run[1].nature in FIRST_NAMES and run[0].nature not in FIRST_NAMES
        return [] if starts_later and len(run[0].key) > 1 and self._lexicon.is_ordinary(run[0].key) else run

    def _without_things(self, index: int, run: list[Word], length: int) -> int:
        """How much is left of a name once the streets, schools and firms called after people are set aside."""
        words = self._words
        if words.cue_before(index) == "kin":
            return length
        if words.cue_before(index) != "title" and words.opens_an_office(index, length):
            return 0
        if not (words.names_a_thing(index, length) or (run[-1].capital and words.names_a_thing(index, len(run)))):
            return length
        # `Ali Kaya Gültepe Mahallesi'nde` has a person before the place; `Mehmet Akif Ersoy İlkokulu` has none.
        is_person_first = len(run) > 2 and run[0].nature in FIRST_NAMES and self._lexicon.is_surname(run[1].key)
        return 2 if is_person_first else 0

    def _cut_ending(self, word: Word, length: int) -> None:
        """Leave the ending of `Yılmazın` in the text."""
        stem = self._may_have_ending(word) and without_ending(word.key, self._evidence.known)
        if stem := stem or self._listed_stem(word, length):
            word.end -= len(word.key) - len(stem)

    def _listed_stem(self, word: Word, length: int) -> str | None:
        """`Işıklar` and `Güneri` are surnames of their own, unless the document names an Işık or a Güner."""
        if not self._may_have_ending(word) or (length > 1 and _ENDS_SURNAME.search(word.key)):
            return None
        return without_ending(word.key, self._lexicon.surnames if length > 1 else self._lexicon.given)

    def _may_have_ending(self, word: Word) -> bool:
        """Only in a sentence: on a line of its own a name has none."""
        layout, lexicon = self._words.layout, self._lexicon
        is_whole = word.suffixed or word.key in lexicon.surnames or word.key in lexicon.given
        return not is_whole and layout.body_start <= word.end < layout.body_end
