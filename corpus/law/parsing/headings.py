"""Divisions (`BİRİNCİ KISIM`) and marginal headings, which stand before the label of the article they belong to."""

import re
from dataclasses import dataclass

from corpus.law.parsing.amendments import NOTE, is_note
from corpus.law.parsing.labels import DASH
from corpus.turkish import fold, title_case
from corpus.turkish.numbers import ORDINAL_WORDS

_RANKS = {"kitap": 0, "bap": 1, "kisim": 1, "fasil": 2, "bolum": 2, "ayirim": 3, "kesim": 3}
_SPELLINGS = {"bab": "bap", "ayrim": "ayirim", "kislm": "kisim"}
_KIND = "|".join([*_RANKS, *_SPELLINGS])
_DIVISION = re.compile(
    rf"(?:(?:mukerrer )?(?:{ORDINAL_WORDS}|altlnci|son|ek|\d{{1,2}}\.|[ivx]{{1,5}}\.?) ?(?P<kind>{_KIND})"
    rf"|(?P<reversed>{_KIND}) ?(?::|{DASH})? ?(?:[ivxl]{{1,6}}|\d{{1,2}}))\b(?: ?(?::|{DASH}|\.))?"
)
_OUTLINE = re.compile(
    rf"(?P<mark>[IVX]{{1,6}}|\d{{1,2}}|[^\W\d_]|(?P<twice>[a-zçğıöşü])(?P=twice){{1,2}})"
    rf" ?(?:[.)]|{DASH}) ?(?=[^\W\d]|[“\"])"
)
_OLD_MARKER = re.compile(r"(?: ?\(\d{1,2}\))+$|(?<=:) ?\d{1,3}$")
_SENTENCE_END = re.compile(r"(?:[dt][ıiuü]r|[ıiuü]l[ıiuü]r|[ıiuü]n[ıiuü]r|m[ae]z|eder|olur|yapar|verir|alır|girer)\W*$")
_MAX_HEADING = 260
_MAX_AFTER_DIVISION = 8


@dataclass(frozen=True)
class _Level:
    style: str
    mark: str
    text: str


def clean_heading(paragraph: str) -> str:
    return _OLD_MARKER.sub("", NOTE.sub("", paragraph).strip()).strip(" :;.")


def bare_heading(heading: str) -> str:
    """A heading or division without its numbering: `II. Öneri ve kabul` gives `Öneri ve kabul`."""
    match = _DIVISION.match(fold(heading)) or _OUTLINE.match(heading)
    return heading[match.end() :].strip() if match else heading


def match_division(paragraph: str) -> re.Match[str] | None:
    if len(paragraph) > _MAX_HEADING or not (paragraph[:1].isupper() or paragraph[:1].isdigit()):
        return None
    match = _DIVISION.match(fold(paragraph))
    if not match:
        return None
    rest = paragraph[match.end() :].strip()
    return match if not rest or is_note(rest) or (paragraph[:3].isupper() and not rest[0].islower()) else None


def is_heading(paragraph: str) -> bool:
    text = _OLD_MARKER.sub("", NOTE.sub("", paragraph).strip()) if "(" in paragraph else paragraph
    if not 1 < len(text) <= _MAX_HEADING or text[-1] in ',”"' or not re.search(r"[^\W\d_]{2}", text):
        return False
    outline = _OUTLINE.match(text)
    if not outline and not (text[0].isupper() or text[0].isdigit() or (text[0] == '"' and text[-1] == ":")):
        return False
    if text[-1] == ".":
        return text.endswith((" vb.", " vs.", "v.s.", "v.b."))
    return text[-1] in ":;" or not _is_sentence(text)


def _is_sentence(text: str) -> bool:
    """Few words without a full stop are a heading even if they end like a verb: `Genel müdür`, `Taşınmaz`."""
    return (
        (text[-1] == "." or text.count(" ") > 6)
        and bool(_SENTENCE_END.search(text[-12:]))
        and not text.endswith("aşınmaz")
    )


def front_matter_start(paragraphs: list[str], earliest: int) -> int:
    """Where the text of one article ends and the divisions and headings of the next begin."""
    end = start = len(paragraphs)
    while start > earliest and is_note(paragraphs[start - 1]) and "aşlı" in paragraphs[start - 1]:
        start -= 1
    if start > earliest and is_heading(paragraphs[start - 1]):
        start -= 1
        while start > earliest and _stands_above(
            paragraphs[start - 2] if start > 1 else "", *paragraphs[start - 1 : start + 1]
        ):
            start -= 1
    else:
        start = end
    index = end - 1
    while index >= max(earliest, start - _MAX_AFTER_DIVISION):
        paragraph = paragraphs[index]
        if match_division(paragraph):
            start = min(start, index)
        elif index < start and (len(paragraph) > _MAX_HEADING or _is_sentence(paragraph)):
            break
        index -= 1
    return start


def _stands_above(before: str, upper: str, lower: str) -> bool:
    """Whether `upper` is a heading too, rather than the last item of a list or the last cell of a table."""
    if not is_heading(upper) or upper[-1] == ";":
        return False
    above, below = _OUTLINE.match(upper), _OUTLINE.match(lower)
    if upper.isupper() and len(upper) > 8 and not re.search(r"\d{3}", upper):
        return True
    if below and below["mark"] in ("A", "I", "1", "a", "aa", "aaa", "i"):
        return not above or not _alike(above, below)
    if upper[-1] == ":" or (above and not below and _style(above["mark"]) == "roman"):
        return True
    if above and (earlier := _OUTLINE.match(before)):
        return not _alike(above, earlier) and before.isupper()
    return before.endswith((".", ")")) and not upper[-1].isdigit()


def _alike(one: re.Match[str], other: re.Match[str]) -> bool:
    """Whether two marks number the same level: `I)` and `I -` do not."""
    return _style(one["mark"]) == _style(other["mark"]) and (")" in one[0]) == (")" in other[0])


def _style(mark: str) -> str:
    if mark.isdigit():
        return "digit"
    if mark[0] in "IVX":
        return "roman"
    return "capital" if mark.isupper() else f"small{len(mark)}"


class Outline:
    """The divisions and headings in effect, fed with what stands before each article in turn."""

    def __init__(self) -> None:
        self._divisions: list[_Level] = []
        self._headings: list[_Level] = []

    def enter(self, front: list[str]) -> tuple[str | None, list[str]]:
        """The next article's own heading and the headings above it."""
        front = [paragraph for paragraph in front if not is_note(paragraph)]
        starts = [index for index, paragraph in enumerate(front) if match_division(paragraph)]
        headings = front
        for order, (start, end) in enumerate(zip(starts, [*starts[1:], len(front)], strict=False)):
            headings = self._open_division(front[start:end], stacked=order > 0, last=end == len(front))
        headings = _joined([text for text in headings if clean_heading(text)])
        for order, heading in enumerate(headings):
            self._open_heading(clean_heading(heading), stacked=order > 0)
        above = [level.text for level in self._divisions + self._headings[:-1]]
        return (self._headings[-1].text if headings else None), above

    def _open_division(self, paragraphs: list[str], *, stacked: bool, last: bool) -> list[str]:
        """Take in a division and its title, and return the headings that follow them."""
        match = match_division(paragraphs[0])
        assert match
        kind = match["kind"] or match["reversed"]
        kind = _SPELLINGS.get(kind, kind)
        name = " ".join(re.split(rf"(?:\s|:|{DASH})+", paragraphs[0][: match.end()])).strip(" .")
        rest = [text for text in [paragraphs[0][match.end() :].strip(), *paragraphs[1:]] if clean_heading(text)]
        size = _title_length(rest) if last else len(rest)
        title = " ".join(clean_heading(text) for text in rest[:size])
        name = re.sub(
            r"\b[Iıİ][ıvx]*\b|\b[VX][ıvx]+\b",
            lambda roman: roman[0].upper(),
            title_case(name.replace(".", ". ").replace("  ", " ")),
        )
        text = f"{name}: {title_case(title) if title.isupper() else title}" if title else name
        kinds = [level.style for level in self._divisions]
        if kind in kinds:
            del self._divisions[kinds.index(kind) :]
        elif not stacked and not re.search(r"^birinci|\b[i1]\b", match[0]):
            self._divisions = [level for level in self._divisions if _RANKS[level.style] < _RANKS[kind]]
        self._divisions.append(_Level(kind, "", text))
        self._headings = []
        return rest[size:]

    def _open_heading(self, text: str, *, stacked: bool) -> None:
        outline = _OUTLINE.match(text)
        mark = outline["mark"] if outline else ""
        style = _style(mark) if outline else "capitals" if text.isupper() else "plain"
        letter = next((level.mark for level in self._headings if level.style == "capital"), None)
        if not stacked and (letter, mark) in (("H", "I"), ("U", "V"), ("Ü", "V")):
            style = "capital"
        styles = [level.style for level in self._headings]
        if style in styles and not (stacked and style == styles[-1]):
            del self._headings[styles.index(style) :]
        elif not stacked and (not outline or mark not in ("1", "a", "aa", "I")):
            self._headings = [level for level in self._headings[:-1] if outline or level.text.isupper()]
        self._headings.append(_Level(style, mark, text))


def _title_length(paragraphs: list[str]) -> int:
    """How many paragraphs after a division are its title: one, or more where the title was broken in two."""
    if not paragraphs or (len(paragraphs) == 1 and paragraphs[0].endswith(":")) or _OUTLINE.match(paragraphs[0]):
        return 0
    size = 1
    while size < len(paragraphs) and not _OUTLINE.match(paragraphs[size]):
        if not _is_broken(paragraphs[size - 1]) and (size == len(paragraphs) - 1 or paragraphs[size].endswith(":")):
            break
        size += 1
    return size


def _is_broken(text: str) -> bool:
    return text.endswith((",", " ve", " VE", " ile", " İLE", " veya"))


def _joined(headings: list[str]) -> list[str]:
    joined: list[str] = []
    for heading in headings:
        if joined and _is_broken(joined[-1]):
            joined[-1] += f" {heading}"
        else:
            joined.append(heading)
    return joined
