"""The house-rule sets, one file each in sets/: their roles, their switches and how they play."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from deadfront.pieces.values import with_tuples


class Role(NamedTuple):
    id: str
    rule_set: str
    name: str
    summary: str
    nations: tuple[str, ...] = ()  # empty: any
    undead: bool = False
    figures: int | None = None  # in place of the unit's usual number
    dice: tuple[int, ...] = ()
    reach: int = 0  # hexes over which it acts on other units
    inches: int = 0  # the same on a table
    points: int = 0
    experienced_points: int = 0

    @property
    def noun(self) -> str:
        """To go before "unit"."""
        return {"dogs": "dog", "gas": "gas-medal"}.get(self.id, self.name if self.points else self.id)


class Switch(NamedTuple):
    id: str
    rule_set: str
    name: str
    summary: str


class PlayLine(NamedTuple):
    """A sentence or two of the player aid, with gaps for its numbers: see `phrasing`."""

    text: str
    when: tuple[str, ...] = ()  # as for its paragraph; empty: always


class PlayRule(NamedTuple):
    """A paragraph of the player aid. It applies when any role, switch or feature in `when` is in use."""

    title: str
    when: tuple[str, ...]
    rules: tuple[PlayLine, ...]
    rulings: tuple[PlayLine, ...] = ()  # points that the source leaves open, as we settle them


class RuleSet(NamedTuple):
    id: str
    name: str
    origin: str
    roles: tuple[Role, ...]
    switches: tuple[Switch, ...]
    play: tuple[PlayRule, ...]


def _line(entry: str | dict[str, Any]) -> PlayLine:
    return PlayLine(entry) if isinstance(entry, str) else PlayLine(**with_tuples(entry))


def _read(path: Path) -> RuleSet:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    set_id = data["id"]

    def entries(key: str) -> list[dict[str, Any]]:
        return [with_tuples(entry) for entry in data.get(key, [])]

    def play(title: str, when: tuple[str, ...], **lines: tuple[Any, ...]) -> PlayRule:
        return PlayRule(title, when, **{key: tuple(map(_line, each)) for key, each in lines.items()})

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
