"""What is searched for a document: its matter, without its people, numbers and dates."""

import re
from collections.abc import Iterator

from agents.state import State, need
from corpus.turkish.sentences import one_line
from indexing.query.documents import BODY_CHARACTERS, DocumentQuery

_SHORT_FIELD_CHARACTERS = 300
# The one kind of entity that says something of the matter.
_NAMED_LAW = "law"
_WORD_START, _WORD_END = re.compile(r"(?<!\w)"), re.compile(r"(?:['’]\w+)?(?!\w)")


def document_query(state: State) -> DocumentQuery:
    facts = need(state.extraction)
    writer = facts.sender if facts.sender_kind == "public_body" else None
    parts = {
        "subject": (facts.subject or "")[:_SHORT_FIELD_CHARACTERS],
        "request": (facts.request or "")[:BODY_CHARACTERS],
        "body": (facts.body or state.text)[:BODY_CHARACTERS],
        "offices": " ".join(name[:_SHORT_FIELD_CHARACTERS] for name in (facts.addressee, writer) if name),
    }
    particulars = {one_line(entity.text) for entity in facts.entities if entity.kind != _NAMED_LAW}
    # A part can begin or end in the middle of a name.
    particulars |= {word for entity in facts.entities if entity.kind == "person" for word in entity.text.split()}
    return DocumentQuery(**{name: _without(one_line(text), particulars) for name, text in parts.items()})


def _without(text: str, particulars: set[str]) -> str:
    """As whole words, so that `Ay` leaves `Aylık` alone, with the suffix that follows an apostrophe."""
    spans = [span for one in particulars if one for span in _whole_words(text, one)]
    pieces, position = [], 0
    for start, _, end in sorted(spans):
        if start >= position:
            pieces.append(text[position:start])
            position = end
    return one_line(" ".join([*pieces, text[position:]]))


def _whole_words(text: str, words: str) -> Iterator[tuple[int, int, int]]:
    """Each start, a key that puts longer words first, and the end."""
    start = -1
    while (start := text.find(words, start + 1)) >= 0:
        if _WORD_START.match(text, start) and (ending := _WORD_END.match(text, start + len(words))):
            yield start, -len(words), ending.end()
