"""Writing a citation as an official letter does."""

import re
from collections.abc import Sequence

from corpus.law.article import Article, Law
from corpus.law.clauses import Clause, labelled
from corpus.law.kinds import NUMBERED_KINDS
from corpus.law.numbering import PREAMBLE, article_in_a_sentence, article_label, is_annex, is_numbered
from corpus.turkish import lower, title_case
from corpus.turkish.harmony import VOWELS, high_vowel
from corpus.turkish.numbers import ordinal_ending

_BRACKETED = re.compile(r"\s*\([^()]*\)$")


def short_name(law: Law) -> str:
    """`657` for a law, and the title for a text that is not known by a number."""
    if law.kind not in NUMBERED_KINDS or not law.number:
        return law.title
    return law.number if law.kind == "kanun" else f"{law.number} sayılı {law.kind.upper()}"


def full_name(law: Law, *, with_gazette: bool = False) -> str:
    """`657 sayılı Devlet Memurları Kanunu`. A regulation has its Gazette before its title, if that is asked for."""
    title = title_case(law.title) if law.title.isupper() else law.title
    if law.kind in NUMBERED_KINDS and law.number:
        return f"{law.number} sayılı {title}"
    if with_gazette and (day := law.gazette_date):
        issue = f" ve {law.gazette_number} sayılı" if law.gazette_number else ""
        return f"{day.day}/{day.month}/{day.year} tarihli{issue} Resmî Gazete’de yayımlanan {title}"
    return title


def cite(law: Law, articles: Sequence[Article], clause: str | None = None, *, with_gazette: bool = False) -> str:
    """`657 sayılı Devlet Memurları Kanununun 102 nci ve 103 üncü maddeleri`. `clause` is a label in the last one."""
    name = full_name(law, with_gazette=with_gazette)
    if not articles:
        return name
    if law.part_of and law.in_force:
        # These are articles of other laws, printed after this one.
        host = _BRACKETED.sub("", name)
        return (
            f"{_genitive(host)} işlenemeyen hükümleri arasında yer alan {article_in_a_sentence(articles[-1].article)}"
        )
    numbered = [_ordinal(one.article) for one in articles if is_numbered(one.article)]
    parts = [f"{listed(numbered)} {'maddeleri' if numbered[1:] else 'maddesi'}"] if numbered else []
    parts += ["Başlangıç kısmı" for one in articles if one.article == PREAMBLE]
    parts += [f"eki {(one.heading or 'cetvel').partition(':')[0]}" for one in articles if is_annex(one.article)]
    found = labelled(articles[0].text, clause) if clause and len(articles) == len(numbered) == 1 else None
    return f"{_genitive(name)} {' ile '.join(parts)}{_within(found)}"


def listed(items: Sequence[str]) -> str:
    """`a, b ve c`."""
    return " ve ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _within(clause: Clause | None) -> str:
    return f"nin {clause.wording}" if clause else ""


def _ordinal(article: str) -> str:
    series, _, number = article_label(article.partition(" (")[0]).partition("Madde ")
    return f"{lower(series)}{number} {ordinal_ending(int(number))}" if number.isdigit() else lower(series) + number


def _genitive(name: str) -> str:
    """`Kanununun`, `Yönetmeliğin`, and after a serial number `Tebliği (Sıra No: 5)’nin`."""
    title = _BRACKETED.sub("", name)
    ending = f"{'n' if lower(title[-1]) in VOWELS else ''}{high_vowel(title)}n"
    if title != name or not title[-1].islower():
        return f"{name}’{ending}"
    return (title[:-1] + "ğ" if title.endswith(("lik", "zük")) else title) + ending
