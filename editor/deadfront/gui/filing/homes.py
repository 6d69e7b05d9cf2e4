"""Reading and writing a document's file. Nothing here touches a widget, so any thread may call it."""

from collections.abc import Callable
from pathlib import Path

from deadfront.gui.filed import Home, T
from deadfront.gui.filing.places import is_shipped


def stamp_of(path: Path) -> tuple[int, ...]:
    """Differs after any change to the file; empty if there is none."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size


def read(path: Path, load: Callable[[Path], T]) -> tuple[T, Home[T]]:
    stamp = stamp_of(path)  # taken first, so that a change during the reading is noticed
    value = load(path)
    return value, Home(path, value, stamp, _proposal(path))


def write(value: T, path: Path, save: Callable[[T, Path], None]) -> Home[T]:
    save(value, path)
    return Home(path, value, stamp_of(path))


def _proposal(path: Path) -> Path | None:
    """Our own scenarios and other programs' files are left as they are."""
    if is_shipped(path):
        return Path(path.name)
    return None if path.suffix.lower() in (".z44", ".c44") else path.with_suffix(".z44")
