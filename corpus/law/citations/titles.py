"""Where a text names a regulation by something other than its exact title, or names one that is not installed."""

import re
from dataclasses import dataclass

from corpus.law.names import BODIES, LINKING_WORDS, LawDirectory, kind_of, serial_of

_TOKEN = re.compile(r"[a-z0-9]+(?:'[a-z]+)?")
_JOINING = LINKING_WORDS | {"ve", "ile", "veya", "icin", "ait", "yonelik", "kapsaminda"}
# Words that stand before a title, or before `yönetmelik` where no title is given, and are no part of one.
_OUTSIDE = frozenset(
    "bu isbu ayni anilan mezkur konusu gecen edilen belirtilen sayilan ilgili ayrica ancak yayimlanan giren sayili "  # noqa: SIM905
    "mulga eski yeni bir hangi her gore geregi geregince uyarinca olan olarak da de mi ki ne nedir konu ilgi ek "
    "madde maddesi maddesinde yururlukteki cikarilan cikarilacak hazirlanan dayanak bkz".split()
)
_GENERIC = frozenset({"uygulama", "genel", "ozel", "kurum", "bakanlik", "cumhurbaskanligi", "ana"})
_CARRIES_ON_A_TITLE = re.compile(r"kanunu?\s+(?:genel|uygulama|kapsaminda)\b")
_POSSESSIVE = re.compile(r"(?:yonetmeligi|tebligi|tuzugu|kanunu)(?:$|'|n\w)|yonergesi|genelgesi|esaslari|tarifesi")
_SERIAL_AFTER = re.compile(r"(?:\s?\([^()\d]{2,60}\))?\s?\([^()\d]{2,50}\d[^()]{0,12}\)(?:'[a-z]{1,8}\b)?")
_BARE_SERIAL = re.compile(r" (?:(?:sira |seri )?no\W{0,2})?(\d{1,4}(?:/\d{1,3})?)\b(?!\.| ?[iu]?nc[iu])")
_SERIAL_BEFORE = re.compile(r"(?<![\d/])(\d{1,4}(?:/\d{1,3})?) (?:(?:sira|seri) )?(?:no\W{0,2}lu|numarali|sayili) $")
_LONGEST_TITLE = 240
# People type a query without capitals. In a longer text, a name with none is a common noun.
LONGEST_QUERY = 200
# Where capitals do not show where a title starts.
_MOST_UNMARKED_WORDS = 7


@dataclass(frozen=True)
class Title:
    start: int
    end: int
    law: str | None  # None where it could be several installed texts.
    installed: bool


def read_title(
    text: str, folded: str, kind: re.Match[str], exact: tuple[int, list[str]], directory: LawDirectory
) -> Title | None:
    """The title that ends at the word `kind`. `exact` is where the longest known title starts, and whose it is."""
    name = kind_of(kind[0]) or ""
    words, marked = _title_words(text, folded, kind)
    start, laws = exact
    if name == "genelge" and not words and (before := _SERIAL_BEFORE.search(folded, max(0, start - 30), start)):
        numbered = [law.law for law in directory.bearing(before[1]) if law.kind == name]
        return Title(before.start(), kind.end(), numbered[0] if len(numbered) == 1 else None, bool(numbered))
    # `Gazi Üniversitesi Diploma Yönergesi` is not the `Diploma Yönergesi` of some other body.
    if laws and any(word.start() < start and word[0] in BODIES for word in words):
        laws = []
    if not laws:
        content = [word for word in words if word[0] not in _JOINING]
        is_title = bool(words) and (_POSSESSIVE.match(kind[0]) or words[-1][0] in LINKING_WORDS)
        if not is_title or all(word[0] in _GENERIC for word in content):
            return None
        start, laws = _shortened(content, name, marked, directory)
        if not laws and directory.ends_a_title([word[0] for word in content], name):
            return Title(start, kind.end(), None, True)
        if not laws and not _is_surely_a_title(text, kind, name, words, marked):
            return None
    end, serial = kind.end(), None
    if after := _SERIAL_AFTER.match(folded, end):
        end, serial = after.end(), serial_of(after[0].partition("'")[0])
    elif name == "teblig" and len(laws) > 1 and (after := _BARE_SERIAL.match(folded, end)):
        end, serial = after.end(), after[1]
    elif name in ("teblig", "genelge") and (before := _SERIAL_BEFORE.search(folded, max(0, start - 30), start)):
        start, serial = before.start(), before[1]
    serials = {law: serial_of(directory.laws[law].title) for law in laws if law in directory.laws}
    if serial and any(serials.values()):
        laws = [law for law in laws if serials.get(law) == serial]
    several = (
        len({directory.laws[law].title for law in laws if law in directory.laws and directory.laws[law].in_force}) > 1
    )
    return Title(start, end, None if several or not laws else laws[0], bool(laws))


def _title_words(text: str, folded: str, kind: re.Match[str]) -> tuple[list[re.Match[str]], bool]:
    """The words before `kind` that may be its title, and whether capitals marked them out."""
    marked = text[kind.start()].isupper() and not text[kind.start() : kind.end()].isupper()
    words: list[re.Match[str]] = []
    edge = kind.start()
    for word in reversed(list(_TOKEN.finditer(folded, max(0, edge - _LONGEST_TITLE), edge))):
        gap = folded[word.end() : edge]
        ends_another = kind_of(word[0]) and not _CARRIES_ON_A_TITLE.match(folded, word.start())
        is_small = text[word.start()].islower() and word[0] not in _JOINING
        is_outside = word[0] in _OUTSIDE and not (
            marked and word[0] in ("ilgili", "gore", "olan") and words and not is_small
        )
        if gap.strip(" ,-/\n") or "\n\n" in gap or is_outside or ends_another or "'" in word[0] or word[0].isdigit():
            break
        if is_small if marked else len(words) == _MOST_UNMARKED_WORDS:
            break
        words.insert(0, word)
        edge = word.start()
    while words and words[0][0] in _JOINING:
        del words[0]
    return words, marked


def _shortened(content: list[re.Match[str]], kind: str, marked: bool, directory: LawDirectory) -> tuple[int, list[str]]:
    """Words that are no part of the name may lead it: a sentence's first, or any where there are no capitals."""
    body = next((index for index, word in enumerate(content) if word[0] in BODIES), len(content))
    for skipped in range(max(1, min(2 if marked else len(content), len(content) - 1, body))):
        if laws := directory.shortened([word[0] for word in content[skipped:]], kind):
            return content[skipped].start(), laws
    return content[0].start(), []


def _is_surely_a_title(text: str, kind: re.Match[str], name: str, words: list[re.Match[str]], marked: bool) -> bool:
    """`kararın tebliği` is the service of a decision, and `yapı yönetmeliğine aykırı` in a sentence names nothing."""
    last = words[-1][0]
    if name == "teblig":
        return last in LINKING_WORDS | {"genel", "uygulama"} or bool(_SERIAL_AFTER.match(kind.string, kind.end()))
    if name in ("kanun", "esas", "tarife"):
        return marked and len(words) > 1 and (name == "kanun" or last in ("uygulama", "ucret"))
    shouted = text[words[0].start() : kind.end()].isupper()
    return (marked or shouted or (name != "tuzuk" and len(text) <= LONGEST_QUERY)) and not last.endswith(("nin", "nun"))
