"""Converting every scenario in a folder. Nothing here touches a widget, so any thread may call it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from deadfront.convert.converter import Refusal, Request, convert
from deadfront.formats import files
from deadfront.formats.errors import FileError
from deadfront.formats.outputs import output_paths


class Batch(NamedTuple):
    source: Path
    target: Path
    suffix: str
    request: Request
    replace: bool


class Outcome(NamedTuple):
    name: str
    result: str  # converted, refused, skipped or failed
    detail: str
    total: int


def convert_all(batch: Batch) -> Iterator[Outcome]:
    inputs = files.scenario_files(batch.source)
    if batch.source in batch.target.parents:  # the results of an earlier run are not converted again
        inputs = [path for path in inputs if batch.target not in path.parents]
    for path, output in output_paths(inputs, batch.target, batch.suffix).items():
        yield Outcome(str(path.relative_to(batch.source)), *_convert(path, output, batch), len(inputs))


def _convert(path: Path, output: Path, batch: Batch) -> tuple[str, str]:
    try:
        if output.resolve() == path.resolve():
            return "skipped", "The result would replace the original. Save into another folder."
        if output.exists() and not batch.replace:
            return "skipped", f"{output.name} exists already, and was left as it is."
        scenario, report = convert(files.load(path), batch.request)
        output.parent.mkdir(parents=True, exist_ok=True)
        files.save(scenario, output)
    except Refusal as refusal:
        return "refused", str(refusal)
    except (FileError, OSError) as error:
        return "failed", str(error).replace(f"{path}: ", "")
    return "converted", " ".join(report)
