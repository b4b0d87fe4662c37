import json

import pytest

from agents.legislation import document_query
from eval.document_calibration import calibrate_on_documents
from eval.documents import SAMPLE, LabelledDocument, Labels, load_documents
from eval.errors import InvalidLabels
from eval.judging import resolve
from indexing.datafiles import read_yaml
from indexing.query.documents import BODY_CHARACTERS, DocumentQuery
from indexing.query.paperwork import PAPERWORK, shipped_paperwork
from indexing.ranking.calibration import SHIPPED, default_weights, read_calibration
from tests.agents.legislation.papers import LEAVE, petition
from tests.agents.letter_states import INSTITUTION, extracted
from tests.doubles import FakeEncoder, FakeReranker
from tests.indexing.ranking.library import Shelf, statute

DEV = SAMPLE.with_name("legislation-dev")


def ranked(searcher, **parts):
    return [f"{hit.law}/{hit.article}" for hit in searcher.search_document(DocumentQuery(**parts), top=5).hits]


def test_the_query_holds_the_matter_and_no_personal_data():
    body = f"Ben Deniz\nÖrnekoğlu, kimlik numaram 10000000078, telefonum 0555 000 00 01. {LEAVE}"
    query = document_query(extracted(petition(body)))
    assert "yıllık iznimin" in query.request and "BELEDİYE" in query.offices and "BELEDİYE" not in query.text
    assert not [secret for secret in ("Deniz", "Örnekoğlu", "10000000078", "0555") if secret in repr(query)]


def test_a_named_law_stays_in_the_query_and_a_name_takes_no_part_of_another_word():
    text = petition("Ad Soyad: Ay Örnekoğlu\n\n657 sayılı Kanuna göre Aylık farkımın ödenmesini istiyorum.")
    assert "657 sayılı Kanuna göre Aylık farkımın" in document_query(extracted(text)).text


def test_the_query_of_a_huge_document_is_bounded_and_keeps_its_request():
    query = document_query(extracted(petition("Bina 1 katlıdır ve boyası eskidir. " * 5000 + LEAVE)))
    assert len(query.text) < 2 * BODY_CHARACTERS and query.text.startswith("Yirmi günlük yıllık iznimin")


def test_courtesies_and_bare_numbers_are_not_searched(tmp_path):
    searcher = Shelf(tmp_path, [statute("213", "Kanun", ("İptal", "İlgi yazıyla ruhsat iptal edilir."))]).open()
    query = searcher.interpret_document(DocumentQuery(body="İlgi yazınızın ekindeki 4521 numaralı ruhsat iptali"))
    assert query.question.text == "ruhsat iptali"


def test_every_cue_points_at_the_laws_of_its_field():
    for field in read_yaml(PAPERWORK)["fields"]:
        for cue in field["cues"]:
            assert shipped_paperwork().laws_cued_by(f"bir {cue}") >= set(map(str, field["laws"])), cue


def test_only_the_wanted_articles_become_hits(tmp_path):
    laws = [statute(law, "Kanun", ("İade", "Fazla alınan para geri verilir.")) for law in ("213", "5510", "6183")]
    searcher, query = Shelf(tmp_path, laws).open(), DocumentQuery(body="Fazla alınan para")
    first, _, third = searcher.search_document(query, top=3).hits
    last = searcher.store.row_of(third.law, third.article)
    assert searcher.search_document(query, top=3, wanted=lambda rank, row: not rank or row == last).hits == [
        first,
        third,
    ]


def test_the_office_written_to_tells_twin_articles_apart(tmp_path):
    twins = [statute(law, "Kanun", ("İade", "Fazla alınan para geri verilir.")) for law in ("213", "5510")]
    searcher, body = Shelf(tmp_path, twins).open(), "Fazla alınan paranın geri verilmesini istiyorum."
    assert ranked(searcher, body=body, offices="KARAOVA VERGİ DAİRESİNE")[0] == "213/1"
    assert ranked(searcher, body=body, offices="karaova sosyal guvenlik merkezine")[0] == "5510/1"


def test_a_text_that_the_office_added_gets_no_boost_and_no_handicap(tmp_path):
    article = ("Otopark", "Otopark kartı personele verilir.")
    laws = [statute("9001", "Metin", article), statute("yonerge", "Metin", article, added=True)]
    searcher = Shelf(tmp_path, laws).open()
    first, second = searcher.search_document(DocumentQuery(body="Otopark kartı istiyorum."), top=2).hits
    assert first.score == second.score


def test_a_regulation_shares_the_standing_of_the_law_that_it_rests_on(tmp_path):
    rule = ("Otopark", "Otopark kartı personele verilir.")
    basis = ("Dayanak", "Bu Yönetmelik, 657 sayılı Kanunun 1 inci maddesine dayanılarak hazırlanmıştır.")
    texts = [statute("657", "Kanun", (None, "Hüküm.")), statute("a", "Metin", rule), statute("b", "Metin", rule, basis)]
    texts[2].law.kind = "yonetmelik"
    assert ranked(Shelf(tmp_path, texts).open(), body="Otopark kartı istiyorum.") == ["b/1", "a/1"]


def test_the_subject_counts_for_more_than_the_body(tmp_path):
    law = statute("9001", "Kanun", ("Fener", "Fener onarılır."), ("İskele", "İskele onarılır."))
    searcher = Shelf(tmp_path, [law]).open()
    assert ranked(searcher, subject="fener", body="iskele") == ["9001/1", "9001/2"]
    assert ranked(searcher, subject="iskele", body="fener") == ["9001/2", "9001/1"]


def test_cues_are_written_as_they_are_matched():
    cues = [cue for field in read_yaml(PAPERWORK)["fields"] for cue in field["cues"]]
    assert [cue for cue in cues if not (cue.isascii() and cue.islower() and cue.replace(" ", "").isalpha())] == []


def test_every_weight_for_documents_names_evidence_that_exists(digests):
    digests.encode(FakeEncoder())
    searcher = digests.open(FakeEncoder(), FakeReranker())
    query = searcher.interpret_document(DocumentQuery(body=LEAVE))
    for modes in (default_weights("documents"), read_calibration(SHIPPED / "documents-compact.json").modes):
        for mode, scoring in modes.items():
            found = searcher.ranker.gather(query.question, query.scope, mode, scoring)
            assert scoring.order.keys() <= found.features.keys()
            assert scoring.answerable.keys() <= found.signs_given(scoring.fuse(found.features)).keys()


def test_the_lexical_profile_ships_calibrated(searcher):
    result = searcher.search_document(DocumentQuery(body=LEAVE), top=3)
    assert (result.mode, result.calibrated) == ("lexical", True)


def test_a_labelled_folder_refits_the_scores_of_documents_alone(digests, searcher, tmp_path):
    documents = load_documents(DEV)
    known = sum(bool(resolve(searcher.store, document.labels.provisions)) for document in documents)
    unlabelled = LabelledDocument("etiketsiz.txt", LEAVE.encode(), Labels())
    broken = LabelledDocument("bozuk.pdf", b"%PDF-1.7\n", Labels(provisions=[]))
    report = calibrate_on_documents(searcher, INSTITUTION, [*documents, unlabelled, broken], folder=tmp_path)

    assert (report.queries, report.off_topic) == (known, sum(not one.labels.provisions for one in documents))
    assert report.modes["lexical"].hit_at_3 >= 0.8
    assert report.path.name == "documents-institution.json" and json.loads(report.path.read_bytes())["queries"] == known
    assert [any(cause in line for line in report.warnings) for cause in ("bozuk.pdf", "1 belge")] == [True, True]
    with pytest.raises(InvalidLabels, match="en az 30"):
        calibrate_on_documents(searcher, INSTITUTION, documents[:10], folder=tmp_path)
