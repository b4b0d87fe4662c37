"""Searchers over the built-in digests, which is what a new installation has."""

import pytest

from agents.learning.learned import load_learned
from agents.pipeline.orchestrator import Pipeline
from agents.pipeline.plan import Resources
from corpus.law.digests import built_in_digests
from tests.agents.letter_states import INSTITUTION
from tests.indexing.ranking.library import Shelf


@pytest.fixture(scope="session")
def digests(tmp_path_factory):
    return Shelf(tmp_path_factory.mktemp("digests"), built_in_digests(), corpus_sha256=None)


@pytest.fixture(scope="session")
def searcher(digests):
    return digests.open()


@pytest.fixture(scope="session")
def classifiers(tmp_path_factory):
    return load_learned(INSTITUTION, None, tmp_path_factory.mktemp("learned"))


@pytest.fixture(scope="session")
def pipeline(searcher, classifiers):
    return Pipeline.build(Resources(INSTITUTION, searcher, classifiers))
