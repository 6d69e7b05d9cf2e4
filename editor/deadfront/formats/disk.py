"""Writing a file so that a failure never harms the one already there."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from deadfront.formats.errors import FileError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives an empty file to fill, which takes the place of `path` only if the block succeeds."""
    target = Path(os.path.realpath(path))  # a link keeps pointing at the saved file
    draft = target.with_name(f".deadfront-{os.urandom(4).hex()}{target.suffix}")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise FileError(f"{path}: cannot be written, because it is read-only. Save under another name.")
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"{path}: cannot be written: {error.strerror or error}.") from error


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)
