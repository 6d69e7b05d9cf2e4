"""How a replay words each event, and a result each way of ending."""

from deadfront.engine.names import ALLIES, ROUND_LIMIT, EndReason, EventKind
from deadfront.engine.setup.goals import played_endings
from deadfront.engine.setup.sides import SIDES
from deadfront.pieces.values import Side
from deadfront.playtest.results import GameEnd, Winner
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.endings import condition
from deadfront.scenario.model import Scenario

# `who` stands on `start`, and `whom` on `end`. `hits`, `figures`, `flags` and `medals` all word its number.
SENTENCES = {
    EventKind.TURN: "Round {round}: the {side} turn.",
    EventKind.LIGHT: "The {side} player rolls for the light: visibility is {hexes}.",
    EventKind.LAND: "{who} lands by parachute on {end}.",
    EventKind.LOST_IN_DROP: "{who} is lost in the drop.",
    EventKind.PLAY: "The {side} player plays {card}.",
    EventKind.ROLL_FOR_ORDERS: "The {side} player rolls for orders.",
    EventKind.MOVE: "{who} moves from {start} to {end}.",
    EventKind.EXIT: "{who} leaves the board at {start}, for {medals}.",
    EventKind.DIG_IN: "{who} digs in on {start}.",
    EventKind.HEAL: "{who} on {start} regains {figures}.",
    EventKind.ATTACK: "{who} on {start} attacks {whom} on {end}: {hits}.",
    EventKind.AMBUSH: "{who} on {start} springs an Ambush on {whom} on {end}: {hits}.",
    EventKind.BATTLE_BACK: "{who} on {start} battles back at {whom} on {end}: {hits}.",
    EventKind.STRIKE: "{who} on {start} is struck from afar: {hits}.",
    EventKind.SAVE: "{who} on {start} shrugs off {hits}.",
    EventKind.HOLD: "{who} on {start} ignores {flags}.",
    EventKind.RETREAT: "{who} retreats from {start} to {end}.",
    EventKind.CORNERED: "{who} on {start} can fall back no further, and loses {figures}.",
    EventKind.TAKE_GROUND: "{who} takes ground on {end}.",
    EventKind.FALL: "{who} on {start} is destroyed: {medals}.",
    EventKind.MINES: "{who} enters the minefield on {start}: {hits}.",
    EventKind.CLEAR: "{who} clears the obstacle on {end}.",
    EventKind.ICE: "{who} crosses the ice on {start}, and loses {figures}.",
    EventKind.SEAL: "{who} tries to seal the cave on {start}, and rolls {stars}.",
    EventKind.REACTION_FIRE: "{who} on {start} opens up as {whom} enters {end}: {hits}.",
    EventKind.PINNED: "{who} is pinned, and goes back to {end}.",
    EventKind.UNDEAD_PHASE: "Round {round}: the phase of the undead.",
    EventKind.RELEASE: "{who} on {start} releases the pack on {end}.",
    EventKind.RUN_WILD: "{who} on {start} now obeys nobody.",
    EventKind.GROW: "{who} on {start} grows by {figures}.",
    EventKind.RISE: "The dead rise on {end}: {figures}.",
    EventKind.TURN_UNDEAD: "{who} on {start} is overcome by its own dead, and turns.",
    EventKind.OBJECTIVE: "The {owner} player gains the objective at {end}.",
    EventKind.OBJECTIVE_LOST: "The {owner} player loses the objective at {end}.",
    EventKind.ROLL_TO_ARRIVE: "A die is rolled for {who} that may arrive on {end}.",
    EventKind.ARRIVE: "{who} arrives on {end}.",
    EventKind.WAIT: "{who} finds no room around {end}, and waits.",
    EventKind.HEADQUARTERS_LOST: "The {owner} headquarters on {end} is captured.",
    EventKind.HEADQUARTERS_REGAINED: "The {owner} headquarters on {end} is retaken.",
    EventKind.ROLL_FOR_ATTRITION: "The {side} player rolls for attrition.",
    EventKind.ATTRITION: "{who} on {start} loses {figures} to attrition.",
}

END_SENTENCES = {
    EndReason.MEDALS: "{wins} on medals.",
    EndReason.NO_UNITS: "{wins}: no {loser} unit is left.",
    EndReason.SUDDEN_DEATH: "{wins} by sudden death.",
    EndReason.EMPTY_DECK: "{wins}: the deck has run out.",
    EndReason.BOTH_AT_ONCE: "{wins}: both sides meet their conditions of victory at once.",
    EndReason.ROUND_LIMIT: f"{{wins}}: nobody has won after {ROUND_LIMIT} rounds.",
    EndReason.ENDING: "{wins} {condition}.",
}
_WINS = {
    Side.ALLIES: "The Allies win",
    Side.AXIS: "The Axis wins",
    UNDEAD: "The dead win",
    None: "It is a draw",
}

DICE_SHOWN = {
    EventKind.ROLL_TO_ARRIVE,
    EventKind.ROLL_FOR_ATTRITION,
    *(EventKind.ATTACK, EventKind.AMBUSH, EventKind.BATTLE_BACK, EventKind.STRIKE, EventKind.REACTION_FIRE),
    *(
        EventKind.LIGHT,
        EventKind.ROLL_FOR_ORDERS,
        EventKind.HEAL,
        EventKind.MINES,
        EventKind.ICE,
        EventKind.SEAL,
    ),
}


def winners(scenario: Scenario) -> list[Winner]:
    """In the order in which the engine numbers them."""
    return [*(UNDEAD if side is scenario.dead_side else side for side in SIDES), UNDEAD, None]


def game_end(scenario: Scenario, winner: int, reason: int, ending: int) -> GameEnd:
    """From the engine's numbers."""
    who, loser = winners(scenario)[winner], SIDES[winner == ALLIES]
    sentence = END_SENTENCES[EndReason(reason)].format(
        wins=_WINS[who],
        loser="undead" if loser is scenario.dead_side else f"living {loser.adjective}",
        condition=condition(scenario, played_endings(scenario)[ending]) if reason == EndReason.ENDING else "",
    )
    return GameEnd(who, sentence)
