"""On Linux, Qt needs libraries that pip cannot install. Say which, before Qt stops with a riddle."""

import os
import re
import sys
from pathlib import Path
from typing import NoReturn

from deadfront.i18n import tr

# A library's package in Debian and Ubuntu, and in Fedora.
_PACKAGES = {
    "libEGL": ("libegl1", "mesa-libEGL"),
    "libGL": ("libgl1", "mesa-libGL"),
    "libX11": ("libx11-6", "libX11"),
    "libX11-xcb": ("libx11-xcb1", "libX11-xcb"),
    "libdbus-1": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig": ("libfontconfig1", "fontconfig"),
    "libfreetype": ("libfreetype6", "freetype"),
    "libglib-2.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0": ("libglib2.0-0", "glib2"),
    "libxcb-cursor": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-render-util": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxkbcommon": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def require_qt() -> None:
    try:
        import PySide6.QtGui  # noqa: F401
    except ImportError as error:
        _stop(advice(str(error)))


def require_window_system() -> None:
    if (
        sys.platform != "linux"
        or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb"
        or "WAYLAND_DISPLAY" in os.environ
    ):
        return
    if not os.environ.get("DISPLAY"):
        _stop(
            tr("The editor needs a desktop, and DISPLAY is not set. For the commands, see deadfront --help.")
        )
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    try:
        ctypes.CDLL(
            str(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so"))
        )
    except OSError as error:
        _stop(advice(str(error)))


def advice(complaint: str) -> str:
    missing = re.match(r"(lib[\w.+-]+?)\.so\.(\d+): cannot open", complaint)
    if missing is None:
        return tr("Qt could not be loaded: {reason}", reason=complaint)
    name, version = missing.groups()
    debian, fedora = _PACKAGES.get(name, (f"{name.lower()}{version}", f"'{name}.so.{version}()(64bit)'"))
    file = f"{name}.so.{version}"
    needs = tr("Qt needs the system library {file}. Install it, then try again:", file=file)
    return (  # not translated
        f"{needs}\n  Debian, Ubuntu:  sudo apt install {debian}\n  Fedora:          sudo dnf install {fedora}"
    )


def _stop(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)
