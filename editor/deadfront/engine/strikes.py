"""Barrage, Air Power and air strikes. No cover counts, no flag can be ignored, and nobody battles back."""

from deadfront.engine.board import is_target, unit_beside
from deadfront.engine.chance import roll, showing
from deadfront.engine.decisions import offer
from deadfront.engine.endings import is_over
from deadfront.engine.firepower import with_stars
from deadfront.engine.journal import note
from deadfront.engine.losses import take_hits
from deadfront.engine.medals import check_victory
from deadfront.engine.names import NONE, CardKind, Decision, EventKind, Symbol
from deadfront.engine.position import IndexList, UnitState, append, contains
from deadfront.engine.retreat import face_flags
from deadfront.engine.state import Game, View

AIR_TARGETS = 4
BARRAGE_DICE = 4


def is_strike(kind: int) -> bool:
    return kind == CardKind.BARRAGE or kind == CardKind.AIR_POWER or kind == CardKind.AIR_STRIKE


def strike_dice(game: View, kind: int) -> int:
    if kind == CardKind.BARRAGE:
        return BARRAGE_DICE
    return game.armies[game.side].air_dice if kind == CardKind.AIR_POWER else 1


def strike_faces(game: View, kind: int, target: UnitState) -> int:
    return target.hit_by if kind == CardKind.BARRAGE and not game.rules.breakthrough else with_stars(target)


def list_first_targets(game: View, zone: int, targets: IndexList) -> None:
    targets.count = 0
    for unit in game.units[: game.unit_count]:
        if is_target(game, unit, game.side) and game.terrain[unit.hex].sections & zone:
            append(targets, unit.id)


def list_further_targets(game: View, kind: int, struck: IndexList, targets: IndexList) -> None:
    """For aircraft, the enemies that touch those already picked."""
    targets.count = 0
    for index in range(struck.count if kind != CardKind.BARRAGE and struck.count < AIR_TARGETS else 0):
        for direction in range(6):
            other = unit_beside(game, game.units[struck.items[index]].hex, direction)
            fresh = other != NONE and not contains(struck, other) and not contains(targets, other)
            if fresh and is_target(game, game.units[other], game.side):
                append(targets, other)


def strike(game: Game, kind: int, zone: int) -> None:
    game.struck.count = 0
    list_first_targets(game, zone, game.options)
    while game.options.count:
        chosen = offer(game, Decision.STRIKE, game.side, NONE, NONE, kind)
        if chosen == NONE:
            break
        append(game.struck, chosen)
        list_further_targets(game, kind, game.struck, game.options)
    for index in game.struck.items[: game.struck.count]:
        if is_over(game):
            return
        target = game.units[index]
        faces = strike_faces(game, kind, target)
        roll(game, strike_dice(game, kind))
        note(game, EventKind.STRIKE, target, target.hex, showing(game, faces))
        flags = showing(game, Symbol.FLAG)
        take_hits(game, target, faces, game.side)
        face_flags(game, target, flags, False, target.retreat_reach)
        check_victory(game)
