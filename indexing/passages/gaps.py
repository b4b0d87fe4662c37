"""Where the question bank has fallen behind the law."""

from collections.abc import Iterable, Iterator
from typing import Literal

from pydantic import BaseModel, Field

from corpus.law.article import Article
from corpus.law.clauses import clause_at, clauses
from indexing.passages.bank import QuestionBank, anchor_of
from indexing.passages.splitting import is_encoded

# A shorter paragraph is a label, a closing formula or the note of a repeal.
SHORTEST_RULE_CHARACTERS = 120


class Gap(BaseModel):
    law: str
    article: str
    paragraph: int | None = Field(description="Null where the paragraph that a question was written for is gone")
    state: Literal["changed", "no_questions"]
    anchor: str | None = Field(description="What a question on the paragraph's present text would carry")


def find_gaps(articles: Iterable[Article]) -> Iterator[Gap]:
    """The paragraphs whose wording is no longer what their questions were written for, and those that have none."""
    in_force = [article for article in articles if is_encoded(article) and not article.digest]
    for article, questions in zip(in_force, QuestionBank().placed(in_force), strict=True):
        text, place = article.text, {"law": article.law, "article": article.article}
        asked, changed = set(), {}
        for question in questions:
            line = text[question.start : question.end]
            clause = None if "\n" in line else clause_at(text, question.start)
            asked.add(clause and clause.paragraph)
            if anchor_of(line) != question.anchor:
                changed[clause.paragraph if clause else None] = anchor_of(line) if clause else None
        for paragraph, anchor in changed.items():
            yield Gap(**place, paragraph=paragraph, state="changed", anchor=anchor)
        for clause in clauses(text):
            is_rule = not (clause.marks or clause.repealed) and clause.end - clause.start >= SHORTEST_RULE_CHARACTERS
            if is_rule and clause.paragraph not in asked:
                anchor = anchor_of(text[clause.start : clause.end].partition("\n")[0])
                yield Gap(**place, paragraph=clause.paragraph, state="no_questions", anchor=anchor)
