"""Where `convert` and `export` write."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from deadfront.formats.filenames import expand_home
from deadfront.formats.outputs import output_paths
from deadfront.i18n import N_, tr

out_option = click.option(
    "-o",
    "--out",
    required=True,
    metavar=N_("OUT"),
    type=click.Path(readable=False, path_type=Path),
    callback=lambda context, parameter, path: expand_home(path),
    help=N_("A file whose suffix gives the format or, with --format, a folder."),
)
force_option = click.option(
    "--force", is_flag=True, help=N_("Replace scenario files that are already there.")
)
FORCE_ADVICE = N_("Choose another name, or replace it with --force.")


class Destination(NamedTuple):
    path: Path
    file_format: str
    is_folder: bool

    def outputs(self, inputs: Sequence[Path]) -> dict[Path, Path]:
        if self.is_folder:
            return output_paths(inputs, self.path, self.file_format)
        if len(inputs) > 1:
            message = tr(
                "{n:scenario/scenarios} do not fit in one .{format} file. Give a folder to -o, with "
                "--format {format}.",
                n=len(inputs),
                format=self.file_format,
            )
            raise click.UsageError(message)
        return dict.fromkeys(inputs, self.path)


def destination(out: Path, file_format: str | None, known: Sequence[str]) -> Destination:
    suffix = out.suffix.lower()[1:]
    if suffix in known and not os.path.isdir(out):  # noqa: PTH112 (never raises)
        if file_format not in (None, suffix):
            message = N_("{out} ends in .{suffix}, but --format says {format}. Drop one of them.")
            raise click.UsageError(tr(message, out=out, suffix=suffix, format=file_format))
        return Destination(out, suffix, False)
    if file_format is None:
        endings = ", ".join(f".{each}" for each in known)
        message = N_("{out} must end in one of {endings}. To fill a folder, add --format.")
        raise click.UsageError(tr(message, out=out, endings=endings))
    return Destination(out, file_format, True)
