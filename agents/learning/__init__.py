"""The models behind a document's type, unit and regime: how they are trained, stored and asked."""

from agents.learning.examples import Example
from agents.learning.learned import Classifiers, load_learned
from agents.learning.retraining import TrainingReport, retrain

__all__ = ["Classifiers", "Example", "TrainingReport", "load_learned", "retrain"]
