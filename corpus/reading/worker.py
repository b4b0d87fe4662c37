"""The child process of `isolation`: it reads one file after another until its input ends."""

import base64
import json
import os
import sys
from collections.abc import Callable
from typing import Any

from corpus.document import Document
from corpus.errors import CorpusError
from corpus.reading.formats import File, attach, draw_page, read_file, unpack_file
from corpus.reading.limits import Allowance

# Searches come before scans.
_NICENESS = 5


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    # What a library prints must not mix with the answers.
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)

    def say(answer: dict[str, Any]) -> None:
        print(json.dumps(answer), file=answers, flush=True)

    while line := sys.stdin.buffer.readline():
        request = json.loads(line)
        files = [(name, sys.stdin.buffer.read(size)) for name, size in request["files"]]
        say(_answer(request["task"], files, request["options"], lambda: say({"scanning": True})))


def _perform(task: str, files: list[File], options: dict[str, Any], before_scan: Callable[[], None]) -> Any:
    name, data = files[0]
    if task == "draw":
        return base64.b64encode(draw_page(data, **options)).decode()
    if task == "unpack":
        return [(inner, base64.b64encode(content).decode()) for inner, content in unpack_file(data, name)]
    allowance = Allowance(**options, before_scan=before_scan)
    if task == "attach":
        return attach(Document(text=data.decode()), files[1:], allowance).model_dump(mode="json")
    return read_file(data, name, allowance, files[1:]).model_dump(mode="json")


def _answer(task: str, files: list[File], options: dict[str, Any], before_scan: Callable[[], None]) -> dict[str, Any]:
    try:
        return {"result": _perform(task, files, options, before_scan)}
    except CorpusError as error:
        kind = next(kind for kind in type(error).__mro__ if kind.__module__ == CorpusError.__module__)
        return {"error": kind.__name__, "message": str(error)}
    except MemoryError:
        return {"error": "DocumentTooLarge", "message": "Dosya çok karmaşık: okunması için bellek yetmedi."}
    except (OSError, ImportError) as error:
        return {"error": "ReadingUnavailable", "message": f"Dosya şu an okunamıyor ({type(error).__name__})."}
    except Exception as error:  # noqa: BLE001 - whatever a parser raises on a strange file, the caller lives on
        return {"error": "UnreadableDocument", "message": f"Dosya çözümlenemedi ({type(error).__name__})."}


if __name__ == "__main__":
    main()
