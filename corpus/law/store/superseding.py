"""What an installed amending or repealing text does to its installed target.

The target's stored text is never touched: it is marked as it is read, so removing the amending text undoes the mark.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from corpus.law.article import Amendment, Article, ArticleRef, Law, Target
from corpus.law.citations.wording import full_name
from corpus.law.names import name_key, serial_of, without_serial


@dataclass(frozen=True)
class Change:
    by: Law
    target: Target


def find_changes(laws: Iterable[Law]) -> dict[str, list[Change]]:
    """For each changed text, the changes that its own wording does not hold, oldest first."""
    laws = list(laws)
    amending = sorted((law for law in laws if law.targets), key=lambda law: str(law.gazette_date))
    first_words = {_first_word(target.title) for law in amending for target in law.targets}
    by_name: dict[tuple[str, ...], list[Law]] = defaultdict(list)
    for law in laws:
        if not law.part_of and not law.digest and _first_word(law.title) in first_words:
            by_name[name_key(without_serial(law.title))].append(law)
    changes: dict[str, list[Change]] = defaultdict(list)
    for law in amending:
        for target in law.targets:
            for candidate in by_name.get(name_key(without_serial(target.title)), []):
                if _is_meant(candidate, law, target):
                    changes[candidate.law].append(Change(law, target))
    return dict(changes)


def _first_word(title: str) -> tuple[str, ...]:
    return name_key(title.partition(" ")[0])


def _is_meant(candidate: Law, by: Law, target: Target) -> bool:
    """A title is used again by the text that replaces it, and a consolidated text already holds earlier changes."""
    if candidate.law == by.law or serial_of(candidate.title) != serial_of(target.title):
        return False
    if candidate.gazette_date and target.gazette_date and candidate.gazette_date != target.gazette_date:
        return False
    known_through = max(filter(None, (candidate.gazette_date, candidate.last_amended)), default=None)
    if known_through and by.gazette_date and known_through >= (by.accepted or by.gazette_date):
        return False
    # With no dates to go by, a text that repeals its own title may be another copy of the new one.
    return bool(candidate.gazette_date and target.gazette_date) or name_key(by.title) != name_key(candidate.title)


def marked_law(law: Law, changes: Sequence[Change]) -> Law:
    repealed = any(change.target.repealed_by for change in changes)
    return law.model_copy(
        update={"in_force": law.in_force and not repealed, "changed_by": [change.by.law for change in changes]}
    )


def is_repealed(article: str, changes: Sequence[Change]) -> bool:
    return any(change.target.repealed_by or article in change.target.repealed for change in changes)


def mark_article(article: Article, changes: Sequence[Change]) -> None:
    for change in changes:
        target, by = change.target, change.by
        repealing = target.repealed_by or target.repealed.get(article.article)
        amending = repealing or target.changed.get(article.article)
        if not amending:
            continue
        name = full_name(by, with_gazette=True)
        if repealing:
            note = f"{'Bu metin' if target.repealed_by else 'Bu madde'}, {name} ile yürürlükten kaldırılmıştır."
        else:
            note = f"Bu madde, {name} ile değiştirilmiştir; buradaki metin o değişikliği içermez."
        article.repealed = article.repealed or bool(repealing)
        article.warnings.append(note)
        article.superseded_by.append(ArticleRef(law=by.law, article=amending))
        article.amendments.append(Amendment(law=by.law, adopted=by.gazette_date, in_force=by.effective, note=note))
        article.last_amended = article.amendments[-1].day or article.last_amended
