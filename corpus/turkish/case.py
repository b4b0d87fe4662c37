"""Turkish letter case and folding.

Every function but `compose` keeps the length of its input, so an offset into the result is one into the original.
"""

import re
import unicodedata

ALPHABET = "abcçdefgğhıijklmnoöprsştuüvyz"
_UPPER = str.maketrans("iı", "İI")
_ASCII = str.maketrans("çğıöşüâîûÇĞİÖŞÜÂÎÛ’‘ʼ´`", "cgiosuaiuCGIOSUAIU'''''")
_PLAIN = (("İ", "i"), ("I", "ı"), ("Â", "a"), ("â", "a"), ("Î", "i"), ("î", "i"), ("Û", "u"), ("û", "u"))
_ASCII_PAIRS = [(chr(letter), chr(plain)) for letter, plain in _ASCII.items()]
_SHORT_TEXT = 20
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_SMALL_WORDS = frozenset({"ve", "ile", "veya", "ya", "da", "de"})


def compose(text: str) -> str:
    """Join decomposed letters (NFC). Do this once, where text enters, before any offset is taken."""
    return unicodedata.normalize("NFC", text)


def lower(text: str) -> str:
    """`İZİN IŞIK` gives `izin ışık`."""
    return text.replace("İ", "i").replace("I", "ı").lower()


def upper(text: str) -> str:
    """`izin ışık` gives `İZİN IŞIK`."""
    dotted = text.translate(_UPPER)
    raised = dotted.upper()
    if len(raised) == len(text):
        return raised
    # Ligatures and ß grow in capitals, and would shift every later offset.
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in dotted)


def normalise(text: str) -> str:
    """Lower case without circumflexes, of the same length as the text."""
    # On long texts a chain of `replace` is many times faster than `translate`.
    for letter, plain in _PLAIN:
        text = text.replace(letter, plain)
    return text.lower()


def strip_letters(text: str) -> str:
    """The text as typed on a keyboard with no Turkish letters, in its own case."""
    if text.isascii():
        return text.replace("`", "'")
    if len(text) < _SHORT_TEXT:
        return text.translate(_ASCII)
    # `translate` looks up every character of a text that is not ASCII, which is several times slower on a page.
    for letter, plain in _ASCII_PAIRS:
        if letter in text:
            text = text.replace(letter, plain)
    return text


def fold(text: str) -> str:
    """Lower case without Turkish letters: the form in which `DİLEKÇE` and `dilekce` are equal."""
    return (text if text.isascii() and "`" not in text else strip_letters(text)).lower()


def title_case(text: str) -> str:
    """`BASIN VE HALKLA İLİŞKİLER` gives `Basın ve Halkla İlişkiler`."""

    def capitalise(match: re.Match[str]) -> str:
        word = match[0]
        return word if word in _SMALL_WORDS and match.start() else upper(word[0]) + word[1:]

    return _WORD.sub(capitalise, lower(text))
