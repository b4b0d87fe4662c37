"""Letters and digits that OCR and typewriters put for one another. Both functions take folded text."""

# A digit, or a letter that may stand for one.
DIGIT = r"[\doli]"

_AS_DIGITS = str.maketrans("oli", "011")
_AS_LETTERS = str.maketrans("015", "ois")


def as_digits(folded: str) -> str:
    """`2o2l` gives `2021`."""
    return folded.translate(_AS_DIGITS)


def as_letters(folded: str) -> str:
    """`k0nu` gives `konu`."""
    return folded.translate(_AS_LETTERS)
