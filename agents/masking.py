"""The masking agent."""

from agents.institution import Institution
from agents.personal_data.leaks import find_leaks
from agents.personal_data.masker import Masker
from agents.results import Masking
from agents.state import Outcome, State, need
from corpus.turkish import fold


class MaskingAgent:
    def __init__(self, institution: Institution) -> None:
        self._rules = institution.rulebook

    def run(self, state: State) -> Outcome[Masking]:
        masker = Masker(state.text, need(state.extraction).entities, self._rules)
        summary = masker.mask(state.summary) if state.summary else None
        folded = fold(state.text)
        categories = self._rules.masking.special_categories
        special = {code: category.name for code, category in categories.items() if category.cues.search(folded)}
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
