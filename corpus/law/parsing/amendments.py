"""Amendment notes, such as `(Değişik: 2/1/2003-4778/27 md.)`, and what they say of an article's status."""

import re
from dataclasses import dataclass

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
    notes: list[str]
    repealed: bool
    placeholder: bool
    warnings: list[str]


def is_note(paragraph: str) -> bool:
    return paragraph.startswith("(") and not NOTE.sub("", paragraph).strip(" .")


def read_body(paragraphs: list[str]) -> Body:
    """Move the notes out of the text. One that marks a removal also stays, since it explains the gap."""
    notes: list[str] = []

    def take(match: re.Match[str]) -> str:
        notes.append(match[0])
        return match[0] if _removes(match[0]) else ""

    lines = []
    for paragraph in paragraphs:
        if "(" in paragraph:
            paragraph = " ".join(NOTE.sub(take, paragraph).split())
        if paragraph.strip(" ."):
            lines.append(paragraph)
    whole = "\n".join(paragraphs)
    repealed = _is_repealed(whole)
    text = "\n".join(lines) or whole
    doubtful = repealed and any(line[0] != "(" and line.endswith("r.") for line in lines)
    placeholder = not repealed and (not lines or _is_placeholder(text))
    return Body(text, notes, repealed, placeholder, [_TEXT_REMAINS] if doubtful else [])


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
