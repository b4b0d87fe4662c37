"""The sentences of a document that ask for something."""

import re
from collections.abc import Iterator

from agents.layout.layout import Layout
from agents.layout.lines import PROSE_WORDS
from agents.rules.extraction import Cues
from corpus.turkish import fold

_SENTENCE_END = re.compile(r"[.!?][\"”)]?\s+")
_LAST_WORD = re.compile(r"\w*\Z")
_ITEM_NUMBER = re.compile(r"\d\d?[.)-]\s")
_WORD = re.compile(r"[a-z]{2,}")
_LONGEST_REQUEST = 2000


def find_request(layout: Layout) -> str | None:
    """On one line, in the document's words. A quoted earlier message counts only where the new one asks nothing."""
    cues = layout.cues
    quote = cues["quoted"].search(layout.folded, layout.body_start)
    own = _asked_in(layout.running_text(before=quote.start()), cues) if quote else None
    # A last sentence typed without its full stop may have passed for the signature.
    below = (line for line in layout.tail[:2] if not (line.field or line.footer))
    typed_on = " ".join(
        layout.one_line(line.start, line.end) for line in below if line.folded.count(" ") >= PROSE_WORDS
    )
    return own or _asked_in(layout.running_text(), cues) or _asked_in(typed_on, cues)


def _asked_in(body: str, cues: Cues) -> str | None:
    """A bare `Gereğini arz ederim` points back at the sentence before it."""
    folded = fold(body)
    asked: list[slice] = []
    last_told = pointed_at = None
    for sentence in _sentences(folded, cues):
        asks = cues["asking"].search(folded[sentence])
        if all(cues["formula"].fullmatch(word[0]) for word in _WORD.finditer(folded[sentence])):
            pointed_at = pointed_at or (last_told if "geregi" in folded[sentence] else None)
        elif asks:
            asked.append(sentence)
        else:
            last_told = sentence
    request = " ".join(_one_line(body[sentence]) for sentence in asked or filter(None, [pointed_at]))
    return (request if len(request) <= _LONGEST_REQUEST else request[:_LONGEST_REQUEST].rpartition(" ")[0]) or None


def _sentences(folded: str, cues: Cues) -> Iterator[slice]:
    start = 0
    for end in _SENTENCE_END.finditer(folded):
        word = _LAST_WORD.search(folded[max(start, end.start() - 8) : end.start()])
        if end[0][0] != "." or not (word and cues["abbreviation"].fullmatch(word[0])):
            yield slice(start, end.end())
            start = end.end()
    yield slice(start, len(folded))


def _one_line(sentence: str) -> str:
    number = _ITEM_NUMBER.match(sentence)
    return " ".join(sentence[number.end() if number else 0 :].split())
