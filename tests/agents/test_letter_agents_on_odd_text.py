from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from agents.drafting import DraftAgent
from agents.notification import NotificationAgent
from agents.results import Instruction
from agents.summary import SummaryAgent
from tests.agents.letter_states import INSTITUTION, OFFICIAL, PETITION, STORE, triaged

PIECES = [
    *PETITION.splitlines(),
    *OFFICIAL.splitlines(),
    "Konu:",
    "Konu: hk.",
    "31 Şubat'a kadar",
    "0 gün içinde",
    "?",
    ".",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=14).map("\n".join)
INSTRUCTIONS = st.builds(
    Instruction, reason=st.none() | st.text(max_size=5), forward_to=st.none() | st.text(max_size=5)
)
DRAFT, SUMMARY, NOTIFICATION = (
    agent(INSTITUTION) for agent in (partial(DraftAgent, store=STORE), SummaryAgent, NotificationAgent)
)


@given(TEXTS, st.sampled_from(["dilekce", "ust_yazi", "genelge", "tutanak", "kurumun_kendi_turu"]), INSTRUCTIONS)
def test_any_text_gets_a_draft_on_our_letterhead_a_summary_and_a_notification(text, document_type, instruction):
    state = triaged(text, document_type, instruction=instruction)
    assert DRAFT.run(state).part.text.split()[:3] == ["T.C.", "ÖRNEK", "KURUM"]
    assert SUMMARY.run(state).part.endswith(".")
    assert NOTIFICATION.run(state).part.masked.splitlines()[0].endswith("02.03.2026)")
