"""The calls that the CLI, the API, the pages and MCP make. They add nothing but their own framing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from threading import Lock
from typing import TYPE_CHECKING

from agents.reading import read_submission
from agents.results import Analysis, AnalysisMode, Check, Corrections, Instruction, MaskedText
from agents.state import Submission
from corpus import clock
from corpus.document import Document
from corpus.law.article import Article
from corpus.law.changes import Changes
from corpus.law.store import ArticleStore
from corpus.reading import read_text
from corpus.turkish.lexicon import dictionary
from indexing.results import SearchRequest, SearchResult
from service.engine.laws import ArticleInContext, LawContents, article_in_context, law_contents
from service.engine.loaded_corpus import LoadedCorpus
from service.engine.paperwork import LoadedAgents
from service.engine.status import Status, describe
from service.errors import InvalidInput
from service.installation.current import current_installation
from service.installation.home import Home
from service.installation.institution import institution_of
from service.settings import Settings

if TYPE_CHECKING:
    from agents.answering import Answer
    from agents.learning import Example, TrainingReport
    from agents.verification.report import Verification
    from models.protocols import LanguageModel, Vectors

# An encoder reads no further than this into a document.
_EMBEDDED_CHARACTERS = 2000


class Engine:
    """Safe to share between threads. `refresh` swaps in an update while requests go on."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.home = Home(self.settings.home)
        dictionary().use(self.home.root)
        self.institution = institution_of(self.settings)
        self.corpus = LoadedCorpus(self.settings, current_installation(self.settings))
        self._llm = _language_model(self.settings)
        self.paperwork = self._paperwork_on(self.corpus)
        self._refreshing = Lock()
        self._watchers: list[Callable[[Analysis], None]] = []

    def load_models(self) -> None:
        _ = self.corpus.models

    def load_agents(self) -> None:
        """It trains the classifiers where none fit the institution."""
        self.paperwork.load()

    def status(self) -> Status:
        return describe(self.settings, self.corpus)

    @property
    def store(self) -> ArticleStore:
        """The law as it is served now. Take it once for a request, since an update swaps it."""
        return self.corpus.store

    def last_changes(self) -> Changes | None:
        """What the last update or addition changed."""
        path = self.corpus.generation.changes
        return Changes.model_validate_json(path.read_bytes()) if path.exists() else None

    def article(self, law: str, article: str) -> Article:
        return self.store.article(law, article)

    def article_in_context(
        self, law: str, article: str, *, clause: str | None = None, as_of: date | None = None
    ) -> ArticleInContext:
        return article_in_context(self.store, law, article, clause=clause, as_of=as_of)

    def law_contents(self, law: str) -> LawContents:
        return law_contents(self.store, law)

    def search(self, request: SearchRequest) -> SearchResult:
        return self.corpus.searcher.search(request)

    def answer(self, request: SearchRequest, *, prose: bool = True) -> Answer:
        """Without `prose`, no language model is asked."""
        from agents.answering import answer_question

        return answer_question(request, self.corpus.searcher, self.paperwork.guarded_llm() if prose else None)

    def analyze(self, submission: Submission, mode: AnalysisMode = "full") -> Analysis:
        _refuse_a_future_receipt(submission)
        return self._watched(self.paperwork.pipeline.analyze(submission, mode))

    def analyze_for_registry(self, submission: Submission) -> Analysis:
        return self._watched(self.paperwork.pipeline.analyze_for_registry(submission))

    def analyze_unread(self, submission: Submission, reason: str) -> Analysis:
        return self._watched(self.paperwork.pipeline.unread(submission, reason))

    def watch(self, watcher: Callable[[Analysis], None]) -> None:
        """It is given each new analysis, by whichever way the document came."""
        self._watchers.append(watcher)

    def redraft(self, analysis: Analysis, instruction: Instruction) -> Analysis:
        return self.paperwork.pipeline.redraft(analysis, instruction)

    def revise(self, analysis: Analysis, corrections: Corrections) -> Analysis:
        return self.paperwork.pipeline.revise(analysis, corrections)

    def keep_corrections(self, corrections: Callable[[], Sequence[Example]]) -> None:
        self.paperwork.keep_corrections(corrections)

    def retrain(self, corrections: Sequence[Example]) -> TrainingReport:
        return self.paperwork.retrain(corrections)

    def mask(self, submission: Submission) -> MaskedText:
        from agents.pipeline.alone import masked

        return masked(submission, self.institution)

    def check(self, text: str) -> list[Check]:
        from agents.drafting import check_letter
        from agents.verification.checker import citation_check

        text = read_text(text).text
        return [*check_letter(text, self.institution), *citation_check(text, self.store)]

    def verify(self, submission: Submission) -> Verification:
        """The citations and quotations of a text, checked against the law. It needs no index and no model."""
        from agents.verification.checker import verify_text

        reading = read_submission(submission)
        verification = verify_text(reading.part.text, self.store)
        verification.warnings += [*reading.warnings, *reading.doubts.values()]
        return verification

    def read(self, submission: Submission) -> Document:
        return read_submission(submission).part

    def embed(self, text: str) -> tuple[str, Vectors] | None:
        """The encoder's identity and a document's vector, or None in a profile with no encoder."""
        encoder = self.corpus.models.encoder
        return (encoder.identity, encoder.encode_passages([text[:_EMBEDDED_CHARACTERS]])[0]) if encoder else None

    def refresh(self) -> None:
        """Take in what other processes wrote: an update, new vectors, a retrained model, an imported file plan."""
        with self._refreshing:
            installation = self.home.installation()
            if installation is None or installation == self.corpus.installation:
                self.corpus.searcher.refresh()
                self.paperwork.refresh()
                return
            corpus = LoadedCorpus(self.settings, installation, self.corpus)
            paperwork = self._paperwork_on(corpus)
            # Loaded before the swap, so that no request waits for it and a faulty update never serves.
            paperwork.load()
            self.corpus, self.paperwork = corpus, paperwork

    def _watched(self, analysis: Analysis) -> Analysis:
        for watcher in self._watchers:
            watcher(analysis)
        return analysis

    def _paperwork_on(self, corpus: LoadedCorpus) -> LoadedAgents:
        return LoadedAgents(self.home, self.institution, corpus, self._llm)


def _refuse_a_future_receipt(submission: Submission) -> None:
    """A slip in the year would give a deadline that is a year late."""
    if submission.received and submission.received > clock.today():
        raise InvalidInput("received: geliş tarihi bugünden sonra olamaz.")


def _language_model(settings: Settings) -> LanguageModel | None:
    if settings.llm_url is None:
        return None
    from models.llm import OpenAICompatible

    key = settings.llm_api_key.get_secret_value() if settings.llm_api_key else None
    return OpenAICompatible(settings.llm_url, settings.llm_model, api_key=key, timeout=settings.llm_timeout)
