"""Rules that bring units on: paradrops, reinforcements and waves."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from deadfront.board.hexes import Hex
from deadfront.i18n import ngettext, tr
from deadfront.pieces.catalogue import in_layer
from deadfront.pieces.dice import faces
from deadfront.pieces.values import Layer, Side
from deadfront.scenario import edits
from deadfront.scenario.arrivals import rounds_in_words
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import MAX_ARRIVALS, MAX_ENTRIES, MAX_ROUNDS, Paradrop, Scenario, Wave
from deadfront.scenario.nations import STAND_INS
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import Entry, reader
from deadfront.scenario.prose.lookup import Lookup, sure
from deadfront.scenario.wording import unit_name
from deadfront.wording import listed

_ELITE = {"infantry": "special-forces", "armor": "elite-armor"}
_SOME_UNITS = r"count:\d+ (?:(?:more|elite|unit|side:\w+|nation:\w+) )*arm:\w+(?: unit)?"


def _piece(scenario: Scenario, side: Side, clause: Clause, arm: str) -> str:
    """In the figures of the nation named, or else of most of the side's units."""
    nations = [unit.kind.nation or "" for unit in scenario.living(side).values()]
    wanted = [each for each in clause.values("nation") if each in nations]
    wanted += sorted(nations, key=nations.count)[-1:]
    family = _ELITE.get(arm) if clause.has("elite") else arm
    pieces = {
        each.nation: each.id for each in in_layer(Layer.UNIT) if (each.side, each.family) == (side, family)
    }
    return sure(next((pieces[each] for each in (*wanted, STAND_INS[side]) if each in pieces), None))


def _is_open(scenario: Scenario, place: Hex) -> bool:
    return place not in scenario.units and "infantry" not in effects_at(scenario, place).impassable


@reader
def paradrop(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    scenario, board = lookup.scenario, lookup.board
    sure(len(clause.sides) < 2 and len(clause.values("round")) < 2)
    side, when = clause.side or Side.ALLIES, clause.number("round")
    when = None if when == 1 or (when and clause.has("before") and when < 2) else when
    sure(when is None or 1 < when <= MAX_ROUNDS)
    tells = "paradrop" if clause.details else None
    if (side, when or 1) in ((Unit(each.piece).side, each.round or 1) for each in scenario.all_paradrops):
        yield Entry(tells=tells)
        return
    told = (clause, *clause.details)
    counts = [each.number("count", "figures") for each in told if not each.has("if|more figures")]
    if not any(counts) and clause.has("rules") and lookup.is_told("paradrop", "count|figures"):
        return  # it only names the rule
    number = sure(next(filter(None, counts), None))
    sure(number <= MAX_ENTRIES)
    places = lookup.named_hexes(clause) or lookup.labelled(clause)
    sure(len(places) < 2)
    guess = not places
    if guess:  # players aim at open ground near the middle
        middle = board.hexes[len(board.hexes) // 2]
        near = lookup.of_kind(*clause.values("terrain")) or board.within(middle, 2)
        room = {at: sum(_is_open(scenario, each) for each in board.within(at, 2)) for at in sorted(near)}
        places = [min(room, key=lambda at: (-room[at], at.distance(middle)))]
    piece = _piece(scenario, side, clause, "infantry")

    def enter(now: Scenario, chosen: tuple[Hex, ...]) -> Scenario:
        """Of the guess and another hex, the other is meant."""
        targets = [each for each in chosen if each not in places] or list(chosen)
        drops = (Paradrop(piece, number, target, round=when) for target in targets[:1])
        return replace(now, paradrops=(*now.paradrops, *drops)[:MAX_ENTRIES])

    summary = ngettext(
        "A paradrop of {n} {side.adjective} unit",
        "A paradrop of {n} {side.adjective} units",
        number,
        side=side,
    )
    summary = tr("{paradrop} in round {round}", paradrop=summary, round=when) if when else summary
    yield Entry(summary, enter, tuple(places), guess, tells=tells)


def _schedule(clause: Clause, unit: Unit) -> list[Arrival]:
    rounds = sorted({*clause.numbers("round")})
    every, last = clause.number("every"), clause.number("last-round")
    roll = faces(clause.values("face"))
    sure(bool(roll) == clause.has("roll|die|dice|if") or (roll and not clause.has("if")))
    if every:
        sure(len(rounds) < 2)
        arrivals = [Arrival(unit, rounds[0] if rounds else every, every, last, roll)]
    else:
        sure(rounds and not last)
        steps = {later - earlier for earlier, later in pairwise(rounds)}
        arrivals = [Arrival(unit, each, roll=roll) for each in rounds]
        if len(steps) == 1:
            arrivals = [Arrival(unit, rounds[0], steps.pop(), rounds[-1], roll)]
    sure(all(0 < each.round <= (each.last or MAX_ROUNDS) for each in arrivals))
    sure(len(arrivals) < MAX_ARRIVALS)
    return arrivals


def _counts_figures(clause: Clause) -> bool:
    """ "4 zombies rise" counts figures, and "4 zombie units" units."""
    return clause.has("count undead") and not clause.has("undead unit")


def _arriving(scenario: Scenario, clause: Clause) -> Unit:
    kinds = {*clause.values("arm"), *clause.values("undead")}
    sure(len(kinds) == 1 and len(clause.values("count")) < 2)
    if clause.has("undead"):
        japanese = {unit.kind.nation for unit in scenario.all_units if unit.role} == {"JP"}
        kind = "dogs" if kinds == {"dogs"} else "gas" if japanese else "zombie"
        unit = edits.undead_of_kind(kind, controlled=False).under(scenario.undead)
    else:
        unit = Unit(_piece(scenario, sure(clause.side), clause, kinds.pop()))
    figures = clause.number("figures", "count") if _counts_figures(clause) else clause.number("figures")
    unit = replace(unit, figures=figures) if figures and figures != unit.strength else unit
    sure(not unit.oversized)
    return unit


@reader
def arrival(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """Of "2 infantry and 1 armor", each kind is a wave of its own."""
    told = clause.whole()
    kinds = re.search(rf"{_SOME_UNITS}(?:(?: and)? {_SOME_UNITS})*", told.row)
    rows = [told.row.replace(kinds[0], each) for each in re.findall(_SOME_UNITS, kinds[0])] if kinds else []
    for row in rows or [told.row]:
        yield from _wave(lookup, replace(told, row=row, addressee=told.side))


def _wave(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    scenario = lookup.scenario
    unit = _arriving(scenario, clause)
    arrivals = _schedule(clause, unit)
    sure(not clause.has("or") or clause.has("face or face"))
    for wave in scenario.arrivals:
        other = wave.arrival
        if (other.round, other.unit.undead) == (arrivals[0].round, unit.undead) and (
            unit.undead or (other.unit.side, other.unit.kind.family) == (unit.side, unit.kind.family)
        ):
            sure(other.rounds(MAX_ROUNDS) == arrivals[0].rounds(MAX_ROUNDS))
            yield Entry(tells=other)
            return
    number = None if _counts_figures(clause) else clause.number("count")
    if clause.has("at|terrain|name"):
        places, guess = lookup.places(clause, clause.values("terrain"))
        if clause.has("edge") and not clause.has("at"):
            places, guess = tuple(at for at in places if at in lookup.baseline(sure(unit.side))), True
    else:
        sure(not unit.undead or clause.has("edge:\\w+"))
        row = lookup.baseline(Side(next(iter(clause.values("edge")), sure(unit.side))))
        middle, guess = row[len(row) // 2], True
        places = tuple(sorted(row, key=lambda at: (not _is_open(scenario, at), at.distance(middle))))
    any_one = not clause.stems.isdisjoint(("any", "either"))
    if clause.has("each (?:empty |marked |this )*(?:terrain|hex|at)") and not any_one:
        sure(number in (None, 1))
    elif len(places) > (number := number or (len(places) if clause.has("at") else 1)):
        places, guess = tuple(sorted(places[:number])), True
    else:
        # Those for whom there is no room on the hex go beside it.
        sure(places and not number % len(places) and len(arrivals) * number // len(places) <= MAX_ARRIVALS)
        arrivals *= number // len(places)

    def enter(now: Scenario, chosen: tuple[Hex, ...]) -> Scenario:
        room = tuple(place for place in chosen if len(now.at(place).arrivals) + len(arrivals) <= MAX_ARRIVALS)
        return edits.with_waves(now, [Wave(each, room) for each in arrivals])

    rounds = listed(dict.fromkeys(map(rounds_in_words, arrivals)))
    summary = tr("Arrivals of {unit}, {rounds}", unit=unit_name(scenario, unit), rounds=rounds)
    yield Entry(summary, enter, places, guess, tells=arrivals[0])
