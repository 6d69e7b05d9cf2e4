"""What the automatic players care for. The same weights serve every scenario and both sides."""

from collections.abc import Mapping
from ctypes import Structure

from deadfront.playtest.native.structs import struct

Weights = Mapping[str, float]  # by field of Style


@struct
class Style(Structure):
    aggression: float  # for harm to the enemy
    kill_share: float  # the part of a unit's worth that lies in its last figure
    focus: float  # more, for a target that is already hurt
    finish: float  # more, for a medal that would end the game
    overrun: float  # more, for a close assault that may earn a second attack
    dislodge: float  # for each die that may flag an enemy out of cover or off an objective
    undead_prize: float  # a unit of undead, against a living one
    caution: float  # against harm to its own
    frailty: float  # more, for a unit near its last figure
    closing: float  # a threat that must move first, against one that need not
    cover: float  # for each die of cover, threatened or not
    drive: float  # for each hex nearer the enemy
    boldness: float  # more, for the stronger side
    impatience: float  # more, for each turn in which nobody fell
    objective: float  # for holding one
    denial: float  # for standing on the enemy's
    exits: float  # for a medal won by leaving the board
    lure: float  # for each hex nearer an objective or exit
    room: float  # more danger, with no way to retreat
    ground: float  # for taking ground
    thrift: float  # for keeping a strong card until it is of use
    activity: float  # for any order
    distraction: float  # how far a foe that has another target is less of a danger
    heat: float  # less caution, for each die that the enemy can already bring on others
    entrenchment: float  # more care for cover, for the weaker side
    reserves: float  # more drive, far from the enemy
    lateness: float  # more, for an objective near the end
    permanence: float  # more, for one that is kept
    heavy_prize: float  # more, for enemy armor and artillery
    whim: float  # chance in its choices


# Tuned by playing one set against another. That would teach both sides to wait for the other to come, so
# drive, reserves, boldness and impatience are set to what people do: the stronger side attacks.
SENSIBLE: Weights = {
    "aggression": 1.0,
    "kill_share": 0.32,
    "focus": 0.5,
    "finish": 0.42,
    "overrun": 0.35,
    "dislodge": 0.017,
    "undead_prize": 0.2,
    "caution": 0.68,
    "frailty": 0.17,
    "closing": 0.48,
    "cover": 0.037,
    "drive": 0.015,
    "boldness": 3.0,
    "impatience": 0.3,
    "objective": 0.074,
    "denial": 0.034,
    "exits": 0.51,
    "lure": 0.007,
    "room": 0.85,
    "ground": -0.019,
    "thrift": 0.048,
    "activity": 0.0,
    "distraction": 0.77,
    "heat": 0.34,
    "entrenchment": 0.11,
    "reserves": 0.5,
    "lateness": 1.7,
    "permanence": 0.8,
    "heavy_prize": 0.33,
    "whim": 0.0,
}
