"""Reading and writing a document's file. Nothing here touches a widget, so any thread may call it."""

from pathlib import Path

from deadfront.formats import files
from deadfront.gui.document import Home
from deadfront.gui.filing.places import is_shipped
from deadfront.scenario.model import Scenario


def stamp_of(path: Path) -> tuple[int, ...]:
    """Differs after any change to the file; empty if there is none."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size


def read(path: Path) -> tuple[Scenario, Home]:
    stamp = stamp_of(path)  # taken first, so that a change during the reading is noticed
    scenario = files.load(path)
    return scenario, Home(path, scenario, stamp, _proposal(path))


def write(scenario: Scenario, path: Path) -> Home:
    files.save(scenario, path)
    return Home(path, scenario, stamp_of(path))


def _proposal(path: Path) -> Path | None:
    """Our own scenarios and other programs' files are left as they are."""
    if is_shipped(path):
        return Path(path.name)
    return None if path.suffix.lower() == ".z44" else path.with_suffix(".z44")
