"""Turkish language tools, one of each. Letter case is used everywhere, so it is offered here."""

from corpus.turkish.case import compose, fold, lower, normalise, strip_letters, title_case, upper

__all__ = ["compose", "fold", "lower", "normalise", "strip_letters", "title_case", "upper"]
