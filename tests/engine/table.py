"""A small position on which single rules are played with scripted dice.

The engine's functions are called here as plain Python; test_games holds the compiled code to the same games.
"""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from deadfront.engine import chance, routes
from deadfront.engine.attack import attack
from deadfront.engine.battle import battle, list_targets
from deadfront.engine.firepower import battle_dice
from deadfront.engine.game import end_turn, start_turn
from deadfront.engine.movement import move
from deadfront.engine.names import ALLIES, NONE, CardKind, Decision
from deadfront.engine.orders import give_order, whole_board
from deadfront.engine.position import IndexList
from deadfront.engine.setup.cards import lay_out_cards
from deadfront.engine.state import Game
from deadfront.engine.turn import play_card, player_turn
from deadfront.engine.undead import halloween, rising
from deadfront.engine.undead.phase import undead_phase
from deadfront.playtest.match import Match, automatic_choice, begin_match
from deadfront.playtest.players.automatic import start_thinking
from deadfront.playtest.program import set_up
from deadfront.scenario import edits
from support import build

LEFT, CENTRE, RIGHT = range(3)
_SIDES = {"i": 0, "a": 2, "g": 3, "s": 4, "f": 5} | {str(pips): pips - 1 for pips in range(1, 7)}


@contextmanager
def dice(script):
    """Exactly these must be rolled: infantry, armor, grenade, star, flag by initial, or pips."""
    left = [_SIDES[letter] for letter in script if letter != " "]

    def die(_):
        assert left, f"more dice were rolled than {script!r}"
        return left.pop(0)

    with ExitStack() as stack:
        for module in (chance, rising, halloween):
            stack.enter_context(patch.object(module, "die", die))
        yield
    assert not left, f"{len(left)} of {script!r} were not rolled"


def card(kind, section=0):
    game = Game()
    lay_out_cards(game, False)
    return [(face.kind, face.section) for face in game.card_faces].index((kind, section))


def new_match(scenario):
    match = Match()
    set_up(match, scenario)
    return match


def position(*switches, units=None, arrivals=None, **given):
    """A unit of each side waits in a corner, so that neither runs out. `units` and `arrivals` go by hex."""
    scenario = build(
        **{"A1": "us-infantry", "M9": "german-infantry", **given}, house_rules=frozenset(switches)
    )
    for name, fields in (units or {}).items():
        scenario = edits.update_unit(scenario, scenario.board.find(name), **fields)
    for name, arrival in (arrivals or {}).items():
        scenario = edits.update_cell(scenario, scenario.board.find(name), arrivals=(arrival,))
    return scenario


def table(*switches, side=ALLIES, seed=0, **given):
    return Table(position(*switches, **given), side, seed)


class Table:
    """It is `side`'s turn, the Allies sit at the bottom, and nobody holds a card.

    Unless `trained`, the players go by their rules of thumb, so that training changes no test of a rule.
    """

    def __init__(self, scenario, side=ALLIES, seed=0, trained=False):
        self.board = scenario.board
        self.game = new_match(scenario)
        for player in self.game.players:
            player.weights.experience = trained
        begin_match(self.game, seed, 0)
        self.game.round = 1
        self.hold(0)
        self.hold(1)
        self.turn(side)

    def turn(self, side):
        self.game.side = side
        start_turn(self.game)
        if side != NONE:
            self.game.hand = self.game.secrets.hands[side]
            start_thinking(self.game, self.player)
        return self

    @property
    def player(self):
        return self.game.players[self.game.side]

    @contextmanager
    def answering(self, **answers):
        """Answers these kinds of question in the automatic player's place, and gathers their options."""
        offered = []

        def choose():
            name = Decision(self.game.question.decision).name.lower()
            if name not in answers:
                return automatic_choice(self.game)
            offered.append(list(self.game.options))
            return answers[name]

        with patch.object(self.game, "choose", choose):
            yield offered

    def targets(self, name):
        """The hexes of those that it may attack without a move."""
        unit, found = self[name], IndexList()
        unit.battle_range = unit.range
        list_targets(self.game, unit, found)
        return {self.where(self.game.units[index]) for index in found}

    def lay_mines(self, name, strength):
        self.game.secrets.mines[self.index(name)] = strength

    def end_turn(self):
        end_turn(self.game)

    def index(self, name):
        return self.board.index[self.board.find(name)]

    def cell(self, name):
        return self.game.cells[self.index(name)]

    def __getitem__(self, name):
        assert self.cell(name).unit != NONE, f"no unit on {name}"
        return self.game.units[self.cell(name).unit]

    def figures(self, name):
        return 0 if self.cell(name).unit == NONE else self[name].figures

    def where(self, unit):
        return None if unit.hex == NONE else self.board.name(self.board.hexes[unit.hex])

    def all(self, nature):
        units = self.game.units[: self.game.unit_count]
        return {
            self.where(unit): unit.figures for unit in units if unit.nature == nature and unit.hex != NONE
        }

    @property
    def medals(self):
        return tuple(army.medals for army in self.game.armies)

    def dice_at(self, start, end):
        return battle_dice(self.game, self[start], self.index(start), self[end])

    def attack(self, start, end, script):
        with dice(script):
            attack(self.game, self[start], self[end])
        return self

    def order(self, name, order=CardKind.ANY_UNIT):
        if self[name].order == NONE:
            give_order(self.game, self[name], order)
        return self[name]

    def reach(self, name, order=CardKind.ANY_UNIT):
        """Each hex that it can move to, with the range at which it may then attack."""
        unit = self.order(name, order)
        routes.find_routes(self.game, unit, self.game.routes)
        return {
            self.board.name(self.board.hexes[route.hex]): routes.range_after(self.game, unit, route)
            for route in self.game.routes.found[: self.game.routes.count]
        }

    def move(self, start, end, script="", leaving=False):
        assert end in self.reach(start)
        unit = self[start]
        with dice(script):
            move(self.game, unit, routes.route_to(self.game.routes, self.index(end)), leaving)
        return unit

    def battle(self, name, script, order=CardKind.ANY_UNIT):
        unit = self.order(name, order)
        if not unit.moved:
            unit.battle_range = unit.range
        with dice(script):
            battle(self.game, unit)
        return unit

    def hold(self, side, *cards):
        hand = self.game.secrets.hands[side]
        hand.size, hand.cards[: len(cards)] = len(cards), cards
        return self

    def hand(self, side):
        hand = self.game.secrets.hands[side]
        return hand.cards[: hand.size]

    def orders(self, kind, section=0, script="", hand_size=1):
        """Plays a card as far as naming its units, and gives their hexes."""
        self.hold(self.game.side, card(kind, section), *[card(kind, section)] * (hand_size - 1))
        with dice(script):
            play_card(self.game, whole_board(self.game), 0)
        return self.ordered()

    def ordered(self):
        return {self.where(self.game.units[index]) for index in self.game.ordered}

    def play(self, *cards, script=None):
        """A whole turn with this hand."""
        self.hold(self.game.side, *cards)
        self.player.turn = NONE
        with ExitStack() if script is None else dice(script):
            player_turn(self.game)
        return self

    def undead_phase(self, script=""):
        self.turn(NONE)
        with dice(script):
            undead_phase(self.game)
        return self
