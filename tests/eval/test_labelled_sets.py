import io
import json
from datetime import date

import openpyxl
import pytest

from eval.documents import load_documents
from eval.errors import InvalidLabels
from eval.queries import parse_queries, read_query_set

LINE = '{"query": "Işıklı tabela için izin gerekir mi?", "relevant": [{"law": 2464, "article": 12}]}'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1254", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_queries_read_the_same_however_they_were_saved(encoding, end):
    queries = parse_queries(end.join([LINE, "", LINE, ""]).encode(encoding), "q.jsonl")
    assert [query.id for query in queries] == ["1", "3"]
    assert queries[1].query == "Işıklı tabela için izin gerekir mi?"
    assert (queries[1].relevant[0].law, queries[1].relevant[0].article) == ("2464", "12")


@pytest.mark.parametrize("faulty", ["{", '{"soru": "x"}', '{"query": "x"}', '{"query": "x", "relevant": "3071/7"}'])
def test_a_faulty_line_is_named(faulty):
    with pytest.raises(InvalidLabels, match="satır 2"):
        parse_queries(f"{LINE}\n{faulty}\n".encode(), "q.jsonl")


def test_a_label_for_an_absent_file_is_named(tmp_path):
    (tmp_path / "labels.json").write_text(json.dumps({"yok.txt": {"type": "dilekce"}}), encoding="utf-8")
    with pytest.raises(InvalidLabels, match=r"yok\.txt"):
        load_documents(tmp_path)


def test_a_folder_without_labels_is_refused(tmp_path):
    with pytest.raises(InvalidLabels, match=r"labels\.json"):
        load_documents(tmp_path)


def workbook(rows):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(stream)
    return stream.getvalue()


SHEETS = {
    "commas": 'query,law,article\n"İzin, kaç gün?",657,102\n"İzin, kaç gün?",657,ek 3\nHava nasıl?\nToplam,1'.encode(),
    "excel": "Liste\r\nSORU;Kanun No;Madde\r\nİzin, kaç gün?;657;102\r\n;657;ek 3\r\nHava nasıl?;;\r\n;;".encode(
        "cp1254"
    ),
    "one column of labels": "Soru\tİlgili maddeler\nİzin, kaç gün?\t657/102; 657:ek_3\nHava nasıl?\t\n".encode(
        "utf-16"
    ),
    "xlsx": workbook([["Liste"], ["Soru", "Kanun", "Madde"], ["İzin, kaç gün?", 657, "102, ek 3"], ["Hava nasıl?"]]),
}


@pytest.mark.parametrize("data", SHEETS.values(), ids=SHEETS)
def test_a_spreadsheet_gives_the_same_queries_however_it_was_saved(data):
    found = [(query.query, [(one.law, one.article) for one in query.relevant]) for query in parse_queries(data, "q")]
    assert found == [("İzin, kaç gün?", [("657", "102"), ("657", "ek 3")]), ("Hava nasıl?", [])]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"id": 1, "query": "a", "relevant": []}\n{"id": 1, "query": "b", "relevant": []}', "yineleniyor"),
        (b"id,query,relevant\n1,a,1/1\n1,b,1/2", "yineleniyor"),
        (b"ad,soyad\na,b", "sütunlar"),
        (b'soru,kanun,madde\n"a,1,1\nb,1,2\nc,1,3\n', "tırnak"),
        (workbook([["soru", "madde"], ["a", date(3071, 7, 1)]]), "tarihe"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "XLSX"),
        (b'{"_id": "1", "text": "a"}', "qrels"),
    ],
    ids=range(7),
)
def test_a_set_that_cannot_be_used_names_the_cause(data, cause):
    with pytest.raises(InvalidLabels, match=cause):
        parse_queries(data, "q")


@pytest.mark.parametrize(
    "qrels", [b"q1 0 657:ek_3 2\nq1 0 657:7/A 0", b"query-id\tcorpus-id\tscore\nq1\t657:ek_3\t2\nq1\t657:7/A\t0"]
)
def test_beir_queries_take_their_labels_from_qrels(qrels):
    labelled = read_query_set(b'{"_id": "q1", "text": "a"}\n{"_id": "q2", "text": "b"}', "q", (qrels, "qrels"))
    (query,) = labelled.queries
    assert [(one.article, one.relevance) for one in query.relevant] == [("ek 3", 2), ("7/A", 0)]
    assert "q2" in labelled.warnings[0]
