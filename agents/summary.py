"""The summary agent: who asks what, of whom, by when."""

import re

from agents.institution import Institution
from agents.llm.prompting import GuardedLlm, MaskedLlmSession
from agents.prose.names import capitalised, dative, is_office, office_name
from agents.prose.normaliser import TextNormaliser
from agents.prose.points import LONGEST_QUOTE, Points
from agents.prose.request import MAX_CLAUSE, quoted, with_capital
from agents.prose.subject import subject_of
from agents.state import Outcome, State, need
from agents.triage.clauses.splitting import split_clauses
from corpus.law.citations.wording import listed
from corpus.turkish import fold
from corpus.turkish.dates import written
from corpus.turkish.sentences import one_line, split_sentences, unhyphenated
from models.errors import LanguageModelError

MAX_SENTENCES = 3

_OTHER = "diger"
_MAX_NAME = 160
_MAX_LENGTH = 900
_SHORT_REQUEST = 9
_DATIVE = re.compile(r"(?:[iu]n[ae]|'[ny]?[ae]|lere|lara|l[iu]g[ae])$")
_NOBODY = re.compile(
    r"^(?:dagitim|ilgili makam|(?:ilgili|muhatap|personel)$)|yetkili|@"
    r"|(?:mudur|baskan|vali|kaymakam|rektor)[iu]?m$|[iu]m[iu]z\b"
)


class SummaryAgent:
    def __init__(self, institution: Institution, llm: GuardedLlm | None = None) -> None:
        self._rules = institution.rulebook.summary
        self._regimes, letters = institution.rulebook.regimes.regimes, institution.rulebook.letters
        self._procedural = {*letters.orders, *(key for step in letters.steps.values() for key in step.regimes)}
        self._llm = llm

    def run(self, state: State) -> Outcome[str]:
        about, by_when = self._about(state), _by_when(state)
        warning = None
        if self._llm:
            reworded, warning = _reworded(
                MaskedLlmSession.for_document(self._llm, state), about, MAX_SENTENCES - len(by_when)
            )
            about = reworded or about
        return Outcome(" ".join([*about, *by_when]), warnings=(warning,) if warning else ())

    def _about(self, state: State) -> list[str]:
        """Two sentences at most. The document's words are quoted, never retold."""
        document_type, extraction = need(state.classification).type, need(state.extraction)
        points = Points(self._rules, state.text, extraction, is_turkish=state.is_turkish)
        opening = with_capital(self._opening(state, points.normaliser))
        if state.is_turkish and (due := self._step_due(state) or _of_requests(state, points)):
            return [f"{opening} {due}"]
        has_limit = bool(state.due_date)
        tells = document_type in self._rules.key_sentences and not (document_type == _OTHER and has_limit)
        asks = points.asks() if state.is_turkish and not tells else []
        if not asks:
            told = [_quote(sentence) for sentence in points.told(document_type, has_limit=has_limit)]
            if not told:
                return [f"{opening} özetlenecek bir metin yoktur."]
            return [f"{opening} {told[0]} denilmektedir.", *(f"Ayrıca {more} denilmektedir." for more in told[1:])]
        is_short = not extraction.subject and len(asks[0].words.split()) < _SHORT_REQUEST
        context = points.context(document_type, asks) if asks[0].is_bare or is_short else None
        if all(ask.clause for ask in asks):
            said = f" {_quote(context)} denilerek" if context else ""
            return [f"{opening}{said} {' ve '.join(_quote(ask.words, MAX_CLAUSE) for ask in asks)} istenmektedir."]
        asked = " ve ".join(_quote(ask.sentence) for ask in asks)
        if context:
            return [f"{opening} {_quote(context)} denilmektedir.", f"İstek, {asked} sözleriyle iletilmiştir."]
        return [f"{opening} {asked} denilmektedir."]

    def _step_due(self, state: State) -> str | None:
        """A court's sentences run to a page, so its order is named and not quoted."""
        extraction, regime = need(state.extraction), state.triage.regime if state.triage else None
        if regime not in self._procedural:
            return None
        regimes = dict.fromkeys([regime, *(request.regime for request in need(state.triage).requests)])
        names = listed([f"“{self._regimes[key].name}”" for key in regimes if key in self._regimes])
        file = f"{extraction.file_number} sayılı dosyaya ilişkin " if extraction.file_number else ""
        return f"{file}{names} söz konusudur."

    def _opening(self, state: State, normaliser: TextNormaliser) -> str:
        """`Elif KOÇAK tarafından Akçova Valiliğine hitaben yazılan 22.06.2026 tarihli “İzin” konulu dilekçede`."""
        document_type, extraction = need(state.classification).type, need(state.extraction)
        in_name = self._rules.names.get(document_type, self._rules.names[_OTHER])[1]
        if title := subject_of(extraction.subject, state.text):
            title = normaliser.letters(title)
            title = _quote(capitalised(title) if title.isupper() else title, _MAX_NAME)
            in_name = f"{title} konulu {in_name}" if extraction.subject else f"{title} başlıklı belgede"
        if not state.is_turkish:
            return f"Türkçe olmayan {in_name}"
        sender = _name(normaliser.letters(unhyphenated(one_line(extraction.sender or ""))[:_MAX_NAME], name=True))
        addressee = _to(normaliser.letters(one_line(extraction.addressee or "")[:_MAX_NAME], name=True))
        words = [f"{sender} tarafından"] if sender else []
        words += [f"{addressee} hitaben"] if addressee else []
        words += ["düzenlenen" if document_type in self._rules.drawn_up else "yazılan"] if words else []
        words += [f"{written(extraction.date)} tarihli"] if extraction.date else []
        return " ".join([*words, in_name])


def _quote(text: str, limit: int = LONGEST_QUOTE) -> str:
    """One sentence, whatever the text holds."""
    return quoted(next(iter(split_sentences(text)), ""), limit)


def _name(name: str) -> str:
    """`Elif KOÇAK` stays as she wrote it."""
    return office_name(name) if name.isupper() or name.islower() or is_office(name) else name


def _to(addressee: str) -> str | None:
    """In the dative. A greeting or a mailbox names nobody."""
    addressee = addressee.partition(" (")[0].strip(",;: ")
    if not addressee or _NOBODY.search(fold(addressee)):
        return None
    if _DATIVE.search(fold(addressee)):
        return office_name(addressee)
    return dative(_name(addressee), person=not is_office(addressee))


def _by_when(state: State) -> list[str]:
    """A computed date is called computed, so that it is not taken for the document's."""
    triage = state.triage
    if state.corrections.due_date:
        return [f"Son gün {written(state.corrections.due_date)} olarak belirlenmiştir."]
    if triage is None or triage.due_date is None or state.corrections.no_deadline:
        return []
    if triage.deadlines and triage.deadlines[0].stated:
        return [f"Belgeye göre son gün {written(triage.due_date)} tarihidir."]
    return [f"Son gün {'en erken ' if triage.regime_unsure else ''}{written(triage.due_date)} olarak hesaplanmıştır."]


def _reworded(session: MaskedLlmSession, about: list[str], room: int) -> tuple[list[str], str | None]:
    try:
        answer = session.ask("summary", {"taslak": " ".join(about)})
    except LanguageModelError as error:
        return [], f"Dil modeli kullanılamadı; özet şablonla hazırlandı. {error}"
    sentences = split_sentences(answer)
    fault = session.fault(answer)
    if fault is None and not (0 < len(sentences) <= room and len(answer) <= _MAX_LENGTH):
        fault = "uzunluğu uygun değil"
    if fault:
        return [], f"Dil modelinin özeti kullanılmadı ({fault}); özet şablonla hazırlandı."
    return [session.unmask(sentence) for sentence in sentences], None


def _of_requests(state: State, points: Points) -> str | None:
    """Several requests, an enclosed one, or the last wish of a sentence that is too long to quote."""
    extraction, requests = need(state.extraction), state.triage.requests if state.triage else []
    if requests[1:] or (requests and extraction.party("forwarder")):
        texts = [split_sentences(request.text)[-1] for request in requests[:MAX_SENTENCES] if request.text]
    elif requests and any(not ask.clause and len(ask.sentence) > LONGEST_QUOTE for ask in points.asks()):
        texts = [clause.text.rstrip(",;") for clause in split_clauses(requests[0].text)][-2:]
    else:
        return None
    return f"{listed([_quote(points.tidy(text)) for text in texts])} denilmektedir." if texts else None
