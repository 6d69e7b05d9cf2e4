"""The seam between the rules and the players: the engine lists the legal options, and a player picks one.

Asking draws on no dice, so a seed and the choices made fix a game, whoever makes them.
"""

from deadfront.engine.names import NONE, Decision
from deadfront.engine.position import IndexList, UnitState, append
from deadfront.engine.routes import route_to
from deadfront.engine.state import Game, View


class IllegalChoiceError(ValueError):
    pass


def consult(game: Game) -> int:
    """Compiled games are linked to their player in place of this: see `playtest.program`."""
    return require_legal(game, game.choose())


def require_legal(game: View, choice: int) -> int:
    if choice not in list(game.options):
        over = "a game that is over"  # not translated
        asked = Decision(game.question.decision).name if game.options.count else over
        raise IllegalChoiceError(  # not translated
            f"{choice!r} is not among the options for {asked}: {list(game.options)}."
        )
    return choice


def ask(game: Game, decision: int, side: int, unit: int, place: int, number: int) -> int:
    """The option that a side picks of those in `game.options`, or NONE if there are none."""
    if game.options.count == 0:
        return NONE
    question = game.question
    question.decision, question.side = decision, side
    question.unit, question.place, question.number = unit, place, number
    game.hand, game.cards_left = game.secrets.hands[side], game.secrets.deck.count
    return consult(game)


def offer(game: Game, decision: int, side: int, unit: int, place: int, number: int) -> int:
    """The same, where the side may also decline, with NONE."""
    if game.options.count:
        append(game.options, NONE)
    return ask(game, decision, side, unit, place, number)


def confirm(game: Game, decision: int, unit: UnitState, place: int, number: int) -> bool:
    """Whether a unit's player wants it to do something."""
    list_numbers(game.options, 2)
    return ask(game, decision, unit.side, unit.id, place, number) == 1


def ask_route(game: Game, decision: int, unit: UnitState, shortest: int) -> int:
    """The route that a unit's player picks among those in `game.routes` that are long enough."""
    game.options.count = 0
    for route in game.routes.found[: game.routes.count]:
        if route.spent >= shortest:
            append(game.options, route.hex)
    return route_to(game.routes, ask(game, decision, unit.side, unit.id, NONE, shortest))


def list_numbers(options: IndexList, count: int) -> None:
    options.count = 0
    for number in range(count):
        append(options, number)
