"""The draft agent."""

from dataclasses import replace

from agents.drafting.checks import check_letter
from agents.drafting.composer import Composer, Content, is_head_office, routed_unit
from agents.drafting.file_plan import FilePlan
from agents.drafting.incoming import Incoming, Reader, read_incoming
from agents.drafting.letter import Letter, blank, render_letter
from agents.drafting.rewording import reword_opening
from agents.drafting.topics import Topics
from agents.institution import Institution
from agents.llm.prompting import GuardedLlm
from agents.results import Draft
from agents.state import Outcome, State, need
from agents.verification.checker import citation_check
from corpus.law.article import ArticleRef
from corpus.law.citations.finder import CitationFinder
from corpus.law.store.articles import ArticleStore
from corpus.turkish import upper


class DraftAgent:
    def __init__(
        self,
        institution: Institution,
        store: ArticleStore,
        llm: GuardedLlm | None = None,
        file_plan: FilePlan | None = None,
    ) -> None:
        self._institution = institution
        self._store, self._citations = store, CitationFinder(store)
        self._llm = llm
        self._rulebook = institution.rulebook
        self._rules = self._rulebook.letters
        self._topics = Topics(institution, file_plan)

    def run(self, state: State) -> Outcome[Draft]:
        incoming = read_incoming(state, self._rulebook, self._cites, answers_applicant=self._answers_applicant(state))
        composer = Composer(state, incoming, self._institution, self._store)
        kind = composer.choose_kind()
        content = composer.write(kind)
        topic, code = self._topics.choose(state)
        subject = content.subject or (None if incoming.is_forwarded else incoming.subject) or topic
        letter = self._letter(state, content, subject, code)
        warnings = self._warnings(state, incoming, content)
        if self._llm:
            opening, warning = reword_opening(self._llm, state, letter, self._institution)
            letter = replace(letter, paragraphs=[opening, *letter.paragraphs[1:]])
            warnings += [warning] if warning else []
        text = render_letter(letter)
        draft = Draft(
            kind=kind,
            text=text,
            citations=[ArticleRef(law=hit.law, article=hit.article) for hit in content.cited],
            checks=[
                *check_letter(text, self._institution),
                *citation_check(state.instruction.reason or "", self._store),
            ],
            file_plan_code=code,
            addressee=" ".join(line for at, line in enumerate(content.addressee) if not at or line.startswith("(")),
            internal=content.internal,
            warnings=warnings,
            instruction=state.instruction,
        )
        faults = " ".join(check.message or "" for check in draft.checks if not check.passed)
        doubts = {"taslak_denetimi": f"Taslak kendi denetimimizden geçmedi. {faults}"} if faults else {}
        return Outcome(draft, doubts=doubts, warnings=tuple(warnings))

    def _cites(self, text: str) -> bool:
        return bool(self._citations.find(text, loose=True))

    def _answers_applicant(self, state: State) -> bool:
        """An office hands on someone's application, and the answer is owed to that person."""
        regime = self._rulebook.regimes.regimes.get(state.triage.regime or "") if state.triage else None
        is_reply = state.instruction.kind in (None, "cevap_yazisi") and not state.instruction.forward_to
        return bool(is_reply and regime and regime.is_applicants and need(state.extraction).party("forwarder"))

    def _letter(self, state: State, content: Content, subject: str, code: str | None) -> Letter:
        institution, signer = self._institution, self._institution.signer
        heading = ["T.C.", *(institution.letterhead or [upper(institution.name)])]
        unit = routed_unit(state, institution)
        if unit and not (content.internal or unit in heading or is_head_office(unit, institution)):
            heading.append(unit)
        number = ["E", institution.detsis or blank("DETSİS no"), code or blank("dosya kodu"), blank("kayıt no")]
        on_behalf = [f"{signer.on_behalf} a."] if signer.on_behalf and not content.internal else []
        return Letter(
            heading=heading,
            number="-".join(number),
            date=blank("Tarih"),
            subject=subject,
            addressee=content.addressee,
            references=[content.reference],
            paragraphs=[content.opening, *filter(None, content.paragraphs)],
            closing=content.closing,
            signature=[signer.name or blank("Ad SOYAD"), *on_behalf, signer.title or blank("Unvan")],
            attachments=content.attachments,
            distribution=content.distribution,
            contact=institution.contact or [blank("Adres, telefon, e-posta ve KEP adresi")],
        )

    def _warnings(self, state: State, incoming: Incoming, content: Content) -> list[str]:
        instruction = state.instruction
        regime = state.triage.regime if state.triage else None
        cases = {
            "Belgede Türkçe harfler yok; taslakta bunlar tahminle yerine kondu. Ad ve adresin yazımını doğrulayın.": (
                not incoming.well_typed
            ),
            "Başvuranın adı belirlenemedi; ad ve adres yazılmadan bu taslak gönderilemez.": (
                content.addressee[0] == Reader("person", None).addressee[0]
            ),
            "Bu başvuru türünde ara cevap süreyi durdurmaz; başvuru son güne kadar sonuçlandırılmalıdır.": (
                instruction.decision == "in_progress" and regime in self._rules.must_conclude
            ),
            "Taslaktaki atıflar yerleşik özetlere dayanıyor; madde metnini resmî kaynaktan doğrulayın.": (
                any(hit.digest for hit in content.cited)
            ),
        }
        return [warning for warning, applies in cases.items() if applies]
