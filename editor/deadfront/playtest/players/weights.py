"""How far a player heeds each rule of thumb. The same weights serve every scenario and both sides."""

from collections.abc import Mapping
from ctypes import Structure

from deadfront.engine.structs import struct

Weights = Mapping[str, float]  # by field of WeightTable


@struct
class WeightTable(Structure):
    aggression: float  # for harm to the enemy
    caution: float  # against harm to its own
    drive: float  # for each hex nearer the enemy
    objective: float  # for objectives, exits and endings
    ground: float  # for taking ground
    activity: float  # for any order
    experience: float  # for what the network adds
    noise: float  # chance in its choices


# The network is trained to correct these very values.
DEFAULT_WEIGHTS: Weights = {
    "aggression": 1.0,
    "caution": 1.0,
    "drive": 0.01,
    "objective": 1.0,
    "ground": 0.0,
    "activity": 0.0,
    "experience": 1.0,
    "noise": 0.0,
}
