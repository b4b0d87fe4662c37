"""The pipeline's thresholds, each defined here and nowhere else."""

MIN_LETTERS_AND_DIGITS = 30
REVIEW_BELOW = 0.6
CITE_FROM = 0.6
PERSONAL_DATA_ADVICE_SCORE = 0.55
# The legislation agent's. These are set, not fitted, to fall on the right side of `CITE_FROM`.
WIDEN_BELOW = 0.1
WIDENED_SHARE = 0.5
CITED_AND_MATCHED_SCORE = 0.9
CITED_ONLY_SCORE = 0.5
PROCEDURE_SCORE = 0.9
UNSURE_PROCEDURE_SCORE = 0.45
# The chance from which a clause's or a time's tag is taken, from which it needs no review, and from which it may
# cost one; and that from which a regime or a ruling in doubt leads, if its date is the earliest.
CLAUSE_FROM = 0.5
CLAUSE_SURE_FROM = 0.7
CLAUSE_DOUBT_FROM = 0.1
EARLIER_REGIME_FROM = 0.4
CONFORMAL_COVERAGE = 0.99
