"""A question as its parts, each with the subject that it may share with those before it."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from corpus.datafiles import read_yaml
from corpus.turkish import fold
from corpus.turkish.sentences import split_sentences

MAX_PARTS = 5
# A longer text is a pasted paper, which is searched whole.
_MAX_QUESTION = 1500
_LIST_MARK = re.compile(r"(?:^|(?<=[\s?:]))\(?(?:[1-9]|[a-e])\)\s+|^\s*(?:[1-9]\.|[-•])\s+", re.MULTILINE)
_WORD = re.compile(r"[^\W_]+(?:['’]\w+)?")


@dataclass(frozen=True)
class Part:
    text: str
    subject: str = ""
    """The words that the question began with, or the facts told before it."""
    points_back: bool = False

    @property
    def with_subject(self) -> str:
        return f"{self.subject} {self.text}".strip()


@cache
def patterns() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_suffix(".yaml")))


def says(name: str, text: str) -> bool:
    return bool(re.search(patterns()[name], fold(text)))


def is_question(text: str) -> bool:
    return len(text) <= _MAX_QUESTION and ("?" in text or any(map(_asks, _WORD.findall(fold(text)))))


def split_question(text: str) -> list[Part]:
    if not is_question(text) or '"' in text:
        return [Part(text)]
    told, asked = [], []
    for line in re.split(r"\n|(?<=\?)", _LIST_MARK.sub("\n", text)):
        for sentence in split_sentences(line):
            if is_question(sentence):
                asked += _questions_in(sentence)
            else:
                told.append(sentence)
    if len(asked) < 2:
        return [Part(text)]
    facts = " ".join(told)
    parts = [Part(asked[0], facts, points_back=bool(facts))]
    subject = " ".join(filter(None, [facts, _topic(asked[0])]))
    return parts + [Part(question, subject, bool(facts) or says("pointing_back", question)) for question in asked[1:]]


def _is(name: str, word: str) -> bool:
    return bool(re.fullmatch(patterns()[name], word))


def _asks(word: str) -> bool:
    return _is("asking", word)


def _questions_in(sentence: str) -> list[str]:
    """It is cut at a comma or a conjunction that has a finished question before it, and another after it."""
    words = list(_WORD.finditer(fold(sentence)))
    folded = [word[0] for word in words]
    asking = [index for index, word in enumerate(words) if _asks(word[0])]
    questions, first = [], 0
    while first < len(words) - 1 and _is("joining", words[first][0]):
        first += 1
    for index in range(first + 1, len(words)):
        last, gap = words[index - 1], sentence[words[index - 1].end() : words[index].start()]
        is_joint = _is("joining", words[index][0])
        has_both = any(first <= at < index for at in asking) and asking[-1] >= index
        if (is_joint or gap.strip() in (",", ";")) and has_both and _ends_question(folded, index, index + is_joint):
            questions.append(sentence[words[first].start() : last.end()])
            first = index + is_joint
    questions.append(sentence[words[first].start() :] if words else sentence)
    return [f"{question.rstrip(' ?.,;')}?" for question in questions]


def _ends_question(words: list[str], end: int, following: int) -> bool:
    last, before = words[end - 1], words[max(end - 2, 0)]
    if last in ("mi", "mu"):
        # `hapis mi, para cezası mı verilir` offers a choice.
        return _is("predicate", before) or not {"mi", "mu"} & set(words[following:])
    if _is("unit", last):
        # `kaç gün ve hangi usulle verilir` shares its verb.
        return not any(map(_asks, words[following : following + 1]))
    return _is("predicate", last) or bool(re.fullmatch(r"m[iu]\w+|ne(?:ler)?", last))


def _topic(question: str) -> str:
    """The words before the one that asks. Where that comes first or is a particle, all but the verb."""
    words = question.rstrip("?").split()
    index = next((at for at, word in enumerate(words) if _asks(fold(word).strip(",;"))), len(words))
    if index < len(words) and fold(words[index]).startswith("m"):
        return " ".join(words[: max(index - 1, 1)])
    return re.sub(r"(?i) en \w+$", "", " ".join(words[:index] or words[1:-1]))
