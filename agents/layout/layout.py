"""A document's shape: its fields, and where its running text starts and ends."""

import re
from functools import cached_property
from itertools import islice, takewhile

from agents.layout.fields import read_fields
from agents.layout.lines import ITEM, PROSE_WORDS, RUNNING_FIELDS, SHORT_LINE, Field, Line, Lines
from agents.layout.tables import read_cells
from agents.layout.wording import Wording
from agents.rules.extraction import Cues
from corpus.reading.parts import ATTACHMENT_MARK
from corpus.turkish.case import fold

_FORM_ROW = re.compile(r"(?:[a-z./()-]+ {1,2}){0,3}[a-z./()-]+\s*+[:\t] ?(?:\S+ +){0,6}\S*[^.?!]")
_SUBMITS = re.compile(r"\b(?:ederi[mz]|olunur)\b")
# `istiyorum.Gereğini`, but not the full stop in an e-mail address.
_UNSPACED_STOP = re.compile(
    r"\.(?<=(?:yoru[mz]|deri[mz]|[iuü][şs]t[iuü]r|t[ae]dir)\.)(?=\w)(?![\w.-]{0,64}@)", re.IGNORECASE
)
_IDENTITY = re.compile(r"\b\d{11}\b")
_FILLER = " \t\n.…_-/:()[]*|"
_NARROWEST_WRAP = 24
_FOOTER_REACH = 200
_SIGNING_LINES = 3
# A message shorter than this only hands over its attachment.
_COVER_NOTE = 400
_BARE_NOTE = 160
LETTERHEAD_LINES = 7
_MAIL_FIELDS = frozenset({"from", "to", "copy", "sent", "date", "subject"})
_ATTRIBUTION = 100
_LABELLED_FIGURE = re.compile(r"[a-z]{3}\W*:.*(?:\d|gun|hafta)")
_NOT_SAID = RUNNING_FIELDS | {"number", "date", "sent", "references", "attachments", "contact", "address", "birth"}


class Layout(Lines):
    """`head`, `body` and `tail` are the lines above the running text, in it, and from the signature on.

    The tail ends with what others added to the paper: its `endorsement`, then whatever is `enclosed`.
    """

    def __init__(self, text: str, cues: Cues) -> None:
        super().__init__(text, cues)
        self.fields = read_fields(self)
        self._cells = list(read_cells(self))
        self._mark_footers()
        endorsed, enclosed = self._additions()
        self.endorsement, self.enclosed = self.lines[endorsed:enclosed], self.lines[enclosed:]
        self.own_end = self.lines[endorsed].start if endorsed < len(self.lines) else len(text)
        self.stamp = [line for line in self.lines if cues["stamp"].match(line.folded)]
        first, last = self._prose_lines(self.lines[:endorsed])
        signature = self._signature_line(first, last)
        self.head, self.body, self.tail = self.lines[:first], self.lines[first:signature], self.lines[signature:]
        self._below_signature = self.lines[signature:last]
        self.body_start = self.body[0].start if self.body else len(text)
        self.body_end = self.body[-1].end if self.body else len(text)
        self.last_sentence_end = self._last_sentence_end()

    @cached_property
    def wording(self) -> Wording:
        """The paper's own sentences, without what others added."""
        return Wording(self.text[: self.own_end])

    @cached_property
    def mail_header(self) -> list[Line]:
        """The first run of header lines that names a sender."""
        run: list[Line] = []
        for line in self.head:
            in_header = line.field is not None and line.field.kind in _MAIL_FIELDS
            if line.after_gap or not in_header:
                if any(one.field and one.field.kind == "from" for one in run):
                    break
                run = []
            run += [line] * in_header
        return run if any(one.field and one.field.kind == "from" for one in run) else []

    @cached_property
    def quoted_from(self) -> int | None:
        """Where an earlier message is quoted, from the words that say who wrote it and when."""
        quote = self.cues["quoted"].search(self.folded, self.body_start)
        if quote is None:
            return None
        line = self.line_at(quote.start())
        is_wrapped = quote[0].endswith(":") and not (line.after_gap or any(map(str.isdigit, line.folded)))
        return self.line_at(line.start - 1).start if is_wrapped else max(line.start, quote.start() - _ATTRIBUTION)

    @cached_property
    def paper(self) -> list[Line]:
        """The lines of the paper itself: no mail header, no note that only hands it over, and nothing enclosed."""
        start = self.mail_header[-1].end if self.mail_header[:1] == self.lines[:1] and self.lines else 0
        mark = ATTACHMENT_MARK.search(self.text, start)
        if mark and mark.start() - start < min(_BARE_NOTE, len(self.text) - mark.end()):
            start = mark.end()
        end = next((line.start for line in self.enclosed if line.start > start + _BARE_NOTE), len(self.text))
        return [line for line in self.lines if start <= line.start < end]

    @cached_property
    def letterhead(self) -> list[Line]:
        """The lines above the paper's first field, addressee or sentence."""
        end = self.body_start if self.paper and self.paper[0].start <= self.body_start else len(self.text)
        lines = (line for line in self.paper if line.start < end and line not in self.stamp)
        above = takewhile(lambda line: not (line.field or self.is_addressee(line) or self.is_prose(line)), lines)
        return list(islice(above, LETTERHEAD_LINES))

    @cached_property
    def subject(self) -> Field | None:
        """The last one above the text, so that a letter's own subject outranks that of the mail which carries it."""
        fields = self.filled("subject")
        below = self.letterhead[-1].end if self.letterhead else 0
        own = [field for field in fields if field.start > below > self.body_start][:1]
        return next(iter(own or [field for field in fields if field.start < self.body_start][-1:] or fields), None)

    @cached_property
    def message(self) -> str:
        """What the writer says, one paragraph a line. A quoted message counts only where the new one asks nothing."""
        if not self.body:
            return self.prose([line for line in self.head if line.start < self.own_end and self._may_be_text(line)])
        # A last sentence that has no full stop, or no verb that we know, may have passed for the signature.
        below = takewhile(lambda line: line.start < self.own_end and not line.field, self.tail[:2])
        last = self.prose([line for line in below if line not in self._postscript and self._may_be_text(line)])
        own = self.running_text(before=self.quoted_from)
        is_bare = self.quoted_from and not self.cues["asking"].search(fold(own))
        return f"{self.running_text() if is_bare else own} {last}".rstrip()

    @cached_property
    def said(self) -> str:
        """The message, and each line outside its sentences that has a figure, as `Son gün: 12.03.2026` has."""
        in_prose = {line.start for line in self.body + self._postscript if not line.field}
        outside = (line for line in self.lines if line.start < self.own_end and line.start not in in_prose)
        rows = [
            self.one_line(line.start, line.end)
            for line in outside
            if not (line.footer or (line.field and line.field.kind in _NOT_SAID))
            and _LABELLED_FIGURE.search(line.folded)
            and line not in self.stamp
        ]
        return "\n".join([self.message, *rows])

    def _may_be_text(self, line: Line) -> bool:
        is_long = line.folded.count(" ") >= (PROSE_WORDS if self.body else 1)
        return (is_long or self.text[line.start].islower() or line.folded[-1] in ".?") and not self.is_addressee(line)

    def labelled(self, *kinds: str) -> list[Field]:
        return [field for field in self.fields if field.kind in kinds]

    def filled(self, *kinds: str) -> list[Field]:
        return [field for field in self.labelled(*kinds) if not self.is_blank(field.start, field.end)]

    def values(self, *kinds: str) -> list[Field]:
        """The filled fields, and the cells of a table's column too, which may be about anyone."""
        cells = [cell for cell in self._cells if cell.kind in kinds and not self.is_blank(cell.start, cell.end)]
        return sorted(self.filled(*kinds) + cells, key=lambda field: field.start)

    def is_blank(self, start: int, end: int) -> bool:
        """Nothing is there, or only dots to write on, or a word such as `yok`."""
        value = self.folded[start:end]
        core = value.strip(_FILLER)
        return not core or bool(self.cues["blank"].fullmatch(core)) or value.startswith(("....", "……", "____"))

    def running_text(self, before: int | None = None) -> str:
        """The body and any postscript, without fields, one paragraph a line."""
        return self.prose([line for line in self.body + self._postscript if before is None or line.start < before])

    def prose(self, lines: list[Line]) -> str:
        parts = []
        stamped = {line.start for line in self.stamp if len(line.folded) < SHORT_LINE}
        for line in lines:
            if line.footer or (line.field and line.field.kind not in RUNNING_FIELDS) or line.start in stamped:
                continue
            start = max(line.start, line.field.start) if line.field and line.field.kind == "text" else line.start
            parts += ["\n" if line.after_gap or ITEM.match(line.folded) else " ", self.one_line(start, line.end)]
        return _UNSPACED_STOP.sub(". ", "".join(parts).strip())

    def _last_sentence_end(self) -> int:
        """A name, a date or a number typed straight after the closing may be wrapped onto further lines."""
        if not self.body:
            return len(self.text)
        closings = [line for line in self.body[-_SIGNING_LINES:] if self.cues["closing"].search(line.folded)]
        verbs = self.cues["predicate"].finditer(self.folded, (closings or self.body)[-1].start, self.body_end)
        return max((verb.end() for verb in verbs), default=self.body[-1].start)

    def _mark_footers(self) -> None:
        is_open = False
        for line in self.lines:
            goes_on = is_open and not (line.after_gap or line.field)
            line.footer = goes_on or bool(self.cues.footer.match(self.folded, line.start, line.start + _FOOTER_REACH))
            is_open = line.footer and len(line.folded) > SHORT_LINE // 2 and line.folded[-1] != "."
            is_open = is_open and not self.has_predicate(line)

    def _additions(self) -> tuple[int, int]:
        """The first line of a manager's note below the signature, and that of an enclosure."""
        endorsed = closed = None
        for index, line in enumerate(self.lines):
            is_signed_off = closed is not None and index > closed + 1
            is_marked = ATTACHMENT_MARK.match(self.text, line.start) and (
                closed is not None or line.start > _COVER_NOTE
            )
            if is_marked or (is_signed_off and self.cues["enclosure"].fullmatch(line.folded)):
                return endorsed or index, index
            # Whoever submits the paper again below its writer's identity number passes it on.
            submits = is_signed_off and _SUBMITS.search(line.folded) and not line.field
            is_identified = submits and _IDENTITY.search(self.folded, self.lines[closed or 0].end, line.start)
            is_passed_on = is_identified and not self.cues["postscript"].match(line.folded)
            if is_signed_off and not endorsed and (is_passed_on or self.cues["endorsement"].match(line.folded)):
                endorsed = index
            elif closed is None and self.cues["closing"].search(line.folded):
                closed = index
        return endorsed or len(self.lines), len(self.lines)

    def _prose_lines(self, lines: list[Line]) -> tuple[int, int]:
        """From the first sentence to the last, with the lines that a hard wrap broke off them."""
        free = [index for index, line in enumerate(lines) if _is_free(line)]
        first = next((index for index in free if lines[index].field or self.is_prose(lines[index])), None)
        if first is None:
            first = next((index for index in free if len(lines[index].folded.split()) > PROSE_WORDS), len(lines))
            return first, min(self._wrapped_end(first), len(lines))
        last = next((index for index in reversed(free) if index > first and self.is_prose(lines[index])), first)
        while first and self._leads_into(lines[first - 1], lines[first]):
            first -= 1
        return first, self._wrapped_end(last)

    def _leads_into(self, line: Line, following: Line) -> bool:
        """A line with no verb of its own: broken off by a hard wrap, or an item of a list that hangs on one verb."""
        is_listed = ITEM.match(following.folded) and (ITEM.match(line.folded) or line.folded[-1] in ":;")
        is_cut = _wraps_into(line, following)
        is_small = self.text[following.start].islower() and not (self.text.islower() or following.after_gap)
        goes_on = is_small and _is_free(line) and (is_cut or not self._is_heading(line))
        return goes_on or (bool(is_cut or (is_listed and _is_free(line))) and not self._is_heading(line))

    def _wrapped_end(self, last: int) -> int:
        while last + 1 < len(self.lines) and self._runs_on(self.lines[last], self.lines[last + 1]):
            last += 1
        return last + 1

    def _signature_line(self, first: int, last: int) -> int:
        """`last`, unless the writer signs off earlier and a note, a notice or an attachment follows."""
        upward = reversed(range(first, last))
        closing = next((index for index in upward if self.cues["closing"].search(self.lines[index].folded)), last)
        below = self.lines[closing + 1 : last]
        if not below or any(line.field and line.field.kind in RUNNING_FIELDS for line in below):
            return last
        line = below[0]
        is_text = len(line.folded) >= SHORT_LINE or self.is_prose(line) or ITEM.match(line.folded)
        return last if is_text or line.folded.endswith(":") or self._runs_on(self.lines[closing], line) else closing + 1

    @cached_property
    def _postscript(self) -> list[Line]:
        below = self._below_signature
        first = next((index for index, line in enumerate(below) if self.is_prose(line)), len(below))
        while 0 < first < len(below) and _wraps_into(below[first - 1], below[first]):
            first -= 1
        return below[first:]

    def _is_heading(self, line: Line) -> bool:
        written = self.text[line.start : line.end].split()
        is_title_case = sum(word.istitle() for word in written) > len(written) / 2
        is_name = self.is_addressee(line) or self.ends_with("public_body", line) or self.ends_with("company", line)
        return (is_name and (is_title_case or len(written) <= PROSE_WORDS)) or self.ends_with("title", line)

    def _runs_on(self, line: Line, following: Line) -> bool:
        is_finished = line.folded[-1] in ".?!:)" or line.folded[-1].isdigit() or self.ends_with("predicate", line)
        return not is_finished and _wraps_into(line, following)


def _wraps_into(line: Line, following: Line) -> bool:
    """The line is full: the next word would not have fitted on it."""
    if following.after_gap or following.field or not (_is_free(line) and _is_free(following)):
        return False
    room = len(following.folded) - len(line.folded)
    return len(line.folded) > _NARROWEST_WRAP and room <= len(following.folded.split(None, 1)[0]) + 2


def _is_free(line: Line) -> bool:
    """Neither a field, a row of a form nor a footer."""
    if line.field:
        return line.field.kind in RUNNING_FIELDS
    return not (line.footer or (_FORM_ROW.fullmatch(line.folded) and not _SUBMITS.search(line.folded)))
