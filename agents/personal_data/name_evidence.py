"""The evidence that a run of words is a person's name, weighed by `name_evidence.yaml`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from agents.datafiles import load_data, word_list
from agents.personal_data.lexicon import without_ending
from agents.personal_data.words import PLAIN_WORDS, Word, Words

FIRST_NAMES = frozenset({"given", "given_word", "rare_given"})
_OWN_NUMBER = re.compile(r"[ ,(\t|-]{1,4}(?:(?:t\.? ?c\.?|tckn)[a-z:. ]{0,18})?(?:[1-9]\d{10}|0 ?5\d\d[ -]?\d{3})")
_LONGEST_ABBREVIATION = 4
_SHORT_WORD = 3
_NEARBY = 5
_RARE = frozenset({"unknown", "rare_word"})


class Evidence:
    """`known` holds the parts of the names found so far, and `last_name_end` the offset at which the latest ends."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._lexicon = words.lexicon
        self._weights = load_data("name_evidence.yaml")
        self.enough: float = self._weights["enough"]
        self.sure: float = self._weights["sure"]
        self.known: set[str] = set()
        self.last_name_end = 0
        town_heads = tuple(word_list("town_heads"))
        self._towns = {
            word.key
            for word, following in pairwise(words.all)
            if following.key.startswith(town_heads) and following.line is word.line and word.nature != "surname"
        }
        running = [word for word in words.all if word.line.field is None]
        self._uses_capitals = sum(word.capital for word in running) > self._weights["capitals_share"] * len(running)

    def score(self, index: int, name: list[Word]) -> float:
        words, signs = self._weights["words"], self._weights["signs"]
        first = self._as_first(name[0], alone=len(name) == 1)
        if len(name) == 1 and first in PLAIN_WORDS and self.is_relative(index):
            first = "given_word"
        score = words[first][0]
        score += sum(words[self._as_middle(word)][1] for word in name[1:-1])
        if len(name) > 1:
            score += words[self._as_last(name[-1])][2]
        if score < self._weights["hopeless"]:
            return score
        return score + sum(signs[sign] for sign in (*self._spelling(index, name), *self._context(index, name)))

    def _as_first(self, word: Word, alone: bool) -> str:
        if len(word.key) == 1:
            return "never" if alone else "initial"
        if self.known and self.is_known(word):
            return "known" if alone or word.nature in FIRST_NAMES else "known_surname"
        if word.nature == "given_with_ending" and not alone:
            return "given_word"
        return (
            "plain_surname"
            if self._lexicon.is_only_a_surname(word.key) and word.nature not in FIRST_NAMES
            else word.nature
        )

    def _as_middle(self, word: Word) -> str:
        return word.nature if word.nature == "given_with_ending" else self._as_first(word, alone=False)

    def _as_last(self, word: Word) -> str:
        if len(word.key) == 1:
            return "initial"
        if self._lexicon.is_only_a_surname(word.key):
            return "plain_surname"
        if word.key in self._lexicon.surnames or (self.known and self.is_known(word)):
            return "surname"
        if word.nature in {"inflected", "rare_noun"} and without_ending(word.key, self._lexicon.surnames):
            return "surname_with_ending"
        return (
            "compound" if self._lexicon.is_compound(word.key) or self._lexicon.is_from_a_name(word.key) else word.nature
        )

    def is_relative(self, index: int) -> bool:
        """`kardeşim onuru arayın`: after a word of kinship, a first name with an ending is no everyday word."""
        is_kin = self._words.cue_before(index) == "kin"
        return is_kin and without_ending(self._words.all[index].key, self._lexicon.given) is not None

    def is_known(self, word: Word) -> bool:
        if word.nature == "unknown" and len(word.key) > _SHORT_WORD + 2 and word.key[1:] in self.known:
            return True  # a user name: `ayilmaz`
        stem = word.key if word.key in self.known else without_ending(word.key, self.known)
        # `karada` is not Mr Kara.
        return stem is not None and (
            stem == word.key or word.capital or word.nature != "inflected" or stem in self._lexicon.given
        )

    def _spelling(self, index: int, name: list[Word]) -> Iterator[str]:
        first, last = name[0], name[-1]
        if all(word.capital for word in name):
            yield from self._capitals(index, name)
        elif any(word.capital for word in name):
            yield "case_changes"
        if self._uses_capitals and last.small and last.nature != "given" and self._lexicon.is_ordinary(last.key):
            yield "small_everyday_word"
        if self._are_strangers(index, name):
            yield "strangers"
        if last.suffixed:
            yield "apostrophe"
        if first.shouted and last.shouted and len(last.key) <= _LONGEST_ABBREVIATION and last.nature == "unknown":
            yield "abbreviation"

    def _are_strangers(self, index: int, name: list[Word]) -> bool:
        """With no capitals to go by: words of no dictionary side by side, amid words that are Turkish."""
        is_odd = all(word.nature == "unknown" and len(word.key) > _SHORT_WORD and not word.capital for word in name)
        if len(name) == 1 or not is_odd or (name[0].small and self._uses_capitals):
            return False
        around = self._words.all[max(0, index - _NEARBY) : index + len(name) + _NEARBY]
        return sum(word.nature == "unknown" for word in around) == len(name)

    def _capitals(self, index: int, name: list[Word]) -> Iterator[str]:
        words, end = self._words, index + len(name) - 1
        opens, cue = words.opens_sentence(index), words.cue_before(index)
        goes_on = (
            words.joins(end) and words.all[end + 1].capital and words.all[end + 1].key not in self._lexicon.honorifics
        )
        previous = None if opens or cue or not words.joins(index - 1) else words.all[index - 1]
        # A sentence's first word has a capital whatever it is.
        only_opens = previous and previous.nature == "inflected" and words.opens_sentence(index - 1)
        in_phrase = goes_on or (previous and previous.capital and not only_opens)
        if not (opens or in_phrase):
            yield "capitals_in_sentence"
            if name[0].nature == "given_word":
                yield "first_name_in_sentence"
        if goes_on and name[-1].nature in PLAIN_WORDS and not cue:
            yield "part_of_title"
        if len(name) > 1:
            yield "capitals"
            shouted = [word.shouted for word in name]
            if shouted != sorted(shouted):
                yield "case_changes"
            elif shouted[-1] and not shouted[0]:
                yield "surname_in_capitals"

    def _context(self, index: int, name: list[Word]) -> Iterator[str]:
        words, lexicon = self._words, self._lexicon
        cue, following = words.cue_before(index), words.after(index + len(name) - 1)
        if cue:
            yield cue
        may_be_listed = name[0].nature in FIRST_NAMES or (name[0].capital and name[0].nature in _RARE)
        if self.last_name_end and may_be_listed and words.goes_on_list(self.last_name_end, index):
            yield "listed"
        if lexicon.is_honorific(following):
            yield "honorific"
        if following in lexicon.named:
            yield "named"
        if len(name) > 1 and _OWN_NUMBER.match(words.layout.folded, name[-1].end):
            yield "before_number"
        if words.stands_alone(name[0], name[-1]):
            yield "alone"
        if cue != "kin":
            yield from self._other_meanings(name)

    def _other_meanings(self, name: list[Word]) -> Iterator[str]:
        first, last, lexicon = name[0], name[-1], self._lexicon
        if first.key in lexicon.given and len(name) > 1 and last.nature not in PLAIN_WORDS:
            return
        is_place_or_day = first.key in lexicon.calendar or first.key in lexicon.provinces
        is_place_or_day = is_place_or_day or (len(name) == 1 and first.key in lexicon.landmarks)
        if first.key in self._towns:
            yield "town"
        elif is_place_or_day or (last.key in lexicon.provinces and last.key not in lexicon.surnames):
            yield "place_or_day"
        elif first.nature != "given_with_ending" and all(
            word.key in lexicon.places and word.key not in lexicon.given for word in name
        ):
            yield "village"
