"""A database of each kind, and an office on it."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import closing
from copy import copy
from pathlib import Path

import psycopg
import pytest
from fastapi.testclient import TestClient

from service.access.first_start import welcome
from service.engine import Engine
from service.settings import Settings
from service.web.app import create_app
from service.web.services import CaseServices
from tests.service.cases.scripted import ScriptedAnalyst


@pytest.fixture(scope="session")
def postgresql():
    """The URL of a real server on loopback."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or list(filter(None, [shutil.which("initdb")]))
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PostgreSQL is not installed")
    programs = Path(found[-1]).parent
    # PostgreSQL refuses to run as root, and its own user cannot enter pytest's folders.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="evrak-postgresql-") as folder, socket.socket() as probe:
        if user:
            shutil.chown(folder, user)
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()

        def run(program, *arguments):
            command = [programs / program, "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "-U", "evrak", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off"
        run("pg_ctl", "start", "-w", "-l", "log", "-o", options)
        try:
            yield f"postgresql://evrak@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


def emptied(server, name):
    """Tests take turns on a database, since making one copies hundreds of files."""
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        if not connection.execute("SELECT FROM pg_database WHERE datname = %s", [name]).rowcount:
            connection.execute(f"CREATE DATABASE {name}")
    with psycopg.connect(f"{server}/{name}", autocommit=True) as connection:
        connection.execute("DROP SCHEMA IF EXISTS public, dbos CASCADE; CREATE SCHEMA public")
    return f"{server}/{name}"


@pytest.fixture
def new_url(request, tmp_path):
    """A function that gives the URL of an empty database of the asked kind."""
    numbers = itertools.count()

    def make(kind):
        name = f"test_{next(numbers)}"
        if kind == "sqlite":
            return f"sqlite:///{tmp_path / 'Çalışma dizini' / name}.sqlite"
        return emptied(request.getfixturevalue("postgresql"), name)

    return make


@pytest.fixture(params=["sqlite", "postgresql"])
def kind(request):
    return request.param


@pytest.fixture
def settings(kind, new_url, tmp_path):
    return Settings(home=tmp_path / "home", database_url=new_url(kind))


@pytest.fixture
def analyst():
    return ScriptedAnalyst()


@pytest.fixture
def services(settings, analyst):
    services = CaseServices(settings, analyst)
    with closing(services.database):
        yield services


@pytest.fixture(scope="session")
def loaded_engine(tmp_path_factory):
    """The real engine, on the built-in digests."""
    engine = Engine(Settings(home=tmp_path_factory.mktemp("home"), profile="lexical"))
    engine.refresh()
    return engine


@pytest.fixture
def engine(loaded_engine, settings):
    engine = copy(loaded_engine)
    engine.settings = loaded_engine.settings.model_copy(update={"database_url": settings.database_url})
    return engine


@pytest.fixture
def client(engine, settings):
    """It sends the key of a first start."""
    app = create_app(engine)
    key = welcome(app.state.services.accounts, settings.home).new_key
    with TestClient(app, base_url="http://localhost", headers={"X-API-Key": key}) as client:
        yield client
