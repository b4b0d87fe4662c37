"""Gives a word back the Turkish letters that a keyboard took. No other letter is ever changed."""

import re
from collections import Counter
from functools import cache, lru_cache
from math import log

from agents.datafiles import DATA, load_data
from corpus.turkish import fold, lower
from corpus.turkish.morphology import dictionary, stems

_WORD = re.compile(r"[^\W\d_]+")
_PLAIN_VOWELS = str.maketrans("âîû", "aiu")
_READINGS = {"c": "cç", "g": "gğ", "i": "iı", "o": "oö", "s": "sş", "u": "uü"}
_FOREIGN = re.compile("[qwx]|oo|ou")
_NAME_LISTS = ("provinces", "given_words", "given", "surnames")
_CONTEXT, _BEAM, _LONGEST_WORD = 5, 10, 40
# How far a context's own counts are drawn towards those of the next shorter one.
_SMOOTHING = 1.5
# Where both readings are words (`ise`, `işe`), changing a right one is the worse fault.
_AS_TYPED = 2
_IN_DICTIONARY = 8.0


@lru_cache(maxsize=20_000)
def spell(folded: str, *, name: bool = False) -> str:
    """`sikayet` gives `şikâyet`. A word that we have not met is spelled as its runs of letters usually are."""
    known = (name and _names().get(folded)) or _words().get(folded)
    if known or len(folded) > _LONGEST_WORD or _FOREIGN.search(folded):
        return known or folded
    readings = [(0.0, " ")]
    for letter in f"{folded} ":
        longer = [
            (score + _log_chance(start[-_CONTEXT:], reading), start + reading)
            for score, start in readings
            for reading in _READINGS.get(letter, letter)
        ]
        readings = sorted(longer, reverse=True)[:_BEAM]
    best = max((score + _IN_DICTIONARY * _known_share(word.strip()), word.strip()) for score, word in readings)[1]
    # A name with nothing Turkish in it is left as typed.
    return best if not name or any(best[:size] in dictionary() for size in range(3, len(best) + 1)) else folded


def _known_share(word: str) -> float:
    """How much of the word is in the dictionary, which lacks many a noun's endings."""
    return next((len(stem) / len(word) for stem in stems(word) if stem in dictionary()), 0.0)


def _log_chance(context: str, letter: str) -> float:
    runs, chance = _runs(), 0.03
    for start in range(len(context) - 1, -1, -1):
        if not (seen := runs.get(context[start:])):
            break
        chance = (runs.get(context[start:] + letter, 0) + _SMOOTHING * chance) / (seen + _SMOOTHING)
    return log(chance)


@cache
def _words() -> dict[str, str]:
    """The commonest spelling of each word of the shipped documents, in their lines that have Turkish letters."""
    texts = (path.read_text(encoding="utf-8") for path in sorted((DATA / "training").glob("*.yaml")))
    lines = "\n".join(line for text in texts for line in text.splitlines() if not line.isascii())
    uses = Counter(_WORD.findall(lower(lines)))
    by_use = "\n".join(sorted(uses, key=lambda word: (uses[word] * (_AS_TYPED if word.isascii() else 1), word)))
    return dict(zip(fold(by_use).split(), by_use.split(), strict=True))


@cache
def _names() -> dict[str, str]:
    lists = load_data("names.yaml")
    return {fold(name): lower(name) for key in _NAME_LISTS for name in lists[key].split()}


@cache
def _runs() -> Counter[str]:
    words = [f" {word.translate(_PLAIN_VOWELS)} " for word in {*_words().values(), *_names().values()}]
    sizes = range(1, _CONTEXT + 2)
    return Counter(word[at : at + size] for word in words for size in sizes for at in range(len(word) - size + 1))
