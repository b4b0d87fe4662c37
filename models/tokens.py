"""Text to token ids, safely from any number of threads."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tokenizers import Tokenizer

# No text packs more than this many characters into a token on average, so the rest need not be read.
_CHARACTERS_PER_TOKEN = 16


@dataclass(frozen=True, slots=True)
class Tokens:
    ids: list[int]
    type_ids: list[int]


class _Slot(NamedTuple):
    """A part of a model's input: one of its texts, or else a marker."""

    text: int | None
    marker: int
    type_id: int


class SharedTokenizer:
    """Lengths are arguments, never state: one instance serves every thread, and both models of a profile."""

    def __init__(self, saved: bytes) -> None:
        self._tokenizer = Tokenizer.from_buffer(saved)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._markers = [
            token.content for token in self._tokenizer.get_added_tokens_decoder().values() if token.special
        ]
        self._layouts = {1: self._layout(None), 2: self._layout("a")}

    def single(self, text: str, max_tokens: int) -> Tokens:
        return self._framed([self.ids(text, max_tokens - len(self._layouts[1]) + 1)])

    def pair(self, query: Sequence[int], passage: Sequence[int], max_tokens: int) -> Tokens:
        """Of two texts' `ids`, so that a text in many pairs is cut into tokens once. The longer is shortened first."""
        room = max_tokens - len(self._layouts[2]) + 2
        query = query[: max(room // 2, room - len(passage))]
        return self._framed([query, passage[: room - len(query)]])

    def ids(self, text: str, most: int) -> list[int]:
        """Without the markers that a model expects around them."""
        # Half of a surrogate pair is valid in JSON, and the tokenizer refuses it.
        head = text.strip()[: most * _CHARACTERS_PER_TOKEN].encode(errors="ignore").decode()
        # A "</s>" that a user types is text, not the end of the query.
        for marker in self._markers:
            head = head.replace(marker, f"{marker[0]} {marker[1:]}")
        return self._tokenizer.encode(head, add_special_tokens=False).ids[:most]

    def _layout(self, second: str | None) -> list[_Slot]:
        sample = self._tokenizer.encode("a", second)
        slots: list[_Slot] = []
        for text, token, type_id in zip(sample.sequence_ids, sample.ids, sample.type_ids, strict=True):
            if text is None or not slots or slots[-1].text != text:
                slots.append(_Slot(text, token, type_id))
        return slots

    def _framed(self, texts: Sequence[Sequence[int]]) -> Tokens:
        tokens = Tokens([], [])
        for slot in self._layouts[len(texts)]:
            run = [slot.marker] if slot.text is None else texts[slot.text]
            tokens.ids.extend(run)
            tokens.type_ids.extend([slot.type_id] * len(run))
        return tokens
