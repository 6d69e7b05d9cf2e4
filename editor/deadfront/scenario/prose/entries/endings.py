"""Rules that end the game: sudden death, a last round, and units destroyed or arrived."""

import re
from collections.abc import Iterator
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.endings import ending_sentence, is_void, winner_of
from deadfront.scenario.model import MAX_ROUNDS, MOST_MEDALS, Ending, Scenario, SuddenDeath
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import Entry, reader, setting, with_added
from deadfront.scenario.prose.entries.medals import confirmed
from deadfront.scenario.prose.lookup import Lookup, sure

_OUTCOME = re.compile(
    r"side:(\w+)(?: (?:nation:\w+|now|unit|sudden))* (win|lose)|\bwin side:(\w+)(?: nation:\w+)?$"
)


def _winner(clause: Clause) -> str:
    """The one side that is said to win, or whose enemy is said to lose."""
    winners = {
        last or (side if outcome == "win" else Side(side).enemy)
        for side, outcome, last in _OUTCOME.findall(clause.row)
    }
    if clause.has("everyone lose"):
        winners.add(UNDEAD)
    if not winners and not clause.has("lose|not"):  # "If the Allies hold it, they win"
        winners = {sure(clause.side)}
    sure(len(winners) == 1)
    return str(winners.pop())


def _goal(lookup: Lookup, clause: Clause) -> tuple[tuple[Hex, ...], bool]:
    kinds = clause.values("terrain") + ["tents"] * clause.has("is:headquarters")
    if clause.has("medal") and not clause.has("at"):
        marked = {
            at for place, marker in lookup.scenario.markers if marker.winners for at in (place, *marker.group)
        }
        named = lookup.features(lookup.labelled(clause)) or lookup.of_kind(*kinds)
        return tuple(sorted(sure(marked & named or marked))), not marked & named and len(marked) > 1
    return lookup.places(clause, kinds)


@reader
def sudden_death(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    sure(clause.has("end game now|if ~ end game and") or not clause.has("end game"))
    sure((winner := _winner(clause)) in tuple(Side))
    side = Side(winner)
    holders = re.findall(r"side:(\w+)(?: (?:nation:\w+|unit|count:1))* (?:hold|enter)", clause.row)
    sure(holders == [side] or (not holders and not clause.has("lose") and len(clause.sides) == 1))
    stated = [each for each in lookup.scenario.sudden_death if each.side is side]
    need = clause.number("need")
    if clause.has("medal"):  # its marker shows where, and wins no more than the game
        yield from confirmed(lookup.scenario, _goal(lookup, clause)[0])
    if any(need in (None, each.needed) for each in stated) and not clause.has("at"):
        yield Entry(tells=stated[0])
        return
    places, guess = _goal(lookup, clause)
    if any({*places} & {*each.hexes} for each in stated):
        yield Entry(tells=sure(next((each for each in stated if need in (None, each.needed)), None)))
        return
    any_one = clause.has("enter|or|each|count:1") and not clause.has("need:all")
    guess |= len(places) > 1 and not (need or any_one or clause.has("need:all|at|hexes"))
    sure((need or 1) <= len(places))

    def on(chosen: tuple[Hex, ...]) -> SuddenDeath:
        return SuddenDeath(side, min(need or (1 if any_one else len(chosen)), len(chosen)), chosen)

    def enter(now: Scenario, chosen: tuple[Hex, ...]) -> Scenario:
        return with_added("sudden_death", on(chosen), now) if chosen else now

    summary = (
        tr("Sudden death: the {side:Allies win|Axis wins} by holding {n:hex/hexes}", side=side, n=need or 1)
        if need or any_one
        else tr("Sudden death: the {side:Allies win|Axis wins} by holding every hex", side=side)
    )
    yield Entry(summary, enter, places, guess, tells=on(places))


def _ending(scenario: Scenario, ending: Ending) -> Entry:
    sure(not is_void(scenario, ending))
    alike = [
        each for each in scenario.endings if each._replace(winner=ending.winner, round=ending.round) == ending
    ]
    winner = winner_of(scenario, ending)
    same = [each for each in alike if each.round == ending.round and winner_of(scenario, each) == winner]
    sure(same or not alike)
    summary = ending_sentence(scenario, ending).rstrip(".")
    return setting(summary, same, partial(with_added, "endings", ending), tells=next(iter(same), ending))


@reader
def time_limit(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    told = clause.whole()
    rounds = {*clause.numbers("round", "turns", "last-round")}
    sure(len(rounds) == 1 and 0 < min(rounds) <= MAX_ROUNDS and told.has("win|lose"))
    sure(not told.has("medal") or told.has("most medal"))
    sure(not told.has("not") or told.has("if (?:side |nation )*not (?:side )?win"))
    sure(not told.has("if") or told.has("if (?:side |nation )*not (?:side )?win|last|if (?:end )?round"))
    winner = MOST_MEDALS if told.has("most medal") else _winner(told)
    sure(winner != MOST_MEDALS or not told.sides)
    yield _ending(lookup.scenario, Ending("round", winner, round=min(rounds)))


@reader
def destroyed(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    scenario, roles = lookup.scenario, clause.values("role") + clause.values("undead")
    if places := lookup.named_hexes(clause):
        ending = Ending("destroyed", _winner(clause), hexes=tuple(places))
    else:
        sure(len(roles) == 1)
        role = UNDEAD if roles == ["zombie"] else roles[0]
        # "If a controller is destroyed", where there are two, is no ending that we have.
        sure(clause.has("all|each|both|last") or sum(unit.is_a(role) for unit in scenario.all_units) == 1)
        ending = Ending("destroyed", _winner(clause), role=role)
    yield _ending(scenario, ending)


@reader
def reached(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    scenario = lookup.scenario
    winner = UNDEAD if clause.has("lose") and scenario.dead_side else _winner(clause)
    ending = Ending("reached", winner, by=UNDEAD)
    sure(not is_void(scenario, ending))
    if stated := [each for each in scenario.endings if each.by == UNDEAD]:
        sure(winner_of(scenario, stated[0]) == winner_of(scenario, ending))
        yield Entry(tells=stated[0])
        return
    places, guess = _goal(lookup, clause)
    yield Entry(
        tr("An ending, when the undead reach a hex"),
        lambda now, chosen: with_added("endings", ending._replace(hexes=chosen), now) if chosen else now,
        places,
        guess,
        tells=ending._replace(hexes=places),
    )
