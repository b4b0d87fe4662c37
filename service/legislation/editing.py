"""Adding and removing texts, for every server of the office."""

from service.installation.regulations import add_regulations as add_texts
from service.installation.regulations import remove_regulations as remove_texts

__all__ = ["add_texts", "remove_texts"]
