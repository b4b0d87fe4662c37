"""Gives a word back the Turkish letters that a keyboard took. No other letter is ever changed."""

from functools import cache

from agents.datafiles import load_data
from corpus.turkish import fold, lower
from corpus.turkish.lexicon import dictionary
from corpus.turkish.spelling import everyday_speller

_NAME_LISTS = ("provinces", "given_words", "given", "surnames")


def spell(folded: str, *, name: bool = False) -> str:
    speller = everyday_speller()
    if known := (name and _names().get(folded)) or speller.known(folded):
        return known
    best = speller.letters(folded)
    # A name with nothing Turkish in it is left as typed.
    return best if not name or any(best[:size] in dictionary() for size in range(3, len(best) + 1)) else folded


@cache
def _names() -> dict[str, str]:
    lists = load_data("names.yaml")
    return {fold(name): lower(name) for key in _NAME_LISTS for name in lists[key].split()}
