"""How a replay words each event."""

from deadfront.playtest.engine.names import Deed, Ending

# `who` stands on `start`, and `whom` on `end`. `hits`, `figures`, `flags` and `medals` all word its number.
SENTENCES = {
    Deed.TURN: "Round {round}: the {side} turn.",
    Deed.LIGHT: "The {side} player rolls for the light: visibility is {hexes}.",
    Deed.LAND: "{who} lands by parachute on {end}.",
    Deed.LOST_IN_DROP: "{who} is lost in the drop.",
    Deed.PLAY: "The {side} player plays {card}.",
    Deed.ROLL_FOR_ORDERS: "The {side} player rolls for orders.",
    Deed.MOVE: "{who} moves from {start} to {end}.",
    Deed.EXIT: "{who} leaves the board at {start}, for {medals}.",
    Deed.DIG_IN: "{who} digs in on {start}.",
    Deed.HEAL: "{who} on {start} regains {figures}.",
    Deed.ATTACK: "{who} on {start} attacks {whom} on {end}: {hits}.",
    Deed.AMBUSH: "{who} on {start} springs an Ambush on {whom} on {end}: {hits}.",
    Deed.BATTLE_BACK: "{who} on {start} battles back at {whom} on {end}: {hits}.",
    Deed.STRIKE: "{who} on {start} is struck from afar: {hits}.",
    Deed.SAVE: "{who} on {start} shrugs off {hits}.",
    Deed.HOLD: "{who} on {start} ignores {flags}.",
    Deed.RETREAT: "{who} retreats from {start} to {end}.",
    Deed.CORNERED: "{who} on {start} can fall back no further, and loses {figures}.",
    Deed.TAKE_GROUND: "{who} takes ground on {end}.",
    Deed.FALL: "{who} on {start} is destroyed: {medals}.",
    Deed.MINES: "{who} enters the minefield on {start}: {hits}.",
    Deed.CLEAR: "{who} clears the obstacle on {end}.",
    Deed.ICE: "{who} crosses the ice on {start}, and loses {figures}.",
    Deed.SEAL: "{who} tries to seal the cave on {start}, and rolls {stars}.",
    Deed.REACTION_FIRE: "{who} on {start} opens up as {whom} enters {end}: {hits}.",
    Deed.PINNED: "{who} is pinned, and goes back to {end}.",
    Deed.UNDEAD_PHASE: "Round {round}: the phase of the undead.",
    Deed.RELEASE: "{who} on {start} releases the pack on {end}.",
    Deed.RUN_WILD: "{who} on {start} now obeys nobody.",
    Deed.GROW: "{who} on {start} grows by {figures}.",
    Deed.RISE: "The dead rise on {end}: {figures}.",
    Deed.TURN_UNDEAD: "{who} on {start} is overcome by its own dead, and turns.",
    Deed.OBJECTIVE: "The {owner} player gains the objective at {end}.",
    Deed.OBJECTIVE_LOST: "The {owner} player loses the objective at {end}.",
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
    *(Deed.ATTACK, Deed.AMBUSH, Deed.BATTLE_BACK, Deed.STRIKE, Deed.REACTION_FIRE),
    *(Deed.LIGHT, Deed.ROLL_FOR_ORDERS, Deed.HEAL, Deed.MINES, Deed.ICE, Deed.SEAL),
}
