"""Hexes and units in words."""

from collections.abc import Iterable

from deadfront.board.hexes import Hex
from deadfront.i18n import N_, pgettext, tr
from deadfront.pieces.catalogue import EQUIPMENT, PIECES, lookup, nation_named
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Layer
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import Stamp
from deadfront.wording import listed

_LONGEST_NAME = 40  # characters; a longer label is a remark
# By family, for a nation that has no figures of its own.
_UNITS_OF_A_NATION = {
    "infantry": N_("{nation.adjective} infantry"),
    "special-forces": N_("{nation.adjective} special forces"),
    "armor": N_("{nation.adjective} armor"),
    "elite-armor": N_("{nation.adjective} elite armor"),
    "artillery": N_("{nation.adjective} artillery"),
    "plane": N_("{nation.adjective} airplane"),
    "vehicle": N_("{nation.adjective} vehicle"),
}


def named(scenario: Scenario, *places: Hex) -> str:
    return listed(scenario.board.names(places))


def hex_list(scenario: Scenario, places: Iterable[Hex]) -> str:
    """From left to right, as a player scans the board. Any that are off it are left out."""
    on_board = {place for place in places if place in scenario.board}
    return ", ".join(scenario.board.names(sorted(on_board, key=lambda place: (place.col, -place.row))))


def landmark(scenario: Scenario, *places: Hex) -> str:
    """As a player would point it out: "Cider press (G7)", "the church (G7)", or on bare ground "G7"."""
    cells = [scenario.at(place) for place in places]
    labels = {" ".join(" ".join(label.shown).split()) for cell in cells for label in cell.labels}
    names = {label for label in labels if 0 < len(label) <= _LONGEST_NAME}
    tiles = {tile.kind.name if (tile := cell.structure or cell.terrain) else "" for cell in cells}
    hexes = hex_list(scenario, places)
    if len(names) == 1:
        return tr("{label} ({hexes})", label=min(names), hexes=hexes)
    if not names and len(tiles) == 1 and min(tiles):
        return tr("the {tile} ({hexes})", tile=common_noun(min(tiles)), hexes=hexes)
    return hexes


def common_noun(tile_name: str) -> str:
    """As it is written within a sentence."""
    # Translators: the first words of tiles' names that keep their capital within a sentence.
    proper = pgettext("proper nouns", "Pacific HQ").split()
    return tile_name if tile_name.startswith(tuple(proper)) else tile_name[:1].lower() + tile_name[1:]


def unit_name(scenario: Scenario, unit: Unit) -> str:
    """By its real nation, with its badge and role."""
    if unit.role and unit.undead:
        return Stamp(unit.piece, unit.role).name
    kind, nation = unit.kind, scenario.nation_of(unit)
    name = kind.name
    if nation and kind.nation not in (nation, None):
        own = (each.name for each in PIECES.values() if (each.family, each.nation) == (kind.family, nation))
        name = next(own, "") or tr(_UNITS_OF_A_NATION[kind.family], nation=nation_named(nation))
    details = [lookup(unit.badge, Layer.BADGE).name] if unit.badge else []
    if unit.role:
        role = ROLES[unit.role].name
        details.append(tr("{role}, experienced", role=role) if unit.experienced else role)
    details += [tr("worth no medal")] * unit.no_medal
    if unit.equipment:
        details.append(
            tr(EQUIPMENT[unit.equipment]).lower() if unit.equipment in EQUIPMENT else unit.equipment
        )
    return f"{name} ({semicolons(details)})" if details else name


def semicolons(parts: Iterable[str]) -> str:
    return pgettext("between the parts of a list", "; ").join(parts)


def with_colon(name: str, text: str = "") -> str:
    return tr("{name}: {text}", name=name, text=text).rstrip()
