"""A whole document as a query: its words weighted by where they stand, and what it says of the law at hand."""

from collections import Counter
from dataclasses import dataclass, replace
from math import log

import numpy as np

from corpus import turkish
from indexing.features import Feature
from indexing.lexical.index import LexicalIndex
from indexing.query.interpretation import Interpretation, Interpreter, Spelt
from indexing.query.paperwork import shipped_paperwork
from indexing.query.question import Question, read_question
from indexing.query.scope import Scope

# Past this, a document is mostly its attachments and its history.
BODY_CHARACTERS = 6000
# What a term gains by standing in the subject or the request, and for each e-fold of its repeats in the body.
SUBJECT_GAIN = 0.5
REQUEST_GAIN = 0.3
REPEAT_GAIN = 0.5
# What a word that points at a law is worth, beside naming that law.
CUE_OF_A_NAME = 0.6


@dataclass(frozen=True)
class DocumentQuery:
    request: str = ""
    """The sentences that say what the writer wants."""
    subject: str = ""
    body: str = ""
    offices: str = ""
    """The addressee, and the sender where that is a public body. They point at laws and are not searched as words."""
    extra: str = ""
    """Words that widen the query, such as the procedural vocabulary of the document's type."""

    @property
    def text(self) -> str:
        """The models read only a query's beginning, so the subject and the request come first."""
        body = self.body[:BODY_CHARACTERS].replace(self.request, "")
        return "\n".join(part for part in (self.subject, self.request, self.extra, body) if part.strip())


def interpret(document: DocumentQuery, interpreter: Interpreter) -> Interpretation:
    paperwork, lexical = shipped_paperwork(), interpreter.index

    def matter_of(spelt: Spelt) -> Question:
        words = paperwork.without_boilerplate(spelt.text, lexical.vocabulary)
        return read_question(words, lexical, interpreter.thesaurus)

    whole, subject, request = (
        interpreter.spell(turkish.compose(part))
        for part in (document.text, document.subject, f"{document.request} {document.extra}")
    )
    question = _weighted(matter_of(whole), matter_of(subject), matter_of(request), lexical)
    evidence = _law_evidence(document, interpreter.named_laws(whole) if whole.known else 0, interpreter)
    return Interpretation(
        replace(question, whole_text=whole.whole_text, is_document=True),
        Scope(interpreter.catalogue.in_force, law_evidence=evidence),
        warnings=interpreter.notices_on(whole),
        only_cites=whole.only_cites,
    )


def _law_evidence(
    document: DocumentQuery, named: np.ndarray | int, interpreter: Interpreter
) -> dict[Feature, np.ndarray]:
    paperwork, rows_of = shipped_paperwork(), interpreter.laws_with_regulations
    addressed = paperwork.laws_cued_by(document.offices)
    cued = rows_of(paperwork.laws_cued_by(document.text) | addressed)
    return {
        Feature.OFFICE_LAW: rows_of(paperwork.office_laws),
        Feature.NAMED_LAW: np.maximum(np.float32(CUE_OF_A_NAME) * cued, named),
        Feature.ADDRESSED_LAW: rows_of(addressed),
    }


def _weighted(question: Question, subject: Question, request: Question, index: LexicalIndex) -> Question:
    """A long text keeps only its rarest terms, so those of the subject and the request are put back."""
    weights: dict[int, float] = {}
    for part in (subject, request, question):
        weights |= zip(part.terms.tolist(), part.weights.tolist(), strict=True)
    terms = np.fromiter(weights, np.int64, len(weights))
    uses = Counter(term for word in question.words for term in index.vocabulary.word_ids(word))
    in_subject, in_request = set(subject.terms.tolist()), set(request.terms.tolist())
    gains = np.array(
        [
            REPEAT_GAIN * log(uses.get(term, 1))
            + SUBJECT_GAIN * (term in in_subject)
            + REQUEST_GAIN * (term in in_request)
            for term in weights
        ]
    )
    return replace(question, terms=terms, weights=((1 + gains) * list(weights.values())).astype(np.float32))
