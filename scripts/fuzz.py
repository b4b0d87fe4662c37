"""Feeds our parsers seeded damage, and reports each crash, stall or growth: `python scripts/fuzz.py [--seed N]`.

A parser may refuse a file with one of our errors. Anything else is a finding, and its input is kept.
"""

import argparse
import contextlib
import io
import random
import signal
import sys
import tempfile
import traceback
import zipfile
from collections.abc import Callable
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from agents.answering.questions import split_question
from agents.drafting.letter import parse_letter
from agents.verification.checker import verify_text
from corpus.document import MAX_CHARACTERS
from corpus.errors import CorpusError
from corpus.reading import decode_text
from corpus.reading.formats import read_file
from corpus.reading.limits import Allowance
from eval.errors import InvalidLabels
from eval.queries import parse_queries
from tests import reading_samples as samples
from tests.agents.letter_states import STORE

MAX_CPU_SECONDS = 3
MAX_GROWTH_MEGABYTES = 150
TOKENS = [b"<", b">", b'"', b"\0", b"\n", b"--", b"=?", b"9" * 12, b"-1", b"\xff", b"&#0;", "“".encode(), b"(", b"?"]
MEMO = "657 sayılı Kanunun 102. maddesinde “izin yirmi gündür” denir (TBK m. 49/1). Süre nedir ve kim verir?\n\n"

Parser = Callable[[bytes, str], object]


class Stalled(BaseException):
    """Not an `Exception`, so that no parser's handler takes it for damage."""


def _stall(*_: object) -> None:
    raise Stalled


def read(data: bytes, name: str) -> object:
    # With no page to spend on OCR, the time goes to the parsers.
    return read_file(data, name, Allowance(MAX_CHARACTERS, partly=True, ocr_pages=0))


def read_prose(data: bytes, _: str) -> object:
    text = decode_text(data)
    return verify_text(text, STORE), split_question(text), parse_letter(text)


def seeds(folders: list[Path]) -> list[tuple[Parser, str, bytes]]:
    files = {
        "a.pdf": samples.pdf(samples.PETITION),
        "a.docx": samples.word(lambda page: page.add_paragraph("Işık", "List Number") and page.add_table(2, 2)),
        "a.odt": samples.odt('<p>Işık<span style-name="a">1</span></p><list><list-item><p>a</p></list-item></list>'),
        "a.eyp": samples.eyp("PT48H"),
        "a.eml": samples.mail(("ışık.txt", b"ek"), ("ileti.eml", samples.mail())),
        "a.html": b"<html><table><tr><td>a<sup>1</sup><td><ol start=2><li><img src='data:;base64,AA'></ol></table>",
        "a.png": samples.saved(samples.picture()),
    }
    files |= {path.name: path.read_bytes() for folder in folders for path in folder.iterdir() if path.is_file()}
    return [
        *((read, name, data) for name, data in files.items() if len(data) < 100_000),
        (read_prose, "not.txt", MEMO.encode() * 3),
        (parse_queries, "q.csv", b'soru;kanun;madde\n"izin; kac gun";657;102\n;657;ek 3\n'),
        (parse_queries, "q.jsonl", b'{"id": 1, "query": "izin", "relevant": [{"law": 657, "article": 102}]}\n'),
    ]


def damaged(data: bytes, chance: random.Random) -> bytes:
    """A ZIP is mostly damaged inside one member, since its checksums would stop anything else at the door."""
    if data.startswith(b"PK") and chance.random() < 0.8:
        source, stream = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
        victim = chance.choice([name for name in source.namelist() if "theme" not in name and "Props" not in name])
        with zipfile.ZipFile(stream, "w") as target:
            for name in source.namelist():
                target.writestr(name, _changed(source.read(name), chance) if name == victim else source.read(name))
        return stream.getvalue()
    return _changed(data, chance)


def _changed(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(min(len(data), chance.choice([600, len(data)])) + 1)
        end = start + chance.choice([0, 1, 4, 40, 400])
        repeated = data[start:end] * chance.choice([2, 50, 500])
        run = chance.choice(TOKENS) * 5_000
        data = (
            data[:start] + chance.choice([b"", chance.randbytes(2), chance.choice(TOKENS), repeated, run]) + data[end:]
        )
    return data[: MAX_CHARACTERS * 2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="folders of further sound files")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--runs", type=int, default=5_000)
    options = parser.parse_args()
    sound, process, findings = seeds(options.folders), psutil.Process(), {}
    for parse, name, data in sound:
        with contextlib.suppress(CorpusError):
            parse(data, name)
    signal.signal(signal.SIGVTALRM, _stall)
    memory = process.memory_info().rss
    for run in range(options.runs):
        chance = random.Random(f"{options.seed}/{run}")
        parse, name, data = chance.choice(sound)
        data, fault = damaged(data, chance), None
        signal.setitimer(signal.ITIMER_VIRTUAL, MAX_CPU_SECONDS)
        try:
            parse(data, name)
        except (CorpusError, InvalidLabels):
            pass
        except (Exception, Stalled) as error:  # noqa: BLE001 - this is what the run is looking for
            place = traceback.extract_tb(error.__traceback__)[-2 if isinstance(error, Stalled) else -1]
            fault = f"{type(error).__name__} at {place.filename}:{place.lineno}"
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if run % 500 == 499:
            print(f"{run + 1} runs, {process.memory_info().rss / 1e6:.0f} MB", file=sys.stderr)
        if fault and fault not in findings:
            findings[fault] = Path(tempfile.gettempdir(), f"fuzz-{options.seed}-{run}-{name}")
            findings[fault].write_bytes(data)
            print(f"{fault}: {findings[fault]}", flush=True)
    growth = (process.memory_info().rss - memory) / 1e6
    print(f"{options.runs} runs, {len(findings)} findings, memory {growth:+.0f} MB")
    return int(bool(findings) or growth > MAX_GROWTH_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
