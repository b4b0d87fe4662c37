"""The operators of a query: "a phrase", +required and -excluded."""

import re
from dataclasses import dataclass

from indexing.lexical import analyser

# In a pasted letter, quotation marks and dashes are punctuation.
LONGEST_QUERY_WITH_OPERATORS = 300

# Word turns a hyphen into a dash as it is typed. A short number after one is a negative number.
_OPERATOR = re.compile(
    r"""
    (?:(?<!\S)(?P<sign>[-+–—−]))?["“”„«](?P<phrase>[^"“”„«»]+)["“”»]
    | (?<!\S)(?P<word_sign>[-+–—−])(?P<word>[^\W\d_][\w'’]*|\d{3,}\b|(?<=\+)\d+\b)
    """,
    re.VERBOSE,
)

Phrase = tuple[str, ...]


@dataclass(frozen=True)
class ParsedQuery:
    text: str
    """What is ranked by: the query without its marks and its excluded words."""
    required: tuple[Phrase, ...] = ()
    excluded: tuple[Phrase, ...] = ()
    only_quotes: bool = False
    """Nothing is marked with a sign, so the quotation marks may be a question's own punctuation."""
    ignored_marks: bool = False
    """The text has what looks like an operator, and is too long for one."""


def parse_query(query: str) -> ParsedQuery:
    """A single marked word is a phrase of one word."""
    if len(query) > LONGEST_QUERY_WITH_OPERATORS:
        return ParsedQuery(query, ignored_marks=bool(_OPERATOR.search(query)))
    required: list[Phrase] = []
    excluded: list[Phrase] = []
    signs: list[str] = []

    def take(match: re.Match[str]) -> str:
        sign, inner = match["sign"] or match["word_sign"] or "", match["phrase"] or match["word"]
        signs.append(sign)
        excludes = sign not in ("", "+")
        if phrase := tuple(analyser.words(inner)):
            (excluded if excludes else required).append(phrase)
        return "" if excludes else inner

    text = _OPERATOR.sub(take, query)
    return ParsedQuery(text, tuple(required), tuple(excluded), only_quotes=bool(required) and not any(signs))
