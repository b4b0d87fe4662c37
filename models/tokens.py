"""Text to token ids, safely from any number of threads."""

from dataclasses import dataclass

from tokenizers import Encoding, Tokenizer

# No text packs more than this many characters into a token on average, so the rest need not be read.
_CHARACTERS_PER_TOKEN = 16


@dataclass(frozen=True, slots=True)
class Tokens:
    ids: list[int]
    type_ids: list[int]


class SharedTokenizer:
    """Lengths are arguments, never state: one instance serves every thread, and both models of a profile."""

    def __init__(self, saved: bytes) -> None:
        self._tokenizer = Tokenizer.from_buffer(saved)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._markers = [
            token.content for token in self._tokenizer.get_added_tokens_decoder().values() if token.special
        ]

    def single(self, text: str, max_tokens: int) -> Tokens:
        room = max_tokens - self._tokenizer.num_special_tokens_to_add(False)
        return self._finish(self._encode(text, room))

    def pair(self, query: str, passage: str, max_tokens: int) -> Tokens:
        """The longer text is cut first."""
        room = max_tokens - self._tokenizer.num_special_tokens_to_add(True)
        first, second = self._encode(query, room), self._encode(passage, room)
        first.truncate(max(room // 2, room - len(second)))
        second.truncate(room - len(first))
        return self._finish(first, second)

    def _encode(self, text: str, room: int) -> Encoding:
        # Half of a surrogate pair is valid in JSON, and the tokenizer refuses it.
        head = text.strip()[: room * _CHARACTERS_PER_TOKEN].encode(errors="ignore").decode()
        # A "</s>" that a user types is text, not the end of the query.
        for marker in self._markers:
            head = head.replace(marker, f"{marker[0]} {marker[1:]}")
        encoding = self._tokenizer.encode(head, add_special_tokens=False)
        encoding.truncate(room)
        return encoding

    def _finish(self, first: Encoding, second: Encoding | None = None) -> Tokens:
        encoding = self._tokenizer.post_process(first, second)
        return Tokens(encoding.ids, encoding.type_ids)
