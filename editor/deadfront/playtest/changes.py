"""Small changes that should help the weaker side. How much they do is for `balance` to measure."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.pieces.values import Layer, Side
from deadfront.playtest.results import Result
from deadfront.scenario import edits
from deadfront.scenario.cells import UNDEAD, Unit
from deadfront.scenario.edits import Edit
from deadfront.scenario.endings import winner_of
from deadfront.scenario.ground import effects_at, objective_hexes
from deadfront.scenario.model import MAX_ROUNDS, MOST_MEDALS, Scenario
from deadfront.wording import counted

_MAX_CARDS = 12
_MIN_CARDS_OR_MEDALS = 2
_DUG_IN = 2  # units


class BalanceChange(NamedTuple):
    kind: str
    text: str
    edit: Edit
    hexes: tuple[Hex, ...] = ()


def changes(scenario: Scenario, weaker: Side, result: Result) -> Iterator[BalanceChange]:
    for step in (1, 2):
        yield from _cards(scenario, weaker, step)
        yield from _cards(scenario, weaker.enemy, -step)
        yield from _medals(scenario, weaker, -step)
        yield from _medals(scenario, weaker.enemy, step)
        yield from _last_rounds(scenario, weaker, step)
    yield from _undead_withdrawals(scenario, weaker.enemy)
    yield from _reinforcements(scenario, weaker)
    yield from _withdrawals(scenario, weaker.enemy)
    yield from _sandbags(scenario, weaker, result)


def _cards(scenario: Scenario, side: Side, step: int) -> Iterator[BalanceChange]:
    army = scenario.army(side)
    if _MIN_CARDS_OR_MEDALS <= army.cards + step <= _MAX_CARDS and side is not scenario.dead_side:
        full_hand = army.full_hand and max(army.full_hand, army.cards) + step
        edit = partial(edits.update_army, side=side, cards=army.cards + step, full_hand=full_hand)
        yield BalanceChange(
            "cards",
            f"Deal the {side.adjective} player {army.cards + step} cards instead of {army.cards}",
            edit,
        )


def _medals(scenario: Scenario, side: Side, step: int) -> Iterator[BalanceChange]:
    medals = scenario.army(side).medals
    within_reach = sum(unit.worth for unit in scenario.living(side.enemy).values())
    if _MIN_CARDS_OR_MEDALS <= medals + step <= max(medals, within_reach):
        needs = "The dead need" if side is scenario.dead_side else f"The {side.adjective} player needs"
        text = f"{needs} {counted(medals + step, 'medal')} instead of {medals}"
        yield BalanceChange("medals", text, partial(edits.update_army, side=side, medals=medals + step))


def _last_rounds(scenario: Scenario, weaker: Side, step: int) -> Iterator[BalanceChange]:
    """An earlier end, if the clock is on its side, or a later one if it is on the other's."""
    for index, ending in enumerate(scenario.endings):
        if ending.round and ending.winner != MOST_MEDALS:
            own = winner_of(scenario, ending) == (UNDEAD if weaker is scenario.dead_side else weaker)
            last = ending.round + (-step if own else step)
            endings = (*scenario.endings[:index], ending._replace(round=last), *scenario.endings[index + 1 :])
            if 1 <= last <= MAX_ROUNDS:
                text = f"End the game after round {last} instead of {ending.round}"
                yield BalanceChange("last round", text, partial(replace, endings=endings))


def _undead_withdrawals(scenario: Scenario, side: Side) -> Iterator[BalanceChange]:
    """Against the dead: the unit of theirs that starts nearest the living, or the furthest."""
    living = scenario.living()
    undead = [place for place, unit in scenario.units.items() if unit.undead and unit.side is side]
    if side is scenario.dead_side and living and len(undead) > 1:
        undead.sort(key=lambda place: min(map(place.distance, living)))
        for place in (undead[0], undead[-1]):
            text = f"Remove the undead on {scenario.board.name(place)}"
            yield BalanceChange(
                "withdrawal", text, partial(edits.erase, place=place, layer=Layer.UNIT), (place,)
            )


def _plain_units(scenario: Scenario, side: Side) -> dict[Hex, Unit]:
    """The rearmost first."""
    units = [(place, unit) for place, unit in scenario.living(side).items() if unit.troops and not unit.role]
    return dict(units if scenario.top is side else reversed(units))


def _reinforcements(scenario: Scenario, side: Side) -> Iterator[BalanceChange]:
    """One more of the side's infantry and one more of its armor, each beside the rearmost of its kind."""
    units, taken = _plain_units(scenario, side), objective_hexes(scenario)
    hostile = [place for place, unit in scenario.units.items() if unit.side is not side or unit.undead]
    for arm in ("infantry", "armor"):
        spots = (
            (near, unit)
            for place, unit in units.items()
            if unit.troops and unit.troops.arm == arm
            for near in scenario.board.neighbours[place]
            if near not in scenario.units and near not in taken and not scenario.at(near).markers
            if arm not in effects_at(scenario, near).impassable
            if all(near.distance(other) > 1 for other in hostile)
        )
        if spot := next(spots, None):
            place, unit = spot
            text = f"Add {side.adjective} {arm} on {scenario.board.name(place)}"
            yield BalanceChange(
                "reinforcement", text, partial(edits.update_cell, place=place, unit=unit), (place,)
            )


def _withdrawals(scenario: Scenario, side: Side) -> Iterator[BalanceChange]:
    """The rearmost unit of each arm, if that leaves enough for the enemy to win its medals from."""
    units = _plain_units(scenario, side)
    if len(scenario.living(side)) <= scenario.army(side.enemy).medals:
        return
    rearmost = {
        unit.troops.arm: place for place, unit in reversed(units.items()) if unit.troops and unit.troops.arm
    }
    for arm, place in rearmost.items():
        text = f"Remove the {side.adjective} {arm} on {scenario.board.name(place)}"
        yield BalanceChange("withdrawal", text, partial(edits.erase, place=place, layer=Layer.UNIT), (place,))


def _sandbags(scenario: Scenario, side: Side, result: Result) -> Iterator[BalanceChange]:
    """For the infantry without cover that stands where most units fall."""
    exposed = [
        place
        for place, unit in _plain_units(scenario, side).items()
        if unit.is_infantry and not scenario.at(place).obstacle and not scenario.at(place).structure
        if not any(effects_at(scenario, place).cover) and not effects_at(scenario, place).all_water
    ]
    places = tuple(sorted(exposed, key=lambda place: -result.deaths[place])[:_DUG_IN])
    if places:
        names = " and ".join(scenario.board.names(places))
        yield BalanceChange(
            "sandbags",
            f"Give sandbags to the {side.adjective} infantry on {names}",
            partial(_dig_in, places),
            places,
        )


def _dig_in(places: tuple[Hex, ...], scenario: Scenario) -> Scenario:
    for place in places:
        scenario = edits.place_piece(scenario, place, "sandbags")
    return scenario
