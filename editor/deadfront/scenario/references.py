"""Everything in a scenario that points at a hex, and how it follows when hexes move."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.scenario.cells import Cell, Extra, Marker
from deadfront.scenario.model import HEX_NAME, Scenario
from deadfront.scenario.options import OPTIONS

# Where a hex has gone; None if it is no more.
HexMap = Callable[[Hex], Hex | None]

_AIRDROPS = ("airdrop", "airdrop2")  # the online game's, which name their targets in a line of text


def follow(scenario: Scenario, hex_map: HexMap, board: Board | None = None) -> Scenario:
    """Repoints every reference, for the same board or a new one. The pieces stay where they are."""
    board = board or scenario.board

    def renamed(name: str) -> str | None:
        old = scenario.board.find(name)
        if old is None:
            return name
        new = hex_map(old)
        if new is None:
            return None
        return name if board.find(name) == new else board.name(new)

    return replace(
        scenario,
        board=board,
        cells={place: cell_following(cell, hex_map) for place, cell in scenario.cells.items()},
        sudden_death=tuple(
            replace(each, hexes=hexes, needed=_still_needed(each.needed, each.hexes, hexes))
            for each in scenario.sudden_death
            if (hexes := _group(each.hexes, hex_map)) or not each.hexes
        ),
        paradrops=tuple(
            drop._replace(target=target) for drop in scenario.paradrops if (target := hex_map(drop.target))
        ),
        endings=tuple(
            each._replace(hexes=hexes)
            for each in scenario.endings
            if (hexes := _group(each.hexes, hex_map)) or not each.hexes
        ),
        options=_options(scenario, renamed),
        extra=_board_groups(scenario.extra, hex_map),
    )


def hexes_in_use(scenario: Scenario) -> set[Hex]:
    """Those that hold something, or that something points at."""
    used = set(scenario.cells)

    def stay(place: Hex) -> Hex:
        used.add(place)
        return place

    follow(scenario, stay)
    return used


def cell_following(cell: Cell, hex_map: HexMap) -> Cell:
    if not any(marker.group for marker in cell.markers):
        return cell
    return cell.with_markers(lambda marker: _marker(marker, hex_map))


def _group(places: Iterable[Hex], hex_map: HexMap) -> tuple[Hex, ...]:
    return tuple(dict.fromkeys(filter(None, map(hex_map, places))))


def _still_needed(needed: int, before: tuple[Hex, ...], after: tuple[Hex, ...]) -> int:
    """A goal must not ask for more hexes than are left to it."""
    return min(needed, len(after)) if len(after) < len(set(before)) else needed


def _marker(marker: Marker, hex_map: HexMap) -> Marker:
    group, objective = _group(marker.group, hex_map), marker.objective
    if objective and objective.hexes_needed:
        # The medal's own hex counts too.
        needed = 1 + _still_needed(objective.hexes_needed - 1, marker.group, group)
        objective = replace(objective, hexes_needed=needed)
    return replace(marker, group=group, objective=objective)


def _options(scenario: Scenario, renamed: Callable[[str], str | None]) -> dict[str, Any]:
    def names(value: Any) -> Any:
        if isinstance(value, list):
            return [new for old in value if (new := names(old)) is not None or old is None]
        return renamed(value) if isinstance(value, str) else value

    options = {}
    for key, old in scenario.options.items():
        new = old
        if key in OPTIONS and OPTIONS[key].takes == "hexes":
            new = names(old)
        elif key in _AIRDROPS and isinstance(old, dict) and isinstance(old.get("center"), str):
            new = old | {"center": HEX_NAME.sub(lambda name: renamed(name[0]) or "?", old["center"])}
        if new or not old:
            options[key] = new
    return options


def _board_groups(extra: Extra, hex_map: HexMap) -> Extra:
    """The official editor's groups: kept as read, so any part may have another shape than the usual."""

    def moved(entry: Any) -> Any:
        try:
            old = Hex(int(entry["row"]), int(entry["col"]))
        except (LookupError, TypeError, ValueError):
            return entry
        new = hex_map(old)
        return entry if new == old else new and entry | new._asdict()

    def group(entry: Any) -> Any:
        if not isinstance(entry, dict) or not isinstance(entry.get("hexes"), list):
            return entry
        return entry | {"hexes": [new for old in entry["hexes"] if (new := moved(old)) is not None]}

    board = extra.get("board")
    if not isinstance(board, dict) or not isinstance(board.get("groups"), list):
        return extra
    return {**extra, "board": board | {"groups": [group(entry) for entry in board["groups"]]}}
