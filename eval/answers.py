"""How many parts of labelled questions are answered by a quotation that holds the answer."""

import re
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, Field

from agents.answering import Answer
from corpus.reading import decode_text
from corpus.turkish import fold
from eval import metrics
from eval.errors import InvalidLabels

SAMPLE = Path(__file__).parent / "data" / "answers" / "test.txt"

_LABEL = re.compile(r"([^\s/]+)/((?:[a-z]+ )*\d\S*) (.+)")


class AnswersReport(BaseModel):
    parts: int
    answered: float | None = Field(description="The labelled article is quoted, with the labelled words")
    right_article: float | None
    unanswered: float | None
    answered_when_sure: float | None = Field(description="Of the answers that are not marked as weak")


def evaluate_answers(data: bytes, answer: Callable[[str], Answer]) -> AnswersReport:
    """Each line is `QUESTION | LAW/ARTICLE WORDS | …`, with a label for each part in order."""
    outcomes = []
    for number, line in enumerate(decode_text(data).splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        question, *labels = map(str.strip, line.split("|"))
        matches = [match for label in labels if (match := _LABEL.fullmatch(label))]
        if not labels or len(matches) < len(labels):
            raise InvalidLabels(f"Satır {number} şöyle olmalı: SORU | 657/102 yirmi gün | 657/103 cevabın sözleri")
        parts = answer(question).parts
        for index, match in enumerate(matches):
            part = parts[min(index, len(parts) - 1)]
            is_right = (part.law, part.article) == (match[1], match[2])
            outcomes.append((part, is_right, is_right and fold(match[3]) in fold(part.quote or "")))
    return AnswersReport(
        parts=len(outcomes),
        answered=metrics.share([holds for _, _, holds in outcomes]),
        right_article=metrics.share([is_right for _, is_right, _ in outcomes]),
        unanswered=metrics.share([not part.law for part, _, _ in outcomes]),
        answered_when_sure=metrics.share([holds for part, _, holds in outcomes if part.law and not part.weak]),
    )
