"""Random scenarios of any pieces and rules, legal or not, and what must hold in a game of any of them."""

from collections import Counter
from dataclasses import replace

from hypothesis import strategies as st

from deadfront.board.layout import BREAKTHROUGH, OVERLORD, STANDARD, Face
from deadfront.engine.names import NONE, Nature
from deadfront.pieces.cards import CARD_NAMES, SUBSTITUTES
from deadfront.pieces.catalogue import BEHAVIOURS, PIECES, in_layer
from deadfront.pieces.dice import DieFace, faces
from deadfront.pieces.house import ROLES, SWITCHES
from deadfront.pieces.undead import LIMITS, keys_of
from deadfront.pieces.values import Layer, Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Cell, Marker, Objective, Tile, Unit
from deadfront.scenario.model import WINNERS, Army, CardRule, Ending, Paradrop
from deadfront.scenario.options import OPTIONS
from support import build

_UNITS = [piece for piece in in_layer(Layer.UNIT) if piece.troops]
_BADGES = [piece.id for piece in in_layer(Layer.BADGE) if piece.troops]
# The hill rule takes several together, and recovery a hurt unit on the spot.
_COMMON = [PIECES["hill"]] * 30 + [PIECES["hospital"]] * 6


def _behaviour(dice, piece):
    fitting = [each.id for each in BEHAVIOURS.values() if piece.family in each.families]
    return dice.choice(fitting) if fitting and dice.random() < 0.3 else None


def _tile(dice, pieces, chance):
    piece = dice.choice(pieces)
    return Tile(piece.id, dice.randint(1, 6), _behaviour(dice, piece)) if dice.random() < chance else None


def _unit(dice):
    piece = dice.choice(_UNITS)
    role = dice.choice(list(ROLES)) if dice.random() < 0.4 else None
    badge = dice.choice(_BADGES) if dice.random() < 0.3 else None
    figures = dice.choice([None, None, 1, 2, 6])
    return Unit(piece.id, badge, figures, role, dice.random() < 0.5, behaviour=_behaviour(dice, piece))


def _marker(dice, board):
    flags = ("permanent", "majority", "turn_start", "last_to_occupy", "sole_control")
    rule = Objective(dice.randint(0, 2), dice.randint(0, 4), **{flag: dice.random() < 0.3 for flag in flags})
    piece = dice.choice(["minefield", "minefield", "exit", "allied-medal", "axis-medal", "either-side-medal"])
    return Marker(
        piece, None, dice.choice([None, *Side]), tuple(dice.sample(board.hexes, dice.randint(0, 2))), rule
    )


def _card_rule(dice):
    played_as = dice.choice([None, dice.choice(list(SUBSTITUTES))])
    return CardRule(dice.choice(list(CARD_NAMES)), dice.choice([None, *Side]), played_as, dice.random() < 0.5)


def random_scenario(dice, board, units):
    manned = set(dice.sample(board.hexes, min(units, len(board.hexes))))
    terrain, structures, obstacles = (
        in_layer(layer) for layer in (Layer.TERRAIN, Layer.STRUCTURE, Layer.OBSTACLE)
    )
    cells = {
        place: Cell(
            _tile(dice, terrain + _COMMON, 0.4),
            _tile(dice, structures, 0.07),
            _tile(dice, obstacles, 0.1),
            _unit(dice) if place in manned else None,
            (_marker(dice, board),) if dice.random() < 0.04 else (),
        )
        for place in board.hexes
    }
    options = {
        name: dice.choice(option.choices or (True, False))
        for name, option in OPTIONS.items()
        if option.takes != "hexes" and dice.random() < 0.2
    }
    return replace(
        edits.set_cells(build(board), cells),
        face=dice.choice(list(Face)),
        top=dice.choice(list(Side)),
        allies=Army(dice.choice([0, 1, 5, 5, 99]), dice.randint(3, 12), full_hand=dice.choice([None, 7])),
        axis=Army(dice.choice([1, 4, 6, 99]), dice.randint(3, 12), attrition=dice.choice([0, 0, 2])),
        card_rules=tuple(_card_rule(dice) for _ in range(dice.choice([0, 0, 9]))),
        house_rules=frozenset(switch for switch in SWITCHES if dice.random() < 0.4),
        options=options,
        paradrops=(Paradrop("us-infantry", dice.randint(1, 4), dice.choice(board.hexes), 9),)
        * dice.randint(0, 1),
    )


def with_variants(dice, scenario):
    """Also random numbers for the undead, arrivals and endings; and at times no living Axis unit."""
    hexes, undead = scenario.board.hexes, scenario.undead
    for kind in undead._fields:
        for key in keys_of(kind):
            usual, (least, most) = undead.value(kind, key), LIMITS.get(key, (0, 1))
            number = dice.randint(
                max(least, 6 * (key == "most_figures")), min(most, 6 if key == "figures" else 99)
            )
            value = (
                faces(dice.sample(list(DieFace), number)) if isinstance(usual, tuple) else type(usual)(number)
            )
            undead = undead.updated(kind, **{key: value})
    for place in dice.sample(hexes, 6):
        timing = dice.randint(1, 4), dice.choice([None, 1, 2]), dice.choice([None, 6])
        arrival = Arrival(_unit(dice), *timing, dice.choice([(), (DieFace.INFANTRY,)]))
        scenario = edits.update_cell(scenario, place, arrivals=(arrival,))
    if dice.random() < 0.3:
        scenario = edits.set_cells(
            scenario, {place: cell.with_units(_raised) for place, cell in scenario.cells.items()}
        )
    endings = (
        Ending("round", dice.choice(WINNERS), dice.randint(5, 30)),
        Ending("destroyed", dice.choice(WINNERS), role=dice.choice(["undead", *ROLES])),
        Ending(
            "reached", dice.choice(WINNERS), by=dice.choice([*Side, "undead"]), hexes=(dice.choice(hexes),)
        ),
    )
    return replace(edits.set_undead(scenario, undead), endings=endings)


def _raised(unit):
    return edits.undead_unit("stray") if unit.side is Side.AXIS else unit


def _any_scenario(dice, board, units):
    scenario = random_scenario(dice, board, units)
    return with_variants(dice, scenario) if dice.random() < 0.4 else scenario


def scenarios(boards=(STANDARD, STANDARD, BREAKTHROUGH, OVERLORD), units=(8, 16, 30)):
    dice = st.randoms(use_true_random=True)
    return st.builds(_any_scenario, dice, st.sampled_from(boards), st.sampled_from(units))


def assert_sound(game):
    on_board = [unit for unit in game.units[: game.unit_count] if unit.hex != NONE]
    occupied = {
        place: cell.unit for place, cell in enumerate(game.cells[: game.hex_count]) if cell.unit != NONE
    }
    assert sorted(occupied.items()) == sorted((unit.hex, unit.id) for unit in on_board)
    assert all(unit.figures > 0 for unit in on_board)
    assert all(unit.figures <= unit.most_figures for unit in on_board if unit.nature != Nature.LIVING)
    assert game.winner != NONE or not any(cell.rising for cell in game.cells)
    living = Counter(unit.side for unit in on_board if unit.nature == Nature.LIVING)
    assert [army.living for army in game.armies] == [living[0], living[1]]
    hands = [card for hand in game.secrets.hands for card in hand.cards[: hand.size]]
    assert sorted([*hands, *game.secrets.deck, *game.secrets.discards]) == sorted(game.full_deck)
