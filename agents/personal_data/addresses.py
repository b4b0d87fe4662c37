"""Street addresses. A neighbourhood or a street alone is a place name; with a door number it is someone's address."""

import re
from collections.abc import Iterator
from functools import lru_cache

from agents.datafiles import word_list
from agents.layout.layout import Layout
from agents.personal_data.lexicon import load_lexicon
from agents.personal_data.span import Span
from corpus.turkish.numbers import NUMBER_WORD

_DOOR = r"\d{1,4}(?:\s?[/-]\s?(?:\d{1,3}|[a-z]\b)|[a-z]\b){0,2}(?!\d|[.,]\d)"
_NUMBERED_PART = (
    rf"(?P<door>(?:(?:dis|ic)\s)?(?:kapi\s)?(?:no|nu|numara|n(?=\s?[:.]))[\s:.]{{0,4}}{_DOOR}"
    rf"|(?:no|numara)(?:\s{NUMBER_WORD}\b){{1,3}}|(?:{_DOOR}\s|(?:{NUMBER_WORD}\s){{1,3}})(?:numara|no'?lu)(?:li|da(?:ki)?|ya)?)"
    rf"|(?P<flat>(?:kat|daire|d|k|da)[\s:.]{{0,4}}{_DOOR}|\d\d?\.\s?kat\b)"
)
_BARE_DOOR = re.compile(rf"[\s,]{{1,3}}(?:[a-z]-?)?{_DOOR}(?!\s?(?:ada|tl|gun|ay\b|yil|metre|adet|sayili|\.\s?s))")
_AFTER_DOOR = re.compile(r"\s?[,|]|\s\s|\s?\Z|'|\s(?:[\w/]+\s){0,2}adres|\s[a-z]+\s?/\s?[a-z]")
# A post box, or a street abroad, which has its number before the postcode.
_WHOLE_LINE = re.compile(r"(?:p\.?k\.?:? ?\d{1,4}\b|[^\d:,]{5,40} \d{1,4}[a-z]?, \d{4,5} [a-z])[^:]{0,60}")
# The writer says that it is an address, so a name and a door number are enough: `evim Güvenevler, Farabi 12/5`.
_HOME = re.compile(r"\b(?:evim|adresim|ikametim|ikametgahim)(?:iz)?:?\s((?:[a-z]+,?\s){1,3}\d{1,3}/\d{1,3})(?![\d/])")
_BETWEEN_PARTS = re.compile(r"[\s,/>-]*+(?:(?:\d{1,5}(?:/\d+)?\.?|[a-z][\w']*+\.?)[\s,/>-]*+){0,6}")
_NEW_BLOCK = re.compile(r"\n\s*\n|\n *\d\d?[)-] |\bimza\b|\byonetimi\b")
_WORD_BEFORE = re.compile(
    r"(?<![\w'])(\d{1,5}(?:/\d+)?\.?|[a-z]\w{0,25}+|(?:dr|prof|sht|av|[a-z])\.)(?: {0,2}| ?\n[ >]{0,12})\Z"
)
_DISTRICT = re.compile(r"([a-z]{4,25}), ")
_NEXT_PLACE = re.compile(r"([ \t,/.-]{0,6}\n?[ \t>]{0,60})(\d{5}\b|[a-z]{2,25}\b)")
_ADDRESS_END = re.compile(r"[^\n]{0,200}?(?=\s{3}|\s(?:tel|telefon|gsm|e-?posta|faks)\b|(?<=[a-z]{5})\.\s|\n|\Z)")
_NEXT_TOKEN = re.compile(r"[ ,]{1,2}([^\s(]{1,30})")
_ENDS_ADDRESS = re.compile(
    r"(?:tel|tlf|gsm|cep|faks|imza|e-|mail|kep|t\.?c|tarih|vergi|vkn|mersis|iban|web)|\S*@|[+0]|\d{6}|\d\d?[./]\d\d?[./]"
    r"|\d\d? [a-z]+ 20\d\d\b"
)
_PAIRED_PLACE = re.compile(r" ?([/,-]?) ?([a-z]+)")
# A line that opens with one of these was wrapped, and the name is on the line above.
_NEEDS_NAME = re.compile(r"(?:mah\.|mahallesi|sokagi|caddesi|bulvari|yokusu|sitesi|apartmani)(?!\w| ?:)")
_PLOT = re.compile(r"\b\d{1,6}\sada,?\s\d{1,5}\s(?:(?:no'?lu|sayili|numarali)\s)?parsel")
_UP_TO_RESIDENCE = re.compile(r"[^.]{0,90}?(?=\s+adresinde(?:ki\s+\w+)?\s+(?:otur|ikamet|yas|mukim|kal))")
_UNCLAIMED = re.compile(b"\0+")
_WORD = re.compile(r"[a-z]+")
_TRIMMED = re.compile(r"\w.*[\w.)]", re.DOTALL)
_MOST_TOKENS = 10
_NAME_WORDS = 3
_WORDS_BEFORE_DOOR: dict[str | None, int] = {"area": 3, "street": 2}
_PLACE_WORDS = 4
_LONGEST_GAP = 120


def find_addresses(layout: Layout, taken: bytearray) -> Iterator[Span]:
    found = [Span("address", *span, "parts") for chain in _chains(layout) if (span := _address(layout, chain))]
    for field in layout.values("address"):
        line = _ADDRESS_END.match(layout.folded, field.start, field.end)
        end = line.end() if line else field.start
        is_sentence = layout.cues["predicate"].search(layout.folded, field.start, end)
        if not (is_sentence or layout.folded.startswith(("http", "www"), field.start)):
            found.append(Span("address", field.start, _with_places(layout, end), "field"))
    found += [Span("address", *home.span(1), "my_home") for home in _HOME.finditer(layout.folded)]
    lines = (line for line in layout.head + layout.tail if _WHOLE_LINE.fullmatch(line.folded))
    found += [Span("address", line.start, line.end, "box_or_abroad") for line in lines]
    found += _plots(layout) if " ada" in layout.folded else []
    for _, start, end, rule, _ in _merged(found):
        for piece in _UNCLAIMED.finditer(taken[start:end]):
            if kept := _TRIMMED.search(layout.text, start + piece.start(), start + piece.end()):
                yield Span("address", *kept.span(), rule)


def _plots(layout: Layout) -> Iterator[Span]:
    """A plot's number finds a home as well as a street's does."""
    for plot in _PLOT.finditer(layout.folded):
        around = layout.folded[max(0, plot.start() - _LONGEST_GAP) : plot.end() + _LONGEST_GAP]
        if layout.cues["ownership"].search(around) or layout.cues["residence"].search(around):
            yield Span("address", *plot.span(), "plot")


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start <= merged[-1].end + 1:
            merged[-1] = merged[-1]._replace(end=max(span.end, merged[-1].end))
        else:
            merged.append(span)
    return merged


@lru_cache(maxsize=8)
def _part_pattern(named_parts: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{named_parts}(?:'?n?[dt][ae](?:ki|n)?)?\b\.?|{_NUMBERED_PART})")


def _chains(layout: Layout) -> Iterator[list[re.Match[str]]]:
    """Runs of address parts with no more than a name between one and the next."""
    chain: list[re.Match[str]] = []
    for part in _part_pattern(layout.cues.address_parts).finditer(layout.folded):
        if chain and not _are_joined(layout, chain[-1], part):
            yield chain
            chain = []
        if chain or part.lastgroup in {"area", "street", "building"}:
            chain.append(part)
    if chain:
        yield chain


def _are_joined(layout: Layout, left: re.Match[str], right: re.Match[str]) -> bool:
    if right.start() - left.end() > _LONGEST_GAP:
        return False
    between = layout.folded[left.end() : right.start()]
    words = _WORD.findall(between)
    if right.lastgroup in {"door", "flat"} and len(words) > _WORDS_BEFORE_DOOR.get(left.lastgroup, 1):
        return False
    is_sentence = _has_function_word(layout, left.end(), right.start()) or layout.cues["predicate"].search(between)
    return bool(_BETWEEN_PARTS.fullmatch(between)) and not is_sentence and not _NEW_BLOCK.search(between)


def _address(layout: Layout, chain: list[re.Match[str]]) -> tuple[int, int] | None:
    kinds = {part.lastgroup for part in chain}
    end = chain[-1].end()
    is_below_text = chain[0].start() > layout.body_end
    takes_door = chain[-1].lastgroup in {"street", "building"} or (is_below_text and chain[-1].lastgroup == "area")
    bare = _BARE_DOOR.match(layout.folded, end) if takes_door else None
    if bare and (len(chain) > 1 or _is_door(layout, chain[0], bare)):
        end = bare.end()
    elif not kinds & {"door", "flat"}:
        if home := _UP_TO_RESIDENCE.match(layout.folded, end):
            return _with_name(layout, chain[0].start()), home.end()
        lives_there = layout.cues["residence"].search(layout.folded, end, end + 30)
        names_town = is_below_text and _names_town(layout, chain[-1])
        if not (names_town or (len(kinds) > 1 and (lives_there or is_below_text))):
            return None
    return _with_district(layout, _with_name(layout, chain[0].start())), _with_places(layout, _with_rest(layout, end))


def _is_door(layout: Layout, street: re.Match[str], number: re.Match[str]) -> bool:
    """A bare number after a street is its door, unless it counts something: `Lale Caddesi 3 haftadır kapalı`."""
    is_abbreviated = street[0].endswith(".") or street[0] in word_list("short_for_street")
    is_below_text = street.start() > layout.body_end
    return is_abbreviated or is_below_text or "/" in number[0] or bool(_AFTER_DOOR.match(layout.folded, number.end()))


def _names_town(layout: Layout, part: re.Match[str]) -> bool:
    """A province follows it. A village has no streets, so there a district will do."""
    lexicon = load_lexicon()
    words = _WORD.findall(layout.folded[part.end() : part.end() + _LONGEST_GAP].partition("\n")[0])[:_NAME_WORDS]
    is_village = part[0] == "koyu" and any(not lexicon.is_ordinary(word) or word == "merkez" for word in words[:1])
    return is_village or not lexicon.provinces.isdisjoint(words)


def _with_rest(layout: Layout, end: int) -> int:
    """On to the end of the line, or in a sentence to the word `adresinde`, unless something else starts first."""
    lexicon, reached = load_lexicon(), end
    in_sentence = layout.body_start <= end < layout.body_end
    for _ in range(_MOST_TOKENS):
        token = _NEXT_TOKEN.match(layout.folded, reached)
        if token and token[1].startswith("adres"):
            return reached
        if token is None or _ENDS_ADDRESS.match(layout.folded, token.start(1), token.end() + _LONGEST_GAP):
            break
        if in_sentence and layout.cues["predicate"].match(token[1]):
            break
        word = token[1].rstrip(".,")
        starts_name = word in lexicon.given and _NEXT_TOKEN.match(layout.folded, token.end())
        if word in lexicon.function_words or word in lexicon.plain_given or starts_name:
            break
        reached = token.end()
    return end if in_sentence else reached


def _with_name(layout: Layout, start: int) -> int:
    """Back over the name of the first part: `Mehmet Akif` in `Mehmet Akif Mah.`."""
    in_sentence = layout.body_start <= start < layout.body_end
    shows_case = layout.text[start : start + 2].istitle()
    starts = [start]
    for count in range(_NAME_WORDS):
        word = _WORD_BEFORE.search(layout.folded, max(0, start - 40), start)
        if word is None or _has_function_word(layout, *word.span(1)):
            break
        if "\n" in word[0] and (count or not (in_sentence or _NEEDS_NAME.match(layout.folded, start))):
            break
        if count and word[0].endswith("  "):
            break
        opens_line = not in_sentence and word.start() == layout.line_at(word.start()).start
        if count and not _is_in_street_name(
            word[1], opens_line or (shows_case and layout.text[word.start()].isupper())
        ):
            break
        start = word.start()
        starts.append(start)
    # In `ben Ali Kaya Çınar Mah.` the first two words are the writer.
    cue = _WORD_BEFORE.search(layout.folded, max(0, start - 40), start) if len(starts) > _NAME_WORDS else None
    return starts[1] if cue and cue[1] in word_list("introductions") else start


def _with_district(layout: Layout, start: int) -> int:
    """Back over a neighbourhood written without `Mah.`, as maps do: `Caferağa, Moda Cd. No:61`."""
    line = layout.line_at(start)
    district = _DISTRICT.fullmatch(layout.folded, line.start, start)
    return line.start if district and load_lexicon().nature(district[1]) in {"unknown", "rare_noun"} else start


def _is_in_street_name(word: str, stands_out: bool) -> bool:
    lexicon = load_lexicon()
    if word in lexicon.given or word in lexicon.place_prefixes or not word.isalpha() or word.endswith("mahalle"):
        return True
    return stands_out and lexicon.nature(word) not in {"never", "inflected"}


def _has_function_word(layout: Layout, start: int, end: int) -> bool:
    """`ve` or `olan` ends an address; `Bir Mayıs Caddesi` is one."""
    words = _WORD.finditer(layout.folded, start, end)
    function_words = load_lexicon().function_words
    return any(
        word[0] in function_words and not (word[0] == "bir" and layout.text[word.start()] == "B") for word in words
    )


def _with_places(layout: Layout, end: int) -> int:
    """On over the postcode, district and province."""
    for _ in range(_PLACE_WORDS):
        following = _NEXT_PLACE.match(layout.folded, end)
        if following is None:
            break
        gap, word = following.groups()
        if not _is_place(gap, word, layout.folded[following.end() : following.end() + 30]):
            break
        end = following.end()
    return end


def _is_place(gap: str, word: str, after: str) -> bool:
    lexicon = load_lexicon()
    if word in lexicon.function_words or word in word_list("after_address") or after.lstrip(" ").startswith(":"):
        return False
    pair = _PAIRED_PLACE.match(after)
    if word.isdigit() or word == "merkez" or word in lexicon.provinces or "/" in gap:
        return True
    if pair and (pair[1] == "/" or pair[2] in lexicon.provinces):
        return True
    ends_line = not after.partition("\n")[0].strip(" .")
    if "\n" in gap:
        return ends_line and lexicon.nature(word) == "unknown"
    is_proper = "." not in gap and word not in lexicon.given and not lexicon.is_ordinary(word)
    return is_proper or (ends_line and word in lexicon.places)
