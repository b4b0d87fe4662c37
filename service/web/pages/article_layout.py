"""An article's text as the reader shows it: lines with their clause and notes, and tables with their rows."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import mode

from corpus.law.clauses import clause_at
from corpus.law.tables import CELL_BREAK, header_lines, is_row, is_value
from service.engine.laws import ArticleInContext
from service.web.pages.marks import Fragment, Marking, paragraphs

_DEEPEST_INDENT = 3


@dataclass(frozen=True)
class ShownLine:
    number: int
    pieces: list[Fragment]
    cells: list[str]  # Empty unless it is a table's row.
    opens: str | None  # The label of the paragraph or clause that begins here.
    depth: int
    chosen: bool
    notes: list[str]


@dataclass(frozen=True)
class ShownTable:
    header: ShownLine | None
    lines: list[ShownLine]  # Rows, and the subheadings between them.

    @property
    def width(self) -> int:
        return max(len(line.cells) for line in filter(None, (self.header, *self.lines)))

    @property
    def header_fits(self) -> bool:
        """A header that had merged cells cannot be matched with the columns, and is shown as a caption."""
        widths = [len(line.cells) for line in self.lines if line.cells]
        return self.header is not None and abs(len(self.header.cells) - mode(widths or [0])) <= 1

    is_value = staticmethod(is_value)


def blocks_of(article: ArticleInContext) -> list[ShownLine | ShownTable]:
    texts = article.text.split("\n")
    lines, headers = _lines(article, texts), header_lines(texts)
    last_rows = {header: row for row, header in headers.items()}
    blocks: list[ShownLine | ShownTable] = []
    index = 0
    while index < len(lines):
        end = last_rows.get(index, index) + 1
        if end > index + 1:
            blocks.append(ShownTable(lines[index], lines[index + 1 : end]))
        elif lines[index].cells:
            while end < len(lines) and lines[end].cells and end not in last_rows:
                end += 1
            blocks.append(ShownTable(None, lines[index:end]))
        else:
            blocks.append(lines[index])
        index = end
    return blocks


def general_notes(article: ArticleInContext) -> list[str]:
    """Those on the whole article. What the first release stored does not say where a note belongs."""
    places = article.note_lines or [None] * len(article.notes)
    return [note for note, line in zip(article.notes, places, strict=True) if line is None and note not in article.text]


def _lines(article: ArticleInContext, texts: list[str]) -> list[ShownLine]:
    marked = paragraphs(article.text, (Marking(cited.start, cited.end, cited) for cited in article.references))
    notes: dict[int | None, list[str]] = defaultdict(list)
    for note, line in zip(article.notes, article.note_lines, strict=False):
        notes[line].append(note)
    chosen = article.chosen()
    lines, start = [], 0
    for index, (text, pieces) in enumerate(zip(texts, marked, strict=True)):
        clause = clause_at(article.text, start)
        lines.append(
            ShownLine(
                number=index + 1,
                pieces=pieces,
                cells=text.split(CELL_BREAK) if is_row(text) else [],
                opens=clause.label if clause and clause.start == start and article.clauses[1:] else None,
                depth=min(len(clause.marks), _DEEPEST_INDENT) if clause else 0,
                chosen=chosen is not None and chosen.start <= start <= chosen.end,
                notes=[note for note in notes[index] if note not in text],
            )
        )
        start += len(text) + 1
    return lines
