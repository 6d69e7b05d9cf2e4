"""Qt needs an application object before it will lay out any text."""

import atexit
import gc
import sys

from PySide6.QtGui import QGuiApplication

from deadfront.draw.fonts import load_fonts

# The offscreen platform has the system's fonts on Linux and macOS, but not on Windows.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def ensure_application() -> None:
    """Starts one that needs no display, unless one is running, and loads our fonts."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["deadfront", "-platform", _PLATFORM])  # PySide keeps it alive
        # Laid-out text that outlives the application can crash on Windows as it is freed.
        atexit.register(gc.collect)
    load_fonts()
