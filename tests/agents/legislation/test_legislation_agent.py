import pytest

from agents.legislation import LegislationAgent
from agents.legislation.agent import MATTER_NOT_FOUND
from agents.results import Classification, MissingField
from agents.rules.rulebook import InvalidConfiguration
from agents.thresholds import CITE_FROM, WIDEN_BELOW
from corpus import turkish
from tests.agents.legislation.papers import LEAVE, NOTHING, Scripted, hits, outcome, petition
from tests.agents.letter_states import INSTITUTION, OFFICIAL, triaged
from tests.indexing.ranking.library import FICTIONAL_LAWS, Shelf

VALID_ID = "T.C. Kimlik No: 10000000078"
GUESSES = {"657/102": 0.15, "657/103": 0.12, "657/104": 0.1, "657/105": 0.05}


def test_a_petition_gets_its_matter_and_its_procedure_on_the_digests_alone(searcher):
    found = hits(searcher, petition(LEAVE))
    leading = list(found)[:3]
    assert "3071/7" in leading and {"657/102", "657/103"} & set(leading)
    assert (found["3071/7"].reason, found["657/102"].reason) == ("usul_hukmu", "metin_eslesmesi")
    assert all(hit.digest and hit.passage and hit.explanation for hit in found.values())


@pytest.mark.parametrize("retype", [turkish.upper, turkish.fold, lambda text: text.replace(" yıllık", "\nyıllık")])
def test_capitals_plain_letters_and_wrapping_change_nothing(searcher, retype):
    typed, retyped = (hits(searcher, petition(body)) for body in (LEAVE, retype(LEAVE)))
    assert list(retyped)[:3] == list(typed)[:3]
    assert all(retyped[name].score == pytest.approx(typed[name].score, abs=0.05) for name in list(typed)[:3])


def test_a_document_that_no_article_governs_has_no_citable_match(searcher):
    legislation = outcome(searcher, petition(NOTHING)).part
    assert [hit.reason for hit in legislation.hits if hit.score >= CITE_FROM] == ["usul_hukmu"]
    assert MATTER_NOT_FOUND in legislation.warnings


@pytest.mark.parametrize(
    ("text", "document_type", "provision"),
    [
        (petition("Meclis kararının bir örneğinin tarafıma verilmesini istiyorum."), "dilekce", "4982/11"),
        (petition("Sisteminizdeki kişisel verilerimin silinmesini istiyorum."), "dilekce", "6698/13"),
        (OFFICIAL.replace("20.03.2026 tarihine kadar ", ""), "ust_yazi", "yonetmelik-2646/33"),
        (OFFICIAL, "ust_yazi", "yonetmelik-2646/4"),
        ("Aracın bakıma gönderilmesini olurlarınıza arz ederim.\n\nOLUR", "onayli_belge", "yonetmelik-2646/20"),
        ("Bu örnek aslına uygundur ve elektronik olarak imzalanmıştır.", "onayli_belge", "5070/5"),
    ],
)
def test_the_procedure_follows_from_what_is_asked(searcher, text, document_type, provision):
    found = hits(Scripted(searcher, GUESSES), text, document_type)
    assert [name for name, hit in found.items() if hit.reason == "usul_hukmu"] == [provision]
    assert next(iter(found)) == provision


def test_only_a_gap_that_blocks_adds_its_basis_and_after_the_leading_places(searcher):
    gaps = [
        MissingField(field="imza", reason="", basis="3071/4", blocking=True),
        MissingField(field="tarih", reason="", basis="3071/3"),
    ]
    found = hits(Scripted(searcher, GUESSES), petition(LEAVE), missing_fields=gaps)
    assert list(found) == ["3071/7", "657/102", "657/103", "3071/4", "657/104", "657/105"]


def test_a_record_has_no_procedure_and_is_weak_without_a_match(searcher):
    legislation = outcome(Scripted(searcher, GUESSES), "Depoda sayım yapıldı, eksik görülmedi.", "tutanak").part
    assert legislation.weak and {hit.reason for hit in legislation.hits} == {"metin_eslesmesi"}


def test_a_procedure_in_doubt_is_listed_and_cannot_be_cited(searcher):
    text = petition(LEAVE)
    doubts = [
        {"classification": Classification(type="dilekce", confidence=0.55)},
        {"triage": triaged(text).triage.model_copy(update={"regime_unsure": True})},
    ]
    assert hits(searcher, text)["3071/7"].score >= CITE_FROM
    assert all(0 < hits(searcher, text, **doubt)["3071/7"].score < CITE_FROM for doubt in doubts)


def test_the_agent_does_without_a_type_or_a_deadline(searcher):
    assert hits(searcher, petition(LEAVE), triage=None)["3071/7"].reason == "usul_hukmu"
    found = hits(searcher, petition(LEAVE), triage=None, classification=None)
    assert "657/102" in found and {hit.reason for hit in found.values()} == {"metin_eslesmesi"}


def test_the_procedure_displaces_a_guess_and_never_a_real_match(searcher):
    real = {"657/102": 0.6, "657/103": 0.55, "657/104": 0.5, "657/105": 0.05}
    assert list(hits(Scripted(searcher, GUESSES), petition(LEAVE))) == ["3071/7", *GUESSES]
    assert list(hits(Scripted(searcher, real), petition(LEAVE))) == [*list(real)[:3], "3071/7", "657/105"]


def test_an_article_found_two_ways_is_listed_once_with_the_better_score(searcher):
    legislation = outcome(Scripted(searcher, {"3071/7": 0.3, "657/102": 0.1}), petition(LEAVE)).part
    assert [(hit.article, hit.reason) for hit in legislation.hits] == [("7", "usul_hukmu"), ("102", "metin_eslesmesi")]


@pytest.mark.parametrize("details", [VALID_ID, "IBAN: TR33 0006 1005 1978 6457 8413 26"])
def test_a_valid_number_adds_advice_and_changes_nothing_else(searcher, details):
    plain, advised = (
        outcome(Scripted(searcher, GUESSES), petition(LEAVE, line), "diger", triage=None).part for line in ("", details)
    )
    *others, advice = advised.hits
    assert (advice.law, advice.score, advice.reason) == ("6698", 0.55, "kvkk_veri_sinyali")
    assert others == plain.hits and advised.weak


def test_a_bad_checksum_adds_no_advice(searcher):
    found = hits(Scripted(searcher, GUESSES), petition(LEAVE, "T.C. Kimlik No: 10000000079"))
    assert "kvkk_veri_sinyali" not in {hit.reason for hit in found.values()}


def test_advice_does_not_replace_a_match_on_the_same_article(searcher):
    found = hits(Scripted(searcher, {"6698/12": 0.8}), petition(LEAVE, VALID_ID))
    assert (found["6698/12"].score, found["6698/4"].reason) == (0.8, "kvkk_veri_sinyali")


@pytest.mark.parametrize(
    ("widened_score", "kept"), [(0.97, ("3071", "genisletilmis_sorgu")), (WIDEN_BELOW, ("657", "metin_eslesmesi"))]
)
def test_a_very_low_score_widens_once_and_the_better_result_is_kept(searcher, widened_score, kept):
    scripted = Scripted(searcher, {"657/102": WIDEN_BELOW / 2}, {"3071/3": widened_score})
    found = hits(scripted, petition(NOTHING))
    assert [(hit.law, hit.reason) for hit in found.values() if hit.reason != "usul_hukmu"] == [kept]
    assert [name for name, hit in found.items() if hit.score >= CITE_FROM] == ["3071/7"]
    assert [("dilekçe hakkı" in query.extra) for query in scripted.queries] == [False, True]


def test_a_score_at_the_trigger_does_not_widen(searcher):
    scripted = Scripted(searcher, {"657/102": WIDEN_BELOW})
    outcome(scripted, petition(LEAVE))
    assert len(scripted.queries) == 1


def test_provisions_that_the_corpus_lacks_are_left_out(tmp_path):
    fictional = Shelf(tmp_path, FICTIONAL_LAWS).open()
    found = hits(fictional, petition("Yıllık ücretli iznimin verilmesini istiyorum.", VALID_ID))
    assert next(iter(found)) == "9002/2" and {hit.reason for hit in found.values()} == {"metin_eslesmesi"}


def test_an_institution_changes_the_rules_and_hears_of_a_mistake_at_start(searcher):
    def with_provision(provision):
        rules = {"legislation": {"procedure": {"official_letter": {"provision": provision}}}}
        return INSTITUTION.model_copy(update={"rules": rules})

    assert "yonetmelik-2646/16" in hits(
        searcher, OFFICIAL, "ust_yazi", institution=with_provision("yonetmelik-2646/16")
    )
    with pytest.raises(InvalidConfiguration, match=r"rules\.legislation"):
        LegislationAgent(searcher, with_provision("2646"))


def test_every_provision_in_the_rules_is_among_the_digests(searcher):
    rules = INSTITUTION.rulebook.legislation.model_dump()
    provisions = [rule["provision"] for rule in rules["procedure"].values()] + rules["personal_data"]["provisions"]
    assert all(searcher.store.article(*provision.split("/", 1)).text for provision in provisions)


@pytest.mark.parametrize(("court", "applies"), [("VERGİ", True), ("2. İDARE", True), ("ASLİYE HUKUK", False)])
def test_an_interim_order_rests_on_the_procedure_of_its_court(searcher, court, applies):
    text = f"KARAOVA {court} MAHKEMESİ\n\nAra kararı gereğince dosyanın 15 gün içinde gönderilmesi rica olunur."
    assert ("2577/20" in hits(Scripted(searcher, GUESSES), text, "ust_yazi")) == applies
