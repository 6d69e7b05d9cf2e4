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

_PATIENCE = 0.05  # seconds

Picture = tuple["Box", list["Placed"]]


class Forerunner:
    """Whatever goes wrong goes unsaid, since the editor then reads the same file and reports."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths[-1:]  # the last gets the front tab
        self._answer = pickle.dumps(None)
        self._thread = Thread(target=self._ask, daemon=True)
        # Every process of a bundle loads Qt before anything else, so there it could not run ahead.
        self._apart = os.cpu_count() != 1 and not hasattr(sys, "frozen")
        if self._apart:
            self._thread.start()

    def picture(self, patience: float = _PATIENCE) -> Picture | None:
        if not self._apart:
            return next(map(_lay_out, self._paths), None)
        self._thread.join(patience)
        picture: Picture | None = pickle.loads(self._answer)
        return picture

    def _ask(self) -> None:
        for path in self._paths:
            # With -P, Python imports nothing from the folder that it is run in.
            command = [sys.executable, "-P", "-m", __name__, str(path)]
            with suppress(OSError, SubprocessError):
                self._answer = check_output(command, stdin=DEVNULL, stderr=DEVNULL)


def _lay_out(path: Path) -> Picture | None:
    from deadfront.draw.frame import board_box
    from deadfront.draw.scene import board_scene
    from deadfront.draw.style import Style
    from deadfront.formats.errors import FileError
    from deadfront.formats.files import load

    with suppress(OSError, FileError):
        if path.is_file():  # a pipe can be read only once
            scenario, style = load(path), Style(ranges=False)  # ranges need shapely, which is slow to load
            return board_box(scenario.board, style), board_scene(scenario, style)
    return None


if __name__ == "__main__":
    gc.disable()
    with os.fdopen(1, "wb") as pipe:
        pickle.dump(_lay_out(Path(sys.argv[1])), pipe)
    os._exit(0)  # the editor is waiting, and there is nothing to tidy
