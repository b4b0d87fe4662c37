"""The texts that a text amends or repeals, and which of their articles."""

import re
from collections.abc import Iterator, Sequence

from corpus.law.article import Article, Target
from corpus.law.citations.locators import marked_locators
from corpus.law.kinds import NOMINATIVES
from corpus.law.numbering import ANNEX, article_id
from corpus.turkish import fold
from corpus.turkish.dates import find_dates

_KIND = r"(?P<kind>Yönetmeli[kğ]|Yönerge|Tebliğ|Tüzü[kğ]|Genelge|Kanun|Esaslar|Tarife)(?P<ending>[a-zçğıöşü]*)"
# A title runs to the first word for a kind that no capitalised word follows.
_NAMED = re.compile(
    r"(?:(?P<date>\d{1,2}[/.]\d{1,2}[/.]\d{4}) tarih[^,;]{0,60}?(?P<gazette>Gazete[^ ]* )?)?"
    r"(?:yayımlan\w+(?: yürürlüğe giren)?|kabul edilen|giren|konulan|olan|sayılı(?! Resm)|^(?:\(\d+\)|\w\)))"
    rf" (?!Bu |Aynı )(?P<title>[A-ZÇĞİÖŞÜ\d](?:(?!yayımlan| sayılı Resm| tarih).){{4,400}}?) {_KIND}\b"
    r"(?P<serial>(?: ?\([^()]{1,60}\)){0,2})(?P<case>['’]\w+)?(?! (?:ile )?[A-ZÇĞİÖŞÜ][a-zçğıöşü])"
)
_SAME = re.compile(r"\b[Aa]ynı (?:Yönetmeli|Yönerge|Tebli|Tüzü|Genelge|Kanun|Esas|Tarife)")
_ENACTS = re.compile(r"(?:değiştirilmiş|eklenmiş|kaldırılmış|çıkarılmış)tır|(?:değiştirilmiş|eklenmiş)tir")
_QUOTED = re.compile(r"“[^“”]*”")
_QUOTED_TITLE = re.compile(rf"[“\"]([^“”\"]{{5,300}} {_KIND})[”\"](?= yürürlükten)")
_REPEALED = re.compile(r"\s*(?:basligi(?:yla| ile) birlikte )?yururlukten kaldiril")
_INSERTED = re.compile(r"\s*sonra gelmek")
_ITS_ANNEX = re.compile(r"\bek(?:i(?:nde)?\b|leri|\W{1,2}\d)(?! ?\d* ?[iu]?nc[iu])")


def find_targets(articles: Sequence[Article]) -> list[Target]:
    targets: dict[str, Target] = {}
    current = None
    for article in articles:
        instructions = list(_instructions(article.text))
        if not any(_ENACTS.search(line) for line in instructions):
            continue
        repeals = instructions[-1].rstrip(".").endswith("yürürlükten kaldırılmıştır")
        for line in instructions:
            named = list(_NAMED.finditer(line))
            if current and (same := _SAME.search(line)) and not named:
                _note_changes(current, line[same.end() :], article.article)
            for match, end in zip(named, [*(later.start() for later in named[1:]), len(line)], strict=False):
                target = _target(match)
                current = targets.setdefault(target.title, target)
                is_whole = match["kind"] + match["ending"] in NOMINATIVES and not match["case"]
                if is_whole and repeals:
                    current.repealed_by = article.article
                elif not is_whole and _ENACTS.search(line):
                    _note_changes(current, line[match.end() : end], article.article)
                elif not (current.changed or current.repealed or current.repealed_by):
                    del targets[target.title]
    return list(targets.values())


def _instructions(text: str) -> Iterator[str]:
    """The lines that say what changes, without the wording that they quote."""
    depth = 0
    for line in text.split("\n"):
        if not depth and not line.startswith("“"):
            yield _QUOTED.sub("…", _QUOTED_TITLE.sub(r"\1", line))
        depth = max(0, depth + line.count("“") - line.count("”"))


def _target(match: re.Match[str]) -> Target:
    word = match["kind"] + match["ending"]
    forms = [form for form in NOMINATIVES if form[:5] == word[:5] or form[:3] == word[:3] == "Tüz"]
    # `Yönetmeliğin` is of `Yönetmelik` and `Yönetmeliğinin` of `Yönetmeliği`; the word before tells which.
    linked = match["title"].endswith(("Hakkında", "Dair", "İlişkin"))
    title = f"{match['title']} {word if word in forms else forms[0 if linked else 1]}{match['serial']}"
    days = find_dates(match["date"]) if match["gazette"] else []
    return Target(title=title, gazette_date=days[0].date if days else None)


def _note_changes(target: Target, instruction: str, by: str) -> None:
    folded = fold(instruction)
    annex = _ITS_ANNEX.search(folded)
    if annex:
        target.changed.setdefault(ANNEX, by)
    # An article's number after an annex's name is that of an item in the annex.
    for locator in marked_locators(instruction, folded[: annex.start() if annex else None]):
        if _INSERTED.match(folded, locator.end):
            continue
        for item in locator.items:
            letter = item.marks[0] if item.marks and item.marks[0].isupper() and not item.says_clause else None
            whole = not item.paragraph and len(item.marks) == bool(letter) and _REPEALED.match(folded, locator.end)
            (target.repealed if whole else target.changed).setdefault(article_id(item.series, item.number, letter), by)
