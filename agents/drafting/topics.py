"""The topic of a document, which suggests its file-plan code and a subject line."""

import re

from agents.drafting.file_plan import FilePlan, stems
from agents.institution import Institution
from agents.layout.wording import cue_form
from agents.prose.subject import subject_of
from agents.rules.letters import Topic
from agents.state import State, need

# A word far down a text does not make its topic.
_TEXT_LENGTH = 320
_PAPER = {"dilekce": "petition"}
_CODE_IN_NUMBER = re.compile(r"(?:[EZO]-)?\d{6,9}-(\d{3}(?:\.\d{2}){0,3})-")


class Topics:
    def __init__(self, institution: Institution, plan: FilePlan | None) -> None:
        self._rules = institution.rulebook.file_plan
        self._plan = plan
        self._title_stems = plan.title_stems() if plan else {}

    def choose(self, state: State) -> tuple[str, str | None]:
        """A subject line and a code. What the document is about comes first, then where it came from and goes."""
        extraction, document_type = need(state.extraction), need(state.classification).type
        subject = subject_of(extraction.subject, state.text) or ""
        forms = [cue_form(text[:_TEXT_LENGTH]) for text in (subject, extraction.request or "", extraction.body)]
        forms = forms[:1] if document_type == "diger" else forms
        topic = self._match(forms, state, last_resort=False)
        if topic and (code := self._in_plan(topic.code)):
            return topic.subject, code
        default = self._rules.default if document_type == "dilekce" else self._rules.default_official
        topic = topic or self._match(forms, state, last_resort=True) or default
        senders = _CODE_IN_NUMBER.match(extraction.number or "")
        by_unit = self._rules.by_unit.get(state.routing.unit) if state.routing else None
        codes = [
            senders[1] if senders else None,
            by_unit if topic is self._rules.default_official else None,
            topic.code,
        ]
        known = (self._in_plan(code) for code in codes if code)
        return topic.subject, self._by_title(forms[0]) or next(filter(None, known), None)

    def _match(self, forms: list[str], state: State, *, last_resort: bool) -> Topic | None:
        regime, document_type = state.triage.regime if state.triage else None, need(state.classification).type
        topics = [topic for topic in self._rules.topics.values() if topic.last_resort == last_resort]
        topics = [topic for topic in topics if topic.only in (None, _PAPER.get(document_type, "official"))]
        named = (topic for topic in topics if regime in topic.regimes or document_type in topic.types)
        cued = (topic for form in forms for topic in topics if topic.cues and topic.cues.search(form))
        return next(named, None) or next(cued, None)

    def _in_plan(self, code: str) -> str | None:
        return self._plan.known_prefix(code) if self._plan else code

    def _by_title(self, subject: str) -> str | None:
        """The entry of the plan whose whole title is in the subject; the longest, if it is the only one."""
        words = stems(subject)
        sizes = {code: len(title) for code, title in self._title_stems.items() if title <= words}
        most = max(sizes.values(), default=0)
        best = [code for code, size in sizes.items() if size == most]
        # One word picks out a main heading, but under a heading it may mean anything ("Uygulama", "Sınav").
        return best[0] if len(best) == 1 and (most > 1 or "." not in best[0]) else None
