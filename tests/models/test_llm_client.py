import asyncio
import contextlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from models.errors import LanguageModelError
from models.llm import MAX_RESPONSE_BYTES, OpenAICompatible


def completion(content, finish_reason="stop"):
    return json.dumps({"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}).encode()


class Endpoint(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.requests.append(
            (self.path, self.headers, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        )
        answer = server.body(server.requests[-1][2]) if callable(server.body) else (server.status, server.body)
        response = b"HTTP/1.0 %d X\r\nLocation: /elsewhere\r\n\r\n%b" % answer
        with contextlib.suppress(ConnectionError):
            for piece in [bytes([byte]) for byte in response] if server.pause else [response]:
                self.wfile.write(piece)
                time.sleep(server.pause)


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Endpoint) as server:
        server.requests, server.status, server.body, server.pause = [], 200, completion(" Özet. "), 0
        server.url = f"http://127.0.0.1:{server.server_port}/v1/"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_request_goes_straight_to_the_endpoint(server, monkeypatch):
    # Through a proxy, the path would arrive as a whole URL.
    monkeypatch.setenv("http_proxy", server.url)
    monkeypatch.setenv("no_proxy", "")
    assert OpenAICompatible(server.url, "m", api_key="k").complete("kural", "İçerik", max_tokens=9) == "Özet."
    ((path, headers, body),) = server.requests
    assert (path, headers["Authorization"], body["model"], body["max_tokens"]) == (
        "/v1/chat/completions",
        "Bearer k",
        "m",
        9,
    )
    assert body["messages"] == [{"role": "system", "content": "kural"}, {"role": "user", "content": "İçerik"}]


def test_it_works_inside_an_event_loop(server):
    async def ask():
        return OpenAICompatible(server.url, "m").complete("", "")

    assert asyncio.run(ask()) == "Özet."


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (500, b"", "HTTP 500"),
        (307, b"", "HTTP 307"),
        (200, b"<html>", "biçimde"),
        (200, b'{"choices": []}', "biçimde"),
        (200, completion(None), "boş"),
        (200, completion(" "), "boş"),
        (200, completion("Yarım", "length"), "yarım"),
        (200, completion("a" * MAX_RESPONSE_BYTES), "boyut"),
    ],
    ids=range(8),
)
def test_an_unusable_answer_is_one_error_and_one_request(server, status, body, cause):
    server.status, server.body = status, body
    with pytest.raises(LanguageModelError, match=cause):
        OpenAICompatible(server.url, "m").complete("", "")
    assert len(server.requests) == 1


def test_thinking_is_turned_off_and_a_strict_server_is_asked_without_that(server):
    server.body = lambda request: (400, b"") if "reasoning_effort" in request else (200, completion("Özet."))
    model = OpenAICompatible(server.url, "m")
    assert [model.complete("", ""), model.complete("", "")] == ["Özet.", "Özet."]
    assert [body.get("chat_template_kwargs") for *_, body in server.requests] == [
        {"enable_thinking": False},
        None,
        None,
    ]


def test_a_model_that_must_think_gets_room_and_its_thoughts_are_left_out(server):
    cut, whole = completion("<think>Hmm", "length"), completion("<think>Hmm.</think>\nÖzet.")
    server.body = lambda request: (200, whole if request["max_tokens"] > 1000 else cut)
    assert OpenAICompatible(server.url, "m").complete("", "", max_tokens=400) == "Özet."
    server.body = cut
    with pytest.raises(LanguageModelError, match="düşünmeye"):
        OpenAICompatible(server.url, "m").complete("", "")


def test_a_trickle_cannot_outlast_the_deadline(server):
    server.pause = 0.02
    with pytest.raises(LanguageModelError, match="saniye"):
        OpenAICompatible(server.url, "m", timeout=0.3).complete("", "")


def test_a_dead_endpoint_and_a_bad_address(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(LanguageModelError, match="ulaşılamadı"):
        OpenAICompatible(server.url, "m").complete("", "")
    with pytest.raises(LanguageModelError, match="http://"):
        OpenAICompatible("sunucu:8080", "m")
