"""Naming the files that a batch writes."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path


def output_paths(inputs: Sequence[Path], folder: Path, suffix: str) -> dict[Path, Path]:
    """A file in the folder for each input, under its stem; where stems clash, later ones get a number.

    No output is another input, and none differs from another by letter case alone.
    """
    plain = {path: folder / f"{path.stem}.{suffix}" for path in inputs}
    owners: dict[str, Path] = {}
    for path in sorted(inputs, key=lambda path: path.resolve() != plain[path].resolve()):
        owners.setdefault(plain[path].name.casefold(), path)
    outputs = {}
    for path in inputs:
        numbered = (f"{path.stem}-{number}.{suffix}" for number in count(2))
        name = plain[path].name
        while owners.setdefault(name.casefold(), path) != path:
            name = next(numbered)
        outputs[path] = folder / name
    return outputs
