"""Earlier cases that read like a given one. Masked text is compared, so a shared name makes no two cases alike."""

import re
import zlib
from collections import Counter
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from agents.results import Analysis
from corpus.turkish import fold
from service.access.principal import Principal
from service.cases.analyst import Analyst
from service.cases.inbox import owned_by
from service.cases.records import summarise
from service.cases.redaction import impersonal_text
from service.cases.schemas import SimilarCase
from service.database.tables import cases, vectors

CASES_COMPARED = 5000
LEAST_SIMILARITY = 0.3
_ENOUGH_TO_TELL = 10
# Where most cases are copies of one petition, they must still be found.
_HIGHEST_USUAL = 0.85
_WORD_BUCKETS = 512
# The first five letters are a fair stem for Turkish, and shorter words are mostly grammar.
_STEM = re.compile(r"\b([a-z]{4,5})[a-z]*")
_STORED_AS = "<f2"


class Vector(NamedTuple):
    space: str
    vector: bytes


def vector_of(analyst: Analyst, analysis: Analysis) -> Vector | None:
    """From the encoder, or from the words themselves where the profile has none."""
    if not (text := impersonal_text(analysis)):
        return None
    space, values = analyst.embed(text) or (f"words-{_WORD_BUCKETS}", _word_counts(text))
    if not (length := np.linalg.norm(values)):
        return None
    return Vector(space, (values / length).astype(_STORED_AS).tobytes())


def store(connection: sa.Connection, case_id: int, vector: Vector | None) -> None:
    if vector:
        connection.execute(vectors.delete().where(vectors.c.case_id == case_id))
        connection.execute(vectors.insert(), {"case_id": case_id, **vector._asdict()})


def find_similar(connection: sa.Connection, reader: Principal, case_id: int, top: int) -> list[SimilarCase]:
    own = connection.execute(sa.select(vectors).where(vectors.c.case_id == case_id)).one_or_none()
    if own is None:
        return []
    recent = vectors.c.case_id.between(case_id - CASES_COMPARED, case_id - 1)
    # That a case reads like a known one would tell what it is about.
    readable = sa.or_(cases.c.shared, *owned_by(reader))
    candidates = sa.select(vectors).join_from(vectors, cases).where(recent, vectors.c.space == own.space, readable)
    earlier = connection.execute(candidates).all()
    if not earlier:
        return []
    matrix = _values(b"".join(row.vector for row in earlier)).reshape(len(earlier), -1)
    scores = matrix @ _values(own.vector)
    least = _least_similarity(scores)
    best = {earlier[i].case_id: min(float(scores[i]), 1) for i in np.argsort(-scores)[:top]}
    found = [
        SimilarCase(**summarise(row, reader).model_dump(), similarity=round(best[row.id], 3))
        for row in connection.execute(sa.select(cases).where(cases.c.id.in_(best)))
        if best[row.id] >= least
    ]
    return sorted(found, key=lambda case: (-case.similarity, -case.id))


def _least_similarity(scores: np.ndarray) -> float:
    """Encoders differ in how alike they find unrelated papers, so the bar is set above the usual score."""
    usual = min(float(np.median(scores)), _HIGHEST_USUAL) if len(scores) >= _ENOUGH_TO_TELL else 0
    return usual + LEAST_SIMILARITY * (1 - usual)


def _values(stored: bytes) -> np.ndarray:
    return np.frombuffer(stored, _STORED_AS).astype(np.float32)


def _word_counts(text: str) -> np.ndarray:
    counts = np.zeros(_WORD_BUCKETS, np.float32)
    for stem, count in Counter(_STEM.findall(fold(text))).items():
        sign, bucket = divmod(zlib.crc32(stem.encode()), _WORD_BUCKETS)
        # With random signs, words that share a bucket cancel out on average.
        counts[bucket] += (1 + np.log(count)) * (1 if sign % 2 else -1)
    return counts
