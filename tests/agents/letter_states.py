"""States for the tests of triage, summaries, drafts and notifications."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from agents.extraction import ExtractionAgent
from agents.institution import load_institution
from agents.llm.prompting import GuardedLlm
from agents.results import Classification, Legislation, LegislationHit
from agents.state import State
from agents.triage import TriageAgent
from corpus.document import Document
from corpus.law.citations.finder import CitationFinder
from corpus.law.digests import built_in_digests
from corpus.law.store.articles import ArticleStore
from models.errors import LanguageModelError

INSTITUTION = load_institution()
RULES = INSTITUTION.rulebook
_FOLDER = TemporaryDirectory()
STORE = ArticleStore.create(Path(_FOLDER.name, "store"), built_in_digests(), corpus_sha256=None, origin=None)
FINDER = CitationFinder(STORE)
RECEIVED = date(2026, 3, 2)

PETITION = """KARAOVA BELEDİYE BAŞKANLIĞINA

Konu: Yıllık izin talebi hakkında

Kurumunuzda tekniker olarak çalışıyorum. Annemin tedavisi için 10 gün yıllık iznimin kullandırılmasını arz ederim.

27.02.2026
Ad Soyad: Deniz Örnekoğlu
T.C. Kimlik No: 10000000078
Adres: Çınar Mahallesi Gül Sokak No: 4 Karaova
Telefon: 0555 000 00 01
İmza
"""

OFFICIAL = """T.C.
KARAOVA VALİLİĞİ
İl Planlama Müdürlüğü

Sayı: E-12345678-602.04-41 26.02.2026
Konu: Yatırım izleme verileri

ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE

Yatırım izleme verilerinin 20.03.2026 tarihine kadar Valiliğimize bildirilmesini rica ederim.

Kemal ÖRNEK
Vali Yardımcısı
"""

_EXTRACTION = ExtractionAgent(INSTITUTION)
_TRIAGE = TriageAgent(INSTITUTION)


def extracted(text, document_type="dilekce", **parts):
    document = text if isinstance(text, Document) else Document(text=text)
    classification = Classification(type=document_type, confidence=0.9)
    state = State.of(document, INSTITUTION.rulebook, **{"received": RECEIVED, "classification": classification} | parts)
    return replace(state, extraction=_EXTRACTION.run(state).part)


def triaged(text, document_type="dilekce", **parts):
    state = extracted(text, document_type, **parts)
    return replace(state, triage=_TRIAGE.run(state).part)


def hit(law="657", article="102", score=0.9, title="DEVLET MEMURLARI KANUNU", passage="Yıllık izin 20 gündür.", **more):
    fields = {"heading": None, "source_url": None, "reason": "konu"}
    return LegislationHit(law=law, law_title=title, article=article, score=score, passage=passage, **fields, **more)


def legislation(*hits):
    return Legislation(weak=False, hits=list(hits))


class ScriptedModel:
    """Gives its answers in turn, and is dead when they run out."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.prompts = []

    def complete(self, system, user, *, max_tokens=600):
        self.prompts.append(user)
        if not self.answers:
            raise LanguageModelError("Sunucu cevap vermedi.")
        return self.answers.pop(0)


def guarded(model):
    return GuardedLlm(model, RULES, FINDER)


def cited_in(text):
    return [(one.law, one.article) for one in FINDER.find(text, loose=True) if one.article]
