"""What the automatic players care for. The same weights serve every scenario and both sides."""

from collections.abc import Mapping

Weights = Mapping[str, float]

SENSIBLE: Weights = {
    "aggression": 1.0,  # for harm to the enemy
    "kill_share": 0.4,  # the part of a unit's worth that lies in its last figure
    "finish": 0.5,  # more, for a medal that would end the game
    "teamwork": 0.3,  # more, for a target that others have in their sights
    "undead_prize": 0.3,  # a unit of undead, against a living one
    "caution": 0.4,  # against harm to its own
    "frailty": 1.0,  # more, for a unit near its last figure
    "crowding": 0.12,  # how fast further enemies matter less, as only a few can be ordered
    "closing": 0.7,  # a threat that must move first, against one that need not
    "cover": 0.02,  # for each die of cover, threatened or not
    "drive": 0.03,  # for each hex nearer the enemy
    "boldness": 1.0,  # more, for the stronger side
    "impatience": 0.15,  # more, for each turn in which nobody fell
    "objective": 0.6,  # for holding one
    "denial": 0.3,  # for standing on the enemy's
    "lure": 0.03,  # for each hex nearer an objective or exit
    "room": 0.2,  # more danger, with no way to retreat
    "ground": 0.0,  # for taking ground
    "thrift": 0.03,  # for keeping a strong card until it is of use
    "activity": 0.01,  # for any order
    "whim": 0.0,  # chance in its choices
}
