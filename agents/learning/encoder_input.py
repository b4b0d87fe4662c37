"""What the encoder reads of a document: its subject and opening, spelt the same however it was typed."""

import re
from collections.abc import Sequence

import numpy as np

from agents.learning.canonical import words
from agents.learning.scorer import Floats
from corpus.turkish.spelling import everyday_speller
from models.protocols import Encoder

_WORDS, _WITHIN = 56, 1200
_FORMALITIES = re.compile(r"\b(?:sayi|konu|tarih|ilgi|tarihli|sayili|sayin|merhaba\w*|[a-z]|\w+l[iu]g[iu]n[ae])\b")


def encode(encoder: Encoder | None, canonical_texts: Sequence[str]) -> Floats:
    """One row for each text. With no encoder the rows are empty, and whatever rests on meaning scores zero."""
    if encoder is None or not canonical_texts:
        return np.zeros((len(canonical_texts), encoder.dimension if encoder else 0))
    return encoder.encode_passages([_encoder_input(text) for text in canonical_texts]).astype(np.float64)


def _encoder_input(text: str) -> str:
    """With Turkish letters, since an encoder understands `ödeme` better than `odeme`."""
    return everyday_speller().restore(" ".join(words(_FORMALITIES.sub("", text[:_WITHIN]))[:_WORDS]))
