"""What a text says of itself: its title, kind, number, issuer and Gazette."""

import re
from datetime import date

from corpus.law.article import Law
from corpus.law.catalogue import readable_title
from corpus.law.kinds import NUMBERED_KINDS, kind_of_title
from corpus.law.names import BODIES, serial_of
from corpus.law.parsing.amendments import NOTE
from corpus.law.parsing.headings import match_division
from corpus.law.parsing.labels import read_label
from corpus.turkish import fold
from corpus.turkish.dates import find_dates
from corpus.turkish.sentences import one_line

# The patterns are for folded text.
_SECTION = re.compile(
    r"(?:t\.? ?c\.?|turkiye cumhuriyeti|yonetmelik(?:ler)?|teblig(?:ler)?|kanun(?:lar)?|tuzuk|yonerge|resmi gazete)"
)
_FROM = re.compile(r"(.{5,160}?)'?n?[dt][ae]n ?[:;]")
_ENDS_A_TITLE = re.compile(r"(?:esaslari?|tarifesi|ilkeleri|kurallari|talimati|karari?)\W*$")
_CIRCULAR = re.compile(r"(?m)^\W*(?:(\d{4}/\d+) sayili )?genelge\b\W*(?:(?:no|sayi)\W*)?(\d{4} ?[/-] ?\d+)?\W*$")
_SUBJECT = re.compile(r"(?m)^konu\s*:\s*([^\t\n]+)")
_OWN_NUMBER = re.compile(
    r"(?:kanun|kararname(?:nin)?|karar|khk) ?(?:no|numarasi|sayisi)\W{1,4}(\d{1,5})\b"
    r"|kararinin tarihi.{0,30}sayisi\W{1,4}(\d{1,5})"
)
_ADOPTED = re.compile(r"(?:kabul tarihi|kararinin tarihi|kararnamenin tarihi)\W{1,4}[\d./]{8,10}")
_GAZETTE = re.compile(
    r"(?:[^\n]{0,30}\d{4}[^\n]{0,14}\s+)?(?:resmi|r\.) ?gazete(?:'?nin)?\W*(?:tarihi?\W*)?(?:sayisi\s+)?"
    r"(?:[\d./]{8,10}\W*)?(?:(?:resmi gazete )?(?:sayi(?:si)?|no)\W*)?(?P<number>\d{3,5})\b"
)
_COLOPHON = re.compile(
    r"\w+ yayimlandigi\s+resmi\s+gazete.{0,6}\s+tarihi\W+sayisi\W+(?P<first>[\d./]{8,10})\W+(?P<number>\d{4,5})"
)
_DECIDED = re.compile(
    r"(?m)^.{0,60}\d{4} tarih.{0,60}(?:senato|meclis|kurul).{0,30}karar.*$|^.{0,40}senato.{0,30}\d{4} tarih.*karar.*$"
)
_EXECUTOR = re.compile(r"hukumlerini,? (.{5,120}?) (?:(?P<minister>bakani)|baskani|rektoru) yurutur")
_MAX_TITLE = 400
_MAX_COVER = 3000
_MAX_TAIL = 1500


def read_cover(text: str, title: str | None) -> Law:
    """The law has no id yet, and an empty title if none was found."""
    lines = _cover_lines(text)
    cover = "\n".join(lines)
    folded = fold(cover)
    issuer = next((line[: found.end(1)] for line in lines if (found := _FROM.fullmatch(fold(line)))), None)
    printed = _title(lines)
    if kind_of_title(printed) in ("diger", "genelge") and (circular := _CIRCULAR.search(folded)):
        issuer = issuer or _letterhead(lines)
        printed = _circular_title(cover, circular, issuer)
    law = Law(law="", title=title or printed, kind=kind_of_title(printed), added=True)
    if law.kind == "diger":
        law.kind = "teblig" if "teblig" in map(fold, lines) else kind_of_title(law.title)
    number = _OWN_NUMBER.search(folded)
    law.number = serial_of(printed) or (number and (number[1] or number[2])) or None
    law.issuer = NUMBERED_KINDS.get(law.kind) or issuer or _body_in(law.title) or _executor(text)
    law.accepted = _first_date(_ADOPTED.search(folded))
    _read_dates(law, folded, fold(text))
    return law


def _cover_lines(text: str) -> list[str]:
    lines = []
    for line in filter(None, (line.strip() for line in text[:_MAX_COVER].split("\n"))):
        plain = line.replace("**", "").lstrip("# ")
        if read_label(plain) or match_division(plain):
            break
        lines.append(line)
    return lines


def _title(lines: list[str]) -> str:
    """A Markdown title, or the first run of lines in capitals, or failing that a line that ends in a kind's name."""
    if lines and lines[0].startswith("# "):
        return _tidied(lines[0][2:])
    run: list[str] = []
    for index, line in enumerate(lines):
        in_capitals = sum(map(str.isupper, line)) > 4 * sum(map(str.islower, line)) and "\t" not in line
        if not run and (not in_capitals or _SECTION.fullmatch(fold(line)) or _FROM.fullmatch(fold(line))):
            continue
        if not in_capitals and not (line.startswith("(") and serial_of(line)):
            if _is_whole(" ".join(run)):
                break
            run = []
            continue
        run.append(line)
        following = fold(lines[index + 1]) if index + 1 < len(lines) else ""
        if _is_whole(" ".join(run)) and not re.match(
            r"\(|.*(?:degisiklik|kaldiril|hakkinda|yonetmeli|teblig)", following
        ):
            break
    if run:
        return _tidied(" ".join(run))
    plain = (line for line in lines[:6] if len(line) < _MAX_TITLE and " " in line and _is_whole(line))
    return _tidied(next(plain, "") or next((line for line in lines[:3] if line.isupper() and " " in line), ""))


def _is_whole(title: str) -> bool:
    title = _tidied(title)
    return kind_of_title(title) != "diger" or bool(_ENDS_A_TITLE.search(fold(title)))


def _tidied(title: str) -> str:
    """Without the footnote marks at its end."""
    return readable_title(re.sub(r"(?:(?<=[^\W\d])\d{1,2}|[*⁰¹²³⁴-⁹ ]+|\(\d\))+$", "", one_line(title)))[:_MAX_TITLE]


def _letterhead(lines: list[str]) -> str | None:
    bodies = (line for line in lines[:4] if fold(line.rpartition(" ")[2]) in BODIES | {"cumhurbaskanligi"})
    return next(map(readable_title, bodies), None)


def _circular_title(cover: str, circular: re.Match[str], issuer: str | None) -> str:
    subject = _SUBJECT.search(fold(cover))
    following = re.match(r"\s*\(?(\d{4}/\d+)\b", circular.string[circular.end() :])
    number = circular[1] or circular[2] or (following and following[1])
    name = (
        f"{readable_title(cover[slice(*subject.span(1))]).strip(' .')} Konulu Genelge"
        if subject
        else f"{issuer or ''} Genelgesi"
    )
    return name.strip() + (f" ({number.replace(' ', '')})" if number else "")


def _body_in(title: str) -> str | None:
    words = title.split()[:7]
    size = next((index + 1 for index, word in enumerate(words) if fold(word) in BODIES), 0)
    return " ".join(words[:size]) or None


def _executor(text: str) -> str | None:
    """The body whose head carries the text out, which is the one that issued it."""
    text = one_line(NOTE.sub("", text))
    match = _EXECUTOR.search(fold(text))
    if not match:
        return "Cumhurbaşkanı" if "Cumhurbaşkanı yürütür" in text else None
    name = text[slice(*match.span(1))]
    if match["minister"]:
        return f"{name} Bakanlığı"
    return name if " " in name and name[0].isupper() else None


def _read_dates(law: Law, cover: str, whole: str) -> None:
    if colophon := _COLOPHON.search(whole):
        days = [found.date for found in find_dates(whole[colophon.start() : colophon.end() + _MAX_TAIL])]
        law.gazette_date, law.gazette_number = days[0] if days else None, colophon["number"]
        law.last_amended = max(days[1:], default=None)
    if (gazette := _GAZETTE.search(cover)) and (dates := find_dates(gazette[0])):
        law.gazette_date, law.gazette_number = dates[-1].date, gazette["number"]
    if not law.gazette_date and not law.accepted:
        # A body's own directive is not published: the decisions that adopted and changed it are noted at its end.
        decided = sorted(filter(None, map(_first_date, _DECIDED.finditer(whole[whole.rfind("yurut") :]))))
        dated = find_dates(cover)[:1] if law.kind == "genelge" else []
        law.accepted = dated[0].date if dated else decided[0] if decided else None
        law.last_amended = decided[-1] if decided[1:] else None


def _first_date(match: re.Match[str] | None) -> date | None:
    found = find_dates(match[0]) if match else []
    return found[0].date if found else None
