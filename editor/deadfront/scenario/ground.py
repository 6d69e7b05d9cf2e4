"""What a hex does to play, with all its pieces taken together."""

from functools import lru_cache

from deadfront.board.hexes import Hex
from deadfront.board.layout import Surface
from deadfront.pieces.catalogue import BEHAVIOURS, EFFECTS
from deadfront.pieces.values import ARMS, Effects
from deadfront.scenario.cells import Cell, Tile
from deadfront.scenario.model import Scenario

_CROSSINGS = ("bridge", "railway-bridge", "ford")
_BEHAVIOUR_EFFECTS = {
    "ford": EFFECTS["ford"],
    "fordable": Effects(must_stop=ARMS),
}


def effects_at(scenario: Scenario, place: Hex) -> Effects:
    cell = scenario.at(place)
    mined = bool(cell.markers) and cell.has("minefield")
    surface = scenario.board.surface(place, scenario.face)
    return _combined(surface, cell.terrain, cell.structure, cell.obstacle, mined)


def is_strongpoint(cell: Cell, caves: bool) -> bool:
    """Whether a gas medal may go here."""
    return cell.has("sandbags", "bunker") or (caves and cell.has("cave", "trench"))


def objective_hexes(scenario: Scenario) -> set[Hex]:
    """Every hex that counts toward a medal or a sudden death."""
    medals = [(place, *marker.group) for place, marker in scenario.markers if marker.winners]
    return {place for group in medals + [each.hexes for each in scenario.sudden_death] for place in group}


def tile_effects(tile: Tile) -> Effects:
    """One tile's effects, as changed by its behaviour."""
    effects = EFFECTS.get(tile.kind.effects or "", Effects())
    behaviour = BEHAVIOURS.get(tile.behaviour or "")
    if behaviour is None:
        return effects
    if behaviour.id in _BEHAVIOUR_EFFECTS and tile.kind.family in ("river", "lake"):
        return _BEHAVIOUR_EFFECTS[behaviour.id]._replace(note=behaviour.note)
    if behaviour.id in ("impassable", "impassable-blocking"):
        effects = effects._replace(impassable=ARMS)
    return effects._replace(note=f"{effects.note} {behaviour.note}".strip())


@lru_cache(maxsize=4096)
def _combined(
    surface: Surface, terrain: Tile | None, structure: Tile | None, obstacle: Tile | None, mined: bool
) -> Effects:
    base = tile_effects(terrain) if terrain else EFFECTS.get(surface, Effects())
    over_water = base.all_water or (terrain and terrain.kind.family == "river")
    if over_water and structure and structure.kind.effects in _CROSSINGS:
        base = Effects()
    parts = [base, *(tile_effects(tile) for tile in (structure, obstacle) if tile)]
    if mined:
        parts.append(EFFECTS["minefield"])
    # Effects on one hex never add up: the largest counts.
    return Effects(
        cover=tuple(map(max, zip(*(part.cover for part in parts), strict=True))),
        handicap=tuple(map(max, zip(*(part.handicap for part in parts), strict=True))),
        must_stop=tuple(arm for arm in ARMS if any(arm in part.must_stop for part in parts)),
        no_battle_on_entry=tuple(
            arm for arm in ARMS if any(arm in part.no_battle_on_entry for part in parts)
        ),
        impassable=tuple(arm for arm in ARMS if any(arm in part.impassable for part in parts)),
        blocks_sight=any(part.blocks_sight for part in parts),
        ignore_flags=max(part.ignore_flags for part in parts),
        elevation=base.elevation,
        all_water=base.all_water,
        note=" ".join(part.note for part in parts if part.note),
    )
