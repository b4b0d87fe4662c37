"""The urgency marks of regulation 2646, article 26."""

import re

from corpus.document import DeclaredFields
from corpus.turkish import fold

NORMAL, TIME_LIMITED, URGENT = "normal", "gunlu", "acele"

_HEAD = 1500
# Older letters write İVEDİ for ACELE.
_MARK = re.compile(r"\b(?:(acele|ivedi|acil)(?:dir)?|gunlu(?:dur)?)\b")
# What may share a line with a mark: the date and number beside it, another mark, a form's label.
_BESIDE = re.compile(
    r"\b(?:cok|ve|t\.c|ivedilik|derecesi|oncelik|durumu|hizmete ozel|gizli)\b|\bsayi ?:.{0,60}\d|[\W\d_]"
)
_IN_SUBJECT = re.compile(
    r"^konu ?: ?(?:cok )?(?:acele|ivedi|acil|gunludur) ?[!:-]|[(\[](?:cok )?(?:acele|ivedi|acil|gunlu)\w{0,3}[)\]]"
)
_IN_TEXT = re.compile(r"yazi\w{0,6}\s{1,9}(?:(acele|ivedi)(?:dir|\s{1,9}kaydiyla)|gunludur)")


def read_urgency(text: str, declared: DeclaredFields) -> str:
    """A mark counts where it stands alone or labels the letter; the adverb "ivedilikle" has no effect."""
    folded = fold(text)
    lines = [fold(declared.urgency or ""), *folded[:_HEAD].splitlines()]
    marks = [match[1] for line in lines if _is_marked(line.strip()) for match in _MARK.finditer(line)]
    marks += [match[1] for match in _IN_TEXT.finditer(folded)]
    if not marks:
        return NORMAL
    return URGENT if any(marks) else TIME_LIMITED


def _is_marked(line: str) -> bool:
    return bool(_MARK.search(line)) and (not _BESIDE.sub("", _MARK.sub("", line)) or bool(_IN_SUBJECT.search(line)))
