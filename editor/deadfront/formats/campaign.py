"""Campaign files (.c44). schema/campaign.schema.json and docs/campaigns.md describe them."""

import json
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from deadfront.board.layout import Board
from deadfront.formats.disk import write_atomically
from deadfront.formats.errors import FileError, SchemaProblem, file_error
from deadfront.formats.filenames import real_path
from deadfront.formats.files import load, not_saved, problems_error
from deadfront.formats.parsing import Json, parse_json, read_json
from deadfront.formats.validation import require_known_version, validate
from deadfront.i18n import N_, tr
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.scenario.campaign import Battle, BattleResult, Campaign, CampaignText
from deadfront.scenario.campaign_roll import Die

FORMAT = "deadfront-campaign"
VERSION = 1
SUFFIX = ".c44"

Relocate = Callable[[Path], Path | None]

_WINNERS = {"draw": None} | {side.value: side for side in Side}


def is_campaign(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX and not os.path.isdir(path)  # noqa: PTH112 (never raises)


def load_battle(path: Path) -> Battle:
    return Battle(real_path(path.parent) / path.name, load(path))


def load_campaign(path: Path, relocate: Relocate = lambda _: None) -> Campaign:
    """Reads a campaign and all its scenarios. `relocate` is asked for each one that is missing."""
    try:
        document = read_json(path)
        _check(document)
        battles = _read_battles(document, _folder(path), relocate)
    except FileError as error:
        raise file_error(path, error) from error
    results = tuple(
        BattleResult(_WINNERS[entry["winner"]], *(int(entry[side]) for side in Side))
        for entry in document.get("results", [])
    )
    translations = {code: CampaignText(**text) for code, text in document.get("translations", {}).items()}
    title, introduction = document.get("title", ""), document.get("introduction", "")
    campaign = Campaign(title, introduction, battles, results, translations=translations)
    if not (battle := campaign.next_battle):
        return campaign
    roll = tuple(_read_die(entry, battle.scenario.board) for entry in document.get("roll", []))
    return replace(campaign, roll=roll)


def save_campaign(campaign: Campaign, path: Path) -> None:
    try:
        document = _to_json(campaign, _folder(path))
        data = (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode(errors="replace")
        _check(parse_json(data))
    except FileError as error:
        raise not_saved(path, error) from error
    write_atomically(path, data)


def _folder(path: Path) -> Path:
    """Where the file really is, since that is where ".." starts from."""
    return real_path(path).parent


def _check(document: Json) -> None:
    stated = {key.lower(): value for key, value in document.items()}
    if "battles" not in stated and stated.get("format") != FORMAT:
        raise FileError(tr('is not a campaign: expected "format": "{format}".', format=FORMAT))
    try:
        require_known_version(stated.get("version"), VERSION)
        problems = validate(document, "campaign")
    except SchemaProblem as problem:
        problems = [problem]
    if not problems and len(document.get("results", [])) > len(document.get("battles", [])):
        problems = [SchemaProblem(tr("there are more results than battles. Remove the last"), "results")]
    if problems:
        raise problems_error(document, problems)


def _read_battles(document: Json, folder: Path, relocate: Relocate) -> tuple[Battle, ...]:
    """Complains of every battle that cannot be read, not just the first."""
    battles, problems = [], []
    for index, name in enumerate(document.get("battles", [])):
        try:
            battles.append(load_battle(_find(name, folder, relocate)))
        except FileError as error:
            problems += [SchemaProblem(line, "battles", index) for line in str(error).split("\n")]
    if problems:
        raise problems_error(document, problems)
    return tuple(battles)


def _find(name: str, folder: Path, relocate: Relocate) -> Path:
    way = name.replace("\\", "/")
    if way.startswith(("//", "/??")):  # merely looking for it would call on another computer
        raise FileError(
            tr('"{name}" is a network path. Give the way there from the campaign\'s folder', name=name)
        )
    path = folder / way
    if found := path if os.path.isfile(path) else relocate(path):  # noqa: PTH113 (never raises)
        return found
    message = N_('the scenario "{name}" is missing. Put it back at {path}, or correct the name')
    raise FileError(tr(message, name=name, path=path))


def _read_die(entry: Json, board: Board) -> Die:
    # A hex that has left the board is a choice to make again, like any other that is no longer legal.
    choices = (board.find(entry.get(key, "")) for key in ("target", "retreat"))
    return Die(Side(entry["roller"]), DieFace(entry["face"]), *choices)


def _to_json(campaign: Campaign, folder: Path) -> Json:
    battle = campaign.next_battle
    document = {
        "format": FORMAT,
        "version": VERSION,
        "title": campaign.title,
        "introduction": campaign.introduction,
        "translations": {code: text._asdict() for code, text in campaign.translations.items()},
        "battles": [_relative(each.path, folder) for each in campaign.battles],
        "results": [result._asdict() | {"winner": result.winner or "draw"} for result in campaign.results],
        "roll": battle and [_write_die(die, battle.scenario.board) for die in campaign.roll],
    }
    return {key: value for key, value in document.items() if value}


def _relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError as error:  # Windows has no way from one drive to another
        if path.as_posix().startswith("//"):
            raise FileError(
                tr("{path} is on the network. Save the campaign beside it.", path=path)
            ) from error
        return path.as_posix()


def _write_die(die: Die, board: Board) -> Json:
    choices = {"target": die.target, "retreat": die.retreat}
    made = {key: board.name(place) for key, place in choices.items() if place}
    return {"roller": die.roller, "face": die.face, **made}
