"""Keeps a server busy on loopback through kills, a full disk and a database outage, and then checks what it stored.

    sudo .venv/bin/python scripts/soak.py sqlite --minutes 10

It needs Linux and root, to mount a small disk that it can fill, and for `postgresql` that database's programs. All that
it touches is made in a temporary folder. It exits with 1 unless each accepted file is stored exactly once, the event
feed has missed nothing, `/health` has owned up to each fault, and memory is flat.
"""

import argparse
import itertools
import os
import random
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import httpx

DISK_MEGABYTES = 400
FAULT_SECONDS = 15
# SQLite's writers wait half a minute for a lock before they give up.
LOCKED_SECONDS = 40
FLAT_MEGABYTES = 25
PETITION = (
    "ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE\n\nKonu: {0} numaralı taşınmaz\n\nEmlak vergisini iki kez ödedim. Fazla ödenen "
    "tutarın iadesini arz ederim.\n\nAd Soyad: Deneme Kişi\nAdres: Örnek Mahallesi Gül Sokak No: 4 Ankara\nİmza\n"
)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, folder: Path) -> None:
        self._programs = sorted(Path("/usr/lib/postgresql").glob("*/bin"))[-1]
        self._folder, self._port = folder, free_port()
        self.url = f"postgresql://evrak@127.0.0.1:{self._port}/postgres"
        folder.mkdir()
        shutil.chown(folder, "postgres")
        self._run("initdb", "-U", "evrak", "-A", "trust", "-E", "UTF8", "--no-locale")
        self.start()

    def start(self) -> None:
        """A full disk may have ended it, or may not."""
        options = f"-h 127.0.0.1 -p {self._port} -c unix_socket_directories= -c max_wal_size=64MB -c min_wal_size=32MB"
        if self._run("pg_ctl", "status"):
            self._run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-m", "immediate")

    def _run(self, program: str, *arguments: str) -> int:
        command = [str(self._programs / program), "-D", "data", *arguments]
        return subprocess.run(command, cwd=self._folder, user="postgres", stdout=subprocess.DEVNULL).returncode


class Server:
    def __init__(self, home: Path, url: str, scratch: Path, log: Path) -> None:
        settings = {"HOME": str(home), "DATABASE_URL": url, "PROFILE": "lexical", "WORKER_TIMEOUT": "5"}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("EVRAK_")}
        self._environment = inherited | {f"EVRAK_{name}": value for name, value in settings.items()}
        self._environment["TMPDIR"] = str(scratch)
        self._port, self._log = free_port(), log
        self.client = httpx.Client(base_url=f"http://127.0.0.1:{self._port}", timeout=90, trust_env=False)
        self.start()
        self.client.headers["X-API-Key"] = (home / "local.key").read_text(encoding="utf-8").strip()

    def start(self) -> None:
        command = [sys.executable, "-m", "service.cli", "serve", "--port", str(self._port)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(command, env=self._environment, stdout=log, stderr=log)
        wait_for(lambda: self.health() in ("ok", "degraded"))

    def health(self) -> str | None:
        with suppress(httpx.TransportError):
            return self.client.get("/health").json()["status"]
        return None

    def end(self, how: Callable[[subprocess.Popen[bytes]], None]) -> float:
        """The seconds that it took to stop."""
        started = time.monotonic()
        how(self.process)
        self.process.wait()
        return time.monotonic() - started

    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text(encoding="ascii").split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


class IntakeSystem(Thread):
    """Posts papers and jobs in turn, retries each under its key until it is accepted, and follows the feed."""

    def __init__(self, client: httpx.Client, pause: float) -> None:
        super().__init__(daemon=True)
        self._client, self._pause, self._cursor = client, pause, "0"
        self.stopping, self.statuses = Event(), Counter[int]()
        self.accepted: dict[str, bytes] = {}
        self.announced: list[str] = []

    def run(self) -> None:
        chance = random.Random(0)
        for number in itertools.takewhile(lambda _: not self.stopping.wait(self._pause), itertools.count()):
            papers = {f"{number}-{n}": PETITION.format(f"{number}-{n}").encode() for n in range(1 if number % 3 else 4)}
            if number % 10 == 1:
                papers = {f"{number}-0": b"%PDF-1.7 " + chance.randbytes(300_000)}
            while not self._post(str(number), papers):
                time.sleep(self._pause)
            self.accepted |= papers
            self._ask("POST", "/v1/search", json={"query": f"dilekçe {chance.randbytes(6).hex()}"})
            self.follow()

    def follow(self) -> None:
        if answer := self._ask("GET", "/v1/events", params={"after": self._cursor, "limit": 1000}):
            self.announced += [event["external_id"] for event in answer.json()["events"]]
            self._cursor = answer.json()["next_cursor"]

    def _post(self, key: str, papers: dict[str, bytes]) -> bool:
        if len(papers) == 1:
            route, field, form = "/v1/cases", "file", {"external_id": next(iter(papers))}
        else:
            route, field = "/v1/jobs", "files"
            form = {"manifest": "[" + ",".join(f'{{"external_id": "{name}"}}' for name in papers) + "]"}
        files = [(field, (name, content)) for name, content in papers.items()]
        return bool(self._ask("POST", route, files=files, data=form, headers={"Idempotency-Key": key}))

    def _ask(self, method: str, route: str, **request: object) -> httpx.Response | None:
        try:
            answer = self._client.request(method, route, **request)  # type: ignore[arg-type]
        except httpx.TransportError:
            return None
        self.statuses[answer.status_code] += 1
        return answer if answer.is_success else None


def wait_for(condition: Callable[[], object], seconds: float = 180) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.5)
    return True


@contextmanager
def small_disk(folder: Path) -> Iterator[Path]:
    folder.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={DISK_MEGABYTES}m", "tmpfs", str(folder)], check=True)
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", str(folder)], check=True)


class Faults:
    """Each method is one fault from its start to its end, and says whether the server behaved."""

    def __init__(self, server: Server, disk: Path, postgres: Postgres | None) -> None:
        self._server, self._disk, self._postgres = server, disk, postgres

    def kill(self) -> bool:
        self._server.end(subprocess.Popen.kill)
        self._server.start()
        return True

    def restart(self) -> bool:
        """An orderly one, and on PostgreSQL while the database is away."""
        if self._postgres:
            self._postgres.stop()
            time.sleep(FAULT_SECONDS)
        seconds = self._server.end(subprocess.Popen.terminate)
        if self._postgres:
            self._postgres.start()
        self._server.start()
        return seconds < 30

    def full_disk(self) -> bool:
        filler = self._disk / "filler"
        with suppress(OSError), filler.open("wb", buffering=0) as file:
            while file.write(bytes(2**16)):
                pass
        time.sleep(FAULT_SECONDS)
        owned_up = self._server.health() == "unavailable"
        filler.unlink()
        if self._postgres:
            self._postgres.start()
        return owned_up

    def outage(self) -> bool:
        if self._postgres is None:
            with closing(sqlite3.connect(self._disk / "cases.sqlite", timeout=60, isolation_level=None)) as intruder:
                intruder.execute("BEGIN IMMEDIATE")
                time.sleep(LOCKED_SECONDS)
                return self._server.health() == "unavailable"
        self._postgres.stop()
        time.sleep(FAULT_SECONDS)
        owned_up = self._server.health() == "unavailable"
        self._postgres.start()
        return owned_up


def soak(server: Server, faults: Faults, seconds: float, pause: float) -> dict[str, bool]:
    """Restarts come in the first half alone, so that memory is measured on one process through the other faults."""
    intake, started, checks = IntakeSystem(server.client, pause), time.monotonic(), dict[str, bool]()
    intake.start()
    memory = []
    halves = ((faults.kill, faults.full_disk, faults.restart, faults.outage), (faults.full_disk, faults.outage))
    for half, kinds in enumerate(halves, start=1):
        for fault in itertools.cycle(kinds):
            time.sleep(FAULT_SECONDS)
            if time.monotonic() - started > half * seconds / 2:
                break
            checks[fault.__name__] = fault() and checks.get(fault.__name__, True)
            memory += [server.megabytes()] * (half == 2)
            print(f"{time.monotonic() - started:4.0f} s  {fault.__name__}: {len(intake.accepted)} accepted", flush=True)
    intake.stopping.set()
    intake.join()
    wait_for(lambda: intake.follow() or len(intake.announced) >= len(intake.accepted))
    stored = {
        name: server.client.get("/v1/cases", params={"external_id": name}).json()["cases"] for name in intake.accepted
    }
    numbers = sorted(int(case["registry_number"][5:]) for cases in stored.values() for case in cases)
    originals = {
        name: [server.client.get(f"/v1/cases/{case['id']}/original").content for case in cases]
        for name, cases in stored.items()
    }
    print(f"{len(stored)} files; answers {dict(intake.statuses)}; memory {' '.join(f'{mb:.0f}' for mb in memory)} MB")
    return checks | {
        "each file once": originals == {name: [content] for name, content in intake.accepted.items()},
        "numbers without gaps": numbers == list(range(1, len(stored) + 1)),
        "the feed whole": sorted(intake.announced) == sorted(intake.accepted),
        "no unexpected answer": set(intake.statuses) <= {200, 201, 202, 503},
        "healthy at the end": wait_for(lambda: server.health() == "ok", 30),
        "memory flat": len(memory) > 1 and memory[-1] - memory[0] < FLAT_MEGABYTES,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("database", choices=("sqlite", "postgresql"))
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--pause", type=float, default=1.5, help="seconds between two papers")
    parser.add_argument("--log", type=Path, default=Path("soak.log"), help="the server's log")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="evrak-soak-")))
        folder.chmod(0o755)
        disk = stack.enter_context(small_disk(folder / "disk"))
        postgres = Postgres(disk / "postgresql") if arguments.database == "postgresql" else None
        if postgres:
            stack.callback(postgres.stop)
        url = postgres.url if postgres else f"sqlite:///{disk / 'cases.sqlite'}"
        server = Server(folder / "home", url, disk, arguments.log)
        stack.callback(server.end, subprocess.Popen.kill)
        checks = soak(server, Faults(server, disk, postgres), 60 * arguments.minutes, arguments.pause)
    for name, held in checks.items():
        print(f"{'ok    ' if held else 'FAILED'} {name}")
    return 0 if all(checks.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
