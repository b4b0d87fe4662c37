"""Plain text, and the one form that every reader's text is brought into."""

import re

from charset_normalizer import from_bytes

from corpus.errors import UnreadableDocument
from corpus.turkish import compose

_ENCODINGS = ["utf_8", "utf_16", "cp1254"]
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
# Controls, the soft hyphen, zero-width and direction marks, lone surrogates and non-characters.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_WIDE_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_LIGATURE = re.compile("[\ufb00-\ufb04]")
_LIGATURES = dict(zip("\ufb00\ufb01\ufb02\ufb03\ufb04", ("ff", "fi", "fl", "ffi", "ffl"), strict=True))
_WRONG_CODE_PAGE = re.compile("Ã[§¼¶‡œ–]|Ä[±Ÿ°ž]|Å[Ÿž]|(?<=[a-zçöü])[ýþð\ufffd]")
_BLANK_LINES = re.compile(r"\n{4,}")


def decode_text(data: bytes) -> str:
    """Bytes in UTF-8, UTF-16 or Windows-1254 as text."""
    # The library's usual bar on "messy" text would refuse short lines of capitals or punctuation.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=20, preemptive_behaviour=False).best()
    if match is None:
        raise UnreadableDocument("Dosya metin olarak okunamadı: kodlaması UTF-8, UTF-16 veya Windows-1254 değil.")
    return str(match)


def is_garbled(text: str) -> bool:
    """Whether some program read the text in the wrong code page before it was saved: `dilekÃ§e`, `saðlýk`."""
    return len(_WRONG_CODE_PAGE.findall(text)) > max(1, len(text) // 2_000)


def clean(text: str) -> str:
    """NFC with `\\n` line ends and ordinary spaces, without the characters that nobody sees."""
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text))
    text = _LIGATURE.sub(lambda match: _LIGATURES[match[0]], _WIDE_SPACE.sub(" ", text))
    return compose(text)


def tidy(text: str) -> str:
    """Text taken from a page layout, without trailing spaces or more than two blank lines in a row."""
    lines = (line.rstrip() for line in clean(text).split("\n"))
    return _BLANK_LINES.sub("\n\n\n", "\n".join(lines)).strip("\n")
