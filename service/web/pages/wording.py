"""Dates, numbers, scores and citations as a Turkish reader expects them."""

from datetime import date, datetime
from pathlib import Path
from typing import Any, Protocol

from agents.thresholds import CITE_FROM
from corpus import clock
from corpus.datafiles import parse_yaml
from corpus.law.numbering import article_label
from corpus.turkish import lower, title_case
from indexing.results import WEAK_BELOW

NAMES: dict[str, Any] = parse_yaml(Path(__file__).with_name("names.yaml").read_text(encoding="utf-8"))


class Provision(Protocol):
    law: str
    law_title: str
    article: str
    repealed: bool


def day(value: date | str) -> str:
    return f"{date.fromisoformat(value) if isinstance(value, str) else value:%d.%m.%Y}"


def long_day(value: date) -> str:
    return f"{value.day} {NAMES['months'][value.month - 1]} {value.year} {NAMES['weekdays'][value.weekday()]}"


def moment(value: datetime) -> str:
    return f"{value.astimezone(clock.TURKEY):%d.%m.%Y %H:%M}"


def days_left(due: date) -> str:
    left = (due - clock.today()).days
    if left < 0:
        return f"{number(-left)} gün gecikti"
    return {0: "Bugün son gün", 1: "Yarın son gün"}.get(left, f"{number(left)} gün kaldı")


def number(value: float, digits: int = 0, sign: str = "") -> str:
    return f"{value:{sign},.{digits}f}".translate(str.maketrans(",.-", ".,−"))


def percent(share: float | None, digits: int = 0) -> str:
    return "—" if share is None else f"%{number(share * 100, digits)}"


def chance(probability: float) -> str:
    """Rounded down, so that a value just under a threshold never shows as reaching it, and never certain."""
    hundredths = int(round(probability * 100, 6))
    return "%99+" if hundredths > 99 else "<%1" if hundredths < 1 else f"%{hundredths}"


def strength(score: float) -> str:
    return "strong" if score >= CITE_FROM else "weak" if score < WEAK_BELOW else "fair"


def law_name(title: str, law: str) -> str:
    name = title_case(title) if title.isupper() else title
    return f"{law_number(law)} sayılı {name}" if law_number(law) else name


def citation(provision: Provision) -> str:
    """`3071 sayılı Dilekçe Hakkının Kullanılmasına Dair Kanun, madde 7`."""
    kind, _, place = article_label(provision.article).partition("Madde")
    text = f"{law_name(provision.law_title, provision.law)}, {lower(kind)}madde{place}"
    return f"{text} (mülga)" if provision.repealed else text


def law_number(law: str) -> str | None:
    """None for a text that an institution added under a name of its own."""
    number = law.partition("-")[0]
    return number if number.isdigit() else None
