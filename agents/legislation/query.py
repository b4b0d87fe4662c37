"""What is searched for a document: its matter, without its people, numbers and dates."""

import re

from agents.state import State, need
from corpus.turkish.sentences import one_line
from indexing.query.documents import BODY_CHARACTERS, DocumentQuery

_SHORT_FIELD_CHARACTERS = 300
# The one kind of entity that says something of the matter.
_NAMED_LAW = "law"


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
    present = sorted((one for one in particulars if one and one in text), key=len, reverse=True)
    if not present:
        return text
    return one_line(re.sub(rf"(?<!\w)(?:{'|'.join(map(re.escape, present))})(?:['’]\w+)?(?!\w)", " ", text))
