"""What run.sh does once the environment is made."""

import sys
from types import SimpleNamespace

import pytest

from service.cli import launch


@pytest.mark.parametrize(
    ("arguments", "ready", "status", "done"),
    [
        (["serve"], True, 0, ["command"]),
        (["serve"], False, 0, ["--if-needed", "command"]),
        (["search", "izin"], False, 1, ["--if-needed", "command"]),
        (["serve"], False, 2, ["--if-needed", "exit 2"]),
        (["doctor"], False, 0, ["command"]),
        (["search", "--help"], False, 0, ["command"]),
    ],
)
def test_set_up_comes_first_only_where_it_is_needed(monkeypatch, arguments, ready, status, done):
    steps = []

    def set_up(command, **options):
        steps.append(command[-1])
        return SimpleNamespace(returncode=status)

    monkeypatch.setattr(sys, "argv", ["launch", *arguments])
    monkeypatch.setattr("service.installation.current.is_set_up", lambda settings: ready)
    monkeypatch.setattr(launch.subprocess, "run", set_up)
    monkeypatch.setattr(launch.cli, "main", lambda: steps.append("command"))
    try:
        launch.main()
    except SystemExit as ended:
        steps.append(f"exit {ended.code}")
    assert steps == done
