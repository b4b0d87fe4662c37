"""The shape of `letters.yaml`."""

from string import Template
from typing import Annotated

from pydantic import AfterValidator, Field

from agents.institution import Section
from agents.prose.sentences import Term

_NAMES = frozenset(
    {"paper", "in_paper", "kind", "lead", "request", "subject", "law", "remedy", "due", "unit", "items", "body"}
)


def _known_names(sentence: str) -> str:
    template = Template(sentence)
    if not template.is_valid() or set(template.get_identifiers()) - _NAMES:
        raise ValueError(f"kullanılabilecek adlar: {', '.join(sorted(f'${name}' for name in _NAMES))}")
    return sentence


class Remedy(Section):
    law: str
    text: str
    regimes: tuple[str, ...] = ()
    cues: Term | None = None
    provisions: dict[str, str] = Field(default_factory=dict)

    def fits(self, regime: str | None, request: str) -> bool:
        """`request` is in cue form."""
        return (not self.regimes or regime in self.regimes) and (not self.cues or bool(self.cues.search(request)))


class LetterRules(Section):
    sentences: dict[str, Annotated[str, AfterValidator(_known_names)]]
    closings: dict[str, str]
    closings_to_act: dict[str, str]
    ladder: list[str]
    papers: dict[str, tuple[str, str, str]]
    kinds: dict[str, str]
    items: dict[str, str]
    never_cited: list[str]
    forwarding_grounds: list[str]
    must_conclude: list[str]
    answered_by_enclosure: list[str]
    orders: dict[str, str]
    remedies: dict[str, Remedy]
