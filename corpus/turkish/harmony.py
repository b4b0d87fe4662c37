"""Vowel harmony: the vowels that an ending takes after a word."""

from corpus.turkish.case import lower

VOWELS = "aeıioöuüâîû"
_HIGH = dict(zip(VOWELS, "ıiıiuüuüıiü", strict=True))
_BACK = "ıu"


def high_vowel(word: str) -> str:
    """The `ı`, `i`, `u` or `ü` of an ending that follows this word."""
    return next((_HIGH[letter] for letter in reversed(lower(word)) if letter in _HIGH), "i")


def low_vowel(word: str) -> str:
    """The `a` or `e` of an ending that follows this word."""
    return "a" if high_vowel(word) in _BACK else "e"


def harmonised(stem: str, folded_ending: str) -> str:
    """The stem with an ending that was typed without Turkish letters: `dilekçe` + `nizi`, `kayıt` + `larini`."""
    word = stem
    for letter in folded_ending:
        if letter in "iu":
            back = high_vowel(word) in _BACK
            letter = ("ı" if back else "i") if letter == "i" else ("u" if back else "ü")
        word += letter
    return word
