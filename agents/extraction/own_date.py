"""Which of the dates in a document is its own."""

import re
from collections.abc import Sequence
from datetime import date as Date
from enum import IntEnum

from agents.layout.layout import Layout
from agents.layout.lines import RUNNING_FIELDS, Field, Line
from agents.personal_data.lexicon import load_lexicon
from corpus.turkish.dates import DateSpan


class Standing(IntEnum):
    """How surely a date is the document's own; the highest wins, and the first among equals."""

    NONE = 0
    QUOTED = 1
    AMONG_ITEMS = 2
    OPENS_RECORD = 3
    TRANSPORT = 4
    AFTER_NOUN = 5
    DRAWN_UP = 6
    ACT = 7
    APART = 8
    LABELLED = 9


_BY_LABEL = {
    "date": Standing.LABELLED,
    "number": Standing.LABELLED,
    "act_date": Standing.ACT,
    "time": Standing.ACT,
    "sent": Standing.TRANSPORT,
}
_OF_SOMETHING_ELSE = re.compile(r"\s*+(?:tarihli|gunlu|tarih\s+ve|gun\s+ve|tarih,|dogumlu|'?[dt][ae]n\b|itibar)")
_IN_A_SENTENCE = re.compile(r"\s*+(?:tarih|gunu|(?:sabahi|aksami|gecesi|[dt][ae])\b|'\w|ile\b|-\s?\d+[./])")
# The end of `4-8 Kasım 2026` and of `01.03.2026 - 15.03.2026`.
_ENDS_RANGE = re.compile(r"(?:(?<=\s\d-)|(?<=\s\d\d-))(?=\d\d? [a-z])|(?<=\d[./]\d{4}-)|(?<=\d[./]\d{4} - )")
_FULL_STOP = re.compile(r"\.\s")
_THIS_DOCUMENT = re.compile(r"\b(?:is\s?bu\s|bu\s+(?:tutanak|yazi\b|rapor|belge|dilekce|basvuru|sozlesme|protokol))")
_DAY_OF_DOING = re.compile(r"[dt][iu]g[iu]\w*\s+(?:tarih|gun)\w*:?\s+\Z")
_BY_AUTHOR = re.compile(r"(?:[a-z.]{1,20} ){2,5}tarafindan ")
_HOUR = re.compile(r"(?:\W{1,3}[a-z]+){0,2}\W{1,3}\d\d[.:]\d\d(?![./]\d)")
_SENTENCE_END = re.compile(r"(?:[a-z]{2}[.!]|eder\w+,?|saygi\w+,?|sunulur|olunur)[\s(-]*+(?:\w+,\s)?\Z")
_TODAY = re.compile(r"\b(?:bugun|bu\s(?:gun|sabah|aksam))\W{1,3}\Z")
_NOT_WHEN = re.compile(r"\s*+(?:\)|tarihine\b|olan\b|'?y?[ae]\s+(?:kadar|dek)\b)")
_CLAUSE_BREAK = re.compile(r"\s\s|[.,;|]\s")
_TIME = re.compile(r"\W{1,3}(?:\w+\W{1,3})?\d\d:\d\d")
_SUBMITS = re.compile(
    r"\s*+(?:(?:tarihinde|gunu|tarihi\s+itibar\w+)\s+(?:saygi\w+\s+)?(?:sunar|sunuyor|(?:arz|rica|beyan|talep)\s+ed)"
    r"|tarihli\s+(?:is\s?)?bu\s)"
)
_STAMP = re.compile(
    r"\b(?:gelen evrak|evrak kayit|havale)(?: kasesi| kaydi)?\W*+(?:(?:sayi|no)\W*+\d+\s+)?(?:tarihi?\W*+)?\Z"
)
# A record tells of other days in the past perfect or the future.
_ANOTHER_TIME = re.compile(
    r"\w(?:m[iu]st[iu]|[ae]c[ae]k(?:t[iu]r)?)\Z|\A\W*+(?:bir\s)?(?:onceki|sonraki|gelecek)\s|\s(?:gunu|tarihinde)\s+\w+m[ae]si(?:na|ne)?\b"
)
_EDITION = re.compile(r"revizyon|gazete|\brev\b|\bsurum")
_WORD = re.compile(r"[a-z]{2,}")
_LAST_WORD = re.compile(r"([a-z]+) \Z")
_BETWEEN_ITEMS = (" - ", " / ", " | ", ", ")
_AFTER_ITEM = re.compile(r"(?:[|•·]|\d/\d+(?: [a-z]+)?|\d/\d+ -|\s/)\s+\Z")
_ENDS_ITEM = re.compile(r"(?: \d\d[.:]\d\d)? *(?:[|•/\n]|\Z)")
_WORDS_BESIDE = 5
_CONTEXT = 200


def own_date(layout: Layout, dates: Sequence[DateSpan], is_record: bool) -> Date | None:
    """`is_record`: minutes or the like, which open with the day on which they were made."""
    fields = _fields_by_date(layout, dates)
    quote_start = min([layout.quoted_from or len(layout.folded), *(line.start for line in layout.enclosed[:1])])
    invites = not is_record and bool(layout.cues["invitation"].search(layout.folded))
    best, best_standing = None, Standing.NONE
    for span, field in zip(dates, fields, strict=True):
        standing = _standing(layout, span, field, is_record) or _among_items(layout, span, field)
        is_stamped = any(line.start <= span.start < line.end for line in layout.stamp[:_WORDS_BESIDE])
        if (
            is_stamped
            or (field and layout.line_at(field.label_start) in layout.mail_header)
            or _STAMP.search(layout.folded, max(0, span.start - 50), span.start)
        ):
            standing = min(standing, Standing.TRANSPORT)
        if invites and standing == Standing.APART and _HOUR.match(layout.folded, span.end):
            continue
        if span.start >= quote_start:
            standing = min(standing, Standing.QUOTED)
        if standing > best_standing:
            best, best_standing = span.date, standing
    return best


def _fields_by_date(layout: Layout, dates: Sequence[DateSpan]) -> list[Field | None]:
    fields = iter(layout.fields)
    field = next(fields, None)
    found = []
    for span in dates:
        while field and field.end <= span.start:
            field = next(fields, None)
        found.append(field if field and field.start <= span.start else None)
    return found


def _standing(layout: Layout, span: DateSpan, field: Field | None, is_record: bool) -> Standing:
    if _TODAY.search(layout.folded, max(0, span.start - 15), span.start) or _SUBMITS.match(layout.folded, span.end):
        return Standing.DRAWN_UP
    if _ENDS_RANGE.match(layout.folded, span.start) or _OF_SOMETHING_ELSE.match(layout.folded, span.end):
        return Standing.NONE
    line = layout.line_at(span.start)
    before = layout.folded[max(line.start, span.start - _CONTEXT) : span.start]
    if field and field.kind not in RUNNING_FIELDS:
        return _in_field(layout, span, field, before)
    if _IN_A_SENTENCE.match(layout.folded, span.end):
        return _in_sentence(layout, span, is_record)
    after = layout.folded[span.end : min(line.end, span.end + _CONTEXT)]
    label = " ".join(_WORD.findall(_CLAUSE_BREAK.split(before)[-1]))
    if standing := _BY_LABEL.get(layout.cues.label_kind(label) or ""):
        return standing
    if _follows_last_sentence(layout, span) or (not before and _follows_closing(layout, line)):
        return Standing.APART
    words_after = len(_WORD.findall(after))
    few_words_after = not words_after or (
        words_after <= 2 * _WORDS_BESIDE and not layout.cues["predicate"].search(after)
    )
    if few_words_after and (_SENTENCE_END.search(before[-40:]) or _stands_apart(layout, line, before, after)):
        return Standing.AFTER_NOUN if _follows_noun(before) else Standing.APART
    return _in_sentence(layout, span, is_record)


def _among_items(layout: Layout, span: DateSpan, field: Field | None) -> Standing:
    """One of a row of items above the text, with no word to say whose it is: `No: 2026/19 • 23 Kasım 2026`."""
    line = layout.line_at(span.start)
    is_free = span.start < layout.body_start and not (field and field.kind in {"references", "birth", "attachments"})
    is_item = _AFTER_ITEM.search(layout.folded, line.start, span.start) and _ENDS_ITEM.match(layout.folded, span.end)
    return Standing.AMONG_ITEMS if is_free and is_item and not _EDITION.search(line.folded) else Standing.NONE


def _in_field(layout: Layout, span: DateSpan, field: Field, before: str) -> Standing:
    if field.kind in _BY_LABEL:
        return Standing.NONE if field.qualifier else _BY_LABEL[field.kind]
    if field.kind in {"file_number", "signature", "signatures", "approver", "author"}:
        return Standing.ACT
    # The right-hand column of a letter, or a line of its own that a list ran into.
    set_off = not before.strip() or before.endswith(("   ", "\t"))
    ends_line = span.end == layout.line_at(span.start).end
    if field.kind in {"name", "address"} and ends_line and span.start > field.start and ":" not in before[-3:]:
        return Standing.ACT if span.start > layout.body_end else Standing.NONE
    is_in_item = field.kind == "attachments" and field.end > span.end
    is_about_something = (
        is_in_item or field.kind in {"birth", "references"} or (span.start == field.start and field.kind != "name")
    )
    return Standing.APART if set_off and ends_line and not is_about_something else Standing.NONE


def _follows_last_sentence(layout: Layout, span: DateSpan) -> bool:
    """On the line where the text ends, with no more than a name between."""
    if not layout.last_sentence_end <= span.start < min(layout.body_end, layout.last_sentence_end + _CONTEXT):
        return False
    between = layout.folded[layout.last_sentence_end : span.start]
    has_verb = layout.last_sentence_end != layout.body[-1].start
    return has_verb and len(_WORD.findall(between)) <= _WORDS_BESIDE and not _is_of_another(layout, between)


def _is_of_another(layout: Layout, before: str) -> bool:
    """The words before a date say whose it is: `Son ödeme`, or any label that is not the document's own."""
    lead = before.rstrip()[-30:]
    return lead.endswith(":") or any(cue.end() == len(lead) for cue in layout.cues["another_date"].finditer(lead))


def _stands_apart(layout: Layout, line: Line, before: str, after: str) -> bool:
    """Alone on its line, or beside a place, a name or a letterhead."""
    above = layout.line_at(line.start - 1).field
    is_below_subject = above and above.kind == "subject"
    lead = before if is_below_subject else layout.folded[max(0, line.start - 20) : line.start] + before
    is_item = line.start >= layout.body_end and before.endswith(_BETWEEN_ITEMS) and after.startswith(_BETWEEN_ITEMS)
    set_off = is_item or before.endswith("  ") or (before.endswith((", ", " - ")) and not after)
    if _is_of_another(layout, lead) or _EDITION.search(before) or (":" in before and not set_off):
        return False
    has_verb = _WORD.search(before + after) and layout.cues["predicate"].search(f"{before} {after}")
    if set_off and line is layout.lines[0] and not has_verb:
        return True
    if not layout.body_start <= line.start < layout.body_end:
        is_last = not after.strip(" .") or bool(_TIME.match(after))
        return len(_WORD.findall(before)) <= _WORDS_BESIDE or is_last or (is_item and not has_verb)
    if line is layout.body[-1] and (set_off or not before) and not (has_verb or _WORD.search(after)):
        return True
    previous = layout.folded[max(0, line.start - _CONTEXT) : line.start].rstrip()
    opens_block = line.after_gap or previous.endswith((".", "olur", "o l u r", "uygundur"))
    return opens_block and not _WORD.search(before) and not _WORD.search(after)


def _follows_noun(before: str) -> bool:
    """An everyday word may say whose date it is, as in `Satın alma 04.04.2011`; a name or a place does not."""
    word, lexicon = _LAST_WORD.search(before[-30:]), load_lexicon()
    return bool(word and lexicon.is_ordinary(word[1]) and not lexicon.is_proper(word[1]))


def _follows_closing(layout: Layout, line: Line) -> bool:
    above = layout.line_at(line.start - 1)
    return (
        above is not line and layout.ends_with("predicate", above) and bool(layout.cues["closing"].search(above.folded))
    )


def _in_sentence(layout: Layout, span: DateSpan, is_record: bool) -> Standing:
    before = _FULL_STOP.split(layout.folded[max(0, span.start - _CONTEXT) : span.start])[-1]
    after = _FULL_STOP.split(layout.folded[span.end : span.end + _CONTEXT])[0]
    if _NOT_WHEN.match(after):
        return Standing.NONE
    drawn_up = layout.cues["drawn_up"]
    # A bench says `oybirliğiyle karar verildi` of its own decision alone, and a table of costs may follow.
    decided = layout.cues["decided"].match(" ".join(after.split()))
    if decided and (layout.body_end - span.end < _CONTEXT or decided[0].endswith("yle karar verildi")):
        return Standing.DRAWN_UP
    if _THIS_DOCUMENT.search(before + after) and drawn_up.search(before + after):
        return Standing.DRAWN_UP
    if layout.cues["was_sent"].search(before + after):
        return Standing.TRANSPORT
    # The last sentence needs no subject: `Tarafımdan … tarihinde düzenlenmiştir`, `düzenlendiği tarih …`.
    line = layout.line_at(span.start)
    names_author = line.after_gap and _BY_AUTHOR.fullmatch(layout.folded, line.start, span.start)
    is_bare = (len(_WORD.findall(before)) <= 1 or names_author) and drawn_up.search(after)
    if layout.body_end - span.end <= len(after) + 1 and (
        is_bare or (_DAY_OF_DOING.search(before) and drawn_up.search(before))
    ):
        return Standing.DRAWN_UP
    is_now = is_record and not _ANOTHER_TIME.search(before + after)
    return Standing.OPENS_RECORD if is_now and span.start < layout.body_start + 2 * _CONTEXT else Standing.NONE
