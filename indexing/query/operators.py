"""Finds a query's words and phrases in an article's text."""

from collections.abc import Callable, Iterable
from functools import reduce

import numpy as np

from corpus import turkish
from corpus.law.article import Article
from corpus.law.clauses import Span
from corpus.law.store import ArticleStore
from indexing.arrays import Mask
from indexing.lexical import analyser
from indexing.lexical.index import LexicalIndex
from indexing.lexical.vocabulary import Vocabulary
from indexing.query.syntax import ParsedQuery, Phrase


def find_phrase(text: str, phrase: Phrase, vocabulary: Vocabulary) -> Span | None:
    """The first place where the words stand side by side, each with any case or plural ending."""
    wanted = [_noun(word, vocabulary) for word in phrase]
    words = list(analyser.WORD.finditer(analyser.normalise(text)))
    nouns = [_noun(word[1], vocabulary) for word in words]
    for start, noun in enumerate(nouns):
        if noun == wanted[0] and nouns[start : start + len(wanted)] == wanted:
            return words[start].start(), words[start + len(wanted) - 1].end(1)
    return None


def apply_operators(
    query: ParsedQuery, allowed: Mask, index: LexicalIndex, store: ArticleStore
) -> tuple[Mask, Callable[[int], bool]]:
    """The rows that may hold every required phrase, and the exact check of a row against all the operators."""
    allowed = reduce(np.logical_and, (_may_hold(phrase, index) for phrase in query.required), allowed)
    suspect = [(phrase, _may_hold(phrase, index)) for phrase in query.excluded]

    def accepts(row: int) -> bool:
        excluded = [phrase for phrase, may_hold in suspect if may_hold[row]]
        if not (query.required or excluded):
            return True
        article = store.by_row(row)
        return not any(_held(article, excluded, index)) and all(_held(article, query.required, index))

    return allowed, accepts


def _held(article: Article, phrases: Iterable[Phrase], index: LexicalIndex) -> Iterable[bool]:
    texts = (article.law if article.law.isdigit() else "", article.heading or "", article.text)
    return (any(find_phrase(text, phrase, index.vocabulary) for text in texts) for phrase in phrases)


def _may_hold(phrase: Phrase, index: LexicalIndex) -> Mask:
    nouns = [index.vocabulary.word_ids(word).noun for word in phrase if analyser.is_content(word)]
    return np.logical_and.reduce(index.holds(np.array(nouns, np.int64), np.arange(index.article_count)))


def _noun(word: str, vocabulary: Vocabulary) -> int | str:
    return vocabulary.word_ids(word).noun if analyser.is_content(word) else turkish.fold(word)
