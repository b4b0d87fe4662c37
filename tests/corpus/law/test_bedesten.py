"""The downloader against a loopback server that gives the service's recorded list. No content reply was recorded."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from corpus.errors import CorpusUnavailable, InvalidCorpus
from corpus.law.bedesten import REQUESTS, WINDOW_SECONDS, Bedesten, catalogued


class Service(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append((self.path, body, self.headers["AdaletApplicationName"]))
        status, reply = self.server.answer(self.path, body["data"])
        self.send_response(status)
        self.send_header("Retry-After", "7")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def service(shared_data):
    recorded = json.loads((shared_data / "bedesten/search_ceza.json").read_bytes())
    server = HTTPServer(("127.0.0.1", 0), Service)

    def answer(path, data):
        if path == "/searchDocuments":
            return 200, recorded
        content = b"%PDF-1.4" if data["id"] == "103426" else b"<p>Madde 1</p>"
        return 200, {"data": {"content": base64.b64encode(content).decode()}, "metadata": recorded["metadata"]}

    server.asked, server.answer, server.usual, server.recorded, server.waits = [], answer, answer, recorded, []
    server.client = lambda: Bedesten(f"http://127.0.0.1:{server.server_port}", server.waits.append)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_the_recorded_list_is_downloaded(service, tmp_path):
    assert service.client().fetch(tmp_path, ["kanun"], "ceza").downloaded == 2
    assert sorted(path.name for path in tmp_path.glob("k*")) == ["kanun-103228.html", "kanun-103426.pdf"]
    assert str(catalogued(tmp_path / "kanun-103426.pdf").gazette_date) == "1930-06-15"
    _, body, application = service.asked[0]
    assert (body["paging"], application, body["data"]["pageSize"]) == (True, "UyapMevzuat", 20)
    assert (body["data"]["mevzuatTurList"], body["data"]["mevzuatAdi"]) == (["KANUN"], "ceza")


def test_a_stopped_run_goes_on_where_it_was(service, tmp_path):
    service.answer = lambda path, data: (503, {}) if data.get("id") == "103426" else service.usual(path, data)
    with pytest.raises(CorpusUnavailable, match="HTTP 503"):
        service.client().fetch(tmp_path, ["kanun"])
    service.answer = service.usual
    fetched = service.client().fetch(tmp_path, ["kanun"])
    assert (fetched.downloaded, fetched.present) == (1, 1)


def test_it_waits_as_told_and_reports_a_refusal(service, tmp_path):
    def answer(path, data):
        if len(service.asked) == 1:
            return 429, {}
        refusal = {"data": None, "metadata": {"FMTY": "ERROR", "FMTE": "Kayıt yok"}}
        return (200, refusal) if data.get("id") == "103228" else service.usual(path, data)

    service.answer = answer
    fetched = service.client().fetch(tmp_path, ["KANUN"])
    assert (service.waits, fetched.downloaded) == ([8], 1)
    assert "TÜRK CEZA KANUNU" in fetched.problems[0] and "Kayıt yok" in fetched.problems[0]


def test_it_pages_within_the_rate_limit_and_finds_what_one_order_skips(service, tmp_path):
    def answer(path, data):
        if path != "/searchDocuments":
            return service.usual(path, data)
        ids = list(range(22)) if data["sortFields"] == ["MEVZUAT_ADI"] else [*range(21), 0]
        first = service.recorded["data"]["mevzuatList"][0]
        records = [first | {"mevzuatId": str(n)} for n in ids[(data["pageNumber"] - 1) * 20 :][:20]]
        return 200, service.recorded | {"data": {"mevzuatList": records, "total": 22}}

    service.answer = answer
    fetched = service.client().fetch(tmp_path, ["teblig"])
    assert (fetched.downloaded, fetched.problems) == (22, [])
    # No time passes in this test, so every request past the allowance has to wait.
    assert len(service.waits) == len(service.asked) - REQUESTS and max(service.waits) <= WINDOW_SECONDS


def test_an_unknown_kind_lists_the_known(tmp_path):
    with pytest.raises(InvalidCorpus, match="yonetmelik"):
        Bedesten("http://127.0.0.1:1").fetch(tmp_path, ["yonetmelk"])
