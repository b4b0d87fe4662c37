"""The question bank: for each rule of a law, what someone would type to find it. Questions are never shown.

A law's file has a line for each question: the article, the paragraph's anchor and the question, separated by tabs.
The anchor is made of the paragraph's words and not of its place, so it survives another way of parsing.
"""

import hashlib
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from corpus import turkish
from corpus.law.article import Article
from corpus.law.parsing.amendments import NOTE
from indexing.datafiles import DATA

QUESTIONS = DATA / "questions"
OPENING_WORDS = 6

_LINE = re.compile(r"[^\n]+")
# Shorter runs of letters are mostly labels, which a parser may keep or drop.
_WORD = re.compile(r"[^\W\d_]{3,}")
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]{3,}|\d+")


class Entry(NamedTuple):
    """A line of a law's file."""

    law: str
    article: str
    anchor: str
    text: str


class PlacedQuestion(NamedTuple):
    text: str
    start: int
    end: int
    """With `start`, its paragraph in the article's text; the whole text when the paragraph is gone."""
    anchor: str


def anchor_of(paragraph: str) -> str:
    """Two checksums: of the opening words, which finds the paragraph, and of all of them, which shows a change."""
    bare = NOTE.sub("", paragraph)
    return f"{_opening(bare)}{_checksum(_WORD_OR_NUMBER.findall(bare))}"


@dataclass(frozen=True)
class QuestionBank:
    hidden: Callable[[Entry], bool] | None = None
    """Which questions are left out, so that they can measure what is found without them."""

    def digest(self) -> str:
        return _digest(QUESTIONS)

    def laws(self) -> set[str]:
        return {path.stem for path in QUESTIONS.glob("*.tsv")}

    def entries(self, law: str) -> list[Entry]:
        path = QUESTIONS / f"{law}.tsv"
        lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
        entries = (Entry(law, *line.split("\t")) for line in lines)
        return [entry for entry in entries if not (self.hidden and self.hidden(entry))]

    def placed(self, articles: list[Article]) -> Iterator[list[PlacedQuestion]]:
        """The questions of each article, in the order of the articles."""
        entries = defaultdict(list)
        for law in self.laws() & {article.law for article in articles}:
            for entry in self.entries(law):
                entries[law, entry.article].append(entry)
        for article in articles:
            own = entries.get((article.law, article.article))
            yield _place(own, article.text) if own else []


def paragraphs(text: str) -> list[tuple[int, int]]:
    return [line.span() for line in _LINE.finditer(text)]


def _place(entries: list[Entry], text: str) -> list[PlacedQuestion]:
    spans = paragraphs(text)
    by_opening = defaultdict(list)
    for start, end in spans if len(spans) > 1 else ():
        by_opening[_opening(NOTE.sub("", text[start:end]))].append((start, end))
    placed = []
    for entry in entries:
        found = by_opening.get(entry.anchor[:4]) or _within(text, spans, entry.anchor[:4])
        if len(found) > 1:
            found = [span for span in found if anchor_of(text[slice(*span)]) == entry.anchor] or found
        placed.append(PlacedQuestion(entry.text, *found[0], entry.anchor))
    return placed


def _within(text: str, spans: list[tuple[int, int]], opening: str) -> list[tuple[int, int]]:
    """The paragraph that holds the opening further in, as when two paragraphs have been joined."""
    for start, end in spans if len(spans) > 1 else ():
        words = _WORD.findall(turkish.fold(NOTE.sub("", text[start:end])))
        if any(_checksum(words[at : at + OPENING_WORDS]) == opening for at in range(len(words) - OPENING_WORDS + 1)):
            return [(start, end)]
    return [(0, len(text))]


def _opening(text: str) -> str:
    return _checksum([word[0] for word in islice(_WORD.finditer(text), OPENING_WORDS)])


def _checksum(words: list[str]) -> str:
    return f"{zlib.crc32(turkish.fold(' '.join(words)).encode()) & 0xFFFF:04x}"


@cache
def _digest(folder: Path) -> str:
    """The bank is shipped, so it stays the same while a process runs."""
    digest = hashlib.sha256()
    for path in sorted(folder.glob("*.tsv"), key=str):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()
