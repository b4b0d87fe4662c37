"""Checking the citations and quotations of a memo, an opinion or a draft against the installed law."""

from agents.verification.checker import CheckedCitation, Verification, citation_check, verify_text

__all__ = ["CheckedCitation", "Verification", "citation_check", "verify_text"]
