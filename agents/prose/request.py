"""What a sentence asks, reworded so that another sentence can hold it."""

import re

from agents.datafiles import load_data
from agents.memo import once
from corpus.turkish import fold, lower, upper
from corpus.turkish.sentences import one_line

MAX_CLAUSE = 480

_WORDS = load_data("words.yaml")
_FILLER, _ASKING, _THINGS = ("|".join(_WORDS[name]) for name in ("fillers", "asking", "things_asked"))
_ASKED = re.compile(
    rf"(?P<end>\w{{2}}m[ae]si|[ln]m[ae]m(?:iz)?|{fold(_THINGS)})(?:n?[iu])?[,;]?"
    rf"(?: (?:{_FILLER})[,;]?){{0,7}} (?:{_ASKING})"
)
_COURTESY = r"(?: (?:saygi|olur|bilgiler|takdir|onemle)\w{0,10})"
_WISH = {said: re.compile(rf"{_COURTESY}? (?:{verb})\W{{0,3}}$") for said, verb in _WORDS["wishes"].items()}
_EARLIER_STATEMENT = re.compile(
    r"(?<=[a-z]{4}[.!?]) |(?<=[a-z]{6}:) | olup[,;]? (?!olma)"
    r"|(?:[dt][iu]r|[dt][iu]m|yor|yor(?:um|uz|lar)|\beder|\bvar|\byok)[,;:] |m[iu]s; |yoru[mz] "
)
_LIST_MARK = re.compile(
    r"(?:^|(?<=[,;:] ))(?:\d{1,2}[.)-]|[^\W\d_]\)|[-•*]) (?![Ss]ınıf|[Kk]at|[Mm]adde|[Ss]ok|[Cc]ad|[Dd]erece)(.*?)"
    r"(?=[,;:] |$)"
)
_POINTER = re.compile(
    r"\b(?:yukari|asagi)da(?:ki)? (?:\w+ ){0,2}(?:husus|esas|kural|tedbir|konu|bilgi|madde|gun|talep|taleb)"
)
_OBJECTS = "|".join([_THINGS, *_WORDS["things_asked_along"]])
_ACCUSATIVE = re.compile(rf"(\w\wm[ae]s[ıi]|\b(?:{_OBJECTS}))n[ıiü]\b|(?<=[ln]m[ae]m)[ıiü]\b")
_LEAD_IN = re.compile("|".join(_WORDS["lead_ins"]))
_LEGAL_GROUND = re.compile(
    f"(?:{'|'.join(_WORDS['grounds'])})[^;]{{0,170}}? (?:{'|'.join(_WORDS['by_virtue_of'])})[,;]? "
)
# "Gereğini", or a deed asked of us in the active voice, which reads badly in our own letter.
_NOT_OURS_TO_SAY = re.compile(r"(?:geregini|bilgilerinize)$|m[ae]n[iu]z[iu]\b|makamini")
_MID_SENTENCE = frozenset("abcçdefgğhıijklmnoöpqrsştuüvwxyz,")
# A verb with no word before it that could be its object: `taksite bölünmesi`.
_NO_OBJECT = re.compile(r"(?:(?:\w+(?<![iu]n) ){0,4}\w+(?:[ae]|[dt][ae]n) )?\w+[ln]m[ae]si\b")
_FORMULA = re.compile(r"bun(?:un|lar\w*) d[ae] |geregi|gerekli islem|gerekeni|bilgi(?:ler| edinil)\w* ")


@once
def asked_clause(sentence: str) -> str | None:
    """`Bu nedenle yolun onarılmasını arz ederim.` gives `yolun onarılması`. None where it is not put that way."""
    text = _without_ground(sentence)
    match = _ASKED.search(fold(text))
    clause = _own_clause(text[: match.end("end")]) if match else None
    return clause and _ACCUSATIVE.sub(r"\1", clause)


def wished_clause(sentence: str) -> tuple[str, str] | None:
    """`Staj yapmak istiyorum.` gives `Staj yapmak` and `istediğiniz`."""
    text = _without_ground(sentence)
    for said, pattern in _WISH.items():
        if (match := pattern.search(fold(text))) and (clause := _own_clause(text[: match.start()])):
            return None if _NOT_OURS_TO_SAY.search(fold(clause)) else (clause, said)
    return None


def _without_ground(sentence: str) -> str:
    """`3071 sayılı Kanun uyarınca` may stand anywhere, even between the request and its verb."""
    text = one_line(sentence)[: MAX_CLAUSE * 4]
    ground = _LEGAL_GROUND.search(fold(text))
    return text[: ground.start()] + text[ground.end() :] if ground else text


def _own_clause(text: str) -> str | None:
    """Only the part that asks: whatever came before it has a verb of its own, or is a formula."""
    start = max((match.end() for match in _EARLIER_STATEMENT.finditer(fold(text))), default=0)
    clause = without_list_marks(text[start:])
    while lead_in := _LEAD_IN.match(fold(clause)):
        clause = clause[lead_in.end() :]
    return clause if clause and len(clause) <= MAX_CLAUSE and not _FORMULA.match(fold(clause)) else None


def without_list_marks(text: str) -> str:
    """`1. Yolun açılması, 2. Suyun verilmesi` gives `Yolun açılması, suyun verilmesi`."""
    return _LIST_MARK.sub(lambda item: inside_sentence(item[1], "") if item.start() else item[1], text)


def stands_alone(clause: str) -> bool:
    """False for `yukarıdaki hususlara uyulması`, which means nothing away from its document."""
    return not _POINTER.search(fold(clause))


def lacks_object(clause: str) -> bool:
    """True for `kaldırılması`, where an earlier sentence says what is to be lifted."""
    return _NO_OBJECT.match(fold(clause)) is not None


def inside_sentence(clause: str, text: str) -> str:
    """With a small first letter, unless the clause or `text` shows the first word to be a name."""
    first, second, *_ = [*clause.split(maxsplit=2), "", ""]
    stem = first.rstrip(",")
    is_name = (
        (len(stem) > 1 and not stem[1:].islower())
        or (second[:1].isupper() and not fold(stem).endswith(("in", "un")))
        or any(mark in stem for mark in "'’")
        or any(before[-1:] in _MID_SENTENCE for before in text.split(f" {stem}")[:-1])
    )
    return clause if is_name else lower(clause[:1]) + clause[1:]


def with_capital(text: str) -> str:
    return upper(text[:1]) + text[1:]


def quoted(text: str, limit: int = MAX_CLAUSE) -> str:
    """In quotation marks. A long text loses its middle, since a Turkish sentence ends in its verb."""
    text = one_line(text).rstrip(".,;: ").replace("“", "‘").replace("”", "’")
    if len(text) > limit:
        text = f"{text[: limit // 3].rpartition(' ')[0].rstrip('.,;:')} … {text[-2 * limit // 3 :].partition(' ')[2]}"
    return f"“{text}”"
