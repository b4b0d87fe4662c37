"""Turkish words without their suffixes. Words are in lower case and carry no circumflex."""

import re
from collections.abc import Iterator
from pathlib import Path

from corpus import turkish
from corpus.datafiles import read_lines
from corpus.turkish.harmony import VOWELS, low_vowel
from corpus.turkish.lexicon import dictionary

ROOT_FAMILIES = Path(__file__).parent / "data/root_families.txt"
_HEAD_OF_FAMILY = {root: line[0] for line in read_lines(ROOT_FAMILIES) for root in line}

# Written on folded letters, so `[iu]` stands for all of ı, i, u and ü.
_INFLECTION = (
    r"(?:l[ae]r)?"  # plural
    r"(?:[iu]?[mn](?:[iu]z)?|s?[iu])?"  # possessive
    r"(?:[yn]?[aeiu]|n?[dt][ae]n?|n?[iu]n|y?l[ae]|n?c[ae])?"  # case
    r"(?:ki(?:n\w*|ler\w*)?)?"  # relative
    r"(?:[dt][iu]r(?:l[ae]r)?|y?[dt][iu](?:[mnk]|n[iu]z)?|y?m[iu]s|y?s[ae]|y?ken|y?[iu][mz]|s[iu]n[iu]z)?"  # copula
)
_DERIVATION = r"(?:l[iu][kg]|l[iu]|s[iu]z|c[iu]|s[ae]l){0,2}"
_VERB_ENDING = (
    r"(?:[iu]?[lns]|[dt][iu]r|t){0,3}(?:y?[ae]bil|y?[ae]?m[aeiu](?:y[ae]bil)?)?"
    r"(?:[iu]?yor|[iu]yo|[dt][iu][kgmn]?|m[iu]s|y?[ae]c[ae][kg]|m[ae][kz]?|m[ae]li|y?[ae]n|[aeiu]?r|y?[iu][ps]|y?[ae]r[ae]k"
    r"|y?[iu]nc[ae]|y?[iu]c[iu]|s[ae]|s[iu]n|y?[iu]n|m[ae]ks[iu]z[iu]n|y?[ae]l[iu]m)(?:s[ae]n[iu]z|m[iu]s[iu]n[iu]z)?"
)
_NOUN_SUFFIXES = re.compile(_INFLECTION)
# All that may follow a dictionary's noun or verb, with the endings that make new words.
AFTER_NOUN = re.compile(_DERIVATION + _INFLECTION)
AFTER_VERB = re.compile(_VERB_ENDING + _DERIVATION + _INFLECTION)
# Older statutes write `olmıyan` and `ödenmiyecek` for `olmayan` and `ödenmeyecek`.
_OLD_VOWEL = re.compile(r"(?<=\w\w[ml])[ıiuü]y(?=([ae])(?:n|c[ae][kğ]|r[ae]k))")
_HARDENED = {"ğ": "k", "b": "p", "c": "ç", "d": "t"}
SHORTEST_STEM = 2
LONGEST_WORD = 40
# Turkish adds suffixes only, so a word's first letters are a fair stem.
PREFIX_LETTERS = 5
# Words that the dictionary lacks are mostly long compounds, such as `zamanaşımı` and `mirasbırakan`.
UNKNOWN_ROOT_LETTERS = 7
# A shorter one, such as `işyeri`, loses its suffixes down to this length.
SHORTEST_UNKNOWN_ROOT = 5


def is_noun_ending(ending: str) -> bool:
    """Whether a noun could take these suffixes."""
    return _NOUN_SUFFIXES.fullmatch(turkish.fold(ending)) is not None


def stems(word: str) -> Iterator[str]:
    """Every way to read the word as a noun with suffixes, longest stem first."""
    folded = turkish.fold(word)
    for length in range(len(word), SHORTEST_STEM - 1, -1):
        if _NOUN_SUFFIXES.fullmatch(folded, length):
            yield word[:length]
            if length < len(word) and word[length] in VOWELS:
                yield from _before_a_vowel(word[:length], word[length])


def noun(word: str) -> str:
    """The word without case, number and person: `alacaklının` gives `alacaklı`, where its root is `al`."""
    bare, readings = root(word), list(stems(word))
    if bare in readings:
        return bare
    forms = dictionary()
    return next((stem for stem in readings if _plural(stem) in forms), bare)


def root(word: str) -> str:
    """The word without any suffix: `ödenmesi` and `ödemiyor` give `öde`."""
    forms = dictionary()
    for stem in stems(word):
        if (found := forms.get(stem)) is not None:
            return turkish.lower(found)
    cuts = range(SHORTEST_UNKNOWN_ROOT, len(word))
    return next((word[:cut] for cut in cuts if is_noun_ending(word[cut:])), word)[:UNKNOWN_ROOT_LETTERS]


def family(word: str) -> str:
    """The root, or the one that stands for its relatives: `devredilir` and `devri` give `devir`."""
    bare = root(_OLD_VOWEL.sub(lambda ending: "ay" if ending[1] == "a" else "ey", word))
    return _HEAD_OF_FAMILY.get(bare, bare)


def _plural(stem: str) -> str:
    return f"{stem}l{low_vowel(stem)}r"


def _before_a_vowel(stem: str, vowel: str) -> Iterator[str]:
    """Undo what a suffix's vowel does to a stem: `borc`, `hakk` and `izn` stand for `borç`, `hak` and `izin`."""
    if stem[-1] in _HARDENED:
        yield stem[:-1] + _HARDENED[stem[-1]]
    if len(stem) > 2 and stem[-1] not in VOWELS and stem[-2] not in VOWELS:
        yield stem[:-1] if stem[-1] == stem[-2] else stem[:-1] + vowel + stem[-1]
