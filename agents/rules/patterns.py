"""What the rule files are made of: closed sections, and lists of patterns that are compiled as they are read."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints

Shorthands = Mapping[str, str]
"""What the signs of a pattern stand for, which depends on the form of the text that it is matched against."""

# Folded text keeps its line breaks and punctuation, so a space stands for any white space.
FOLDED: Shorthands = {" ?": r"\s*+", " ": r"\s++"}
# The cue form has one space between words, and a line for each sentence.
CUE_FORM: Shorthands = {"~ ": r"(?:[^ \n]{1,40} ){0,5}?", "*": r"\w{0,20}"}
# The canonical form is spaced like it, but keeps some marks, and its patterns use `*` as any regular expression does.
CANONICAL: Shorthands = {}

_GROUP = re.compile(r"(?<!\\)\((?!\?)")


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)


def compile_patterns(patterns: object, frame: str = "%s", form: Shorthands = FOLDED, flags: int = 0) -> re.Pattern[str]:
    """A rule file's list of patterns, in the place of `%s` in `frame`."""
    try:
        return re.compile(frame % _expression(patterns, form), flags)
    except re.error as error:
        raise ValueError(f"kalıp hatalı: {error.msg}") from error


def _expression(patterns: object, form: Shorthands) -> str:
    if not isinstance(patterns, list | str):
        raise ValueError("kalıp bir metin ya da metin listesi olmalıdır")
    joined = patterns if isinstance(patterns, str) else "|".join(map(str, patterns)) or "(?!)"
    for sign, meaning in form.items():
        joined = joined.replace(sign, meaning)
    # A match in folded text is told by its last group, so a rule's own brackets must not count as one.
    return _GROUP.sub("(?:", joined) if form is FOLDED else joined


def by_kind(patterns: Mapping[str, object]) -> str:
    """A pattern whose `lastgroup` is the kind that matched."""
    return "|".join(f"(?P<{kind}>{_expression(listed, {})})" for kind, listed in patterns.items())


def _framed(frame: str, form: Shorthands = FOLDED) -> BeforeValidator:
    return BeforeValidator(lambda patterns: compile_patterns(patterns, frame, form))


Term = Annotated[re.Pattern[str], _framed(" (?:%s)", CUE_FORM)]
Mark = Annotated[re.Pattern[str], _framed("%s", CANONICAL)]
WordStarts = Annotated[re.Pattern[str], _framed(r"\b(?:%s)")]
WholeWords = Annotated[re.Pattern[str], _framed(r"\b(?:%s)(?:(?<!\w)|(?!\w))")]
Provision = Annotated[str, StringConstraints(pattern=r"^[^/\s]+/\S.*$")]
