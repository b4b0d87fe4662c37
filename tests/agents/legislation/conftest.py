"""Searchers over the built-in digests, which is what a new installation has."""

import pytest

from corpus.law.digests import built_in_digests
from tests.indexing.ranking.library import Shelf


@pytest.fixture(scope="session")
def digests(tmp_path_factory):
    return Shelf(tmp_path_factory.mktemp("digests"), built_in_digests(), corpus_sha256=None)


@pytest.fixture(scope="session")
def searcher(digests):
    return digests.open()
