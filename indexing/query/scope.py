"""Which articles a query may return, and which it points at."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from indexing.arrays import Mask
from indexing.features import Feature


@dataclass(frozen=True)
class Scope:
    allowed: Mask
    accepts: Callable[[int], bool] | None = None
    """A check of an allowed row that is too slow to run on all of them."""
    law_evidence: dict[Feature, np.ndarray] = field(default_factory=dict)
    """For each article row, what speaks for its law before any of its words are compared."""
