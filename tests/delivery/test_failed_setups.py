"""A set-up that fails leaves the installation as good as it was, and says that it failed."""

import importlib.util
import shutil
import sys
from types import SimpleNamespace

import pytest

from models import devices, fetch
from models.errors import ModelUnavailable
from models.manifest import MANIFEST, TORCH_WEIGHTS, read_manifest
from models.profiles import load_profile
from service.engine import Engine
from service.installation.home import Home
from tests.delivery.tools import ROOT


def model_folders(settings):
    return [path.parent for path in Home(settings.home).models.glob(f"*/{MANIFEST}")]


def keep_only_cpu_weights(settings):
    for folder in model_folders(settings):
        manifest = read_manifest(folder)
        manifest.sizes = {name: size for name, size in manifest.sizes.items() if not name.startswith(TORCH_WEIGHTS)}
        (folder / MANIFEST).write_text(manifest.model_dump_json(), encoding="utf-8")
        shutil.rmtree(folder / TORCH_WEIGHTS)


@pytest.mark.parametrize(("options", "device"), [(["--for-gpu"], "auto"), ([], "cuda")])
def test_weights_for_a_gpu_that_are_out_of_reach_cost_nothing(evrak, settings, monkeypatch, options, device):
    keep_only_cpu_weights(settings)
    monkeypatch.setenv("EVRAK_DEVICE", device)
    assert evrak("setup", *options).status == 1
    assert Engine(settings).status().index.modes["rerank"] == "rerank"


def test_a_lost_model_file_keeps_the_profile_and_a_bundle_mends_it(evrak, settings, prepared):
    before = Home(settings.home).installation()
    next(model_folders(settings)[0].glob("*.onnx")).unlink()
    failed = evrak("setup", "--if-needed")
    assert (failed.status, Home(settings.home).installation()) == (1, before)
    assert evrak("setup", "--if-needed", "--bundle", prepared.april).status == 0
    assert Home(settings.home).installation() == before
    assert Engine(settings).status().index.modes["rerank"] == "rerank"


def test_the_gpu_image_completes_a_volume_that_the_cpu_image_filled(evrak, settings, prepared, monkeypatch):
    keep_only_cpu_weights(settings)
    monkeypatch.setattr(devices, "has_nvidia_driver", lambda: True)
    monkeypatch.setattr(devices, "gpu_problem", lambda: None)
    monkeypatch.setattr("models.loading.cuda_available", lambda: False)
    assert any("işlemcide çalışıyor" in warning for warning in Engine(settings).status().warnings)
    assert evrak("setup", "--if-needed", "--bundle", prepared.march).status == 0
    assert all(read_manifest(folder).serves_cuda for folder in model_folders(settings))


def test_a_download_that_xet_refuses_is_tried_over_http_and_then_named(monkeypatch):
    from huggingface_hub import constants

    attempts = []

    def refuse(*_, **__):
        attempts.append(constants.HF_HUB_DISABLE_XET)
        raise RuntimeError("CAS service error")

    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", False)
    monkeypatch.setattr("huggingface_hub.snapshot_download", refuse)
    with pytest.raises(ModelUnavailable, match="indirilemedi"):
        fetch.original_weights(load_profile("large").encoder, download=True)
    assert attempts == [False, True]


@pytest.mark.parametrize(("gigabytes", "cause"), [(2, "belleği yetersiz"), (16, "no kernel image")])
def test_a_card_that_is_there_but_cannot_run_the_models_is_not_used(monkeypatch, gigabytes, cause):
    def ones(*_, **__):
        raise RuntimeError("no kernel image is available")

    card = SimpleNamespace(total_memory=gigabytes * 1024**3)
    cuda = SimpleNamespace(is_available=lambda: True, get_device_properties=lambda _: card)
    torch = SimpleNamespace(version=SimpleNamespace(cuda="13.0"), cuda=cuda, ones=ones, float16=None)
    monkeypatch.setitem(sys.modules, "torch", torch)
    monkeypatch.setattr(devices, "has_nvidia_driver", lambda: True)
    assert cause in devices.gpu_problem.__wrapped__()


def test_threads_follow_a_container_s_quota(monkeypatch, tmp_path):
    monkeypatch.setattr(devices, "_CGROUP", tmp_path)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    for limit, cores in [("250000 100000", 3), ("max 100000", 64)]:
        (tmp_path / "cpu.max").write_text(limit)
        assert devices.usable_cores() == cores


@pytest.mark.parametrize(("system", "wanted"), [("linux", "torch===2"), ("win32", "+cu")])
def test_asking_for_cuda_replaces_the_cpu_build_of_a_finished_environment(monkeypatch, tmp_path, system, wanted):
    spec = importlib.util.spec_from_file_location("environment", ROOT / "scripts" / "environment.py")
    script, asked = importlib.util.module_from_spec(spec), []
    spec.loader.exec_module(script)
    monkeypatch.setattr(script, "sys", SimpleNamespace(platform=system, version_info=(3, 11), stderr=sys.stderr))
    monkeypatch.setattr(script, "pip", lambda _, *arguments, **__: not asked.extend(arguments))
    monkeypatch.setattr(script.venv, "create", lambda *_, **__: None)
    monkeypatch.setattr(script, "compile_start", lambda _: None)
    script.prepare(tmp_path, torch="cpu")
    asked.clear()
    script.prepare(tmp_path)
    assert asked == []
    script.prepare(tmp_path, torch="cuda")
    assert any(wanted in argument for argument in asked)
