"""Runs Deadfront from this folder on a machine that has only Python.

    python packaging/launch.py [ARGS]    the editor, or any subcommand
    python packaging/launch.py test      the tests
    python packaging/launch.py bundle    builds the desktop bundle into dist/

The first run makes a virtual environment in .venv and installs into it.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIRE_QT = "from deadfront.cli.qt_libraries import require_qt; require_qt()"


def run(*words, **how):
    return subprocess.call([str(word) for word in words], **how)


def install(name, *requirements):
    """Does nothing if it has been done for this pyproject.toml, in this place."""
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()[:16]
    stamp = VENV / f"installed-{name}-{state}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up Deadfront. This happens once, and may take a few minutes.", file=sys.stderr)
    # Standard output is kept for the command's own results.
    if not PYTHON.exists() and run(sys.executable, "-m", "venv", "--clear", VENV, stdout=sys.stderr):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if run(*pip, *requirements, cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install Deadfront's libraries. Check the network connection, then try again.")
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
        return run(PYTHON, "packaging/build_bundle.py", cwd=ROOT)
    install("editor", "--editable", ".")
    return run(PYTHON, "-P", "-m", "deadfront", *words)  # -P: import nothing from the user's folder


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
