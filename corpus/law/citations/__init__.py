"""Citations of laws, regulations, articles and clauses: finding them in running text, and writing them."""

from corpus.law.citations.finder import Citation, CitationFinder, CitationStatus, Provision
from corpus.law.citations.wording import cite, full_name, short_name

__all__ = ["Citation", "CitationFinder", "CitationStatus", "Provision", "cite", "full_name", "short_name"]
