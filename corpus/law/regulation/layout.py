"""Paragraph breaks for text that has none: the lines of a PDF, or a transcription with one article a line."""

import re

from corpus.law.parsing.headings import is_heading, match_division
from corpus.law.parsing.labels import DASH, read_label
from corpus.law.parsing.paragraphs import ITEM
from corpus.law.tables import CELL_BREAK, is_row, is_value
from corpus.turkish.sentences import one_line

_INLINE_LABEL = re.compile(
    rf"(?<![“\"\s])(?<!EK)(?<!GEÇİCİ)(?<!MÜKERRER) (?=(?:EK |GEÇİCİ )*MADDE \d+ ?{DASH} ?\((?:1\)|Değişik|Başlığı"
    rf"|Mülga|Ek))"
)
_INLINE_PARAGRAPH = re.compile(r"(?:(?<=[.:])|(?<=\.[”)])) (?=\(\d{1,2}\) [A-ZÇĞİÖŞÜ“(\d])")
_INLINE_ITEM = re.compile(r"(?<=[.,;:]) (?=(?:[a-zçğıöşü]{1,2}|\d{1,2})\) [A-ZÇĞİÖŞÜ“(\de])")
_SENTENCE_BREAK = re.compile(r"(?:(?<=[a-zçğıöşü)”]\.)|(?<=\.[”)])) (?=[A-ZÇĞİÖŞÜ])")
_AFTER_A_MARK = re.compile(r"^(\(?\w{1,3}[.)-]|[•▪*-])\t")
_NEW_ITEM = re.compile(r"(?:[a-zçğıöşü]{1,2}|\(?\d{1,2})\) ?[A-ZÇĞİÖŞÜ“]")
_BARE_LABEL = re.compile(r"^(?:(?:EK|Ek|GEÇİCİ|Geçici) )?(?:MADDE|Madde) ?\d{1,3}$")
# OCR can read a digit twice, once as a letter: `MADDE S5`.
_SPECK = re.compile(r"(?<=^MADDE )[^\dlI\s(](?=\d)")
_LONE_NUMBER = re.compile(r"(?:\(\d{1,2}\) ?)+")
_LONGEST_INLINE_HEADING = 70
_SMALL_WORDS = frozenset({"ve", "ile", "veya"})
# A line this much shorter than the page's full lines was ended on purpose.
_SHORT_LINE = 0.8
_WIDEST_PRINTED_LINE = 200


def restore_paragraphs(text: str, wrapped: bool | None = None) -> str:
    """The text with a blank line after each paragraph, division, heading and table row."""
    lines, spaced = _lines(text)
    if wrapped is False:
        return "\n\n".join(_with_headings_first(lines))
    lengths = sorted(map(len, lines)) or [0]
    width = lengths[len(lengths) * 9 // 10]
    if not wrapped and (width > _WIDEST_PRINTED_LINE or lengths[-1] > 2 * _WIDEST_PRINTED_LINE):
        return "\n\n".join(_with_headings_first(_split_long_lines(lines)))
    # Where every line is followed by a blank one, blank lines say nothing.
    spaced = spaced if len(spaced) < 0.9 * len(lines) - 1 else set()
    paragraphs: list[str] = []
    for index, (line, after) in enumerate(zip(lines, [*lines[1:], ""], strict=False)):
        if not index or _opens_paragraph(lines[index - 1], line, after, width, index in spaced):
            paragraphs.append(line)
        else:
            paragraphs[-1] += f" {line}"
        if read_label(after):
            paragraphs[-1:] = _with_heading_apart(paragraphs[-1])
    return "\n\n".join(_with_headings_first(paragraphs))


def _lines(text: str) -> tuple[list[str], set[int]]:
    """The lines that have text, and which of them follow a blank line."""
    raw = [line.replace("**", "").lstrip("# ").strip() for line in text.splitlines()]
    filled = [(line, bool(index) and not raw[index - 1]) for index, line in enumerate(raw) if line and line[0] != ">"]
    rows = _with_rows([line for line, _ in filled])
    lines: list[str] = []
    spaced = set()
    for index, (row, (_, follows_blank)) in enumerate(zip(rows, filled, strict=True)):
        if _is_stray_number(lines[-1] if lines else "", row, rows[index + 1 : index + 3]):
            continue
        if follows_blank:
            spaced.add(len(lines))
        lines += filter(None, _INLINE_LABEL.split(_BARE_LABEL.sub(r"\g<0> -", _SPECK.sub("", row))))
    return lines, spaced


def _is_stray_number(before: str, line: str, following: list[str]) -> bool:
    """A raised `(1)` is read as a line of its own, and so is a page's number. A paragraph's has its text after it."""
    if not following or not (_LONE_NUMBER.fullmatch(line) or (line.isdigit() and before.endswith("r."))):
        return False
    heads_an_article = is_heading(following[0]) and any(map(read_label, following[1:]))
    return bool(heads_an_article or read_label(following[0]) or _NEW_ITEM.match(following[0]))


def _with_headings_first(paragraphs: list[str]) -> list[str]:
    """Some put the heading after the label: `MADDE 11 – Görevler`, with the text on the next line."""
    arranged: list[str] = []
    for paragraph, after in zip(paragraphs, [*paragraphs[1:], ""], strict=False):
        label = read_label(paragraph)
        rest = paragraph[label.end :] if label else ""
        is_title = (
            len(rest) < _LONGEST_INLINE_HEADING and rest[:1].isupper() and rest[-1].isalpha() and is_heading(rest)
        )
        has_text = (
            after.startswith(("(1)", "1)"))
            or (rest.isupper() and ITEM.match(after))
            or (after[:1].isupper() and not is_heading(after) and not read_label(after))
        )
        arranged += [rest, paragraph[: label.end]] if label and is_title and has_text else [paragraph]
    return arranged


def _with_heading_apart(paragraph: str) -> list[str]:
    """The next article's heading can run on from this one's last sentence."""
    breaks = list(_SENTENCE_BREAK.finditer(paragraph))
    if breaks and not is_row(paragraph) and is_heading(paragraph[breaks[-1].end() :]):
        return [paragraph[: breaks[-1].start()], paragraph[breaks[-1].end() :]]
    return [paragraph]


def _with_rows(lines: list[str]) -> list[str]:
    """Tabs part a table's cells. They also follow an item's number, and fill out a justified line."""
    cells = [_AFTER_A_MARK.sub(r"\1 ", line).split("\t") for line in lines]
    joined = []
    for index, row in enumerate(cells):
        beside_a_row = any(len(cells[near]) > 1 for near in (index - 1, index + 1) if 0 <= near < len(cells))
        in_a_table = (beside_a_row or any(map(is_value, row[1:]))) and not read_label(one_line(lines[index]))
        joined.append((CELL_BREAK if in_a_table else " ").join(filter(None, map(one_line, row))))
    return joined


def _opens_paragraph(before: str, line: str, after: str, width: int, spaced: bool) -> bool:
    if read_label(line) or match_division(line) or match_division(before) or is_row(line) or is_row(before):
        return True
    closed = before.endswith((".", ":", ";", ",", ")", "”", "]"))
    if (ITEM.match(line) and closed) or _NEW_ITEM.match(line):
        return True
    if line[0].islower():
        return False
    if spaced and (before.endswith(".") or read_label(after)):
        return True
    if read_label(after) and is_heading(line) and _is_title_case(before) and not _is_title_case(line):
        return True
    if is_heading(line) and (
        (closed and read_label(after)) or (before[-1] in ".)]" and len(line) < _SHORT_LINE * width)
    ):
        return True
    return len(before) < _SHORT_LINE * width


def _is_title_case(line: str) -> bool:
    return not any(word.islower() and word not in _SMALL_WORDS for word in line.split())


def _split_long_lines(lines: list[str]) -> list[str]:
    paragraphs = []
    for line, after in zip(lines, [*lines[1:], ""], strict=True):
        before_label = bool(read_label(after))
        if division := match_division(line):
            rest = line[division.end() :].strip()
            paragraphs += [line[: division.end()], *(_title_and_heading(rest) if before_label else [rest])]
            continue
        parts = [item for part in _INLINE_PARAGRAPH.split(line) for item in _INLINE_ITEM.split(part)]
        if before_label or not after:
            parts[-1:] = _with_heading_apart(parts[-1])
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
