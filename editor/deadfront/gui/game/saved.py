"""The game in progress, kept on disk so that it outlasts the editor."""

import json
from contextlib import suppress
from pathlib import Path

from deadfront.formats import files
from deadfront.formats.disk import write_atomically
from deadfront.formats.errors import FileError
from deadfront.gui import storage
from deadfront.pieces.values import Side
from deadfront.playtest.live.values import GameRecord
from deadfront.scenario.model import Scenario


def _path() -> Path:
    return storage.data_folder() / "test-game.json"


def scenario_of(record: GameRecord) -> Scenario:
    return files.decode(record.scenario.encode())


def save(record: GameRecord | None) -> None:
    """With nowhere to keep it, the game goes on all the same."""
    with suppress(OSError, FileError):
        if record is None:
            _path().unlink(missing_ok=True)
        else:
            _path().parent.mkdir(parents=True, exist_ok=True)
            write_atomically(_path(), json.dumps(record._asdict()).encode())


def load() -> GameRecord | None:
    try:
        kept = GameRecord(**{"version": 1, **json.loads(_path().read_bytes())})
        people, choices = tuple(map(Side, kept.people)), tuple(map(int, kept.choices))
        record = GameRecord(
            str(kept.scenario), people, int(kept.seed), int(kept.number), choices, int(kept.version)
        )
        scenario_of(record)
    except (OSError, FileError, TypeError, ValueError):
        return None
    return record
