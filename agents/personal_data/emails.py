"""E-mail addresses, also when spelt out, wrapped or damaged by OCR."""

import re
from collections.abc import Iterator

from agents.personal_data.span import Span

_AT = re.compile(r"@|[(\[](?:at|et)[)\]]|©(?=\w+\.)|\s(?:at|et)(?=\s(?:gmail|hotmail|outlook|yahoo|yandex)\b)")
_MAILBOX = re.compile(r"\w[\w.%+-]{0,63}(?:(?:(?<=[._-])\n|\s?[(\[](?:nokta|dot)[)\]]\s?)[\w.%+-]{1,40})?\s?\Z")
_DOT = r"(?:\.|\s?[(\[](?:nokta|dot)[)\]]\s?|(?:\.\s|\s\.|,|\s|\snokta\s)(?=(?:com|net|org|gov|edu|tr)\b))"
_DOMAIN = re.compile(rf"\s?[\w-]{{1,63}}(?P<rest>(?:{_DOT}[\w-]{{1,63}}){{0,6}})")
_LONGEST_MAILBOX = 70


def find_emails(folded: str) -> Iterator[Span]:
    previous = 0
    for at in _AT.finditer(folded):
        domain = _DOMAIN.match(folded, at.end())
        mailbox = domain and _MAILBOX.search(folded, max(previous, at.start() - _LONGEST_MAILBOX), at.start())
        previous = at.end()
        if domain and mailbox and (domain["rest"] or not mailbox[0][-1].isspace()):
            yield Span("email", mailbox.start(), domain.end(), "mailbox")
        elif domain and at[0] == "@" and not domain[0][0].isspace():
            # An account name, as social media write it.
            yield Span("email", at.start(), domain.end(), "handle")
