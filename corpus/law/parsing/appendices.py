"""What stands around the articles: the preamble, annexes, unmerged provisions and the table of amendments."""

import re
from dataclasses import dataclass

from corpus.law.parsing.amendments import NOTE
from corpus.law.parsing.headings import front_matter_start, match_division
from corpus.law.parsing.labels import read_label
from corpus.law.parsing.paragraphs import Paragraph, merged
from corpus.turkish import fold

_UNMERGED = re.compile(r"islenem[ei]yen")
_TABLE = re.compile(
    r"ek ve degisiklik (?:getiren|yapan)|yururluge giris tarih\w* goster|yururlukten kaldirdigi (?:kanun|hukum)"
    r"|degisiklik (?:getiren|yapan) mevzuat|mevzuatin yururluge giris|^degistiren kanunun"
)
_SORT = r"(?:cetvel|liste|tarife|tablo|kroki|cizelge)"
_NUMBER = r"\(? ?(?:[ivx]+|\d+|[a-z])(?:\W+[a-z])? ?\)?"
# The printed name of an annex, which opens a new one wherever it stands.
_ANNEX_NAME = re.compile(
    rf"\W*(?:(?:(?:ek|ekli)\W*)?{_NUMBER} ?(?:sayili|numarali|no.?lu) (?:[a-z]+ ){{0,3}}{_SORT}(?:s?[iu])?\b"
    rf"|(?:ek ?{_SORT}?|{_SORT} ?(?:no)?)[ .:–-]*\(?(?:\d{{1,2}}|[ivx]+)(?: ?[/-] ?[a-z]|[a-z])?\b\)?(?! ?"
    rf"(?:[iu]?nc[iu]|madde)))"
    r"(?P<rest>.{0,120})"
)
_SCHEDULE = re.compile(
    rf"\W*(?:(?:ek|ekli)\W*)?{_SORT}(?:ler|si|i)?\b.{{0,80}}|.{{0,200}}\b{_SORT}(?:ler|si|i|su|leri)?\W*"
)
# Where a regulation was published, and the link that stands for its annexes.
_COLOPHON = re.compile(
    r"\W*(?:(?:yonetmeli[gk]|yonerge|teblig|esas)\w* (?:yayimlandigi|degisiklik yapan|kabul edildigi).*"
    r"|.{0,40}(?:icin|gormek icin)? ?tiklayiniz\W*"
    r"|degisiklik(?:ler)?\W*|.{0,60}(?:senato.{0,40}tarih|tarih.{0,60}senato).{0,60}karar.*)"
)
_EXECUTION = re.compile(r"(?:yürütür|yürütülür|memurdur|yürütürler|memurdurlar) ?\.?$")
_EXECUTED = re.compile(r"kanun|yonetmeli|kararname|yonerge|teblig|esas|tuzu|tarife|hukum|genelge|ilke")
_MAX_TITLE = 330
_SHORTEST_ANNEX = 30


@dataclass(frozen=True)
class Parts:
    own: list[Paragraph]
    unmerged: list[Paragraph]  # Provisions of other laws that could not be merged into this one.
    amendment_table: list[Paragraph]
    annexes: list[Paragraph]  # Only those printed after the table of amendments.


@dataclass(frozen=True)
class Annex:
    name: Paragraph | None
    body: list[Paragraph]


def split_appendices(paragraphs: list[Paragraph]) -> Parts:
    unmerged = None
    end = len(paragraphs)
    for index, paragraph in enumerate(paragraphs):
        text = paragraph.text
        if len(text) > _MAX_TITLE or not (
            _is_title(text) or "Kanuna İşlenem" in text or text.startswith("Değiştiren K")
        ):
            continue
        folded = fold(text)
        if unmerged is None and _UNMERGED.search(folded):
            unmerged = index
        elif _TABLE.search(folded):
            end = index
            break
    # A cell of the table may name an annex too, but not in capitals with more than a date after it.
    later = (at for at in range(end + 1, len(paragraphs) - 6) if _opens_late_annex(paragraphs, at))
    table_end = next(later, len(paragraphs))
    before_table = _without_title(paragraphs, end)
    own = before_table if unmerged is None else _without_title(paragraphs, unmerged)
    apart = [] if unmerged is None else before_table[unmerged + 1 :]
    return Parts(own, apart, paragraphs[end:table_end], paragraphs[table_end:])


def _opens_late_annex(paragraphs: list[Paragraph], index: int) -> bool:
    text, following = paragraphs[index].text, paragraphs[index + 1 : index + 4]
    return text.isupper() and _is_annex_name(text) and not any(re.search(r"/\d{4}\W*$", p.text) for p in following)


def preamble(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """The paragraphs under `BAŞLANGIÇ`, up to the first division or article."""
    start = None
    for index, paragraph in enumerate(paragraphs):
        if match_division(paragraph.text) or read_label(paragraph.text):
            if start is None:
                return []
            end = front_matter_start([before.text for before in paragraphs[:index]], start + 2)
            return [Paragraph("", paragraphs[start].footnotes), *paragraphs[start + 1 : end]] if end > start + 1 else []
        if paragraph.text == "BAŞLANGIÇ":
            start = index
    return []


def body_length(paragraphs: list[Paragraph], *, last: bool) -> int:
    """How many of an article's paragraphs are its own, and not an annex printed after it."""
    texts = [paragraph.text for paragraph in paragraphs]
    first = next((index for index, text in enumerate(texts) if NOTE.sub("", text).strip()), len(texts))
    opening = texts[first] if first < len(texts) else ""
    if len(opening) < 400 and _EXECUTION.search(opening) and _EXECUTED.search(fold(opening)):
        following = texts[first + 1] if first + 1 < len(texts) else ""
        if last or _is_title(following) or _is_annex_name(following):
            return first + 1
    for index in range(first + 1, len(texts)) if last else ():
        text = texts[index]
        if _is_annex_name(text) or _is_colophon(text) or _is_schedule(text):
            while index > first + 1 and texts[index - 1].isupper() and not _is_annex_name(text):
                index -= 1
            return index
    return len(texts)


def split_annexes(paragraphs: list[Paragraph]) -> list[Annex]:
    """Cut what follows the articles at each printed name. A signature or a colophon is no annex."""
    annexes = [Annex(None, [])]
    in_colophon = False
    for paragraph in paragraphs:
        if _is_annex_name(paragraph.text) and not _repeats(annexes[-1], paragraph):
            annexes.append(Annex(paragraph, []))
            in_colophon = False
        elif not (in_colophon := in_colophon or _is_colophon(paragraph.text)):
            annexes[-1].body.append(paragraph)
    lead = annexes[0].body
    size = next((index for index, paragraph in enumerate(lead[:4]) if not paragraph.text.isupper()), 1)
    named = next((index + 1 for index in range(min(len(lead), 4)) if _is_schedule(lead[index].text)), 0)
    if named and named <= size + 1:
        annexes[0] = Annex(merged(lead[:named], " "), lead[named:])
    elif len(lead) < 4 and sum(len(paragraph.text) for paragraph in lead) < _MAX_TITLE:
        del annexes[0]
    return [annex for annex in annexes if sum(len(paragraph.text) for paragraph in annex.body) >= _SHORTEST_ANNEX]


def _repeats(annex: Annex, paragraph: Paragraph) -> bool:
    """A long annex has its name again at the top of each page."""
    return annex.name is not None and annex.name.text == paragraph.text


def _is_annex_name(text: str) -> bool:
    text = NOTE.sub("", text).strip() if "(" in text else text
    match = _ANNEX_NAME.fullmatch(fold(text)) if len(text) < _MAX_TITLE else None
    if not match or " | " in text:
        return False
    rest = text[match.start("rest") :].strip(" :.-–")
    return not rest or ((rest[0].isupper() or rest[0] == "(") and not text.endswith("r."))


def _is_schedule(text: str) -> bool:
    return len(text) < _MAX_TITLE and text[-1:] != "." and bool(_SCHEDULE.fullmatch(fold(text)))


def _is_colophon(text: str) -> bool:
    return len(text) < _MAX_TITLE and bool(_COLOPHON.fullmatch(fold(text)))


def _is_title(text: str) -> bool:
    return text[:12].isupper() or text[-25:].isupper() or " SAYILI " in text


def _without_title(paragraphs: list[Paragraph], end: int) -> list[Paragraph]:
    """The title of an appendix can begin some paragraphs before its key words."""
    while 0 < end < len(paragraphs) and paragraphs[end - 1].text.isupper():
        end -= 1
    return paragraphs[:end]
