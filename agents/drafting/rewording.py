"""A language model rewords the opening paragraph. The grounds, the decision and the remedies stay the template's."""

from dataclasses import replace

from agents.datafiles import word_list
from agents.drafting.checks import check_letter
from agents.drafting.incoming import plain
from agents.drafting.letter import Letter, render_letter
from agents.institution import Institution
from agents.llm.grounding import names_legislation
from agents.llm.prompting import GuardedLlm, MaskedLlmSession
from agents.state import State
from corpus.law.citations.finder import CitationFinder
from corpus.turkish import fold
from corpus.turkish.sentences import one_line
from models.errors import LanguageModelError

_MAX_LENGTH = 900


def reword_opening(llm: GuardedLlm, state: State, letter: Letter, institution: Institution) -> tuple[str, str | None]:
    """The opening to use, and a warning where it is still the template's."""
    template = letter.paragraphs[0]
    session = MaskedLlmSession.for_document(llm, state)
    already = _faults(letter, template, institution)

    def new_faults(opening: str) -> list[str]:
        return [fault for fault in _faults(letter, opening, institution) if fault not in already]

    try:
        answer = one_line(session.ask("opening", {"taslak": template}))
        refusal = _refusal(answer, session, llm.citations)
        if refusal is None and (faults := new_faults(session.unmask(answer))):
            answer = one_line(session.ask("revision", {"taslak": answer, "hatalar": " ".join(faults)}, trusted=False))
            refusal = _refusal(answer, session, llm.citations)
    except LanguageModelError as error:
        return template, f"Dil modeli kullanılamadı; taslak şablonla hazırlandı. {error}"
    opening = plain(session.unmask(answer))
    if refusal is None and new_faults(opening):
        refusal = "biçim denetiminden geçmedi"
    if refusal:
        return template, f"Dil modelinin metni kullanılmadı ({refusal}); taslak şablonla hazırlandı."
    return opening, None


def _refusal(answer: str, session: MaskedLlmSession, citations: CitationFinder) -> str | None:
    # An article that the sender cites is in the sources, but only verified hits may stand in our letter.
    if names_legislation(answer, citations):
        return "doğrulanmamış bir atıf içeriyor"
    if fault := session.fault(answer, decided=""):
        return fault
    if (
        len(answer) > _MAX_LENGTH
        or not answer.endswith(".")
        or any(closing in fold(answer) for closing in word_list("closings"))
    ):
        return "giriş paragrafı biçiminde değil"
    return None


def _faults(letter: Letter, opening: str, institution: Institution) -> list[str]:
    text = render_letter(replace(letter, paragraphs=[opening, *letter.paragraphs[1:]]))
    return [check.message or "" for check in check_letter(text, institution) if not check.passed]
