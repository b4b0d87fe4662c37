from datetime import date

import pytest

from agents.classification import ClassificationAgent
from agents.institution import load_institution
from agents.learning import load_learned
from agents.routing import RoutingAgent
from agents.state import State
from corpus.document import Document
from tests.agents.letter_states import RULES


class Desk:
    """The two agents, run as the orchestrator runs them."""

    def __init__(self, folder, institution=None, encoder=None):
        self.folder = folder
        self.institution = institution or load_institution()
        self.learned = load_learned(self.institution, encoder, folder)
        self.classifier = ClassificationAgent(self.learned, self.institution)
        self.router = RoutingAgent(self.learned, self.institution)

    @staticmethod
    def state(text, **parts):
        return State.of(Document(text=text, format="txt"), RULES, date(2026, 6, 1), **parts)

    def __call__(self, text):
        classification = self.classifier.run(self.state(text)).part
        return classification, self.router.run(self.state(text, classification=classification)).part

    def answer(self, text):
        classification, routing = self(text)
        return classification.type, routing.unit


@pytest.fixture(scope="session")
def open_desk():
    return Desk


@pytest.fixture(scope="session")
def desk(classifiers):
    return Desk(classifiers.path.parent)
