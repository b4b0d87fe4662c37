"""What a document asks: the sentences that do, and the separate wishes in them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from agents.layout.layout import Layout
from agents.layout.lines import PROSE_WORDS
from agents.results import Wish
from agents.rules.extraction import Cues
from corpus.turkish.case import fold
from corpus.turkish.sentences import one_line, sentence_spans, split_sentences

_WORD = re.compile(r"[a-z]{2,}")
_ITEM_MARK = re.compile(r"(?:^|(?<=[\s:;]))\(?(\d\d?|[a-h])(?:\)|\.|\s?-)\s(?=\S)")
_ALPHABET = "abcdefgh"
# A wish ends on a verbal noun or a noun of action: `iptalini,`, `verilmesini ve`, `gönderilmesi;`.
_WISH_END = re.compile(
    r"(?:m[ae]s[iu]n[iu]|iptalini|iadesini|tazminini|kabulunu|duzeltilmesine)(?:[,;]| ve| ile)\s"
    r"|(?:m[ae]si|(?:ediyor|eder|istiyor|ister)(?:um|im|uz|iz)?)[,;]\s"
    r"|(?:[iu]n[iu]|m[ae]si|[iu][mz])[,;]?\s(?=ayrica\b|bir de\b)"
)
_ANNOUNCES_LIST = re.compile(r"\basagida|[:;]\s*\Z")
_TELLS = re.compile(r"(?:[dt][iu]r|[dt][iu][mk]?|yor(?:um|uz)?|y?[iu][mz])\.\s*\Z")
_LONGEST_REQUEST, _LONGEST_TEXT = 2000, 20_000
_MOST_WISHES = 20
_FEWEST_WORDS = 3


def find_wishes(layout: Layout) -> tuple[str | None, list[Wish]]:
    """The request on one line, and its parts. A quoted earlier message counts only where the new one asks nothing."""
    # A last sentence typed without its full stop may have passed for the signature.
    below = [line for line in layout.tail[:2] if line.start < layout.own_end and not line.field]
    texts = (
        layout.running_text(before=layout.quoted_from) if layout.quoted_from else "",
        layout.running_text(),
        layout.prose([line for line in below if line.folded.count(" ") >= PROSE_WORDS]),
    )
    return next((found for text in texts if (found := wishes_in(text, layout.cues))[0]), (None, []))


def wishes_in(text: str, cues: Cues) -> tuple[str | None, list[Wish]]:
    """`text` has one paragraph a line."""
    if len(text) > 2 * _LONGEST_TEXT:
        text = f"{text[:_LONGEST_TEXT]}\n{text[-_LONGEST_TEXT:]}"
    folded = fold(text)
    asked = _asking_sentences(text, folded, cues)
    items = _asked_list(folded, asked)
    pieces: list[tuple[int, int, int | None]] = [(start, end, number) for number, (start, end) in enumerate(items, 1)]
    listed = range(items[0][0], items[-1][1]) if items else range(0)
    for start, end in asked:
        # The words that lead into a list ask nothing of their own.
        if not (start <= listed.start < end or start in listed) or not items:
            pieces += [(*clause, None) for clause in _clauses(folded, start, end, cues)]
    wishes: list[Wish] = []
    topic = previous = 0
    for start, end, number in sorted(pieces)[:_MOST_WISHES]:
        is_new = "\n" in folded[previous:start] or cues["new_topic"].search(folded, previous, min(end, start + 30))
        told = split_sentences(text[max(previous, start - 300) : start].rpartition("\n")[2])
        topic, previous = topic + bool(wishes and is_new), end
        wishes.append(
            Wish(
                text=one_line(text[start:end]).strip(",; ")[:_LONGEST_REQUEST],
                number=number,
                topic=topic,
                after="".join(told[-1:]),
            )
        )
    request = " ".join(_without_number(one_line(text[start:end])) for start, end in asked)
    if len(request) > _LONGEST_REQUEST:
        request = request[:_LONGEST_REQUEST].rpartition(" ")[0]
    return request or None, wishes


def _asking_sentences(text: str, folded: str, cues: Cues) -> list[tuple[int, int]]:
    """A bare `Gereğini arz ederim` points back at the sentence before it."""
    asked, last_told, pointed_at = [], None, None
    for start, end in sentence_spans(text):
        sentence = folded[start:end]
        if _is_formula(sentence, cues):
            pointed_at = pointed_at or (last_told if "geregi" in sentence else None)
        elif cues["asking"].search(sentence):
            asked.append((start, end))
        else:
            last_told = start, end
    return asked or ([pointed_at] if pointed_at else [])


def _is_formula(folded: str, cues: Cues) -> bool:
    return all(cues["formula"].fullmatch(word[0]) for word in _WORD.finditer(folded))


def _asked_list(folded: str, asked: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The items of the last numbered list that asks. One whose items are statements only gives reasons."""
    for marks in reversed(list(_lists(folded))):
        line_end = folded.find("\n", marks[-1].end())
        stop = len(folded) if line_end < 0 else line_end
        stop = min([stop, *(end for _, end in asked if end > marks[-1].end())])
        items = list(zip((mark.end() for mark in marks), [*(mark.start() for mark in marks[1:]), stop], strict=True))
        inside = [any(start < end_ and start_ < end for start_, end_ in asked) for start, end in items]
        tells = sum(
            bool(_TELLS.search(folded[start:end])) and not asks
            for (start, end), asks in zip(items, inside, strict=True)
        )
        lead_in = folded[max(0, marks[0].start() - 300) : marks[0].start()]
        if 2 * tells < len(items) and (2 * sum(inside) > len(items) or (asked and _ANNOUNCES_LIST.search(lead_in))):
            return items
    return []


def _lists(folded: str) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    for mark in _ITEM_MARK.finditer(folded):
        number = int(mark[1]) if mark[1].isdigit() else _ALPHABET.index(mark[1]) + 1
        # Without its cedilla the `ç` of a list is a second `c`.
        if run and mark[1].isdigit() == run[0][1].isdigit() and len(run) + 1 in (number, number + (mark[1] >= "c")):
            run.append(mark)
        elif number == 1:
            yield from [run] if run[1:] else []
            run = [mark]
    yield from [run] if run[1:] else []


def _clauses(folded: str, start: int, end: int, cues: Cues) -> Iterator[tuple[int, int]]:
    cuts = [start]
    for match in _WISH_END.finditer(folded, start, end):
        before, after = folded[cuts[-1] : match.end()], folded[match.end() : end]
        if all(len(part.split()) >= _FEWEST_WORDS and not _is_formula(part, cues) for part in (before, after)):
            cuts.append(match.end())
    return pairwise([*cuts, end])


def _without_number(sentence: str) -> str:
    mark = _ITEM_MARK.match(sentence)
    return sentence[mark.end() :] if mark else sentence
