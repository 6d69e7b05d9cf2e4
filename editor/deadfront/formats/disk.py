"""Writing a file so that a failure never harms the one already there."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from deadfront.formats.errors import file_error, os_reason
from deadfront.formats.filenames import real_path
from deadfront.i18n import tr

_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)


def write_atomically(path: Path, data: bytes) -> None:
    target = real_path(path)  # a link keeps pointing at the saved file
    temporary = target.parent / f"{_temporary_prefix(os.getpid())}{os.urandom(4).hex()}.tmp"
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise file_error(path, tr("cannot be written, because it is read-only. Save under another name."))
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, temporary)
        _replace(temporary, target)
    except OSError as error:
        raise file_error(path, tr("cannot be written: {reason}.", reason=os_reason(error))) from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def remove_temporary_files(folder: Path, process_id: int) -> None:
    """Clears up after a process that was killed while it wrote."""
    with suppress(OSError):
        for path in folder.glob(f"{_temporary_prefix(process_id)}*.tmp"):
            path.unlink()


def _temporary_prefix(process_id: int) -> str:
    return f".deadfront-{process_id}-"


def _replace(source: Path, target: Path) -> None:
    """On Windows, a virus scanner or a sync client may hold either file for a moment."""
    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
