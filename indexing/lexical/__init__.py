"""Text to terms, and the inverted index."""
