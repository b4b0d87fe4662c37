"""Article ids: `7`, `7/A`, `ek 3`, `gecici 2`, `ek gecici 1`, `mukerrer 8`, `cetvel 2` and `baslangic`."""

import re

from corpus.turkish import compose, fold, lower, upper
from corpus.turkish.numbers import ORDINAL_ENDING, ORDINAL_WORDS, value_in_words

ANNEX = "cetvel"
PREAMBLE = "baslangic"

_ANNEX = re.compile(r"cetvel[\s_-]*(\d{1,3})")
_SERIES = {"ek": "ek", "gecici": "gecici", "muvakkat": "gecici", "mukerrer": "mukerrer"}
_SERIES_ORDER = ("ek", "gecici", "mukerrer")
_SERIES_SHOWN = {"ek": "Ek", "gecici": "Geçici", "mukerrer": "Mükerrer"}
_SERIES_WORD = re.compile("|".join(_SERIES))

_FILLER = re.compile(rf"madde(?:si)?|(?<![a-z/])(?:mad|md|m|no)(?=[\s.:\d]*\d|\.|$)|(?<=\d){ORDINAL_ENDING}|[.:_]")
_NUMBER = re.compile(r"[\s-]*(?:(\d{1,4})(?:\s*[/-]?\s*([a-z])\b)?)?\s*(?:\((\d+)\))?\s*")


def series_of(words: str) -> str:
    """`EK GEÇİCİ` gives `ek gecici`, and words that name no series give the empty string."""
    found = {_SERIES[word] for word in _SERIES_WORD.findall("".join(fold(words).split()))}
    return " ".join(series for series in _SERIES_ORDER if series in found)


def article_id(series: str, number: int, letter: str | None = None) -> str:
    return f"{series} {number}".strip() + (f"/{upper(letter)}" if letter else "")


def is_annex(article: str) -> bool:
    return article.startswith(ANNEX)


def is_numbered(article: str) -> bool:
    """False for an annex and for the preamble."""
    return article != PREAMBLE and not is_annex(article)


def read_article_id(typed: str) -> str | None:
    """The id that a person means by `Geçici Madde 2`, `7/a` or `125 inci maddesi`; None if it is no article number."""
    typed = compose(typed).strip()[:80]
    folded = fold(typed)
    if folded == PREAMBLE:
        return PREAMBLE
    if annex := _ANNEX.fullmatch(folded):
        return f"{ANNEX} {int(annex[1])}"
    if words := re.search(ORDINAL_WORDS, folded):
        return article_id(series_of(folded), value_in_words(words[0]))

    def blank(match: re.Match[str]) -> str:
        return " " * len(match[0])

    series = series_of(folded)
    match = _NUMBER.fullmatch(_FILLER.sub(blank, _SERIES_WORD.sub(blank, folded)))
    if not match or not (match[1] or series):
        return None
    letter = typed[match.start(2)] if match[2] else None
    return article_id(series, int(match[1] or 1), letter) + (f" ({match[3]})" if match[3] else "")


def article_label(article: str) -> str:
    """`gecici 2` as a reader sees it: `Geçici Madde 2`."""
    if not is_numbered(article):
        return "Başlangıç" if article == PREAMBLE else article.capitalize()
    words = article.split()
    series = [_SERIES_SHOWN[word] for word in words if word in _SERIES_SHOWN]
    return " ".join([*series, "Madde", *words[len(series) :]])


def article_in_a_sentence(article: str) -> str:
    """`geçici madde 2`, `madde 7/A`."""
    return re.sub(r"\w{2,}", lambda word: lower(word[0]), article_label(article))
