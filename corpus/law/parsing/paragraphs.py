"""Wrapped text to paragraphs, with the footnotes set aside."""

import re
from dataclasses import dataclass, field

from corpus.law.parsing.labels import DASH, SERIES, WORD, read_label
from corpus.law.tables import CELL_BREAK
from corpus.turkish import lower

ITEM = re.compile(rf"\(?(?:\d{{1,3}}|[^\W\d_]|[a-zçğıöşü]{{2}}(?=\))|[IVX]{{1,5}}) ?(?:[.)]|{DASH})")

_MARKER = re.compile(r"\s*\[(\d{1,4})\]")
# `Ek` alone above `MADDE 18` is that article's heading.
_LABEL_LINE = re.compile(
    rf"\n(?!Ek\n\nMADDE)(?P<label>{SERIES}{WORD}\s*"
    rf"(?:[\dl]{{1,4}}(?:\s*/\s*\w)?(?:\s*il[aâ]\s*(?:{WORD}\s*)?\d+)?(?:\s*\[\d+\])*\s*\.?\s*)?"
    rf"(?:{DASH}|(?=\(Mülga)))"
)
_LABEL_SO_FAR = re.compile(rf"{SERIES}{WORD} ?\d(?:[\d ]|{DASH})*")
_THOUSANDS = re.compile(r"\d{1,3}\.\d{3}\b")
_SPLIT_WORD = re.compile(r"\n([A-ZÇĞİÖŞÜ])\n([a-zçğıöşüâ]{2,})")
_PAGE_FOOT = re.compile(r"[-–—_─]{6,}")
_PAGE_NUMBER = re.compile(r"\d{2,5}(?: ?- ?\d{1,2})?")
_OLD_NOTE = re.compile(r"\((?:\d{1,2}|\*+)\)")
_LOOSE_SPACE = re.compile(r" (?=[,;.)”](?!\.))|(?<=[(“]) ")
# A second reference to a footnote is a bare number on a line of its own.
_REPEATED_MARKER = re.compile(
    r"(?<=[.,;)\]])(?:\n\d{1,3}(?: \d{1,3})*)+(?=\n\n|\n\[)"
    r"|(?<=[a-zçğıöşü:])(?<![Mm]adde)(?:\n\d{1,3}(?: \d{1,3})*)+(?=\n\n(?:MADDE|Madde)\b)"
    r"|(?<=\(…\))\n\d{1,3}(?=\n(?![iıuü]?nc[iıuü]|sayılı|gün|ay\b|yıl|ila|ilâ|ve \d|[,/.]\s?\d))"
)
_AFTER_A_NUMBER = re.compile(r"(?:['’]?[iıuü]?nc[iıuü]|sayılı)\b")
_MAX_FOOT_PARAGRAPHS = 12


@dataclass
class Paragraph:
    text: str
    footnotes: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def merged(paragraphs: list[Paragraph], separator: str) -> Paragraph:
    return Paragraph(
        separator.join(paragraph.text for paragraph in paragraphs),
        [number for paragraph in paragraphs for number in paragraph.footnotes],
        [note for paragraph in paragraphs for note in paragraph.notes],
    )


def split_footnotes(text: str) -> tuple[str, dict[int, str]]:
    """The text without the notes at its end, and those by number. Notes quote old wording, which is not law."""
    start = text.rfind("\n[1]")
    if start < 0 or not _MARKER.search(text, 0, start):
        return text, {}
    pieces = re.split(r"\n\[(\d{1,4})\]", text[start:])
    notes = {int(number): " ".join(note.split()) for number, note in zip(pieces[1::2], pieces[2::2], strict=True)}
    return text[:start], notes


def paragraphs_of(text: str, footnote_count: int = 0) -> list[Paragraph]:
    """A blank line ends a paragraph, except inside a label, after a lone item number and in mid-sentence."""

    def as_marker(match: re.Match[str]) -> str:
        numbers = match[0].split()
        return "".join(f"[{n}]" for n in numbers) if all(0 < int(n) <= footnote_count for n in numbers) else match[0]

    def mend(match: re.Match[str]) -> str:
        """A capital on a line of its own begins the next word if the text has that word elsewhere."""
        word = match[1] + match[2]
        return f"\n{word}" if word in text or lower(word) in text else match[0]

    text = _SPLIT_WORD.sub(mend, _REPEATED_MARKER.sub(as_marker, text.replace("\xad", "")))
    text = _LABEL_LINE.sub(lambda match: "\n\n" + " ".join(match["label"].split()), "\n" + text)
    paragraphs: list[Paragraph] = []
    for block in _without_page_feet([" ".join(block.split()) for block in text.split("\n\n")]):
        footnotes = []
        if "[" in block:
            footnotes = [int(number) for number in _MARKER.findall(block)]
            block = _MARKER.sub("", block).strip()
        block = _LOOSE_SPACE.sub("", block).lstrip("! ")
        if paragraphs and (not block or _continues(paragraphs[-1].text, block)):
            paragraphs[-1].text += block if not block or block[0] in ",;.:" else f" {block}"
            paragraphs[-1].footnotes += footnotes
        elif block:
            paragraphs.append(Paragraph(block, footnotes))
    return paragraphs


def _continues(previous: str, block: str) -> bool:
    if read_label(block) or CELL_BREAK in block or CELL_BREAK in previous:
        return False
    if len(previous) < 60 and _LABEL_SO_FAR.fullmatch(previous):
        return (block[0].isdigit() and not _THOUSANDS.match(block)) or block[0] in "(-–"
    if _is_lone_item(previous) or block in (".", ",", ";", ":"):
        return True
    if previous[-1].isdigit() and _AFTER_A_NUMBER.match(block):
        return True
    opened = previous.rfind("(")
    if opened > previous.rfind(")") and len(previous) - opened < 300 and block.count(")") >= block.count("("):
        if ")" not in block:
            return len(block) < 100 and previous[-1] not in ".:" and not ITEM.match(block)
        return not ITEM.match(block) or block[:2] in ("E.", "K.")
    return block[0].islower() and (previous[-1].isalpha() or previous.endswith("(…)")) and not ITEM.match(block)


def _is_lone_item(paragraph: str) -> bool:
    """An item's number with no text yet, also straight after the article's label."""
    if len(paragraph) < 60 and (label := read_label(paragraph)):
        return paragraph[label.end :] == "(1)"
    return len(paragraph) <= 6 and bool(ITEM.fullmatch(paragraph))


def _without_page_feet(blocks: list[str]) -> list[str]:
    """Drop the notes that old printed pages left inside the text: a rule, numbered notes, often a page number."""
    blocks = [block for block in blocks if block]
    kept = []
    index = 0
    while index < len(blocks):
        rule = _PAGE_FOOT.match(blocks[index])
        if not rule:
            kept.append(blocks[index])
            index += 1
            continue
        inline = blocks[index][rule.end() :].strip()
        if inline and not _OLD_NOTE.match(inline):
            kept.append(inline)
        index += 1
        first = index
        while index < min(len(blocks), first + _MAX_FOOT_PARAGRAPHS) and _OLD_NOTE.match(blocks[index]):
            index += 1
        if (inline or index > first) and index < len(blocks) and _PAGE_NUMBER.fullmatch(blocks[index]):
            index += 1
    return kept
