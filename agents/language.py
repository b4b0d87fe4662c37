"""Whether a text is Turkish, however it is typed."""

import re
from functools import cache

from agents.datafiles import load_data
from agents.personal_data.lexicon import load_lexicon
from corpus.turkish import fold

_WORD = re.compile(r"[^\W\d_]{2,}")
_LINK = re.compile(r"(?<!\S)\S*?(?:@|://|www\.)\S*")
_NOT_OUR_LETTERS = re.compile("[^a-pr-wyz]")
_IN_LINK = ("@", "://", "www.")
_SAMPLE = 6000
_MOST_WORDS = 100
# Names and slips are in no dictionary, and a Turkish e-mail may end with a long notice in English.
_TURKISH_SHARE = 0.4
# Azerbaijani shares half its words with Turkish, so it is told by the rest: those with ə, x or q.
_RELATIVE_SHARE = 0.14


def is_turkish(text: str) -> bool:
    """True when enough of its words are Turkish ones, with or without their letters."""
    middle = max(0, (len(text) - _SAMPLE) // 2)
    sample = fold(text[middle : middle + _SAMPLE])
    words = _WORD.findall(_LINK.sub(" ", sample) if any(map(sample.__contains__, _IN_LINK)) else sample)
    words = words[:: len(words) // _MOST_WORDS + 1]
    lexicon, (distant, relative) = load_lexicon(), _foreign_words()
    turkish = related = 0
    for word in words:
        if word in relative or _NOT_OUR_LETTERS.search(word):
            related += 1
        elif word not in distant:
            turkish += lexicon.is_ordinary(word) or lexicon.is_proper(word)
    return bool(words) and turkish >= _TURKISH_SHARE * len(words) and related < _RELATIVE_SHARE * len(words)


@cache
def _foreign_words() -> tuple[frozenset[str], frozenset[str]]:
    lists = load_data("foreign_words.yaml")
    return frozenset(fold(lists["distant"]).split()), frozenset(fold(lists["relative"]).split())
