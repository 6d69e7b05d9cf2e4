"""Opening and saving scenario files of either format."""

import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from deadfront.board.hexes import Hex
from deadfront.formats import m44, z44
from deadfront.formats.disk import write_atomically
from deadfront.formats.errors import FileError, SchemaProblem, Steps, file_error, json_path
from deadfront.formats.filenames import file_id
from deadfront.formats.parsing import MOST_BYTES, Json, parse_json, read_json
from deadfront.formats.validation import require_known_version, validate
from deadfront.i18n import tr
from deadfront.scenario.model import Scenario

FORMATS = {"z44": z44, "m44": m44}


def load(path: Path) -> Scenario:
    """Reads either format, whatever the file is called."""
    try:
        return from_document(read_json(path))
    except FileError as error:
        raise file_error(path, error) from error


def save(scenario: Scenario, path: Path) -> None:
    """Writes .m44 if the name ends so or an .m44 called .json is being replaced, and otherwise .z44."""
    try:
        data = encode(scenario, format_of(path) or "z44")
    except FileError as error:
        raise not_saved(path, error) from error
    write_atomically(path, data)


def decode(data: bytes) -> Scenario:
    return from_document(parse_json(data))


def encode(scenario: Scenario, file_format: str) -> bytes:
    """The bytes of a file that is sure to open again."""
    writer = FORMATS[file_format]
    data: bytes = writer.to_text(writer.to_json(scenario)).encode(errors="replace")
    decode(data)
    return data


def from_document(document: Json) -> Scenario:
    keys = {key.lower() for key in document}
    theirs = bool(keys & {"game_info", "meta_data"})
    if not theirs and "battles" in keys:
        raise FileError(
            tr("is a campaign, not a scenario. To open it as one, give it a name that ends in .c44.")
        )
    if not theirs and not keys & {"format", "hexes", "board"}:
        raise FileError(tr('is not a scenario: it has neither "format" (.z44) nor "game_info" (.m44).'))
    try:
        ours = document.get("deadfront") if theirs else document
        require_known_version(ours.get("version") if isinstance(ours, dict) else None, z44.VERSION)
        if not (problems := validate(document, "m44" if theirs else "z44")):
            return m44.from_json(document) if theirs else z44.from_json(document)
    except SchemaProblem as problem:
        problems = [problem]
    raise problems_error(document, problems)


def problems_error(document: Json, problems: Iterable[SchemaProblem]) -> FileError:
    lines = [f"{_locate(document, problem.steps)}: {problem.message}" for problem in problems]
    return FileError(
        "\n".join(line if line.endswith(("?", ".")) else f"{line}." for line in dict.fromkeys(lines))
    )


def not_saved(path: Path, error: FileError) -> FileError:
    return FileError(f"{path}: " + tr("was not saved, because it could not be opened again:") + f"\n{error}")


def scenario_files(folder: Path, skip: Path | None = None, also: str | None = None) -> list[Path]:
    """The scenario files in a folder and below it, and those with the suffix `also`. Hidden ones apart.

    Each folder is searched once, however many links lead to it, and `skip` is not searched.
    What cannot be looked into is listed as if it were a file, so that `load` will say why.
    """
    searched = {file_id(each) for each in (folder, skip) if each}

    def search(parent: Path) -> Iterator[Path]:
        try:
            paths = sorted(path for path in parent.iterdir() if not path.name.startswith("."))
        except OSError:
            yield parent
            return
        for path in paths:
            try:
                mode = path.stat().st_mode
            except OSError:
                yield path
                continue
            if stat.S_ISDIR(mode) and (identity := file_id(path)) not in searched:
                searched.add(identity)
                yield from search(path)
            elif stat.S_ISREG(mode) and (path.suffix.lower() == also or format_of(path, unreadable="z44")):
                yield path

    return list(search(folder))


def format_of(path: Path, unreadable: str | None = None) -> str | None:
    """By its suffix or, for a file called .json, by a look inside."""
    suffix = path.suffix.lower()[1:]
    if suffix != "json" or path.name.endswith(".schema.json"):
        return suffix if suffix in FORMATS else None
    with suppress(OSError), path.open("rb") as file:
        start = file.read(MOST_BYTES).replace(b"\0", b"").lower()  # UTF-16 pads these words with zeros
        return "z44" if f'"{z44.FORMAT}"'.encode() in start else "m44" if b'"game_info"' in start else None
    return unreadable


def _locate(document: Json, steps: Steps) -> str:
    """The JSON path, with the hex's name where the path holds only its place in an .m44 list."""
    with suppress(LookupError, TypeError, ValueError, AttributeError):
        if steps[0] == "board":
            entries = document["board"][steps[1]]
            index = next(step for step in (*steps, None) if not isinstance(step, str))
            entry = (entries["item"] if isinstance(entries, dict) else entries)[index]
            place, board = Hex(int(entry["row"]), int(entry["col"])), m44.board_of(document)
            if place in board:
                return tr("hex {hex} ({steps})", hex=board.name(place), steps=json_path(steps))
    return json_path(steps)
