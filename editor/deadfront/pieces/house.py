"""The house-rule sets, one file each in sets/: their roles, their switches and how they play."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from deadfront.i18n import tr
from deadfront.pieces.values import with_tuples


class Role(NamedTuple):
    id: str
    rule_set: str
    english_name: str
    english_summary: str
    nations: tuple[str, ...] = ()  # empty: any
    undead: bool = False
    figures: int | None = None  # in place of the unit's usual number
    dice: tuple[int, ...] = ()
    reach: int = 0  # hexes over which it acts on other units
    inches: int = 0  # the same on a table
    points: int = 0
    experienced_points: int = 0

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def summary(self) -> str:
        return tr(self.english_summary)


class Switch(NamedTuple):
    id: str
    rule_set: str
    english_name: str
    english_summary: str

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def summary(self) -> str:
        return tr(self.english_summary)


class PlayLine(NamedTuple):
    """A sentence or two of the player aid, with gaps for its numbers: see `phrasing`."""

    english_text: str
    when: tuple[str, ...] = ()  # as for its paragraph; empty: always

    @property
    def text(self) -> str:
        return tr(self.english_text)


class PlayRule(NamedTuple):
    """A paragraph of the player aid. It applies when any role, switch or feature in `when` is in use."""

    english_title: str
    when: tuple[str, ...]
    rules: tuple[PlayLine, ...]
    rulings: tuple[PlayLine, ...] = ()  # points that the source leaves open, as we settle them

    @property
    def title(self) -> str:
        return tr(self.english_title)


class RuleSet(NamedTuple):
    id: str
    english_name: str
    english_origin: str
    roles: tuple[Role, ...]
    switches: tuple[Switch, ...]
    play: tuple[PlayRule, ...]

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def origin(self) -> str:
        return tr(self.english_origin)


def _line(entry: str | dict[str, Any]) -> PlayLine:
    return PlayLine(entry) if isinstance(entry, str) else PlayLine(**with_tuples(entry))


def _read(path: Path) -> RuleSet:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    set_id = data["id"]

    def entries(key: str) -> list[dict[str, Any]]:
        return [with_tuples(entry) for entry in data.get(key, [])]

    def play(english_title: str, when: tuple[str, ...], **lines: tuple[Any, ...]) -> PlayRule:
        return PlayRule(english_title, when, **{key: tuple(map(_line, each)) for key, each in lines.items()})

    return RuleSet(
        set_id,
        data["name"],
        data["origin"],
        tuple(Role(rule_set=set_id, **entry) for entry in entries("role")),
        tuple(Switch(rule_set=set_id, **entry) for entry in entries("switch")),
        tuple(play(**entry) for entry in entries("play")),
    )


RULE_SETS = {each.id: each for each in map(_read, sorted(Path(__file__).with_name("sets").glob("*.toml")))}
ROLES = {role.id: role for each in RULE_SETS.values() for role in each.roles}
SWITCHES = {switch.id: switch for each in RULE_SETS.values() for switch in each.switches}

INCHES_A_HEX = 6  # from centre to centre, for rules that were written for a table
