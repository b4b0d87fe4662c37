"""What a quoted clause should be read with: its exceptions, and the provisions that it refers to."""

import re
from typing import Literal

from pydantic import BaseModel

from agents.answering.questions import patterns, says
from agents.answering.quoting import Excerpt, whole_clause
from corpus.law.article import Article
from corpus.law.citations import cite
from corpus.law.clauses import Clause, clause_at, clauses, labelled
from corpus.law.store import ArticleStore
from corpus.turkish import fold
from corpus.turkish.numbers import ordinal_word

_MAX_RELATED = 4
_SHOWN = 500


class Related(BaseModel):
    relation: Literal["exception", "reference"]
    law: str
    article: str
    clause: str | None
    citation: str
    quote: str
    repealed: bool = False


def related_to(article: Article, excerpt: Excerpt, store: ArticleStore) -> list[Related]:
    text, (start, end) = article.text, excerpt.spans[-1]
    own = clause_at(text, excerpt.best[0])
    paragraphs = [one for one in clauses(text) if not one.marks and not one.repealed]
    others = [one for one in paragraphs if one.end <= start or one.start >= end]
    exempting = patterns()["exempting"].format(own=fold(ordinal_word(own.paragraph if own else 1)))
    quoted = fold(text[start:end])
    found = []
    for paragraph in others:
        words = text[paragraph.start : paragraph.end]
        if (paragraph.start == end + 1 and says("exception", words)) or re.search(exempting, fold(words)):
            found.append(_related("exception", article, paragraph, store))
        elif re.search(rf"(?<!maddesinin )(?<!maddenin )\b{fold(ordinal_word(paragraph.paragraph))} fikra", quoted):
            found.append(_related("reference", article, paragraph, store))
    for citation in store.references_from(article.law, article.article):
        is_known = (
            citation.article in store.repeal_states(citation.law) if citation.law in store.directory.laws else False
        )
        if is_known and citation.article and any(first <= citation.start < last for first, last in excerpt.spans):
            target = store.article(citation.law, citation.article)
            clause = labelled(target.text, citation.clause) if citation.clause else None
            found.append(_related("reference", target, clause, store))
    return list({one.citation: one for one in found}.values())[:_MAX_RELATED]


def _related(
    relation: Literal["exception", "reference"], article: Article, clause: Clause | None, store: ArticleStore
) -> Related:
    quote, law = whole_clause(article.text, clause).quote(article.text), store.law(article.law)
    return Related(
        relation=relation,
        law=article.law,
        article=article.article,
        clause=clause.label if clause else None,
        citation=cite(law, [article], clause.label if clause else None),
        quote=quote if len(quote) <= _SHOWN else f"{quote[:_SHOWN].rsplit(' ', 1)[0]} …",
        repealed=article.repealed or not law.in_force or bool(clause and clause.repealed),
    )
