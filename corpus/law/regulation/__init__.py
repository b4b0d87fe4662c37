"""A text that an office adds, as a PDF, a scan, a word processor or the Gazette gives it."""

from corpus.law.regulation.statute import PARSER_VERSION, Catalogued, check_id, parse_regulation

__all__ = ["PARSER_VERSION", "Catalogued", "check_id", "parse_regulation"]
