"""Carries what a person wrote into a draft's `[[blanks]]` over to a new draft."""

import re
from collections import defaultdict, deque
from difflib import SequenceMatcher

_BLANK = re.compile(r"\[\[[^\]\n]*\]\]")
_TOKEN = re.compile(rf"{_BLANK.pattern}|\w+|\S|\n(?=[ \t]*\S)")


def carry_over(generated: str, edited: str, new: str) -> tuple[str, bool]:
    """`new` with the blanks filled as they are in `edited`, and whether that keeps all of the person's edits."""
    before, after = (list(_TOKEN.finditer(text)) for text in (generated, edited))
    matcher = SequenceMatcher(None, [token[0] for token in before], [token[0] for token in after], autojunk=False)
    fillings, whole = defaultdict[str, deque[str]](deque), True
    for change, start, end, first, last in matcher.get_opcodes():
        replaced = [token[0] for token in before[start:end]]
        if change == "equal":
            for blank in filter(_BLANK.fullmatch, replaced):
                fillings[blank].append(blank)
        elif len(replaced) == 1 and _BLANK.fullmatch(replaced[0]):
            fillings[replaced[0]].append(edited[after[first].start() : after[last - 1].end()] if last > first else "")
        else:
            whole = False
    filled = _BLANK.sub(lambda blank: fillings[blank[0]].popleft() if fillings[blank[0]] else blank[0], new)
    unplaced = any(text not in ("", blank) for blank, texts in fillings.items() for text in texts)
    return filled, whole and not unplaced
