"""What a test needs from the machine."""

import os

import pytest

from models.devices import cuda_available

IN_CI = os.environ.get("CI") == "true"

# CI has no card, so these tests are skipped there too.
needs_cuda = pytest.mark.skipif(not cuda_available(), reason="needs a CUDA card")
DEVICES = ["cpu", pytest.param("cuda", marks=needs_cuda)]


def lacking(what):
    """Skips the test, or fails it in CI, which must not pass by skipping."""
    (pytest.fail if IN_CI else pytest.skip)(f"needs {what}")
