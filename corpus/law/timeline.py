"""Whether today's text of an article is the one that held on an earlier day."""

import re
from datetime import date

from corpus import clock
from corpus.law.article import Amendment, Article, Law
from corpus.turkish import fold
from corpus.turkish.dates import find_dates, written

_AT_THAT_DATE = re.compile(r"\s?(?:'[dt][ae]|tarihinde|tarihi itibar|itibar[iy]|gunu\b|tarihli (?:islem|olay))")
_IN_THAT_YEAR = re.compile(
    r"(?<![\d/.])((?:19|20)\d\d)(?:'?[dt][ae](?:ki)?\b|\s(?:yili|senesi)(?:nda|nde| icin| itibar| basi| sonu)"
    r"|'?[dt][ae]n once|\soncesi)"
)
_MOST_REPLACEMENTS = 4


def asked_date(question: str) -> date | None:
    """The past day that a question is about. For a year it is the first day, so that no change in it is missed."""
    folded, today = fold(question), clock.today()
    days = [found.date for found in find_dates(question) if _AT_THAT_DATE.match(folded, found.end)]
    for match in () if days else _IN_THAT_YEAR.finditer(folded):
        year = int(match[1]) - ("once" in match[0])
        days += [date(year, 1, 1)] if year < today.year else []
    return min((day for day in days if day < today), default=None)


def _amendments_since(article: Article, day: date) -> list[Amendment]:
    return [amendment for amendment in article.amendments if amendment.day and amendment.day > day]


def about_change(article: Article, law: Law, day: date) -> str | None:
    """For a reader: what changed after that day, with the earlier words where the source quotes them."""
    if began := _began_after(law, day):
        return f"Bu metin {written(day)} tarihinde henüz yürürlükte değildi ({written(began)} tarihlidir)."
    later = _amendments_since(article, day)
    if not later:
        return None
    days = ", ".join(dict.fromkeys(written(amendment.day) for amendment in later if amendment.day))
    pairs = dict.fromkeys(
        f"“{one.after}” yerine “{one.before}”" if one.after else f"artık metinde olmayan “{one.before}”"
        for amendment in later
        for one in amendment.replaced
    )
    shown = "; ".join(list(pairs)[:_MOST_REPLACEMENTS]) + ("; …" if len(pairs) > _MOST_REPLACEMENTS else "")
    earlier = f"Önceki metinde {shown} yazıyordu." if pairs else "Kaynak, önceki metni vermiyor."
    return f"Bu madde {written(day)} tarihinden sonra değişti ({days}); gösterilen, bugünkü metindir. {earlier}"


def about_coming_change(article: Article) -> str | None:
    """The official text takes in an amendment when it is published, which can be before it takes effect."""
    coming = [one.day for one in _amendments_since(article, clock.today()) if one.day]
    if not coming or article.superseded_by:
        return None
    return f"Bu maddeyle ilgili bir değişiklik veya iptal kararı {written(min(coming))} tarihinde yürürlüğe girecektir."


def _began_after(law: Law, day: date) -> date | None:
    began = law.effective or law.gazette_date or law.accepted
    return began if began and began > day else None
