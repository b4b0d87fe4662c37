"""`evrak serve` as a real process on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from service.access.first_start import KEY_FILE

PATIENCE_SECONDS = 180


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.2)


@contextmanager
def serving(home, **environment):
    """Yields a client of a server on `home`, once it answers. It sends the first start's key, if there is one."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("EVRAK_")}
    command = [sys.executable, "-m", "service.cli", "serve", "--port", str(port)]
    with (
        subprocess.Popen(command, env=inherited | {"EVRAK_HOME": str(home)} | environment) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False) as client,
    ):

        def answers():
            assert server.poll() is None, "the server stopped"
            try:
                return client.get("/health").is_success
            except httpx.ConnectError:
                return False

        try:
            eventually(answers)
            if (key := Path(home) / KEY_FILE).exists():
                client.headers["X-API-Key"] = key.read_text(encoding="utf-8").strip()
            yield client
        finally:
            server.terminate()
