"""Saved files of weights, and which of them a searcher uses."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from indexing.datafiles import DATA
from indexing.errors import StaleIndex
from indexing.ranking.scoring import Scoring
from indexing.results import MODES_WITHOUT_MODELS, SearchMode

SHIPPED = DATA / "calibration"
# Scores hold until the corpus has grown by this factor: every further text is one more rival to the right article.
LARGEST_GROWTH = 2.0

QueryKind = Literal["questions", "documents"]


class Calibration(BaseModel):
    """It applies only to the models that it was fitted with."""

    version: Literal[2] = 2
    kind: QueryKind = "questions"
    encoder: str | None = None
    reranker: str | None = None
    queries: int = 0
    articles: int | None = Field(default=None, description="How many were in force when it was fitted")
    modes: dict[SearchMode, Scoring]

    def applies(self, mode: SearchMode, encoder: str | None, reranker: str | None) -> bool:
        same_encoder = mode in MODES_WITHOUT_MODELS or self.encoder == encoder
        return mode in self.modes and same_encoder and (mode != "rerank" or self.reranker == reranker)

    def holds_for(self, articles: int) -> bool:
        return self.articles is None or articles <= self.articles * LARGEST_GROWTH


def read_calibration(path: Path) -> Calibration:
    try:
        saved = json.loads(path.read_bytes())
        return Calibration.model_validate(_from_version_1(saved) if saved.get("version", 1) == 1 else saved)
    except (OSError, ValueError, AttributeError, KeyError, TypeError) as error:
        raise StaleIndex(
            f"Kalibrasyon dosyası okunamadı: {path}. Dosyayı silin veya `evrak eval calibrate` ile yeniden oluşturun."
        ) from error


def default_weights(kind: QueryKind) -> dict[SearchMode, Scoring]:
    """What a fit starts from, and what serves models that were never calibrated."""
    return read_calibration(DATA / f"default-{kind}.json").modes


def _from_version_1(saved: dict) -> dict:
    """Version 1 weighs other features. What an office's fit said of its own queries is in the last step, from the
    order to a probability, so that is carried over onto the default weights. Its `bm25` is now `lexical`.
    """
    defaults, modes = default_weights(saved.get("kind", "questions")), {}
    for old, scoring in saved["modes"].items():
        mode: SearchMode = "lexical" if old == "bm25" else old
        level = {"slope": scoring.get("slope", 1.0), "intercept": scoring.get("intercept", 0.0)}
        modes[mode] = defaults[mode].model_copy(update=level)
    return saved | {"version": 2, "modes": modes}


class WeightsByMode:
    """The weights in use: the first file in `folders` that applies, and else the uncalibrated defaults."""

    def __init__(
        self, kind: QueryKind, folders: Iterable[Path], encoder: str | None, reranker: str | None, articles: int
    ) -> None:
        paths = [path for folder in folders for path in sorted(folder.glob(f"{kind}-*.json"), reverse=True)]
        # The office's own file comes before the one from the bank, and both before one that the corpus has outgrown.
        saved = sorted(map(read_calibration, paths), key=lambda one: not one.holds_for(articles))
        self.by_mode = dict(default_weights(kind))
        self.calibrated: set[SearchMode] = set()
        for mode in self.by_mode:
            if fitted := next((one for one in saved if one.applies(mode, encoder, reranker)), None):
                self.by_mode[mode] = fitted.modes[mode]
                if fitted.holds_for(articles):
                    self.calibrated.add(mode)
        self.covers_the_models = ("rerank" if reranker else "hybrid" if encoder else "lexical") in self.calibrated
