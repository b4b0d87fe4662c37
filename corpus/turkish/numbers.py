"""Numbers in words. Patterns and arguments are folded text; what is written out has its Turkish letters."""

import re

from corpus.turkish.case import fold
from corpus.turkish.harmony import VOWELS, high_vowel

_UNITS = ("bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz")
_TENS = ("on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan")
_VALUES = {fold(word): step * n for step, words in ((1, _UNITS), (10, _TENS)) for n, word in enumerate(words, 1)}

UNIT, TEN = (f"(?:{fold('|'.join(words))})" for words in (_UNITS, _TENS))
NUMBER_WORD = f"(?:{TEN}|{UNIT})"
_WORD = re.compile(f"{NUMBER_WORD}|dord|yuz|bin")
IN_WORDS = rf"(?:(?:{NUMBER_WORD}|yuz|bin) ?){{1,8}}"
ORDINAL_WORDS = rf"(?:(?:{_WORD.pattern})\s?){{0,4}}(?:{_WORD.pattern})[iu]?nc[iu]"
ORDINAL_ENDING = r"'?\s?[iu]?nc[iu]"
ROMAN = tuple(tens + unit for tens in ("", "x", "xx", "xxx") for unit in ",i,ii,iii,iv,v,vi,vii,viii,ix".split(","))[1:]  # noqa: SIM905


def value_in_words(words: str) -> int:
    """`yuz yirmi`, `onbes`, `iki bin`, and ordinals such as `yirmi dorduncu`."""
    thousands = rest = 0
    for word in _WORD.findall(words):
        if word == "bin":
            thousands, rest = max(rest, 1) * 1000, 0
        elif word == "yuz":
            rest = max(rest, 1) * 100
        else:
            rest += _VALUES.get(word, 4)  # `dord` is the only other word.
    return thousands + rest


def ordinal_ending(number: int) -> str:
    """What a law writes after the digits: `nci` for 2 and `üncü` for 103."""
    if number % 100:
        word = _UNITS[number % 10 - 1] if number % 10 else _TENS[number % 100 // 10 - 1]
    else:
        word = "yüz" if number % 1000 else "bin"
    vowel = high_vowel(word)
    return f"{'' if word[-1] in VOWELS else vowel}nc{vowel}"


def ordinal_word(number: int) -> str:
    """`dördüncü`, `on ikinci`. From 100 on it is written in digits."""
    if not 0 < number < 100:
        return f"{number} {ordinal_ending(number)}"
    tens, unit = divmod(number, 10)
    words = [_TENS[tens - 1]] * bool(tens) + [_UNITS[unit - 1].replace("dört", "dörd")] * bool(unit)
    return " ".join(words) + ordinal_ending(number)
