"""The case page."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import get_args

from fastapi import APIRouter, Request, Response

from agents.institution import Institution
from agents.results import Analysis
from corpus.errors import CorpusError, NotFound
from corpus.law.article import Article
from corpus.law.citations import Citation, CitationFinder
from corpus.law.store import ArticleStore
from corpus.reading import attachments_of
from corpus.turkish import upper
from service.access.accounts import Accounts
from service.access.principal import Principal
from service.cases.redaction import obstacle_to_sharing
from service.cases.schemas import Case, HistoryEntry
from service.cases.store import CaseStore
from service.database.history import Reading
from service.web.access import Clerk, TheServices
from service.web.pages.addresses import own_address
from service.web.pages.forms import Fields, TheQuery
from service.web.pages.marks import Fragment, Marking, pieces
from service.web.pages.rendering import page

router = APIRouter(prefix="/evrak")

MOST_MASKS_OFFERED = 200
PAGES_SHOWN = 30
_PICTURES = ("pdf", "image", "png", "jpeg", "jpg", "tiff", "tif", "bmp", "gif", "webp")
_WRAPPERS = ("eml", "eyp", "zip", "tnef", "p7s")
_UNVERSIONED = frozenset({*get_args(Reading), "noted"})


@dataclass(frozen=True)
class RefusedChange:
    """A change that was not made, with what the clerk had typed for it."""

    form: str = ""
    status: int = 200
    message: str = ""
    typed: Fields = field(default_factory=dict)
    seen_version: int | None = None


@dataclass(frozen=True)
class TextMark:
    kind: str
    placeholder: str | None = None
    valid: bool | None = None


@router.get("/{case_id:int}")
def read_case(request: Request, case_id: int, query: TheQuery, caller: Clerk, services: TheServices) -> Response:
    return case_page(request, caller, case_id, query.get("back"), RefusedChange())


def case_page(request: Request, caller: Principal, case_id: int, back: str | None, refused: RefusedChange) -> Response:
    cases, store = request.app.state.services.cases, request.app.state.engine.store
    case = cases.get(caller, case_id)
    analysis = case.analysis
    return page(
        request,
        "case/page.html",
        refused.status,
        case=case,
        analysis=analysis,
        editable=not case.masked and not case.erased_at and case.status == "open",
        back=own_address(back, "/evrak"),
        refused=refused,
        missed=_changes_since(case, refused.seen_version),
        document=_marked_document(analysis) if analysis else [],
        reworded=[old for old in case.articles if _is_reworded(store, old)],
        draft_citations=_citations(store, analysis.draft.text) if analysis and analysis.draft else [],
        inner_files=_inner_files(cases, caller, case),
        pictures=_PICTURES,
        pages_shown=PAGES_SHOWN,
        first_copy=cases.summaries(caller, [case.duplicate_of]) if case.duplicate_of else [],
        colleagues=[] if case.masked else _colleagues(request.app.state.services.accounts, case),
        regimes=_regimes(request.app.state.engine.institution),
        masked_words=_masked_words(analysis) if analysis else [],
        obstacle_to_sharing=analysis and obstacle_to_sharing(analysis),
        provision=partial(_provision, store),
        laws=store.directory.laws,
        similar=cases.similar(caller, case_id),
    )


def _marked_document(analysis: Analysis) -> list[Fragment]:
    entities = analysis.extraction.entities if analysis.extraction else []
    validity = {entity.start: entity.valid for entity in entities}
    spans = [
        Marking(span.start, span.end, TextMark(span.kind, span.placeholder, validity.get(span.start)))
        for span in (analysis.masking.spans if analysis.masking else [])
    ]
    spans += [Marking(entity.start, entity.end, TextMark(entity.kind, valid=entity.valid)) for entity in entities]
    return pieces(analysis.document.text if analysis.document else "", spans)


def _changes_since(case: Case, version: int | None) -> list[HistoryEntry]:
    """Each of these entries made one version, the registration being the first."""
    return [entry for entry in case.history if entry.action not in _UNVERSIONED][version:] if version else []


def _inner_files(cases: CaseStore, caller: Principal, case: Case) -> list[str]:
    """The names of the files in a mail or a package. Other formats seldom have any, and list them when opened."""
    paper = case.analysis.document if case.analysis and not case.masked else None
    if paper and paper.format in _WRAPPERS:
        original = cases.file(caller, case.id, downloading=False)
        with suppress(CorpusError):
            return [name for name, _ in attachments_of(original.content, original.name)]
    return []


def _colleagues(accounts: Accounts, case: Case) -> list[str]:
    return [one.name for one in accounts.all() if one.kind == "user" and one.confirmed and one.owns(case.unit, None)]


def _regimes(institution: Institution) -> dict[str, str]:
    regimes = institution.rulebook.regimes.regimes
    return {key: upper(regime.name[:1]) + regime.name[1:] for key, regime in regimes.items() if regime.limits}


def _masked_words(analysis: Analysis) -> list[str]:
    text, spans = (
        analysis.document.text if analysis.document else "",
        analysis.masking.spans if analysis.masking else [],
    )
    return list(dict.fromkeys(" ".join(text[span.start : span.end].split()) for span in spans))[:MOST_MASKS_OFFERED]


def _citations(store: ArticleStore, text: str) -> list[Citation]:
    return list({(cited.law, cited.article): cited for cited in CitationFinder(store).find(text)}.values())


def _provision(store: ArticleStore, basis: str) -> Article | None:
    """The article behind a basis such as `3071/7`, if the corpus has it."""
    law, _, article = basis.partition("/")
    with suppress(NotFound):
        return store.article(law, article)
    return None


def _is_reworded(store: ArticleStore, kept: Article) -> bool:
    now = _provision(store, f"{kept.law}/{kept.article}")
    return now is None or (now.text, now.repealed) != (kept.text, kept.repealed)
