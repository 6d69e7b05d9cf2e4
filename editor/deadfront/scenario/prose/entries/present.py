"""Sentences that give no rule to enter, and are right only if the data already has what they say."""

from collections.abc import Iterator

from deadfront.pieces.values import Side
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import Entry, reader, sure
from deadfront.scenario.prose.entries.terrain import has_behaviour
from deadfront.scenario.prose.entries.troops import is_of_kind, option_entry
from deadfront.scenario.prose.lookup import Lookup


@reader
def explained(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """The printed rule of some troops, option or terrain."""
    scenario, told = lookup.scenario, Clause("", f"{clause.row} {clause.cited}", clause.stems, None)
    for kind in told.values("troop"):
        sure(any(is_of_kind(unit, kind) for unit in scenario.all_units))
    for name in told.values("option"):
        sure(
            name == "battle-back"
            or not option_entry(scenario, name, Clause("", "", clause.stems, None)).enter
        )
    # "Marshes are impassable to artillery" is the marsh's own rule.
    if said := {*told.values("is")} - {"impassable"}:
        sure(any(has_behaviour(cell, each) for each in said for cell in scenario.cells.values()))
    sure(not told.has("frozen") or lookup.of_kind("frozen-river"))
    yield Entry()


@reader
def left_out(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """ "The oasis gives no recovery"."""
    cells = lookup.scenario.cells.values()
    sure(not any(has_behaviour(cell, each) for each in clause.values("is") for cell in cells))
    yield Entry()


@reader
def placed(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """ "The German artillery starts in the bunker"."""
    sure(not lookup.of_kind(*clause.values("terrain")).isdisjoint(lookup.units(clause)))
    yield Entry()


def _sides(clause: Clause) -> list[Side]:
    sure(len(clause.sides) < 2)
    return [clause.side] if clause.side and not clause.has("everyone") else list(Side)


@reader
def hand_size(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    fits = [[str(lookup.hand(side)[0])] == clause.values("cards") for side in _sides(clause)]
    sure(all(fits) if clause.has("everyone") else any(fits))
    yield Entry()


@reader
def medals_to_win(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    sure(all([str(lookup.scenario.army(side).medals)] == clause.values("medals") for side in _sides(clause)))
    yield Entry()


@reader
def first_player(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    sure(clause.side == lookup.scenario.first if clause.side else not clause.sides)
    if clause.has("cards"):
        yield from hand_size(lookup, clause)


@reader
def kills_only(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """ "There are no objectives"."""
    sure(not any(marker.winners for _, marker in lookup.scenario.markers))
    yield Entry()


@reader
def shared_bunkers(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    tiles = (sure(lookup.scenario.at(place).structure) for place in sure(lookup.of_kind("bunker")))
    shared = [tile.kind.effects == "field-bunker" for tile in tiles]
    sure(any(shared) if clause.has("terrain:bunker (?:hex )?terrain:bunker") else all(shared))
    yield Entry()
