"""A lawyer's question, answered part by part with the clause that says it."""

from agents.answering.answer import Answer, answer_question
from agents.answering.questions import is_question

__all__ = ["Answer", "answer_question", "is_question"]
