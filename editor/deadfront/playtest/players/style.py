"""What the automatic players care for. The same weights serve every scenario and both sides."""

from collections.abc import Mapping

Weights = Mapping[str, float]

SENSIBLE: Weights = {
    "aggression": 1.0,  # for harm to the enemy
    "kill_share": 0.358,  # the part of a unit's worth that lies in its last figure
    "finish": 0.25,  # more, for a medal that would end the game
    "teamwork": 0.072,  # more, for a target that others have in their sights
    "undead_prize": 0.3,  # a unit of undead, against a living one
    "caution": 0.5,  # against harm to its own
    "frailty": 0.293,  # more, for a unit near its last figure
    "crowding": 0.086,  # how fast further enemies matter less, as only a few can be ordered
    "closing": 0.5,  # a threat that must move first, against one that need not
    "cover": 0.036,  # for each die of cover, threatened or not
    "drive": 0.015,  # for each hex nearer the enemy
    "boldness": 3.0,  # more, for the stronger side
    "impatience": 0.15,  # more, for each turn in which nobody fell
    "objective": 0.185,  # for holding one
    "denial": 0.029,  # for standing on the enemy's
    "lure": 0.01,  # for each hex nearer an objective or exit
    "room": 0.725,  # more danger, with no way to retreat
    "ground": -0.036,  # for taking ground
    "thrift": 0.022,  # for keeping a strong card until it is of use
    "activity": -0.007,  # for any order
    "sandbags": 0.02,  # for keeping them, over and above their cover
    "distraction": 0.5,  # how far a foe that has another target is less of a danger
    "heat": 0.05,  # less caution, for each die that the enemy can already bring on others
    "defence": 1.0,  # more caution, for the weaker side
    "entrenchment": 0.1,  # more care for cover, likewise
    "follow_up": 0.075,  # more daring, for each card in hand that can order the unit again
    "contact": 1.974,  # the drive that is left within three hexes of the enemy
    "armor_caution": 0.908,  # against the caution of other arms
    "armor_drive": 1.276,  # likewise
    "heavy_prize": 0.239,  # more, for enemy armor and artillery
    "whim": 0.0,  # chance in its choices
}
