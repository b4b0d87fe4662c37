"""The form of a text that patterns are matched against. It is as long as the text, so offsets hold in both."""

import re

from agents.layout.line_ends import with_line_ends
from agents.rules.extraction import Cues
from corpus.turkish import fold
from corpus.turkish.lookalikes import as_letters

_ODD_SPACE = re.compile(r"[^\S\n\t ]|[\u200b\u00ad\ufeff]")
_DASH = re.compile("[‐‑‒–—−]")

_DIGIT_IN_WORD = re.compile(r"[01](?<=[a-z]{2}.)[a-z]")
_MISREAD_WORD = re.compile(r"\b(?=[a-z01]{3})[01]?(?:[a-z]++[01]?)++\b")
_SIGNS_OF_OCR = 2

_SINGLE_LINE_END = re.compile(r"\S *+\n *+\S")
_GAP_IN_SENTENCE = re.compile(r"[^\n]{20}[a-zçğıöşü,] *+\n\n *+[a-zçğıöşü]")
_SIGNS_OF_DOUBLE_SPACING = 2

# A label, or a word on a line of its own: `D A Ğ I T I M :`, `U Y G U N D U R`.
_SPACED_WORD = re.compile(r"\b(?:[a-z] ){3,12}[a-z](?= *:)|(?:^|(?<=  ))(?:[a-z] ){3,12}[a-z](?= *$)", re.MULTILINE)
_SPACED_LETTERS = re.compile(" [a-z] [a-z] ")
_SEMICOLON_LABEL = re.compile(r"^( *(?:ilgi|sayi|tarih|adres|konu|dagitim) ?);", re.MULTILINE)
_BEFORE_KEY = re.compile(r' (?<=", )(?="\w{1,30}":)')


def tidy(text: str, cues: Cues) -> str:
    """Folded, with one kind of space and of dash, OCR's digits as letters, and line ends as they were meant."""
    folded = _DASH.sub("-", _ODD_SPACE.sub(" ", fold(text)))
    if len(_DIGIT_IN_WORD.findall(folded)) >= _SIGNS_OF_OCR:
        folded = _MISREAD_WORD.sub(lambda word: as_letters(word[0]), folded)
    if not _SINGLE_LINE_END.search(folded) and len(_GAP_IN_SENTENCE.findall(text)) >= _SIGNS_OF_DOUBLE_SPACING:
        folded = folded.replace("\n\n", " \n")
    if _SPACED_LETTERS.search(folded):
        folded = _SPACED_WORD.sub(lambda word: word[0].replace(" ", "").ljust(len(word[0])), folded)
    folded = _SEMICOLON_LABEL.sub(r"\1:", folded) if ";" in folded else folded
    folded = _BEFORE_KEY.sub("\n", folded) if '",' in folded else folded
    return with_line_ends(text, folded, cues)
