"""Labelled fields such as `Konu: …`: several on a line, in a table's cells, or with the value on the lines below."""

import re

from agents.layout.lines import ITEM, RUNNING_FIELDS, SHORT_LINE, Field, Line, Lines
from agents.layout.tables import is_heading_row

_LABEL_END = re.compile(r":(?!//)(?<!\d:)|=(?:(?<=[a-z]=)|(?<=[a-z] =))|(?<=[^\s:|]) ?[\t|](?![\s|]{0,20}:)")
_LABEL_WORD = re.compile(r"\([^()]{0,40}\)|([a-z]+)")
_LABEL_BOUNDARY = re.compile(r"(?:^[\W\d]*|\s\s|[\t|,;]\s?|\w{3}[.!?]\s|\s[-/•]\s|\d/\d+\s)\Z")
_OTHER_LABEL = re.compile(r"[^\d:]{1,40}(?<!no)(?<!no ):")
_FULL_STOP = re.compile(r"(?<!\d)\.\Z")
_SUBJECT_END = re.compile(r"(?:[.!?]|\bhk|\bhakkinda)\Z")
_PADDING = " \t*|"
_LONGEST_LABEL = 60
_LABEL_WORDS = 6

# Labels that other words turn into something else: `Faaliyet konusu` is not the subject.
_UNQUALIFIED = frozenset(
    {"number", "subject", "references", "date", "from", "to", "attachments", "distribution", "text", "request", "sent"}
)
_LISTS = frozenset({"attachments", "distribution", "participants", "signatures"})
_MAY_BE_PROSE = RUNNING_FIELDS | {"subject", "references", "attachments"}
# Labels that need no colon: alone on a line, or before their value.
_FORM_HEADINGS = frozenset({"name", "given_name", "surname", "tckn", "address", "date", "sent", "birth", "subject"})
_HEADINGS = _LISTS | RUNNING_FIELDS | _FORM_HEADINGS | {"author", "approver"}
_BARE_LABEL = re.compile(
    r"(?:adi?\s(?:ve\s)?soyadi?m?|adres(?:im?)?|katilimcilar|hazirlayan"
    r"|dagitim(?!\syerlerine)(?=[a-z ,]{1,40}l[ae]r[a-z]*\Z|\s\w+l[ae]r)|sayi(?=\s++(?:[ezo]-)?\d))(?=\s)"
)
_OPENING_WORDS = re.compile(r"[a-z.-]+ +(?=\S)")
# A form copied from a web page loses its colons. One such row could be chance.
_FEWEST_BARE_ROWS = 3
_FORM_ROWS = _FORM_HEADINGS | {"number", "file_number", "contact", "detail", "parent", "birth_place", "time", "place"}


def read_fields(page: Lines) -> list[Field]:
    """In the order of the text. Each line that opens with a field, or continues one, is marked with it."""
    by_line = [_fields_in(page, line) for line in page.lines]
    bare = {
        index: row for index, line in enumerate(page.lines) if not by_line[index] and (row := _bare_row(page, line))
    }
    is_form = len({row.kind for row in bare.values()}) >= _FEWEST_BARE_ROWS
    for index, row in bare.items():
        below_number = index and any(field.kind == "number" for field in by_line[index - 1])
        in_columns = page.folded.endswith("   ", 0, row.start) and row.kind in {"subject", "date", "number"}
        if is_form or in_columns or (below_number and row.kind == "subject"):
            by_line[index] = [row]
    for line, fields in zip(page.lines, by_line, strict=True):
        if fields and not any(map(str.isalpha, page.folded[line.start : fields[0].label_start])):
            line.field = fields[0]
    for index, fields in enumerate(by_line):
        if fields:
            _extend(page, fields[-1], index)
    return [field for fields in by_line for field in fields]


def _fields_in(page: Lines, line: Line) -> list[Field]:
    if is_heading_row(page, line):
        return []
    fields = _with_colons(page, line) or _without_colon(page, line)
    for field in fields:
        value = page.folded[field.start : field.end]
        field.start += len(value) - len(value.lstrip(_PADDING))
        field.end = field.start + len(value.strip(_PADDING))
    return [field for field in fields if field.kind in _MAY_BE_PROSE or not _holds_prose(page, field)]


def _with_colons(page: Lines, line: Line) -> list[Field]:
    fields: list[Field] = []
    begin = line.start
    for mark in _LABEL_END.finditer(page.folded, line.start, line.end):
        field = _label(page, line, max(begin, mark.start() - _LONGEST_LABEL), mark.start(), follows_field=bool(fields))
        if field and (mark[0] == ":" or field.kind != "references"):
            if fields:
                fields[-1].end = max(fields[-1].start, field.label_start)
            field.start = begin = mark.end()
            fields.append(field)
            if field.kind == "references":
                break  # A date or a number after it is the reference's.
    return fields


def _without_colon(page: Lines, line: Line) -> list[Field]:
    if len(line.folded) < _LONGEST_LABEL // 2 and line.folded[-1].isalpha():
        heading = _label(page, line, line.start, line.end)
        # `T.C` alone on a line heads a letter.
        if heading and heading.kind in _HEADINGS and not heading.qualifier and heading.label not in {"t c", "tc"}:
            return [heading]
    bare = _BARE_LABEL.match(line.folded)
    field = _label(page, line, line.start, line.start + bare.end()) if bare and not page.is_prose(line) else None
    return [field] if field else []


def _bare_row(page: Lines, line: Line) -> Field | None:
    """`Doğum Tarihi 14.02.1991`: the longest label that opens the line, and the rest as its value."""
    row, end = None, line.start
    for _ in range(_LABEL_WORDS // 2):
        word = _OPENING_WORDS.match(page.folded, end, line.end)
        if word is None:
            break
        end = word.end()
        label = " ".join(_LABEL_WORD.findall(page.folded, line.start, end))
        if (kind := page.cues.label_kind(label)) in _FORM_ROWS:
            row = Field(kind or "", label, "", line.start, end, line.end)
    return row if row and not (page.is_prose(line) or is_heading_row(page, line)) else None


def _label(page: Lines, line: Line, start: int, end: int, follows_field: bool = False) -> Field | None:
    """The longest known label that ends at `end`; Turkish puts the head of a phrase last."""
    words = [word for word in _LABEL_WORD.finditer(page.folded, start, end) if word[1]]
    for first in range(max(0, len(words) - _LABEL_WORDS), len(words)):
        label = " ".join(word[0] for word in words[first:])
        kind = page.cues.label_kind(label)
        if kind is None:
            continue
        label_start = words[first].start()
        before = page.folded[start:label_start]
        if follows_field or _LABEL_BOUNDARY.search(before):
            return Field(kind, label, "", label_start, end, line.end)
        if kind not in _UNQUALIFIED:
            return Field(kind, label, before.strip(), start if start == line.start else label_start, end, line.end)
    return None


def _holds_prose(page: Lines, field: Field) -> bool:
    is_long = field.end - field.start > 2 * SHORT_LINE
    return is_long and bool(page.cues["predicate"].search(page.folded, field.start, field.end))


def _extend(page: Lines, field: Field, index: int) -> None:
    """Take in the lines on which the value goes on."""
    for following in range(index + 1, len(page.lines)):
        line = page.lines[following]
        if line.field or not _continues(page, field, following):
            return
        if field.start == field.end:
            field.start = line.start
        field.end, line.field = line.end, field


def _continues(page: Lines, field: Field, index: int) -> bool:
    line, is_empty = page.lines[index], field.start == field.end
    if field.kind in RUNNING_FIELDS or field.kind == "signature":
        return False
    if field.kind == "references":
        return is_empty or _continues_references(page, field, index)
    if (line.after_gap and not (is_empty and field.kind in _LISTS)) or page.has_predicate(line):
        return False
    if field.kind in _LISTS:
        is_listed = is_empty or field.kind != "attachments" or _is_item_of(page, field, line)
        return is_listed and not (
            line.folded.endswith(":")
            or (field.kind == "participants" and not is_empty and _OTHER_LABEL.match(line.folded))
        )
    if is_empty:
        # On a form left blank, the line below a label is the next label.
        words = " ".join(filter(None, _LABEL_WORD.findall(line.folded)))
        is_label = not any(map(str.isdigit, line.folded)) and page.cues.label_kind(words) in _FORM_ROWS
        return not (is_label or _OTHER_LABEL.match(line.folded))
    if field.kind == "name":
        return " " not in page.folded[field.start : field.end] and line.folded.isalpha() and line.folded != "imza"
    return field.kind == "subject" and _continues_subject(page, index)


def _is_item_of(page: Lines, field: Field, line: Line) -> bool:
    return bool(ITEM.match(line.folded)) or line.indent > page.line_at(field.label_start).indent


def _continues_references(page: Lines, field: Field, index: int) -> bool:
    previous, line = page.lines[index - 1 : index + 1]
    if line.after_gap:
        return line.folded[0].isalpha() and bool(ITEM.match(line.folded))
    is_unfinished = not (_FULL_STOP.search(previous.folded[-2:]) or page.ends_with("cited", previous))
    return _is_item_of(page, field, line) or (
        is_unfinished and not (page.is_addressee(line) or page.has_predicate(line))
    )


def _continues_subject(page: Lines, index: int) -> bool:
    previous, line, *after = page.lines[index - 1 : index + 2]
    if _SUBJECT_END.search(previous.folded[-12:]) or ":" in line.folded or len(line.folded) >= SHORT_LINE:
        return False
    closes_block = line.indent > previous.indent or not after or after[0].after_gap or bool(after[0].field)
    opens_letter = page.is_addressee(line) or page.cues["greeting"].match(line.folded) or line.folded[0].isdigit()
    return closes_block and not opens_letter
