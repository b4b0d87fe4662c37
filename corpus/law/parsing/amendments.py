"""Amendment notes, such as `(Değişik: 2/1/2003-4778/27 md.)`, and what they say of an article's status."""

import re
from dataclasses import dataclass

from corpus.law.parsing.cells import join_cells
from corpus.law.parsing.paragraphs import ITEM, Paragraph, merged
from corpus.turkish import fold

# A note names an event and carries a date. Its closing bracket can be missing, and it can hold brackets itself.
NOTE = re.compile(
    r"\((?=E ?[kK]\b|Değişik|Degişik|DEĞİŞİK|Mülga|MÜLGA|İptal|Iptal|Yeniden [dD]üzenle|Aynen [kK]abul|Başlığı"
    r"|[^():]{0,90}?(?:[mM]ülga|[iİ]ptal|[dD]eğişik|\b[eE]k|[fF]ıkra)[^():]{0,30}:"
    r"|[^()]{0,200}?(?:teselsül|numaralandırılmış|hükmü olup|hükmüdür))"
    r"(?=(?:[^()]|\([^()]{1,3}\)){0,200}?(?:\d ?[/.] ?[\dl]{1,2} ?[/.] ?[\dl]|md\.|teselsül|numaralandır))"
    r"(?:(?:[^()]|\([^()]{0,60}\)){1,700}+\)|[^)]{1,300}?md\.(?:\)|(?! ?[;,])))"
)
_MERGED = re.compile(r"(?:yer(?:ler)?ine|metne|kanun(?:lar)?a|ilgili yere) ?i[sş]len|ile ilgili olup|ilgilidir\.?\)")
_EVENT = re.compile(
    r"([^:;\d(]{0,60}?)\b(mulga|iptal|degisik|ek|ihya|yeniden (?:duzenle|yururlu)\w*|degistirilerek kabul)"
    r"\b([^:;\d]{0,60})"
)
_PART = re.compile(r"fikra|firka|cumle|ben[dt]|ibare|paragraf|baslik|basligi\b(?! ile|yla)|kisim|bolum|tanim")
_REMOVAL = re.compile(r"mulga|iptal")
_PROSE_REPEAL = re.compile(r"\([^\n]{0,350}(?:mulgadir|ile (?:yururlukten kaldirilmis|iptal edilmis)tir)\W*\)\W*$")
_WORDS = re.compile(r"[^\W\d_]{3,}")
_TEXT_REMAINS = (
    "Madde, başındaki nota göre yürürlükte sayılmadı; ancak kaynakta metni duruyor. Notun maddenin tümünü kapsayıp "
    "kapsamadığını resmî kaynaktan doğrulayın."
)
_MAX_PLACEHOLDER = 900


@dataclass(frozen=True)
class Body:
    text: str
    notes: list[tuple[int | None, str]]  # Each with its line, or with None for the whole article.
    repealed: bool
    placeholder: bool
    warnings: list[str]


def is_note(paragraph: str) -> bool:
    return paragraph.startswith("(") and not NOTE.sub("", paragraph).strip(" .")


def read_body(paragraphs: list[Paragraph], footnotes: dict[int, str], *, flattened: bool = True) -> Body:
    """Move the notes out of the text, and rebuild the rows of tables that were `flattened` to a cell a paragraph."""
    whole = "\n".join(paragraph.text for paragraph in paragraphs if paragraph.text)
    general, lines = _without_notes(paragraphs)
    if flattened:
        lines = join_cells(lines)
    notes: dict[str, int | None] = {}
    for index, line in [*enumerate(lines), (None, general)]:
        for number in line.footnotes:
            if footnotes.get(number):
                notes.setdefault(footnotes[number], index)
    placed = [(index, note) for index, line in [(None, general), *enumerate(lines)] for note in line.notes]
    placed += [(index, note) for note, index in notes.items()]
    repealed = _is_repealed(whole)
    text = "\n".join(line.text for line in lines) or whole
    doubtful = repealed and any(line.text[0] != "(" and line.text.endswith("r.") for line in lines)
    placeholder = not repealed and (not lines or _is_placeholder(text))
    return Body(text, placed, repealed, placeholder, [_TEXT_REMAINS] if doubtful else [])


def _without_notes(paragraphs: list[Paragraph]) -> tuple[Paragraph, list[Paragraph]]:
    """The notes on the whole article, and its lines. A note that marks a removal also stays: it explains the gap."""
    general, waiting = Paragraph(""), Paragraph("")
    lines: list[Paragraph] = []
    for paragraph in paragraphs:
        text = paragraph.text
        notes = NOTE.findall(text) if "(" in text else []
        if notes:
            if not lines and text.startswith(notes[0]) and not _PART.search(fold(notes[0])):
                general.notes.append(notes.pop(0))
            text = " ".join(NOTE.sub(lambda note: note[0] if _removes(note[0]) else "", text).split())
        if not text.strip(" ."):
            waiting.notes += notes
            (lines[-1] if lines else general).footnotes.extend(paragraph.footnotes)
            continue
        line = Paragraph(text, list(paragraph.footnotes), waiting.notes + notes)
        adds_sentence = any("cümle" in note for note in waiting.notes) and not ITEM.match(text)
        if lines and (adds_sentence or (ITEM.fullmatch(lines[-1].text) and lines[-1].notes and not ITEM.match(text))):
            line = merged([lines.pop(), line], " ")
        lines.append(line)
        waiting = Paragraph("")
    (lines[-1] if lines else general).notes.extend(waiting.notes)
    return general, lines


def _removes(note: str) -> bool:
    events = _EVENT.findall(fold(note))
    return bool(events and _REMOVAL.match(events[-1][1]))


def _is_repealed(text: str) -> bool:
    """The last event that concerns the whole article decides, and an article of removal notes alone is gone too."""
    if not any(word in text for word in ("ülga", "ptal", "ÜLGA", "kaldırılmış")):
        return False
    notes = NOTE.findall(text)
    if notes and not _WORDS.search(NOTE.sub("", text)):
        return any(_REMOVAL.search(fold(note)) for note in notes)
    repealed = False
    position = 0
    while note := NOTE.match(text, position):
        for before, event, after in _EVENT.findall(fold(note[0])):
            if not _PART.search(before + after):
                repealed = bool(_REMOVAL.match(event))
        position = note.end() + 1
    rest = text[position:]
    if repealed and (rest.startswith("(2)") or any(map(_removes, NOTE.findall(rest)))):
        return False  # Paragraphs follow with a fate of their own, so the note stood for the first one alone.
    return repealed or (len(text) < 400 and bool(_PROSE_REPEAL.match(fold(text[position:]))))


def _is_placeholder(text: str) -> bool:
    if len(text) > _MAX_PLACEHOLDER:
        return False
    if (
        text.startswith("(")
        and text.rstrip(".").endswith(")")
        and not re.match(r"\(\w{1,2}\)", text)
        and text.count("(") == 1
    ):
        return True
    lines = fold(text).split("\n")
    return all(_MERGED.search(line) and (line.rstrip(".").endswith(")") or "islenmis" in line[-20:]) for line in lines)
