"""The part of a citation that names articles: `m.512`, `7/2`, `3, 4 ve 7 nci maddeleri`, `geçici birinci madde`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from corpus.law.numbering import series_of
from corpus.turkish.numbers import ORDINAL_ENDING, ORDINAL_WORDS, value_in_words

# Every pattern here is for folded text, and every repetition is bounded, so that a search takes linear time.
_SERIES = r"(?:(?:ek|gecici|gec\.|mukerrer|muk\.|muvakkat)\s{0,3}){0,2}"
_SUB = r"(?:\d{1,2}(?!\d)|[ivx]{1,4}\b|[a-z]\b|son\b|\(\w{1,2}\))"
_PARTS = rf"(?:\s?/\s?{_SUB}(?:[-/.]{_SUB}){{0,3}}(?:,[a-z]\b){{0,5}}|-[a-z]\b|\(\w{{1,2}}\))?"
_NOT_AN_ARTICLE = (
    r"(?!\d|[.,/:]\d{3}|[./]\d{1,2}[./]\d{4}|\.\d|\s?%|(?:\.|" + ORDINAL_ENDING + r")?\s{0,3}"
    r"(?:(?:yil|gun|hafta|saat|dakika|yas|sene|lira|kurus|kisi|adet|tane|kez|defa|puan|sayfa|fikra|bend|bent|cumle|kisim"
    r"|bolum|sayili|numarali|tarih|metre|is gunu"
    r"|derece|sinif|isci|calisan|sahis|daire)(?:[il][a-z]{0,5}|d[ae]n?|t[ae]n?|[aeu]|s[iu][a-z]{0,4})?"
    r"|ay(?:lik|da|dan|a)?|tl|bin|milyon|kat|m2|ocak|subat|mart|nisan|mayis|haziran|temmuz|agustos|eylul|ekim|kasim|aralik"
    r")\b)"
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
_PARAGRAPH = re.compile(
    rf"(?:'[a-z]{{1,4}})?[\s,]{{0,3}}(?:(?:(?P<words>{ORDINAL_WORDS}|ilk)|\(?(?P<before>\d{{1,2}})\)?{_ORDINAL}?(?:\snumarali)?)"
    r"\s{0,3}fikra[a-z]{0,10}|(?:fikra|fik|f)\.?\s?(?P<after>\d{1,2})\b)"
)
_LONG_WORD = re.compile(r"[a-z]{5,}")
_LIST_WORD = re.compile(
    r"nc[iu]$|gecici|mukerrer|muvakkat|devami|muteakip|izleyen|yuz|yirmi|[ae]n$|altmis|yetmis|dokuz|sekiz"
)
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_MAX_RANGE = 30
_LONGEST_LOCATOR = 260


@dataclass(frozen=True)
class Item:
    start: int
    end: int
    series: str
    number: int
    letter: str | None = None  # Of the article or only of a clause in it: the store decides.
    paragraph: int | None = None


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
                items[-1] = replace(previous, end=item.end, paragraph=previous.paragraph or item.number)
                continue
            if item.number - previous.number <= _MAX_RANGE:
                between = range(previous.number + 1, item.number)
                items += [Item(item.start, item.start, item.series, number) for number in between]
        items.append(item)
    end = match.end()
    if paragraph := _PARAGRAPH.match(folded, end):
        end = paragraph.end()
        number = paragraph["before"] or paragraph["after"]
        items[-1] = replace(items[-1], paragraph=int(number) if number else value_in_words(paragraph["words"]) or 1)
    certain = re.search(r"\bmadde\W{0,3}\d|(?:nc[iu]|\.)\s*madde|maddes|\bmd\b", match[0])
    return Locator(match.start(), end, items, bool(certain))


def _item(text: str, match: re.Match[str]) -> Item:
    series = series_of(match["series"].replace("gec.", "gecici").replace("muk.", "mukerrer"))
    if match["words"]:
        return Item(*match.span(), series, value_in_words(match["words"]))
    parts = list(re.finditer(r"\w+", match["parts"]))
    letter = None
    if parts and len(parts[0][0]) == 1 and parts[0][0].isalpha():
        letter = text[match.start("parts") + parts[0].start()]
    paragraph = next((int(part[0]) for part in parts[:2] if part[0].isdigit()), None)
    if parts and parts[0][0] in _ROMAN:
        paragraph = _ROMAN.index(parts[0][0]) + 1
    return Item(*match.span(), series, int(match["number"]), letter, paragraph)
