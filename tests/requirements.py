"""What a test needs from the machine."""

import os

import pytest

IN_CI = os.environ.get("CI") == "true"


def lacking(what):
    """Skips the test, or fails it in CI, which must not pass by skipping."""
    (pytest.fail if IN_CI else pytest.skip)(f"needs {what}")
