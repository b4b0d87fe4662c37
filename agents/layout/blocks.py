"""A document as a row of blocks, each with its role."""

from itertools import groupby

from agents.layout.layout import Layout
from agents.layout.lines import Line
from agents.results import Block, BlockRole


def blocks_of(layout: Layout) -> list[Block]:
    roles: dict[int, BlockRole] = {}
    for line in layout.head:
        roles[line.start] = "letterhead" if line in layout.letterhead else "fields"
    for line in layout.tail:
        roles[line.start] = "attachment" if line.field and line.field.kind == "attachments" else "signature"
    # A later part overrules an earlier one.
    parts: dict[BlockRole, list[Line]] = {
        "body": layout.body,
        "endorsement": layout.endorsement,
        "footer": [line for line in layout.lines if line.footer],
        "stamp": layout.stamp,
        "attachment": layout.enclosed,
    }
    roles |= {line.start: role for role, lines in parts.items() for line in lines}
    runs = ((role, list(lines)) for role, lines in groupby(layout.lines, key=lambda line: roles[line.start]))
    return [Block(role=role, start=lines[0].start, end=lines[-1].end) for role, lines in runs]
