"""What a document calls itself."""

import re

from corpus.turkish import fold
from corpus.turkish.sentences import one_line

_HEAD = 800
_LONGEST = 300
_MAIL_PREFIX = re.compile(r"(?:(?:re|fwd?|ynt|ilt) ?: ?)+")
_TAIL = re.compile(r"(?: (?:hakkinda(?:dir)?|hk|hak)|(?<=istemi|talebi|vurusu|ihtari|tirazi)d[iu]r)?[ .,;:]{0,9}$")
_TITLE = re.compile(r"^ *(\w[^\n:]{6,120} (?:raporu|tutanagi|duyurusu|genelgesi)) *$", re.MULTILINE)


def subject_of(subject: str | None, text: str) -> str | None:
    """The Konu without `Re:` and `hakkında`; failing that, the title of a report or of minutes."""
    if not subject:
        title = _TITLE.search(fold(text[:_HEAD]))
        return one_line(text[title.start(1) : title.end(1)]) if title else None
    line = one_line(subject)[:_LONGEST]
    prefix, tail = _MAIL_PREFIX.match(fold(line)), _TAIL.search(fold(line))
    return line[prefix.end() if prefix else 0 : tail.start() if tail else None] or None
