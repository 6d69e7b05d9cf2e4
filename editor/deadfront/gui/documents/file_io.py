"""Reading and writing a document's file. Nothing here touches a widget, so any thread may call it."""

from collections.abc import Callable
from pathlib import Path

from deadfront.gui.documents.file_document import FileState, T
from deadfront.gui.documents.locations import is_shipped


def file_signature(path: Path) -> tuple[int, ...]:
    """Differs after any change to the file; empty if there is none."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size


def read(path: Path, load: Callable[[Path], T]) -> tuple[T, FileState[T]]:
    signature = file_signature(path)  # taken first, so that a change during the reading is noticed
    value = load(path)
    return value, FileState(path, value, signature, _suggested_path(path))


def write(value: T, path: Path, save: Callable[[T, Path], None]) -> FileState[T]:
    save(value, path)
    return FileState(path, value, file_signature(path))


def _suggested_path(path: Path) -> Path | None:
    """Our own scenarios and other programs' files are left as they are."""
    if is_shipped(path):
        return Path(path.name)
    return None if path.suffix.lower() in (".z44", ".c44") else path.with_suffix(".z44")
