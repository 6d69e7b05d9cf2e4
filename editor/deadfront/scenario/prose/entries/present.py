"""Sentences that give no rule to enter, and are right only if the data already has what they say."""

from dataclasses import replace

from deadfront.pieces.values import Side
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import reader
from deadfront.scenario.prose.entries.terrain import has_any
from deadfront.scenario.prose.entries.troops import has_troops, option_entry
from deadfront.scenario.prose.lookup import Lookup, sure


@reader
def explained(lookup: Lookup, clause: Clause) -> None:
    """The printed rule of some troops, option or terrain."""
    scenario, told = lookup.scenario, Clause("", f"{clause.row} {clause.cited}", clause.stems, None)
    sure(has_troops(scenario, told.values("troop")))
    for name in {*told.values("option")} - {"battle-back"}:
        sure(not option_entry(scenario, name, replace(told, row="")).enter)
    # "Marshes are impassable to artillery" is the marsh's own rule.
    if said := {*told.values("is")} - {"impassable"}:
        sure(has_any(scenario, said))
    sure(not told.has("frozen") or lookup.of_kind("frozen-river"))


@reader
def left_out(lookup: Lookup, clause: Clause) -> None:
    """ "The oasis gives no recovery"."""
    sure(not has_any(lookup.scenario, clause.values("is")))


@reader
def placed(lookup: Lookup, clause: Clause) -> None:
    """ "The German artillery starts in the bunker"."""
    sure(not lookup.of_kind(*clause.values("terrain")).isdisjoint(lookup.units(clause)))


def _sides(clause: Clause) -> list[Side]:
    sure(len(clause.sides) < 2)
    return [clause.side] if clause.side and not clause.has("everyone") else list(Side)


@reader
def hand_size(lookup: Lookup, clause: Clause) -> None:
    fits = [[str(lookup.hand(side)[0])] == clause.values("cards") for side in _sides(clause)]
    sure(all(fits) if clause.has("everyone") else any(fits))


@reader
def medals_to_win(lookup: Lookup, clause: Clause) -> None:
    sure(all([str(lookup.scenario.army(side).medals)] == clause.values("medals") for side in _sides(clause)))


@reader
def first_player(lookup: Lookup, clause: Clause) -> None:
    sure(clause.side == lookup.scenario.first if clause.side else not clause.sides)
    if clause.has("cards"):
        hand_size(lookup, clause)


@reader
def kills_only(lookup: Lookup, clause: Clause) -> None:
    """ "There are no objectives"."""
    sure(not any(marker.winners for _, marker in lookup.scenario.markers))


@reader
def shared_bunkers(lookup: Lookup, clause: Clause) -> None:
    tiles = (sure(lookup.scenario.at(place).structure) for place in sure(lookup.of_kind("bunker")))
    shared = [tile.kind.effects == "field-bunker" for tile in tiles]
    sure(any(shared) if clause.has("terrain:bunker (?:hex )?terrain:bunker") else all(shared))
