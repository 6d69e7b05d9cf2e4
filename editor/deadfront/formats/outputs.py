"""Naming the files that a batch writes, and keeping them off its inputs."""

import os
from collections.abc import Container, Hashable, Sequence
from itertools import count
from pathlib import Path

from deadfront.formats.errors import FileError, file_error, os_reason
from deadfront.formats.filenames import file_id, real_path
from deadfront.i18n import tr


class OutputIsInput(FileError):
    pass


class OutputExists(FileError):
    pass


def output_paths(inputs: Sequence[Path], folder: Path, suffix: str) -> dict[Path, Path]:
    """A file in the folder for each input, under its stem; where stems clash, later ones get a number.

    No output has the name of another input, and none differs from another by letter case alone.
    """
    plain = {path: folder / f"{path.stem}.{suffix}" for path in inputs}
    owners: dict[str, Path] = {}
    for path in sorted(inputs, key=lambda path: file_id(path) != file_id(plain[path])):
        owners.setdefault(plain[path].name.casefold(), path)
    outputs = {}
    for path in inputs:
        numbered = (f"{path.stem}-{number}.{suffix}" for number in count(2))
        name = plain[path].name
        while owners.setdefault(name.casefold(), path) != path:
            name = next(numbered)
        outputs[path] = folder / name
    return outputs


def check_output(output: Path, input_ids: Container[Hashable], replace: bool) -> None:
    """Raises unless the file may be written. `input_ids` holds the `file_id` of every input."""
    if not os.path.lexists(real_path(output)):
        return
    if file_id(output) in input_ids:
        raise OutputIsInput(
            f"{output}: " + tr("is an original, which is never replaced. Choose another name or folder.")
        )
    if not replace:
        raise OutputExists(f"{output}: " + tr("is already there, and was left as it is."))


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(
            folder, tr("cannot be used as a folder: {reason}.", reason=os_reason(error))
        ) from error
