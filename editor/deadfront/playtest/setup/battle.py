"""A whole scenario as a game that is ready to be played."""

from functools import cache
from math import comb
from typing import Any, NamedTuple

from deadfront.board.hexes import Direction
from deadfront.board.layout import BREAKTHROUGH, OVERLORD
from deadfront.pieces.values import Side
from deadfront.playtest import program
from deadfront.playtest.comparison import has_undead
from deadfront.playtest.engine.names import ALLIES, NONE, Card
from deadfront.playtest.engine.state import MOST_DICE, MOST_FIGURES, Army, Game, Rules
from deadfront.playtest.engine.survey import survey
from deadfront.playtest.players.style import SENSIBLE, Style, Weights
from deadfront.playtest.setup.cards import lay_out_cards
from deadfront.playtest.setup.goals import lay_out_goals
from deadfront.playtest.setup.sides import SIDES, side_number
from deadfront.playtest.setup.terrain import lay_out_board
from deadfront.playtest.setup.units import Muster
from deadfront.scenario import options
from deadfront.scenario.model import Scenario


class Battle(NamedTuple):
    game: Game
    muster: Muster


def set_up(scenario: Scenario, allies: Weights = SENSIBLE, axis: Weights = SENSIBLE) -> Battle:
    game = Game()
    _choose_rules(game.rules, scenario)
    for army, side, weights in zip(game.first_armies, SIDES, (allies, axis), strict=True):
        _brief(army, scenario, side)
        army.style = Style(**weights)
    lay_out_board(game, scenario)
    for place in options.hexes(scenario, "hill317"):
        game.terrain[scenario.board.index[place]].spotters = game.first_armies[ALLIES].spotters = True
    lay_out_cards(game, options.choice(scenario, "deck_name") in options.OPTIONS["deck_name"].choices)
    lay_out_goals(game, scenario)
    muster = Muster(game, scenario)
    game.kill_odds, game.mean_hits = _odds()
    program.call(survey, game)
    return Battle(game, muster)


def _choose_rules(rules: Rules, scenario: Scenario) -> None:
    rules.overlord, rules.breakthrough = scenario.board is OVERLORD, scenario.board is BREAKTHROUGH
    rules.first = side_number(scenario.first)
    rules.reshuffle = options.flag(scenario, "deck_reshuffling")
    rules.desert = options.flag(scenario, "north_african_desert_rules")
    rules.infantry_exits_double = options.flag(scenario, "infantry_exit_counts_2")
    rules.dusk = options.flag(scenario, "night_visibility_reverse_rule")
    dark = rules.dusk or options.flag(scenario, "night_visibility_rules")
    roller = max(side_number(options.choice(scenario, "night_visibility_team_turn")), ALLIES)
    rules.light_rolled_by = roller if dark else NONE
    for switch in ("battle-back", "exposed-artillery", "halloween", "restless-risen"):
        setattr(rules, switch.replace("-", "_"), switch in scenario.house_rules)
    rules.undead = has_undead(scenario)
    rules.machine_guns = "machine-gun" in scenario.in_use


def _brief(record: Army, scenario: Scenario, side: Side) -> None:
    army, allied = scenario.army(side), side is Side.ALLIES
    record.on_top = scenario.top is side
    record.back = Direction.NE if record.on_top else Direction.SW
    record.target, record.medals = army.medals, army.medals_won
    record.first_hand, record.full_hand = army.cards, max(army.cards, army.full_hand or 0)
    record.aside, record.last_play.repeats = NONE, Card.AMBUSH
    record.air_dice = 2 if allied or scenario.board is BREAKTHROUGH else 1
    record.commissar = options.choice(scenario, "russian_commissar_rule") == side.upper()
    record.commissar &= scenario.board is not OVERLORD
    record.gung_ho = allied and options.flag(scenario, "gung_ho")
    record.high_command = not allied and options.flag(scenario, "italy_high_command")
    record.air_strikes = options.choice(scenario, "air_strikes_rules") == side.upper()
    record.air_strikes |= not allied and "blitz" in scenario.house_rules
    record.exits_needed = exits_needed(scenario, side)


def exits_needed(scenario: Scenario, side: Side) -> int:
    rule = scenario.options.get("must_have_unit_exit")
    if not isinstance(rule, dict) or str(rule.get("side")).lower() != side:
        return 0
    count = str(rule.get("min_nbr_units"))
    return int(count) if count.isdecimal() and len(count) < 3 else 1


@cache
def _odds() -> tuple[Any, Any]:
    """The chance of a kill and the mean figures lost, by sides that hit, dice and figures."""
    table = type(Game().kill_odds)
    kill_odds, mean_hits = table(), table()
    for sides in range(7):
        for dice in range(MOST_DICE + 1):
            chances = [
                comb(dice, n) * sides**n * (6 - sides) ** (dice - n) / 6**dice for n in range(dice + 1)
            ]
            for figures in range(MOST_FIGURES + 1):
                kill_odds[sides][dice][figures] = sum(chances[figures:])
                mean_hits[sides][dice][figures] = sum(min(n, figures) * p for n, p in enumerate(chances))
    return kill_odds, mean_hits
