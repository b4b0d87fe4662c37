"""Ids and readable titles for the files of a corpus, whose law numbers are not unique."""

import re
from collections import defaultdict
from datetime import date
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from corpus.law.article import Law
from corpus.law.kinds import NUMBERED_KINDS, LawKind
from corpus.turkish import fold, lower, title_case, upper

_OLD_WORDINGS = re.compile(r"yururlukten kaldiril\w+ (?:\w+ )?hukum|mulga hukum")
_DECREE = re.compile(r"(?P<khk>kanun hukmunde kararname)(?:\W.{0,40})?$|(?P<cbk>cumhurbaskanligi kararnamesi)")
_ENDING = re.compile(r"(?<=[\d)]’)\w+|(?<=\d )[İIUÜ]?[nN]c[iıuü]\b")
_KEPT_IN_CAPITALS = re.compile(r"\b(?:Tbmm|Tc|Trt|Nato|Kktc|Expo|Uefa|Tcdd|Ptt|Khk|Abd|Gvk|Kdv|Kobi|[IVX][ıvx]{1,3})\b")

_Day = Annotated[date | None, BeforeValidator(lambda value: value or None)]
_Text = Annotated[str, BeforeValidator(lambda value: str(value) if isinstance(value, int) else value)]


class _Gazette(BaseModel):
    date: _Day = None
    number: _Text | None = None


class Metadata(BaseModel):
    """What is used of a law's `ustveri.json`."""

    law_number: _Text
    title: str
    effective_status: str = "in_force"
    accepted_date: _Day = None
    official_gazette: _Gazette = _Gazette()
    source_url: str | None = None


def readable_title(title: str) -> str:
    title = " ".join(re.sub(r"\[\d+\]|\(\d\)|(?<=,)(?=[^\W\d])", " ", title).split())
    title = re.sub(r"[´`']", "’", title)
    return in_title_case(title)


def in_title_case(title: str) -> str:
    if not title.isupper():
        return title
    cased = _ENDING.sub(lambda ending: lower(ending[0]), title_case(title))
    return _KEPT_IN_CAPITALS.sub(lambda word: upper(word[0]), cased)


def name_laws(files: list[Metadata]) -> list[Law]:
    """A law for each file, in the same order.

    The bare number goes to the newest law in force, or to a repealed law where none is in force. The others get
    `657-1925` (an older law), `657-mulga` (old wordings, or a repealed law), `khk-551` and `cbk-34` (decrees).
    """
    groups: dict[str, list[int]] = defaultdict(list)
    for index, file in enumerate(files):
        decree = file.effective_status != "in_force" and _DECREE.search(fold(file.title))
        groups[f"{decree.lastgroup}-{file.law_number}" if decree else file.law_number].append(index)
    laws: dict[int, Law] = {}
    for number, group in groups.items():
        group.sort(key=lambda index: _precedence(files[index]), reverse=True)
        taken: set[str] = set()
        for index in group:
            file = files[index]
            in_force = file.effective_status == "in_force"
            name = wanted = number
            if taken:
                year = file.accepted_date.year if file.accepted_date else "eski"
                name = wanted = f"{number}-{year if in_force else 'mulga'}"
            if name in taken:
                name = f"{wanted}-{len(taken)}"
            kind: LawKind = "khk" if number.startswith("khk") else "cbk" if number.startswith("cbk") else "kanun"
            laws[index] = Law(
                law=name,
                title=readable_title(file.title),
                kind=kind,
                number=file.law_number,
                issuer=NUMBERED_KINDS[kind],
                gazette_date=file.official_gazette.date,
                gazette_number=file.official_gazette.number,
                in_force=in_force,
                accepted=file.accepted_date,
                source_url=file.source_url,
                part_of=number if taken and _holds_old_wordings(file) else None,
            )
            taken.add(name)
    return [laws[index] for index in range(len(files))]


def _holds_old_wordings(file: Metadata) -> bool:
    return file.effective_status != "in_force" and bool(_OLD_WORDINGS.search(fold(file.title)))


def _precedence(file: Metadata) -> tuple[bool, bool, date]:
    return file.effective_status == "in_force", not _holds_old_wordings(file), file.accepted_date or date.min
