"""What is known of single words: names, places, and whether a word is an ordinary one. All of it is folded."""

import re
from collections import defaultdict
from collections.abc import Container
from functools import cache, lru_cache
from typing import Literal

from agents.datafiles import load_data
from corpus.turkish import fold, lower
from corpus.turkish.lexicon import dictionary_stems, entries, word_list
from corpus.turkish.morphology import AFTER_NOUN, AFTER_VERB

Nature = Literal[
    "never",
    "given",
    "given_word",
    "rare_given",
    "given_with_ending",
    "surname",
    "unknown",
    "rare_word",
    "rare_noun",
    "noun",
    "inflected",
]

# Endings take a or e and not both, but for -ken and -abilecek.
_DISHARMONY = re.compile(r"(?!.*(?:ken|bil|yor|ki))(?=.*a)(?=.*e)")
_CASE_ENDING = re.compile(r"n?[iu]n|y?[aeiu]|[dt][ae]n?|y?l[ae]|l[ae]r(?:[iu]n|[ae]|d[ae]n)?|[dt][iu]r")
# Endings that make new words, and surnames: Tunalı, Saylık, Sevinçer, Yorulmaz.
_DERIVED = re.compile(
    r"(?P<noun>.{3,})(?:l[iu]k?|c[iu]|s[iu]z|s[ae]l|l[ae]r)|(?P<verb>.{2,})(?:m[ae]z|[ae][nr]|[iu]c[iu])"
)
_SURNAME_ENDING = re.compile(
    r".{3,}(?:oglu|ogullari|gil|soy|zade|turk|han|tas|kaya|yan|enko|chuk|[oe]v|ovic|sk[iy]|dze|vili|s[eo]n|mann)"
)
_GIVEN_SHAPE = re.compile(r".{2,}(?:nur|gul|naz|can|han|iye|su|berk|alp|nisa)|(?:nur|gul|abd|ay)[a-z]{3,}")
# Saadettin is no `saadet` with an ending, but `hallettin` is a verb.
_ARABIC_NAME = re.compile(r".{2,}(?:[aeiu](?:tt|dd)in|ullah)")
# `ev sahibimiz`, `şoförünüz`. Joined to every role without regard to harmony, since the wrong forms are never typed.
_OURS_AND_YOURS = ("miz", "muz", "imiz", "umuz", "niz", "nuz", "iniz", "unuz")
_TURKISH_LETTERS = frozenset("çğıöşü")
_LONGEST_WORD = 40
_SHORTEST_STEM = 3
# Without its Turkish letters, a short name can pass for an odd word with endings: Barçın for bar-cı-n.
_LONGEST_LOOKALIKE = 6
_REMEMBERED = 50_000


class Lexicon:
    def __init__(self) -> None:
        written = load_data("names.yaml")
        lists = {name: frozenset(fold(words).split()) for name, words in written.items()}
        self._letters: defaultdict[str, set[str]] = defaultdict(set)
        for name in lower(" ".join(written[key] for key in ("given", "given_words", "surnames"))).split():
            self._letters[fold(name)].update(name)
        self.function_words = lists["function_words"]
        self.titles = lists["titles"]
        self.kin = lists["kin"] | {word + ending for word in lists["kin"] if word[-1] == "m" for ending in ("iz", "uz")}
        self.roles = self.kin | {word + ending for word in lists["roles"] for ending in ("", *_OURS_AND_YOURS)}
        self.honorifics = lists["honorifics"]
        self.named = lists["named"]
        self.calendar = lists["calendar"]
        self.place_heads = lists["place_heads"]
        self.trades = lists["trades"]
        self.place_prefixes = lists["place_prefixes"]
        self.provinces = lists["provinces"]
        self.surnames = lists["surnames"]
        self.given = lists["given"] | lists["given_words"]
        self._name_heads = self.given | self.surnames
        self.plain_given = lists["given"] - lists["given_words"]
        never = (
            "function_words",
            "titles",
            "kin",
            "roles",
            "honorifics",
            "named",
            "place_heads",
            "trades",
            "office_words",
            "form_words",
        )
        self.never_names = frozenset().union(*(lists[name] for name in never)) - self.surnames - self.given
        self.form_words = lists["form_words"]
        self.not_surnames = self.function_words | self.place_heads | self.trades | self.kin | self.form_words
        self.landmarks = frozenset(word for word, _ in entries("proper")) - self.given - self.surnames
        self.places = frozenset(word for word, _ in entries("locations-tr")) | self.provinces | self.landmarks
        self._rare_given = frozenset(word for word, _ in entries("person-names"))
        self._proper_nouns = self.places | {word for word, _ in entries("proper-from-corpus")}
        self._nouns, self._verbs = dictionary_stems()
        self._nouns |= self.never_names
        self._second_parts = lists["second_parts"]
        self._short_nouns = lists["short_nouns"]
        self._frequent = frozenset(fold(" ".join(filter(str.islower, word_list("first-10K").split()))).split())
        self.stems = lru_cache(_REMEMBERED)(self._find_stems)
        self.is_only_a_surname = lru_cache(_REMEMBERED)(self._is_only_a_surname)
        self.nature = lru_cache(_REMEMBERED)(self._nature)

    def is_surname(self, word: str) -> bool:
        return word in self.surnames or (self.nature(word) == "unknown" and bool(_SURNAME_ENDING.fullmatch(word)))

    def _is_only_a_surname(self, word: str) -> bool:
        return self.is_surname(word) and not (self.is_ordinary(word) or word in self.provinces)

    def is_from_a_name(self, word: str) -> bool:
        """A place, a name or a rare trade with the ending that makes a surname of it: `ilgazli`, `sogutculer`."""
        if word.endswith(("cilar", "ciler", "cular", "culer")):
            return word[:-5] in self._nouns and self._frequent.isdisjoint((word, word[:-3], word[:-5]))
        stem = word[:-2]
        is_proper = stem in self.places or stem in self._name_heads
        return word.endswith(("li", "lu")) and is_proper and len(stem) > _SHORTEST_STEM and stem not in self._frequent

    def is_compound(self, word: str) -> bool:
        """Built as most surnames are, of a name and a noun: `altinoluk`, `ozkaynak`."""
        cuts = range(2, len(word) - 2) if self.nature(word) in {"unknown", "rare_noun"} else ()
        return any(word[:cut] in self._name_heads and word[cut:] in self._nouns for cut in cuts[:_LONGEST_WORD])

    def is_honorific(self, word: str) -> bool:
        return word in self.honorifics or bool(without_ending(word, self.honorifics) and self.nature(word) != "surname")

    def spells_name(self, written: str) -> bool:
        """A name may be typed without its Turkish letters but gains none: `şema` is not Sema, nor `gazı` Gazi."""
        word = fold(written)
        return _TURKISH_LETTERS.intersection(written) <= self._letters[word] or not self.is_ordinary(word)

    def is_proper(self, word: str) -> bool:
        return word in self.given or word in self.surnames or word in self.provinces

    def is_ordinary(self, word: str) -> bool:
        """A dictionary word, with any usual endings."""
        return bool(self.stems(word))

    def _nature(self, word: str) -> Nature:
        """What the word would be in a name; `name_evidence.yaml` describes each kind."""
        if word in self.never_names or not re.search("[aeiouy]", word):
            return "never"
        if word in self.given:
            is_frequent = any(stem in self._frequent for stem in self.stems(word))
            return "given" if word in self.plain_given else "given_word" if is_frequent else "rare_given"
        if word in self.surnames:
            return "surname"
        stems = self.stems(word)
        if any(len(stem) > _LONGEST_LOOKALIKE - 2 and stem in self.never_names for stem in stems):
            return "never"
        is_everyday = word in self._frequent or any(
            len(stem) > _SHORTEST_STEM and stem in self._frequent for stem in stems
        )
        is_plural = bool(stems) and word.endswith(("ler", "lar"))
        if not (is_everyday or is_plural) and len(without_ending(word, self.plain_given) or "") > _SHORTEST_STEM:
            return "given_with_ending"
        if self._is_extended_name(word) and not is_everyday and word not in self._nouns and word not in self.places:
            return "rare_given"
        if _ARABIC_NAME.fullmatch(word) and not any(stem.endswith(("mak", "mek")) for stem in stems):
            return "rare_given"
        if not stems and self._is_full_name(word):
            return "given"
        if not stems and len(word) >= _SHORTEST_STEM:
            is_first_name = word in self._rare_given or _GIVEN_SHAPE.fullmatch(word)
            return "rare_given" if is_first_name and len(word) > _SHORTEST_STEM else "unknown"
        if word in self._rare_given and word not in self._frequent:
            return "rare_word"
        derived = _DERIVED.fullmatch(word)
        is_derived = derived and (derived["noun"] in self._nouns or derived["verb"] in self._verbs)
        if word in self._nouns or is_derived:
            return "noun" if word in self._frequent or len(word) < _SHORTEST_STEM else "rare_noun"
        is_lookalike = _SHORTEST_STEM <= len(word) <= _LONGEST_LOOKALIKE or word in self._proper_nouns
        return "rare_noun" if is_lookalike and not is_everyday else "inflected"

    def _is_extended_name(self, word: str) -> bool:
        """A first name with one of the usual second parts: `pelinsu`, `yigitcan`."""
        return any(word.endswith(part) and word.removesuffix(part) in self.given for part in self._second_parts)

    def _is_full_name(self, word: str) -> bool:
        """Typed without its space, as in a file name: `ayseyilmaz`."""
        cuts = range(_SHORTEST_STEM, min(len(word), _LONGEST_WORD) - _SHORTEST_STEM)
        is_joined = any(word[:cut] in self.plain_given and word[cut:] in self.surnames for cut in cuts)
        return is_joined and word not in self.places

    def _find_stems(self, word: str) -> tuple[str, ...]:
        stems = [word] if word in self._nouns else []
        last_mixed = min(word.rfind("a"), word.rfind("e"))
        for cut in range(len(word) - 1, 1, -1) if len(word) <= _LONGEST_WORD else ():
            stem = word[:cut]
            if cut <= last_mixed and _DISHARMONY.match(word, cut):
                break
            if stem in (self._nouns if cut >= _SHORTEST_STEM else self._short_nouns) and AFTER_NOUN.fullmatch(
                word, cut
            ):
                stems.append(stem)
            elif stem in self._verbs and AFTER_VERB.fullmatch(word, cut):
                stems.append(stem + ("mak" if stem + "mak" in self._nouns else "mek"))
        return tuple(stems)


def without_ending(word: str, names: Container[str]) -> str | None:
    """The name in a word written with no apostrophe: `yilmaz` in `yilmazin`."""
    for cut in range(len(word) - 1, max(_SHORTEST_STEM, len(word) - 6) - 1, -1):
        stem = word[:cut]
        if stem.endswith("g") and stem not in names:
            stem = stem[:-1] + "k"
        if stem in names and _CASE_ENDING.fullmatch(word, cut):
            return stem
    return None


@cache
def load_lexicon() -> Lexicon:
    return Lexicon()
