"""A query's words as terms of the index."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from indexing.arrays import Floats, Integers
from indexing.lexical import analyser
from indexing.lexical.index import LexicalIndex
from indexing.lexical.vocabulary import Vocabulary, pair_id
from indexing.query.thesaurus import Thesaurus

THESAURUS_STRENGTH = 0.6
# A pasted text is searched by its weightiest terms, which keeps its cost near that of a question.
MOST_TERMS = 400
# A word that no statute holds is counted as a little rarer than most, when the share that matched is taken.
UNKNOWN_WORD_RARITY = 4.0


class Concept(NamedTuple):
    """A typed word. An article covers it by holding any of the terms: its root, or a statutory expression for it."""

    rarity: float
    terms: list[int]


@dataclass(frozen=True)
class Question:
    text: str
    """What the terms come from, in lower case and with its Turkish letters, however it was typed."""
    whole_text: str
    """The same with the names of laws left in, for the models and for plain BM25."""
    words: list[str]
    """The content words of `whole_text`."""
    terms: Integers
    weights: Floats
    """Each term's importance; less of it where the thesaurus added the term."""
    concepts: list[Concept]
    mass: float
    """The rarity of all the typed words: about the most that they could score."""
    unknown_share: float
    """The part of `mass` that belongs to words which neither the corpus nor the thesaurus holds."""
    is_document: bool = False


def read_question(text: str, index: LexicalIndex, thesaurus: Thesaurus | None, whole_text: str = "") -> Question:
    """Both texts have been through the speller."""
    vocabulary, words = index.vocabulary, analyser.words(text)
    typed = [word for word in words if analyser.is_content(word)]
    expressions = thesaurus.expand(words) if thesaurus else {}
    for first, second in pairwise(words):
        # Statutes join many words that people keep apart: `el koyma`, `iş yeri`, `kırk beş`.
        if first + second in vocabulary.analysed and first.isalpha() and analyser.is_content(second):
            for word in (first, second):
                expressions[word] = [*expressions.get(word, ()), first + second]
    added = {
        expression: _terms(analyser.content_words(expression), vocabulary)
        for expression in dict.fromkeys(chain.from_iterable(expressions.values()))
    }
    strengths = dict.fromkeys(chain.from_iterable(added.values()), THESAURUS_STRENGTH)
    strengths |= dict.fromkeys(_terms(typed, vocabulary), 1.0)
    terms = np.fromiter(strengths, np.int64, len(strengths))
    rarity = index.rarity(terms)
    weights = np.fromiter(strengths.values(), np.float32, len(terms)) * index.importance(terms, rarity)
    kept = np.argsort(-weights, kind="stable")[: min(MOST_TERMS, np.count_nonzero(weights))]

    # An expression's last term is its root if it is one word, and else a pair of its words.
    stand_ins = {word: [added[one][-1] for one in legal if added[one]] for word, legal in expressions.items()}
    concepts = _concepts(typed, stand_ins, dict(zip(strengths, rarity.tolist(), strict=True)), vocabulary)
    mass = max(sum(concept.rarity for concept in concepts), 1.0)
    return Question(
        text=text,
        whole_text=whole_text or text,
        words=analyser.content_words(whole_text) or typed,
        terms=terms[kept],
        weights=weights[kept],
        concepts=[concept for concept in concepts if concept.terms],
        mass=mass,
        unknown_share=sum(concept.rarity for concept in concepts if not concept.terms) / mass,
    )


def _terms(words: Sequence[str], vocabulary: Vocabulary) -> list[int]:
    """Those of the words, then of each two that stand one apart or side by side."""
    analysed = [vocabulary.word_ids(word) for word in words]
    roots = [ids.root for ids in analysed]
    pairs = [*zip(roots, roots[2:], strict=False), *pairwise(roots)]
    return [*chain.from_iterable(analysed), *(pair_id(*pair) for pair in pairs)]


def _concepts(
    typed: Sequence[str], stand_ins: dict[str, list[int]], rarity: dict[int, float], vocabulary: Vocabulary
) -> list[Concept]:
    concepts: dict[int, Concept] = {}
    for word in dict.fromkeys(typed):
        root = vocabulary.word_ids(word).root
        terms = concepts.setdefault(root, Concept(rarity[root] or UNKNOWN_WORD_RARITY, [])).terms
        terms += [term for term in (root, *stand_ins.get(word, ())) if rarity[term] and term not in terms]
    return list(concepts.values())
