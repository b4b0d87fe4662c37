"""The one way to the language model: masked text, fenced as data."""

from collections.abc import Mapping
from dataclasses import dataclass

from agents.llm.grounding import ungrounded
from agents.personal_data.masker import Masker
from agents.rules.rulebook import Rulebook
from agents.state import State, need
from corpus.law.citations.finder import CitationFinder
from corpus.turkish import compose
from models.protocols import LanguageModel

# Fits the smallest context that local servers start with.
_MAX_PART = 6000
_MAX_TOKENS = 400


@dataclass(frozen=True)
class GuardedLlm:
    """A language model, with what its answers are checked by."""

    model: LanguageModel
    rules: Rulebook
    citations: CitationFinder


class MaskedLlmSession:
    """Masks all that is sent, and keeps it as the `sources` that an answer is checked against."""

    def __init__(self, llm: GuardedLlm, masker: Masker, context: Mapping[str, str]) -> None:
        """`context` goes with every question, and holds no personal data."""
        self._llm = llm
        self._masker = masker
        self._context = {name: _cut(text) for name, text in context.items()}
        self.sources = "\n".join(self._context.values())

    @classmethod
    def for_document(cls, llm: GuardedLlm, state: State) -> "MaskedLlmSession":
        masker = Masker(state.text, need(state.extraction).entities, llm.rules)
        return cls(llm, masker, {"belge": masker.text})

    def ask(self, task: str, parts: Mapping[str, str], *, trusted: bool = True) -> str:
        """The answer, still masked. Parts that are not `trusted` do not become sources. Raises `LanguageModelError`."""
        masked = {name: _cut(self._masker.mask(text)) for name, text in parts.items()}
        if trusted:
            self.sources += "".join(f"\n{text}" for text in masked.values())
        prompts = self._llm.rules.llm.prompts
        user = "\n\n".join(_fenced(name, text) for name, text in (self._context | masked).items())
        return compose(
            self._llm.model.complete(f"{prompts['common']}\n{prompts[task]}", user, max_tokens=_MAX_TOKENS)
        ).strip()

    def fault(self, answer: str, *, decided: str | None = None) -> str | None:
        """What the answer brings in that the sources lack, in Turkish."""
        return ungrounded(answer, self.sources, self._llm.rules.llm, self._llm.citations, decided=decided)

    def unmask(self, text: str) -> str:
        return self._masker.unmask(text)


def _cut(text: str) -> str:
    return text if len(text) <= _MAX_PART else text[:_MAX_PART].rsplit(" ", 1)[0]


def _fenced(name: str, text: str) -> str:
    """With no angle bracket left in it, the text cannot close its own fence."""
    return f"<{name}>\n{text.replace('<', '‹').replace('>', '›')}\n</{name}>"
