"""The articles that govern a document."""

from agents.legislation.agent import LegislationAgent
from agents.legislation.matter import MatterFinder
from agents.legislation.query import document_query

__all__ = ["LegislationAgent", "MatterFinder", "document_query"]
