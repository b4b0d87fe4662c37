"""Trains an encoder or a reranker on questions and passages. Only `evrak adapt` imports this."""
