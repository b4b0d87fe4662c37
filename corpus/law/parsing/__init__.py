"""The text of a law or regulation to its articles."""

from corpus.law.parsing.statute import parse_statutes

__all__ = ["parse_statutes"]
