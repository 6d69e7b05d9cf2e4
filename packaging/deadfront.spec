# PyInstaller's recipe; build_bundle.py runs it.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from deadfront.i18n import LANGUAGES

ROOT = Path(SPECPATH).parent
ICON = {"win32": "deadfront.ico", "darwin": "deadfront.png"}.get(sys.platform)
ICON = ICON and str(ROOT / "build" / ICON)
PACKAGES = {"editor/deadfront": "", "schema": "schema", "scenarios": "scenarios", "docs": "docs"}
FILE_TYPES = {"z44": "Deadfront scenario", "m44": "Memoir '44 scenario", "c44": "Deadfront campaign"}

# Modules that the libraries can use, and that Deadfront never makes them use.
UNUSED_MODULES = """
    PySide6.QtNetwork PySide6.QtDBus PIL tkinter pytest hypothesis mypy setuptools pygments markdown_it mdurl
    ssl _ssl _hashlib readline pydoc_data numpy.f2py numba.cuda numba.np.ufunc.omppool numba.np.ufunc.tbbpool
""".split()
UNUSED_FILES = re.compile(
    # Parts of Qt that come along with its plug-ins.
    rf"translations(?![/\\]qtbase_({'|'.join(LANGUAGES)})\.qm)"
    r"|Qt6?(Qml|Quick|Network|OpenGL|Pdf|Virtual|EglFS|EglFs)|opengl32sw|libqgtk3|xcbglintegrations"
    r"|plugins[/\\](egldeviceintegrations|generic|networkinformation|tls|wayland-graphics)"
    r"|[/\\](lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d|gif|jpeg|tga|tiff|wbmp|webp|pdf|virtualkey)"
    # Lists of the libraries' files, and the C runtime that is part of Windows 10.
    r"|dist-info[/\\](sboms|RECORD)|^(api-ms-win-|ucrtbase)"
)

data = [
    (str(path), str(Path("deadfront", package, path.parent.relative_to(ROOT / folder))))
    for folder, package in PACKAGES.items()
    for path in (ROOT / folder).rglob("*")
    if path.is_file() and path.suffix != ".pyc" and (package or path.suffix != ".py")
]
data += [(str(ROOT / name), "licences") for name in ("LICENSE", "THIRD-PARTY.md", "packaging/licences")]
analysis = Analysis(
    ["entry.py"],
    pathex=[str(ROOT / "editor")],
    # The libraries' metadata holds their licences.
    datas=data + copy_metadata("deadfront", recursive=True),
    # Commands, rule sets and art are found by name, and numba's C code imports the last.
    hiddenimports=[*collect_submodules("deadfront"), "numba._devicearray"],
    excludes=UNUSED_MODULES,
)


def used(entries):
    return [entry for entry in entries if not UNUSED_FILES.search(entry[0])]


def linked(binaries):
    """Without the Linux system libraries that only the dropped plug-ins asked for."""
    if sys.platform != "linux":
        return binaries
    system = {name for name, _, kind in binaries if kind == "BINARY" and "/" not in name and "libpython" not in name}
    wanted = {name for entry in binaries if entry[0] not in system for name, _ in get_imports(entry[1])}
    return [entry for entry in binaries if entry[0] not in system - wanted]


archive = PYZ(analysis.pure)
editor, commands = (
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)
    for name, console in (("deadfront-editor", False), ("deadfront", True))
)
folder = COLLECT(commands, editor, linked(used(analysis.binaries)), used(analysis.datas), name="deadfront")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Deadfront.app",
        icon=ICON,
        bundle_identifier="app.deadfront.editor",
        version=version("deadfront"),
        info_plist={
            "CFBundleExecutable": "deadfront-editor",
            "CFBundleLocalizations": list(LANGUAGES),  # or macOS shows its own dialogs in English
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": name, "CFBundleTypeExtensions": [suffix], "CFBundleTypeRole": "Editor"}
                for suffix, name in FILE_TYPES.items()
            ],
        },
    )
