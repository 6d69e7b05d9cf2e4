"""Objectives, sudden deaths, exits and endings."""

from collections.abc import Iterable, Iterator

from deadfront.board.hexes import Hex
from deadfront.engine.names import NONE, THE_DEAD, EndingKind
from deadfront.engine.position import GOALS
from deadfront.engine.setup.sides import side_number
from deadfront.engine.state import Game
from deadfront.engine.tables import ENDINGS, EndingRule, Goal
from deadfront.scenario import cells
from deadfront.scenario.endings import is_void
from deadfront.scenario.model import Ending, Scenario

_TERMS = ("permanent", "majority", "sole_control", "last_to_occupy", "turn_start")


def lay_out_goals(game: Game, scenario: Scenario) -> None:
    listed = list(objectives(scenario))[:GOALS]
    for index, objective in enumerate(listed):
        rival = index + objective.rival
        objective.rival = rival if objective.rival and rival < len(listed) else NONE
        objective.id = index
        game.goals[index] = objective
    game.goal_count = len(listed)
    for place, marker in scenario.markers:
        if marker.kind.family == "exit" and marker.side:
            side = side_number(marker.side)
            game.start.armies[side].has_exits = True
            for index in _indices(scenario, (place, *marker.group)):
                game.terrain[index].exit[side] = True


def played_endings(scenario: Scenario) -> list[Ending]:
    return [ending for ending in scenario.endings if not is_void(scenario, ending)][:ENDINGS]


def lay_out_endings(game: Game, scenario: Scenario) -> None:
    """In a game against the dead, they win as their side."""
    the_dead = side_number(scenario.dead_side) if scenario.dead_side else THE_DEAD
    for index, ending in enumerate(played_endings(scenario)):
        winner = the_dead if ending.winner == cells.UNDEAD else side_number(ending.winner)
        by = THE_DEAD if ending.by == cells.UNDEAD else side_number(ending.by)
        game.endings[index] = EndingRule(EndingKind[ending.when.upper()], winner, ending.round or 0, by)
        game.ending_count += 1
        for place in _indices(scenario, ending.hexes if ending.when == "reached" else ()):
            game.terrain[place].endings |= 1 << index


def objectives(scenario: Scenario) -> Iterator[Goal]:
    """One for each side that can win it. Here `rival` says how much further on the other side's comes."""
    for each in scenario.sudden_death:
        outright = Goal(side=side_number(each.side), needed=max(each.needed, 1), sudden_death=True)
        yield _on_hexes(outright, scenario, each.hexes)
    for place, marker in scenario.markers:
        rule = marker.objective or cells.Objective()
        needed, terms = rule.hexes_needed or 1, {name: bool(getattr(rule, name)) for name in _TERMS}
        for side, rival in zip(marker.winners, (1, -1) if len(marker.winners) == 2 else (0,), strict=False):
            medal = Goal(side=side_number(side), worth=marker.worth, needed=needed, rival=rival, **terms)
            yield _on_hexes(medal, scenario, (place, *marker.group))


def _indices(scenario: Scenario, places: Iterable[Hex]) -> list[int]:
    return [scenario.board.index[place] for place in dict.fromkeys(places) if place in scenario.board]


def _on_hexes(objective: Goal, scenario: Scenario, places: Iterable[Hex]) -> Goal:
    indices = _indices(scenario, places)
    objective.size, objective.hexes[: len(indices)] = len(indices), indices
    return objective
