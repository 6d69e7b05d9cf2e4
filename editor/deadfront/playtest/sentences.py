"""How a replay words each event, and a result each way of ending."""

from deadfront.engine.names import ALLIES, ROUND_LIMIT, EndReason, EventKind
from deadfront.engine.setup.goals import played_endings
from deadfront.engine.setup.sides import SIDES
from deadfront.i18n import N_, tr
from deadfront.pieces.values import Side
from deadfront.playtest.results import GameEnd, Winner
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.endings import condition
from deadfront.scenario.model import Scenario

# `who` stands on `start`, and `whom` on `end`. `hits`, `medals` and `owner` are its `number` in words.
SENTENCES = {
    EventKind.TURN: N_("Round {round}: the {side.adjective} turn."),
    EventKind.LIGHT: N_("The {side.adjective} player rolls for the light: visibility is {number:hex/hexes}."),
    EventKind.LAND: N_("{who} lands by parachute on {end}."),
    EventKind.LOST_IN_DROP: N_("{who} is lost in the drop."),
    EventKind.PLAY: N_("The {side.adjective} player plays {card}."),
    EventKind.ROLL_FOR_ORDERS: N_("The {side.adjective} player rolls for orders."),
    EventKind.MOVE: N_("{who} moves from {start} to {end}."),
    EventKind.EXIT: N_("{who} leaves the board at {start}, for {number:medal/medals}."),
    EventKind.DIG_IN: N_("{who} digs in on {start}."),
    EventKind.HEAL: N_("{who} on {start} regains {number:figure/figures}."),
    EventKind.ATTACK: N_("{who} on {start} attacks {whom} on {end}: {hits}."),
    EventKind.AMBUSH: N_("{who} on {start} springs an Ambush on {whom} on {end}: {hits}."),
    EventKind.BATTLE_BACK: N_("{who} on {start} battles back at {whom} on {end}: {hits}."),
    EventKind.STRIKE: N_("{who} on {start} is struck from afar: {hits}."),
    EventKind.SAVE: N_("{who} on {start} shrugs off {number:hit/hits}."),
    EventKind.HOLD: N_("{who} on {start} ignores {number:flag/flags}."),
    EventKind.RETREAT: N_("{who} retreats from {start} to {end}."),
    EventKind.CORNERED: N_("{who} on {start} can fall back no further, and loses {number:figure/figures}."),
    EventKind.TAKE_GROUND: N_("{who} takes ground on {end}."),
    EventKind.FALL: N_("{who} on {start} is destroyed: {medals}."),
    EventKind.MINES: N_("{who} enters the minefield on {start}: {hits}."),
    EventKind.CLEAR: N_("{who} clears the obstacle on {end}."),
    EventKind.ICE: N_("{who} crosses the ice on {start}, and loses {number:figure/figures}."),
    EventKind.SEAL: N_("{who} tries to seal the cave on {start}, and rolls {number:star/stars}."),
    EventKind.REACTION_FIRE: N_("{who} on {start} opens up as {whom} enters {end}: {hits}."),
    EventKind.PINNED: N_("{who} is pinned, and goes back to {end}."),
    EventKind.UNDEAD_PHASE: N_("Round {round}: the phase of the undead."),
    EventKind.RELEASE: N_("{who} on {start} releases the pack on {end}."),
    EventKind.RUN_WILD: N_("{who} on {start} now obeys nobody."),
    EventKind.GROW: N_("{who} on {start} grows by {number:figure/figures}."),
    EventKind.RISE: N_("The dead rise on {end}: {number:figure/figures}."),
    EventKind.ROLL_FOR_GAS: N_("A die is rolled for each figure that falls in the gas on {end}."),
    EventKind.STAY_DEAD: N_("Nobody rises on {end}."),
    EventKind.TURN_UNDEAD: N_("{who} on {start} is overcome by its own dead, and turns."),
    EventKind.OBJECTIVE: N_("The {owner.adjective} player gains the objective at {end}."),
    EventKind.OBJECTIVE_LOST: N_("The {owner.adjective} player loses the objective at {end}."),
    EventKind.ROLL_TO_ARRIVE: N_("A die is rolled for {who} that may arrive on {end}."),
    EventKind.ARRIVE: N_("{who} arrives on {end}."),
    EventKind.WAIT: N_("{who} finds no room around {end}, and waits."),
    EventKind.HEADQUARTERS_LOST: N_("The {owner.adjective} headquarters on {end} is captured."),
    EventKind.HEADQUARTERS_REGAINED: N_("The {owner.adjective} headquarters on {end} is retaken."),
    EventKind.ROLL_FOR_ATTRITION: N_("The {side.adjective} player rolls for attrition."),
    EventKind.ATTRITION: N_("{who} on {start} loses {number:figure/figures} to attrition."),
}

END_SENTENCES = {
    EndReason.MEDALS: N_("{wins} on medals."),
    EndReason.NO_UNITS: N_("{wins}: no living {loser.adjective} unit is left."),
    EndReason.SUDDEN_DEATH: N_("{wins} by sudden death."),
    EndReason.EMPTY_DECK: N_("{wins}: the deck has run out."),
    EndReason.BOTH_AT_ONCE: N_("{wins}: both sides meet their conditions of victory at once."),
    EndReason.ROUND_LIMIT: N_("{wins}: nobody has won after {rounds} rounds."),
    EndReason.ENDING: N_("{wins} {condition}."),
}
WINS = {
    Side.ALLIES: N_("The Allies win"),
    Side.AXIS: N_("The Axis wins"),
    UNDEAD: N_("The dead win"),
    None: N_("It is a draw"),
}

DICE_SHOWN = {
    *(EventKind.ATTACK, EventKind.AMBUSH, EventKind.BATTLE_BACK, EventKind.STRIKE, EventKind.REACTION_FIRE),
    *(EventKind.LIGHT, EventKind.ROLL_FOR_ORDERS, EventKind.ROLL_TO_ARRIVE, EventKind.ROLL_FOR_ATTRITION),
    *(EventKind.HEAL, EventKind.MINES, EventKind.ICE, EventKind.SEAL, EventKind.ROLL_FOR_GAS),
}

UNIT_NAMES = {
    "infantry": N_("the {nation.adjective} infantry"),
    "armor": N_("the {nation.adjective} armor"),
    "artillery": N_("the {nation.adjective} artillery"),
    "machine-gun": N_("the {nation.adjective} machine gun"),
    "anti-tank": N_("the {nation.adjective} anti-tank infantry"),
    "dogs": N_("the {nation.adjective} dog pack"),
    "zombie": N_("the {nation.adjective} zombie unit"),
    "stray": N_("the {nation.adjective} zombie unit"),
}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def winners(scenario: Scenario) -> list[Winner]:
    """In the order in which the engine numbers them."""
    return [*(UNDEAD if side is scenario.dead_side else side for side in SIDES), UNDEAD, None]


def game_end(scenario: Scenario, winner: int, reason: int) -> GameEnd:
    """From the engine's numbers."""
    who, loser = winners(scenario)[winner], SIDES[winner == ALLIES]
    message, ending = END_SENTENCES[EndReason(min(reason, EndReason.ENDING))], reason - EndReason.ENDING
    if reason == EndReason.NO_UNITS and loser is scenario.dead_side:
        message = N_("{wins}: no undead unit is left.")
    when = condition(scenario, played_endings(scenario)[ending]) if ending >= 0 else ""
    return GameEnd(who, tr(message, wins=tr(WINS[who]), loser=loser, rounds=ROUND_LIMIT, condition=when))
