"""Rules on leaving the board."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker
from deadfront.scenario.ground import exit_hexes
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import Entry, reader, setting, with_option
from deadfront.scenario.prose.entries.troops import flag_entry, no_kill_medals
from deadfront.scenario.prose.lookup import Lookup, sure
from deadfront.scenario.special_rules import exits_needed


def _with_exits(side: Side, scenario: Scenario, places: tuple[Hex, ...]) -> Scenario:
    """The markers that are there get the side, and one of them any hexes that have none."""
    marked = [place for place in places if scenario.at(place).has("exit")]
    if places and not marked:
        scenario = edits.add_marker(scenario, places[0], Marker("exit-line" if places[1:] else "exit"))
        marked = [places[0]]

    def given(marker: Marker, further: list[Hex]) -> Marker:
        if marker.kind.family != "exit" or marker.side:
            return marker
        group = tuple(dict.fromkeys((*marker.group, *further)))
        return replace(marker, side=side, behaviour="exit", group=group)

    for place in marked:
        further = [each for each in places if each not in marked] if place == marked[0] else []
        markers = tuple(given(each, further) for each in scenario.at(place).markers)
        scenario = edits.update_cell(scenario, place, markers=markers)
    return scenario


def _exits(lookup: Lookup, clause: Clause, side: Side) -> Entry:
    scenario, told = lookup.scenario, clause.whole()
    unowned = sorted(exit_hexes(scenario) - exit_hexes(scenario, side) - exit_hexes(scenario, side.enemy))
    tells = "exits" if clause.has("medals?") else None
    if exit_hexes(scenario, side):
        return Entry(tells=tells)
    places, guess = lookup.named_hexes(clause), False
    if not places and unowned:
        places = unowned
        ends = len(unowned) == 2 and unowned[0].row == unowned[1].row
        markers = [each for at, each in scenario.markers if at in unowned and each.kind.family == "exit"]
        if ends and (told.has("between") or all(each.piece == "exit-line" for each in markers)):
            places = [place for place in lookup.board.hexes if unowned[0] <= place <= unowned[1]]
        guess = not ends and told.has("between")
    elif not places:
        places = lookup.baseline(Side(next(iter(clause.values("edge")), side.enemy)))
        guess = not clause.has("edge") or told.has("marked|between|badge|name|hexes|terrain|at")
        near = lookup.labelled(clause) or lookup.of_kind(*clause.values("terrain")) & set(places)
        places = [place for place in places if place in near] or places
    summary = tr("{side.adjective} exits", side=side)
    return Entry(summary, partial(_with_exits, side), tuple(places), guess, tells=tells)


@reader
def exit(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    sure(not clause.has("n:2") or clause.has("arm"))
    yield _exits(lookup, clause, sure(clause.side))
    if clause.has("arm"):
        yield from exit_double(lookup, clause)


@reader
def exit_double(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    yield flag_entry(lookup.scenario, "infantry_exit_counts_2")


@reader
def exit_to_win(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """A side that wins by its exits alone."""
    side = sure(clause.side)
    sure(clause.number("count") == lookup.scenario.army(side).medals)
    sure(not any(side in marker.winners for _, marker in lookup.scenario.markers))
    yield _exits(lookup, clause, side)
    yield no_kill_medals(lookup.scenario, side)


@reader
def exit_needed(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    side, number = sure(clause.side), sure(clause.number("n", "count", "medals"))
    stated = exits_needed(lookup.scenario, side)
    sure(stated == number or "must_have_unit_exit" not in lookup.scenario.options)
    yield _exits(lookup, clause, side)
    edit = partial(with_option, "must_have_unit_exit", {"side": side.upper(), "min_nbr_units": number})
    summary = tr("The {side:Allies|Axis} must exit {n:unit/units} to win", side=side, n=number)
    yield setting(summary, stated, edit, ("exit", side))
