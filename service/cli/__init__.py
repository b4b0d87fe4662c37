"""The `evrak` command. Commands import what they need when they run, so that each starts quickly."""

import atexit
import gc

_USUAL_THRESHOLD = gc.get_threshold()[0]


def collect_rarely() -> None:
    """What a start makes lives to the end. Looking through it for garbage is a fifth of the wait, and again at exit."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def collect_as_usual() -> None:
    """For a command that runs long, once it has started."""
    gc.freeze()
    gc.set_threshold(_USUAL_THRESHOLD)


def main() -> None:
    collect_rarely()
    from service.cli.commands import run

    run()
