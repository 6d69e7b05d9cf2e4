"""A short-lived process that lays out the board on a second core, while the editor's own is loading Qt."""

import gc
import os
import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, SubprocessError, check_output
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deadfront.draw.art import Placed
    from deadfront.draw.box import Box

# With -P, Python imports nothing from the folder that it is run in.
ARGUMENTS = ["-P", "-m", "deadfront.gui.forerunner"]
_PATIENCE = 0.05  # seconds

Picture = tuple["Box", list["Placed"]]


class Forerunner:
    """Whatever goes wrong in it goes unsaid, since the editor then reads the same file and reports."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._answer = b""
        self._thread = Thread(target=self._ask, args=[paths], daemon=True)
        self._thread.start()

    def picture(self, patience: float = _PATIENCE) -> Picture | None:
        self._thread.join(patience)
        return pickle.loads(self._answer) if self._answer else None

    def _ask(self, paths: Sequence[Path]) -> None:
        with suppress(OSError, SubprocessError):
            if paths and paths[-1].is_file() and os.cpu_count() != 1:  # the last gets the front tab
                command = [sys.executable, *ARGUMENTS, str(paths[-1])]
                self._answer = check_output(command, stdin=DEVNULL, stderr=DEVNULL)


def answer(path: Path) -> None:
    gc.disable()
    from deadfront.draw.frame import board_box
    from deadfront.draw.scene import board_scene
    from deadfront.draw.style import Style
    from deadfront.formats.files import load

    scenario, style = load(path), Style(ranges=False)  # ranges need shapely, which is slow to load
    with os.fdopen(1, "wb") as pipe:  # a bundle with no console has no sys.stdout
        pickle.dump((board_box(scenario.board, style), board_scene(scenario, style)), pipe)
    os._exit(0)  # the editor is waiting, and there is nothing to tidy


if __name__ == "__main__":
    answer(Path(sys.argv[1]))
