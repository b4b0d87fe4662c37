"""Law as a reader wants it: an article among its neighbours and references, and a law's contents."""

from contextlib import suppress
from datetime import date

from pydantic import BaseModel, Field

from corpus.errors import NotFound
from corpus.law.article import Article, Law
from corpus.law.citations import Citation, CitationFinder, Provision, cite, full_name
from corpus.law.clauses import Clause, clauses, labelled
from corpus.law.kinds import LawKind
from corpus.law.numbering import article_label, read_article_id
from corpus.law.store import ArticleStore
from corpus.law.store.navigation import ContentsEntry
from corpus.law.timeline import about_change
from corpus.turkish import compose, fold


class ClauseEntry(BaseModel):
    label: str = Field(description="`2`, `d` or `1/c/5`")
    paragraph: int
    start: int
    end: int


class RestingText(BaseModel):
    law: str
    title: str


class ArticleInContext(Article):
    kind: LawKind
    citation: str = Field(description="As a letter writes it, with `clause` where one was asked for")
    clause: str | None = Field(description="The label of the paragraph or clause that was asked for")
    clauses: list[ClauseEntry] = Field(description="Its paragraphs and clauses, with offsets into `text`")
    alternative: Provision | None = Field(description="The other reading, where `53/c` may be a clause or an article")
    changed_since: bool | None = Field(description="Since `as_of`; null without it")
    previous: ContentsEntry | None
    next: ContentsEntry | None
    references: list[Citation] = Field(description="What it cites, with offsets into `text`")
    referenced_by: list[ContentsEntry] = Field(description="The articles in force that cite it")
    regulations: list[RestingText] = Field(description="The installed regulations that name it as their basis")
    old_wordings: list[ContentsEntry] = Field(description="Its earlier texts, where the official source keeps them")

    def chosen(self) -> Clause | None:
        """The paragraph or clause that was asked for."""
        return labelled(self.text, self.clause) if self.clause else None

    def chosen_text(self) -> str:
        """That clause under the words that introduce it, or else the whole text."""
        clause = self.chosen()
        return (
            "\n".join(self.text[a:b] for a, b in (*clause.lead_in, (clause.start, clause.end))) if clause else self.text
        )


class LawContents(Law):
    articles: list[ContentsEntry]


def locate(store: ArticleStore, law: str, typed: str) -> tuple[Provision, Provision | None]:
    """What `7/A`, `4/B` or `22 birinci fıkra (d) bendi` means in this law, and the other reading if there are two."""
    found = store.law(law)
    name = read_article_id(typed)
    if name and "/" not in name:
        return Provision(article=store.article(found.law, typed).article), None
    cited = CitationFinder(store).locate(found.law, typed)
    if cited is None or not cited.article or cited.article not in store.repeal_states(found.law):
        return Provision(article=store.article(found.law, typed).article), None
    if cited.clause and not labelled(store.text_of(found.law, cited.article), cited.clause):
        with suppress(NotFound):
            return Provision(article=store.article(found.law, typed).article), None
        raise _no_clause(found, cited.article, cited.clause)
    return Provision(article=cited.article, clause=cited.clause), cited.alternative


def article_in_context(
    store: ArticleStore, law: str, article: str, *, clause: str | None = None, as_of: date | None = None
) -> ArticleInContext:
    owner = store.law(law)
    place, alternative = locate(store, owner.law, article)
    found = store.article(owner.law, place.article)
    label = clause or place.clause
    asked = labelled(found.text, label) if label else None
    if label and not asked:
        raise _no_clause(owner, found.article, label)
    if change := about_change(found, owner, as_of) if as_of else None:
        found.warnings.insert(0, change)
    if alternative:
        other = article_label(alternative.article) + (f", ({alternative.clause}) bendi" if alternative.clause else "")
        found.warnings.append(f"Bu numara şunu da gösterebilir: {other}.")
    neighbours = store.neighbours(found.law, found.article)
    return ArticleInContext(
        **found.model_dump(),
        kind=owner.kind,
        citation=cite(owner, [found], asked.label if asked else None, with_gazette=True),
        clause=asked.label if asked else None,
        clauses=[ClauseEntry.model_validate(one, from_attributes=True) for one in clauses(found.text)],
        alternative=alternative,
        changed_since=bool(change) if as_of else None,
        previous=neighbours.previous,
        next=neighbours.next,
        references=store.references_from(found.law, found.article),
        referenced_by=store.references_to(found.law, found.article),
        regulations=[RestingText(law=one.law, title=one.title) for one in store.resting_on(found.law, found.article)],
        old_wordings=store.old_wordings(found.law, found.article),
    )


def find_laws(
    store: ArticleStore, words: str = "", kind: LawKind | None = None, *, include_repealed: bool = False
) -> list[Law]:
    """Those whose id, number, title or issuer has all the words."""
    wanted = fold(compose(words)).split()
    return [
        law
        for law in store.laws()
        if (law.in_force or include_repealed) and kind in (None, law.kind)
        if all(word in fold(f"{law.law} {law.number or ''} sayılı {law.title} {law.issuer or ''}") for word in wanted)
    ]


def law_contents(store: ArticleStore, law: str) -> LawContents:
    found = store.law(law)
    return LawContents(**found.model_dump(), articles=store.contents(found.law))


def _no_clause(law: Law, article: str, label: str) -> NotFound:
    return NotFound(f"{full_name(law)}, {article_label(article)} içinde “{label[:40]}” fıkrası veya bendi yok.")
