"""Builds the desktop bundle for this system into dist/. Run it as `python packaging/launch.py bundle`."""

import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

from deadfront.draw.application import ensure_application
from deadfront.draw.icon import app_icon_image

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
EXTRAS = {"linux": HERE / "linux", "win32": HERE / "windows"}


def main():
    BUILD.mkdir(exist_ok=True)
    ensure_application()
    icon = BUILD / "deadfront.png"
    if not app_icon_image(512).save(str(icon)):
        sys.exit(f"Could not write {icon}")
    spec = HERE / "deadfront.spec"
    PyInstaller.__main__.run([str(spec), "--noconfirm", f"--workpath={BUILD}", f"--distpath={DIST}"])
    if extras := EXTRAS.get(sys.platform):
        for path in (*extras.iterdir(), icon):
            shutil.copy(path, DIST / "deadfront")


if __name__ == "__main__":
    main()
