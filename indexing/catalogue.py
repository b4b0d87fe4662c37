"""What ranking knows of each article before any query: its law, its place and its kind."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from corpus.law.article import Article, Law
from corpus.law.parsing.headings import bare_heading
from corpus.turkish import fold
from indexing.bm25 import Floats
from indexing.datafiles import DATA, read_yaml

COMMON_LAWS = DATA / "common_laws.yaml"
Mask = NDArray[np.bool_]

TRAITS = (
    "general_law",
    "frequent_law",
    "temporary",
    "additional",
    "closing_formula",
    "scope_or_purpose",
    "definitions",
    "sets_penalty",
    "opens_division",
    "no_heading",
    "described",
    "length",
    "position",
    "cited_by_articles",
)

_CLOSING_HEADING = re.compile(r"yururluk|yurutme\W*$|(?:degistirilen|kaldirilan|uygulanmayacak) (?:ve \w+ )?hukum")
_CLOSING_TEXT = re.compile(
    r"(?:\(1\) )?(?:is ?)?bu (?:kanun|yonetmeli).{0,80}(?:yurutur|yururluge girer|memurdur|muteberdir)"
)
_SCOPE_HEADING = re.compile(r"(?:kanunun )?(?:amac|kapsam|dayanak|konu)i?(?:\W+(?:ve )?(?:kapsam|dayanak)i?)*\W*$")
_DEFINITIONS_HEADING = re.compile(r"tanimlar|tarifler|deyimler|terimler")
_PENALTY = re.compile(r"ceza(?:landırılır|sı(?:na)? (?:verilir|hükmolunur|uygulanır))")
_TYPICAL_CHARACTERS = 600


@dataclass(frozen=True)
class Catalogue:
    """Every array has one entry per row of the article store."""

    laws: list[str]
    law_of: NDArray[np.int32]
    """An index into `laws`. A law's old wordings and unmerged provisions count as the law itself."""
    division_of: NDArray[np.int32]
    """The same number for neighbours under the same headings."""
    in_force: Mask
    repealed: Mask
    traits: Floats
    """One column for each of `TRAITS`."""

    @classmethod
    def build(
        cls, articles: Sequence[Article], laws: Sequence[Law], descriptions: Sequence[str], cited_rows: Iterable[int]
    ) -> "Catalogue":
        parents = {law.law: law.part_of or law.law for law in laws}
        numbers = {law: number for number, law in enumerate(dict.fromkeys(parents.values()))}
        by_division = groupby(articles, key=lambda article: (article.law, article.divisions))
        opens_division = [place == 0 for _, run in by_division for place, _ in enumerate(run)]
        by_law = groupby(articles, key=lambda article: article.law)
        columns = {
            **_law_traits(articles, laws),
            **_kind_traits(articles),
            "opens_division": opens_division,
            "described": [bool(description) for description in descriptions],
            "length": np.log([(len(article.text) + 30) / _TYPICAL_CHARACTERS for article in articles]),
            "position": np.log1p([place for _, run in by_law for place, _ in enumerate(run)]),
            "cited_by_articles": np.log1p(np.bincount(np.fromiter(cited_rows, np.int64), minlength=len(articles))),
        }
        return cls(
            laws=list(numbers),
            law_of=np.array([numbers[parents[article.law]] for article in articles], np.int32),
            division_of=np.cumsum(opens_division, dtype=np.int32) - 1,
            in_force=np.array([not (article.repealed or article.placeholder) for article in articles], bool),
            repealed=np.array([article.repealed and not article.placeholder for article in articles], bool),
            traits=np.array([columns[name] for name in TRAITS], np.float32).T.copy(),
        )

    def save(self, folder: Path) -> None:
        (folder / "laws.json").write_text(json.dumps(self.laws, ensure_ascii=False), encoding="utf-8")
        np.savez(folder / "catalogue.npz", **{name: value for name, value in vars(self).items() if name != "laws"})

    @classmethod
    def load(cls, folder: Path) -> "Catalogue":
        with np.load(folder / "catalogue.npz") as arrays:
            return cls(laws=json.loads((folder / "laws.json").read_text(encoding="utf-8")), **arrays)

    def of_laws(self, laws: Iterable[Law]) -> Mask:
        chosen = np.zeros(len(self.laws), bool)
        chosen[[self.laws.index(law.part_of or law.law) for law in laws]] = True
        return chosen[self.law_of]


def _law_traits(articles: Sequence[Article], laws: Sequence[Law]) -> dict[str, list[bool]]:
    common = read_yaml(COMMON_LAWS)
    general = set(common["general"])
    frequent = {*common["frequent"], *(law.law for law in laws if law.added)} - general
    return {
        "general_law": [article.law in general for article in articles],
        "frequent_law": [article.law in frequent for article in articles],
    }


def _kind_traits(articles: Sequence[Article]) -> dict[str, list[bool]]:
    headings = [fold(bare_heading(article.heading or "")) for article in articles]
    return {
        "temporary": ["gecici" in article.article for article in articles],
        "additional": [article.article.startswith("ek") for article in articles],
        "closing_formula": [
            bool(_CLOSING_HEADING.match(heading) or _CLOSING_TEXT.match(fold(article.text[:140])))
            for article, heading in zip(articles, headings, strict=True)
        ],
        "scope_or_purpose": [bool(_SCOPE_HEADING.match(heading)) for heading in headings],
        "definitions": [bool(_DEFINITIONS_HEADING.match(heading)) for heading in headings],
        "sets_penalty": [bool(_PENALTY.search(article.text)) for article in articles],
        "no_heading": [not heading for heading in headings],
    }
