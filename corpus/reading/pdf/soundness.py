"""Whether a text layer says what the page shows. A font with a wrong character map draws well and copies as junk."""

import re
import unicodedata

from corpus.turkish import fold

# Symbol fonts put their bullets and boxes in this private block.
_SYMBOLS = re.compile("[\uf020-\uf0ff]")
_JUNK = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
# What broken maps make of ı, İ, ş, Ş, ğ and Ğ inside a word: `BaĢkanlığı`, `Baþkanlýðý`, `Baﬂkanl›¤›`, `Ba�kan`.
_MISMAPPED = re.compile("[a-zA-Z][ĠĢġýþðÝÞÐ›‹¤÷øú\x00-\x08\x0e-\x1f\ufffd]")
# A map that is merely shifted turns letters into the rarer signs of ASCII.
_RARE_SIGN = re.compile(r"""[!"#$%&+;<>?@\\^{}~]""")
_MAX_RARE_SHARE = 0.25
_MAX_JUNK_SHARE = 0.05
_MAX_MISMAPPED_SHARE = 0.003
# These letters are three quarters of Turkish and of the languages of western Europe, and half of shuffled text.
_COMMON_LETTERS = frozenset("aeinrlkdmtsou")
_MIN_COMMON_SHARE = 0.62
_MIN_WORDLIKE_SHARE = 0.6
_MIN_LETTERS = 40
_LETTER_RUN = re.compile(r"[^\W\d_]{4,}")
_WORDLIKE = re.compile(r"(?!.*[^aeiouy]{5})(?=.*[aeiou])[a-z]+")
_WORD = re.compile(r"\S{3,}")
_DIGIT_FOR_LETTER = re.compile("[a-z]{2}[1$§](?:[a-z]|$)")
_MAX_MISREAD_SHARE = 0.02
_TURKISH_ONLY = re.compile("[ıİşŞğĞ]")
_MIN_TURKISH_SHARE = 0.02
_ORDINARY_SIGNS = frozenset(".,:;…_-–—/()'\"’“”•☐☒%*|=")


def with_plain_bullets(text: str) -> str:
    """Only a symbol that stands alone is a bullet; runs of them are a broken map."""
    return re.sub(f"(?<!{_SYMBOLS.pattern}){_SYMBOLS.pattern}(?!{_SYMBOLS.pattern})", "•", text)


def with_turkish_letters(text: str) -> str:
    """One common broken map is wrong in just three letters, which Turkish does not have."""
    return text.translate(str.maketrans("ĠĢġ", "İşŞ")) if _TURKISH_ONLY.search(text) or "Ü" in text else text


def is_scrambled(text: str) -> bool:
    signs = "".join(text.split())
    if len(_JUNK.findall(signs)) > _MAX_JUNK_SHARE * len(signs):
        return True
    if len(_MISMAPPED.findall(text)) > max(1, _MAX_MISMAPPED_SHARE * len(signs)):
        return True
    if len(_RARE_SIGN.findall(signs)) > max(10, _MAX_RARE_SHARE * sum(map(str.isalnum, signs))):
        return True
    telling = fold("".join(sign for sign in signs if not sign.isdigit() and sign not in _ORDINARY_SIGNS))
    if len(telling) < _MIN_LETTERS:
        return False
    if sum(sign in _COMMON_LETTERS for sign in telling) < _MIN_COMMON_SHARE * len(telling):
        return True
    words = [word[:30] for word in _LETTER_RUN.findall(fold(text))]
    return sum(bool(_WORDLIKE.fullmatch(word)) for word in words) < _MIN_WORDLIKE_SHARE * len(words)


def is_misread(text: str, *, hidden: bool) -> bool:
    """Whether a scanner read its picture in another language: Turkish has its own letters in every line."""
    words = _WORD.findall(text)
    if sum(bool(_DIGIT_FOR_LETTER.search(word)) for word in words) > max(1, _MAX_MISREAD_SHARE * len(words)):
        return True
    return hidden and len(_TURKISH_ONLY.findall(text)) < _MIN_TURKISH_SHARE * sum(map(str.isalpha, text))


def is_other_script(text: str) -> bool:
    """Cyrillic, Arabic and the like fail the checks above, and may still be just what the page shows."""
    signs = "".join(text.split())
    foreign = sum(sign.isalpha() and "LATIN" not in unicodedata.name(sign, "LATIN") for sign in signs)
    return foreign > len(signs) / 2
