"""Keeps the vector store to what the installation uses."""

from contextlib import closing, suppress

import numpy as np

from corpus.law.store import ArticleStore
from indexing.build import load_table
from indexing.dense import BuildRunning, VectorStore, prune_vectors
from indexing.errors import StaleIndex
from indexing.passages.table import Keys
from models.manifest import encoder_identity
from service.installation.home import Generation, Home
from service.installation.profiles import resolve


def copy_vectors(source: VectorStore, target: VectorStore, wanted: Keys) -> None:
    """Copy the vectors with these keys, each once."""
    for path in source.shard_paths():
        if (shard := source.read(path)) and (taken := np.isin(shard.keys, wanted)).any():
            target.append(shard.keys[taken], shard.vectors[taken], shard.precision)
            wanted = wanted[~np.isin(wanted, shard.keys)]


def prune_unused_vectors(home: Home) -> None:
    """Drop what neither this generation nor the one before it uses. Another encoder's vectors, hours of work, stay."""
    installation = home.installation()
    identity = installation and encoder_identity(resolve(installation.profile), home.models)
    if not (installation and identity and installation.previous):
        return
    generations = [home.generation(installation), Generation(home.generations / installation.previous)]
    with closing(ArticleStore(generations[0].articles)) as store:
        # The corpus is only out of reach, and its vectors will be wanted again.
        if store.corpus_sha256 is None:
            return
    # The update has succeeded by now, and the next one does what this one could not.
    with suppress(BuildRunning, StaleIndex, OSError):
        prune_vectors(home.vectors, identity, [load_table(generation.index) for generation in generations])
