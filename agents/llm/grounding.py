"""Whether a model's output brings in anything that its sources lack."""

import re
from collections.abc import Callable, Collection, Hashable

from agents.datafiles import word_list
from agents.language import is_turkish
from agents.layout.wording import cue_form
from agents.personal_data.masker import PLACEHOLDER
from agents.rules.letters import LlmRules
from corpus.law.citations.finder import CitationFinder
from corpus.turkish import fold
from corpus.turkish.dates import MONTHS, find_dates
from corpus.turkish.numbers import IN_WORDS, value_in_words

_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")
_GROUPED = re.compile(r"\d{1,3}(?:\.\d{3})+(?:,\d+)?")
_QUANTITY = re.compile(
    rf" (?:(\d+) (?:{IN_WORDS})?|({IN_WORDS})(?:\d+ )?)(is ?gun|gun|hafta|ay(?= |l|d)|yil|saat|tl|lira)"
)
_SPELLED = re.compile(rf" ({IN_WORDS})(?<= )")
_MONTH = re.compile(rf" \d{{1,2}} (?:{'|'.join(MONTHS)})")
_LEGISLATION = re.compile(r"(\w+) (kanun|yasa(?!l|k|d|m|n(?!i))|yonetmeli|tuzu|kararname)| (anayasa)")
_NAME = re.compile(r"(?<=[a-zçğıöşü,] )[A-ZÇĞİÖŞÜ][^\W\d_]{2,}")
_MARKUP = re.compile(r"[<>‹›{}#*`|]|\[\[|https?:|www\.|@")
_WORD = re.compile(r"[a-z]{4,}")
_STEM = 4
# Below this share of words in common, the output is about something else.
_LEAST_OVERLAP = 0.5
_MOST_REPEATED = 0.5


def ungrounded(
    output: str, sources: str, rules: LlmRules, citations: CitationFinder, *, decided: str | None = None
) -> str | None:
    """The first fault, in Turkish, or None. A decision may be repeated from `decided`, by default the sources."""
    if not output or _MARKUP.search(output):
        return "düz metin değil"
    if set(PLACEHOLDER.findall(output)) - set(PLACEHOLDER.findall(sources)):
        return "kaynakta olmayan bir yer tutucu içeriyor"
    output, sources = PLACEHOLDER.sub("X", output), PLACEHOLDER.sub("X", sources)
    finders: dict[str, Callable[[str], Collection[Hashable]]] = {
        "tarih": _dates,
        "sayı": _numbers,
        "süre veya tutar": _quantities,
    }
    for name, find in finders.items():
        if set(find(output)) - set(find(sources)):
            return f"kaynakta olmayan bir {name} içeriyor"
    if not _citations_hold(output, sources, citations):
        return "kaynakta olmayan bir atıf içeriyor"
    if _decisions(output, rules) - _decisions(sources if decided is None else decided, rules):
        return "verilmemiş bir karar içeriyor"
    return _off_topic(output, sources, rules)


def _dates(text: str) -> set[tuple[int, ...]]:
    return {(found.date.year, found.date.month, found.date.day) for found in find_dates(text)}


def _numbers(text: str) -> set[str]:
    """Whatever the spelling: `1.500,00`, `1500`; `on beş`, `15`. Full dates are compared apart."""
    pieces, position = [], 0
    for found in find_dates(text):
        pieces += [text[position : found.start], f" {found.date.year} "]
        position = found.end
    text = "".join(pieces) + text[position:]
    written = (n.replace(".", "") if _GROUPED.fullmatch(n) else n for n in _DIGITS.findall(text))
    spelled = {value_in_words(words) for words in _SPELLED.findall(cue_form(text))}
    # "bir" is mostly an article.
    return {number.removesuffix(",00").lstrip("0") for number in written} | {str(n) for n in spelled if n > 1}


def _quantities(text: str) -> set[Hashable]:
    """`15 gün` is not `15 iş günü`."""
    form = cue_form(re.sub(r"(?<=\d)(?:\.(?=\d{3})|,00\b)", "", text))
    units = {"lira": "tl", "is gun": "isgun"}
    found = {(d.lstrip("0") or str(value_in_words(w)), units.get(u, u)) for d, w, u in _QUANTITY.findall(form)}
    return {*found, *(day.replace(" 0", " ") for day in _MONTH.findall(form) if not find_dates(text))}


def _citations_hold(output: str, sources: str, citations: CitationFinder) -> bool:
    given, made = ({(one.law, one.article) for one in citations.find(text, loose=True)} for text in (sources, output))
    known = given | {("", article) for _, article in given} | {(law, None) for law, _ in given}
    source_form = cue_form(sources.replace("\n", " "))
    named = (match for match in _LEGISLATION.finditer(cue_form(output)) if match[1] not in word_list("names_no_law"))
    return made <= known and all(match[0] in source_form for match in named)


def names_legislation(text: str, citations: CitationFinder) -> bool:
    return bool(citations.find(text, loose=True) or _LEGISLATION.search(cue_form(text)))


def _decisions(text: str, rules: LlmRules) -> set[str]:
    form = cue_form(text.replace("\n", " "))
    # To the end of the word, so that a refusal is not taken for the grant that begins like it.
    return {form[match.start() : form.find(" ", match.end())] for match in rules.decisions.finditer(form)}


def _off_topic(output: str, sources: str, rules: LlmRules) -> str | None:
    known = {word[:_STEM] for word in _WORD.findall(fold(sources))}
    words = _WORD.findall(fold(output))
    if not is_turkish(output) or len(set(words)) <= _MOST_REPEATED * len(words):
        return "düzgün Türkçe değil"
    stock = {word[:_STEM] for word in rules.stock_words}
    if {fold(name)[:_STEM] for name in _NAME.findall(output) if len(name) >= _STEM} - known - stock:
        return "kaynakta olmayan bir ad içeriyor"
    telling = [word[:_STEM] for word in words if word[:_STEM] not in stock]
    if not telling or sum(stem in known for stem in telling) < _LEAST_OVERLAP * len(telling):
        return "kaynaklarıyla örtüşmüyor"
    return None
