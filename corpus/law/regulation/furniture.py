"""What a printed page has besides the text: page numbers, and lines repeated at its head and foot."""

import re
from collections import Counter

from corpus.law.parsing.headings import match_division
from corpus.law.parsing.labels import read_label
from corpus.law.parsing.paragraphs import ITEM

_PAGE_OF = re.compile(
    r"(?i)(?:bu belge,? .{0,40}elektronik imza.{0,40}|sayfa\W*\d{1,3}(?:\s*/\s*\d{1,3})?|\d{1,3}\s*\|\s*s\s?a\s?y\s?f\s?a|(?:https?://|www\.|about:)\S+\s+\d+/\d+)"
)
_BARE_NUMBER = re.compile(r"[-–— ]*(\d{1,3})(?: ?/ ?\d{1,3})?[-–— ]*")
_FEWEST_REPEATS = 3
_SHORTEST_HEADER = 12
# A header or a footer is within this many lines of a gap.
_EDGE = 3


def without_furniture(text: str, pages: int) -> str:
    blocks = [block.split("\n") for block in re.split(r"\n\s*\n", text)]
    repeats = Counter(shape for block in blocks for shape in {_shape(line) for line in block[:_EDGE] + block[-_EDGE:]})
    seen: set[str] = set()
    page = 0
    kept: list[str] = []
    for block in blocks:
        lines = []
        for index, line in enumerate(block):
            at_edge = index in (0, len(block) - 1)
            number = _BARE_NUMBER.fullmatch(line) if at_edge else None
            if number and page < int(number[1]) <= min(page + 3, pages + 1):
                page = int(number[1])
                continue
            shape = _shape(line)
            repeated = max(_FEWEST_REPEATS, pages * 0.7) <= repeats[shape] <= pages + 1 and _may_be_a_header(line)
            # The title is often the header too, and is kept where it first stands.
            if _PAGE_OF.fullmatch(line.strip()) or (repeated and (shape in seen or len(kept) > _EDGE)):
                continue
            seen.add(shape)
            lines.append(line)
        if lines:
            kept.append("\n".join(lines))
    return "\n\n".join(kept)


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line.strip())


def _may_be_a_header(line: str) -> bool:
    is_text = line.endswith(("r.", ",", ";")) or line[:1].islower() or ITEM.match(line) or "Değişik" in line
    return len(line) >= _SHORTEST_HEADER and not (is_text or read_label(line) or match_division(line))
