"""Line ends for a letter that was pasted as one line. Only spaces become line ends, so offsets hold."""

import re
from collections.abc import Iterator
from itertools import pairwise

from agents.rules.extraction import Cues
from corpus.turkish.dates import find_folded_dates

_LONG_LINE = re.compile(r"^.{150,}", re.MULTILINE)
_TOKEN = re.compile(r"\S+")
_WORD = re.compile(r"[a-z]+")
_LABEL_END = re.compile(r"(?<=[a-z.]) ?[:=](?!//)")
# `tarihi` and `konusu` belong to the word before them, and so does any label after `öğrenildiği`.
_NEEDS_OWNER = re.compile(r"(?:tarihi|konusu|yeri|saati|adi|eki)\b(?! (?:ve )?soyad)")
_OWNER = re.compile(r"\w+(?:[dt][iu]g[iu]|n[iu]n)")
_SENTENCE_END = re.compile(r"[.!?]+ |(?<=ederi[mz]),? (?=\d)")
_MAY_OPEN_FOOTER = re.compile(r"(?<= )(?:bu|guvenli|5070) ")
_HEADING_BELOW_TEXT = re.compile(r"(?<= )(?:o ?l ?u ?r|uygundur|asli gibidir|dagitim|imzalar)(?= )")
_AFTER_DATE = re.compile(r"(?:,? (?:saat:? ?)?\d\d:\d\d(?::\d\d)?)? (?!tarih|gun|saat|ile |[dt][ae]n? )")
_SAYIN = re.compile(r"(?<= )(?:sayin|sn\.?)(?: [a-z.]+){1,2}(?:(?: [a-z]+)?[,;])?(?= )")
_OPENS_WITH_COUNTRY = re.compile(r"(?:\w+ )?t\.? ?c\.? (?!kimlik|no|\d)")
_LABELS_OF_A_LETTER = 2
_LABEL_WORDS = 4
_LABEL_REACH = 50
_VALUE_WORDS = 3
_HEAD_REACH = 200


def with_line_ends(text: str, folded: str, cues: Cues) -> str:
    """Breaks up a document that is one line, or any long line with several labels."""

    whole = len(folded.strip())

    def broken(match: re.Match[str]) -> str:
        line = _PastedLine(text[match.start() : match.end()], match[0], cues)
        is_whole = len(match[0]) >= whole
        return line.broken() if is_whole or len(line.labels) >= _LABELS_OF_A_LETTER else match[0]

    return _LONG_LINE.sub(broken, folded)


class _PastedLine:
    """Each method yields offsets at which a line starts."""

    def __init__(self, text: str, folded: str, cues: Cues) -> None:
        self._text, self._folded, self._cues = text, folded, cues
        self._has_case = not (text.isupper() or text.islower())
        self.labels = dict(self._find_labels())

    def broken(self) -> str:
        starts = {0, len(self._folded), *self.labels, *self._sentences(), *self._below_text()}
        for start, end in pairwise(sorted(starts)):
            verb = self._cues["predicate"].search(self._folded, start, end)
            if self.labels.get(start, ("", 0))[0] not in {"text", "request"}:
                starts.update(self._above_text(start, verb.start() if verb else end, ends_in_verb=bool(verb)))
            if verb:
                break
        letters = list(self._folded)
        for start in starts:
            if start and letters[start - 1] == " ":
                letters[start - 1] = "\n"
        return "".join(letters)

    def _find_labels(self) -> Iterator[tuple[int, tuple[str, int]]]:
        """By its start, each label's kind and the start of its value."""
        for mark in _LABEL_END.finditer(self._folded):
            words = list(_WORD.finditer(self._folded, max(0, mark.start() - _LABEL_REACH), mark.start()))
            for first in range(max(0, len(words) - _LABEL_WORDS), len(words)):
                if kind := self._cues.label_kind(" ".join(word[0] for word in words[first:])):
                    start = words[first].start()
                    before = words[first - 1] if first and words[first - 1].end() == start - 1 else None
                    is_owned = before and (_OWNER.fullmatch(before[0]) or self._cues["not_own"].fullmatch(before[0]))
                    if not (is_owned or (before and _NEEDS_OWNER.match(self._folded, start))):
                        yield start, (kind, mark.end())
                    break

    def _sentences(self) -> Iterator[int]:
        """After each sentence. A request after the last verb stays with it, lest it pass for the signature."""
        verbs = list(self._cues["predicate"].finditer(self._folded))
        for verb in verbs:
            end = _SENTENCE_END.match(self._folded, verb.end())
            if end and not (verb is verbs[-1] and self._cues["asking"].search(self._folded, end.end())):
                yield end.end()

    def _below_text(self) -> Iterator[int]:
        for word in _MAY_OPEN_FOOTER.finditer(self._folded):
            in_footer = self._folded.endswith(("belge ", "belge, ", "evrak ", "gore "), 0, word.start())
            if not in_footer and self._cues.footer.match(self._folded, word.start(), word.start() + _HEAD_REACH):
                yield word.start()
        closing = self._cues["closing"].search(self._folded)
        for word in _HEADING_BELOW_TEXT.finditer(self._folded):
            if (
                self._text[word.start() : word.end()].isupper()
                if self._has_case
                else closing and closing.end() < word.start()
            ):
                yield from (word.start(), word.end() + 1)

    def _above_text(self, start: int, end: int, ends_in_verb: bool) -> list[int]:
        """The letterhead, title, date and addressee that stand before the first verb, or run on from a field."""
        kind, value = self.labels.get(start, ("", start))
        reach = min(end, value + _HEAD_REACH)
        starts = (
            [] if kind == "references" else [*self._dates(kind, value, reach), *self._addressee(kind, value, reach)]
        )
        if not start and not kind:
            starts += self._headings(min([reach, *starts[-1:]]))
        if ends_in_verb and kind:
            starts += self._text_start(kind, max([value, *starts]), end) if not starts else []
        return starts

    def _headings(self, end: int) -> Iterator[int]:
        if country := _OPENS_WITH_COUNTRY.match(self._folded):
            yield country.end()
        for word in _WORD.finditer(self._folded, 0, end):
            if self._is_small(word.start()) and word[0] not in {"ve", "ile"}:
                return
            if self._cues["title"].fullmatch(word[0]) or (country and self._cues["public_body"].fullmatch(word[0])):
                yield word.end() + 1

    def _dates(self, kind: str, start: int, end: int) -> Iterator[int]:
        """The first date, unless it is part of a sentence."""
        for date in find_folded_dates(self._folded[start:end])[:1]:
            after = _AFTER_DATE.match(self._folded, start + date.end)
            is_first = date.start <= 1
            if after and (is_first or not self._is_small(after.end())):
                yield from [after.end()] if is_first or kind == "number" else [start + date.start, after.end()]

    def _addressee(self, kind: str, start: int, end: int) -> Iterator[int]:
        if greeting := _SAYIN.search(self._folded, start + 2, end):
            yield from (greeting.start(), greeting.end() + 1)
            return
        for word in self._cues["addressee"].finditer(self._folded, start, end):
            after = word.end() + 1 + self._folded.startswith(",", word.end())
            is_shouted = self._text[word.start() : word.end()].isupper()
            if self._is_small(word.start()) or (self._is_small(after) and not is_shouted):
                continue
            if kind:
                tokens = list(_TOKEN.finditer(self._text, start, word.end()))[1:]
                shouted = [token for token in tokens if self._has_case and is_shouted and token[0].isupper()]
                yield from [token.start() for token in (shouted or tokens)[-_VALUE_WORDS - 1 :][:1]]
            yield after
            return

    def _text_start(self, kind: str, start: int, verb: int) -> Iterator[int]:
        """Where a field's value gives way to the first sentence: at the last capital before small letters."""
        if kind == "references" and (cited := self._cues["cited"].search(self._folded, start, verb)):
            yield cited.end() + 1 + self._folded.startswith(".", cited.end())
            return
        tokens = list(_TOKEN.finditer(self._text, start, verb))
        opens = (
            token
            for token, following in pairwise(tokens[1 + (kind != "subject") :])
            if token[0].istitle() and following[0].islower() and following[0] != "ve"
        )
        yield from (token.start() for token in [*opens, *tokens[_VALUE_WORDS:]][:1])

    def _is_small(self, offset: int) -> bool:
        return self._has_case and self._text[offset : offset + 1].islower()
