"""The one way to the language model: masked text, fenced as data."""

from collections.abc import Mapping

from agents.personal_data.masker import Masker
from agents.rules.letters import LlmRules
from agents.rules.rulebook import Rulebook
from agents.state import State, need
from corpus.turkish import compose
from models.protocols import LanguageModel

# Fits the smallest context that local servers start with.
_MAX_PART = 6000
_MAX_TOKENS = 400


class MaskedLlmSession:
    """Masks all that is sent, and keeps it as the `sources` that an answer is checked against."""

    def __init__(self, llm: LanguageModel, masker: Masker, context: Mapping[str, str], rules: LlmRules) -> None:
        """`context` goes with every question, and holds no personal data."""
        self._llm = llm
        self._masker = masker
        self.rules = rules
        self._context = {name: _cut(text) for name, text in context.items()}
        self.sources = "\n".join(self._context.values())

    @classmethod
    def for_document(cls, llm: LanguageModel, state: State, rules: Rulebook) -> "MaskedLlmSession":
        masker = Masker(state.text, need(state.extraction).entities, rules)
        return cls(llm, masker, {"belge": masker.text}, rules.llm)

    def ask(self, task: str, parts: Mapping[str, str], *, trusted: bool = True) -> str:
        """The answer, still masked. Parts that are not `trusted` do not become sources. Raises `LanguageModelError`."""
        masked = {name: _cut(self._masker.mask(text)) for name, text in parts.items()}
        if trusted:
            self.sources += "".join(f"\n{text}" for text in masked.values())
        prompts = self.rules.prompts
        user = "\n\n".join(_fenced(name, text) for name, text in (self._context | masked).items())
        return compose(
            self._llm.complete(f"{prompts['common']}\n{prompts[task]}", user, max_tokens=_MAX_TOKENS)
        ).strip()

    def unmask(self, text: str) -> str:
        return self._masker.unmask(text)


def _cut(text: str) -> str:
    return text if len(text) <= _MAX_PART else text[:_MAX_PART].rsplit(" ", 1)[0]


def _fenced(name: str, text: str) -> str:
    """With no angle bracket left in it, the text cannot close its own fence."""
    return f"<{name}>\n{text.replace('<', '‹').replace('>', '›')}\n</{name}>"
