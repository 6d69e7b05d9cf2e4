"""The `deadfront` command: a subcommand, or else the editor."""

import io
import os
import sys
from pathlib import Path

from deadfront.cli import COMMANDS


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows pipe cannot take every name
    words = sys.argv[1:]
    if all(map(_is_path, words)):
        sys.exit(_edit([Path(word) for word in words]))
    from deadfront.cli.commands import deadfront

    deadfront(prog_name="deadfront")


def _is_path(word: str) -> bool:
    """Telling so here spares the editor from loading click. A bare word may be a folder's name."""
    if word.startswith("-") or word in COMMANDS:
        return False
    return any(mark in word for mark in "./\\") or os.path.lexists(word)


def _edit(paths: list[Path]) -> int:
    from deadfront.cli.qt_libraries import require_qt, require_window_system

    require_qt()
    require_window_system()
    from deadfront.gui.app import run

    return run(paths)
