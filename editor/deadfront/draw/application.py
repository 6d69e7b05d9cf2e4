"""Qt needs an application object before it will lay out any text."""

from PySide6.QtGui import QGuiApplication

from deadfront.draw.fonts import load_fonts


def ensure_application() -> None:
    """Starts one that needs no display, unless one is running, and loads our fonts."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["deadfront", "-platform", "offscreen"])  # PySide keeps it alive
    load_fonts()
