"""The masking agent."""

import re

from agents.institution import Institution
from agents.personal_data.leaks import find_leaks
from agents.personal_data.masker import Masker
from agents.results import Masking
from agents.rules.extraction import alternatives
from agents.state import Outcome, State, need
from corpus.turkish import fold


class MaskingAgent:
    def __init__(self, institution: Institution) -> None:
        rules = institution.rule_file("masking")
        self._placeholders = rules["placeholders"]
        self._categories = {
            code: (category["name"], re.compile(r"\b" + alternatives(category["cues"])))
            for code, category in rules["special_categories"].items()
        }

    def run(self, state: State) -> Outcome[Masking]:
        masker = Masker(state.text, need(state.extraction).entities, self._placeholders)
        summary = masker.mask(state.summary) if state.summary else None
        folded = fold(state.text)
        special = {code: name for code, (name, cues) in self._categories.items() if cues.search(folded)}
        masking = Masking(text=masker.text, summary=summary, spans=masker.spans, special_categories=list(special))
        doubts, warnings = {}, []
        if leaks := find_leaks(f"{masker.text}\n\n{summary or ''}"):
            doubts["masking_leak"] = (
                f"Maskeli metinde kişisel veri kalmış olabilir ({', '.join(leaks)}); paylaşmadan önce kontrol edin."
            )
        if special:
            warnings.append(
                f"Belgede özel nitelikli kişisel veri olabilir ({'; '.join(special.values())}). Bu bilgiler maskeli "
                "metinde de okunur; 6698 sayılı Kanun'un 6. maddesine göre işleyin."
            )
        return Outcome(masking, doubts=doubts, warnings=tuple(warnings))
