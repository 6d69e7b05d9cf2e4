"""Rules on terrain: slopes, rivers, sea walls, headquarters, recovery, bunkers and mines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.board.layout import Face
from deadfront.i18n import tr
from deadfront.pieces.catalogue import BEHAVIOURS
from deadfront.pieces.values import Effects, Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Cell, Tile
from deadfront.scenario.combat import bunker_owner
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import Entry, reader, sure
from deadfront.scenario.prose.lookup import Lookup, NotUnderstood
from deadfront.scenario.transforms import with_tiles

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


def with_behaviour(
    behaviour: str, owner: Side | None, scenario: Scenario, places: tuple[Hex, ...]
) -> Scenario:
    def given(tile: Tile) -> Tile:
        if tile.kind.family not in BEHAVIOURS[behaviour].families or behaviour in (
            tile.behaviour,
            tile.second_behaviour,
        ):
            return tile
        if behaviour in _SLOPES and tile.behaviour in _SLOPES[_SLOPES.index(behaviour) :]:
            return tile
        if tile.behaviour in _TAKE_TWO and behaviour in _TAKE_TWO:
            return replace(tile, second_behaviour=behaviour, owner=tile.owner or owner)
        return replace(tile, behaviour=behaviour, owner=tile.owner or owner)

    return edits.set_cells(scenario, {place: with_tiles(scenario.at(place), given) for place in places})


def has_behaviour(cell: Cell, behaviour: str) -> bool:
    if behaviour == "recovery" and cell.terrain and cell.terrain.kind.effects == "hospital":
        return True
    forded = behaviour in ("ford", "fordable") and cell.has("ford")
    return forded or not {behaviour, *_AS_GOOD.get(behaviour, ())}.isdisjoint(cell.behaviours)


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
        sure(any(has_behaviour(cell, each) for each in said for cell in lookup.scenario.cells.values()))
    else:
        yield _behaviour(lookup, clause, *said)


def _behaviour(lookup: Lookup, clause: Clause, behaviour: str) -> Entry:
    scenario, kinds = lookup.scenario, _kinds_meant(lookup, clause, behaviour)
    present = Entry(tells=behaviour if clause.details else None)
    cells = [scenario.at(place) for place in lookup.of_kind(*kinds)]
    if behaviour == "impassable" and not kinds:  # a river may go by its name alone
        cells = [scenario.at(place) for place in lookup.features(lookup.labelled(clause))]
    if (
        behaviour == "impassable"
        and cells
        and all(each.effects.all_water or each.has("bridge", "escarpment") for each in cells)
    ):
        return present
    # The data knows best which hexes the words mean, but each place of recovery is one of its own.
    one_rule, placed = behaviour != "recovery", clause.has("at") or lookup.labelled(clause)
    if one_rule and not placed and any(has_behaviour(cell, behaviour) for cell in cells):
        return present
    places, guess = lookup.places(clause, kinds)
    if not clause.has("at") and clause.has("name|adj|part|marked"):
        places, guess = _narrowed(lookup, clause, behaviour, places, guess)
    had = [place for place in places if has_behaviour(scenario.at(place), behaviour)]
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
    return Entry(name, partial(with_behaviour, behaviour, owner), sure(places), guess, tells=present.tells)


def _kinds_meant(lookup: Lookup, clause: Clause, behaviour: str) -> list[str]:
    """Of terrain. None, where a name or a hex says it all."""
    kinds, named = [kind for kind in clause.values("terrain") if kind != "beach"], clause.has("name|at")
    if behaviour == "recovery" and clause.has("is:headquarters"):
        return [*kinds, "tents"]
    if (
        behaviour == "headquarters"
        and not named
        and (not kinds or ({*kinds} <= {"tents", "hospital"} and clause.has("rules|see")))
    ):
        marked = any("headquarters" in cell.behaviours for cell in lookup.scenario.cells.values())
        return list(BEHAVIOURS[behaviour].families) if marked else ["tents"]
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
    return empty, len(lookup.beside_beach(empty)) < len(empty) or clause.whole().number("hexes") not in (
        None,
        len(empty),
    )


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
def frozen(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    sure(any(_is_frozen(lookup.scenario.at(place)) for place in lookup.of_kind("river")))
    yield Entry()


@reader
def bridges_only(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    cells = map(lookup.scenario.at, sure(lookup.of_kind("river")))
    sure(all(cell.effects.all_water or cell.has("bridge") for cell in cells))
    yield Entry()


@reader
def on_map(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """ "The embankment has the same effect as a hill", where hills stand for it."""
    *called, kind = clause.values("terrain")
    sure(
        not any(
            lookup.scenario.at(at).structure for each in {*called} - {kind} for at in lookup.of_kind(each)
        )
    )
    sure(lookup.of_kind(kind) or (kind == "beach" and lookup.scenario.face is Face.BEACH))
    sure(
        lookup.of_kind(*called) <= lookup.of_kind(kind)
        or clause.has("and terrain (?:hex )?(?:effect )?normal")
    )
    sure(
        not clause.has("not effect")
        or all(lookup.scenario.at(at).effects == Effects() for at in lookup.of_kind(kind))
    )
    sure(not clause.has("word|noun") or (called[:1] == [kind] and clause.has("effect")))
    sure(called or clause.has("effect|normal|play") or lookup.labelled(clause))
    yield Entry()


@reader
def long_bridge(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    bridges = lookup.of_kind("bridge")
    if not any("bridge-section" in lookup.scenario.at(place).behaviours for place in bridges):
        long = sure([at for at in sorted(bridges) if not bridges.isdisjoint(lookup.board.neighbours[at])])
        enter = partial(with_behaviour, "bridge-section", None)
        yield Entry(BEHAVIOURS["bridge-section"].name, enter, tuple(long), not lookup.is_one_feature(long))


@reader
def bunkers(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    scenario, side = lookup.scenario, sure(clause.side).enemy if clause.has("not") else sure(clause.side)
    tiles = {place: sure(scenario.at(place).structure) for place in sorted(lookup.of_kind("bunker"))}
    owners = {
        place: bunker_owner(scenario, place) for place in tiles if tiles[place].kind.effects == "bunker"
    }
    sure(side.enemy not in owners.values())

    def enter(now: Scenario, places: tuple[Hex, ...]) -> Scenario:
        for place in places:
            now = edits.update_cell(now, place, structure=replace(sure(now.at(place).structure), owner=side))
        return now

    if unowned := tuple(place for place in owners if owners[place] is None):
        yield Entry(tr("{side.adjective} bunkers", side=side), enter, unowned)


@reader
def mines(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    fields = [(at, marker) for at, marker in lookup.scenario.markers if marker.kind.family == "minefield"]
    unowned = tuple(place for place, marker in sure(fields) if marker.side is None)
    if not unowned:
        sure({marker.side for _, marker in fields} >= set(clause.sides))
        return
    side = sure(clause.side)
    if clause.has("near|name") or any(marker.side is side.enemy for _, marker in fields):
        raise NotUnderstood

    def enter(now: Scenario, places: tuple[Hex, ...]) -> Scenario:
        for place in places:
            markers = (
                replace(each, side=side, behaviour=each.behaviour or "minefield")
                if each.kind.family == "minefield"
                else each
                for each in now.at(place).markers
            )
            now = edits.update_cell(now, place, markers=tuple(markers))
        return now

    yield Entry(tr("{side.adjective} minefields", side=side), enter, unowned)
