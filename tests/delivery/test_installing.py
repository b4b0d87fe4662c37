"""Evrak itself, installed away from the checkout: from a wheel, a git URL, a bundle and the launcher."""

import json
import os
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from service.installation.bundle import bootstrap, wheels
from service.installation.bundle.container import InvalidBundle
from service.installation.bundle.create import create_bundle
from tests.delivery.tools import (
    OLD_WORDS,
    ROOT,
    borrow_packages,
    copy_checkout,
    new_environment,
    require,
    run,
    settings_of,
)
from tests.small_corpus import PETITION

PACKAGES = ("service", "eval", "agents", "indexing", "models", "corpus")
PIP = ["-m", "pip", "--disable-pip-version-check", "--quiet"]
ALONE = ["--no-index", "--no-deps", "--no-build-isolation"]
# Serves as `evrak serve` would, in one process, and says where its code came from.
USE = """
import json, sys
from fastapi.testclient import TestClient
from service.web import app
from service.engine import Engine

client = TestClient(app.create_app(Engine()), base_url="http://localhost")
analysis = client.post("/v1/analyze", json={"text": sys.argv[1]}).json()
pdf = client.post("/v1/export", json={"text": analysis["draft"]["text"], "format": "pdf"}).content
page = client.get("/ara", params={"q": "kovan"}).raise_for_status().text
print(json.dumps({"code": app.__file__, "analysis": analysis, "font": b"FontFile2" in pdf, "page": page}))
"""


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return copy_checkout(tmp_path_factory.mktemp("installing") / "Evrak kaynağı")


def own_files(folder):
    paths = (path for package in PACKAGES for path in (folder / package).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix() for path in paths if "__pycache__" not in path.parts}


def as_wheel(checkout, folder):
    run(sys.executable, *PIP, "wheel", *ALONE, "--wheel-dir", folder, checkout)
    return next(folder.glob("evrak-*.whl"))


def as_git_url(checkout, folder):
    repository = shutil.copytree(checkout, folder / "depo")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Evrak"]):
        run(*git, *arguments, cwd=repository)
    return f"git+{repository.as_uri()}"


def install_and_use(requirement, folder, corpus):
    programs, desk = new_environment(folder / "Program dosyaları"), folder / "Masaüstü ığş"
    run(programs / "python", *PIP, "install", *ALONE, "--ignore-installed", "--no-compile", requirement)
    desk.mkdir()
    there = {"cwd": desk, "EVRAK_HOME": "Çalışma dizini", "OMP_NUM_THREADS": 1}
    run(programs / "evrak", "setup", "--corpus", corpus, "--profile", "lexical", **there)
    found = run(programs / "evrak", "search", "arı kovanı", "--json", **there).stdout
    used = json.loads(run(programs / "python", "-c", USE, PETITION, **there).stdout)
    return used | {"found": found, "installed": next(programs.parent.rglob("site-packages"))}


@pytest.fixture(scope="module")
def installs(checkout, corpora, tmp_path_factory):
    """Both at once, which halves the wait."""
    folders = {source: tmp_path_factory.mktemp("install") for source in (as_wheel, as_git_url)}

    def attempt(source):
        return install_and_use(source(checkout, folders[source]), folders[source], corpora.march)

    with ThreadPoolExecutor() as pool:
        return {source: pool.submit(attempt, source) for source in folders}


@pytest.mark.parametrize("source", [as_wheel, as_git_url])
def test_an_installed_copy_sets_up_searches_and_analyses(installs, checkout, source):
    used = installs[source].result()
    assert own_files(used["installed"]) == own_files(checkout)
    assert used["code"].startswith(str(used["installed"]))
    assert OLD_WORDS in used["found"]
    assert {step["status"] for step in used["analysis"]["steps"]} == {"ran"}
    assert used["analysis"]["classification"]["type"] == "dilekce"
    assert used["font"] and "9002" in used["page"]


def test_a_bundles_wheels_are_the_locked_runtime_with_torch():
    lines = (ROOT / "requirements" / "runtime.txt").read_text(encoding="utf-8").splitlines()
    locked = {need.name for need in map(Requirement, lines) if not need.marker or need.marker.evaluate()}
    packed = {canonicalize_name(package.name) for package in wheels.needed_distributions()}
    assert packed >= locked | {"evrak", "torch"}
    assert not packed & {"ruff", "mypy", "playwright"}


@pytest.fixture(scope="module")
def with_wheels(march_home, tmp_path_factory):
    """Evrak, pip and one compiled package; the tests borrow the other gigabyte."""
    folder = tmp_path_factory.mktemp("wheels")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wheels, "needed_distributions", lambda: list(map(distribution, ["evrak", "pip", "markupsafe"])))
        settings = settings_of(shutil.copytree(march_home, folder / "home"))
        create_bundle(settings, folder / "kurulum paketi.bundle", wheels=True)
    return folder / "kurulum paketi.bundle"


def test_a_bare_python_installs_evrak_from_a_bundle_over_four_gigabytes(with_wheels, tmp_path):
    require("unshare", root=True)
    with zipfile.ZipFile(with_wheels) as archive:
        content, tail = with_wheels.read_bytes(), archive.infolist()[0].header_offset
    # A hole between the archive and its tail takes no disk, and puts the tail past what a plain ZIP can address.
    with (bundle := tmp_path / "büyük paket").open("wb") as file:
        file.write(content[:tail])
        file.seek(2**32, os.SEEK_CUR)
        file.write(content[tail:])
    target, bare = tmp_path / "Evrak programı", ["unshare", "--net", sys._base_executable, "-I", "-S", bundle]
    target.mkdir()
    (target / ".evrak-unfinished").touch()
    (target / "left by a kill").touch()
    assert "setup --bundle" in run(*bare, target, cwd=tmp_path).stderr
    assert not (target / "left by a kill").exists()
    run(target / "bin" / "python", "-c", "import markupsafe._speedups, pip", cwd=tmp_path)
    assert own_files(next(target.rglob("site-packages"))) >= own_files(copy_checkout(tmp_path / "source", PACKAGES))
    assert "boş değil" in run(*bare, target, status=1).stderr

    borrow_packages(target)
    said = run(target / "bin" / "evrak", "setup", "--bundle", bundle, cwd=tmp_path, EVRAK_HOME=tmp_path / "home").stdout
    assert "Anlamsal dizin: %100" in said


def test_wheels_that_are_absent_damaged_or_for_another_python(prepared, with_wheels, tmp_path, monkeypatch):
    with pytest.raises(InvalidBundle, match="--wheels"):
        bootstrap.install_program(prepared.march, tmp_path / "program")
    (tmp_path / "damaged").write_bytes(with_wheels.read_bytes().replace(b"markupsafe/__init__", b"markupsafe/__exit__"))
    with pytest.raises(InvalidBundle, match="SHA-256"):
        bootstrap.install_program(tmp_path / "damaged", tmp_path / "program")
    monkeypatch.setattr(bootstrap, "this_platform", lambda: "cpython 3.12 win-amd64")
    with pytest.raises(InvalidBundle, match=r"bu Python ise cpython 3\.12"):
        bootstrap.install_program(with_wheels, tmp_path / "program")
    assert not list((tmp_path / "program").iterdir())


def test_the_launcher_installs_from_a_bundle_with_no_network(checkout, with_wheels, tmp_path):
    require("unshare", root=True)
    root = shutil.copytree(checkout, tmp_path / "Evrak kaynağı")
    borrow_packages(root / ".venv")
    launch = ["unshare", "--net", root / "run.sh"]
    there = {"cwd": with_wheels.parent, "EVRAK_HOME": tmp_path / "home", "PYTHON": sys._base_executable}
    run(*launch, "setup", "--bundle", with_wheels.name, **there)
    looked_up = run(*launch, "article", "9002", "1", "--json", **there)
    assert OLD_WORDS in json.loads(looked_up.stdout)["text"] and looked_up.stderr == ""
    code = run(root / ".venv" / "bin" / "python", "-c", "import service; print(service.__file__)", cwd=tmp_path).stdout
    assert code.startswith(str(root / "service"))
    assert next(root.glob(".venv/lib/*/site-packages/*evrak*.pth")).read_bytes().isascii()


def test_the_windows_launcher_keeps_its_line_ends_and_calls_the_same_script():
    content = (ROOT / "run.cmd").read_bytes()
    assert content.isascii() and content.count(b"\n") == content.count(b"\r\n")
    assert b'"%~dp0scripts\\launch.py" %*' in content
