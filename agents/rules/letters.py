"""The rules by which we write: `letters.yaml`, `summary.yaml`, `file_plan.yaml` and `llm.yaml`."""

from string import Template
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from agents.results import DraftKind
from agents.rules.patterns import Section, Term

_NAMES = frozenset(
    {"paper", "in_paper", "kind", "lead", "request", "subject", "law", "remedy", "due", "unit", "items", "body"}
    | {"file", "ordinal"}
)


def _known_names(sentence: str) -> str:
    template = Template(sentence)
    if not template.is_valid() or set(template.get_identifiers()) - _NAMES:
        raise ValueError(f"kullanılabilecek adlar: {', '.join(sorted(f'${name}' for name in _NAMES))}")
    return sentence


Sentence = Annotated[str, AfterValidator(_known_names)]


class ProceduralStep(Section):
    kind: DraftKind
    regimes: tuple[str, ...]
    subject: Sentence
    paragraphs: list[Sentence] = Field(min_length=1)
    conclusion: Sentence | None = None
    attachment: Sentence | None = None


class Remedy(Section):
    law: str = ""
    text: str = ""
    regimes: tuple[str, ...] = ()
    cues: Term | None = None
    provisions: dict[str, str] = Field(default_factory=dict)

    def fits(self, regime: str | None, request: str) -> bool:
        """`request` is in cue form."""
        return (not self.regimes or regime in self.regimes) and (not self.cues or bool(self.cues.search(request)))


class LetterRules(Section):
    sentences: dict[str, Sentence]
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
    announced: list[str]
    not_answered: list[str]
    grounded_on_own_law: list[str]
    cited_only_by_name: list[str]
    legal_unit: Term
    orders: dict[str, str]
    steps: dict[str, ProceduralStep]
    remedies: dict[str, Remedy]


class PointRules(Section):
    names: dict[str, tuple[str, str]]
    drawn_up: list[str]
    key_sentences: dict[str, list[Term]]
    empty: Term
    background: Term
    continues: Term
    limit: Term
    asks: Term
    points_back: Term
    aside: Term


class Topic(Section):
    code: str
    subject: str
    cues: Term | None = None
    regimes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    last_resort: bool = False
    only: Literal["petition", "official"] | None = None


class TopicRules(Section):
    default: Topic
    default_official: Topic
    by_unit: dict[str, str]
    topics: dict[str, Topic]


class LlmRules(Section):
    prompts: dict[str, str]
    decisions: Term
    stock_words: list[str]
