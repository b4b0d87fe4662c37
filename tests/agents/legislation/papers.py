"""Documents, and the legislation agent's answer to them."""

from dataclasses import replace

from agents.legislation import LegislationAgent
from agents.legislation.matter import MatterFinder
from indexing.results import Hit, SearchResult
from tests.agents.letter_states import INSTITUTION, triaged

LEAVE = "Kurumunuzda memur olarak çalışıyorum. Yirmi günlük yıllık iznimin verilmesini arz ederim."
NOTHING = "Kasabamızın eski fotoğraflarından bir albüm hazırladım, Sayın Başkana hediye etmek istiyorum."


def petition(body, details=""):
    return f"KARAOVA BELEDİYE BAŞKANLIĞINA\n\n{body}\n\n27.02.2026\nAd Soyad: Deniz Örnekoğlu\n{details}\nİmza\n"


def outcome(searcher, text, document_type="dilekce", *, institution=INSTITUTION, **changes):
    state = replace(triaged(text, document_type), **changes)
    state = replace(state, matter=MatterFinder(searcher, institution).run(state).part)
    return LegislationAgent(searcher.store, institution).run(state)


def hits(searcher, text, document_type="dilekce", **options):
    """By `law/article`, in the order shown."""
    return {f"{hit.law}/{hit.article}": hit for hit in outcome(searcher, text, document_type, **options).part.hits}


class Scripted:
    """A searcher whose matches are given, as `{"657/102": 0.7}`: one mapping for each search in turn."""

    def __init__(self, searcher, *answers):
        self.store, self.citations = searcher.store, searcher.citations
        self.answers = list(answers)
        self.queries = []

    def search_document(self, query, *, top, wanted):
        self.queries.append(query)
        found = [self._hit(provision, score) for provision, score in self.answers.pop(0).items()]
        return SearchResult(query=query.text, mode="bm25", weak=True, hits=found[:top])

    def _hit(self, provision, score):
        article = self.store.article(*provision.split("/", 1))
        return Hit(**article.model_dump(), passage=article.text, score=score)
