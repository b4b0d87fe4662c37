"""What a start must not wait for."""

import os
import subprocess
import sys

import pytest

from corpus.turkish.lexicon import Dictionary, dictionary

HEAVY = {"onnxruntime", "torch", "tokenizers", "faiss", "scipy", "simplemma", "sqlalchemy", "fastapi"}


@pytest.mark.parametrize("arguments", [["--help"], ["article", "9001", "2"]], ids=" ".join)
def test_a_look_up_and_the_help_load_no_model_and_no_index(installed, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "service.cli", *arguments]
    ran = subprocess.run(command, env=os.environ | {"EVRAK_HOME": str(installed.home)}, capture_output=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.decode().splitlines()}
    assert "typer" in imported and not imported & HEAVY


def test_the_saved_dictionary_answers_as_the_loaded_one(tmp_path, monkeypatch):
    dictionary().save(tmp_path)
    forms, saved = dictionary().load(), Dictionary()
    saved.use(tmp_path)
    monkeypatch.setattr(saved, "load", None)
    words = [min(forms), max(forms), *list(forms)[::97], "ödenmesi", "kitapl", "", "\ud800", "ÿÿ"]
    assert [saved.get(word) for word in words] == [None if word == "\ud800" else forms.get(word) for word in words]
