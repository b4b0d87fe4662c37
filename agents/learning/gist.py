"""What the encoder reads of a document: its subject and opening, spelled the same however it was typed."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping

from agents.learning.canonical import CanonicalText, words
from corpus.turkish import fold, lower

_GIST_WORDS, _GIST_WITHIN = 56, 1200
_WORD = re.compile(r"[^\W\d_]+")
_FORMALITIES = re.compile(r"\b(?:sayi|konu|tarih|ilgi|tarihli|sayili|sayin|merhaba\w*|[a-z]|\w+l[iu]g[iu]n[ae])\b")
_SHORTEST_STEM = 4
_VOWELS = "aeıioöuü"
# Vowel harmony: what a suffix's `i` or `u` stands for after each vowel.
_HARMONY = {("a", "i"): "ı", ("ı", "i"): "ı", ("ö", "u"): "ü", ("ü", "u"): "ü"}


class Speller:
    """Gives folded words their Turkish letters back, since the encoder understands `ödeme` better than `odeme`."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self.spellings = spellings
        self._known = sorted(spellings)

    @classmethod
    def from_texts(cls, texts: Iterable[str]) -> "Speller":
        counts = Counter(word for text in texts if not text.isascii() for word in _WORD.findall(lower(text)))
        return cls({fold(word): word for word, _ in reversed(counts.most_common())})

    def spell(self, word: str) -> str:
        if word in self.spellings:
            return self.spellings[word]
        place = bisect_left(self._known, word)
        neighbours = self._known[max(place - 1, 0) : place + 1]
        shared, nearest = max(((_shared_letters(word, known), known) for known in neighbours), default=(0, ""))
        stem = self.spellings[nearest][:shared] if shared >= _SHORTEST_STEM else ""
        return _harmonise(stem, word[len(stem) :])


def gist(page: CanonicalText, speller: Speller) -> str:
    return " ".join(map(speller.spell, words(_FORMALITIES.sub("", page.body[:_GIST_WITHIN]))[:_GIST_WORDS]))


def _shared_letters(first: str, second: str) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((place for place, (one, other) in pairs if one != other), min(len(first), len(second)))


def _harmonise(stem: str, rest: str) -> str:
    vowel = next((letter for letter in reversed(stem) if letter in _VOWELS), "")
    letters = [stem]
    for letter in rest:
        letters.append(_HARMONY.get((vowel, letter), letter))
        if letters[-1] in _VOWELS:
            vowel = letters[-1]
    return "".join(letters)
