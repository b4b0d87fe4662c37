"""What follows the last article: schedules, unmerged provisions and the table of amendments."""

import re

from corpus.law.parsing.paragraphs import Paragraph
from corpus.turkish import fold

_UNMERGED = re.compile(r"islenem[ei]yen")
_TABLE = re.compile(
    r"ek ve degisiklik (?:getiren|yapan)|yururluge giris tarih\w* goster|yururlukten kaldirdigi (?:kanun|hukum)"
    r"|degisiklik (?:getiren|yapan) mevzuat|mevzuatin yururluge giris"
)
_SCHEDULE = re.compile(
    r"\W*(?:(?:ek|ekli)\W*)?(?:\(?(?:[ivx]+|\d+|[a-z])(?:\W+[a-z])?\)? ?(?:sayili|numarali|no.?lu) )?"
    r"(?:cetvel|liste|tarife|tablo|kroki|cizelge)(?:ler|si|i)?\b.{0,80}|\W*ek\W*(?:\d+|[ivx]+)\b.{0,60}"
    r"|.{0,120}\b(?:cetvel|liste|tarife|tablo|kroki|cizelge)(?:ler|si|i|su|leri)?\W*"
    r"|(?:yonetmeli[gk]|yonerge|teblig)\w* (?:yayimlandigi|degisiklik yapan).*|ekleri? .{0,20}tiklayiniz\W*"
)
_EXECUTION = re.compile(r"(?:yürütür|yürütülür|memurdur|yürütürler|memurdurlar) ?\.?$")
_MAX_TITLE = 330


def split_appendices(paragraphs: list[Paragraph]) -> tuple[list[Paragraph], list[Paragraph]]:
    """The law's own text and the provisions of other laws that could not be merged into it."""
    unmerged = None
    end = len(paragraphs)
    for index, paragraph in enumerate(paragraphs):
        text = paragraph.text
        if len(text) > _MAX_TITLE or not (_is_title(text) or "Kanuna İşlenem" in text):
            continue
        folded = fold(text)
        if unmerged is None and _UNMERGED.search(folded):
            unmerged = index
        elif _TABLE.search(folded):
            end = index
            break
    if unmerged is None:
        return _without_title(paragraphs, end), []
    return _without_title(paragraphs, unmerged), _without_title(paragraphs, end)[unmerged + 1 :]


def body_length(paragraphs: list[str], *, last: bool) -> int:
    """How many of an article's paragraphs are its own, and not a schedule printed after it."""
    if paragraphs and len(paragraphs[0]) < 400 and _EXECUTION.search(paragraphs[0]):
        closing = re.search(r"[Kk]anun|[Yy]önetmeli|[Kk]ararname", paragraphs[0])
        if closing and (last or (len(paragraphs) > 1 and _is_title(paragraphs[1]))):
            return 1
    if last:
        for index, paragraph in enumerate(paragraphs[1:], 1):
            if len(paragraph) < _MAX_TITLE and paragraph[-1] != "." and _SCHEDULE.fullmatch(fold(paragraph)):
                return index
    return len(paragraphs)


def _is_title(text: str) -> bool:
    return text[:12].isupper() or text[-25:].isupper() or " SAYILI " in text


def _without_title(paragraphs: list[Paragraph], end: int) -> list[Paragraph]:
    """The title of an appendix can begin some paragraphs before its key words."""
    while 0 < end < len(paragraphs) and paragraphs[end - 1].text.isupper():
        end -= 1
    return paragraphs[:end]
