"""An article's amendments, from its notes and from the law's table of dates of effect."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from corpus.law.article import Amendment, Article, Replacement
from corpus.law.clauses import clause_at
from corpus.law.numbering import ANNEX, read_article_id
from corpus.law.parsing.paragraphs import Paragraph
from corpus.turkish import fold
from corpus.turkish.dates import find_dates
from corpus.turkish.lookalikes import as_digits

# The patterns are for folded text. Notes keep to one way of writing a date, and there are 40,000 of them.
_DATE = r"(?<!\d)(?P<day>[\dl]{1,2}) ?[/.] ?(?P<month>[\dl]{1,2}) ?[/.] ?(?P<year>[12l][\dl]{3})"
_ANY_DATE = re.compile(_DATE)
_IN_BRACKETS = re.compile(
    rf"(?P<gazette>r\.?g\.?\W{{0,3}})?{_DATE}\W{{0,4}}(?P<decree>khk|cbk|ck)?\W{{0,3}}(?P<number>\d{{1,5}})?"
)
_IN_A_FOOTNOTE = re.compile(
    rf"{_DATE},? (?:tarih|gun)\w* (?:ve )?(?:(?P<number>\d{{1,5}}) sayili ?(?:(?P<gazette>"
    rf"(?:\W?mukerrer\W* )?resmi gazete)"
    r"|(?P<decree>khk|kanun hukmunde|cumhurbaskanligi kararname)|kanun|yasa)|(?P<court>e\W))"
)
_CHANGES = re.compile(r"degistiril|eklenmis|ilave edil|kaldiril|cikaril|iptal edil|teselsul|islendigi")
_QUOTED = r"[“\"]([^“”\"]{1,600})[”\"]"
_REPLACED = re.compile(
    rf"{_QUOTED} ?(?:(?:ibare|kelime|ifade|deyim|oran|tutar|rakam|miktar)\w*[^“”\"]{{0,40}}?{_QUOTED} ?(?:şeklinde"
    rf"|olarak)"
    r"|(?:şeklinde )?iken|(?:ibare|cümle)\w* (?:madde metninden |yürürlükten )?(?:çıkarıl|kaldırıl|iptal))"
)
_TABLE_KEY = re.compile(r"(?P<decree>khk|cbk|ck)\W{0,3}(?P<a>\d{1,3})|(?P<b>\d{1,3})\W{0,3}khk|(?P<law>\d{3,4})")
_CASE_NUMBER = re.compile(r"\be\W{0,4}(\d{4} ?/ ?\d+)")
_RELATIVE = re.compile(r"sonra|birlikte|takip|izleyen")
_IN_FORCE = re.compile(
    r"(?:\(1\) )?bu \w+(?: \w+)?,? (?:(?P<published>yayimi|yayimlandigi)|\d[\w./ ]{7,15}) "
    r"tarih(?:in[dt]e|te|inden itibaren) yururluge girer"
)
_LONGEST_CLOSING_ARTICLE = 300
_FROM_TABLE = "Kanunun değişiklik tablosunda bu madde de sayılıyor."
# No law has so many articles, so a higher number in the table is a law's.
_MOST_ARTICLES = 1535
_LONGEST_DELAY_YEARS = 15


@dataclass
class _Row:
    cells: list[str] = field(default_factory=list)
    day: date | None = None
    articles: set[str] = field(default_factory=set)


class DatesOfEffect:
    """The table at a law's end: the amending law or decision, the articles that it changed, and from when."""

    def __init__(self, table: list[Paragraph], articles: set[str]) -> None:
        self._rows: dict[str, list[_Row]] = defaultdict(list)
        key, row, dated = None, _Row(), True
        for cell in (fold(paragraph.text) for paragraph in table):
            opened = _table_key(cell, articles) if dated or key is None else None
            if "anayasa mahkeme" in cell and dated:
                opened = "court"
            if opened or (key and dated and not _ANY_DATE.search(cell)):
                key, row, dated = opened or key, _Row(), False
                self._rows[key or ""].append(row)
            if key == "court" and (case := _CASE_NUMBER.search(cell)):
                key = case[1].replace(" ", "")
                self._rows[key].append(row)
            elif not opened and key and _ANY_DATE.search(cell):
                dated = True
                row.day = _day_of_effect(cell, row.day)
            elif not opened:
                row.cells.append(cell)
                row.articles |= _articles_in(cell)

    def day(self, key: str, article: str) -> date | None:
        rows = self._rows.get(key, [])
        for chosen in (
            [row for row in rows if article in row.articles],
            [row for row in rows if not row.articles],
            rows,
        ):
            if chosen:
                days = {row.day for row in chosen}
                # Where parts of the article changed on different days, the last is when today's text was whole.
                several = article in chosen[0].articles and None not in days
                return max(filter(None, days), default=None) if several or len(days) == 1 else None
        return None

    def laws_naming(self, article: str) -> list[str]:
        named = (key for key, rows in self._rows.items() if any(article in row.articles for row in rows))
        return [key for key in named if key != "court" and "/" not in key]


def _table_key(cell: str, articles: set[str]) -> str | None:
    match = _TABLE_KEY.fullmatch(cell)
    if not match or (cell in articles and int(match["law"] or 0) <= _MOST_ARTICLES):
        return None
    return match["law"] or _law_id(match["decree"] or "khk", match["a"] or match["b"])


def _articles_in(cell: str) -> set[str]:
    named = (read_article_id(piece) for piece in re.split(r",| ve ", cell) if re.search(r"\d", piece))
    return {article for article in named if article and not article.startswith(ANNEX)}


def _day_of_effect(cell: str, earlier: date | None) -> date | None:
    """`1/1/2013 tarihinden altı ay sonra (1/7/2013)` is the date in brackets, and without one is not known."""
    dates = list(_ANY_DATE.finditer(cell))
    if cell[dates[-1].start() - 1 : dates[-1].start()] == "(":
        return _date(dates[-1])
    return None if _RELATIVE.search(cell) else earlier or _date(dates[0])


def _date(match: re.Match[str]) -> date | None:
    try:
        return date(*(int(as_digits(part)) for part in match.group("year", "month", "day")))
    except ValueError:
        return None


def _law_id(decree: str | None, number: str) -> str:
    return f"{'khk' if decree[0] == 'k' else 'cbk'}-{number}" if decree else number


def date_of_effect(articles: list[Article], published: date | None) -> date | None:
    """Only where one day holds for the whole text."""
    for article in reversed(articles):
        if len(article.text) < _LONGEST_CLOSING_ARTICLE and (match := _IN_FORCE.match(fold(article.text))):
            days = find_dates(match[0])
            return published if match["published"] else days[0].date if days else None
    return None


def amendments_of(article: Article, dates: DatesOfEffect) -> list[Amendment]:
    lines = article.text.split("\n")
    found = []
    for note, line in zip(article.notes, article.note_lines, strict=True):
        clause = None if line is None else clause_at(article.text, sum(len(text) + 1 for text in lines[:line]))
        replaced = [Replacement(before=old, after=new) for old, new in _REPLACED.findall(note)]
        for law, key, adopted, published in _events(note):
            in_force = dates.day(key, article.article) if key else None
            if in_force and adopted and abs(in_force.year - adopted.year) > _LONGEST_DELAY_YEARS:
                in_force = None  # A mistyped year.
            found.append(
                Amendment(
                    law=law,
                    adopted=adopted,
                    in_force=in_force or published,
                    paragraph=clause.paragraph if clause else None,
                    note=note,
                    replaced=replaced,
                )
            )
            replaced = []
    noted = {amendment.law for amendment in found}
    for law in dates.laws_naming(article.article):
        if law not in noted and (day := dates.day(law, article.article)):
            found.append(Amendment(law=law, in_force=day, note=_FROM_TABLE))
    distinct: dict[object, Amendment] = {}
    for each in found:
        distinct.setdefault((each.law, each.day, each.paragraph, each.note if each.replaced else ""), each)
    return sorted(distinct.values(), key=lambda amendment: amendment.day or date.min)


def _events(note: str) -> Iterator[tuple[str | None, str | None, date | None, date | None]]:
    """For each change: the amending law, its key in the table, the day it was adopted and the day of its Gazette."""
    folded = fold(note)
    if note.startswith("("):
        pattern, pieces = _IN_BRACKETS, re.split(r";(?! ?k\W)", folded)
    else:
        pattern, pieces = _IN_A_FOOTNOTE, [folded] if _CHANGES.search(folded) else []
    for piece in pieces:
        match = pattern.search(piece)
        # A law that only ratifies a decree changes no word.
        if not match or not (day := _date(match)) or (note.startswith("(") and "aynen kabul" in piece):
            continue
        if "mahkeme" in piece[: match.start()] or "danistay" in piece[: match.start()] or not match["number"]:
            case = _CASE_NUMBER.search(piece)
            yield None, case[1].replace(" ", "") if case else None, day, None
        elif match["gazette"] or len(match["number"]) > 4:
            yield None, None, day, day
        else:
            law = _law_id(match["decree"], match["number"])
            yield law, law, day, None
