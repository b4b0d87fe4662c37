"""Turns the writer's words round for a reply: `my` and `our` become `your`, and `your` becomes `our`."""

import re

from agents.datafiles import load_data, word_list
from corpus.turkish import fold, lower
from corpus.turkish.harmony import high_vowel
from corpus.turkish.lexicon import dictionary
from corpus.turkish.morphology import root

_WORD = re.compile(r"[^\W\d_]+")
_CASE = r"(?:[ıiuü]n?|[ae]|d[ae](?:n|ki)?|l[ae]|c[ae])?"
_PLURAL_OWNER = re.compile(rf"(?<=\w[aeıioöuü])[mn](?=[ıiuü]z{_CASE}$)")
_SINGULAR_OWNER = re.compile(rf"(\w+[aeıioöuü]m){_CASE}")
# A plural, a participle or a verbal noun: `belgelerim`, `ödediğim`, `yapacağım`, `atanmam`.
_SURELY_OWNED = re.compile(r"\w{2,}(?:l[ae]r[ıi]m|[dt][ıiuü]ğ[ıiuü]m|[ae]c[ae]ğ[ıi]m|[ln]m[ae]m)")
_FINITE = re.compile(
    r"\w+(?:yor\w*|[aeıiuü]y[ıiuü][mz]|[dt][ıiuü]k|s[ıiuü]n[ıiuü]z)|\w{3,}[lny]d[ıiuü]m|değilim|dilerim"
)
_WRITTEN_ELSEWHERE = re.compile(
    r"\b(?:[Aa]şağı|[Yy]ukarı)da(?:ki\b| (?:yazılı|belirtilen|yer alan|(?:belirtti|bildirdi|verdi)ğim(?:iz)?)\b)"
)
_POINTS_AT_ITSELF = re.compile(r"\b(?:yukarida|asagida|ekte|ekli|ekinde|ilisik|ilgi(?:de)?\b|bu (?:genelge|yazi|adr))")


def to_the_reader(clause: str) -> str | None:
    """None where a word cannot be turned with certainty, or the clause points at a part of its own document."""
    clause = _WRITTEN_ELSEWHERE.sub("belirtilen", clause)
    if _POINTS_AT_ITSELF.search(fold(clause)):
        return None
    turned = [_in_third_person(word) for word in _WORD.findall(clause)]
    words = iter(turned)
    return None if None in turned else _WORD.sub(lambda _: next(words) or "", clause)


def is_personal(text: str) -> bool:
    """Whether it surely speaks of `me`, `us` or `you`."""
    return any(_in_third_person(word) not in (None, word) for word in _WORD.findall(text))


def _in_third_person(word: str) -> str | None:
    small = lower(word).replace("â", "a")
    if small in word_list("impersonal") or small.endswith("name"):
        return word
    if pronoun := load_data("words.yaml")["pronouns"].get(small):
        return str(pronoun)
    if _FINITE.fullmatch(small) and root(small) != small:
        return None
    if plural := _PLURAL_OWNER.search(small):
        if small[: plural.end() + 2] == root(small) or (word[0].isupper() and "deniz" in small):
            return word
        word = word.replace("kurumun", "Kurumun") if word.startswith("kurumunuz") else word
        return word[: plural.start()] + ("n" if plural[0] == "m" else "m") + word[plural.end() :]
    singular = _SINGULAR_OWNER.fullmatch(small)
    if singular is None:
        return word
    owned = singular[1]
    match _is_owned(owned, small, capital=word[0].isupper()):
        case None:
            return None
        case True:
            return f"{word[: len(owned) - 1]}n{high_vowel(owned)}z{word[len(owned) :]}"
    return word


def _is_owned(owned: str, word: str, *, capital: bool) -> bool | None:
    """Whether the `m` that ends `owned` means `my`, as in `evim` and not in `eğitim`; None where it may be either."""
    forms = dictionary()
    if owned in word_list("own_things"):
        return True
    if owned in word_list("impersonal") or f"{word}k" in forms or forms.get(owned) == owned or forms.get(word) == word:
        return False
    if _SURELY_OWNED.fullmatch(owned):
        return True
    if owned not in forms:
        return False if capital else None
    stem = forms[owned]
    # After a verb it makes a noun (`değişim`) or a statement (`ederim`).
    return None if capital or f"{stem}mak" in forms or f"{stem}mek" in forms else True
