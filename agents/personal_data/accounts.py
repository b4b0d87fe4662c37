"""What identifies or admits a person on a network: user names, passwords, addresses and profiles."""

import re
from collections.abc import Iterator

from agents.layout.layout import Layout
from agents.personal_data.lexicon import load_lexicon
from agents.personal_data.span import Span

_IP = re.compile(
    r"(?<![\w.])(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)(?!\.?\d)|\b(?:[\da-f]{1,4}:{1,2}){4,7}[\da-f]{1,4}\b"
)
_IN_IP = re.compile(r"[.:](?:\d+\.\d+\.\d|:?[\da-f]+::?[\da-f]+:)")
_LINK = re.compile(r"(?:https?://|www\.|\b(?=\w+\.com/))[\w.-]+/\S{2,200}(?<![.,;)])")
_VALUE = re.compile(
    r"""(?:\s(?:ise|da|de|olan|olarak)(?=\s))?[\s:="'“]{1,6}([^\s"”]{3,80}?)(?=[.,;"'”]?(?:\s|\Z)|'\w+\b)"""
)
_REACH = 40


def find_accounts(layout: Layout) -> Iterator[Span]:
    folded, cues = layout.folded, layout.cues
    for kind in ("password", "account"):
        for label in cues[kind].finditer(folded):
            value = _VALUE.match(folded, label.end())
            # `şifremi unuttum` gives none: a value follows a colon, or is no word.
            if value and (":" in value[0][:3] or not load_lexicon().is_ordinary(value[1])):
                yield Span(kind, *value.span(1), "labelled")
    for match in _IP.finditer(folded) if _IN_IP.search(folded) else ():
        # A section's number has no part of three digits.
        if (
            ":" in match[0]
            or re.search(r"\d{3}", match[0])
            or "ip" in folded[max(0, match.start() - _REACH) : match.start()].split()
        ):
            is_amount = re.fullmatch(r"\d+(?:\.\d{3}){3}", match[0]) and re.match(
                r"[,\d]*\s*(?:tl|lira)", folded[match.end() :][:12]
            )
            yield from [] if is_amount else [Span("ip_address", *match.span(), "ip_shape")]
    for link in _LINK.finditer(folded) if any(map(folded.__contains__, ("://", "www.", ".com/"))) else ():
        if cues["profile"].search(folded, max(0, link.start() - _REACH), link.end()):
            yield Span("account", *link.span(), "profile")
