"""A whole scenario as a game's record."""

from collections.abc import Mapping

from deadfront.board.hexes import Direction, Hex
from deadfront.board.layout import BREAKTHROUGH, OVERLORD
from deadfront.engine.names import ALLIES, DAYLIGHT, NONE, CardKind
from deadfront.engine.position import ArmyState
from deadfront.engine.setup.cards import lay_out_cards
from deadfront.engine.setup.goals import lay_out_endings, lay_out_goals
from deadfront.engine.setup.sides import SIDES, side_number
from deadfront.engine.setup.terrain import lay_out_board
from deadfront.engine.setup.units import UnitBuilder, symbols
from deadfront.engine.state import Game
from deadfront.engine.tables import Rules
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Side
from deadfront.scenario import options
from deadfront.scenario.gas_labels import has_gas_label
from deadfront.scenario.model import Scenario
from deadfront.scenario.special_rules import exits_needed, headquarters, recovery_dice

UNDEAD_ROLES = tuple(role.id for role in ROLES.values() if role.rule_set in ("zombies", "halloween"))


def lay_out_game(game: Game, scenario: Scenario, leaders: Mapping[Hex, Hex]) -> UnitBuilder:
    """`leaders` has the leader of each undead unit that starts under control. Run `fill_tables` next."""
    _choose_rules(game.rules, scenario)
    game.start.visibility = DAYLIGHT if game.rules.light_rolled_by == NONE or game.rules.dusk else 1
    for army, side in zip(game.start.armies, SIDES, strict=True):
        _fill_army(army, scenario, side)
    lay_out_board(game, scenario)
    for place in options.hexes(scenario, "hill317"):
        game.terrain[scenario.board.index[place]].spotters = game.start.armies[ALLIES].spotters = True
    for place, owner in headquarters(scenario).items():
        game.terrain[scenario.board.index[place]].headquarters[side_number(owner)] = True
    for place, dice in recovery_dice(scenario).items():
        game.terrain[scenario.board.index[place]].recovery = dice or NONE
    grounded = options.choice(scenario, "deck_name") in options.OPTIONS["deck_name"].choices
    lay_out_cards(game, grounded, scenario.card_rules)
    lay_out_goals(game, scenario)
    builder = UnitBuilder(scenario)
    builder.lay_out(game, leaders)
    lay_out_endings(game, scenario)
    return builder


def has_undead(scenario: Scenario) -> bool:
    """Whether any are on the board or may rise."""
    may_rise = "halloween" in scenario.house_rules or any(map(has_gas_label, scenario.cells.values()))
    return may_rise or not scenario.in_use.isdisjoint(UNDEAD_ROLES)


def rules_field(switch: str) -> str | None:
    """The field of `Rules` that a house-rule switch turns on, if there is one."""
    name = switch.replace("-", "_")
    return name if hasattr(Rules, name) else None


def _choose_rules(rules: Rules, scenario: Scenario) -> None:
    rules.overlord, rules.breakthrough = scenario.board is OVERLORD, scenario.board is BREAKTHROUGH
    dead = scenario.dead_side
    rules.first, rules.dead_side = side_number(dead.enemy if dead else scenario.first), side_number(dead)
    rules.reshuffle = options.flag(scenario, "deck_reshuffling")
    rules.desert = options.flag(scenario, "north_african_desert_rules")
    rules.infantry_exits_double = options.flag(scenario, "infantry_exit_counts_2")
    rules.dusk = options.flag(scenario, "night_visibility_reverse_rule")
    dark = rules.dusk or options.flag(scenario, "night_visibility_rules")
    roller = max(side_number(options.choice(scenario, "night_visibility_team_turn")), ALLIES)
    rules.light_rolled_by = (rules.first if dead else roller) if dark else NONE
    for name in filter(None, map(rules_field, scenario.house_rules)):
        setattr(rules, name, True)
    rules.zombies_led, rules.packs_led = scenario.undead.controller.units, scenario.undead.handler.units
    rules.rises_on = symbols(scenario.undead.gas.rises_on)
    rules.undead = has_undead(scenario)
    rules.machine_guns = "machine-gun" in scenario.in_use


def _fill_army(record: ArmyState, scenario: Scenario, side: Side) -> None:
    army, allied = scenario.army(side), side is Side.ALLIES
    record.on_top = scenario.top is side
    record.back = Direction.NE if record.on_top else Direction.SW
    record.target, record.medals = army.medals, army.medals_won
    record.first_hand, record.full_hand = army.cards, max(army.cards, army.full_hand or 0)
    record.attrition, record.kills_score_nothing = army.attrition, army.kills_score_nothing
    record.repeats = CardKind.AMBUSH
    record.air_dice = 2 if allied or scenario.board is BREAKTHROUGH else 1
    record.commissar = options.choice(scenario, "russian_commissar_rule") == side.upper()
    record.commissar &= scenario.board is not OVERLORD
    record.gung_ho = allied and options.flag(scenario, "gung_ho")
    record.high_command = not allied and options.flag(scenario, "italy_high_command")
    record.air_strikes = options.choice(scenario, "air_strikes_rules") == side.upper()
    record.air_strikes |= not allied and "blitz" in scenario.house_rules
    if side is scenario.dead_side:
        record.first_hand = record.full_hand = 0
    record.exits_needed = exits_needed(scenario, side)
