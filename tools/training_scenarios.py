"""What the automatic players train on: a folder's scenarios, as they are and with random changes."""

import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from deadfront.board.hexes import Hex
from deadfront.board.layout import STANDARD
from deadfront.convert.converter import ConversionError, ConversionOptions, convert
from deadfront.formats.files import load, scenario_files
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Marker, Objective
from deadfront.scenario.model import Ending, Scenario, SuddenDeath
from deadfront.scenario.prose.played import as_played

PUBLISHED_RATES = "2", "5", "15", "24", "25", "9596"  # these check the estimate
UNSEEN = "17", "1290", "1346", "1413", "4246", "7271", "9579", "12500", "12508"  # and these the player
VERSIONS = 8  # of each; half as many on the larger boards, whose games are long


def scenarios(folder: Path, seed: int) -> list[Scenario]:
    dice, found = random.Random(seed), []
    for path in sorted(scenario_files(folder)):
        if path.name.split("-")[0] not in PUBLISHED_RATES + UNSEEN:
            scenario = as_played(load(path)).scenario
            versions = VERSIONS if scenario.board is STANDARD else VERSIONS // 2
            found += [scenario, *(changed(scenario, dice) for _ in range(versions - 1))]
    return found


def changed(scenario: Scenario, dice: random.Random) -> Scenario:
    for side in Side:
        army = scenario.army(side)
        cards, medals = (max(each + dice.choice((-1, 0, 0, 1)), 3) for each in (army.cards, army.medals))
        scenario = edits.update_army(scenario, side, cards=cards, medals=medals)
    if scenario.dead_side:
        return scenario
    side, roll = dice.choice(list(Side)), dice.randrange(14)
    hexes = _ground_of(scenario, side.enemy, dice)
    if roll < 2:
        chance = SuddenDeath(side, dice.randint(2, 3), hexes[: dice.randint(3, 4)])
        return replace(scenario, sudden_death=(*scenario.sudden_death, chance))
    if roll < 4:
        medal = Marker(f"{side.adjective.lower()}-medal", objective=Objective(permanent=roll == 2))
        return edits.update_cell(scenario, hexes[0], markers=(medal,))
    if roll < 6:
        endings = [
            Ending("round", side.enemy, dice.randint(8, 16)),
            Ending("reached", side, by=side, hexes=hexes[:1]),
            Ending("destroyed", side, hexes=tuple(scenario.living(side.enemy))[:2]),
        ]
        return replace(scenario, endings=(*scenario.endings, dice.choice(endings)))
    if roll < 8:
        with suppress(ConversionError):
            return convert(scenario, ConversionOptions()).scenario
    return _siege(scenario, side, dice) if roll == 8 else scenario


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
