"""Dice. Each game has a generator of its own, so it goes the same way on whichever thread it is played."""

from deadfront.playtest.engine.names import Arm, Face
from deadfront.playtest.engine.state import Game

_LOW = 0xFFFFFFFF
_MULTIPLIER = 2083801278  # one of Marsaglia's for multiply-with-carry; no product overflows 63 bits


def _scrambled(bits: int) -> int:
    bits = ((bits ^ (bits >> 16)) * 0x21F0AAAD) & _LOW
    bits = ((bits ^ (bits >> 15)) * 0x735A2D97) & _LOW
    return bits ^ (bits >> 15)


def seed_game(game: Game, seed: int, number: int) -> None:
    low = _scrambled((_scrambled(seed & _LOW) + number) & _LOW)
    carry = _scrambled((_scrambled((number + 1) & _LOW) ^ seed) & _LOW)
    game.random = (((carry >> 2) + 1) << 32) | low
    for side in range(2):
        game.noise[side] = (((carry >> 2) + 1) << 32) | _scrambled((low + side + 1) & _LOW)


def below(game: Game, limit: int) -> int:
    """A random number from 0 to limit - 1."""
    game.random = _MULTIPLIER * (game.random & _LOW) + (game.random >> 32)
    return ((game.random & _LOW) * limit) >> 32


def noise_below(game: Game, side: int, limit: int) -> int:
    """The same for a player, whose choices thus never disturb the dice."""
    game.noise[side] = _MULTIPLIER * (game.noise[side] & _LOW) + (game.noise[side] >> 32)
    return ((game.noise[side] & _LOW) * limit) >> 32


def die(game: Game) -> int:
    """A side of one die, from 0 to 5."""
    return below(game, 6)


def roll(game: Game, dice: int) -> None:
    for side in range(6):
        game.roll[side] = 0
    for _ in range(dice):
        game.roll[die(game)] += 1


def showing(game: Game, faces: int) -> int:
    """How many dice of the last roll show any of these faces."""
    count = 0
    for side in range(6):
        count += game.roll[side] * ((faces >> side) & 1)
    return count


def symbol_of(arm: int) -> int:
    """The face that shows an arm. None shows artillery."""
    if arm == Arm.INFANTRY:
        return Face.INFANTRY
    return Face.ARMOR if arm == Arm.ARMOR else 0
