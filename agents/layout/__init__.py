"""The shape of a document: its lines, fields and blocks."""
