"""Where `convert` and `export` write."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from deadfront.formats.errors import FileError
from deadfront.formats.files import FORMATS
from deadfront.formats.outputs import output_paths

out_option = click.option(
    "-o",
    "--out",
    required=True,
    metavar="OUT",
    type=click.Path(path_type=Path),
    help="A file whose suffix gives the format or, with --format, a folder.",
)
force_option = click.option("--force", is_flag=True, help="Replace scenario files that are already there.")


class Destination(NamedTuple):
    path: Path
    file_format: str
    is_folder: bool
    force: bool

    def outputs(self, inputs: Sequence[Path]) -> dict[Path, Path]:
        if self.is_folder:
            return output_paths(inputs, self.path, self.file_format)
        if len(inputs) > 1:
            raise click.UsageError(
                f"{len(inputs)} scenarios do not fit in one .{self.file_format} file. "
                f"Give a folder to -o, with --format {self.file_format}."
            )
        return dict.fromkeys(inputs, self.path)

    def make_way(self, output: Path) -> None:
        if self.file_format in FORMATS and output.exists() and not self.force:
            raise FileError(f"{output}: is already there. Choose another name, or replace it with --force.")
        try:
            output.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(f"{output.parent}: cannot be used as a folder: {error.strerror}.") from error


def destination(out: Path, file_format: str | None, known: Sequence[str], force: bool) -> Destination:
    suffix = out.suffix.lower()[1:]
    if suffix in known and not out.is_dir():
        if file_format not in (None, suffix):
            raise click.UsageError(
                f"{out} ends in .{suffix}, but --format says {file_format}. Drop one of them."
            )
        return Destination(out, suffix, False, force)
    if file_format is None:
        endings = ", ".join(f".{each}" for each in known)
        raise click.UsageError(f"{out} must end in one of {endings}. To fill a folder, add --format.")
    return Destination(out, file_format, True, force)
