"""Turkish words without their suffixes. Words are in lower case and carry no circumflex."""

import re
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path

from corpus import turkish
from corpus.datafiles import read_lines

ROOT_FAMILIES = Path(__file__).parent / "data/root_families.txt"
_HEAD_OF_FAMILY = {root: line[0] for line in read_lines(ROOT_FAMILIES) for root in line}

# Written on folded letters, so `[iu]` stands for all of ı, i, u and ü.
_NOUN_SUFFIXES = re.compile(
    r"""
    (?:l[ae]r)?                                                             # plural
    (?:[iu]?[mn](?:[iu]z)?|s?[iu])?                                         # possessive
    (?:[yn]?[aeiu]|n?[dt][ae]n?|n?[iu]n|y?l[ae]|n?c[ae])?                   # case
    (?:ki(?:n\w*|ler\w*)?)?                                                 # relative
    (?:[dt][iu]r(?:l[ae]r)?|y?[dt][iu][mnk]?|y?m[iu]s|y?s[ae]|y?ken|y?[iu][mz])?  # copula
    """,
    re.VERBOSE,
)
# Older statutes write `olmıyan` and `ödenmiyecek` for `olmayan` and `ödenmeyecek`.
_OLD_VOWEL = re.compile(r"(?<=\w\w[ml])[ıiuü]y(?=([ae])(?:n|c[ae][kğ]|r[ae]k))")
_HARDENED = {"ğ": "k", "b": "p", "c": "ç", "d": "t"}
_VOWELS = "aeıioöuü"
_BACK_VOWELS = "aıou"
SHORTEST_STEM = 2
LONGEST_WORD = 40
# Words that the dictionary lacks are mostly long compounds, such as `zamanaşımı` and `mirasbırakan`.
UNKNOWN_ROOT_LETTERS = 7
# A shorter one, such as `işyeri`, loses its suffixes down to this length.
SHORTEST_UNKNOWN_ROOT = 5

_loading = threading.Lock()
_loaded: list[Mapping[str, str]] = []


def dictionary() -> Mapping[str, str]:
    """simplemma's Turkish forms with their roots. The first call takes about a second."""
    with _loading:
        if not _loaded:
            from simplemma.strategies.dictionaries import DefaultDictionaryFactory

            _loaded.append(DefaultDictionaryFactory().get_dictionary("tr"))
        return _loaded[0]


def is_noun_ending(ending: str) -> bool:
    """Whether a noun could take these suffixes."""
    return _NOUN_SUFFIXES.fullmatch(turkish.fold(ending)) is not None


def stems(word: str) -> Iterator[str]:
    """Every way to read the word as a noun with suffixes, longest stem first."""
    folded = turkish.fold(word)
    for length in range(len(word), SHORTEST_STEM - 1, -1):
        if _NOUN_SUFFIXES.fullmatch(folded, length):
            yield word[:length]
            if length < len(word) and word[length] in _VOWELS:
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


def harmonised(stem: str, folded_ending: str) -> str:
    """The stem with an ending that was typed without Turkish letters: `dilekçe` + `nizi`, `kayıt` + `larini`."""
    word = stem
    for letter in folded_ending:
        last = last_vowel(word)
        if letter == "i" and last in _BACK_VOWELS:
            letter = "ı"
        elif letter == "u" and last not in _BACK_VOWELS:
            letter = "ü"
        word += letter
    return word


def last_vowel(word: str) -> str:
    return next((letter for letter in reversed(word) if letter in _VOWELS), "e")


def _plural(stem: str) -> str:
    return stem + ("lar" if last_vowel(stem) in _BACK_VOWELS else "ler")


def _before_a_vowel(stem: str, vowel: str) -> Iterator[str]:
    """Undo what a suffix's vowel does to a stem: `borc`, `hakk` and `izn` stand for `borç`, `hak` and `izin`."""
    if stem[-1] in _HARDENED:
        yield stem[:-1] + _HARDENED[stem[-1]]
    if len(stem) > 2 and stem[-1] not in _VOWELS and stem[-2] not in _VOWELS:
        yield stem[:-1] if stem[-1] == stem[-2] else stem[:-1] + vowel + stem[-1]
