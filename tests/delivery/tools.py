"""What the delivery tests share: real processes, copies of the checkout, and two months of an invented corpus."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from service.engine import Engine
from service.settings import Settings
from tests.requirements import lacking
from tests.small_corpus import LAWS

ROOT = Path(__file__).resolve().parents[2]
EVRAK = [sys.executable, "-m", "service.cli"]
# Set-up builds its index in seconds here; this only keeps a hung process from hanging the suite.
PATIENCE_SECONDS = 600

OLD_WORDS, NEW_WORDS = "iki yüz metre", "otuz metre"
AMENDED = LAWS | {
    "9002": (
        "ARICILIK KANUNU",
        [
            ("Kovanların yeri", "1", f"Arı kovanları yoldan {NEW_WORDS} uzağa konulur."),
            LAWS["9002"][1][1],
            ("Oğulun takibi", "3", "(Mülga: 1/2/2026-9004/1 md.)"),
            ("Petek", "4", "Peteğe şeker şurubu katılamaz."),
        ],
    )
}


def require(*programs, root=False):
    for program in programs:
        if not find(program):
            lacking(program)
    if root and (sys.platform != "linux" or subprocess.run(["unshare", "--net", "--mount", "true"]).returncode):
        lacking("root on Linux, for namespaces and mounts")


def find(program):
    return shutil.which(program, path=os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]))


def run(*command, status=0, cwd=None, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("EVRAK_", "PYTHONPATH"))}
    done = subprocess.run(
        [str(part) for part in command],
        env=inherited | {name: str(value) for name, value in variables.items()},
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


def settings_of(home, **values):
    return Settings(**{"home": home, "corpus": None, "profile": None} | values)


def first_article(home):
    return Engine(settings_of(home)).article("9002", "1").text


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def copy_checkout(target, only=None):
    """What a clone would hold if the working tree were committed."""
    require("git")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout
    for name in filter(None, listed.split("\0")):
        if (ROOT / name).is_file() and (only is None or name.partition("/")[0] in only):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)
    return target


def borrow_packages(environment):
    """Lets an environment import this one's dependencies, but not its Evrak: installing torch again takes minutes."""
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": environment}))
    packages.mkdir(parents=True, exist_ok=True)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")


def new_environment(folder):
    venv.create(folder, symlinks=os.name != "nt")
    borrow_packages(folder)
    return Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
