"""Checking the citations and quotations of a memo, an opinion or a draft against the installed law."""
