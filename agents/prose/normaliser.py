"""Retypes a document's words for our own letter: out of capitals, and with their Turkish letters."""

import re
from collections.abc import Iterable

from agents.datafiles import load_data
from agents.prose.names import abbreviations, has_turkish_letters, is_abbreviation
from agents.prose.spelling import spell
from agents.results import Entity
from agents.rules.patterns import compile_patterns
from corpus.turkish import fold, lower, upper
from corpus.turkish.dates import MONTHS
from corpus.turkish.harmony import harmonised

_SAMPLE = 4000
# An address on the internet and a code are single tokens, so that they stay as typed.
_TOKEN = re.compile(r"(?<!\S)\S{0,64}(?:@|www\.|://)\S*|(?P<word>[^\W\d_]+)(?P<ending>['’][^\W\d_]+)?(?!\w)|\w+")
_PLACE_WORD = compile_patterns(load_data("words.yaml")["place_words"], " (?:%s)")
# Written apart, but it takes the vowel of the word before it.
_QUESTION = re.compile(r"m[iu](?:s[iu]n[iu]z|y[iu][mz]|d[iu]r)?")
_SHORTEST_SHOUT = 8


class TextNormaliser:
    """Changes nothing but case and Turkish letters, and nothing at all in a text that was typed well."""

    def __init__(self, text: str, entities: Iterable[Entity] = (), *, is_turkish: bool = True) -> None:
        self._is_turkish = is_turkish
        self.lacks_letters = is_turkish and not has_turkish_letters(text[:_SAMPLE])
        names = (entity.text for entity in entities if entity.kind == "person")
        self._names = {word for name in names for word in fold(name).split() if len(word) > 2}

    def letters(self, text: str, *, name: bool = False) -> str:
        """In its own case: `VALILIGI` gives `VALİLİĞİ`."""
        if not self.lacks_letters:
            return text
        return _TOKEN.sub(lambda token: self._with_letters(token, name), text)

    def sentence(self, text: str) -> str:
        """Capitals are lowered, and the names in a text that has no capitals get theirs."""
        if not self._is_turkish:
            return text
        spelled = self.letters(text)
        shouts = len(text) >= _SHORTEST_SHOUT and text.isupper()
        return _TOKEN.sub(self._recased, spelled) if shouts or text.islower() else spelled

    def _with_letters(self, token: re.Match[str], name: bool) -> str:
        word, ending = token["word"], token["ending"] or ""
        if not word or not word.isascii() or (word.isupper() and is_abbreviation(word)):
            return abbreviations().get(word.lower(), word) + ending if word else token[0]
        if token.string[token.start() - 1 : token.start()] in ("'", "’"):
            return word  # the ending of a number
        if _QUESTION.fullmatch(word.lower()):
            asked = spell(fold("".join(token.string[max(token.start() - 40, 0) : token.start()].split()[-1:])))
            spelled = harmonised(asked, word.lower())[len(asked) :]
        else:
            spelled = spell(word.lower(), name=name or word.lower() in self._names)
        small = harmonised(spelled, fold(ending)) if ending.isascii() else spelled + lower(ending)
        return "".join(upper(new) if old.isupper() else new for old, new in zip(token[0], small, strict=True))

    def _recased(self, token: re.Match[str]) -> str:
        word, ending = token["word"], lower(token["ending"] or "")
        if not word:
            return token[0]
        if is_abbreviation(word) and token.string[token.start() - 1 : token.start()] not in ("'", "’"):
            return (word if len(word) == 1 else upper(word)) + ending
        small, after = lower(word), fold(token.string[token.end() : token.end() + 15])
        is_place = _PLACE_WORD.match(after) or _PLACE_WORD.match(f" {fold(word)}")
        is_month = fold(word) in MONTHS and token.string[: token.start()].rstrip()[-1:].isdigit()
        is_name = ending or fold(word) in self._names or is_place or is_month
        return (upper(small[0]) + small[1:] if is_name else small) + ending
