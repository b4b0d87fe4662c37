"""A circular or a general communiqué has numbered paragraphs or sections, which stand in for articles."""

import re

from corpus.law.parsing.headings import is_heading
from corpus.law.parsing.paragraphs import Paragraph
from corpus.turkish import fold

_NUMBER = re.compile(r"(?P<open>\(?)(?P<number>\d{1,3}) ?(?P<close>[.)–-])(?!\d) ?")
_COVER = re.compile(
    r"(?:sayi|konu|tarih|ilgi|dagitim)\s*:|.{0,80}(?:n[dt][ae]n[:;]|resmi gazete.{0,40})$|\W*\d{4}/\d+\W*$"
)
_CLOSING = re.compile(r".{0,160}\b(?:rica (?:ederim|olunur)|teblig olunur|duyurulur)\W*$")
_LONGEST_HEADING = 120


def with_labels(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Label each numbered paragraph as an article. What leads up to the first becomes the preamble."""
    closings = (index for index in range(len(paragraphs) - 1, 0, -1) if _CLOSING.match(fold(paragraphs[index].text)))
    closing = next(closings, len(paragraphs))
    # The signature follows the closing sentence, which itself may still instruct.
    paragraphs = paragraphs[: closing + 1]
    start = next((index for index, paragraph in enumerate(paragraphs) if _opens_the_text(paragraph.text)), None)
    if start is None:
        return paragraphs
    body = paragraphs[start:]
    numbered = _numbered(body)
    if len(numbered) < 2:
        return [Paragraph(f"MADDE 1- {body[0].text}", body[0].footnotes), *body[1:]]
    labelled = [Paragraph("BAŞLANGIÇ")] if min(numbered) else []
    for index, paragraph in enumerate(body):
        if match := numbered.get(index):
            rest = paragraph.text[match.end() :]
            is_title = len(rest) < _LONGEST_HEADING and is_heading(rest) and index + 1 not in (*numbered, len(body))
            label = f"MADDE {match['number']}- "
            labelled += [Paragraph(rest), Paragraph(label)] if is_title else [Paragraph(label + rest)]
            labelled[-1].footnotes = paragraph.footnotes
        else:
            labelled.append(paragraph)
    return labelled


def _opens_the_text(text: str) -> bool:
    if _COVER.match(fold(text)):
        return False
    return bool(_NUMBER.match(text)) or (
        not text.isupper() and (len(text) > _LONGEST_HEADING or text.endswith((".", ":", ";")))
    )


def _numbered(body: list[Paragraph]) -> dict[int, re.Match[str]]:
    """The paragraphs numbered 1, 2, 3 in the manner of the first. A list inside one counts from 1 again."""
    found: dict[int, re.Match[str]] = {}
    style, inner = None, 0
    for index, paragraph in enumerate(body):
        match = _NUMBER.match(paragraph.text)
        if not match or (style and match.group("open", "close") != style):
            continue
        number = int(match["number"])
        if found and number == inner + 1:
            inner = number
        elif number == len(found) + 1:
            found[index], style, inner = match, match.group("open", "close"), 0
    return found
