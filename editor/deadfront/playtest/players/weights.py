"""What the automatic players care for. The same weights serve every scenario and both sides."""

from collections.abc import Mapping
from ctypes import Structure

from deadfront.engine.structs import struct

Weights = Mapping[str, float]  # by field of WeightTable; and as `keep_<card>`, the orders that it hopes for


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
    crowding: float  # against ordering two units that want the same hex
    drive: float  # for each hex nearer the enemy
    boldness: float  # more, for the stronger side
    impatience: float  # more, for each turn in which nobody fell
    objective: float  # for holding one
    denial: float  # for standing on the enemy's, against its own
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
    permanence: float  # for one that is kept once gained
    heavy_prize: float  # more, for enemy armor and artillery
    peril: float  # more frailty, when its loss would end the game
    wading: float  # against standing in water
    pairing: float  # for ordering two units at one target that can take both
    extra_die: float  # what one more die adds to an attack
    rush: float  # for infantry that a longer move would bring to close quarters
    raid: float  # for Behind Enemy Lines with a foe in reach
    digging: float  # turns for which sandbags are expected to be of use
    healing: float  # for each figure that comes back
    sudden_death: float  # for each medal that one would spare it
    eviction: float  # for a foe on a hex that it wants, by the worth of the hex
    lure_range: float  # hexes from which an objective draws its units
    prize_range: float  # more, by its worth
    exit_range: float  # the same, for an exit
    urgency: float  # more lure, when kills alone cannot win
    dead_prize: float  # a unit of undead, in a game against them that it cannot just outlast
    ending_attack: float  # for destroying the units that an ending names
    ending_defence: float  # against losing them
    dash: float  # for each hex nearer one that it wins by reaching
    blocking: float  # for standing on a hex that the enemy must not reach
    hurry: float  # more drive, as time runs out
    stalling: float  # less drive, with time on its side
    evasion: float  # drive away from the dead, when it need only outlast them
    experience: float  # for what `learned` adds
    noise: float  # chance in its choices


# From tools/tune_players.py. Self-play would teach both sides to wait for the other to come, so drive,
# boldness and impatience are set to what people do: the stronger side attacks. Those from dead_prize on
# are for variants, which the published scenarios lack.
DEFAULT_WEIGHTS: Weights = {
    "aggression": 0.48,
    "kill_share": 0.32,
    "focus": 1.4,
    "finish": 0.095,
    "last_blow": 2.0,
    "teamwork": 0.58,
    "pressure": 0.098,
    "strikes": 1.1,
    "overrun": 0.21,
    "dislodge": 0.0034,
    "undead_prize": 0.077,
    "leadership": 0.81,
    "caution": 0.62,
    "frailty": 0.2,
    "withdrawal": 0.036,
    "closing": 0.45,
    "cover": 0.024,
    "crowding": 0.055,
    "drive": 0.0072,
    "boldness": 1.0,
    "impatience": 0.3,
    "objective": 0.061,
    "denial": 0.11,
    "exits": 0.71,
    "lure": 0.0094,
    "room": 2.2,
    "ground": -0.013,
    "thrift": 0.019,
    "activity": 0.0,
    "distraction": 0.94,
    "heat": 0.26,
    "reserves": 1.8,
    "lateness": 1.9,
    "permanence": 0.31,
    "heavy_prize": 0.59,
    "peril": 0.55,
    "wading": 0.19,
    "pairing": 0.02,
    "extra_die": 0.36,
    "rush": 0.078,
    "raid": 0.16,
    "digging": 2.0,
    "healing": 0.25,
    "sudden_death": 0.1,
    "eviction": 1.1,
    "lure_range": 4.8,
    "prize_range": 9.1,
    "exit_range": 11.0,
    "urgency": 3.2,
    "dead_prize": 2.5,
    "ending_attack": 0.5,
    "ending_defence": 1.0,
    "dash": 0.12,
    "blocking": 0.3,
    "hurry": 4.0,
    "stalling": 1.0,
    "evasion": 2.0,
    "experience": 0.93,
    "noise": 0.0,
    "keep_recon": 1.0,
    "keep_probe": 2.0,
    "keep_attack": 3.0,
    "keep_assault": 2.7,
    "keep_recon_in_force": 3.5,
    "keep_pincer_move": 4.0,
    "keep_general_advance": 5.1,
    "keep_direct_from_hq": 7.4,
    "keep_move_out": 2.6,
    "keep_infantry_assault": 3.1,
    "keep_armor_assault": 7.0,
    "keep_artillery_bombard": 1.5,
    "keep_close_assault": 2.8,
    "keep_firefight": 4.1,
    "keep_dig_in": 1.5,
    "keep_behind_enemy_lines": 1.5,
    "keep_medics": 0.5,
    "keep_finest_hour": 5.3,
    "keep_barrage": 3.6,
    "keep_air_power": 2.8,
    "keep_counter_attack": 5.2,
    "keep_ambush": 2.7,
}
