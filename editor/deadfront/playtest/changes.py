"""Small changes that should help the weaker side. How much they do is for `balance` to measure."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.convert.converter import rearrangements
from deadfront.i18n import N_, tr
from deadfront.pieces.house import ROLES
from deadfront.pieces.undead import LIMITS
from deadfront.pieces.values import Layer, Side
from deadfront.playtest.results import Lock, Result
from deadfront.rules.checker import check
from deadfront.scenario import edits
from deadfront.scenario.aid import undead_kinds
from deadfront.scenario.cells import UNDEAD, Unit
from deadfront.scenario.edits import Edit
from deadfront.scenario.endings import winner_of
from deadfront.scenario.ground import effects_at, objective_hexes
from deadfront.scenario.model import MAX_ROUNDS, MOST_MEDALS, Scenario
from deadfront.scenario.settings import SETTINGS, Setting, rebalanced
from deadfront.scenario.wording import hex_list
from deadfront.wording import listed

_MAX_CARDS = 12
_MIN_CARDS_OR_MEDALS = 2
_STEPS = {"cards": range(-3, 4), "medals": range(-4, 5), "dice": range(-1, 3), "move": range(2)}
_DUG_IN = 2  # units
_REARRANGEMENTS = 8
_ADDITIONS = {
    "infantry": N_("Add {side.adjective} infantry on {hex}"),
    "armor": N_("Add {side.adjective} armor on {hex}"),
}
_REMOVALS = {
    "infantry": N_("Remove the {side.adjective} infantry on {hex}"),
    "armor": N_("Remove the {side.adjective} armor on {hex}"),
    "artillery": N_("Remove the {side.adjective} artillery on {hex}"),
}


class BalanceChange(NamedTuple):
    kind: str  # only the best of a kind is suggested
    lock: Lock
    text: str
    edit: Edit
    hexes: tuple[Hex, ...] = ()


def changes(scenario: Scenario, weaker: Side, result: Result) -> Iterator[BalanceChange]:
    yield from _settings(scenario, weaker)
    for step in (1, 2):
        yield from _last_rounds(scenario, weaker, step)
    yield from _rearrangements(scenario)
    yield from _undead_withdrawals(scenario, weaker.enemy)
    yield from _reinforcements(scenario, weaker)
    yield from _withdrawals(scenario, weaker.enemy)
    yield from _sandbags(scenario, weaker, result)


def faults(scenario: Scenario) -> int:
    return sum(finding.fails(True) for finding in check(scenario))


def allowed_steps(scenario: Scenario, undead_too: bool) -> dict[Setting, list[int]]:
    """How far each setting may go and still make sense, break no rule, and agree with the texts."""
    before, allowed = faults(scenario), {}
    for setting in SETTINGS:
        if isinstance(setting.owner, Side) or (undead_too and setting.owner in undead_kinds(scenario)):
            now, values = setting.value(scenario), _sensible_values(scenario, setting)
            allowed[setting] = [
                step
                for step in _STEPS[setting.key]
                if step and now + step in values
                if faults(rebalanced(scenario, {setting: now + step})) <= before
            ]
    return {setting: steps for setting, steps in allowed.items() if steps}


def _sensible_values(scenario: Scenario, setting: Setting) -> range:
    side = setting.owner
    if not isinstance(side, Side):
        return range(LIMITS[setting.key][0], LIMITS[setting.key][1] + 1)
    army = scenario.army(side)
    if setting.key == "cards":  # a hand that grows is a rule of the battle
        fixed = side is scenario.dead_side or army.full_hand
        return range(0) if fixed else range(_MIN_CARDS_OR_MEDALS, _MAX_CARDS + 1)
    enemies = sum(unit.worth for unit in scenario.living(side.enemy).values())
    most = army.medals if army.kills_score_nothing else max(army.medals, enemies)
    return range(max(_MIN_CARDS_OR_MEDALS, army.medals_won + 1), most + 1)


def _settings(scenario: Scenario, weaker: Side) -> Iterator[BalanceChange]:
    """A step or two. Whom the undead's numbers favour is found only by playing, so they go both ways."""
    for setting, steps in allowed_steps(scenario, undead_too=True).items():
        now, of_undead = setting.value(scenario), not isinstance(setting.owner, Side)
        more_helps = (setting.owner is weaker) == (setting.key == "cards")
        lock = Lock.NUMBERS if of_undead else Lock(setting.key)
        for step in sorted(steps, key=abs):
            if abs(step) <= 2 and (of_undead or (step > 0) == more_helps):
                text = setting.change_text(scenario, now, now + step)
                yield BalanceChange(lock, lock, text, partial(setting.updated, value=now + step))


def _rearrangements(scenario: Scenario) -> Iterator[BalanceChange]:
    for other in islice(rearrangements(scenario), _REARRANGEMENTS):
        moved = {at: other.at(at) for at in scenario.units | other.units if other.at(at) != scenario.at(at)}
        taken = {at: cell.unit.role for at, cell in moved.items() if cell.unit and cell.unit.role}
        parts = (
            tr("{role} to {hexes}", role=role.name.lower(), hexes=hex_list(scenario, places))
            for role in ROLES.values()
            if (places := [at for at in taken if taken[at] == role.id])
        )
        edit = partial(edits.set_cells, changes=moved)
        text = tr("Move the {moves}", moves="; ".join(parts))
        yield BalanceChange("placement", Lock.PLACEMENT, text, edit, tuple(taken))


def _last_rounds(scenario: Scenario, weaker: Side, step: int) -> Iterator[BalanceChange]:
    """An earlier end, if the clock is on its side, or a later one if it is on the other's."""
    for index, ending in enumerate(scenario.endings):
        if ending.round and ending.winner != MOST_MEDALS:
            own = winner_of(scenario, ending) == (UNDEAD if weaker is scenario.dead_side else weaker)
            last = ending.round + (-step if own else step)
            endings = (*scenario.endings[:index], ending._replace(round=last), *scenario.endings[index + 1 :])
            if 1 <= last <= MAX_ROUNDS:
                text = tr("End the game after round {new} instead of {old}", new=last, old=ending.round)
                yield BalanceChange("rounds", Lock.ROUNDS, text, partial(replace, endings=endings))


def _undead_withdrawals(scenario: Scenario, side: Side) -> Iterator[BalanceChange]:
    """Against the dead: the unit of theirs that starts nearest the living, or the furthest."""
    living = scenario.living()
    undead = [place for place, unit in scenario.units.items() if unit.undead and unit.side is side]
    if side is scenario.dead_side and living and len(undead) > 1:
        undead.sort(key=lambda place: min(map(place.distance, living)))
        for place in (undead[0], undead[-1]):
            text = tr("Remove the undead on {hex}", hex=scenario.board.name(place))
            yield _removal("undead-withdrawal", Lock.PLACEMENT, text, place)


def _removal(kind: str, lock: Lock, text: str, place: Hex) -> BalanceChange:
    edit = partial(edits.erase, place=place, layer=Layer.UNIT)
    return BalanceChange(kind, lock, text, edit, (place,))


def _plain_units(scenario: Scenario, side: Side) -> dict[Hex, Unit]:
    """The rearmost first."""
    units = [(place, unit) for place, unit in scenario.living(side).items() if unit.troops and not unit.role]
    return dict(units if scenario.top is side else reversed(units))


def _reinforcements(scenario: Scenario, side: Side) -> Iterator[BalanceChange]:
    """One more of the side's infantry and one more of its armor, each beside the rearmost of its kind."""
    units, taken = _plain_units(scenario, side), objective_hexes(scenario)
    hostile = [place for place, unit in scenario.units.items() if unit.side is not side or unit.undead]
    for arm, message in _ADDITIONS.items():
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
            text = tr(message, side=side, hex=scenario.board.name(place))
            edit = partial(edits.update_cell, place=place, unit=unit)
            yield BalanceChange("reinforcement", Lock.UNITS, text, edit, (place,))


def _withdrawals(scenario: Scenario, side: Side) -> Iterator[BalanceChange]:
    """The rearmost unit of each arm, if that leaves enough for the enemy to win its medals from."""
    units = _plain_units(scenario, side)
    if len(scenario.living(side)) <= scenario.army(side.enemy).medals:
        return
    rearmost = {
        unit.troops.arm: place for place, unit in reversed(units.items()) if unit.troops and unit.troops.arm
    }
    for arm, place in rearmost.items():
        text = tr(_REMOVALS[arm], side=side, hex=scenario.board.name(place))
        yield _removal("withdrawal", Lock.UNITS, text, place)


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
        names = listed(scenario.board.names(places))
        text = tr("Give sandbags to the {side.adjective} infantry on {hexes}", side=side, hexes=names)
        yield BalanceChange("sandbags", Lock.UNITS, text, partial(_dig_in, places), places)


def _dig_in(places: tuple[Hex, ...], scenario: Scenario) -> Scenario:
    for place in places:
        scenario = edits.place_piece(scenario, place, "sandbags")
    return scenario
