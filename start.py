#!/usr/bin/env python3
"""Sets Tablejudge up in .venv if that is needed, and then runs it.

    python3 start.py ask "QUESTION"    or any other tablejudge command
    python3 start.py test              the tests; further arguments go to pytest

It uses only the standard library, and only syntax that an old Python can read far enough to be told so.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def step(failure: str, *arguments: object) -> None:
    # Standard output is kept for the answer, and standard input for `ask --batch`.
    if subprocess.call([str(a) for a in arguments], stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT):
        sys.exit(failure)


def set_up(testing: bool) -> None:
    # An environment stops working when the checkout moves, and goes stale when the dependencies change.
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    installed, tests_installed = VENV / f"installed-{wanted[:16]}", VENV / f"tests-installed-{wanted[:16]}"
    if PYTHON.exists() and (tests_installed if testing else installed).exists():
        return
    print(f"Setting up in {VENV}. This takes a minute, once.", file=sys.stderr, flush=True)
    if not (PYTHON.exists() and installed.exists()):
        failure = f"Could not create {VENV}. On Debian and Ubuntu, install the python3-venv package first."
        step(failure, sys.executable, "-m", "venv", VENV)
    failure = "Could not install the dependencies. Check the network, and run this again."
    target = ".[test]" if testing else "."
    step(failure, PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)
    for stale in VENV.glob("*installed-*"):
        stale.unlink()
    installed.touch()
    if testing:
        tests_installed.touch()


def hand_over(*arguments: str) -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the bot itself
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the child
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Tablejudge needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    set_up(testing)
    if testing:
        os.chdir(ROOT)
        return hand_over("-m", "pytest", *arguments[1:])
    os.environ.setdefault("TABLEJUDGE_LAUNCHER", f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}")
    return hand_over("-P", "-m", "bot", *arguments)  # -P: a bot.py in the current folder is not ours


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
