"""The labels of automatic lists, which a word processor shows but does not store, and raised digits."""

from corpus.turkish import upper
from corpus.turkish.numbers import ROMAN

# Word processors count in the English alphabet unless told otherwise.
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
BULLET = "•"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def ordinal(number: int, style: str) -> str:
    """`number` in a style named by its first value: `1`, `a`, `A`, `i` or `I`."""
    if style in ("a", "A") and 0 < number <= len(_LETTERS):
        letter = _LETTERS[number - 1]
        return letter if style == "a" else upper(letter)
    if style in ("i", "I") and 0 < number <= len(ROMAN):
        roman = ROMAN[number - 1]
        return roman if style == "i" else roman.upper()
    return str(number)


def raised(text: str) -> str:
    """A footnote's number must not run into the number before it. One in brackets already stands apart."""
    return text.translate(_RAISED) if text.strip()[:1].isdecimal() else text


def small_number(value: str | None, default: int) -> int:
    """A count from an attribute, or `default` where it is absent or absurd."""
    return int(value) if value and value.isdecimal() and len(value) <= 4 else default
