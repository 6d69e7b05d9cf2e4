"""Rules on terrain: slopes, rivers, sea walls, headquarters, recovery, bunkers and mines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from deadfront.board.hexes import Hex
from deadfront.board.layout import Face
from deadfront.i18n import tr
from deadfront.pieces.catalogue import BEHAVIOURS
from deadfront.pieces.values import Effects, Side
from deadfront.scenario.cells import Cell, Marker, Tile
from deadfront.scenario.combat import bunker_owner
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import with_side
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import Enter, Entry, on_each_hex, reader
from deadfront.scenario.prose.lookup import Lookup, sure

# Where the data has one of these in place of what the words say, it has the rule.
_AS_GOOD = {
    "impassable": ("impassable-blocking",),
    "ford": ("fordable",),
    "fordable": ("ford",),
    "bluff": ("cliff",),
}
# A tile has one of these, and keeps the hardest that it is given.
_SLOPES = ("steep-hill", "bluff", "cliff", "impassable", "impassable-blocking")
# What is meant where the words name no terrain.
_USUAL = {"recovery": ("oasis", "hospital"), "headquarters": ("tents",), "impassable": ()}
_TAKE_TWO = ("recovery", "headquarters")


def _giving(behaviour: str, owner: Side | None = None) -> Enter:
    as_hard = _SLOPES[_SLOPES.index(behaviour) :] if behaviour in _SLOPES else ()

    def given(tile: Tile) -> Tile:
        has_it = behaviour in (tile.behaviour, tile.second_behaviour) or tile.behaviour in as_hard
        if has_it or tile.kind.family not in BEHAVIOURS[behaviour].families:
            return tile
        if tile.behaviour in _TAKE_TWO and behaviour in _TAKE_TWO:
            return replace(tile, second_behaviour=behaviour, owner=tile.owner or owner)
        return replace(tile, behaviour=behaviour, owner=tile.owner or owner)

    return on_each_hex(lambda cell: cell.with_tiles(given))


def _has(cell: Cell, behaviour: str) -> bool:
    if behaviour == "recovery" and cell.terrain and cell.terrain.kind.effects == "hospital":
        return True
    forded = behaviour in ("ford", "fordable") and cell.has("ford")
    return forded or not {behaviour, *_AS_GOOD.get(behaviour, ())}.isdisjoint(cell.behaviours)


def has_any(scenario: Scenario, behaviours: Iterable[str]) -> bool:
    return any(_has(cell, each) for each in behaviours for cell in scenario.cells.values())


def _takes(cell: Cell, behaviour: str) -> bool:
    if behaviour in _SLOPES and not {*cell.behaviours}.isdisjoint(_SLOPES[_SLOPES.index(behaviour) + 1 :]):
        return False
    return cell.has(*BEHAVIOURS[behaviour].families) and (behaviour != "safe-ice" or _is_frozen(cell))


@reader
def terrain(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    said = dict.fromkeys(clause.values("is"))
    cited = [tag[3:] for tag in clause.cited.split() if tag.startswith("is:")]
    if "recovery" in said:  # a headquarters is then only where it happens
        said = {"recovery": None}
    elif "impassable-blocking" in said:
        said = {"impassable-blocking": None}
    elif said.keys() & {"bluff", "cliff", "impassable"}:
        said.pop("steep-hill", None)
    if list(said) == ["ford"] and cited == ["fordable"]:
        said = {"fordable": None}
    if len(said) > 1:  # "Cliffs and bluffs are explained on page 4"
        sure(has_any(lookup.scenario, said))
    else:
        yield _behaviour(lookup, clause, *said)


def _behaviour(lookup: Lookup, clause: Clause, behaviour: str) -> Entry:
    scenario, kinds = lookup.scenario, _kinds_meant(lookup, clause, behaviour)
    present = Entry(tells=behaviour if clause.details else None)
    cells = [scenario.at(place) for place in lookup.of_kind(*kinds)]
    if behaviour == "impassable" and not kinds:  # a river may go by its name alone
        cells = [scenario.at(place) for place in lookup.features(lookup.labelled(clause))]
    barred = all(each.effects.all_water or each.has("bridge", "escarpment") for each in cells)
    if behaviour == "impassable" and cells and barred:
        return present
    # The data knows best which hexes the words mean, but each place of recovery is one of its own.
    one_rule, placed = behaviour != "recovery", clause.has("at") or lookup.labelled(clause)
    if one_rule and not placed and any(_has(cell, behaviour) for cell in cells):
        return present
    places, guess = lookup.places(clause, kinds)
    if not clause.has("at") and clause.has("name|adj|part|marked"):
        places, guess = _narrowed(lookup, clause, behaviour, places, guess)
    had = [place for place in places if _has(scenario.at(place), behaviour)]
    places = tuple(place for place in places if _takes(scenario.at(place), behaviour))
    if had and (one_rule or guess or {*places} <= {*had}):
        return present
    if not clause.has("at"):
        guess |= clause.has("near(?! terrain:beach)")
        if behaviour == "headquarters":  # it is one house of a town
            guess |= len(places) > 1 and "tents" not in kinds
        elif behaviour == "sea-wall":
            places, guess = _sea_wall(lookup, clause, places)
        elif behaviour in ("cliff", "bluff"):
            places = tuple(sure(lookup.beside_beach(places)))
            guess |= not clause.has("terrain:beach") and not lookup.is_one_feature(places)
    owner = clause.side if behaviour in ("sea-wall", "headquarters") else None
    name = BEHAVIOURS[behaviour].name
    name = tr("{value} for the {side:Allies|Axis}", value=name, side=owner) if owner else name
    return Entry(name, _giving(behaviour, owner), sure(places), guess, tells=present.tells)


def _kinds_meant(lookup: Lookup, clause: Clause, behaviour: str) -> list[str]:
    """Of terrain. None, where a name or a hex says it all."""
    kinds, named = [kind for kind in clause.values("terrain") if kind != "beach"], clause.has("name|at")
    if behaviour == "recovery" and clause.has("is:headquarters"):
        return [*kinds, "tents"]
    rule_name = {*kinds} <= {"tents", "hospital"} and clause.has("rules|see")  # "HQ tent rules apply"
    if behaviour == "headquarters" and not named and (not kinds or rule_name):
        return list(BEHAVIOURS[behaviour].families) if has_any(lookup.scenario, [behaviour]) else ["tents"]
    if kinds or (named and behaviour in _USUAL):
        return kinds
    return list(_USUAL.get(behaviour, BEHAVIOURS[behaviour].families))


def _narrowed(
    lookup: Lookup, clause: Clause, behaviour: str, places: tuple[Hex, ...], guess: bool
) -> tuple[tuple[Hex, ...], bool]:
    """Words that pick out some of the hexes. Labels that name the rule show best which."""
    able = lookup.of_kind(*_kinds_meant(lookup, clause, behaviour) or BEHAVIOURS[behaviour].families)
    if behaviour not in _TAKE_TWO and (labels := lookup.called(f"is:{behaviour}")):
        row = {place.row for place in labels}
        among = {place for place in able if place.row in row} if len(labels) > len(row) == 1 else able
        return tuple(sorted(lookup.features(labels, among))) or places, True
    beside = lookup.labelled(clause) and {*lookup.labelled(clause)}.isdisjoint(places)
    return places, guess or clause.has("part") or bool(beside and "hill" in BEHAVIOURS[behaviour].families)


def _sea_wall(lookup: Lookup, clause: Clause, sandbags: tuple[Hex, ...]) -> tuple[tuple[Hex, ...], bool]:
    """Other sandbags have a unit in them."""
    empty = tuple(place for place in sandbags if place not in lookup.scenario.units)
    inland = len(lookup.beside_beach(empty)) < len(empty)
    return empty, inland or clause.whole().number("hexes") not in (None, len(empty))


def _is_frozen(cell: Cell) -> bool:
    return cell.terrain is not None and cell.terrain.kind.effects == "frozen-river"


@reader
def captured_headquarters(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """ "If the Axis takes the HQ, the Allies lose a card": its owner is the side that loses."""
    owner = re.search(r"(side:\w+)(?: (?:nation:\w+|must))* (?:lose|discard)", clause.row)
    sure(owner or not clause.sides)
    place = [tag for tag in clause.row.split() if tag.startswith(("terrain", "name", "at:", "is:"))]
    told = replace(clause, row=" ".join([owner[1], *place] if owner else place), details=[clause])
    yield _behaviour(lookup, told, "headquarters")


@reader
def frozen(lookup: Lookup, clause: Clause) -> None:
    sure(any(_is_frozen(lookup.scenario.at(place)) for place in lookup.of_kind("river")))


@reader
def bridges_only(lookup: Lookup, clause: Clause) -> None:
    cells = map(lookup.scenario.at, sure(lookup.of_kind("river")))
    sure(all(cell.effects.all_water or cell.has("bridge") for cell in cells))


@reader
def on_map(lookup: Lookup, clause: Clause) -> None:
    """ "The embankment has the same effect as a hill", where hills stand for it."""
    scenario, (*called, kind) = lookup.scenario, clause.values("terrain")
    places = lookup.of_kind(kind)
    sure(not any(scenario.at(at).structure for at in lookup.of_kind(*{*called} - {kind})))
    sure(places or (kind == "beach" and scenario.face is Face.BEACH))
    sure(lookup.of_kind(*called) <= places or clause.has("and terrain (?:hex )?(?:effect )?normal"))
    sure(not clause.has("not effect") or all(scenario.at(at).effects == Effects() for at in places))
    sure(not clause.has("word|noun") or (called[:1] == [kind] and clause.has("effect")))
    sure(called or clause.has("effect|normal|play") or lookup.labelled(clause))


@reader
def long_bridge(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    bridges = lookup.of_kind("bridge")
    if not any("bridge-section" in lookup.scenario.at(place).behaviours for place in bridges):
        long = sure([at for at in sorted(bridges) if not bridges.isdisjoint(lookup.board.neighbours[at])])
        enter = _giving("bridge-section")
        yield Entry(BEHAVIOURS["bridge-section"].name, enter, tuple(long), not lookup.is_one_feature(long))


@reader
def bunkers(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    scenario, side = lookup.scenario, sure(clause.side).enemy if clause.has("not") else sure(clause.side)
    tiles = {place: sure(scenario.at(place).structure) for place in sorted(lookup.of_kind("bunker"))}
    owners = {at: bunker_owner(scenario, at) for at, tile in tiles.items() if tile.kind.effects == "bunker"}
    sure(side.enemy not in owners.values())
    if unowned := tuple(place for place in owners if owners[place] is None):
        enter = on_each_hex(lambda cell: replace(cell, structure=replace(sure(cell.structure), owner=side)))
        yield Entry(tr("{side.adjective} bunkers", side=side), enter, unowned)


@reader
def mines(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    fields = [(at, marker) for at, marker in lookup.scenario.markers if marker.kind.family == "minefield"]
    unowned = tuple(place for place, marker in sure(fields) if marker.side is None)
    if not unowned:
        sure({marker.side for _, marker in fields} >= set(clause.sides))
        return
    side = sure(clause.side)
    sure(not clause.has("near|name") and all(marker.side is not side.enemy for _, marker in fields))

    def laid(marker: Marker) -> Marker:
        return with_side(marker, side) if marker.kind.family == "minefield" else marker

    enter = on_each_hex(lambda cell: cell.with_markers(laid))
    yield Entry(tr("{side.adjective} minefields", side=side), enter, unowned)
