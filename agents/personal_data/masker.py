"""Placeholders for one document's personal data, the same wherever that data is written."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, compress, count

from agents.layout.layout import Layout
from agents.memo import once
from agents.personal_data.entities import find_entities
from agents.results import Entity, MaskedSpan
from agents.rules.rulebook import Rulebook
from corpus.turkish import fold
from corpus.turkish.dates import find_folded_dates

PLACEHOLDER = re.compile(r"\[[^\W\d_]+(?:-[^\W\d_]+)*-\d+\]")
# The kind of a finding that an official has said is no personal data.
NOT_PERSONAL = "not_personal"
_TOKEN = re.compile(r"([^\W\d_]+|\d+)")
# A shorter value, such as a year of birth, is too likely to mean something else where it comes again.
_SHORTEST_REPEAT = 5
_LONGEST_REPEAT = 40
_NATIONAL_DIGITS = 10


class Masker:
    """`text` is the masked document and `spans` says what was replaced, by offsets into the original."""

    def __init__(self, text: str, entities: Sequence[Entity], rules: Rulebook, *, shown: Collection[str] = ()) -> None:
        """`shown` are the kinds that stay readable this time."""
        self._cues = rules.extraction
        self._words = {kind: word for kind, word in rules.masking.placeholders.items() if kind not in shown}
        self._cleared = {_tokens(entity.text) for entity in entities if entity.kind == NOT_PERSONAL}
        self._reserved = set(PLACEHOLDER.findall(text))
        self._counts: Counter[str] = Counter()
        self._by_value: dict[tuple[str, str], str] = {}
        self._values: dict[str, str] = {}
        self._full_names: dict[str, list[tuple[str, ...]]] = {}
        self._repeats: dict[str, dict[int, dict[str, str]]] = {}
        self.spans = self._spans(text, entities)
        self.text = _replaced(text, self.spans)

    def mask(self, other: str) -> str:
        """Another text about the same case. Personal data that only it holds gets new placeholders."""
        layout = Layout(PLACEHOLDER.sub(lambda match: "\0" * len(match[0]), other), self._cues)
        entities = find_entities(layout, find_folded_dates(layout.folded), self._full_names)
        return _replaced(other, self._spans(other, [entity for entity in entities if self._is_personal(entity)]))

    def unmask(self, masked: str) -> str:
        """Each placeholder becomes its value as first written, a name in full."""
        return PLACEHOLDER.sub(lambda match: self._values.get(match[0], match[0]), masked)

    def _spans(self, text: str, entities: Sequence[Entity]) -> list[MaskedSpan]:
        personal = [entity for entity in entities if entity.kind in self._words]
        self._learn(personal)
        found = [*personal, *filter(self._is_personal, self._repeated(text))]
        spans: list[MaskedSpan] = []
        for entity in sorted(found, key=lambda entity: (entity.start, -entity.end)):
            if spans and entity.start < spans[-1].end:
                spans[-1].end = max(spans[-1].end, entity.end)
            else:
                placeholder = self._placeholder(entity)
                spans.append(
                    MaskedSpan(
                        kind=entity.kind, start=entity.start, end=entity.end, placeholder=placeholder, rule=entity.rule
                    )
                )
        return spans

    def _is_personal(self, entity: Entity) -> bool:
        return "\0" not in entity.text and _tokens(entity.text) not in self._cleared

    def _learn(self, entities: Iterable[Entity]) -> None:
        for entity in entities:
            tokens = _tokens(entity.text)
            if entity.kind == "person":
                for part in tokens:
                    names = self._full_names.setdefault(part, [])
                    if tokens not in names and len(names) < _LONGEST_REPEAT:
                        names.append(tokens)
            is_telling = len("".join(tokens)) >= _SHORTEST_REPEAT and (entity.kind != "person" or len(tokens) > 1)
            if is_telling and len(tokens) <= _LONGEST_REPEAT:
                self._repeats.setdefault(tokens[0], {}).setdefault(len(tokens), {})["".join(tokens)] = entity.kind

    def _repeated(self, text: str) -> Iterator[Entity]:
        """Known values where they come again without the label or the shape that gave them away."""
        if not self._repeats:
            return
        tokens, ends = _split(text)
        for index in compress(count(), map(self._repeats.__contains__, tokens)):
            for length, kinds in self._repeats[tokens[index]].items():
                kind = kinds.get("".join(tokens[index : index + length]))
                if kind and kind != "birth_place" and index + length <= len(tokens):
                    start, end = ends[2 * index], ends[2 * (index + length) - 1]
                    yield Entity(kind=kind, text=text[start:end], start=start, end=end, rule="repeat")

    def _placeholder(self, entity: Entity) -> str:
        tokens = _tokens(entity.text)
        value = " ".join(self._fullest(tokens)) if entity.kind == "person" else "".join(tokens)
        key = entity.kind, value[-_NATIONAL_DIGITS:] if entity.kind == "phone" else value
        if key not in self._by_value:
            self._by_value[key] = self._next_placeholder(entity.kind)
        placeholder, written = self._by_value[key], " ".join(entity.text.split())
        if placeholder not in self._values or len(tokens) > len(_tokens(self._values[placeholder])):
            self._values[placeholder] = written
        return placeholder

    def _fullest(self, parts: tuple[str, ...]) -> tuple[str, ...]:
        """The first longer name that holds all these parts: `Yılmaz` and `A. Yılmaz` are `Ayşe Yılmaz`."""
        for name in self._full_names.get(max(parts, key=len, default=""), []):
            initials = {part[0] for part in name}
            if len("".join(name)) > len("".join(parts)) and all(part in name or part in initials for part in parts):
                return self._fullest(name)
        return tuple(sorted(parts))

    def _next_placeholder(self, kind: str) -> str:
        """One that the document does not hold as text, which `unmask` would otherwise fill in."""
        while True:
            self._counts[kind] += 1
            placeholder = f"[{self._words[kind]}-{self._counts[kind]}]"
            if placeholder not in self._reserved:
                return placeholder


@once
def _split(text: str) -> tuple[list[str], list[int]]:
    """The tokens, and the offsets at which each starts and ends."""
    pieces = _TOKEN.split(fold(text))
    return pieces[1::2], list(accumulate(map(len, pieces)))


@once
def _tokens(value: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(fold(value)))


def _replaced(text: str, spans: Sequence[MaskedSpan]) -> str:
    parts, position = [], 0
    for span in spans:
        parts += [text[position : span.start], span.placeholder]
        position = span.end
    return "".join(parts) + text[position:]
