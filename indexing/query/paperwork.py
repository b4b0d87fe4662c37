"""What ranking knows of paperwork: its empty words, the laws that offices apply, and the words that point at each."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from corpus import turkish
from corpus.turkish.morphology import LONGEST_WORD
from indexing.datafiles import DATA, read_yaml
from indexing.lexical import analyser
from indexing.lexical.vocabulary import Vocabulary, word_ids

PAPERWORK = DATA / "paperwork.yaml"
_FIRST_LETTERS = re.compile(" (?=(...))")


@dataclass(frozen=True)
class Paperwork:
    boilerplate: frozenset[int]
    """Nouns, as terms."""
    office_laws: frozenset[str]
    cues: dict[str, list[tuple[str, frozenset[str]]]]
    """By its first letters, each cue of a field of law with that field's laws."""

    def without_boilerplate(self, text: str, vocabulary: Vocabulary) -> str:
        """Bare numbers go too: in a letter they number files, doors and parcels."""
        words = (word for word in analyser.words(text) if not word.isdigit() and len(word) <= LONGEST_WORD)
        return " ".join(word for word in words if vocabulary.word_ids(word).noun not in self.boilerplate)

    def laws_cued_by(self, text: str) -> set[str]:
        folded = f" {' '.join(analyser.words(turkish.fold(text)))} "
        likely = (cue for start in self.cues.keys() & _FIRST_LETTERS.findall(folded) for cue in self.cues[start])
        return {law for cue, laws in likely if cue in folded for law in laws}


@cache
def shipped_paperwork() -> Paperwork:
    data = read_yaml(PAPERWORK)
    office_laws = frozenset(map(str, data["office_laws"]))
    cues = defaultdict(list)
    for field in data["fields"]:
        for cue in field["cues"]:
            cues[cue[:3]].append((f" {cue}", frozenset(map(str, field["laws"]))))
    return Paperwork(
        boilerplate=frozenset(word_ids(word).noun for word in analyser.words(data["boilerplate"])),
        office_laws=office_laws,
        cues=dict(cues),
    )
