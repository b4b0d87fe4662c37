"""What ranking knows of each article before any query: its law and its kind."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from corpus.law.article import Article, Law
from corpus.law.parsing.headings import bare_heading
from corpus.law.store import ArticleStore
from corpus.turkish import fold
from indexing.arrays import Integers, Mask
from indexing.datafiles import DATA, read_yaml
from indexing.passages.splitting import is_encoded
from indexing.passages.table import PassageTable

CODES = DATA / "codes.yaml"

_KINDS = np.dtype([(name, bool) for name in ("in_force", "repealed", "temporary", "formula")])
_FORMULA_HEADING = re.compile(
    r"yururluk|yurutme\W*$|(?:degistirilen|kaldirilan|uygulanmayacak) (?:ve \w+ )?hukum"
    r"|(?:kanunun )?(?:amac|dayanak)i?(?:\W+(?:ve )?(?:kapsam|dayanak)i?)*\W*$"
)
_FORMULA_TEXT = re.compile(
    r"(?:\(1\) )?(?:is ?)?bu (?:kanun|yonet|yonerge|teblig).{0,80}(?:yurutur|yururluge girer|memurdur|muteberdir)"
)


def kinds_of(articles: Sequence[Article]) -> np.ndarray:
    """A record for each article, with the fields of `_KINDS`."""

    def kinds(article: Article) -> tuple[bool, ...]:
        heading = fold(bare_heading(article.heading or ""))
        formula = _FORMULA_HEADING.match(heading) or _FORMULA_TEXT.match(fold(article.text[:140]))
        repealed = article.repealed and not article.placeholder
        return is_encoded(article), repealed, "gecici" in article.article, bool(formula)

    return np.array([kinds(article) for article in articles], _KINDS)


@dataclass(frozen=True)
class Catalogue:
    """Every array has one entry per row of the article store."""

    laws: dict[str, int]
    law_of: Integers
    """A number of `laws`. A law's old wordings and unmerged provisions count as the law itself."""
    in_force: Mask
    repealed: Mask
    temporary: Mask
    formula: Mask
    """It states a purpose, a basis, an entry into force or a repeal, and no rule."""
    has_questions: Mask
    code: Mask
    """It belongs to a general code, whose words special laws borrow."""

    @classmethod
    def of(cls, store: ArticleStore, kinds: np.ndarray, table: PassageTable) -> "Catalogue":
        parents = {law.law: law.part_of or law.law for law in store.laws()}
        numbers = {law: number for number, law in enumerate(dict.fromkeys(parents.values()))}
        sizes = [len(store.rows(law)) for law in parents]
        law_of = np.repeat(np.array([numbers[parent] for parent in parents.values()], np.int32), sizes)
        return cls(
            numbers,
            law_of,
            **{name: kinds[name].copy() for name in _KINDS.names or ()},
            has_questions=np.bincount(table.rows[table.is_question], minlength=len(kinds)) > 0,
            code=np.isin(law_of, [numbers[law] for law in read_yaml(CODES) if law in numbers]),
        )

    @property
    def in_force_count(self) -> int:
        return int(np.count_nonzero(self.in_force))

    def of_laws(self, laws: Iterable[Law | str]) -> Mask:
        """The articles of these laws. An id that the corpus lacks is passed over."""
        chosen = np.zeros(len(self.laws), bool)
        names = (law if isinstance(law, str) else law.part_of or law.law for law in laws)
        chosen[[self.laws[name] for name in names if name in self.laws]] = True
        return chosen.take(self.law_of)
