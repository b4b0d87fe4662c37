"""The parsed document in the form that the classifiers read: with no letter case, Turkish letters or line breaks."""

import re
from dataclasses import dataclass

from agents.layout.layout import Layout
from agents.layout.lines import Field
from agents.memo import once
from corpus.turkish import fold
from corpus.turkish.lookalikes import as_letters

# A long document says what it is at its two ends.
_FIRST, _LAST = 3500, 1200
_HEAD, _TAIL, _SUBJECT = 420, 320, 90
# A message longer than this stands without the earlier ones that it quotes.
_OWN_MESSAGE = 70

# What an office prints around a form: its own boxes above the addressee, and its privacy notice at the foot.
_OFFICE_BOXES = re.compile(r"^(?:(?:[a-z]+ ){1,3}: (?:0 )?){2,8}(?=t \. c \. )")
_PRIVACY_NOTICE = re.compile(r" (?:aydinlatma metni|kvkk aydinlatma\w*|yasal uyari) : .{0,1200}$")
_SHORTEST_FORM = 160
# What a document system adds to its e-signature line when it prints any letter.
_PRINTOUT_NOTE = re.compile(r"(?<=imza ile imzalanmistir \.) (?:bu )?(?:belge|evrak)\w* asl(?:i|ina) (?:\w+ ){1,5}\.")
# `Ruhsat Tarih/Sayı:` asks for another paper's number.
_OTHER_NUMBER = re.compile(r"(?<=[a-z]) tarihi? (?:ve )?sayi(?:si)? :")

_MAIL_FILLER = re.compile(
    r"\b(?:fwd?|re|ynt|ilt|hk|hakkinda|(?:evrak|belge|yazi|dilekce|basvuru|talep|resmi)\w{0,3})\b"
)
# A hyphen at a line's end, a soft hyphen, a placeholder such as `[KİŞİ-1]`, and the apostrophe of `Müdürlüğü'ne`.
_NOT_TEXT = re.compile(r"-(?<=[a-z]{2}-)\r?\n[ \t]*(?=[a-z])|\xad\s*|\[[a-z_ -]{2,24}\d+\]|'(?=n[ae]\b)")
_TOKEN = re.compile(r"[a-z0-9]+|[:.?()@%]")
_SPACED_TITLE = re.compile(r" [a-z] [a-z] [a-z](?: [a-z](?= ))+")
_NUMBER = re.compile(r" 0(?:(?: [.:])? 0(?= ))+")
_LAW_NUMBER = re.compile(r"(\d(?<![\w/.-]\d)\d{2,3})\s+sayili")


@dataclass(frozen=True)
class CanonicalText:
    """Lower-case ASCII words and a few marks, one space apart, with every number but a law's as `0`."""

    text: str
    letterhead: str
    body: str
    subject: str
    mail_subject: str

    @property
    def head(self) -> str:
        return self.text[:_HEAD]

    @property
    def tail(self) -> str:
        return self.text[-_TAIL:]


@once
def read_canonical(layout: Layout) -> CanonicalText:
    mail_subject = next(
        (line.field for line in layout.mail_header if line.field and line.field.kind == "subject"), None
    )
    about = " ".join(words(_MAIL_FILLER.sub("", _value(layout, mail_subject))))
    content = _without_form_print(_canonical(_own_message(layout))) or about
    if len(content) > _FIRST + _LAST:
        content = f"{content[:_FIRST]} {content[-_LAST:]}"
    letterhead = _letterhead(layout)
    letterhead = letterhead if content.startswith(letterhead) else ""
    body = content[len(letterhead) :].lstrip()
    subject = "" if layout.subject is mail_subject else _value(layout, layout.subject)
    return CanonicalText(content, letterhead, body, (subject or body)[:_SUBJECT], about)


def canonical_words(text: str) -> CanonicalText:
    """Of a name or a request, which has no parts."""
    content = canonical(text)
    return CanonicalText(content, "", content, content[:_SUBJECT], "")


def canonical(text: str) -> str:
    return _canonical(fold(text))


def _canonical(folded: str) -> str:
    tokens = _TOKEN.findall(_LAW_NUMBER.sub(r"\1sayili sayili", _NOT_TEXT.sub("", folded)))
    joined = " ".join(["", *(token if token.isalpha() else _without_digits(token) for token in tokens), ""])
    return _NUMBER.sub(" 0", _SPACED_TITLE.sub(lambda title: " " + title[0].replace(" ", ""), joined)).strip()


def words(text: str) -> list[str]:
    """The words and law numbers of a canonical text."""
    return [word for word in text.split() if word.isalnum() and word != "0"]


def _without_digits(token: str) -> str:
    """A law's number is kept. A digit or two in a word is a letter that OCR misread."""
    if token.isdigit():
        return "0"
    if len(token) == 1:
        return token
    if token.endswith("sayili"):
        return token.removesuffix("sayili")
    repaired = as_letters(token)
    if repaired.isalpha() and sum(map(str.isdigit, token)) * 3 < len(token):
        return repaired
    return "0"


def _own_message(layout: Layout) -> str:
    if not layout.paper:
        return ""
    start, end = layout.paper[0].start, layout.paper[-1].end
    marked = (line.start for line in layout.paper if layout.folded.endswith((">", "> "), 0, line.start))
    quoted = min(next(marked, end), layout.quoted_from or end)
    return layout.folded[start : quoted if quoted - start > _OWN_MESSAGE else end]


def _without_form_print(content: str) -> str:
    content = _PRINTOUT_NOTE.sub("", content)
    notice = _PRIVACY_NOTICE.search(content, _SHORTEST_FORM)
    return _OTHER_NUMBER.sub(" no :", _OFFICE_BOXES.sub("", content[: notice.start()] if notice else content))


def _letterhead(layout: Layout) -> str:
    """An office's own name, which says nothing of what its letter is about. A title does."""
    lines = layout.letterhead
    is_office = any(layout.ends_with("public_body", line) for line in lines) and layout.labelled("number", "subject")
    is_titled = any(layout.ends_with(cue, line) for line in lines for cue in ("title", "record_title"))
    return _canonical(" ".join(line.folded for line in lines)) if is_office and not is_titled else ""


def _value(layout: Layout, field: Field | None) -> str:
    return _canonical(layout.folded[field.start : field.end]) if field else ""
