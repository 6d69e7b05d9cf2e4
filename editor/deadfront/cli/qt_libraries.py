"""On Linux, Qt needs libraries that pip cannot install. Say which, before Qt stops with a riddle."""

import os
import re
import sys
from typing import NoReturn

from deadfront.i18n import tr


def require_qt() -> None:
    try:
        import PySide6.QtGui  # noqa: F401
    except ImportError as error:
        _stop(advice(str(error)))


def require_window_system() -> None:
    uses_x11 = os.environ.get("QT_QPA_PLATFORM", "xcb") == "xcb" and "WAYLAND_DISPLAY" not in os.environ
    if sys.platform != "linux" or not uses_x11:
        return
    if not os.environ.get("DISPLAY"):
        _stop(
            tr("The editor needs a desktop, and DISPLAY is not set. For the commands, see deadfront --help.")
        )
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    try:
        ctypes.CDLL(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)}/platforms/libqxcb.so")
    except OSError as error:
        _stop(advice(str(error)))


def advice(complaint: str) -> str:
    missing = re.match(r"(lib[\w.+-]+?)\.so\.(\d+): cannot open", complaint)
    if missing is None:
        return tr("Qt could not be loaded: {reason}", reason=complaint)
    name, version = missing.groups()
    # Debian's rule for naming a library's package, from which only GLib departs. dnf takes the file's name.
    debian = "libglib2.0-0" if name.endswith("-2.0") else name.lower() + "-" * name[-1].isdigit() + version
    file = f"{name}.so.{version}"
    return (
        tr("Qt needs the system library {file}. Install it, then try again:", file=file)
        + f"\n  Debian, Ubuntu:  sudo apt install {debian}"  # not translated
        + f"\n  Fedora:          sudo dnf install '{file}()(64bit)'"
    )


def _stop(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)
