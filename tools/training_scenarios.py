"""What the automatic players train on: a folder's scenarios, as they are and with random changes."""

import datetime
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from deadfront.board.hexes import Hex
from deadfront.board.layout import STANDARD, Face
from deadfront.convert.converter import ConversionError, ConversionOptions, convert
from deadfront.formats.files import load, scenario_files
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import UNDEAD, Arrival, Marker, Objective
from deadfront.scenario.model import Ending, Scenario, SuddenDeath
from deadfront.scenario.prose.played import as_played

PUBLISHED_RATES = "2", "5", "15", "24", "25", "9596"  # these check the estimate
UNSEEN = "17", "1290", "1346", "1413", "4246", "7271", "9579", "12500", "12508"  # and these the player
VERSIONS = 8  # of each; half as many on the larger boards, whose games are long


def scenarios(folder: Path, beaches: int, dice: random.Random) -> list[Scenario]:
    found = []
    for path in sorted(scenario_files(folder)):
        if path.name.split("-")[0] not in PUBLISHED_RATES + UNSEEN:
            scenario = as_played(load(path)).scenario
            versions = VERSIONS if scenario.board is STANDARD else VERSIONS // 2
            versions *= beaches if scenario.face is Face.BEACH else 1
            found += [scenario, *(_changed(scenario, dice) for _ in range(versions - 1))]
    return found


def _changed(scenario: Scenario, dice: random.Random) -> Scenario:
    for side in Side:
        army = scenario.army(side)
        cards, medals = (max(each + dice.choice((-1, 0, 0, 1)), 3) for each in (army.cards, army.medals))
        scenario = edits.update_army(scenario, side, cards=cards, medals=medals)
    if scenario.dead_side:
        return scenario
    if dice.random() < 0.7:
        scenario = _redeployed(scenario, dice)
    add = _with_undead if dice.random() < 0.35 else _with_goal
    return add(scenario, dice.choice(list(Side)), dice)


def _with_goal(scenario: Scenario, side: Side, dice: random.Random) -> Scenario:
    """Or, as often, with none."""
    hexes, roll = _ground_of(scenario, side.enemy, dice), dice.randrange(14)
    if roll < 2:
        needed = dice.randint(1, 3)
        chance = SuddenDeath(side, needed, hexes[: needed + dice.randint(0, 2)])
        return replace(scenario, sudden_death=(*scenario.sudden_death, chance))
    if roll < 4:
        medal = Marker(f"{side.adjective.lower()}-medal", objective=Objective(permanent=roll == 2))
        return edits.add_marker(scenario, hexes[0], medal)
    if roll < 6:
        endings = [
            Ending("round", side.enemy, dice.randint(8, 16)),
            Ending("reached", side, by=side, hexes=hexes[:1]),
            Ending("destroyed", side, hexes=tuple(scenario.living(side.enemy))[:2]),
        ]
        return replace(scenario, endings=(*scenario.endings, dice.choice(endings)))
    if roll < 7:
        row = scenario.board.hexes[-1].row if scenario.top is side else 0
        edge = dice.choice([place for place in scenario.board.hexes if place.row == row])
        return edits.add_marker(scenario, edge, Marker("exit", "exit", side))
    return scenario


def _with_undead(scenario: Scenario, side: Side, dice: random.Random) -> Scenario:
    """A conversion or a siege, often with other numbers for the undead."""
    converted = dice.random() < 0.55
    if converted:
        with suppress(ConversionError):
            scenario = convert(scenario, ConversionOptions(date=datetime.date(1944, 6, 6))).scenario
    else:
        scenario = edits.update_army(_siege(scenario, side, dice), side.enemy, medals=dice.randint(3, 8))
        near = [place for post in scenario.living(side) for place in scenario.board.within(post, 1)]
        if near and dice.random() < 0.5:
            guard = Ending("reached", UNDEAD, by=UNDEAD, hexes=(dice.choice(near),))
            scenario = replace(scenario, endings=(*scenario.endings, guard))
    hurt_by = (
        *dice.choice(((), (), (DieFace.INFANTRY,))),
        DieFace.GRENADE,
        *dice.choice(((), (DieFace.STAR,))),
    )
    numbers = {"move": dice.choice((1, 2, 2, 3)), "figures": dice.randint(2, 4), "medals": dice.randrange(2)}
    rules = scenario.undead.updated("zombie", hurt_by=hurt_by, **numbers)
    return edits.set_undead(scenario, rules) if dice.random() < (0.25 if converted else 0.7) else scenario


def _redeployed(scenario: Scenario, dice: random.Random) -> Scenario:
    """Some units are gone, and some start on like ground nearby, so that no set-up is learned by heart."""
    losses = dice.choice((0, 0, 0.1, 0.1, 0.2, 0.3, 0.5, 0.8))
    for side in Side:
        posts = list(scenario.living(side))
        for place in dice.sample(posts, len(posts))[2:]:
            unit, near = scenario.at(place).unit, [h for h in scenario.board.hexes if h.distance(place) <= 2]
            goal = dice.choice(near)
            if dice.random() < losses:
                scenario = edits.update_cell(scenario, place, unit=None)
            elif scenario.at(goal) == replace(scenario.at(place), unit=None):
                scenario = edits.update_cell(edits.update_cell(scenario, place, unit=None), goal, unit=unit)
        medals = min(scenario.army(side.enemy).medals, len(scenario.living(side)))
        scenario = edits.update_army(scenario, side.enemy, medals=medals) if losses else scenario
    return scenario


def _ground_of(scenario: Scenario, side: Side, dice: random.Random) -> tuple[Hex, ...]:
    """A few hexes that are nearer its units than the enemy's, if there are any."""

    def gap(place: Hex, of: Side) -> int:
        return min(map(place.distance, scenario.living(of)), default=0)

    hexes = dice.sample(scenario.board.hexes, 30)
    return tuple(sorted(hexes, key=lambda place: gap(place, side) + 1 >= gap(place, side.enemy)))


def _siege(scenario: Scenario, side: Side, dice: random.Random) -> Scenario:
    """The dead take the enemy's place, and more of them keep coming."""
    stray, posts = edits.undead_unit("stray"), list(scenario.living(side.enemy))
    for place in posts:
        scenario = edits.update_cell(scenario, place, unit=stray if dice.random() < 0.6 else None)
    for place in posts[:: dice.randint(2, 4)]:
        scenario = edits.update_cell(scenario, place, arrivals=(Arrival(stray, 2, dice.randint(2, 4)),))
    return replace(scenario, endings=(Ending("round", side, dice.randint(8, 18)),))
