"""The passages that a text puts in the law's mouth, and the citation that each belongs to."""

import bisect
import re
from collections.abc import Sequence
from dataclasses import dataclass

from corpus.law.citations import Citation
from corpus.law.clauses import Span
from corpus.turkish import fold
from corpus.turkish.sentences import sentence_spans

_MARKED = re.compile(
    r"“((?:[^“”\"]|“[^“”]{1,200}”|\"[^“”\"]{1,80}\"(?=[^“\"]{0,600}”)){1,6000}+)[”\"]"
    r"|\"([^\"“”]{1,6000})[\"”]|«([^«»]{1,6000})»|(?<!\w)‘‘?(.{1,2000}?)’’?(?!\w)|(?<![\w'])''?(\w.{1,2000}?)''?(?!\w)"
)
# The rest are matched against folded text.
_BLOCK = re.compile(
    r"(?:soyledir|su sekildedir|aynen|asagidaki gibidir|soyle der) ?[:;]\s*+([^“\"«‘'\s][^\n]{30,6000})"
)
_AS_LAW = re.compile(
    r"[\s,.;]*(?:\([^()]{1,60}\)\s*)?(?:seklinde(?:ki)?\s+|biciminde(?:ki)?\s+|yolundaki\s+|acik\s+|amir\s+)*"
    r"(?:hukm|hukum|denil|denmek|duzenle|kural|ongor|ibare|tanimla|amir)"
)
# Words of a party, a court or a paper, and titles.
_AS_OTHER = re.compile(
    r"[\s,.;]*(?:\w+\s+){0,4}?(?:demis|dedi|diyerek|beyan|iddia|savun"
    r"|mesaj|sozler|ileri sur|karar ver|gerekce|cevab?[pi]|talep e|soyle[dm])"
    r"|\s*(?:kenar |yan )?(?:baslik|konulu|adli|isimli|unvanli)"
)
_SPEAKER = re.compile(
    r"\b(?:dilekce|basvuru|yazi|karar|rapor|beyan|ifade|savunma|cevab|sozlesme|tutanag|ilam|gerekce)(?:s?i|u|ler[i]|lar[i])?n?d[ae]\b"
    r"|\b(?:basvuran|basvurucu|davaci|davali|muvekkil\w*|tanik|yargitay|danistay|mahkeme|yazar)(?: ise)?[ ,:]*$"
)
_SOURCE_FOLLOWS = re.compile(r"[\s.,]*(?:[(\[–—-]\s*(?:bkz\.?\s*)?|bu (?:hukum|kural|duzenleme|ifade),?\s*)")
_NAMES_A_PROVISION = re.compile(r"\b(?:madde|fikra|ben[dt]|hukm|hukum|kanun|yonetmeli|duzenleme|buna gore)")
_MIN_WORDS = 3
_ADJACENT = 12


@dataclass(frozen=True)
class Quotation:
    span: Span
    citations: list[int]
    """Indexes of the citations that it may belong to; it needs to fit only one."""
    is_certain: bool
    """The sentence says that these are the law's words. Otherwise they are checked only if they resemble the law."""


def quoted_spans(text: str) -> list[Span]:
    marked = [match.span(match.lastindex or 0) for match in _MARKED.finditer(text)]
    marked = [(start, end) for start, end in marked if text.count("\n\n", start, end) < 6]
    blocks = [match.span(1) for match in _BLOCK.finditer(fold(text)) if not _MARKED.search(text, *match.span(1))]
    spans: list[Span] = []
    for start, end in sorted([*marked, *blocks]):
        if (not spans or start >= spans[-1][1]) and len(text[start:end].split()) >= _MIN_WORDS - 1:
            spans.append((start, end))
    return spans


def attributed(text: str, spans: Sequence[Span], citations: Sequence[Citation]) -> list[Quotation]:
    """Each quotation goes to the citation straight after it, else to the nearest one that leads up to it."""
    folded = fold(text)
    pieces, done = [], 0
    for start, end in spans:
        # A full stop inside a quotation ends no sentence of the text.
        pieces += [text[done:start], "x" * (end - start)]
        done = end
    starts = [start for start, _ in sentence_spans("".join([*pieces, text[done:]]))]
    outside = [index for index, one in enumerate(citations) if not is_inside(one.start, spans)]
    places = [citations[index].start for index in outside]
    quotations = []
    for start, end in spans:
        sentence = bisect.bisect_right(starts, start) - 1
        opening = starts[sentence]
        while opening > 0 and folded[max(opening - 4, 0) : opening].rstrip().endswith((":", ";")):
            sentence -= 1
            opening = starts[sentence]
        position = bisect.bisect_left(places, start)
        before = citations[outside[position - 1]] if position else None
        after = citations[outside[position]] if position < len(outside) else None
        says_law = bool(_AS_LAW.match(folded, end + 1))
        gap = folded[end + 1 : after.start] if after and after.start - end < 80 else None
        follows = gap is not None and bool(_SOURCE_FOLLOWS.fullmatch(gap))
        if before and before.start >= opening and not follows:
            lead, chosen, is_near = folded[before.end : start], position - 1, True
        elif gap is not None and (follows or not re.search(r"[.\n]", gap)):
            lead, chosen, is_near = folded[opening:start], position, follows or says_law or "diyen" in gap
        elif before and before.start >= starts[max(sentence - 3, 0)]:
            lead, chosen = folded[opening:start], position - 1
            is_near = (
                says_law
                or bool(_NAMES_A_PROVISION.search(lead))
                or (len(lead) < _ADJACENT and before.start >= starts[sentence - 1])
            )
        else:
            continue
        has_speaker = _SPEAKER.search(lead.rstrip("“\"«‘' ")) and "huk" not in folded[end : end + 8]
        is_others = has_speaker or (not says_law and len(lead) > _ADJACENT and _AS_OTHER.match(folded, end + 1))
        is_long = len(text[start:end].split()) > _MIN_WORDS or says_law
        if not re.match(r"\s*(?:kenar |yan )?baslik", folded[end + 1 : end + 20]):
            group = _listed_with(chosen, [citations[index] for index in outside])
            quotations.append(
                Quotation((start, end), [outside[one] for one in group], is_near and is_long and not is_others)
            )
    return quotations


def is_inside(offset: int, spans: Sequence[Span]) -> bool:
    index = bisect.bisect_right(spans, offset, key=lambda span: span[0]) - 1
    return index >= 0 and offset < spans[index][1]


def _listed_with(index: int, citations: Sequence[Citation]) -> list[int]:
    """The citation, and those of the same list before it: `102 ve 103 üncü maddeleri`."""
    group = [index]
    while group[-1] and citations[group[-1]].start - citations[group[-1] - 1].end <= _ADJACENT // 2:
        group.append(group[-1] - 1)
    return group
