"""The sentences in which a document asks something."""

import re

from agents.layout.layout import Layout
from agents.rules.extraction import Cues
from corpus.turkish.case import fold
from corpus.turkish.sentences import one_line, sentence_spans

_ITEM_MARK = re.compile(r"\(?(?:\d\d?|[a-h])(?:\)|\.|\s?-)\s(?=\S)")
_LONGEST_REQUEST, _LONGEST_TEXT = 2000, 20_000


def find_request(layout: Layout) -> str | None:
    """On one line."""
    text = layout.message
    if len(text) > 2 * _LONGEST_TEXT:
        text = f"{text[:_LONGEST_TEXT]}\n{text[-_LONGEST_TEXT:]}"
    asked = _asking_sentences(text, fold(text), layout.cues)
    request = " ".join(_without_number(one_line(text[start:end])) for start, end in asked)
    return (request[:_LONGEST_REQUEST].rpartition(" ")[0] if len(request) > _LONGEST_REQUEST else request) or None


def _asking_sentences(text: str, folded: str, cues: Cues) -> list[tuple[int, int]]:
    """A bare `Gereğini arz ederim` points back at the sentence before it."""
    asked, last_told, pointed_at = [], None, None
    for start, end in sentence_spans(text):
        sentence = folded[start:end]
        if cues.is_formula(sentence):
            pointed_at = pointed_at or (last_told if "geregi" in sentence else None)
        elif cues["asking"].search(sentence):
            asked.append((start, end))
        else:
            last_told = start, end
    return asked or ([pointed_at] if pointed_at else [])


def _without_number(sentence: str) -> str:
    mark = _ITEM_MARK.match(sentence)
    return sentence[mark.end() :] if mark else sentence
