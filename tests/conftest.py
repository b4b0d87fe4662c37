"""Fixtures that every package's tests share."""

import os
import sys
import tarfile
from pathlib import Path
from types import SimpleNamespace

import hypothesis
import pytest

from tests.requirements import lacking

ROOT = Path(__file__).parent.parent

hypothesis.settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _no_corpus_download(tmp_path_factory):
    """A set-up that names no corpus looks in a folder that does not exist, and not on the internet."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("corpus.law.sources.PINNED_URL", str(tmp_path_factory.getbasetemp() / "no corpus"))
        yield


@pytest.fixture(scope="session")
def shared_data():
    """Other people's material, which is not part of the repository."""
    folder = Path(os.environ.get("EVRAK_SHARED", ROOT.parent / "shared")) / "data"
    if not folder.is_dir():
        lacking(f"the shared data at {folder}; set EVRAK_SHARED")
    return folder


@pytest.fixture(scope="session")
def compact_models_folder():
    """A models folder with the real compact pair, fetched and exported once and kept between runs."""
    from platformdirs import user_cache_path

    from models.errors import ModelUnavailable
    from models.install import install_models
    from models.profiles import load_profile

    folder = Path(os.environ.get("EVRAK_TEST_MODELS") or user_cache_path("evrak") / "test-models")
    try:
        install_models(load_profile("compact"), folder, device="cpu")
    except ModelUnavailable as error:
        lacking(f"the compact models, which could not be fetched: {error}")
    return folder


@pytest.fixture(scope="session")
def compact_models(compact_models_folder):
    from models.loading import load_models
    from models.profiles import load_profile

    return load_models(load_profile("compact"), compact_models_folder, device="cpu")


@pytest.fixture(scope="session")
def some_real_laws(shared_data, tmp_path_factory):
    """Makes a corpus folder of the real laws with the given numbers, which is parsed far sooner than all of them."""

    def extract(numbers):
        folder = tmp_path_factory.mktemp("laws")
        with tarfile.open(next(shared_data.glob("acik-mevzuat-*"))) as archive:
            for member in archive:
                if member.name.removeprefix("kanunlar/").partition("-")[0] in numbers:
                    archive.extract(member, folder, filter="data")
        return str(folder)

    return extract


@pytest.fixture
def evrak(settings, monkeypatch, capsys):
    """Runs the command in this process, on the installation that the folder's own `settings` fixture names."""
    from service.cli import commands

    for name in [name for name in os.environ if name.startswith("EVRAK_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("EVRAK_HOME", str(settings.home))

    def run(*arguments):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["evrak", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            commands.run()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code or 0, out=out, err=err)

    return run
