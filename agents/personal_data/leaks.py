"""A last look at masked text. It shares no pattern with the recognisers, so it does not share their blind spots."""

import re

from stdnum.tr import tckimlik

from agents.personal_data.lexicon import load_lexicon
from corpus.turkish import fold

_NUMBER = re.compile(r"\d(?:[\s()._/-]{0,3}\d){9,}")
_SIGNS = {
    "e-posta adresi": re.compile(r"@(?<=\w@)\w"),
    "adres": re.compile(r"\b(?:sok|sk|cad|cd|apt)\w*\W{1,3}no\W{1,3}\d"),
}
_BESIDE_PERSON = re.compile(r"\[kisi-\d+\] ([a-z]{3,})\b(?! (?:mah|cad|sok))")
_BEFORE_HONORIFIC = re.compile(r" (?:bey|hanim)\b")
_LAST_WORD = re.compile(r"[a-z]+\Z")


def find_leaks(masked: str) -> list[str]:
    """The kinds of personal data that seem to be left, in Turkish and without their values."""
    folded = fold(masked)
    kinds = [kind for kind, sign in _SIGNS.items() if sign.search(folded)]
    kinds += filter(None, (_number_kind(folded, match) for match in _NUMBER.finditer(folded)))
    if _has_name(masked, folded):
        kinds.append("kişi adı")
    return list(dict.fromkeys(kinds))


def _number_kind(folded: str, match: re.Match[str]) -> str | None:
    digits = "".join(filter(str.isdigit, match[0]))
    if len(digits) == 11 and tckimlik.is_valid(digits):
        return "T.C. kimlik numarası"
    if re.fullmatch(r"(?:90|0)5\d{9}", digits) and not re.match(r"\d\d[./]\d\d[./]\d{4}", match[0]):
        return "telefon numarası"
    return "IBAN" if len(digits) >= 20 and "tr" in folded[max(0, match.start() - 4) : match.start()] else None


def _has_name(masked: str, folded: str) -> bool:
    """Half a name beside a placeholder, or any capitalised word before `Bey` or `Hanım`."""
    lexicon = load_lexicon()
    for match in _BESIDE_PERSON.finditer(folded):
        if match[1] in lexicon.surnames and masked[match.start(1) : match.end(1)].istitle():
            return True
    for match in _BEFORE_HONORIFIC.finditer(folded):
        word = _LAST_WORD.search(folded, max(0, match.start() - 20), match.start())
        if word and word[0] not in lexicon.never_names and masked[word.start() : word.end()].istitle():
            return True
    return False
