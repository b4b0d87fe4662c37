"""A document's lines, and what can be told of each one alone."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from agents.layout.tidy import tidy
from agents.rules.extraction import Cues

# A line that a wrap opens with `(7) gün` is no item.
NO_PERIOD = r"(?!(?:is |takvim )?(?:gunu?|hafta|ay|saat)(?:l[iu]k)? (?:ic|sure|kesin|zarf|once))"
ITEM = re.compile(rf"\(?(?:[a-z]|\d\d?) ?[).-]\s{NO_PERIOD}|[-•]\s")
SHORT_LINE = 70
PROSE_WORDS = 6
# Fields whose value belongs to the running text.
RUNNING_FIELDS = frozenset({"text", "request", "agenda"})

_LINE = re.compile(r"[^\s>*#|](?:[^\n]*[^\s*|])?")


@dataclass(slots=True)
class Field:
    """`qualifier` holds the words before the label proper: `is yerinin` in `İş Yerinin Adresi:`."""

    kind: str
    label: str
    qualifier: str
    label_start: int
    start: int
    end: int


@dataclass(slots=True)
class Line:
    """A line that is not blank. `field` is the one that it opens with or continues."""

    start: int
    end: int
    folded: str
    after_gap: bool
    indent: int
    field: Field | None = None
    footer: bool = False
    has_verb: bool | None = None  # until `Lines.has_predicate` has looked


class Lines:
    """Offsets are the same in `text` and `folded`."""

    def __init__(self, text: str, cues: Cues) -> None:
        self.text = text
        self.cues = cues
        self.folded = tidy(text, cues)
        self.lines = list(self._split())
        self._starts = [line.start for line in self.lines]

    def line_at(self, offset: int) -> Line:
        return self.lines[max(0, bisect_right(self._starts, offset) - 1)]

    def one_line(self, start: int, end: int) -> str:
        return " ".join(self.text[start:end].split())

    def ends_with(self, cue: str, line: Line) -> bool:
        last = line.folded[-40:].rstrip(" .,;:!?)").rsplit(None, 1)
        return bool(last and self.cues[cue].fullmatch(last[-1]))

    def is_addressee(self, line: Line) -> bool:
        return len(line.folded) < 2 * SHORT_LINE and self.ends_with("addressee", line)

    def has_predicate(self, line: Line) -> bool:
        if line.has_verb is None:
            line.has_verb = bool(self.cues["predicate"].search(line.folded))
        return line.has_verb

    def is_prose(self, line: Line) -> bool:
        if self.has_predicate(line):
            # A name may look like a verb, as `Kırkikindi` does.
            is_heading = (
                len(line.folded) < SHORT_LINE and line.folded[-1].isalpha() and line.folded.count(" ") < PROSE_WORDS
            )
            return not (
                is_heading and (self.ends_with("public_body", line) or self.cues["company"].search(line.folded))
            )
        is_sentence = len(line.folded.split()) >= PROSE_WORDS and line.folded[-1] in ".?!;"
        is_sentence = is_sentence and (":" not in line.folded or line.folded.count(" ") >= 3 * PROSE_WORDS)
        return is_sentence and not (self.ends_with("company", line) or self.is_addressee(line))

    def _split(self) -> Iterator[Line]:
        previous = 0
        for match in _LINE.finditer(self.folded):
            before = self.folded[previous : match.start()]
            yield Line(*match.span(), match[0], before.count("\n") > 1, len(before) - before.rfind("\n") - 1)
            previous = match.end()
