"""The paragraphs (fıkra) and clauses (bent, alt bent) of an article's text, and how each is addressed.

A label is the path to it: `2` is the second paragraph, and `1/c/5` is clause 5 of clause c of the first. The number of
an unnumbered paragraph is left out where the letter is enough, so law 4734's article 22 has a clause `d`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate

from corpus.law.tables import header_lines, is_row, is_value
from corpus.turkish import fold, lower
from corpus.turkish.case import ALPHABET
from corpus.turkish.numbers import ROMAN, ordinal_word

Span = tuple[int, int]

_MARK = re.compile(
    r"(?P<open>\()?(?P<mark>\d{1,3}|[IVX]{1,5}|[ivx]{2,4}|[a-zçğıöşü]{2,3}(?=\))|[^\W\d_])"
    r"(?(open)\)| ?(?P<close>\)|[.–—-](?! ?(?!\d+\.\d+\.\d{4})\d[\d.,]*\b(?![/.]\d+[/.]| sayılı| [iıuü]?nc))))"
    r"(?! ?(?:,|ve \(|ila \(|(?:alt )?ben[dt]|fıkras|numaralı|sayılı|işaretli|Grup\b))(?!\w\.)"
)
_REMOVED = re.compile(r"\W*(?:\w{1,3}\W+)?\([^()]*(?:Mülga|İptal)[^()]*\)\W*")
_OF_A_SENTENCE = re.compile(r"\([^():]*(?:cümle|paragraf|ben[dt])")
_ONLY_CONNECTS = re.compile(r"(?:Ayrıca|Ancak|Şu kadar ki)[;:,]")
# Old laws skip `ç`, `ğ` or `ı`, and a repealed clause may be gone altogether.
_LONGEST_STEP = 4
_LONGEST_MARKS = 40


@dataclass(frozen=True)
class Clause:
    label: str
    paragraph: int
    marks: tuple[str, ...]  # As printed, outermost first. A whole paragraph has none.
    start: int
    end: int
    lead_in: tuple[Span, ...]  # The words that introduce it, outermost first.
    repealed: bool

    @property
    def wording(self) -> str:
        """As it follows `maddesinin`: `birinci fıkrasının (c) bendinin (5) numaralı alt bendi`."""
        steps = [f"{ordinal_word(self.paragraph)} fıkrası"]
        for depth, mark in enumerate(self.marks):
            steps[-1] += "nin" if depth else "nın"
            steps.append(f"({mark}){' numaralı' if mark.isdigit() else ''}{' alt' if depth else ''} bendi")
        return " ".join(steps)


@dataclass(frozen=True)
class _Mark:
    text: str
    punctuation: str
    places: tuple[tuple[str, int], ...]  # `I` is the first Roman numeral, and a letter too.
    inner: "_Mark | None"  # `5. a) …` opens a list inside it on the same line.

    @property
    def is_first(self) -> bool:
        return any(place == 1 for _, place in self.places)

    def follows(self, earlier: "_Mark") -> bool:
        before = dict(earlier.places)
        return any(0 < place - before.get(series, place) <= _LONGEST_STEP for series, place in self.places)

    def is_like(self, other: "_Mark") -> bool:
        return self.places[0][0] == other.places[0][0] and self.punctuation == other.punctuation


@dataclass
class _Node:
    mark: _Mark | None
    first: int
    last: int
    children: list["_Node"] = field(default_factory=list)


@lru_cache(maxsize=2048)
def clauses(text: str) -> tuple[Clause, ...]:
    """Every paragraph and clause in the order of the text, each before those inside it."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    paragraphs = _paragraphs(lines)
    with_items = [node for node in paragraphs if node.children]
    found: dict[str, Clause] = {}

    def enter(node: _Node, number: int, marks: tuple[str, ...], lead_in: tuple[Span, ...], bare: bool) -> None:
        start, end = starts[node.first], starts[node.last + 1] - 1
        label = "/".join(marks if bare and marks else (str(number), *marks))
        repealed = end - start < 400 and bool(_REMOVED.fullmatch(text, start, end))
        found.setdefault(label, Clause(label, number, marks, start, end, lead_in, repealed))
        if node.children and node.children[0].first > node.first:
            lead_in = (*lead_in, (start, starts[node.children[0].first] - 1))
        for child in node.children:
            assert child.mark
            enter(child, number, (*marks, child.mark.text), lead_in, bare)

    for position, node in enumerate(paragraphs, 1):
        lettered = all(child.mark and not child.mark.text.isdigit() for child in node.children)
        bare = not node.mark and lettered and bool(with_items) and node is with_items[0]
        enter(node, int(node.mark.text) if node.mark else position, (), (), bare)
    return tuple(found.values())


def clause_at(text: str, offset: int) -> Clause | None:
    """The innermost paragraph or clause that holds this offset."""
    return next((clause for clause in reversed(clauses(text)) if clause.start <= offset <= clause.end), None)


def clause_of(text: str, start: int, end: int) -> Clause | None:
    """The innermost one that holds the whole span; None if the span runs over paragraphs."""
    return next((clause for clause in reversed(clauses(text)) if clause.start <= start and end <= clause.end + 1), None)


def labelled(text: str, label: str) -> Clause | None:
    """The clause with this label, or the one that a person means by `1-d`, `(1)(c)(5)` or `D`."""
    exact = next((clause for clause in clauses(text) if clause.label == label), None)
    return exact or find_clause(text, re.findall(r"\d+|[^\W\d_]+", label))


def find_clause(text: str, marks: Sequence[str], paragraph: int | None = None) -> Clause | None:
    """The clause meant by the marks after an article's number, and by `paragraph` where the word fıkra was used."""
    every = clauses(text)
    if not marks:
        # Before 2006, `(2) numaralı fıkra` was also said of the numbered items of a lead-in.
        whole = [clause for clause in every if clause.paragraph == paragraph and not clause.marks]
        return next(iter(whole or [clause for clause in every if clause.marks == (str(paragraph),)]), None)
    if marks[1:] and marks[-1] == "son":
        return find_clause(text, marks[:-1], paragraph)
    if marks[0] == "son" and every:
        return find_clause(text, marks[1:], every[-1].paragraph)
    inside = [clause for clause in every if paragraph in (None, clause.paragraph)]
    # A printed `2.` under an unnumbered lead-in is what `52/2` means, before the second paragraph is.
    items_first = not marks[0].isdigit() or paragraph or not _MARK.match(text)
    for spelling in (str, lower, fold) if "".join(marks).isascii() else (str, lower):
        typed = tuple(map(spelling, marks))
        for clause in inside if items_first else ():
            if tuple(map(spelling, clause.marks)) == typed and (
                clause.paragraph == 1 or not marks[0].isdigit() or paragraph
            ):
                return clause
    if paragraph is not None:
        # `ikinci fıkrasının (a) bendi` may count a numbered item as a paragraph, or count paragraphs otherwise.
        return next((clause for clause in every if clause.marks == (str(paragraph), *marks)), None)
    number = int(marks[0]) if marks[0].isdigit() else _roman(marks[0])
    if number and (found := find_clause(text, marks[1:], number)):
        return found
    return next((clause for clause in every if clause.marks == tuple(marks)), None) if not _MARK.match(text) else None


def may_be_miscounted(text: str, label: str) -> bool:
    """For a label that finds no clause: whether the text may hold it all the same.

    Where paragraphs have no printed numbers, which lines make one is our reading, and the lawmaker may count otherwise.
    Old texts also have lists whose marks the source has damaged.
    """
    *outer, last = label.split("/")
    found, lines = clauses(text), text.split("\n")
    counted = found[-1].paragraph if found else 0
    if text.startswith("(1)") and len({clause.paragraph for clause in found}) == counted:
        return False
    if not outer and last.isdigit() and counted < int(last) <= len(lines):
        return True
    roman = ROMAN[int(last) - 1 :][:1] if last.isdigit() and int(last) else ()
    printed = "|".join(map(re.escape, [fold(last), *roman]))
    return bool(re.search(rf"(?m)(?:^|\| |^\w\W+)\(?(?:{printed}) ?[).:–-]", fold(text)))


def lead_in(text: str, offset: int) -> list[Span]:
    """What a reader needs above the line at this offset: the lead-ins of its clause, and a table row's header."""
    lines = text.split("\n")
    index = text.count("\n", 0, offset)
    clause = clause_at(text, offset)
    spans = [span for span in clause.lead_in if span[1] < offset] if clause else []
    if is_row(lines[index]) and (header := _headers(text).get(index, index)) != index:
        start = sum(len(line) + 1 for line in lines[:header])
        if not any(first <= start < last for first, last in spans):
            spans.append((start, start + len(lines[header])))
    return sorted(spans)


@lru_cache(maxsize=64)
def _headers(text: str) -> dict[int, int]:
    return header_lines(text.split("\n"))


def _roman(mark: str) -> int | None:
    return ROMAN.index(fold(mark)) + 1 if mark.isupper() and fold(mark) in ROMAN else None


def _read_mark(line: str) -> _Mark | None:
    match = _MARK.match(line)
    if not match or (is_row(line) and is_value(line.partition(" | ")[0])):
        return None
    mark, small = match["mark"], lower(match["mark"])
    rest = line[match.end() :].lstrip()
    if match["close"] == "." and rest[:1].islower() and not _MARK.match(rest):
        return None  # `2. sınıf`
    case = "small" if mark == small else "capital"
    places = []
    if mark.isdigit():
        places.append(("digit", int(mark)))
    if len(mark) == 1 and small in ALPHABET:
        places.append((case, ALPHABET.index(small) + 1))
    elif case == "small" and small[-1] in ALPHABET and mark not in ROMAN:
        places.append((f"small{len(mark)}", ALPHABET.index(small[-1]) + 1))
    if mark.isascii() and mark.lower() in ROMAN:
        places.insert(0 if mark == "I" else len(places), (f"roman {case}", ROMAN.index(mark.lower()) + 1))
    punctuation = "()" if match["open"] else match["close"] if match["close"] in ".)" else "-"
    inner = _read_mark(rest[:_LONGEST_MARKS]) if _MARK.match(rest) else None
    inner = inner if inner and inner.is_first else None
    return _Mark(mark, punctuation, tuple(places), inner) if places else None


def _paragraphs(lines: list[str]) -> list[_Node]:
    marks = [_read_mark(line) for line in lines]
    numbered = marks[0] is not None and marks[0].text == "1"
    paragraphs: list[_Node] = []
    open_nodes: list[_Node] = []
    for index, mark in enumerate(marks):
        if mark:
            depth = _depth_of_mark(mark, open_nodes)
            # The first of the numbered paragraphs can have lost its number, to a note or to the typist.
            follows_first = (
                len(paragraphs) == 1 and (mark.text, mark.punctuation) == ("2", "()") and depth == len(open_nodes)
            )
            if (numbered and not open_nodes) or follows_first:
                depth, numbered = 0, True
            elif not open_nodes:
                open_nodes.append(_Node(None, index, index))
                paragraphs.append(open_nodes[0])
                depth = 1
        else:
            depth = _depth_of_text(index, lines, marks, open_nodes) or int(numbered)
        del open_nodes[depth:]
        if mark or not open_nodes:
            node = _Node(mark, index, index)
            (open_nodes[-1].children if open_nodes else paragraphs).append(node)
            open_nodes.append(node)
            if mark and mark.inner:
                node.children.append(_Node(mark.inner, index, index))
                open_nodes.append(node.children[0])
        for node in open_nodes:
            node.last = index
    return paragraphs


def _depth_of_mark(mark: _Mark, open_nodes: list[_Node]) -> int:
    """The depth of the list that the mark carries on, or of a new list inside the innermost open item."""
    levels = [(depth, node.mark) for depth, node in enumerate(open_nodes) if node.mark][::-1]
    followed = [(depth, last) for depth, last in levels if mark.follows(last)]
    alike = [(depth, last) for depth, last in followed if last.punctuation == mark.punctuation]
    if alike or (followed and not mark.is_first):
        return (alike or followed)[0][0]
    if mark.text == "i":  # It follows no `h`, so it is the first Roman numeral.
        return len(open_nodes)
    # A gap in the numbering, or a list that starts again. Paragraphs only ever count upwards.
    same = (depth for depth, last in levels if mark.is_like(last) and (depth or not mark.is_first))
    return next(same, len(open_nodes))


def _depth_of_text(index: int, lines: list[str], marks: list[_Mark | None], open_nodes: list[_Node]) -> int:
    """How many of the open nodes an unmarked line belongs to. With none, it begins a new paragraph."""
    if not open_nodes:
        return 0
    line, before, innermost = lines[index], lines[index - 1], len(open_nodes)
    if is_row(line) or _OF_A_SENTENCE.match(line) or _ONLY_CONNECTS.fullmatch(line) or before.endswith(":"):
        return innermost
    carried_on = (
        depth + 1
        for depth in range(innermost - 1, -1, -1)
        if (mark := open_nodes[depth].mark) and _is_carried_on(mark, marks, index)
    )
    if depth := next(carried_on, 0):
        return depth
    if not before.endswith((".", ")", "”", '"')) and not is_row(before):
        # The words that close a list, as `a) …, b) …,` is closed by `cezası verilir.`
        return max(1, innermost - 1) if before.endswith((",", ";")) else innermost
    if line[:1].islower() or (index + 1 < len(lines) and is_row(lines[index + 1]) and not line.endswith(".")):
        return max(1, innermost - 1)
    siblings = open_nodes[-2].children if innermost > 1 else []
    opens_list_as_siblings_do = line.endswith(":") and len(siblings) > 1 and siblings[-2].children
    return innermost if opens_list_as_siblings_do else 0


def _is_carried_on(mark: _Mark, marks: list[_Mark | None], index: int) -> bool:
    for later in range(index + 1, len(marks)):
        other = marks[later]
        if other and (other.is_like(mark) or (other.follows(mark) and other.punctuation == mark.punctuation)):
            return other.follows(mark)
    return False
