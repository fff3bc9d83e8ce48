"""Lines among Blender's own output, from which `puttsmith export --render` shows progress."""

import sys


def _say(word: str, value: str) -> None:
    sys.stdout.buffer.write(f"\nputtsmith {word} {value}\n".encode())
    sys.stdout.buffer.flush()


def begun(file: str) -> None:
    _say("begun", file)


def reached(share: float) -> None:
    _say("reached", f"{share:.3f}")


def written(file: str) -> None:
    _say("written", file)


def refused(reason: str) -> None:
    _say("refused", reason)
    sys.exit(1)
