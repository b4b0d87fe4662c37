"""`evrak ARGS`, after `evrak setup` where one is needed. run.sh and run.cmd end here.

Asking in this process spares an ordinary start a second interpreter. Set-up itself gets a process of its own, so that
a server never holds torch.
"""

import subprocess
import sys

from service import cli

_NEED_NO_SET_UP = {"setup", "doctor"}


def _is_ready() -> bool:
    """A fault is left for set-up to name."""
    from pydantic import ValidationError

    from service.errors import FAULTS
    from service.installation.current import is_set_up
    from service.settings import Settings

    faults: tuple[type[Exception], ...] = (*FAULTS, ValidationError)
    try:
        return is_set_up(Settings())
    except faults:
        return False


def main() -> None:
    cli.collect_rarely()
    arguments = sys.argv[1:]
    if arguments[0] not in _NEED_NO_SET_UP and "--help" not in arguments and not _is_ready():
        command = [sys.executable, "-P", "-m", "service.cli.launch", "setup", "--if-needed"]
        status = subprocess.run(command, stdout=sys.stderr, check=False).returncode
        # With 1, set-up has said what it could not get, and Evrak runs on what it has.
        if status not in (0, 1):
            sys.exit(status)
    cli.main()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
