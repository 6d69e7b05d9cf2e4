"""How a replay words each event."""

from deadfront.engine.names import Ending, EventKind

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
}

ENDINGS = {
    Ending.MEDALS: "The {winner} player wins on medals, {score}.",
    Ending.NO_UNITS: "The {winner} player wins: no living {loser} unit is left on the board.",
    Ending.SUDDEN_DEATH: "The {winner} player wins by sudden death, holding {hexes}.",
    Ending.EMPTY_DECK: "The {winner} player wins: the deck has run out.",
    Ending.BOTH_AT_ONCE: "It is a draw: both sides met their conditions of victory at once.",
    Ending.ROUND_LIMIT: "It is a draw: nobody has won after {round} rounds.",
}

DICE_SHOWN = {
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
