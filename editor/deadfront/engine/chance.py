"""Dice. Each game has a generator of its own, so it goes the same way on whichever thread it is played."""

from deadfront.engine.names import NONE, Arm, Symbol
from deadfront.engine.position import RandomState
from deadfront.engine.state import Game, View

_LOW = 0xFFFFFFFF
_MULTIPLIER = 2083801278  # one of Marsaglia's for multiply-with-carry; no product overflows 63 bits


def _scrambled(bits: int) -> int:
    bits = ((bits ^ (bits >> 16)) * 0x21F0AAAD) & _LOW
    bits = ((bits ^ (bits >> 15)) * 0x735A2D97) & _LOW
    return bits ^ (bits >> 15)


def seed_game(game: Game, seed: int, number: int) -> None:
    low = _scrambled((_scrambled(seed & _LOW) + number) & _LOW)
    carry = _scrambled((_scrambled((number + 1) & _LOW) ^ seed) & _LOW)
    game.secrets.generator.bits = (((carry >> 2) + 1) << 32) | low


def seed_from(generator: RandomState, source: RandomState, number: int) -> None:
    """Starts a further generator, and leaves its source as it is."""
    generator.bits = (source.bits & ~_LOW) | _scrambled((source.bits + number) & _LOW)


def random_below(generator: RandomState, limit: int) -> int:
    """A number from 0 to limit - 1."""
    generator.bits = _MULTIPLIER * (generator.bits & _LOW) + (generator.bits >> 32)
    return ((generator.bits & _LOW) * limit) >> 32


def die(game: Game) -> int:
    """A side of one die, from 0 to 5."""
    return random_below(game.secrets.generator, 6)


def roll(game: Game, dice: int) -> None:
    for side in range(6):
        game.roll[side] = 0
    for _ in range(dice):
        game.roll[die(game)] += 1


def showing(game: View, faces: int) -> int:
    """How many dice of the last roll show any of these faces."""
    count = 0
    for side in range(6):
        count += game.roll[side] * ((faces >> side) & 1)
    return count


def symbol_of(arm: int) -> int:
    """The face that shows an arm. None shows artillery."""
    if arm == Arm.INFANTRY:
        return Symbol.INFANTRY
    return Symbol.ARMOR if arm == Arm.ARMOR else 0


def count_sides(faces: int) -> int:
    count = 0
    for side in range(6):
        count += (faces >> side) & 1
    return count


def draw_option(game: Game) -> int:
    """One of those listed in `game.options`, by chance; NONE if there are none."""
    count = game.options.count
    if count == 0:
        return NONE
    return game.options.items[random_below(game.secrets.generator, count) if count > 1 else 0]
