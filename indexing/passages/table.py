"""What the index holds of each article: its passages, then the bank's questions on them."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from corpus import turkish
from corpus.law.article import Article
from corpus.turkish.morphology import PREFIX_LETTERS
from indexing.arrays import Integers, Mask, PackedLines, packed, ranges
from indexing.passages.bank import PlacedQuestion
from indexing.passages.splitting import Passage, is_encoded, model_text, split_article
from models.profiles import PASSAGE_CHARACTERS

Keys = NDArray[np.uint64]


def passage_key(text: str) -> int:
    """A vector belongs to a text, wherever in whichever corpus that text stands."""
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest())


@dataclass(frozen=True, eq=False)
class PassageTable:
    """One entry for each passage and each question, in the order of the articles."""

    article_count: int
    rows: NDArray[np.int32]
    """The row of the entry's article in the article store."""
    starts: NDArray[np.int32]
    ends: NDArray[np.int32]
    """With `starts`, a passage's span, or the part of its passage that a question is about."""
    passages: NDArray[np.int32]
    """The entry of the passage that answers a question; a passage's own entry."""
    keys: Keys
    questions: Sequence[str]
    """Empty for a passage."""

    @classmethod
    def of_articles(
        cls,
        articles: Sequence[Article],
        questions: Iterable[list[PlacedQuestion]] | None = None,
        passage_characters: int = PASSAGE_CHARACTERS,
    ) -> Self:
        places: list[tuple[int, int, int, int]] = []
        texts: list[str] = []
        for row, (article, asked) in enumerate(zip(articles, questions or [[]] * len(articles), strict=True)):
            passages, first = split_article(article, passage_characters) if is_encoded(article) else [], len(places)
            places += [(row, passage.start, passage.end, first + at) for at, passage in enumerate(passages)]
            texts += [""] * len(passages)
            for question in asked if passages else ():
                at = _answering(question, passages)
                span = max(question.start, passages[at].start), min(question.end, passages[at].end)
                places.append((row, *span, first + at))
                texts.append(question.text)
        keys = [
            passage_key(text or model_text(articles[row], start, end))
            for (row, start, end, _), text in zip(places, texts, strict=True)
        ]
        rows, starts, ends, owners = np.array(places, np.int32).reshape(-1, 4).T.copy()
        return cls(len(articles), rows, starts, ends, owners, np.array(keys, np.uint64), texts)

    @classmethod
    def joined(cls, tables: Sequence["PassageTable"]) -> Self:
        """The articles of one table after those of another."""
        first_rows = np.cumsum([0, *(table.article_count for table in tables)]).tolist()
        first_entries = np.cumsum([0, *map(len, tables)]).tolist()
        return cls(
            first_rows[-1],
            np.concatenate([table.rows + first for table, first in zip(tables, first_rows, strict=False)]),
            np.concatenate([table.starts for table in tables]),
            np.concatenate([table.ends for table in tables]),
            np.concatenate([table.passages + first for table, first in zip(tables, first_entries, strict=False)]),
            np.concatenate([table.keys for table in tables]),
            PackedLines(np.concatenate([packed(table.questions) for table in tables])),
        )

    def arrays(self) -> dict[str, Any]:
        columns = {name: getattr(self, name) for name in ("article_count", "rows", "starts", "ends", "passages")}
        return columns | {"keys": self.keys, "questions": packed(self.questions)}

    @classmethod
    def of_arrays(cls, saved: Mapping[str, Any]) -> Self:
        spans = saved["rows"], saved["starts"], saved["ends"], saved["passages"]
        return cls(int(saved["article_count"]), *spans, saved["keys"], PackedLines(saved["questions"]))

    def __len__(self) -> int:
        return len(self.keys)

    def span(self, entry: int) -> tuple[int, int]:
        return int(self.starts[entry]), int(self.ends[entry])

    def encoder_text(self, entry: int, article: Article) -> str:
        return self.questions[entry] or model_text(article, *self.span(entry))

    @cached_property
    def bounds(self) -> Integers:
        """The entries of article `row` are those from `bounds[row]` up to `bounds[row + 1]`."""
        return np.searchsorted(self.rows, np.arange(self.article_count + 1))

    @cached_property
    def is_question(self) -> Mask:
        return self.passages != np.arange(len(self))

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.keys.tobytes()).hexdigest()[:16]

    def entries_of(self, rows: Integers) -> tuple[Integers, Integers]:
        """The entries of these articles one after another, and how many each has."""
        firsts = self.bounds[rows]
        counts = self.bounds[rows + 1] - firsts
        return ranges(firsts, counts), counts

    def locate(self, keys: Keys) -> tuple[Integers, Integers]:
        """Every entry that has one of `keys`, and for each the index of its key. A text may stand in many laws."""
        order, ordered = self._by_key
        # Keys in rising order are found several times sooner.
        places = np.argsort(keys)
        firsts, ends = (np.searchsorted(ordered, keys[places], side) for side in ("left", "right"))
        return order[ranges(firsts, ends - firsts)], np.repeat(places, ends - firsts)

    @cached_property
    def _by_key(self) -> tuple[Integers, Keys]:
        order = np.argsort(self.keys)
        return order, self.keys[order]


def _answering(question: PlacedQuestion, passages: list[Passage]) -> int:
    """Of the passages that a long paragraph was cut into, the one with the question's most telling words."""
    inside = [at for at, one in enumerate(passages) if one.start < question.end and question.start < one.end] or [0]
    if len(inside) == 1:
        return inside[0]
    texts = [turkish.normalise(passages[at].text) for at in inside]
    stems = sorted({word[:PREFIX_LETTERS] for word in turkish.normalise(question.text).split() if len(word) > 3})
    held = np.array([[stem in text for text in texts] for stem in stems], np.float32).reshape(-1, len(texts))
    return inside[int((held / np.maximum(held.sum(axis=1, keepdims=True), 1)).sum(axis=0).argmax())]
