"""Makes or updates `.venv` from the locked requirements. It needs only the standard library, and is quick when done."""

from __future__ import annotations

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from service.installation.bundle.bootstrap import install_wheels, program_in  # noqa: E402
from service.installation.bundle.container import InvalidBundle, open_bundle  # noqa: E402

REQUIREMENTS = ROOT / "requirements"
# PyTorch's makers publish its other builds here. The default one has CUDA on Linux (gigabytes), and none on Windows.
TORCH_INDEX = "https://download.pytorch.org/whl"
WINDOWS_CUDA_BUILD = "cu130"


def pip(python: Path, *arguments: str, quiet: bool = False) -> bool:
    """Standard output is kept for Evrak's results."""
    command = [str(python), "-m", "pip", "--disable-pip-version-check", "install", "--quiet", "--no-compile"]
    stream = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.run([*command, *arguments], stdout=stream, stderr=stream, check=False).returncode == 0


def install_torch(python: Path, *, gpu: bool) -> bool:
    lines = (REQUIREMENTS / "torch.txt").read_text(encoding="utf-8").splitlines()
    pinned = next(line for line in lines if line.startswith("torch=="))
    build = {("linux", False): "cpu", ("win32", True): WINDOWS_CUDA_BUILD}.get((sys.platform, gpu))
    if build is None:
        # With `==`, pip would take an installed `+cpu` build for the version asked.
        return pip(python, "--constraint", str(REQUIREMENTS / "runtime.txt"), pinned.replace("==", "==="))
    # An operator's own mirror or wheel folder comes first.
    named = ("--no-deps", f"{pinned}+{build}")
    return pip(python, *named, quiet=True) or pip(python, "--index-url", f"{TORCH_INDEX}/{build}", *named)


def torch_has_cuda(environment: Path) -> bool:
    return any(environment.glob("[Ll]ib/**/site-packages/torch/lib/*torch_cuda.*"))


def install_from_bundle(path: Path, environment: Path) -> bool:
    """False for a bundle without wheels, which leaves the packages to pip."""
    try:
        with open_bundle(path) as bundle:
            if bundle.description.get("wheels") is None:
                return False
            install_wheels(bundle, environment)
    except (InvalidBundle, OSError) as error:
        sys.exit(f"Hata: {error}")
    return True


def link_in_ascii(environment: Path) -> None:
    """Python reads the link to this folder in the system's code page, which on Windows garbles Turkish letters."""
    for link in environment.glob("[Ll]ib/**/site-packages/*evrak*.pth"):
        link.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def compile_start(python: Path) -> None:
    """Compiles what a server imports, where its own user could not keep the result. All of torch would take minutes."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    modules = "service.cli.commands, service.web.app, uvicorn.server, onnxruntime, faiss, sqlalchemy.orm"
    subprocess.run([str(python), "-P", "-c", f"import {modules}"], env=environment, check=False)


def fingerprint(files: list[Path]) -> str:
    return hashlib.sha256(b"".join([bytes(ROOT), *(path.read_bytes() for path in files)])).hexdigest()


def prepare(
    environment: Path, *, dev: bool = False, torch: str = "auto", copy: bool = False, bundle: Path | None = None
) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is the first thing that an old Python meets
        sys.exit("Evrak için Python 3.11 veya üstü gerekir; yorumlayıcıyı PYTHON değişkeniyle seçebilirsiniz.")
    locks = [REQUIREMENTS / "runtime.txt", *([REQUIREMENTS / "dev.txt"] if dev else [])]
    stamp = environment / ("dev.stamp" if dev else "runtime.stamp")
    wanted = fingerprint([ROOT / "pyproject.toml", REQUIREMENTS / "torch.txt", *locks])
    is_current = stamp.exists() and stamp.read_text(encoding="ascii") == wanted
    if is_current and (torch == "auto" or torch_has_cuda(environment) == (torch == "cuda")):
        return
    # A CUDA build that was once asked for stays until the other is.
    gpu = bool(torch_has_cuda(environment) or shutil.which("nvidia-smi")) if torch == "auto" else torch == "cuda"

    print(f"Bağımlılıklar {environment} içine kuruluyor; bu birkaç dakika sürer…", file=sys.stderr)
    python = program_in(environment, "python")
    locked = ["--no-deps", *(f"--requirement={lock}" for lock in locks)]
    if bundle and install_from_bundle(bundle, environment.absolute()):
        # With no index, this only confirms that the bundle's packages are the ones that this checkout locks.
        ready = pip(python, "--no-index", *locked)
    else:
        if not python.exists() or not shutil.which("pip", path=python.parent):
            venv.create(environment, with_pip=True, symlinks=os.name != "nt")
        ready = pip(python, *locked) and install_torch(python, gpu=gpu)
    project = [str(ROOT)] if copy else ["--editable", str(ROOT)]
    if not (ready and pip(python, "--no-index", "--no-deps", "--no-build-isolation", *project)):
        sys.exit(
            "Bağımlılıklar kurulamadı; nedeni yukarıda yazıyor. İnternet yoksa, bu sürümde `--wheels` ile hazırlanmış "
            "bir paket verin: `./run.sh setup --bundle DOSYA`."
        )
    if not str(ROOT).isascii():
        link_in_ascii(environment)
    compile_start(python)
    stamp.write_text(wanted, encoding="ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true", help="add the test and lint tools")
    parser.add_argument("--venv", type=Path, default=ROOT / ".venv")
    parser.add_argument("--torch", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument("--copy", action="store_true", help="install a copy of Evrak, not a link to this folder")
    options = parser.parse_args()
    prepare(options.venv, dev=options.dev, torch=options.torch, copy=options.copy)


if __name__ == "__main__":
    main()
