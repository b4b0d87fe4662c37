"""Footnotes as a printed page has them: at its foot, in the middle of whatever article runs over the page."""

import re

_GLUED_MARKER = re.compile(r"(?:(?<=[a-zçğıöşü]{3})|(?<=[a-zçğıöşü]{3}[.;,:])|(?<=[.…]\)))(\d{1,4})(?=\s|$)")
_LOOSE_MARKER = re.compile(r"(?m)^(\d{1,2})$|(?<=[–-]\n)(\d{1,2})(?= [A-Z]\) )")
_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans(_DIGITS, "0123456789")
# Not the power of a unit, as in `m²`.
_RAISED = re.compile(rf"(?<!\bm)(?<!\b[ckm]m)[{_DIGITS}]+")
_RAISED_AT_THE_START = re.compile(rf"(?m)^([{_DIGITS}]+)\s*")
_RAISED_AFTER_A_SENTENCE = re.compile(rf"(?<=[.:])[{_DIGITS}]+")
_NOTE = re.compile(
    r"(?m)^(\d{1,3})\s(?=\d{1,2}[/.]\d{1,2}[/.]\d{4} tarih|\d+ sayılı|Bu (?:Kanun|madde|fıkra|ben[dt]|Yönetmeli)"
    r"|\w+ Mahkemesi|Danıştay|[^\n]{0,40}\d{4} tarih)"
)


def split_page_notes(text: str) -> tuple[str, dict[int, str]]:
    """The text with `[n]` for each marker, and the notes by number. They quote old wording, which is not law."""
    notes: dict[int, str] = {}
    text = _RAISED_AT_THE_START.sub(lambda mark: f"{mark[1].translate(_LOWERED)} ", text)
    blocks = []
    unfinished = False
    for block in re.split(r"\n\s*\n", text):
        starts: list[re.Match[str]] = []
        for match in _NOTE.finditer(block):
            # The first note must open a block; later ones are known by carrying on the count.
            if int(match[1]) == len(notes) + len(starts) + 1 and (notes or starts or not match.start()):
                starts.append(match)
        edges = [*(match.start() for match in starts), len(block)]
        if unfinished and starts:
            notes[len(notes)] += " " + " ".join(block[: edges[0]].split())
        else:
            blocks.append(block[: edges[0]])
        for match, end in zip(starts, edges[1:], strict=True):
            notes[int(match[1])] = " ".join(block[match.end() : end].split())
        if starts:  # A long note runs on at the foot of the next page.
            unfinished = not block.rstrip().endswith((".", "”"))
    if not notes:
        return _RAISED_AFTER_A_SENTENCE.sub("", text), {}

    def bracket(match: re.Match[str]) -> str:
        """Two markers side by side read as one number."""
        digits = match[0].translate(_LOWERED)
        numbers = [digits] if int(digits) <= len(notes) else [digits[: len(digits) // 2], digits[len(digits) // 2 :]]
        return "".join(f"[{n}]" for n in numbers) if all(n and 0 < int(n) <= len(notes) for n in numbers) else match[0]

    text = _RAISED.sub(bracket, "\n\n".join(blocks))
    return _LOOSE_MARKER.sub(bracket, _GLUED_MARKER.sub(bracket, text)), notes
