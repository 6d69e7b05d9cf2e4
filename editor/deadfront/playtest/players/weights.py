"""What the automatic players care for. The same weights serve every scenario and both sides."""

from collections.abc import Mapping
from ctypes import Structure

from deadfront.engine.structs import struct

Weights = Mapping[str, float]  # by field of WeightTable


@struct
class WeightTable(Structure):
    aggression: float  # for harm to the enemy
    kill_share: float  # the part of a unit's worth that lies in its last figure
    focus: float  # more, for a target that is already hurt
    finish: float  # more, for a medal that would end the game
    last_blow: float  # more, for the chance of winning with this very roll
    teamwork: float  # for the chance of a kill that only several attacks together have
    pressure: float  # for each die rolled at the living, which may at least flag them
    strikes: float  # harm by Barrage or aircraft, which puts no unit at risk
    overrun: float  # more, for a close assault that may earn a second attack
    dislodge: float  # for each die that may flag an enemy out of cover or off an objective
    undead_prize: float  # a unit of undead, against a living one
    leadership: float  # for setting its own undead going
    caution: float  # against harm to its own
    frailty: float  # against the chance of losing a unit outright
    withdrawal: float  # for each hex between the enemy and a badly hurt unit
    closing: float  # a threat that must move first, against one that need not
    cover: float  # for each die of cover, threatened or not
    engaged_cover: float  # more, near the enemy
    command: float  # for standing where the cards in hand can order it
    engaged_command: float  # more, near the enemy
    cutting_off: float  # for standing in an enemy's way back
    crowding: float  # against ordering two units that want the same hex
    drive: float  # for each hex nearer the enemy
    boldness: float  # more, for the stronger side
    impatience: float  # more, for each turn in which nobody fell
    objective: float  # for holding one
    denial: float  # for standing on the enemy's
    exits: float  # for a medal won by leaving the board
    lure: float  # for each hex nearer an objective or exit
    room: float  # more danger, with no way to retreat
    ground: float  # for taking ground
    thrift: float  # for keeping a strong card until it is of use, by the medals still to be won
    activity: float  # for any order
    distraction: float  # how far a foe that has another target is less of a danger
    heat: float  # less caution, for each die that the enemy can already bring on others
    reserves: float  # more drive, far from the enemy
    lateness: float  # more, for an objective near the end
    permanence: float  # more, for one that is kept
    heavy_prize: float  # more, for enemy armor and artillery
    dead_prize: float  # a unit of undead, in a game against them that it cannot just outlast
    ending_attack: float  # for destroying the units that an ending names
    ending_defence: float  # against losing them
    dash: float  # for each hex nearer one that it wins by reaching
    blocking: float  # for standing on a hex that the enemy must not reach
    hurry: float  # more drive, as time runs out
    stalling: float  # less drive, with time on its side
    evasion: float  # drive away from the dead, when it need only outlast them
    noise: float  # chance in its choices


# From tools/tune_players.py. Self-play would teach both sides to wait for the other to come, so drive,
# boldness and impatience are set to what people do: the stronger side attacks. Those from dead_prize on
# are for variants, which the published scenarios lack.
DEFAULT_WEIGHTS: Weights = {
    "aggression": 0.48,
    "kill_share": 0.28,
    "focus": 1.2,
    "finish": 0.095,
    "last_blow": 2.0,
    "teamwork": 0.56,
    "pressure": 0.069,
    "strikes": 1.1,
    "overrun": 0.28,
    "dislodge": 0.0034,
    "undead_prize": 0.077,
    "leadership": 0.81,
    "caution": 0.52,
    "frailty": 0.16,
    "withdrawal": 0.028,
    "closing": 0.47,
    "cover": 0.021,
    "engaged_cover": 0.0079,
    "command": 0.013,
    "engaged_command": 0.0078,
    "cutting_off": 0.04,
    "crowding": 0.059,
    "drive": 0.0072,
    "boldness": 1.0,
    "impatience": 0.3,
    "objective": 0.067,
    "denial": 0.0052,
    "exits": 0.56,
    "lure": 0.014,
    "room": 2.2,
    "ground": -0.013,
    "thrift": 0.027,
    "activity": 0.0,
    "distraction": 0.96,
    "heat": 0.46,
    "reserves": 1.3,
    "lateness": 2.3,
    "permanence": 0.67,
    "heavy_prize": 0.28,
    "dead_prize": 2.5,
    "ending_attack": 0.5,
    "ending_defence": 1.0,
    "dash": 0.12,
    "blocking": 0.3,
    "hurry": 4.0,
    "stalling": 1.0,
    "evasion": 2.0,
    "noise": 0.0,
}
