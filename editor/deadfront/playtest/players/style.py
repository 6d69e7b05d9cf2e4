"""What the automatic players care for. The same weights serve every scenario and both sides."""

from collections.abc import Mapping

Weights = Mapping[str, float]

SENSIBLE: Weights = {
    "aggression": 1.0,  # for harm to the enemy
    "kill_share": 0.32,  # the part of a unit's worth that lies in its last figure
    "finish": 0.42,  # more, for a medal that would end the game
    "overrun": 0.35,  # more, for a close assault that may earn a second attack
    "dislodge": 0.017,  # for each die that may flag an enemy out of cover or off an objective
    "undead_prize": 0.2,  # a unit of undead, against a living one
    "caution": 0.68,  # against harm to its own
    "frailty": 0.17,  # more, for a unit near its last figure
    "closing": 0.48,  # a threat that must move first, against one that need not
    "cover": 0.037,  # for each die of cover, threatened or not
    "drive": 0.015,  # for each hex nearer the enemy
    "boldness": 3.0,  # more, for the stronger side
    "impatience": 0.3,  # more, for each turn in which nobody fell
    "objective": 0.074,  # for holding one
    "denial": 0.034,  # for standing on the enemy's
    "exits": 0.51,  # for a medal won by leaving the board
    "lure": 0.007,  # for each hex nearer an objective or exit
    "room": 0.85,  # more danger, with no way to retreat
    "ground": -0.019,  # for taking ground
    "thrift": 0.048,  # for keeping a strong card until it is of use
    "activity": 0.0,  # for any order
    "distraction": 0.77,  # how far a foe that has another target is less of a danger
    "heat": 0.34,  # less caution, for each die that the enemy can already bring on others
    "entrenchment": 0.11,  # more care for cover, for the weaker side
    "reserves": 0.5,  # more drive, far from the enemy
    "lateness": 1.7,  # more, for an objective near the end
    "permanence": 0.8,  # more, for one that is kept
    "heavy_prize": 0.33,  # more, for enemy armor and artillery
    "whim": 0.0,  # chance in its choices
}
