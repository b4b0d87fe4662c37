import pytest

from agents.datafiles import load_data
from agents.drafting import DraftAgent
from agents.drafting.file_plan import MAX_PLAN_BYTES, FilePlan, InvalidFilePlan, read_file_plan
from tests.agents.letter_states import INSTITUTION, OFFICIAL, PETITION, STORE, triaged

ENTRIES = {"010": "Mevzuat İşleri", "010.10": "Duyurular", "903.05": "İzin, Rapor İşleri"}


@pytest.mark.parametrize(
    "data",
    [
        'code,title\n010,Mevzuat İşleri\n010.10,Duyurular\n903.05,"İzin, Rapor İşleri"\n'.encode(),
        "Plan\r\n\r\nKod;Adı\r\n10;Mevzuat İşleri\r\n10,1;Duyurular\r\n;\r\n903,05;İzin, Rapor İşleri".encode("cp1254"),
        "Sıra\tKonu\tDosya Kodu\n1\tMevzuat İşleri\t010\n2\tDuyurular\t010.10\n3\tİzin, Rapor İşleri\t903.05".encode(
            "utf-16"
        ),
        "1;010;Mevzuat İşleri;B\n2;010.10;Duyurular;B\n3;903.05;İzin, Rapor İşleri;D".encode("utf-8-sig"),
        "Ana Dosya;1. Alt Konu;Konu\n010;;Mevzuat İşleri\n;10;Duyurular\n903;05;İzin, Rapor İşleri".encode(),
    ],
)
def test_a_plan_reads_the_same_however_it_was_saved(data):
    assert read_file_plan(data).entries == ENTRIES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "kod bulunamadı"),
        ("kod;ad\n010;Mevzuat\n10.Oca;Kanunlar", "3. satırındaki kod okunamadı"),
        ("kod;ad\n010;Mevzuat\n010;Olurlar", "3. satırında 010 kodu başka"),
        ("kod;ad\n010;Mevzuat\n020;", "3. satırında 020 kodunun adı yok"),
        ('Kod;Ad\n010;"Mevzuat\n020;Olurlar\n622;Talepler', "2. satırında kapanmamış"),
        ("Kod;Saklama Süresi;Tasfiye Kodu\n010.01;B;A3\n622.01;5;D", "adlarını veren"),
        pytest.param("x" * (MAX_PLAN_BYTES + 1), "sınırını", id="large"),
    ],
)
def test_a_faulty_plan_names_its_cause(text, cause):
    with pytest.raises(InvalidFilePlan, match=cause):
        read_file_plan(text.encode())


def test_the_standard_plan_holds_every_default_code(shared_data):
    plan = read_file_plan((shared_data / "sdp.csv").read_bytes())
    rules = load_data("file_plan.yaml")
    assert len(plan.entries) == 718
    assert {topic["code"] for topic in [*rules["topics"].values(), rules["default"]]} <= plan.entries.keys()
    assert set(rules["by_unit"].values()) <= plan.entries.keys()
    assert plan.known_prefix("903.07.02") == "903.07"
    assert FilePlan.model_validate_json(plan.model_dump_json()) == plan


@pytest.mark.parametrize(
    ("entries", "text", "code"),
    [
        ({"903": "Personel"}, PETITION, "903"),
        ({"010": "Mevzuat"}, PETITION, None),
        ({"622.01": "Talepler", "170.03": "Mezar Yeri İşleri"}, "Konu: Mezar yeri tahsisi\n\nYer verilsin.", "170.03"),
    ],
)
def test_a_draft_takes_its_code_from_the_institutions_plan(entries, text, code):
    draft = DraftAgent(INSTITUTION, STORE, file_plan=FilePlan(entries=entries)).run(triaged(text)).part
    assert draft.file_plan_code == code
    assert f"-{code or '[[dosya kodu]]'}-" in draft.text


def test_a_reply_with_no_topic_of_its_own_keeps_the_senders_code():
    assert DraftAgent(INSTITUTION, STORE).run(triaged(OFFICIAL, "ust_yazi")).part.file_plan_code == "602.04"
