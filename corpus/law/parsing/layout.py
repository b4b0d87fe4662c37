"""Paragraph breaks for text that has none: the lines of a PDF, or a transcription with one article a line."""

import re

from corpus.law.parsing.headings import is_heading, match_division
from corpus.law.parsing.labels import DASH, read_label
from corpus.law.parsing.paragraphs import ITEM

_INLINE_LABEL = re.compile(rf"(?<![“\"\s])(?<!EK)(?<!GEÇİCİ)(?<!MÜKERRER) (?=(?:EK |GEÇİCİ )*MADDE \d+ ?{DASH} ?\(1\))")
_INLINE_PARAGRAPH = re.compile(r"(?:(?<=[.:])|(?<=\.[”)])) (?=\(\d{1,2}\) [A-ZÇĞİÖŞÜ“(\d])")
_INLINE_ITEM = re.compile(r"(?<=[.,;:]) (?=(?:[a-zçğıöşü]{1,2}|\d{1,2})\) [A-ZÇĞİÖŞÜ“(\de])")
_SENTENCE_BREAK = re.compile(r"(?:(?<=[a-zçğıöşü)”]\.)|(?<=\.[”)])) (?=[A-ZÇĞİÖŞÜ])")
_SMALL_WORDS = frozenset({"ve", "ile", "veya"})
# A line this much shorter than the page's full lines was ended on purpose.
_SHORT_LINE = 0.8
_WIDEST_PRINTED_LINE = 200


def restore_paragraphs(text: str) -> str:
    """The text with a blank line after each paragraph, division and heading."""
    lines = [" ".join(line.replace("**", "").lstrip("# ").split()) for line in text.splitlines()]
    lines = [part for line in lines if not line.startswith(">") for part in _INLINE_LABEL.split(line) if part]
    lengths = sorted(map(len, lines)) or [0]
    width = lengths[len(lengths) * 9 // 10]
    if width > _WIDEST_PRINTED_LINE or lengths[-1] > 2 * _WIDEST_PRINTED_LINE:
        return "\n\n".join(_split_long_lines(lines))
    pieces = []
    for index, line in enumerate(lines):
        before = lines[index - 1] if index else ""
        after = lines[index + 1] if index + 1 < len(lines) else ""
        pieces += ["\n\n" if _opens_paragraph(before, line, after, width) else " ", line]
    return "".join(pieces)


def _opens_paragraph(before: str, line: str, after: str, width: int) -> bool:
    if read_label(line) or match_division(line) or match_division(before):
        return True
    closed = before.endswith((".", ":", ";", ",", ")", "”", "]"))
    if ITEM.match(line) and closed:
        return True
    if line[0].islower():
        return False
    if before.endswith((".", ")", "]")) and is_heading(line) and (read_label(after) or len(line) < _SHORT_LINE * width):
        return True
    return len(before) < _SHORT_LINE * width


def _split_long_lines(lines: list[str]) -> list[str]:
    paragraphs = []
    for line, after in zip(lines, [*lines[1:], ""], strict=True):
        before_label = bool(read_label(after))
        if division := match_division(line):
            rest = line[division.end() :].strip()
            paragraphs += [line[: division.end()], *(_title_and_heading(rest) if before_label else [rest])]
            continue
        parts = [item for part in _INLINE_PARAGRAPH.split(line) for item in _INLINE_ITEM.split(part)]
        breaks = list(_SENTENCE_BREAK.finditer(parts[-1]))
        if breaks and (before_label or not after) and is_heading(parts[-1][breaks[-1].end() :]):
            parts[-1:] = [parts[-1][: breaks[-1].start()], parts[-1][breaks[-1].end() :]]
        paragraphs += parts
    return paragraphs


def _title_and_heading(text: str) -> list[str]:
    """A division's title capitalises every word, and the heading run into it only its first."""
    words = text.split()
    small = next((index for index, word in enumerate(words) if word.islower() and word not in _SMALL_WORDS), None)
    if small is None:
        return [text]
    start = small - 1
    if start > 0 and words[start] in _SMALL_WORDS:
        start -= 1
    return [" ".join(words[:start]), " ".join(words[start:])] if start > 0 else [text]
