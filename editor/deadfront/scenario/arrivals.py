"""Units that come on during the game, in words."""

from deadfront.pieces.catalogue import lookup
from deadfront.pieces.values import Layer
from deadfront.scenario.cells import Arrival
from deadfront.scenario.model import Paradrop, Scenario, Wave
from deadfront.scenario.wording import hex_list, landmark, unit_name
from deadfront.wording import counted, listed

_ROUNDS_LISTED = 5


def rounds_in_words(arrival: Arrival) -> str:
    """ "round 3", "rounds 3, 5 and 7", or "every 2 rounds from round 3"."""
    rounds = arrival.rounds(until=99)
    if len(rounds) == 1 or (arrival.last and len(rounds) <= _ROUNDS_LISTED):
        return f"round{'s' * (len(rounds) > 1)} {listed(map(str, rounds))}"
    every = "every round" if arrival.every == 1 else f"every {arrival.every} rounds"
    return f"{every} from round {arrival.round}" + (f" to round {rounds[-1]}" if arrival.last else "")


def wave_sentence(scenario: Scenario, wave: Wave) -> str:
    arrival, hexes = wave
    unit = f"{unit_name(scenario, arrival.unit)} ({counted(arrival.unit.strength, 'figure')})"
    where = f"each of {hex_list(scenario, hexes)}" if len(hexes) > 1 else landmark(scenario, *hexes)
    die = "a die rolled for that hex" if len(hexes) > 1 else "a die"
    roll = f", if {die} shows {listed(arrival.roll, 'or')}" if arrival.roll else ""
    return f"{unit} on {where}: {rounds_in_words(arrival)}{roll}."


def paradrop_sentence(scenario: Scenario, drop: Paradrop) -> str:
    piece = lookup(drop.piece, Layer.UNIT)
    turn = f"the {piece.side.adjective} turn" if piece.side else "the first turn"
    when = f"As {turn} of round {drop.round} starts" if drop.round else "Before the first turn"
    return (
        f"{when}, drop {counted(drop.units, f'{piece.name} unit')} on {landmark(scenario, drop.target)}; "
        f"each drifts up to {counted(drop.scatter, 'hex', 'hexes')} at random."
    )
