"""`evrak doctor` names each fault and its remedy, however broken the installation is."""

import json
import re
import shutil
import socket

import pytest

from service.installation.home import Home
from service.settings import Settings
from tests.delivery.tools import EVRAK, ROOT, run, snapshot


def faults(ran):
    report = json.loads(ran.out)
    assert ran.status == int(not report["ok"])
    return {
        finding["check"]: (finding["status"], f"{finding['message']} {finding['remedy']}")
        for finding in report["findings"]
        if finding["status"] != "ok" and finding["check"] != "ocr"
    }


def spoil(pattern, content=b"bozuk"):
    return lambda home: [path.write_bytes(content) for path in home.glob(pattern)]


def blank_a_page(home):
    path = next(home.glob("generations/*/articles.sqlite"))
    content = path.read_bytes()
    path.write_bytes(content[:-8192] + bytes(8192))


def test_a_sound_installation_has_no_fault_and_is_not_changed(evrak, settings):
    before = snapshot(settings.home)
    assert faults(evrak("doctor", "--json")) == {}
    assert "Profil: kurum" in evrak("doctor").out
    assert snapshot(settings.home) == before


@pytest.mark.parametrize(
    ("damage", "check", "status", "words"),
    [
        (shutil.rmtree, "record", "error", "evrak setup --bundle"),
        (spoil("installation.json"), "record", "error", "installation.json bozuk"),
        (spoil("generations/*/articles.sqlite"), "corpus", "error", "evrak setup"),
        (blank_a_page, "corpus", "error", "Madde deposu bozuk"),
        (spoil("generations/*/index/*.npz"), "index", "error", "evrak setup"),
        (spoil("vectors/*/*"), "index", "warning", "evrak index"),
        (spoil("models/*/model.onnx"), "models", "error", "eksik veya yarım"),
        (lambda home: shutil.rmtree(home / "models"), "models", "error", "Model kurulu değil"),
        (spoil("additions/*"), "institution", "error", "evrak corpus add"),
        (lambda home: (home / "institution.yaml").write_text("units: ["), "institution", "error", "institution.yaml"),
        (lambda home: (home / "cases.sqlite").write_bytes(b"x" * 4096), "database", "error", "evrak restore"),
    ],
)
def test_each_damage_is_named_with_its_remedy(evrak, settings, damage, check, status, words):
    damage(settings.home)
    found = faults(evrak("doctor", "--json"))[check]
    assert found[0] == status and words in found[1]


@pytest.mark.parametrize("pattern", ["generations/*/articles.sqlite", "generations/*/index/*", "models/*/*.*"])
def test_the_bundle_mends_what_the_doctor_sends_it_to(evrak, settings, prepared, pattern):
    spoil(pattern)(settings.home)
    assert evrak("setup", "--bundle", prepared.march).status == 0
    assert faults(evrak("doctor", "--json")) == {}


def test_the_bundle_mends_a_store_and_a_model_that_are_damaged_inside(evrak, settings, prepared):
    blank_a_page(settings.home)
    for path in Home(settings.home).models.glob("*/model.onnx.data"):
        path.write_bytes(bytes(path.stat().st_size))
    assert evrak("setup", "--bundle", prepared.april).status == 0
    assert faults(evrak("doctor", "--json")) == {}


def test_wrong_and_mistyped_settings(evrak, monkeypatch, tmp_path):
    monkeypatch.setenv("EVRAK_PROFIL", "large")
    assert "EVRAK_PROFILE mı" in faults(evrak("doctor", "--json"))["settings"][1]
    monkeypatch.delenv("EVRAK_PROFIL")
    (tmp_path / "dosya").touch()
    monkeypatch.setenv("EVRAK_HOME", str(tmp_path / "dosya" / "evrak"))
    assert "yazılabilir bir klasör değil" in faults(evrak("doctor", "--json"))["home"][1]
    monkeypatch.setenv("EVRAK_WORKERS", "çok")
    assert "EVRAK_WORKERS" in faults(evrak("doctor", "--json"))["settings"][1]


def test_a_database_that_does_not_answer_is_named_without_its_password(evrak, monkeypatch):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        monkeypatch.setenv("EVRAK_DATABASE_URL", f"postgresql://evrak:gizli@127.0.0.1:{silent.getsockname()[1]}/evrak")
        ran = evrak("doctor", "--json")
    assert "EVRAK_DATABASE_URL" in faults(ran)["database"][1] and "gizli" not in ran.out


def test_a_missing_tesseract_and_packages_that_do_not_load(settings, tmp_path):
    for module in ("numpy", "onnxruntime"):
        (tmp_path / f"{module}.py").write_text("raise ImportError('libstdc++.so.6: cannot open shared object file')")
    said = run(*EVRAK, "doctor", status=1, EVRAK_HOME=settings.home, PYTHONPATH=tmp_path, PATH=tmp_path).stdout
    assert "onnxruntime yüklenemiyor: libstdc++" in said
    assert "apt install tesseract-ocr" in said
    assert "Derlem: " in said


def test_the_manual_lists_every_setting_and_no_other():
    manual = (ROOT / "docs" / "operations.md").read_text(encoding="utf-8")
    assert set(re.findall(r"EVRAK_(\w+)", manual)) == {name.upper() for name in Settings.model_fields}
