"""Units that come on during the game, in words."""

from deadfront.i18n import N_, ngettext, tr
from deadfront.pieces.catalogue import lookup
from deadfront.pieces.values import Layer
from deadfront.scenario.aid import in_words
from deadfront.scenario.cells import Arrival
from deadfront.scenario.model import Paradrop, Scenario, Wave
from deadfront.scenario.wording import hex_list, landmark, unit_name
from deadfront.wording import listed

_ROUNDS_LISTED = 5


def rounds_in_words(arrival: Arrival) -> str:
    """ "round 3", "rounds 3, 5 and 7", or "every 2 rounds from round 3"."""
    rounds = arrival.rounds(until=99)
    if len(rounds) == 1 or (arrival.last and len(rounds) <= _ROUNDS_LISTED):
        return ngettext("round {rounds}", "rounds {rounds}", len(rounds), rounds=listed(map(str, rounds)))
    every, first = arrival.every or 1, arrival.round
    if not arrival.last:
        return ngettext(
            "every round from round {first}", "every {n} rounds from round {first}", every, first=first
        )
    return ngettext(
        "every round from round {first} to round {last}",
        "every {n} rounds from round {first} to round {last}",
        every,
        first=first,
        last=rounds[-1],
    )


def wave_sentence(scenario: Scenario, wave: Wave) -> str:
    arrival, hexes = wave
    if not arrival.roll:
        message = N_("{unit} ({figures:figure/figures}) on {place}: {rounds}.")
    elif len(hexes) > 1:
        message = N_(
            "{unit} ({figures:figure/figures}) on {place}: {rounds}, "
            "if a die rolled for that hex shows {faces}."
        )
    else:
        message = N_("{unit} ({figures:figure/figures}) on {place}: {rounds}, if a die shows {faces}.")
    return tr(
        message,
        unit=unit_name(scenario, arrival.unit),
        figures=arrival.unit.strength,
        place=tr("each of {hexes}", hexes=hex_list(scenario, hexes))
        if len(hexes) > 1
        else landmark(scenario, *hexes),
        rounds=rounds_in_words(arrival),
        faces=in_words("roll", arrival.roll),
    )


def paradrop_sentence(scenario: Scenario, drop: Paradrop) -> str:
    piece = lookup(drop.piece, Layer.UNIT)
    if not drop.round:
        when = tr("Before the first turn")
    elif piece.side:
        when = tr("As the {side.adjective} turn of round {round} starts", side=piece.side, round=drop.round)
    else:
        when = tr("As the first turn of round {round} starts", round=drop.round)
    return ngettext(
        "{when}, drop {n} {piece} unit on {place}; each drifts up to {scatter:hex/hexes} at random.",
        "{when}, drop {n} {piece} units on {place}; each drifts up to {scatter:hex/hexes} at random.",
        drop.units,
        when=when,
        piece=piece.name,
        place=landmark(scenario, drop.target),
        scatter=drop.scatter,
    )
