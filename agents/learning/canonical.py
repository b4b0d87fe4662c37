"""A document in canonical form.

Everything that decides a type or a unit is read from this form. It has no letter case, Turkish letters, line
breaks or e-mail header, so none of them can change an answer. Only routing reads what an e-mail's subject says.
"""

import re
from dataclasses import dataclass

from corpus.reading import ATTACHMENT_MARK
from corpus.turkish import fold
from corpus.turkish.lookalikes import as_letters

# A long document says what it is at its two ends.
_FIRST, _LAST = 3500, 1200
_HEAD, _TAIL, _SUBJECT = 420, 320, 90
# A message shorter than this only hands over its attachment, which is then the document.
_COVER_NOTE = 160
# A message longer than this stands without the earlier ones that it quotes.
_OWN_MESSAGE = 70
_QUOTATION = re.compile(r"\n(?:>|-{3,10} ?(?:original message|ozgun ileti|orijinal mesaj))")

# What an office prints around a form: its own boxes above the addressee, and its privacy notice at the foot.
_OFFICE_BOXES = re.compile(r"^(?:(?:[a-z]+ ){1,3}: (?:0 )?){2,8}(?=t \. c \. )")
_PRIVACY_NOTICE = re.compile(r" (?:aydinlatma metni|kvkk aydinlatma\w*|yasal uyari) : .{0,1200}$")
# What a document system adds to its e-signature line when it prints any letter.
_PRINTOUT_NOTE = re.compile(r"(?<=imza ile imzalanmistir \.) (?:bu )?(?:belge|evrak)\w* asl(?:i|ina) (?:\w+ ){1,5}\.")
# `Ruhsat Tarih/Sayı:` asks for another paper's number.
_OTHER_NUMBER = re.compile(r"(?<=[a-z]) tarihi? (?:ve )?sayi(?:si)? :")

_MAIL_FIELD = re.compile(
    r"[ \t]*(kimden|gonderen|kime|alici|bilgi|gizli|tarih|gonderildi|gonderilme tarihi|gonderim tarihi|konu|ekler"
    r"|from|to|cc|bcc|reply-to|date|sent|subject|message-id|mime-version|content-type)[ \t]*:([^\n]{0,250})\n"
)
_MAIL_FILLER = re.compile(
    r"\b(?:fwd?|re|ynt|ilt|hk|hakkinda|(?:evrak|belge|yazi|dilekce|basvuru|talep|resmi)\w{0,3})\b"
)
_MAIL_SENDER = {"kimden", "gonderen", "from"}
_MAIL_SUBJECT = {"konu", "subject"}
# A hyphen at a line's end, a soft hyphen, a placeholder such as `[KİŞİ-1]`, and the apostrophe of `Müdürlüğü'ne`.
_NOT_TEXT = re.compile(r"-(?<=[a-z]{2}-)\r?\n[ \t]*(?=[a-z])|\xad\s*|\[[a-z_ -]{2,24}\d+\]|'(?=n[ae]\b)")
_TOKEN = re.compile(r"[a-z0-9]+|[:.?()@%]")
_SPACED_TITLE = re.compile(r" [a-z] [a-z] [a-z](?: [a-z](?= ))+")
_NUMBER = re.compile(r" 0(?:(?: [.:])? 0(?= ))+")
_LAW_NUMBER = re.compile(r"(\d(?<![\w/.-]\d)\d{2,3})\s+sayili")
_FIRST_FIELD = re.compile(r"\b(?:sayi|konu|tarih|tarihi|ilgi) :")
_OFFICE = re.compile(r"^(?:\w+ ){0,2}t (?:\. )?c |\b(?:baskanligi|mudurlugu|bakanligi|valiligi|rektorlugu|belediyesi) ")
_ADDRESSEE = re.compile(r"\w{3}(?:l[iu]g[iu]n[ae]|makamina|yerlerine|birimlere|dairesine|belediyesine)\b|\bmakamina\b")
_SUBJECT_FIELD = re.compile(r"\b(?:konu|konusu|gundem) : ")
_SUBJECT_END = re.compile(rf" \w+ :| sayin | hakkinda | hk |{_ADDRESSEE.pattern}")
_LETTERHEAD = 220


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


def read_canonical(text: str) -> CanonicalText:
    mail_subject, content = _main_document(text)
    if len(content) > _FIRST + _LAST:
        content = f"{content[:_FIRST]} {content[-_LAST:]}"
    letterhead = _letterhead(content)
    body = content[len(letterhead) :]
    return CanonicalText(content, letterhead, body, _subject(body) or body[:_SUBJECT], mail_subject)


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


def _main_document(text: str) -> tuple[str, str]:
    message, *attachments = _parts(text)
    subject, rest = _without_mail_header(fold(message))
    quotation = _QUOTATION.search(rest)
    content = _canonical(rest[: quotation.start()] if quotation and quotation.start() > _OWN_MESSAGE else rest)
    if attachments and len(content) < _COVER_NOTE:
        content = max(content, canonical(attachments[0]), key=len)
    return subject, _without_form_print(content) or subject


def _without_form_print(content: str) -> str:
    content = _PRINTOUT_NOTE.sub("", content)
    notice = _PRIVACY_NOTICE.search(content, _COVER_NOTE)
    return _OTHER_NUMBER.sub(" no :", _OFFICE_BOXES.sub("", content[: notice.start()] if notice else content))


def _parts(text: str) -> list[str]:
    """The message, and its first attachment if it has one."""
    first = ATTACHMENT_MARK.search(text)
    if first is None:
        return [text]
    second = ATTACHMENT_MARK.search(text, first.end())
    return [text[: first.start()], text[first.end() : second.start() if second else None]]


def _without_mail_header(folded: str) -> tuple[str, str]:
    """The subject of a leading e-mail header, and the text after the header."""
    text, fields, end = folded.lstrip(), dict[str, str](), 0
    while (field := _MAIL_FIELD.match(text, end)) and field[1] not in fields:
        fields[field[1]], end = field[2], field.end()
    if not _MAIL_SENDER & fields.keys():
        return "", folded
    subject = next((value for name, value in fields.items() if name in _MAIL_SUBJECT), "")
    return " ".join(words(_MAIL_FILLER.sub("", _canonical(subject)))), text[end:]


def _letterhead(content: str) -> str:
    """The sender's own name above the first field of an official letter."""
    field = _FIRST_FIELD.search(content, 0, _LETTERHEAD)
    above = content[: field.start()] if field else ""
    is_title = any(title in above for title in ("rapor", "tutana", "belgesi", "genelge"))
    return above if _OFFICE.search(above) and not _ADDRESSEE.search(above) and not is_title else ""


def _subject(body: str) -> str:
    field = _SUBJECT_FIELD.search(body, 0, 2 * _HEAD)
    if field is None:
        return ""
    value = body[field.end() : field.end() + _SUBJECT]
    end = _SUBJECT_END.search(value)
    return value[: end.start()] if end else value
