"""File names as people type them, and which names are one file."""

import glob
import os
from collections.abc import Hashable, Iterable
from contextlib import suppress
from pathlib import Path


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, it does not raise for a link that leads to itself."""
    return Path(os.path.realpath(path))


def file_id(path: Path) -> Hashable:
    """Equal for two names of one file or folder, whatever their spelling, links or letter case."""
    real = real_path(path)
    with suppress(OSError):
        if (status := real.stat()).st_ino:  # some network drives number every file 0
            return status.st_dev, status.st_ino
    return os.path.normcase(real)


def expand_home(path: Path) -> Path:
    """Only a bare ~ is the home folder. Windows would take "~old maps" for another user's."""
    return path.expanduser() if path.parts[:1] == ("~",) else path


def expand_inputs(paths: Iterable[Path]) -> list[Path]:
    """Fills in * and ?, as Windows shells do not, in names that no file has. Brackets are plain text."""
    found: list[Path] = []
    for path in map(expand_home, paths):
        pattern = str(path).replace("[", "[[]")
        matches = [] if os.path.lexists(path) else glob.glob(pattern, recursive=True)  # noqa: PTH207 (absolute too)
        found += sorted(map(Path, matches)) or [path]
    return found
