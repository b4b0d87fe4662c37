"""What is installed, and what really runs."""

from datetime import date
from typing import Literal, get_args

from pydantic import BaseModel, Field

from corpus.law.store import ArticleStore
from indexing.results import SearchMode
from service.engine.loaded_corpus import LoadedCorpus
from service.installation.profiles import unused_gpu
from service.settings import VERSION, Settings

DIGESTS_ONLY = (
    "Kanun derlemi kurulu değil; yalnızca yerleşik madde özetleri aranıyor. "
    "Tam metinler için: `evrak setup --corpus KLASÖR_ARŞİV_VEYA_URL` ya da `evrak setup --bundle DOSYA`."
)
NO_MODELS = "Modeller kurulu değil; yalnızca `lexical` ve `bm25` çalışıyor. Modeller için: `evrak setup`."


class CorpusStatus(BaseModel):
    laws: int = Field(description="Laws and regulations in force")
    articles: int = Field(description="Their articles that are in force")
    digests_only: bool
    added: list[str] = Field(description="The ids given to `corpus add`")
    sha256: str | None
    as_of: date | None = Field(description="The newest law or amendment that the laws' text holds")


class IndexStatus(BaseModel):
    profile: str
    device: str
    encoder: str | None
    reranker: str | None
    precision: str | None
    indexed: float = Field(description="The share of passages in the dense index, 0 to 1")
    modes: dict[SearchMode, SearchMode] = Field(description="For each mode asked for, the one that really runs")


class Status(BaseModel):
    status: Literal["ok"] = "ok"
    version: str = VERSION
    corpus: CorpusStatus
    index: IndexStatus
    llm: bool = Field(description="A language model is configured")
    warnings: list[str]


def describe(settings: Settings, corpus: LoadedCorpus) -> Status:
    counts, index = _corpus_status(corpus.store), _index_status(corpus)
    warnings = [DIGESTS_ONLY] if counts.digests_only else []
    if not corpus.installation.profile_settled:
        warnings.append(NO_MODELS)
    elif index.encoder and index.indexed < 1:
        warnings.append(
            f"Anlamsal dizin henüz tamamlanmadı (%{int(index.indexed * 100)}); arama bu hâliyle de çalışır. "
            "`evrak serve` dizini arka planda, `evrak index` ön planda tamamlar."
        )
    warnings += filter(None, [unused_gpu(settings, corpus.models)])
    return Status(corpus=counts, index=index, llm=settings.llm_url is not None, warnings=warnings)


def _corpus_status(store: ArticleStore) -> CorpusStatus:
    return CorpusStatus(
        laws=store.counts.laws_in_force,
        articles=store.counts.articles_in_force,
        digests_only=store.corpus_sha256 is None,
        added=[law.law for law in store.laws() if law.added],
        sha256=store.corpus_sha256,
        as_of=store.as_of,
    )


def _index_status(corpus: LoadedCorpus) -> IndexStatus:
    models, searcher = corpus.models, corpus.searcher
    profile, first = models.profile, models.encoder or models.reranker
    return IndexStatus(
        profile=profile.name,
        device=models.device,
        encoder=profile.encoder.source if profile.encoder else None,
        reranker=profile.reranker.source if profile.reranker else None,
        precision=first.precision if first else None,
        indexed=searcher.coverage,
        modes={mode: searcher.mode_for(mode) for mode in get_args(SearchMode)},
    )
