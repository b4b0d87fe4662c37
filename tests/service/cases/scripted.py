"""A stand-in for the engine, with real reading, extraction and masking, and decisions that a document dictates."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from functools import cache

from agents.extraction import ExtractionAgent
from agents.institution import load_institution
from agents.masking import MaskingAgent
from agents.pipeline.account import state_of
from agents.reading import read_submission
from agents.results import Analysis, Check, Classification, Draft, Review, Routing, Triage
from agents.state import State, Submission
from corpus import clock
from corpus.errors import UnreadableDocument
from corpus.law.article import Article, ArticleRef
from service.access.principal import Principal
from service.errors import ServiceError

ADMIN = Principal(name="mudur", kind="user", role="admin")
FINANCE = Principal(name="mali", kind="user", role="clerk", units=("mali_hizmetler",))
LEGAL = Principal(name="avukat", kind="user", role="clerk", units=("hukuk",))
READER = Principal(name="okur", kind="user", role="search")

PERSONAL = ("Zeliha", "Karabulutoğlu", "10000000146", "532 111 22 33", "Menekşe")
TAX_REFUND = "Emlak vergisini yanlışlıkla iki kez ödedim. Fazla ödenen tutarın hesabıma iadesini arz ederim."


def petition_text(body=TAX_REFUND, subject="Zeliha Karabulutoğlu adına vergi iadesi"):
    return (
        f"ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE\n\nKonu: {subject}\n\n{body}\n\n03.03.2026\nAd Soyad: Zeliha Karabulutoğlu\n"
        "T.C. Kimlik No: 10000000146\nTelefon: 0532 111 22 33\n"
        "Adres: Menekşe Mahallesi Gül Sokak No: 4 Çankaya/Ankara\nİmza\n"
    )


def petition(received=None, **parts):
    return Submission(petition_text(**parts).encode(), "Zeliha Karabulutoğlu.txt", received)


def leaked(text):
    return [value for value in PERSONAL if value in text]


def together(task, count):
    """The results of running `task(0..count)` at once, with a refusal in place of a result."""

    def attempt(number):
        try:
            return task(number)
        except ServiceError as refusal:
            return refusal

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(attempt, range(count)))


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return result


@cache
def _agents():
    institution = load_institution()
    return institution, ExtractionAgent(institution), MaskingAgent(institution)


class ScriptedAnalyst:
    """`mahkeme` goes to the legal unit, `belirsiz` to review, `süresiz` has no deadline; the rest is due in 30 days."""

    def __init__(self):
        self.institution, self._extraction, self._masking = _agents()
        self.wording = "Otuz gün içinde cevap verilir."
        self.analysed = 0

    def analyze(self, submission, mode="full"):
        self.analysed += 1
        state = State.of(
            read_submission(submission).part, self.institution.rulebook, submission.received or clock.today()
        )
        state = replace(state, extraction=self._extraction.run(state).part)
        masking, text, sender = self._masking.run(state).part, state.text, state.extraction.sender
        reasons = [f"{sender} ne istiyor, belli değil."] if "belirsiz" in text else []
        return Analysis(
            source=submission.source,
            status="done",
            is_turkish=True,
            document=state.document,
            classification=Classification(type="dilekce", confidence=0.9, evidence=[f"İmza: {sender}"]),
            extraction=state.extraction,
            triage=self._triage(state),
            summary=f"{sender} iade istiyor.",
            masked_text=masking.text,
            masking=masking,
            draft=self._draft(f"Sayın {sender}\n{state.extraction.sender_address}\n\nDilekçeniz alınmıştır.", "7"),
            routing=Routing(unit="hukuk" if "mahkeme" in text else "mali_hizmetler", confidence=0.9),
            review=Review(required=bool(reasons), reasons=reasons),
            warnings=[f"{submission.source} okundu."],
            steps=[],
        )

    def analyze_for_registry(self, submission):
        try:
            return self.analyze(submission, "full")
        except UnreadableDocument as error:
            return self.analyze_unread(submission, str(error))

    def analyze_unread(self, submission, reason):
        review = Review(required=True, reasons=[reason])
        return Analysis(source=submission.source, status="halted", is_turkish=None, review=review, steps=[])

    def article(self, law, article):
        return Article(law=law, law_title="Örnek Kanun", article=article, text=self.wording)

    def keep_corrections(self, corrections):
        pass

    def embed(self, text):
        return None

    def check(self, text):
        return [Check(rule="kapanis", basis="yonetmelik-2646/16", passed=bool(re.search("rica ederim", text)))]

    def redraft(self, analysis, instruction):
        unit = self.institution.units[analysis.corrections.unit or analysis.routing.unit].name
        draft = self._draft(f"{unit}: {instruction.decision}, {instruction.reason}", "4")
        return analysis.model_copy(update={"draft": draft.model_copy(update={"instruction": instruction})})

    def revise(self, analysis, corrections):
        state = state_of(analysis, self.institution.rulebook)
        kind = Classification(type=corrections.type or analysis.classification.type, confidence=1)
        state = replace(state, received=corrections.received or state.received, classification=kind)
        return analysis.model_copy(update={"triage": self._triage(state), "corrections": corrections})

    def _triage(self, state):
        is_record = state.classification and state.classification.type == "tutanak"
        due = None if "süresiz" in state.text or is_record else state.received + timedelta(30)
        explanation = f"{state.extraction.sender}: 30 gün"
        return Triage(urgency="normal", received=state.received, due_date=due, basis="3071/7", explanation=explanation)

    def _draft(self, text, article):
        return Draft(kind="cevap_yazisi", text=text, citations=[ArticleRef(law="3071", article=article)], checks=[])
