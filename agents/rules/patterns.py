"""What the rule files are made of: closed sections, and lists of patterns that are compiled as they are read."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints

_GROUP = re.compile(r"(?<!\\)\((?!\?)")


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)


def alternatives(patterns: Iterable[str]) -> str:
    """One expression over folded text, where a space stands for any white space."""
    joined = _GROUP.sub("(?:", "|".join(patterns)) or "(?!)"
    return "(?:" + joined.replace(" ?", r"\s*+").replace(" ", r"\s++") + ")"


def compile_cue(patterns: Iterable[str]) -> re.Pattern[str]:
    """One expression over the cue form, from the start of a word. `~` is up to five words of the same sentence."""
    joined = "|".join(patterns).replace("~ ", r"(?:[^ \n]{1,40} ){0,5}?").replace("*", r"\w{0,20}")
    return re.compile(f" (?:{joined or '(?!)'})")


def _compiled_by(build: Callable[[Iterable[str]], re.Pattern[str]]) -> BeforeValidator:
    def validate(patterns: object) -> re.Pattern[str]:
        if not isinstance(patterns, list):
            raise ValueError("kalıplar bir liste olmalıdır")
        try:
            return build(map(str, patterns))
        except re.error as error:
            raise ValueError(f"kalıp hatalı: {error.msg}") from error

    return BeforeValidator(validate)


Term = Annotated[re.Pattern[str], _compiled_by(compile_cue)]
WordStarts = Annotated[re.Pattern[str], _compiled_by(lambda listed: re.compile(rf"\b{alternatives(listed)}"))]
WholeWords = Annotated[
    re.Pattern[str], _compiled_by(lambda listed: re.compile(rf"\b{alternatives(listed)}(?:(?<!\w)|(?!\w))"))
]
Provision = Annotated[str, StringConstraints(pattern=r"^[^/\s]+/\S.*$")]
