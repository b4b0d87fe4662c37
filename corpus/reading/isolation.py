"""Parsers run in a child process, watched for memory and time, so that no file can end or stall the caller.

A request is a line of JSON and the bytes of its files; the child answers in lines of JSON (see `worker`).
"""

import atexit
import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

import psutil

from corpus import errors
from corpus.document import MEGABYTE
from corpus.reading import limits

_MAX_IDLE = 2
# A child that has grown past this is ended, which gives its memory back.
_KEPT_BYTES = 250 * MEGABYTE
_WATCH_SECONDS = 0.05
_CRASHES = {-signal.SIGSEGV, -signal.SIGILL, -signal.SIGFPE, 0xC0000005}
# PDFium aborts or traps when it is refused memory.
_REFUSED_MEMORY = {-signal.SIGABRT, -getattr(signal, "SIGTRAP", signal.SIGABRT)}
_TOO_HEAVY = "Dosya çok karmaşık: okunması, bir dosyaya ayrılan {} sınırını aştı."
_INTERRUPTED = "Dosyayı okuyan işlem başlatılamadı veya dışarıdan durduruldu. Dosyada sorun yok; yeniden deneyin."


def run_isolated(task: str, files: list[tuple[str, bytes]], **options: Any) -> Any:
    """The result of one of `worker`'s tasks, or its error raised here."""
    request = {"task": task, "files": [(name, len(data)) for name, data in files], "options": options}
    reader = _take()
    try:
        answer = reader.ask(request, [data for _, data in files])
    except BaseException:
        reader.end()
        raise
    _put_back(reader)
    if "error" in answer:
        raise getattr(errors, answer["error"])(answer["message"])
    return answer["result"]


def _ocr_settings() -> tuple[str | None, ...]:
    return os.environ.get("PATH"), os.environ.get("TESSDATA_PREFIX")


class _Reader:
    def __init__(self) -> None:
        self.settings = _ocr_settings()
        threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        try:
            # In a session of its own, so that Ctrl-C reaches the caller alone, which decides what becomes of the work.
            self._child = subprocess.Popen(
                [sys.executable, "-m", "corpus.reading.worker"],
                cwd=Path(__file__).parents[2],
                env=os.environ | threads,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            self._process = psutil.Process(self._child.pid)
        except (OSError, psutil.Error) as error:
            raise errors.ReadingUnavailable(_INTERRUPTED) from error
        self._exceeded: str | None = None
        self._caps = (0.0, 0.0, 0)

    def ask(self, request: dict[str, Any], contents: list[bytes]) -> dict[str, Any]:
        assert self._child.stdin and self._child.stdout
        done = threading.Event()
        with contextlib.suppress(OSError, psutil.Error, json.JSONDecodeError):
            try:
                self._allow(limits.PARSING_BYTES)
                threading.Thread(target=self._watch, args=(done,), daemon=True).start()
                self._child.stdin.writelines([json.dumps(request).encode(), b"\n", *contents])
                self._child.stdin.flush()
                for line in self._child.stdout:
                    if "scanning" not in (answer := json.loads(line)):
                        return dict(answer)
                    self._allow(limits.SCANNING_BYTES)
            finally:
                done.set()
        raise self._failure()

    def is_reusable(self) -> bool:
        with contextlib.suppress(psutil.Error):
            alive = self._child.poll() is None and not self._exceeded
            return alive and self.settings == _ocr_settings() and self._process.memory_info().rss < _KEPT_BYTES
        return False

    def end(self) -> None:
        self._kill()
        self._child.wait()
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()

    def _allow(self, memory: int) -> None:
        """Processor time is what is capped, so that a busy machine refuses no sound file; the clock ends a stall."""
        self._caps = (self._cpu_seconds() + limits.STEP_CPU_SECONDS, time.monotonic() + limits.STALL_SECONDS, memory)

    def _cpu_seconds(self) -> float:
        return float(sum(self._process.cpu_times()[:2]))

    def _watch(self, done: threading.Event) -> None:
        with contextlib.suppress(psutil.Error):
            while not done.wait(_WATCH_SECONDS):
                cpu_seconds, deadline, memory = self._caps
                if self._process.memory_info().rss > memory:
                    self._exceeded = "bellek"
                elif self._cpu_seconds() > cpu_seconds:
                    self._exceeded = "süre"
                if self._exceeded or time.monotonic() > deadline:
                    self._kill()
                    return

    def _kill(self) -> None:
        with contextlib.suppress(psutil.Error):
            for descendant in self._process.children(recursive=True):
                descendant.kill()
        self._child.kill()

    def _failure(self) -> errors.CorpusError:
        self.end()
        if self._exceeded or self._child.returncode in _REFUSED_MEMORY:
            return errors.DocumentTooLarge(_TOO_HEAVY.format(self._exceeded or "bellek"))
        if self._child.returncode in _CRASHES:
            return errors.UnreadableDocument("Dosya bozuk: içeriği çözümlenemedi.")
        return errors.ReadingUnavailable(_INTERRUPTED)


_idle: list[_Reader] = []
_lock = threading.Lock()


def _take() -> _Reader:
    with _lock:
        while _idle:
            if (reader := _idle.pop()).is_reusable():
                return reader
            reader.end()
    return _Reader()


def _put_back(reader: _Reader) -> None:
    with _lock:
        if len(_idle) < _MAX_IDLE and reader.is_reusable():
            _idle.append(reader)
            return
    reader.end()


@atexit.register
def _end_idle() -> None:
    while _idle:
        _idle.pop().end()
