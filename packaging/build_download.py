"""Makes the bundle in dist/ into one file to download: an installer, a disk image or an archive.

It goes by the bundle and not by this system, so Linux can make the installer for a bundle built under Wine.
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path, PureWindowsPath

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
VERSION = tomllib.loads((HERE.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def windows_installer(bundle):
    folders = os.pathsep.join(
        [os.environ["PATH"], str(Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS"))]
    )
    makensis = shutil.which("makensis", path=folders)
    if makensis is None:
        sys.exit(f"The bundle is in {bundle}. To make an installer of it, install NSIS and try again.")
    (BUILD / "remove-files.nsh").write_text(removal_script(bundle), encoding="utf-8-sig")
    target = DIST / f"Deadfront-{VERSION}-Windows-Setup.exe"
    defined = {"VERSION": VERSION, "BUNDLE": bundle, "BUILD": BUILD, "TARGET": target}
    options = [f"-D{name}={value}" for name, value in defined.items()]
    subprocess.run([makensis, "-V2", "-WX", *options, HERE / "windows" / "installer.nsi"], check=True)
    return target


def removal_script(bundle):
    """Names each file, and removes only folders that are empty, so whatever a user has put there stays."""
    return "".join(
        f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{PureWindowsPath(path.relative_to(bundle))}"\n'
        for path in sorted(bundle.rglob("*"), reverse=True)
    )


def disk_image(application):
    target = (
        DIST
        / f"Deadfront-{VERSION}-macOS-{'Apple-silicon' if platform.machine() == 'arm64' else 'Intel'}.dmg"
    )
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["ditto", application, Path(folder, application.name)], check=True)
        Path(folder, "Applications").symlink_to("/Applications")  # to drag it to
        options = ["-volname", "Deadfront", "-srcfolder", folder, "-fs", "HFS+", "-format", "ULMO", "-ov"]
        subprocess.run(["hdiutil", "create", *options, target], check=True)
    return target


def linux_archive(bundle):
    name = DIST / f"Deadfront-{VERSION}-Linux-{platform.machine()}"
    return shutil.make_archive(str(name), "xztar", DIST, bundle.name)


def main():
    bundle, application = DIST / "deadfront", DIST / "Deadfront.app"
    if application.exists():
        print(disk_image(application))
    elif (bundle / "deadfront.exe").exists():
        print(windows_installer(bundle))
    elif bundle.exists():
        print(linux_archive(bundle))
    else:
        sys.exit("There is no bundle in dist/. Run: python packaging/launch.py bundle")


if __name__ == "__main__":
    main()
