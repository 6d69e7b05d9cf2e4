"""What the library knows of each file."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from deadfront.convert.converter import convertible
from deadfront.formats import files
from deadfront.formats.campaign import SUFFIX, is_campaign, load_campaign
from deadfront.formats.errors import FileError
from deadfront.gui.documents.file_io import file_signature
from deadfront.i18n import ngettext, tr
from deadfront.scenario.model import Scenario
from deadfront.wording import fold

_SECONDS_A_BATCH = 0.05


class LibraryEntry(NamedTuple):
    """It keeps no scenario, since a thousand of those would weigh more than the rest of the editor."""

    path: Path
    signature: tuple[int, ...]
    title: str
    details: str
    words: str  # folded, for searching
    year: int | None = None
    front: str | None = None
    board: str | None = None
    convertible: bool = False
    error_message: str = ""


def listing(folder: Path) -> list[Path]:
    next(folder.iterdir(), None)  # raises if the folder itself cannot be read
    return sorted(files.scenario_files(folder, also=SUFFIX), key=is_campaign)


def cover(path: Path) -> Scenario | None:
    """The scenario that stands for a file in its picture."""
    with suppress(FileError):
        return next(iter(load_campaign(path).scenarios), None) if is_campaign(path) else files.load(path)
    return None


def read_in_batches(paths: Iterable[Path], known: dict[Path, LibraryEntry]) -> Iterator[list[LibraryEntry]]:
    """A file that is known, and has not changed since, is not read again."""
    batch, started = [], time.monotonic()
    for path in paths:
        signature, entry = file_signature(path), known.get(path)
        batch.append(entry if entry and entry.signature == signature else _read(path, signature))
        if time.monotonic() - started > _SECONDS_A_BATCH:
            yield batch
            batch, started = [], time.monotonic()
    yield batch


def _read(path: Path, signature: tuple[int, ...]) -> LibraryEntry:
    try:
        return _campaign(path, signature) if is_campaign(path) else _scenario(path, signature)
    except FileError as error:
        return LibraryEntry(
            path, signature, path.name, tr("Cannot be read"), fold(path.name), error_message=str(error)
        )


def _campaign(path: Path, signature: tuple[int, ...]) -> LibraryEntry:
    campaign = load_campaign(path)
    title = campaign.text.title or path.stem
    details = ngettext("Campaign of {n} battle", "Campaign of {n} battles", len(campaign.battles))
    return LibraryEntry(path, signature, title, details, fold(f"{title} {details} {path.name}"))


def _scenario(path: Path, signature: tuple[int, ...]) -> LibraryEntry:
    scenario = files.load(path)
    year, front, board = scenario.start.year if scenario.start else None, scenario.front, scenario.board.size
    details = " · ".join(
        str(fact) for fact in (year, front and tr(front.title()), scenario.board.label) if fact
    )
    titles = " ".join(f"{text.title} {text.subtitle}" for text in scenario.texts.values())
    title = (
        scenario.title if any(text.written.title.strip() for text in scenario.texts.values()) else path.stem
    )
    words = fold(f"{titles} {details} {scenario.face.label} {path.name}")
    return LibraryEntry(path, signature, title, details, words, year, front, board, convertible(scenario))
