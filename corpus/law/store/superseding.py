"""What an installed amending or repealing text does to its installed target.

The target's stored text is never touched: it is marked as it is read, so removing the amending text undoes the mark.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from corpus import clock
from corpus.law.article import Amendment, Article, ArticleRef, Law, Target
from corpus.law.citations.wording import full_name
from corpus.law.names import name_key, serial_of, without_serial
from corpus.law.numbering import ANNEX, is_annex
from corpus.turkish import fold
from corpus.turkish.dates import written


@dataclass(frozen=True)
class Supersession:
    by: Law
    target: Target
    in_effect: bool


def find_changes(laws: Iterable[Law]) -> dict[str, list[Supersession]]:
    """For each changed text, the changes that its own wording does not hold, oldest first."""
    laws = list(laws)
    amending = sorted((law for law in laws if law.targets), key=lambda law: str(law.gazette_date))
    openings = {_opening(target.title) for law in amending for target in law.targets}
    by_name: dict[str, list[Law]] = defaultdict(list)
    for law in laws:
        if not law.part_of and not law.digest and _opening(law.title) in openings:
            by_name[_letters(law.title)].append(law)
    changes: dict[str, list[Supersession]] = defaultdict(list)
    for law in amending:
        for target in law.targets:
            for candidate in by_name.get(_letters(target.title), []):
                if _is_meant(candidate, law, target):
                    changes[candidate.law].append(
                        Supersession(law, target, not law.effective or law.effective <= clock.today())
                    )
    return dict(changes)


def _opening(title: str) -> str:
    return fold(title[:3])


def _letters(title: str) -> str:
    """A title without its spaces, which PDFs lose."""
    return "".join(name_key(without_serial(title)))


def _is_meant(candidate: Law, by: Law, target: Target) -> bool:
    """A title is used again by the text that replaces it, and a consolidated text already holds earlier changes."""
    if candidate.law == by.law or serial_of(candidate.title) != serial_of(target.title):
        return False
    if candidate.gazette_date and target.gazette_date and candidate.gazette_date != target.gazette_date:
        return False
    if candidate.known_through and by.gazette_date and candidate.known_through >= (by.accepted or by.gazette_date):
        return False
    # Two versions of one text name the same predecessor, and neither is it.
    return not any(
        _letters(own.title) == _letters(target.title)
        and own.gazette_date in (None, target.gazette_date, by.gazette_date)
        for own in candidate.targets
    )


def marked_law(law: Law, changes: Sequence[Supersession]) -> Law:
    repealed = any(change.target.repealed_by and change.in_effect for change in changes)
    return law.model_copy(
        update={"in_force": law.in_force and not repealed, "changed_by": [change.by.law for change in changes]}
    )


def is_repealed(article: str, changes: Sequence[Supersession]) -> bool:
    return any(one.in_effect and (one.target.repealed_by or article in one.target.repealed) for one in changes)


def mark_article(article: Article, changes: Sequence[Supersession]) -> None:
    for change in changes:
        target, by = change.target, change.by
        repealing = target.repealed_by or target.repealed.get(article.article)
        amending = repealing or target.changed.get(ANNEX if is_annex(article.article) else article.article)
        if not amending:
            continue
        name = full_name(by, with_gazette=True)
        if repealing:
            note = f"{'Bu metin' if target.repealed_by else 'Bu madde'}, {name} ile yürürlükten kaldırılmıştır."
        else:
            note = f"Bu madde, {name} ile değiştirilmiştir; buradaki metin o değişikliği içermez."
        if not change.in_effect and by.effective:
            note += f" Değişiklik {written(by.effective)} tarihinde yürürlüğe girecektir."
        article.repealed = article.repealed or bool(repealing and change.in_effect)
        article.warnings.append(note)
        article.superseded_by.append(ArticleRef(law=by.law, article=amending))
        article.amendments.append(Amendment(law=by.law, adopted=by.gazette_date, in_force=by.effective, note=note))
        article.last_amended = article.amendments[-1].day or article.last_amended
