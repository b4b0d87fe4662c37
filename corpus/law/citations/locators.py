"""The part of a citation that names articles: `m.512`, `7/2`, `3, 4 ve 7 nci maddeleri`, `geçici birinci madde`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from corpus.law.numbering import series_of
from corpus.turkish.dates import MONTHS
from corpus.turkish.numbers import ORDINAL_ENDING, ORDINAL_WORDS, value_in_words

# Every pattern here is for folded text, and every repetition is bounded, so that a search takes linear time.
_SERIES = r"(?:(?:ek|gecici|gec\.|mukerrer|muk\.|muvakkat)\s{0,3}){0,2}"
_SUB = r"(?:\d{1,2}(?!\d)|[ivx]{1,4}\b|[a-z]\b|(?:aa|bb|cc|dd|ee|ff|gg)\b|son\b|\(\w{1,2}\))"
_PARTS = rf"(?:\s?/\s?{_SUB}(?:[-/.]{_SUB}){{0,3}}(?:,[a-z]\b){{0,5}}|-[a-z]\b|(?:\(\w{{1,3}}\)){{1,4}})?"
_NOT_AN_ARTICLE = (
    r"(?!\d|[.,/:]\d{3}|[./]\d{1,2}[./]\d{4}|\.\d|\s?%|(?:\.|" + ORDINAL_ENDING + r")?\s{0,3}"
    r"(?:(?:yil|gun|hafta|saat|dakika|yas|sene|lira|kurus|kisi|adet|tane|kez|defa|puan|sayfa|fikra|bend|bent|cumle|kisim"
    r"|bolum|sayili|numarali|tarih|metre|is gunu"
    r"|derece|sinif|isci|calisan|sahis|daire)(?:[il][a-z]{0,5}|d[ae]n?|t[ae]n?|[aeu]|s[iu][a-z]{0,4})?"
    r"|ay(?:lik|da|dan|a)?|tl|bin|milyon|kat|m2|" + "|".join(MONTHS) + r")\b)"
)
# No code has so many articles that a number like a year could be one.
_NUMBER = rf"(?!(?:19|20)\d\d)\d{{1,4}}(?:(?=/){_PARTS}(?=\s(?:ben[dt]|fikra))|{_PARTS}{_NOT_AN_ARTICLE})"
_ORDINAL = rf"(?:\.|{ORDINAL_ENDING})"
_AND = r"(?:\s{0,3}[,–-]\s{0,3}(?:ve\s{1,3})?|\s{1,3}(?:ve|ile|ila|veya|ya da)\s{1,3})"
_LIST = rf"{_NUMBER}(?:{_ORDINAL}?{_AND}{_SERIES}{_NUMBER}){{0,20}}"
_LISTED = rf"{_SERIES}(?:{_NUMBER}{_ORDINAL}?|{ORDINAL_WORDS})"

_MARKED = re.compile(
    r"(?<![\w/])(?!(?<![^\n])\d{1,2}\s?[-–]\s)(?:"  # Not the number of a list item.
    rf"{_SERIES}(?:madde(?:ler)?|mad|md|mm?)\s?(?:no)?[.:]{{0,2}}\s{{0,3}}{_SERIES}{_LIST}"
    rf"|(?:{_LISTED}{_AND}){{0,20}}{_LISTED}(?:\s{{1,3}}(?:ve\s(?:devami|muteakip|izleyen)|vd\.|no'?lu))?"
    r"(?:(?<![\d\s])\s{0,3}(?:madde[a-z]{0,12}|mad\b\.?|md\b\.?|m\b\.?)|\s{0,3}(?:maddes[a-z]{1,8}|maddeleri[a-z]{0,6}|madde\b|md\b\.?)"
    r"(?!\s?\d)))"
)
_BARE = re.compile(rf"[.:]?\s{{0,3}}{_SERIES}{_LIST}(?!\s+madde(?:den|lik))")
_HAS_MARK = re.compile(r"m(?:adde|(?<![a-z]m)(?:ad|d|m)?(?![a-z]))")
_ITEM = re.compile(
    rf"(?P<series>{_SERIES})(?:(?:madde|mad|md|m)\.?\s{{0,3}})?(?:(?P<number>\d{{1,4}})(?P<parts>{_PARTS})|(?P<words>{ORDINAL_WORDS}))"
)
_RANGE_SIGN = re.compile(rf"{_ORDINAL}?\s*(?:[–-]|ila)\s*")
# One step down from an article: `ikinci fıkrası`, `(a) ve (b) bentleri`, `3 numaralı alt bendi`, `fıkra 2`.
_NAME = rf"(?:{ORDINAL_WORDS}|ilk|son|\(\w{{1,4}}\)|\"\w{{1,2}}\"|\d{{1,2}}(?!\d)|[ivx]{{1,4}}\b|[a-z]\b\)?)"
_NAMED = rf"{_NAME}(?:[/-]\w{{1,2}}\b)?{_ORDINAL}?"
_STEP = re.compile(
    rf"(?:'[a-z]{{1,4}})?[\s,]{{0,3}}(?:(?P<names>{_NAMED}(?:{_AND}{_NAMED}){{0,8}})(?:\s(?:numarali|no\W?lu|isaretli))?"
    r"\s{0,3}(?:(?P<paragraph>fikra)|(?:alt\s)?ben[dt])[a-z]{0,12}"
    r"|(?:(?P<short>fikra|fik|f)(?:\.\s?|\s|(?=\d))(?=\(?\d)|(?:(?:alt\s)?bent[\s:]|b\.)\s?)\(?(?P<after>\d{1,2}|[a-z])\b\)?)"
)
_STEP_NAME = re.compile(
    rf"(?P<words>{ORDINAL_WORDS}|ilk)|(?<![\w'])(?!(?:ve|veya|ile|ila|ya|da)\b|[iu]?nc[iu])(?:son|\d+|[a-z]{{1,4}}\b)"
)
# `657/104 B`: a capital that stands alone.
_LOOSE_LETTER = re.compile(r" ([A-ZÇĞİ])(?:[-/]([a-zçğıöşü]))?(?![\w.'’-])")
_SAYS_CLAUSE = re.compile(r"\s(?:ben[dt]|fikra)")
_MOST_STEPS = 4
_LONG_WORD = re.compile(r"[a-z]{5,}")
_LIST_WORD = re.compile(
    r"nc[iu]$|gecici|mukerrer|muvakkat|devami|muteakip|izleyen|yuz|yirmi|[ae]n$|altmis|yetmis|dokuz|sekiz"
)
_MAX_RANGE = 30
_LONGEST_LOCATOR = 260


@dataclass(frozen=True)
class Item:
    start: int
    end: int
    series: str
    number: int
    # What follows the number, as typed. A first letter is the article's or a clause's: the store decides.
    marks: tuple[str, ...] = ()
    paragraph: int | None = None  # Only where the word for one was used.
    paragraph_last: bool = False  # It follows the marks, and so counts inside what they name.
    says_clause: bool = False


@dataclass(frozen=True)
class Locator:
    start: int
    end: int
    items: list[Item]
    # `m. 5` and `5 madde` can be metres and substances, and count only next to a law.
    certain: bool


def marked_locators(text: str, folded: str) -> Iterator[Locator]:
    """Every place where numbers stand with a word for "article"."""
    position = 0
    for mark in _HAS_MARK.finditer(folded):
        if mark.start() < position:
            continue
        match = _MARKED.search(folded, _list_start(folded, position, mark.start()), mark.end() + _LONGEST_LOCATOR)
        if match:
            locator = _locator(text, folded, match)
            position = locator.end
            yield locator
        else:
            position = mark.end()


def _list_start(folded: str, earliest: int, mark: int) -> int:
    """How far back the numbers before a mark can reach, which spares the slow pattern most of the text."""
    start = max(earliest, mark - _LONGEST_LOCATOR)
    for word in reversed(list(_LONG_WORD.finditer(folded, start, mark))):
        if not _LIST_WORD.search(word[0]):
            return word.end()
    return start


def bare_locator(text: str, folded: str, position: int) -> Locator | None:
    """The numbers straight after a law's name, as in `TBK 512`."""
    match = _BARE.match(folded, position)
    return _locator(text, folded, match) if match else None


def _locator(text: str, folded: str, match: re.Match[str]) -> Locator:
    items: list[Item] = []
    for found in _ITEM.finditer(folded, *match.span()):
        item = _item(text, found)
        previous = items[-1] if items else None
        if previous and not item.series and previous.series and item.number > previous.number:
            item = replace(item, series=previous.series)
        if previous and _RANGE_SIGN.fullmatch(folded, previous.end, item.start):
            if item.number <= previous.number:  # `m. 7-2` is a paragraph.
                items[-1] = replace(previous, end=item.end, marks=(*previous.marks, str(item.number), *item.marks))
                continue
            if item.number - previous.number <= _MAX_RANGE:
                between = range(previous.number + 1, item.number)
                items += [Item(item.start, item.start, item.series, number) for number in between]
        items.append(item)
    end = match.end()
    last = [items.pop()]
    if (
        not last[0].marks
        and end == last[0].end
        and (letter := _LOOSE_LETTER.match(text, end))
        and not _STEP.match(folded, end)
    ):
        end = letter.end()
        last = [replace(last[0], marks=tuple(filter(None, letter.groups())), says_clause=True)]
    elif _SAYS_CLAUSE.match(folded, end):
        last = [replace(last[0], says_clause=True)]
    for _ in range(_MOST_STEPS):
        if not (step := _STEP.match(folded, end)):
            break
        end = step.end()
        last[-1:] = _stepped(last[-1], text, step)
    items += last
    certain = re.search(r"\bmadde\W{0,3}\d|(?:nc[iu]|\.)\s*madde|maddes|\bmd\b", match[0])
    return Locator(match.start(), end, items, bool(certain))


def _stepped(item: Item, text: str, step: re.Match[str]) -> list[Item]:
    """The item with a paragraph or clause more; several, where the step lists several."""
    group = "names" if step["names"] else "after"
    items: list[Item] = []
    for name in _STEP_NAME.finditer(step.string, *step.span(group)):
        mark = str(value_in_words(name[0]) or 1) if name["words"] else text[name.start() : name.end()]
        if items and step.string[name.start() - 1] == "/":
            items[-1] = replace(items[-1], marks=(*items[-1].marks, mark))
        elif (step["paragraph"] or step["short"]) and mark.isdigit() and all(map(str.isalpha, item.marks)):
            items.append(replace(item, paragraph=int(mark), paragraph_last=bool(item.marks)))
        else:
            items.append(replace(item, marks=(*item.marks, mark), says_clause=item.says_clause or not item.marks))
        if len(items) > 1:
            items[-1] = replace(items[-1], start=name.start(), end=name.end())
    return items or [item]


def _item(text: str, match: re.Match[str]) -> Item:
    series = series_of(match["series"].replace("gec.", "gecici").replace("muk.", "mukerrer"))
    if match["words"]:
        return Item(*match.span(), series, value_in_words(match["words"]))
    parts = text[match.start("parts") : match.end("parts")].partition(",")[0]
    return Item(*match.span(), series, int(match["number"]), tuple(re.findall(r"\w+", parts)))
