"""An official letter in parts, and as the plain text that a clerk edits."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from corpus.turkish import fold
from corpus.turkish.case import ALPHABET

# What only the official can supply, as in `[[Ad SOYAD]]`.
BLANK = re.compile(r"\[\[[^\[\]\n]{1,200}\]\]")

_WIDTH = 80
_RULE = "_" * _WIDTH
_FIELD = re.compile(r"(sayi|konu|tarih|ilgi|ek|ekler|eki|dagitim) *:")
_DATE = r"(?:\d{1,4}[./-]\d{1,2}[./-]\d{2,4}|\d{1,2} [^\W\d_]{4,7} \d{4}|\[\[[^\[\]]{0,30}[Tt]arih[^\[\]]{0,30}\]\])"
_TRAILING_DATE = re.compile(rf"(?:^|(?<=\s))(?:(?i:tar[iİ]h) ?: ?)?({_DATE})$")
_URGENCY = re.compile(r"(?:cok )?(?:acele|ivedi|ivedidir|acil|gunludur|gunlu)(?:[ /,-]{1,3}(?:gunludur|acele))?")
_SECRECY = re.compile(r"(?:cok )?gizli|(?:hizmete |kisiye )?ozel")
_CELL_GAP = re.compile(r" *[\t|] *| {3,}")
_TABLE_RULE = re.compile(r"[|:+ -]+")
_ADDRESS_SIGN = re.compile(r"\b(?:mah|mahallesi|sok|sk|sokak|sokagi|cad|cd|caddesi|bulvari|koyu|apt|no ?:)(?!\w\w)")
_ADDRESSEE = re.compile(r"^(?:sayin|sn\.) |(?:[iu]n[ae]|lere|lara|makama)$")
_ITEM = re.compile(r"(?:[^\W\d_]\)|\d{1,2}[.)-]|[-•*]) ")
_CLOSING = re.compile(r"\b(?:(?:arz|rica) (?:eder\w{0,2}|olunur|edilir)|saygilari\w+|iyi dileklerimle|sunulur)[.,]?$")
_CONTACT = re.compile(
    r"bu belge,? |(?:adres|tel|telefon|faks|e-posta|kep|kep adresi|bilgi icin|belge dogrulama kodu) ?:"
)
_RULE_LINE = re.compile(r"[_—–-]{5,}")
# A shorter line was ended by its writer, and not by the edge of the page.
_MIN_WRAPPED = 30
_MAX_HEAD_LINES = 12
_MAX_SIGNATURE_LINES = 12


@dataclass
class Letter:
    """Labels (`Sayı:`, `Ek:`) are left out of the values; list marks (`a)`, `1-`, `Gereği:`) stay in them."""

    heading: list[str] = field(default_factory=list)  # başlık, `T.C.` included
    number: str = ""  # sayı
    date: str = ""  # tarih, as written
    subject: str = ""  # konu
    addressee: list[str] = field(default_factory=list)  # muhatap, with its unit or address
    references: list[str] = field(default_factory=list)  # ilgi
    paragraphs: list[str] = field(default_factory=list)  # a table is one, with a line a row and tabs between cells
    closing: str = ""  # empty where the formula ends a longer paragraph
    signature: list[str] = field(default_factory=list)
    attachments: list[str] = field(default_factory=list)  # ek
    distribution: list[str] = field(default_factory=list)  # dağıtım
    contact: list[str] = field(default_factory=list)
    urgency: str = ""
    secrecy: str = ""  # gizlilik derecesi


def blank(hint: str) -> str:
    return f"[[{hint}]]"


def render_letter(letter: Letter) -> str:
    """One line a paragraph, so that any editor wraps it."""
    number = f"Sayı : {letter.number}" if letter.number else ""
    first = f"{number}  {letter.date.rjust(_WIDTH - len(number) - 2)}" if letter.date else number
    blocks = [
        [letter.secrecy.center(_WIDTH)],
        [letter.urgency.rjust(_WIDTH)],
        [line.center(_WIDTH) for line in letter.heading],
        [first, *_labelled("Konu : ", [letter.subject] if letter.subject else [])],
        [line.center(_WIDTH) for line in letter.addressee],
        _labelled("İlgi : ", letter.references),
        *([paragraph] for paragraph in [*letter.paragraphs, letter.closing]),
        [" " * (_WIDTH // 2) + line.center(_WIDTH // 2) for line in letter.signature],
        _labelled("Ek: ", letter.attachments),
        ["Dağıtım:", *letter.distribution] if letter.distribution else [],
        [_RULE, *letter.contact] if letter.contact else [],
    ]
    texts = ("\n".join(line.rstrip() for line in block if line.strip()) for block in blocks)
    return "\n\n".join(text for text in texts if text) + "\n"


def _labelled(label: str, items: list[str]) -> list[str]:
    return [(" " * len(label) if index else label) + item for index, item in enumerate(items)]


@dataclass(frozen=True)
class _Line:
    text: str
    folded: str
    indented: bool
    after_gap: bool
    cells: tuple[str, ...]

    @property
    def label(self) -> str:
        match = _FIELD.match(self.folded)
        return match[1] if match else ""

    @property
    def value(self) -> str:
        return self.text.partition(":")[2].strip()

    @property
    def is_prose(self) -> bool:
        """A sentence or a piece of one, as against a name, a title or an address."""
        words = BLANK.sub("X", self.text).split()
        small = sum(word[0].islower() and word not in ("ve", "ile") for word in words)
        ends_sentence = self.text[-1] in ".;!?" and len(words[-1]) > 5 and words[-1].count(".") < 2
        return bool(_CLOSING.search(self.folded[-40:])) or ends_sentence or small >= 3 or len(self.text) > 150

    @property
    def is_addressee(self) -> bool:
        return len(self.text) < 200 and bool(_ADDRESSEE.search(self.folded)) and not self.is_prose


def parse_letter(text: str) -> Letter:
    """Any text as a letter. What fits no other part becomes a paragraph, so only labels and layout are lost."""
    letter = Letter()
    lines = _lines(text)
    # The grade stands above and below the letter.
    edges = [*lines[:_MAX_HEAD_LINES], *lines[-1:]]
    letter.secrecy = next((line.text for line in edges if line.text.isupper() and _SECRECY.fullmatch(line.folded)), "")
    lines = [line for line in lines if line.text != letter.secrecy or line not in edges]
    start = _read_heading(lines, letter)
    start = _read_fields(lines, start, letter)
    start = _read_addressee(lines, start, letter)
    start = _read_references(lines, start, letter)
    rest = lines[start:]
    end = _end_of_body(rest)
    _read_body(rest[:end], letter)
    _read_tail(rest[end:], letter)
    return letter


def _lines(text: str) -> list[_Line]:
    lines, after_gap = [], False
    for raw in text.splitlines():
        if stripped := " ".join(raw.split()):
            cells = tuple(" ".join(cell.split()) for cell in _CELL_GAP.split(raw.strip(" ").strip("|").strip(" ")))
            lines.append(_Line(stripped, fold(stripped), raw[0].isspace(), after_gap, cells))
        after_gap = not stripped
    return lines


def _is_header_field(line: _Line) -> bool:
    return line.label in ("sayi", "konu", "tarih") or bool(_TRAILING_DATE.fullmatch(line.text))


def _read_heading(lines: list[_Line], letter: Letter) -> int:
    head = lines[:_MAX_HEAD_LINES]
    for index, line in enumerate(head):
        if _URGENCY.fullmatch(line.folded) and not letter.urgency:
            letter.urgency = line.text
        elif line.label or _is_header_field(line) or line.is_addressee or line.is_prose:
            return index
        else:
            letter.heading.append(line.text)
    return len(head)


def _read_fields(lines: list[_Line], start: int, letter: Letter) -> int:
    in_subject = False
    for index in range(start, len(lines)):
        line = lines[index]
        if line.label == "sayi" and not letter.number:
            letter.number = _take_date(line.value, letter)
        elif line.label == "konu" and not letter.subject:
            letter.subject = line.value
        elif line.label == "tarih" and not letter.date:
            letter.date = line.value
        elif not letter.date and _TRAILING_DATE.fullmatch(line.text):
            letter.date = line.text
        elif _URGENCY.fullmatch(line.folded) and not letter.urgency:
            letter.urgency = line.text
        elif in_subject and _continues_subject(lines, index):
            letter.subject += f" {line.text}"
            continue
        else:
            return index
        in_subject = line.label == "konu"
    return len(lines)


def _take_date(value: str, letter: Letter) -> str:
    match = None if letter.date else _TRAILING_DATE.search(value, max(0, len(value) - 80))
    if not match:
        return value
    letter.date = match[1]
    return value[: match.start()].strip()


def _continues_subject(lines: list[_Line], index: int) -> bool:
    line = lines[index]
    if line.after_gap or line.label or line.is_addressee or line.text.isupper():
        return False
    return line.indented or any(later.is_addressee for later in lines[index + 1 : index + 3])


def _read_addressee(lines: list[_Line], start: int, letter: Letter) -> int:
    for line in lines[start : start + 6]:
        opens_body = line.after_gap and bool(letter.addressee) and not line.is_addressee
        is_placed = _ADDRESS_SIGN.search(line.folded) and len(line.text) < 150 and not _CLOSING.search(line.folded)
        is_address = (
            bool(letter.addressee) and not line.after_gap and (is_placed or (line.indented and line.text[-1] != "."))
        )
        if line.label or opens_body or (line.is_prose and not is_address):
            break
        letter.addressee.append(line.text)
    end = start + len(letter.addressee)
    # Some writers put Sayı or Konu under the addressee.
    return _read_fields(lines, end, letter) if letter.addressee else end


def _read_references(lines: list[_Line], start: int, letter: Letter) -> int:
    if start == len(lines) or lines[start].label != "ilgi":
        return start
    items = [[lines[start].value]] if lines[start].value else []
    end = start + 1
    while end < len(lines) and not lines[end].label:
        line = lines[end]
        is_next = len(items) < len(ALPHABET) and line.text.startswith(f"{ALPHABET[len(items)]})")
        if not items or is_next or (_ITEM.match(line.text) and not line.after_gap):
            items.append([line.text])
        elif _continues_reference(items[-1], line):
            items[-1].append(line.text)
        else:
            break
        end += 1
    letter.references = [" ".join(item) for item in items]
    return end


def _continues_reference(item: list[str], line: _Line) -> bool:
    if line.after_gap or item[-1].endswith("."):
        return False
    awaits_date = len(item) == 1 and "tarih" not in fold(item[0]) and "tarihli" in line.folded and line.text[-1] == "."
    return line.indented or not line.text[0].isupper() or item[-1].endswith(("sayılı", "tarihli", " ve")) or awaits_date


def _opens_tail(line: _Line) -> bool:
    return line.label in ("ek", "ekler", "eki", "dagitim") or bool(_RULE_LINE.fullmatch(line.text))


def _end_of_body(lines: list[_Line]) -> int:
    """After the closing formula where one is followed by no more prose; else after the last prose before the tail."""
    closings = [index for index, line in enumerate(lines) if _CLOSING.search(line.folded[-40:])]
    start = closings[0] + 1 if closings else 0
    stop = next((i for i in range(start, len(lines)) if _opens_tail(lines[i]) or _opens_contact(lines[i])), len(lines))
    end = stop
    while (
        end > start
        and stop - end < _MAX_SIGNATURE_LINES
        and not (lines[end - 1].is_prose or _is_row(lines, end - 1, 3))
    ):
        end -= 1
    return end


def _opens_contact(line: _Line) -> bool:
    match = _CONTACT.match(line.folded)
    return bool(match) and (not line.folded.startswith("bu belge") or "imza" in line.folded)


def _is_row(lines: list[_Line], index: int, columns: int = 2) -> bool:
    """A line of several cells, next to another. An indent alone, or a gap after a list mark, makes no table."""

    def has_cells(line: _Line) -> bool:
        return sum(map(bool, line.cells)) >= columns + bool(_ITEM.fullmatch(f"{line.cells[0]} "))

    above = index > 0 and not lines[index].after_gap and has_cells(lines[index - 1])
    below = index + 1 < len(lines) and not lines[index + 1].after_gap and has_cells(lines[index + 1])
    return has_cells(lines[index]) and (above or below)


def _read_body(lines: list[_Line], letter: Letter) -> None:
    is_wrapped = any(_wraps(above, line) and line.text[0].islower() for above, line in pairwise(lines))
    paragraphs: list[list[str]] = []
    for index, line in enumerate(lines):
        follows_row = index > 0 and _is_row(lines, index - 1)
        if _is_row(lines, index):
            row = "" if _TABLE_RULE.fullmatch(line.text) else "\t".join(line.cells)
            if follows_row and not line.after_gap:
                paragraphs[-1].append(row and f"\n{row}")
            else:
                paragraphs.append([row])
        elif index > 0 and is_wrapped and not follows_row and _wraps(lines[index - 1], line):
            paragraphs[-1].append(f" {line.text}")
        else:
            paragraphs.append([line.text])
    letter.paragraphs = list(filter(None, ("".join(pieces).strip("\n") for pieces in paragraphs)))
    if letter.paragraphs and len(letter.paragraphs[-1]) <= 60 and _CLOSING.search(fold(letter.paragraphs[-1])):
        letter.closing = letter.paragraphs.pop()


def _wraps(above: _Line, line: _Line) -> bool:
    """Whether `line` may go on from a line that an editor or a page broke at its edge."""
    if line.after_gap or _ITEM.match(line.text) or len(above.text) < _MIN_WRAPPED:
        return False
    return line.text[0].islower() or (above.text[-1] not in ".:!?" and len(above.text) <= 2 * _WIDTH)


def _read_tail(lines: list[_Line], letter: Letter) -> None:
    part = letter.signature
    for line in lines:
        if _opens_tail(line) and line.label:
            part = letter.distribution if line.label == "dagitim" else letter.attachments
            part.extend([line.value] if line.value else [])
        elif _opens_tail(line):
            part = letter.contact
        else:
            part = letter.contact if _opens_contact(line) else part
            part.append(line.text)
