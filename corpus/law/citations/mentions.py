"""Where a text names a law: by number, title, everyday name or abbreviation, or as "the same law"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from corpus.law.citations.titles import LONGEST_QUERY, Title, read_title
from corpus.law.kinds import NOMINATIVES
from corpus.law.names import LINKING_WORDS, WORDS, LawDirectory, is_known_repealed, kind_of, slug
from corpus.turkish import fold, lower
from corpus.turkish.sentences import one_line

# Every pattern here is for folded text.
_ENDING = r"(?:'[a-z]{1,8}\b)?"
_CASE = r"(?:n?[iu]n|n?[dt][ae](?:n|ki)?|[ny]?[aeiu]|y?l[ae]|n?c[ae])?"
_KIND_WORD = (
    r"(?:(?P<khk>kanun\s+hukmunde\s+kararname[a-z]*|khk)|(?P<cbk>cumhurbaskanligi\s+kararname[a-z]*|cbk)"
    rf"|(?P<anayasa>anayasa(?:si|miz)?{_CASE})(?!\s+(?:mahkeme|hukuk|komisyon|degisikli))"
    rf"|(?P<kanun>(?:kanun(?:u|lari?)?|yasa(?:si|lari?)?){_CASE}|(?<=\s)k(?=\.))(?!\s+(?:disi|yol|koyucu))"
    rf"|(?P<yonetmelik>yonetmeli[kg]i?{_CASE})|(?P<yonerge>yonerge(?:si)?{_CASE})|(?P<teblig>tebligi?{_CASE})"
    rf"|(?P<tuzuk>tuzu[kg]u?{_CASE})|(?P<genelge>genelge(?:si)?{_CASE})|(?P<esas>esaslari?{_CASE})|(?P<tarife>tarifesi{_CASE}))\b"
    + _ENDING
)
_KIND = re.compile(rf"\b(?=[kcaytge]){_KIND_WORD}")
_NUMBER = re.compile(
    r"(?=\d)(?<![\w/.-])(?P<number>\d{1,4})(?:\s*(?P<says>sayili|say\.|numarali|no'?\s?lu|s\.|s(?=\s?k\b)|s(?=\s+kanun))\s*"
    r"|(?P<ending>'[a-z]{1,5})?(?=\s+\S))"
)
_NUMBER_AFTER = re.compile(r"\bkanun\s+(?:no|numarasi)\s?[.:]?\s*(\d{1,4})\b(?![/.-]\d)")
_SHORT_KIND = re.compile(rf"(?:k|kan)\b\.?{_ENDING}")
_MORE_NUMBERS = re.compile(r"(?<![\w/.-])(\d{3,4})(?:\s*,\s*|\s+(?:ve|ile|veya)\s+)$")
_MARKED_ARTICLE = re.compile(
    r"\s+(?:(?:ek|gecici|mukerrer)\s+)*(?:(?:madde|md|m)\.?\s?\d|\d{1,4}(?:/\w)?(?:\.|'?\s?[iu]?nc[iu])\s*(?:madde|md\b))"
)
_NOT_A_TITLE = re.compile(
    r"\b(?:yazi(?!s)|karar(?!name)|genelge|dilekcen|olur|onay|tutana|rapor|ilam|evrak|belgen|parsel|fatura|makbuz|sayili"
    r"|gazete|cetvel|liste|madde(?!ler)|ilgili\s*$|uyarinca|geregi|gore\b)|[;:]|[a-z]{4}\.\s"
)
_ABBREVIATION = re.compile(rf"(?<!\w)(?<!\w')(?:(?:[a-z]{{1,3}}\.){{1,5}}[a-z]\b\.?|[a-z]{{2,7}}(?![a-z])){_ENDING}")
_GLOSS = re.compile(rf"\s?\([“\"]?[a-z. ]{{2,20}}[”\"]?\){_ENDING}")
# Abbreviations that are also words, or that also name a public body.
_EVERYDAY = frozenset({"ay", "ik", "dik", "kik", "bek", "evk", "emk", "kvk", "isk"})
_NOMINATIVES = frozenset(
    {
        "k",
        "kanun",
        "kanunu",
        "yasa",
        "yasasi",
        "anayasa",
        "anayasasi",
        "yonetmelik",
        "yonetmeligi",
        "yonergesi",
        "tarifesi",
    }
)
_FOREIGN = frozenset({"alman", "isvicre", "fransiz", "italyan", "amerikan", "ingiliz", "kktc", "abd"})
_SAME = re.compile(r"\b(?:(?P<this>bu|isbu)|ayni|anilan|mezkur|konusu|gecen|edilen|belirtilen|ilgili|sayilan)\s+$")
_FORMER = re.compile(r"\b(?:mulga|eski)\s+$")
_CLOSES_A_BRACKET = re.compile(r"[^()]{1,40}\)")
_BREAK = re.compile(r"[;:?!]")
_NUMBERS_ALONE = re.compile(
    r"(?<![\w/.,-])(?P<law>\d{3,4})(?:(?P<slash>\s?/\s?)|[ ]+)"
    r"(?=(?P<article>(?P<series>(?:(?:ek|gecici|gec\.|mukerrer|muk\.|cetvel) ?)*)\d{1,4}(?P<parts>(?:[/-]\w{1,3}\b"
    r"|\(\w{1,2}\))*))(?![\d.,]?\d))"
)
_NOT_A_LAW_BEFORE = re.compile(r"\b(?:no|nolu|sayi|sayisi|e|k|esas|karar|ada|parsel|dosya|sok|sk|cad|mah|tel)\W{1,4}$")
_NOT_A_LAW_AFTER = re.compile(r"\.?\s*(?:sok|sk\b|cad|blok|ada\b|parsel|sayili|no\W?lu|numarali|esas\b|[ek]\.|daire)")
_RELIED_ON = re.compile(
    r"(?:'[a-z]+|\.)?\s+(?:uyarinca|geregi|gore\b|kapsam|hukm|hukum|cerceve|madde|md\b|ben[dt]|fikra)"
)
_YEARS = range(1950, 2100)
_MAX_TITLE = 260
_LOOK_BACK = 24


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    law: str | None = None
    kind: str = "kanun"
    # With no law of its own: "this law", "the same law", just "the Law", or a name that is not known.
    refers: Literal["this", "same", "bare", "other"] | None = None
    # Too weak to count unless an article follows: `657`, `AY`.
    needs_article: bool = False
    # A number may follow with no `madde`, as in `TBK 512`.
    takes_bare_number: bool = False
    # The title as written, of a text that is not installed.
    named: str | None = None


def find_mentions(text: str, folded: str, directory: LawDirectory, loose: bool) -> list[Mention]:
    found = [
        *_by_number(text, folded, directory),
        *_by_name(text, folded, directory),
        *_by_abbreviation(text, folded, directory),
        *_by_number_alone(folded, directory, loose),
    ]
    mentions: list[Mention] = []
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.end)):
        # In `818 sayılı Borçlar Kanunu (BK)` the brackets repeat the law, whatever they would mean alone.
        gloss = _GLOSS.match(folded, mentions[-1].end) if mentions and mentions[-1].law else None
        if gloss and mention.end <= gloss.end():
            mentions[-1] = replace(mentions[-1], end=gloss.end())
        elif not mentions or mention.start >= mentions[-1].end:
            mentions.append(mention)
    return mentions


def _by_number(text: str, folded: str, directory: LawDirectory) -> Iterator[Mention]:
    for match in _NUMBER_AFTER.finditer(folded):
        yield Mention(*match.span(), directory.numbered(match[1]))
    for match in _NUMBER.finditer(folded):
        number = match["number"].lstrip("0")
        if not match["says"]:
            if len(number) > 2 and number in directory.laws and _MARKED_ARTICLE.match(folded, match.end()):
                yield Mention(*match.span(), number, needs_article=True)
            continue
        mention = _after_number(text, folded, match, directory)
        if not mention:
            continue
        yield mention
        start = mention.start
        while earlier := _MORE_NUMBERS.search(folded, max(0, start - _LOOK_BACK), start):
            start = earlier.start()
            yield Mention(*earlier.span(1), directory.numbered(earlier[1], mention.kind), mention.kind)


def _by_number_alone(folded: str, directory: LawDirectory, loose: bool) -> Iterator[Mention]:
    """`3194/42` and `2464 mükerrer 44`. In a document such numbers are also files, parcels and doors."""
    for match in _NUMBERS_ALONE.finditer(folded):
        number, start, after = match["law"], match.start("law"), match.end("article")
        opens = start < _LOOK_BACK and not folded[:start].strip()
        if number not in directory.laws or _NOT_A_LAW_AFTER.match(folded, after):
            continue
        closes = len(folded) - after < _LOOK_BACK and not folded[after:].strip(" .?\n")
        if not opens and (int(number) in _YEARS or _NOT_A_LAW_BEFORE.search(folded, max(0, start - _LOOK_BACK), start)):
            continue
        if match["slash"]:
            is_year = int(number) in _YEARS and len(folded) > LONGEST_QUERY and not match["parts"]
            cited = (
                (opens and not is_year)
                or loose
                or _RELIED_ON.match(folded, after)
                or (closes and len(folded) < LONGEST_QUERY)
            )
        else:
            cited = bool(match["series"] or (opens and (closes or match["parts"])))
        if cited:
            yield Mention(start, match.end(), number, needs_article=True, takes_bare_number=True)


def _after_number(text: str, folded: str, match: re.Match[str], directory: LawDirectory) -> Mention | None:
    """`… sayılı` names a law only if the word for one follows: letters and decisions have numbers too."""
    number, start, after = match["number"].lstrip("0"), match.start(), match.end()
    short = _SHORT_KIND.match(folded, after)
    if not short and (word := _ABBREVIATION.match(folded, after)) and _letters(word[0]) in directory.abbreviations:
        short = word
    if short:
        return Mention(start, short.end(), directory.numbered(number), takes_bare_number=True)
    kinds = _KIND.finditer(folded, after, after + _MAX_TITLE)
    kind = next((found for found in kinds if found.lastgroup not in ("esas", "tuzuk", "tarife")), None)
    if not kind:
        known = number in directory.laws and _MARKED_ARTICLE.match(folded, after - 1)
        return Mention(start, after - 1, number, needs_article=True) if known else None
    kind = _KIND.match(folded, kind.start()) or kind
    kind, title = _whole_title(folded, after, kind, number, directory)
    name = "kanun" if kind["anayasa"] else kind.lastgroup or "kanun"
    law = directory.numbered(number, name, title)
    if title.strip() and not _is_title(text[after : kind.start()], title, directory.shared_words(law, title)):
        known = number in directory.laws and _MARKED_ARTICLE.match(folded, after - 1)
        return Mention(start, after - 1, number, needs_article=True) if known else None
    if kind[0] == "k" and not directory.shared_words(law, title) and number not in directory.laws:
        return None
    if name not in ("kanun", "khk", "cbk", "yonetmelik") and law not in directory.laws:
        return None
    return Mention(start, kind.end(), law, name, takes_bare_number=_is_nominative(kind[0]))


def _whole_title(
    folded: str, start: int, kind: re.Match[str], number: str, directory: LawDirectory
) -> tuple[re.Match[str], str]:
    """A title can hold the word `Kanun` before its end: `Türk Ceza Kanununun Yürürlük … Hakkında Kanun`."""
    for later in _KIND.finditer(folded, kind.end(), start + _MAX_TITLE):
        words = [word for word in WORDS.findall(folded, start, later.start()) if word not in LINKING_WORDS]
        if any(law.partition("-")[0] == number for law in directory.named((*words, "kanun"))):
            return later, folded[start : later.start()]
    return kind, folded[start : kind.start()]


def _is_title(original: str, title: str, shared_words: int) -> bool:
    words = [word for word in original.split() if len(word) > 4]
    if "sayili" in title:
        return False
    if shared_words and shared_words * 2 >= len(words):
        return True
    capitalised = sum(word.lstrip('“"‘(')[:1].isupper() for word in words)
    return not _NOT_A_TITLE.search(title) and (len(words) <= 3 or capitalised * 4 >= len(words) * 3)


def _is_nominative(kind_word: str) -> bool:
    return kind_word in _NOMINATIVES


def _by_name(text: str, folded: str, directory: LawDirectory) -> Iterator[Mention]:
    for kind in _KIND.finditer(folded):
        window = max(0, kind.start() - _MAX_TITLE)
        name = kind_of(kind[0]) or kind.lastgroup or ""
        before = list(WORDS.finditer(folded, window, kind.start()))[-directory.longest_name - 3 :]
        start, laws = _longest_name(before, kind, name, directory)
        is_regulation = name not in ("kanun", "anayasa", "khk", "cbk")
        same = _SAME.search(folded, max(0, kind.start() - _LOOK_BACK), kind.start())
        unknown_law = name == "kanun" and not laws and _MARKED_ARTICLE.match(folded, kind.end())
        if (is_regulation or unknown_law) and (title := read_title(text, folded, kind, (start, laws), directory)):
            yield _titled(text, kind, name, title)
        elif laws and not is_regulation:
            if _FORMER.search(folded, max(0, start - _LOOK_BACK), start):
                laws = [law for law in laws if is_known_repealed(law)] or laws
            kind_name = "kanun" if name == "anayasa" else name
            yield Mention(start, kind.end(), laws[0], kind_name, takes_bare_number=_is_nominative(kind[0]))
        elif kind[0] == "k" or (
            name in ("esas", "genelge", "tuzuk", "tarife") and not same
        ):  # `K.` is a court's decision too.
            continue
        elif same:
            yield Mention(same.start(), kind.end(), kind=name, refers="this" if same["this"] else "same")
        else:
            titled = before and _ends_a_title(text, before[-1], kind)
            yield Mention(*kind.span(), kind=name, refers="other" if titled or name == "anayasa" else "bare")


def _titled(text: str, kind: re.Match[str], name: str, title: Title) -> Mention:
    mention = Mention(title.start, title.end, title.law, name, takes_bare_number=_is_nominative(kind[0]))
    if title.installed:
        return mention if title.law else replace(mention, refers="other")
    # Its last word without the case ending: `Yönetmeliğinin` gives `Yönetmeliği`.
    typed = text[kind.start() : kind.end()]
    linked = LINKING_WORDS.intersection(kind.string[title.start : kind.start()].split()[-1:])
    forms = [form for form in NOMINATIVES if fold(form)[:5] == kind[0][:5]][:: 1 if linked or kind[0] == name else -1]
    last = (lower(forms[0]) if typed.islower() else forms[0]) if forms else typed
    written = one_line(text[title.start : kind.start()] + last + text[kind.end() : title.end].rpartition(")")[0])
    written += ")" if title.end > kind.end() else ""
    return replace(mention, law=slug(written), named=written)


def _longest_name(
    before: list[re.Match[str]], kind: re.Match[str], name: str, directory: LawDirectory
) -> tuple[int, list[str]]:
    key: tuple[str, ...] = (name,)
    start, laws, size = kind.start(), directory.named(key), 0
    linked = bool(before) and before[-1][0] in {*LINKING_WORDS, "medeni"}
    # `İş Kanununa` is a name, and `bu iş kanuna aykırı` is not.
    if name == "kanun" and not linked and kind[0] != "k" and not kind[0].startswith(("kanunu", "yasasi")):
        return start, []
    edge = kind.start()
    for count, word in enumerate(reversed(before), 1):
        gap = kind.string[word.end() : edge]
        in_brackets = _CLOSES_A_BRACKET.match(kind.string, edge, kind.start())
        if (_BREAK.search(gap) and not in_brackets) or (count == 1 and "," in gap) or ("." in gap and len(word[0]) > 3):
            break
        edge = word.start()
        if word[0] not in LINKING_WORDS:
            key = (word[0], *key)
            if named := directory.named(key):
                start, laws, size = word.start(), named, count
    if size < len(before) and before[-size - 1][0] in _FOREIGN:
        return start, []
    return start, laws


def _ends_a_title(text: str, word: re.Match[str], kind: re.Match[str]) -> bool:
    """Whether `Kanunun` closes the name of some law, rather than pointing back to one."""
    if text[word.end() : kind.start()].strip():
        return False
    possessive = re.match(r"kanunu'|kanununun|yasasi|yonetmeligi'|yonetmeliginin|yonergesi|[a-z]+[iu]$", kind[0])
    return bool(possessive) or word[0] in LINKING_WORDS or (text[word.start()].isupper() and not text.isupper())


def _letters(abbreviation: str) -> str:
    return abbreviation.partition("'")[0].replace(".", "")


@cache
def _candidates(abbreviations: tuple[str, ...]) -> re.Pattern[str]:
    """Where an abbreviation may begin. Looking at every word in Python would double the time to link a corpus."""
    return re.compile(
        rf"\b(?=[a-z]{{2,7}}(?:n[iu]n)?(?![a-z])|[a-z]\.)(?:(?:{'|'.join(abbreviations)})(?:n[iu]n)?(?![a-z])|[a-z]{{1,3}}\.[a-z])"
    )


def _by_abbreviation(text: str, folded: str, directory: LawDirectory) -> Iterator[Mention]:
    for candidate in _candidates(tuple(directory.abbreviations)).finditer(folded):
        match = _ABBREVIATION.match(folded, candidate.start())
        if not match:
            continue
        letters, end = _letters(match[0]), match.end()
        if letters not in directory.abbreviations:
            # `TCK.m.5` reads as one dotted word, and `TCKnın` has lost its apostrophe.
            joined = re.match(r"([a-z]{3,7}?)(?:(?=\.m)|n[iu]n$)", match[0]) if len(letters) > 3 else None
            if not joined or joined[1] not in directory.abbreviations:
                continue
            letters, end = joined[1], match.start() + joined.end()
        law = directory.abbreviations[letters]
        if len(letters) > 2 and letters not in _EVERYDAY:
            yield Mention(match.start(), end, law, takes_bare_number=True)
        elif text[match.start()].isupper() or _MARKED_ARTICLE.match(folded, end):
            capitals = text[match.start() : end].isupper() and not text.isupper() and letters not in _EVERYDAY
            capitals = capitals or (len(letters) > 2 and text[match.start() : end].isupper())
            yield Mention(match.start(), end, law, needs_article=True, takes_bare_number=capitals)
