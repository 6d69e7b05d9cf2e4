"""A small neural network that corrects the rules of thumb, and the choice among the options that it rates.

An option is described by small whole numbers. Each picks a row of weights, the rows are added, and the
rating is the positive sums of the first half less those of the second. `tools/train_players.py` learns the
rows. They are whole numbers too, so that every processor plays the same game.
"""

from deadfront.engine.chance import random_below
from deadfront.engine.position import append
from deadfront.playtest.players.memory import FEATURES, NEURONS, VALUES, Player

MEDAL = 8192  # in the network's units
OWN = 16  # the features that differ from one option to the next
SUBJECT, SITUATION = 4, 6  # the first groups of those that describe the unit or card, and the game
_HALF = NEURONS // 2
_ZERO = 1 << 15
_SHIFT = 2  # of each sum, so that a total of 16 bits holds 16 medals either way


def describe(player: Player, group: int, first: int, second: int, third: int, fourth: int) -> None:
    """Sets four features. What lies outside their range counts as its end."""
    features, slot = player.features, 4 * group
    features[slot], features[slot + 1] = _clipped(first), _clipped(second)
    features[slot + 2], features[slot + 3] = _clipped(third), _clipped(fourth)


def _clipped(value: int) -> int:
    return min(max(value, 0), VALUES - 1)


def set_topic(player: Player, topic: int) -> None:
    """Once the subject and the situation are described. The masks show LLVM that no row overlaps the sums."""
    player.topic, rows = topic, player.network[topic & 15]
    for neuron in range(NEURONS):
        player.shared[neuron] = _ZERO
    for slot in range(OWN, FEATURES):
        row = rows[slot][player.features[slot] & 15]
        for neuron in range(NEURONS):
            player.shared[neuron] += row[neuron]


def correction(player: Player) -> float:
    """For the option as it is described. The masks let LLVM add in 16 bits."""
    rows, total = player.network[player.topic], _ZERO
    for neuron in range(_HALF):
        good, bad = player.shared[neuron] + 0, player.shared[_HALF + neuron] + 0
        for slot in range(OWN):
            row = rows[slot][player.features[slot]]
            good, bad = good + row[neuron], bad + row[_HALF + neuron]
        good, bad = max(good & 0xFFFF, _ZERO) >> _SHIFT, max(bad & 0xFFFF, _ZERO) >> _SHIFT
        total = (total + good - bad) & 0xFFFF
    return player.weights.experience * (total - _ZERO) * ((1 << _SHIFT) / MEDAL)


def rate(player: Player) -> float:
    """A correction that counts toward a choice. Training takes the place of this and of `best_option`."""
    return correction(player)


def begin_choice(player: Player) -> None:
    player.options.count = 0


def consider(player: Player, option: int, worth: float) -> None:
    if player.weights.noise:
        worth += player.weights.noise * random_below(player.generator, 1024) / 1024
    player.worths[player.options.count] = worth
    append(player.options, option)


def best_option(player: Player) -> int:
    best = 0
    for index in range(1, player.options.count):
        if player.worths[index] > player.worths[best]:
            best = index
    return player.options.items[best]
