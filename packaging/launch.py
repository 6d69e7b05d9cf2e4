"""Runs Deadfront from this folder on a machine that has only Python.

    python packaging/launch.py [ARGS]    the editor, or any subcommand
    python packaging/launch.py test      the tests
    python packaging/launch.py bundle    builds the desktop bundle, and the file to download, into dist/

The first run makes a virtual environment in .venv and installs into it.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIRE_QT = "from deadfront.cli.qt_libraries import require_qt; require_qt()"
# What pip or venv says, and what that means. In this order: with no network, pip also finds no versions.
CAUSES = {
    r"No space left|not enough space|Disk quota|\[WinError 112]": "The disk is full. Make some room.",
    r"CERTIFICATE_VERIFY_FAILED": "A certificate was refused. Check the clock, proxy and virus scanner.",
    r"Retrying \(|ConnectionError|ProxyError|timed out": "Check the network connection, then try again.",
    r"Long Path|name too long|\[WinError 206]": "This folder's path is too long. Move it to a shorter one.",
    r"used by another process|\[WinError 32]": "A file is in use. Close Deadfront, then try again.",
    r"Permission denied|Read-only file|\[WinError 5]": "This folder cannot be written, or Deadfront is open.",
    r"ensurepip is not": "Python lacks a part. On Debian or Ubuntu: sudo apt install python3-venv",
    r"No module named pip": "The folder .venv is damaged. Delete it, then try again.",
    r"No matching distribution|ResolutionImpossible": (
        "A library is not made for this system with this Python. docs/installing.md lists those that work."
    ),
}


def run(*words, **how):
    return subprocess.call([str(word) for word in words], **how)


def failure(*words):
    """Runs a step of the setting up. If it fails: what it said, and the cause where that is known."""
    step = subprocess.run(words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if step.returncode == 0:
        return None
    said = step.stdout.decode(errors="replace").strip()
    cause = next((cause for sign, cause in CAUSES.items() if re.search(sign, said)), "The reason is above.")
    return said + "\n\nCould not set up Deadfront. " + cause


def install(name, *requirements):
    """Does nothing if it has been done for this pyproject.toml, in this place."""
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()[:16]
    stamp = VENV / f"installed-{name}-{state}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up Deadfront. This happens once, and may take a few minutes.", file=sys.stderr)
    message = None if PYTHON.exists() else failure(sys.executable, "-m", "venv", "--clear", VENV)
    if message:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(message)
    # Wheels only, or pip would try to compile a newer version that has none for this system.
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:")
    message = failure(*pip, *requirements)
    if message:
        sys.exit(message)
    run(PYTHON, "-m", "compileall", "-q", ROOT / "editor", stdout=sys.stderr)  # pip skips an editable install
    stamp.touch()


def main(words):
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("Deadfront needs Python 3.11 or later; this is " + sys.version.split()[0])
    if words[:1] == ["test"]:
        install("test", "--editable", ".[test]")
        return run(PYTHON, "-c", REQUIRE_QT) or run(PYTHON, "-m", "pytest", *words[1:], cwd=ROOT)
    if words == ["bundle"]:
        install("bundle", "--editable", ".", "--requirement", "packaging/bundle-requirements.txt")
        steps = ROOT / "packaging"
        return run(PYTHON, steps / "build_bundle.py", cwd=ROOT) or run(PYTHON, steps / "build_download.py")
    install("editor", "--editable", ".")
    return run(PYTHON, "-P", "-m", "deadfront", *words)  # -P: import nothing from the user's folder


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
