"""Names of people and offices as a letter writes them, with their endings."""

import re
from functools import cache

from agents.datafiles import load_data, word_list
from agents.memo import once
from corpus.turkish import fold, lower, title_case, upper
from corpus.turkish.harmony import VOWELS, high_vowel
from corpus.turkish.sentences import one_line

_WORD = re.compile(r"[^\W\d_]+")


def has_turkish_letters(text: str) -> bool:
    """As often as Turkish text has them; a template's label or two is not enough."""
    return sum(map(text.count, "çğıöşüÇĞİÖŞÜ")) * 60 > len(text)


@cache
def _office_words() -> dict[str, str]:
    return {fold(word): word for word in load_data("words.yaml")["office_words"]}


def is_abbreviation(word: str) -> bool:
    """`SGK` and `KVKK` by their lack of vowels, `CİMER` by the list."""
    folded = fold(word)
    return folded in abbreviations() or (len(word) < 6 and folded != "ltd" and not set(folded) & set(VOWELS))


@cache
def abbreviations() -> dict[str, str]:
    return {fold(word): word for word in load_data("words.yaml")["abbreviations"]}


@once
def office_name(name: str) -> str:
    """In title case, with the Turkish letters of common words put back. Mixed case and abbreviations are kept."""

    def spelled(match: re.Match[str]) -> str:
        word = match[0]
        if lower(word) in word_list("small_words") or match.string[: match.start()].endswith(("'", "’")):
            return lower(word)
        if known := _office_words().get(fold(word)):
            return title_case(known)
        if word.isupper() and is_abbreviation(word):
            return word
        return title_case(word) if word.isupper() or word.islower() else word

    return _WORD.sub(spelled, one_line(name))


def person_name(name: str) -> str:
    """`Ad SOYAD`."""
    *given, surname = name.split() or [""]
    return " ".join([*map(title_case, given), upper(surname) if given else title_case(surname)])


def is_office(name: str) -> bool:
    return fold(name.rpartition(" ")[2]) in _office_words() or _abbreviation_ending(name) is not None


def dative(name: str, *, person: bool = False) -> str:
    """`Akçova Valiliğine`, but `Elif KOÇAK'a`."""
    if not person and (ending := _abbreviation_ending(name)):
        return name + ending[0]
    stem, vowel = _stem_and_vowel(name, person)
    last = lower(name[-1:])
    buffer = "n" if last in "ıiuü" and not person else "y" if last in VOWELS else ""
    return stem + buffer + ("a" if vowel in "ıu" else "e")


def genitive(name: str, *, person: bool = False) -> str:
    """`Akçova Valiliğinin`, but `Elif KOÇAK'ın`."""
    if not person and (ending := _abbreviation_ending(name)):
        return name + ending[1]
    stem, vowel = _stem_and_vowel(name, person)
    return f"{stem}{'n' if lower(name[-1:]) in VOWELS else ''}{vowel}n"


def _stem_and_vowel(name: str, person: bool) -> tuple[str, str]:
    vowel = high_vowel(name)
    if person and fold(name.rpartition(" ")[2]) in word_list("front_names"):
        vowel = {"ı": "i", "u": "ü"}.get(vowel, vowel)
    return f"{name}'" if person else _softened(name), vowel


def _abbreviation_ending(name: str) -> list[str] | None:
    """Initials with no vowel are read letter by letter, and so end in an `e`: `SGK'ye`."""
    last = name.rpartition(" ")[2]
    initials = ["'ye", "'nin"] if last.isalpha() and not any(letter in VOWELS for letter in lower(last)) else None
    return load_data("words.yaml")["company_endings"].get(fold(last), initials)


def _softened(name: str) -> str:
    if fold(name).endswith(("lik", "luk", "dernek")):
        return name[:-1] + "ğ"
    return name + "'" if name[-1:].isupper() or not name[-1:].isalpha() else name


def is_capitalised(text: str) -> bool:
    return not any(word[0].islower() and word not in word_list("small_words") for word in text.split())


def capitalised(text: str) -> str:
    """Each word with a capital, as in a Konu line; capitals that are there already stay."""
    words = (title_case(text) if text.isupper() else text).split()
    return " ".join(w if index and w in word_list("small_words") else _with_capital(w) for index, w in enumerate(words))


def _with_capital(word: str) -> str:
    start = len(word) - len(word.lstrip('"“‘('))
    return word[:start] + upper(word[start : start + 1]) + word[start + 1 :]
