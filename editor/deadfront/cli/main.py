"""The `deadfront` command: a subcommand, or else the editor."""

import gc
import os
import signal
import sys
from pathlib import Path

from deadfront.cli import COMMANDS
from deadfront.cli.streams import set_up_streams, stop_for_output_error
from deadfront.formats.filenames import expand_inputs


def main() -> None:
    escape_codes = set_up_streams()
    words = sys.argv[1:]
    if all(map(_is_path, words)):
        sys.exit(_edit(expand_inputs(map(Path, words))))
    gc.set_threshold(50_000)  # a command makes many objects and few cycles; the default is 700
    from deadfront.cli.click_words import translated
    from deadfront.cli.commands import deadfront

    # As an exception, it lets temporary files and worker processes be cleared away.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        command = translated(deadfront)
        command(prog_name="deadfront", windows_expand_args=False, color=None if escape_codes else False)
    except OSError as error:  # trouble with a named file is a FileError, and is told where it happens
        stop_for_output_error(error)
    finally:
        if "PySide6" not in sys.modules:  # whose objects must be freed before its application is
            gc.freeze()  # or Python spends a tenth of a check's time on collecting garbage as it exits


def _is_path(word: str) -> bool:
    """Telling so here spares the editor from loading click. A bare word may be a folder's name."""
    if word.startswith("-") or word in COMMANDS:
        return False
    return any(mark in word for mark in "./\\*?~") or os.path.lexists(word)


def _edit(paths: list[Path]) -> int:
    from deadfront.cli.qt_libraries import require_qt, require_window_system

    require_qt()
    require_window_system()
    from deadfront.gui.app import run

    return run(paths)
