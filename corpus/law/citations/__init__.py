"""Citations of laws and articles in running text."""

from corpus.law.citations.finder import Citation, CitationFinder, CitationStatus

__all__ = ["Citation", "CitationFinder", "CitationStatus"]
