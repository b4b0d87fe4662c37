"""Cuts running text into clauses. Turkish closes a clause with its verb, so the cuts follow verbs."""

import re
from dataclasses import dataclass
from itertools import pairwise

from agents.layout.lines import NO_PERIOD
from agents.layout.wording import sentence_form
from corpus.turkish.case import fold
from corpus.turkish.sentences import sentence_spans

_LINE = re.compile(r"\S.*")
_ITEM_MARK = re.compile(
    rf"\(?(?:\d\d?|[a-h]|[ivx]{{1,4}})(?:\)|\.|\s?[-|])\s{NO_PERIOD}(?!madde|fikra|ben[dt]|hukuk|idare|icra)(?=\S)"
    r"|(?:[-•☒☑]|[\[(][x✓][\])])\s"
)
_UNTICKED = re.compile(r"(?:☐|\[ {1,2}\]|\( {1,2}\))(?:(?![\[(] ?[xX✓ ] ?[\])])[^☒☑☐\n])*+")
_CLAUSE_END = re.compile(
    # A verbal noun or a noun of action: `verilmesini,`, `iptaline,`, `gönderilmesi ve`.
    r"(?:m[ae](?:s[iu]|l[ae]r[iu]|m[iu]z|m)n?[iuae]|(?:iptal|iade|tazmin|kabul|redd|celb|teblig)s?[iu]n[iuae]"
    r"|(?:[iu]l|[ae]n)m[ae]s[iu]|m[ae]n[iu]z[iu]?)(?:,| ve| ile)\s"
    r"|(?:m[ae]s[iu]|[iu]n[ae]|uzere|m[ae]k|[dt][iu]g[iu]|[ae]c[ae]g[iu]| olup|m[iu]s|m[ae]kt[ae]),\s|;\s"
    # A finite verb that asks, with or without its stop.
    r"|(?:yor(?:um|uz)|(?:eder|ister|diler|sevinir)i[mz]|m[iu]s[iu]n[iu]z|[iu][ln]s[iu]n),?\s|(?:eder|ister|[iu]yor),\s"
    r"|\s(?=(?:ayrica|bir de|aksi (?:hal|takdir)\w+)\b)"
    r"|(?<=[:,;])\s(?=\(?(?:\d\d?|[a-h])[).-]\s)|\s(?=\([ivx]{1,4}\)\s|[☒☑]|\[[x✓]\])"
)
_FEWEST_WORDS = 2
_LONGEST_TEXT = 15_000


@dataclass(frozen=True, slots=True)
class TextClause:
    """`start` and `end` are offsets in the text that was cut, and `form` is its words in cue form."""

    text: str
    form: str
    start: int
    end: int
    sentence: int
    paragraph: int
    is_item: bool


def split_clauses(text: str) -> list[TextClause]:
    """`text` has one paragraph a line. Of a very long one, the two ends are read. An unticked box is not."""
    clauses: list[TextClause] = []
    sentence = 0
    for paragraph, line in enumerate(_LINE.finditer(_UNTICKED.sub(lambda box: " " * len(box[0]), text))):
        if line.start() > _LONGEST_TEXT and line.end() < len(text) - _LONGEST_TEXT:
            continue
        folded = fold(line[0])
        for start, end in sentence_spans(line[0]):
            if _LONGEST_TEXT < line.start() + start < len(text) - _LONGEST_TEXT:
                continue
            for first, last in pairwise(_cuts(folded, start, end)):
                mark = _ITEM_MARK.match(folded, first, last)
                first = mark.end() if mark else first
                words = line[0][first:last].strip()
                form = sentence_form(words)
                at = line.start() + first
                clauses.append(TextClause(words, form, at, at + len(words), sentence, paragraph, bool(mark)))
            # A list that hangs on one verb is one sentence, over however many lines.
            sentence += folded[end - 1] not in ",;:"
    return [clause for clause in clauses if clause.form.strip()]


def _cuts(folded: str, start: int, end: int) -> list[int]:
    cuts = [start]
    for match in _CLAUSE_END.finditer(folded, start, end):
        cut = match.end()
        if min(folded.count(" ", cuts[-1], cut), folded.count(" ", cut, end) + 1) >= _FEWEST_WORDS:
            cuts.append(cut)
    return [*cuts, end]
