"""Whether a mail or a cover page only carries a letter, and which of the files inside it is that letter."""

import re
from functools import cache
from pathlib import Path

from corpus.datafiles import read_yaml
from corpus.document import Document
from corpus.turkish import fold

# Signs of a letter (see wrappers.yaml) that make a text one.
_LETTER_SIGNS = 2
# A note that is longer than this, without its courtesies and legal footer, has something of its own to say.
_NOTE_LETTERS = 450
_HEAD = 6_000
_SENTENCE_END = re.compile(r"(?<=[a-z]{2})[.!?]\s|\n\s*\n")


@cache
def _patterns() -> dict[str, list[re.Pattern[str]]]:
    lists = read_yaml(Path(__file__).with_suffix(".yaml"))
    return {name: [re.compile(pattern, re.MULTILINE) for pattern in patterns] for name, patterns in lists.items()}


def _count(name: str, folded: str) -> int:
    return sum(bool(pattern.search(folded)) for pattern in _patterns()[name])


def is_letter(text: str) -> bool:
    return _count("letter_signs", fold(text[:_HEAD])) >= _LETTER_SIGNS


def asks_something(text: str) -> bool:
    return _count("requests", fold(text[:_HEAD])) > 0


def carried_letter(note: str, inside: list[Document]) -> int | None:
    """The index of the file that is the real document, or None where `note`, the wrapper's own text, is."""
    ranks = [_rank(document) for document in inside]
    if not ranks or not max(ranks)[-1]:
        return None
    best = ranks.index(max(ranks))
    official, is_paper, *_ = ranks[best]
    folded = fold(note[:_HEAD])
    sentences = [sentence for sentence in _SENTENCE_END.split(folded) if not _count("footers", sentence)]
    said = " ".join(" ".join(sentences).split())
    for courtesy in _patterns()["courtesies"]:
        said = courtesy.sub(" ", said)
    letters = sum(map(str.isalpha, said))
    if not letters:
        return best
    if _count("own_heading", folded) or letters > _NOTE_LETTERS * (3 if official else 1):
        return None
    if _count("hands_over", said) and (is_paper or not _count("requests", said)):
        return best
    return best if is_paper and not _count("requests", said) else None


def _rank(document: Document) -> tuple[bool, bool, bool, bool]:
    """An e-Yazışma package first, then the first file shaped like a letter, then the first with any text."""
    signs = _count("letter_signs", fold(document.text[:_HEAD]))
    is_paper = document.declared.official or signs >= _LETTER_SIGNS or document.format in ("udf", "eml")
    has_text = any(map(str.isalpha, document.text)) and document.format != "xml"
    return document.declared.official, is_paper and has_text, signs > _LETTER_SIGNS and has_text, has_text
