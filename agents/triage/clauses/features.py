"""What the taggers see of a clause, and of a time in one. Each list of features is scaled on its own."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, lru_cache
from itertools import combinations, compress, pairwise, repeat

from agents.datafiles import load_data
from agents.layout.wording import Wording
from agents.rules.deadlines import StatedRules
from agents.rules.patterns import CUE_FORM, compile_patterns
from agents.rules.rulebook import Rulebook
from agents.triage.clauses.splitting import TextClause
from agents.triage.clauses.times import Time, times_in

Features = list[tuple[str, Sequence[str]]]

# How the side that we are on is called in a court's paper.
_SIDES = {
    "defendant": "davali", "plaintiff": "davaci", "debtor": "borclu", "creditor": "alacakli", "complainant": "musteki"
}  # fmt: skip
_SIDE_WORDS = tuple(_SIDES.values())
_NEAR, _LIST = 3, 15
_BEFORE = (
    "at_the_latest",
    "reply_period",
    "last_day_of_other",
    "range_start",
    "from_receipt",
    "from_letter",
    "from_event",
)
_NEXT = ("until", "within", "runs_out", "ahead_of")
_AROUND = ("own_promise", "to_the_writer", "reported")
_VERDICTS = ("duty", "future_duty", "order", "no_duty")


@dataclass(frozen=True)
class Setting:
    """What is known of a paper beside its running text, in cue form. `role` is ours in a court's file."""

    subject: str = ""
    issuer: str = ""
    role: str | None = None
    by_applicant: bool = False
    own_kind: tuple[str, ...] = ()  # by which a court may call us: `belediye`


class PaperFeatures:
    """The `for_` methods give what each tagger sees of a clause, and the properties what all its clauses share."""

    def __init__(self, clauses: Sequence[TextClause], setting: Setting, rules: Rulebook) -> None:
        self._clauses, self._setting, self._limits = clauses, setting, rules.stated_limits
        self._words = [self._tokens(clause.form) for clause in clauses]
        self._classes = [_classes_in(words) for words in self._words]
        self._items = {clause.paragraph for clause in clauses if clause.is_item}
        self._sentences: dict[int, list[int]] = {}
        for index, clause in enumerate(clauses):
            self._sentences.setdefault(clause.sentence, []).append(index)
        self._terms: list[list[str]] = [[] for _ in range(len(clauses) + 1)]
        if setting.by_applicant:
            wording = Wording([*(clause.text for clause in clauses), setting.subject])
            for name in rules.regimes.weighed:
                for index in wording.where(rules.regimes.terms[name]):
                    self._terms[index].append(name)

    @cached_property
    def source(self) -> Features:
        return [("from", [*_stems(self._setting.issuer.split()), f"={self._setting.role}"])]

    @cached_property
    def topic(self) -> Features:
        return [
            ("paper", _stems(word for words in self._words for word in words)),
            ("subject", _stems(self._tokens(self._setting.subject))),
            ("paper terms", [name for names in self._terms for name in names]),
        ]

    def for_clause(self, index: int) -> Features:
        """Its words, and its grammar: the form of its verb, the verb that it hangs on, and whom it speaks of."""
        clause, words, classes = self._clauses[index], self._words[index], self._classes[index]
        sentence = self._sentences[clause.sentence]
        is_last = index == sentence[-1]
        closing = self._words[sentence[-1]][-_NEAR:]
        own_verb, main_verb, party = _classes_in(words[-1:]), _classes_in(closing), self._party(index)
        # What leads into a list says what its items are.
        lead_in = next((at for at in reversed(range(max(0, index - _LIST), index)) if self._leads_in(at)), None)
        intro = self._words[lead_in][-_NEAR:] if lead_in is not None and self._is_listed(index) else []
        return [
            ("lead-in", [*_stems(intro), *_classes_in(intro), *(["item"] if clause.is_item else [])]),
            ("words", [*(form for word in words for form in _forms(word)), *_pairs(words)]),
            ("end", [*_by_place(reversed(words[-_NEAR:])), f"<{words[0][:6]}", f"={clause.is_item}{is_last}"]),
            ("verb", [] if is_last else _by_place(reversed(closing))),
            ("classes", [*classes, party]),
            ("frame", [*_crossed(["", party], [*own_verb, *_crossed(own_verb, main_verb)]), *main_verb]),
            ("pairs", [*_paired(classes), *_crossed([party], classes)]),
            ("terms", self._terms[index]),
        ]

    def for_regime(self, clause: Features) -> Features:
        """What a wish is about matters more than its grammar."""
        return [part for part in clause if part[0] in ("words", "end", "frame", "terms")]

    def times(self, index: int, written_on: date) -> list[Time]:
        clause = self._clauses[index]
        rest = (self._clauses[at].form[1:] for at in self._sentences[clause.sentence] if index < at <= index + _NEAR)
        return times_in(clause, " " + "".join(rest), written_on)

    def for_time(self, index: int, time: Time) -> Features:
        before, after = self._tokens(time.before[-150:]), self._tokens(time.after)
        shape, cues = "period" if time.period else "day", _cues_around(time, self._limits)
        # The verb that a time belongs to is the first after it.
        verb = next((one for word in after[1:] for one in _classes(word) if one in _VERBS), "none")
        next_to, right = _classes_in(after[:2]), _classes_in(after[:12])
        return [
            ("left", [*_by_place(reversed(before[-_NEAR:])), *_classes_in(before[-_NEAR:])]),
            ("right", [*_by_place(after[: _NEAR + 1]), *(f"{shape} {word[:5]}" for word in after[:2]), shape]),
            ("cues", cues),
            ("verdict", _crossed([_verdict(cues)], ["", shape, self._party(index)])),
            ("cue pairs", _paired(cues)),
            ("rights", [*(form for word in after[:14] for form in _forms(word)), *_pairs(after[:14])]),
            ("governed", [verb, *_crossed([verb, shape], [*next_to, self._party(index)]), *right]),
        ]

    def _tokens(self, form: str) -> list[str]:
        """A side of the case becomes `us` or `them`, with its suffix. Of numbers, only a law's is kept."""
        tokens = []
        for word, following in pairwise([*form.split(), ""]):
            if word[0].isdigit():
                tokens.append(word if following == "sayili" and word.isdigit() else "0")
            elif self._setting.role and word.startswith(_SIDE_WORDS):
                side = next(side for side in _SIDE_WORDS if word.startswith(side))
                whose = (
                    "@ours"
                    if side == _SIDES.get(self._setting.role)
                    else "@none"
                    if self._setting.role not in _SIDES
                    else "@them"
                )
                tokens.append(whose + word[len(side) :])
            elif word.startswith(self._setting.own_kind) and not (tokens and tokens[-1][0] == "@"):
                tokens.append("@ours" + word[-2:])
            else:
                tokens.append(word)
        return tokens

    def _leads_in(self, index: int) -> bool:
        return self._clauses[index + 1].is_item and not self._is_listed(index)

    def _is_listed(self, index: int) -> bool:
        return self._clauses[index].paragraph in self._items

    def _party(self, index: int) -> str:
        """The sides that it names; or else the last one named in its sentence, of whom it still speaks."""
        clause = self._clauses[index]
        earlier = [at for at in self._sentences[clause.sentence] if index - 2 * _NEAR <= at <= index]
        for at in reversed([at for at in earlier if self._clauses[at].paragraph == clause.paragraph]):
            if named := sorted({word[:5] for word in self._words[at] if word[0] == "@"}):
                return "".join(named) + "<" * (at < index)
        return "@" + ("case" if self._setting.role in _SIDES else self._setting.role or "")


_VERBS = frozenset(
    {
        "doing",
        "decreed",
        "your_doing",
        "past",
        "fact",
        "future",
        "ongoing",
        "may",
        "must",
        "describing",
        "command",
        "condition",
    }
)


def _verdict(cues: Sequence[str]) -> str:
    """What the grammar alone says: whether the time is worded as a limit, and if so of what."""
    if not any(cue in cues for cue in (*_NEXT, "at_the_latest", "reply_period")):
        return "no limit"
    reasons = ("range_start", "last_day_of_other", "reported", "participle")
    event = ["from_event"] * ("from_receipt" not in cues and "from_letter" not in cues)
    return next((cue for cue in (*reasons, *event, "own_promise") if cue in cues), cues[-1])


def _cues_around(time: Time, rules: StatedRules) -> list[str]:
    """The cues of `stated_limits.yaml`. Of those that say whether a limit binds, the first after it counts."""
    before, after = time.before[-70:], time.after
    limit = (rules.until if time.day else rules.within).match(after)
    verdicts = [(found.start(), name) for name in _VERDICTS if (found := getattr(rules, name).search(after))]
    return [
        *(name for name in _BEFORE if getattr(rules, name).search(before)),
        *(name for name in _NEXT if getattr(rules, name).match(after)),
        *(name for name in _AROUND if getattr(rules, name).search(before + after)),
        *(["participle"] if limit and rules.participle.match(after, limit.end() - 1) else []),
        min(verdicts, default=(0, "no verdict"))[1],
    ]


@cache
def _class_patterns() -> dict[str, re.Pattern[str]]:
    listed = load_data("word_classes.yaml")
    return {name: compile_patterns(patterns, form=CUE_FORM) for name, patterns in listed.items()}


@lru_cache(maxsize=50_000)
def _classes(word: str) -> tuple[str, ...]:
    patterns = _class_patterns()
    return tuple(compress(patterns, map(re.Pattern.fullmatch, patterns.values(), repeat(word[:40]))))


def _classes_in(words: Iterable[str]) -> list[str]:
    return sorted({one for word in words for one in _classes(word)})


def _paired(names: Sequence[str]) -> list[str]:
    return [f"{first} {second}" for first, second in combinations(names, 2)]


def _crossed(firsts: Sequence[str], seconds: Sequence[str]) -> list[str]:
    return [f"{first}&{second}" for first in firsts for second in seconds]


@lru_cache(maxsize=50_000)
def _forms(word: str) -> tuple[str, ...]:
    """Turkish adds suffixes only: a word's first letters are a fair stem, and its last give case, person and mood."""
    return word[:4], word[:6], word[:9], f"-{word[-3:]}", f"-{word[-5:]}"


def _stems(words: Iterable[str]) -> list[str]:
    return [word[:5] for word in words]


def _pairs(words: Sequence[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(_stems(words))]


def _by_place(words: Iterable[str]) -> list[str]:
    return [f"{place}{form}" for place, word in enumerate(words) for form in _forms(word)]
