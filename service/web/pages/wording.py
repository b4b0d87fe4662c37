"""Dates, numbers, scores and citations as a Turkish reader expects them."""

from contextvars import ContextVar
from datetime import date, datetime
from pathlib import Path
from typing import Any, Protocol

from agents.thresholds import CITE_FROM
from corpus import clock
from corpus.datafiles import parse_yaml
from corpus.law.citations import cite, full_name
from corpus.law.numbering import article_in_a_sentence
from corpus.law.store import ArticleStore
from corpus.turkish.dates import MONTH_NAMES, WEEKDAYS
from indexing.results import WEAK_BELOW

NAMES: dict[str, Any] = parse_yaml(Path(__file__).with_name("names.yaml").read_text(encoding="utf-8"))
# The store of the page being rendered. Imported macros do not see a template's values, and they name laws too.
STORE: ContextVar[ArticleStore] = ContextVar("store")


class Citable(Protocol):
    law: str
    law_title: str
    article: str
    repealed: bool


def day(value: date | str) -> str:
    return f"{date.fromisoformat(value) if isinstance(value, str) else value:%d.%m.%Y}"


def long_day(value: date) -> str:
    return f"{value.day} {MONTH_NAMES[value.month - 1]} {value.year} {WEEKDAYS[value.weekday()]}"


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
    """A case may cite a text that has since been removed, and then only its title is known."""
    installed = STORE.get().directory.laws.get(law)
    return full_name(installed) if installed else title


def citation(provision: Citable) -> str:
    """`3071 sayılı Dilekçe Hakkının Kullanılmasına Dair Kanun, madde 7`, or in full where a clause was cited."""
    store = STORE.get()
    law = store.directory.laws.get(provision.law)
    clause = getattr(provision, "clause", None) if getattr(provision, "cited", True) else None
    if law and (clause or law.part_of) and provision.article in store.repeal_states(law.law):
        text = cite(law, [store.article(law.law, provision.article)], clause)
    else:
        text = f"{law_name(provision.law_title, provision.law)}, {article_in_a_sentence(provision.article)}"
    return f"{text} (mülga)" if provision.repealed else text
