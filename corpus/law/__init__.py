"""Legislation: its sources, its parsing into articles, the article store and citations."""
