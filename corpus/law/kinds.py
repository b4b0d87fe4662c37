"""The kinds of legislation."""

import re
from typing import Literal, cast

from corpus.turkish import fold

LawKind = Literal["kanun", "khk", "cbk", "tuzuk", "yonetmelik", "teblig", "genelge", "yonerge", "diger"]

KIND_NAMES: dict[LawKind, str] = {
    "kanun": "Kanun",
    "khk": "Kanun hükmünde kararname",
    "cbk": "Cumhurbaşkanlığı kararnamesi",
    "tuzuk": "Tüzük",
    "yonetmelik": "Yönetmelik",
    "teblig": "Tebliğ",
    "genelge": "Genelge",
    "yonerge": "Yönerge",
    "diger": "Diğer",
}
# The kinds that are known by their number, with who makes them.
NUMBERED_KINDS: dict[LawKind, str] = {
    "kanun": "Türkiye Büyük Millet Meclisi",
    "khk": "Bakanlar Kurulu",
    "cbk": "Cumhurbaşkanı",
}
# The word that ends a title: on its own, and after a noun.
NOMINATIVES = (
    "Yönetmelik", "Yönetmeliği", "Yönerge", "Yönergesi", "Tebliğ", "Tebliği", "Tüzük", "Tüzüğü", "Genelge", "Genelgesi",
    "Kanun", "Kanunu", "Esaslar", "Esasları", "Tarife", "Tarifesi",
)  # fmt: skip

_LAST_WORD = re.compile(
    r"(?:(?P<khk>kanun hukmunde kararname(?:si)?)|(?P<cbk>cumhurbaskanligi kararnamesi)|(?P<kanun>kanunu?|anayasasi)"
    r"|(?P<tuzuk>tuzu(?:k|gu))|(?P<yonetmelik>yonetmeli(?:k|gi))|(?P<teblig>tebligi?)|(?P<genelge>genelge(?:si)?)"
    r"|(?P<yonerge>yonerge(?:si)?))\W*(?:\([^()]*\)\W*)*$"
)


def kind_of_title(title: str) -> LawKind:
    """A title ends in the word for its kind, but for a serial number in brackets."""
    match = _LAST_WORD.search(fold(title))
    return cast(LawKind, match.lastgroup) if match else "diger"
