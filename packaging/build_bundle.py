"""Builds the desktop bundle for this system into dist/. Run it as `python packaging/launch.py bundle`."""

import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__
from PIL import Image

from deadfront.draw.application import ensure_application
from deadfront.draw.previews import app_icon_image

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
BUNDLE = DIST / "deadfront"
ICON = BUILD / "deadfront.png"
# Those with many debugging symbols. Stripping would break the libraries that their wheels have patched.
STRIPPED = ("libpython*", "python3*/lib-dynload/*.so", "llvmlite/binding/*.so")


def draw_pictures():
    """The icon, and the side of the Windows installer's first page."""
    ensure_application()
    if not app_icon_image(512).save(str(ICON)):
        sys.exit(f"Could not write {ICON}")
    with Image.open(ICON) as icon:
        icon.save(ICON.with_suffix(".ico"))
        side, small = Image.new("RGB", (328, 628), "#23272b"), icon.resize((232, 232))
    side.paste(small, (48, 110), small)
    side.save(BUILD / "installer.bmp")


def finish_for_linux():
    for path in (*(HERE / "linux").iterdir(), ICON):
        shutil.copy(path, BUNDLE)
    editor = BUNDLE / "deadfront-editor"  # only Windows needs two programs, for the sake of its console
    editor.unlink()
    editor.symlink_to("deadfront")
    libraries = [path for pattern in STRIPPED for path in (BUNDLE / "_internal").glob(pattern)]
    subprocess.run(["strip", *libraries], check=True)


def main():
    BUILD.mkdir(exist_ok=True)
    draw_pictures()
    spec = HERE / "deadfront.spec"
    PyInstaller.__main__.run([str(spec), "--noconfirm", f"--workpath={BUILD}", f"--distpath={DIST}"])
    if sys.platform == "linux":
        finish_for_linux()
    elif sys.platform == "win32":
        shutil.copy(HERE / "windows" / "add-file-types.cmd", BUNDLE)


if __name__ == "__main__":
    main()
