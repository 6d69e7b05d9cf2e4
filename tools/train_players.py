"""Trains the automatic players' network by self-play, from nothing, and writes players/network.bin.

    train_players.py FOLDER GAMES SEED

Choices are made with some chance. From one turn to the next, the change in the position's worth should be
the luck of the dice plus how much better each choice was rated than its options were on average. What is left
unexplained, in that turn and less and less in later ones, corrects all three. No win rate is aimed at.
"""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes import Structure, addressof, memmove, sizeof
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numba
import numpy as np
from training_scenarios import scenarios

from deadfront.engine.board import is_alive, is_hostile
from deadfront.engine.chance import count_sides, random_below, showing
from deadfront.engine.decisions import consult
from deadfront.engine.distances import fill_tables
from deadfront.engine.endings import is_over
from deadfront.engine.flags import has_way_back
from deadfront.engine.game import play_turn
from deadfront.engine.journal import note
from deadfront.engine.medals import medals_for
from deadfront.engine.names import NONE, ROUND_LIMIT, Arm, Decision, EventKind, Symbol
from deadfront.engine.position import UnitState
from deadfront.engine.setup.game import lay_out_game
from deadfront.engine.state import Game
from deadfront.engine.structs import Array, Int8, Int16, struct
from deadfront.playtest.match import Match, begin_match
from deadfront.playtest.native.library import CompiledLibrary
from deadfront.playtest.players import network
from deadfront.playtest.players.appraisal import describe_order, rank_units
from deadfront.playtest.players.automatic import choose
from deadfront.playtest.players.memory import (
    FEATURES,
    MAX_DICE,
    NETWORK_FILE,
    NEURONS,
    VALUES,
    Player,
    Topic,
    new_player,
)
from deadfront.playtest.players.network import correction, describe
from deadfront.playtest.players.survey import kind_of_unit
from deadfront.playtest.players.value import MOST, WIN, WOUND, position_worth, result_worth
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS
from deadfront.rules.hunt import leaders_of
from deadfront.scenario.model import Scenario

SHAPE = len(Topic), FEATURES, VALUES, NEURONS
RATINGS, STEPS = 60_000, 2 * ROUND_LIMIT + 2
GAMES, LESSONS = 8, 12  # a lesson is of one scenario; the network changes after so many
RENEWAL = 3000  # changes, after which new versions of the scenarios are drawn
FORESIGHT = 0.75  # the share of the next turn's error that counts in this one
IMPATIENCE = 0.0015  # medals for each hex toward the enemy and each quiet turn: else both sides learn to wait
FINE = 4096  # the gradient's units in a medal
SHARING = 0.2  # of a row's change, with the rows after it
SLIGHT = 0.15  # a lesser weight is by chance made this or nothing, which saves time
DECAY = 2e-5
PULL = 0.004  # of a choice's ratings toward 0: only their differences count, so they would drift and overflow


class Stage(NamedTuple):
    share: float  # of the games that are asked for
    rate: float  # of change, in the network's units; it falls to 0
    temperatures: tuple[float, float]  # medals, at the start and at the end
    beaches: int  # times the usual number of versions
    landing: float  # medals for each hex toward the enemy from the sea
    lone_tank: float  # medals against a lone shot of one die, under fire, with no friend near or no way back


# The second is short and dwells on beaches. Landings are few among the scenarios, and so are learned badly.
STAGES = Stage(1, 0.5, (0.09, 0.04), 2, 0.07, 0.08), Stage(1 / 16, 0.12, (0.06, 0.04), 6, 0.12, 0.35)


@struct
class Rating(Structure):
    features: Annotated[Array[Int8], FEATURES]
    topic: Int16
    option: Int16
    value: float
    weight: float  # in the sum that explains its turn
    step: Int16


@struct
class Pupil(Structure):
    __annotations__ = dict(Player.__annotations__)  # compiled code sees no base of a record within a record
    temperature: float
    advantage: float  # of the choices that it has just made
    first: int  # of the ratings for the choice being made
    count: int
    ratings: Annotated[Array[Rating], RATINGS]


@struct
class Lesson(Match):
    """A step is from one side's choice of a card to the other's. Worth is the Allies'."""

    pupils: Annotated[Array[Pupil], 2]
    temperature: float
    landing: float  # see `Stage`
    lone_tank: float
    step: int
    worths: Annotated[Array[float], STEPS]
    errors: Annotated[Array[float], STEPS]
    rewards: Annotated[Array[Array[float]], 2, STEPS]  # by side
    slopes: Annotated[Array[int], NEURONS]
    gradient: Annotated[Array[Array[Array[Array[int]]]], *SHAPE]


def noted_rate(pupil: Pupil) -> float:
    rating = pupil.ratings[pupil.count]
    for slot in range(FEATURES):
        rating.features[slot] = pupil.features[slot]
    rating.topic, rating.option, rating.weight = pupil.topic, pupil.options.count, 0.0
    pupil.count = min(pupil.count + 1, RATINGS - 1)
    rating.value = correction(pupil)
    return rating.value


def chance_option(pupil: Pupil) -> int:
    """The better an option, the likelier. Its ratings get the weight 1 if it is picked, less its chance."""
    count, worths = pupil.options.count, pupil.worths
    best = worths[0]
    for index in range(count):
        best = max(best, worths[index])
    total = mean = 0.0
    picked, picked_worth = 0, 0.0
    for index in range(count):
        odds = max(1 + (worths[index] - best) / (4 * pupil.temperature), 0.0) ** 3
        total, mean = total + odds, mean + odds * worths[index]
        if odds and random_below(pupil.generator, 1 << 20) * total < odds * (1 << 20):
            picked, picked_worth = index, worths[index]
        worths[index] = odds
    pupil.advantage += picked_worth - mean / total
    kept, draw = pupil.first, random_below(pupil.generator, 1024)
    for index in range(pupil.first, pupil.count):
        rating = pupil.ratings[index]
        rating.weight = (rating.option == picked) - worths[rating.option] / total
        if abs(rating.weight) * 1024 > SLIGHT * ((draw + 633 * rating.option) & 1023):
            rating.weight = max(rating.weight, SLIGHT) if rating.weight > 0 else min(rating.weight, -SLIGHT)
            pupil.ratings[kept] = rating
            kept += 1
    pupil.count = kept
    return pupil.options.items[picked]


def _file(game: Lesson, pupil: Pupil, sign: float) -> None:
    """Gives the newest ratings their step, and turns their weights to the Allies' view."""
    for index in range(pupil.first, pupil.count):
        pupil.ratings[index].step = game.step
        pupil.ratings[index].weight *= sign
    pupil.first = pupil.count


def _begin_step(game: Lesson) -> None:
    game.step += 1
    game.worths[game.step], game.errors[game.step] = position_worth(game, game.pupils[0], game.pupils[1]), 0.0
    game.hand, mover = game.secrets.hands[game.side], game.pupils[game.side]
    rank_units(game, mover)  # which with that does the work of `start_thinking`
    mover.turn = game.turn
    for side in range(2):
        pupil = game.pupils[side]
        for index in range(pupil.first, pupil.count):
            pupil.ratings[index].weight = 1.0
        _file(game, pupil, (1 - 2 * side) * (1 - (game.worths[game.step] / MOST) ** 2))
        game.rewards[side][game.step] = 0.0


def explore(game: Lesson) -> int:
    """Of several orders only the last is left to chance, as the others' sequence means nothing."""
    question, pupil = game.question, game.pupils[game.question.side]
    if question.decision == Decision.PLAY and question.number == 0:
        _begin_step(game)
    certain = game.step == NONE or (question.decision == Decision.ORDER and game.orders_left > 1)
    pupil.temperature, pupil.advantage = 1e-9 if certain else game.temperature, 0.0
    option = choose(game, pupil)
    if certain:
        pupil.count = pupil.first
        return option
    _file(game, pupil, 1 - 2 * question.side)
    game.errors[game.step] -= (1 - 2 * question.side) * pupil.advantage
    if question.decision == Decision.MOVE and pupil.clock <= 0:
        game.rewards[question.side][game.step] += _reward(game, pupil, game.units[question.unit], option)
    return option


def _reward(game: Lesson, pupil: Pupil, unit: UnitState, place: int) -> float:
    """Of a move, for what pays too slowly to be learned from the position's worth."""
    steps, notes = pupil.to_enemy[unit.arm], pupil.notes[unit.id]
    nearer = max(steps[unit.hex], 2) - max(steps[place], 2)
    lone_shot = unit.arm == Arm.ARMOR and notes.volley == 1 and pupil.notes[notes.victim].incoming == 1
    exposed = pupil.threat[place] > 0 and (pupil.support[place] == 0 or not has_way_back(game, unit, place))
    haste = IMPATIENCE * min(game.quiet, 15) + game.landing * game.terrain[unit.hex].water
    return haste * nearer - game.lone_tank * (lone_shot and exposed)


def note_luck(game: Lesson, kind: int, unit: UnitState, end: int, hits: int) -> None:
    """In place of the journal. Luck comes to nothing on average, so taking it off removes only noise."""
    if (kind == EventKind.ATTACK or kind == EventKind.AMBUSH or kind == EventKind.STRIKE) and game.step >= 0:
        side = max(game.side, 0) if game.rules.dead_side == NONE else 1 - game.rules.dead_side
        sign, target = 1 - 2 * side, game.units[game.cells[end].unit]
        game.errors[game.step] -= sign * _luck(game, game.pupils[side], target, sign * game.worths[game.step])
        _file(game, game.pupils[side], sign)


def _luck(game: Lesson, pupil: Pupil, target: UnitState, standing: float) -> float:
    """How much better than expected the last roll was for a pupil to whom the position was worth so much."""
    notes, dice, total = pupil.notes[target.id], showing(game, 0b111111), 0.0
    hostile, scorer = is_hostile(target, pupil.side), game.armies[1 - target.side]
    sign, faces = 1 if hostile else -1, target.hit_by | Symbol.FLAG * (hostile and notes.cornered)
    decisive = (
        target.medals > 0 and scorer.medals + medals_for(game, 1 - target.side, target) >= scorer.target
    )
    kill = (1 - WOUND) * is_alive(target) + decisive * max(WIN - sign * standing, 0.0) / 2
    describe_order(pupil, 0, Topic.ROLL)
    for hit in range(min(dice, target.figures) + 1 if dice <= MAX_DICE else 0):  # first, any flag
        sides, least = faces if hit else Symbol.FLAG, max(hit, 1)
        surprise = sign * ((showing(game, sides) >= least) - pupil.kill_odds[count_sides(sides)][dice][least])
        describe(pupil, 0, kind_of_unit(target), hit, (hit > 0) * (1 + target.figures - hit), hostile)
        describe(pupil, 1, int(8 + 2 * standing), hostile * notes.incoming, int(4 * notes.prize), dice)
        describe(pupil, 2, target.full, game.cells[target.hex].sandbags, target.rerolls_hits, decisive)
        describe(pupil, 3, int(8 * pupil.prizes[target.hex]), 0, 0, 0)
        usual = (hit > 0) * is_alive(target) * WOUND / target.full + (hit == target.figures) * kill
        total += surprise * (usual + noted_rate(pupil))
        pupil.ratings[pupil.count - 1].weight = surprise
    return total


def play_lesson(game: Lesson, seed: int, games: int) -> None:
    for number in range(games):
        game.step = NONE
        for side in range(2):
            game.pupils[side].turn, game.pupils[side].first, game.pupils[side].count = NONE, 0, 0
        begin_match(game, seed, number)
        while not is_over(game):
            play_turn(game)
        later, game.worths[game.step + 1] = 0.0, result_worth(game)
        for step in range(game.step, -1, -1):
            error = game.errors[step] + game.worths[step + 1] - game.worths[step]
            later = game.errors[step] = error + FORESIGHT * later
        for side in range(2):
            for index in range(game.pupils[side].count):
                rating = game.pupils[side].ratings[index]
                reward = (1 - 2 * side) * game.rewards[side][rating.step] * (rating.topic < Topic.UNIT)
                if rating.topic < Topic.UNIT or (rating.step // 2 + number) % 2:  # these have data to spare
                    pull = PULL * abs(rating.weight) * rating.value * (rating.topic < Topic.UNIT)
                    _add_gradient(game, rating, rating.weight * (game.errors[rating.step] + reward) - pull)


def _add_gradient(game: Lesson, rating: Rating, error: float) -> None:
    pupil, amount = game.pupils[0], int(FINE * error)
    for neuron in range(NEURONS):
        pupil.shared[neuron] = 0
    for slot in range(FEATURES):
        _add_row(pupil, rating.topic, slot, rating.features[slot])
    for neuron in range(NEURONS):
        game.slopes[neuron] = (amount if neuron < NEURONS // 2 else -amount) * (pupil.shared[neuron] > 0)
    for slot in range(FEATURES):
        _add_slopes(game, rating.topic, slot, rating.features[slot])


def _add_row(pupil: Pupil, topic: int, slot: int, value: int) -> None:
    """The masks are as in `set_topic`."""
    for neuron in range(NEURONS):
        pupil.shared[neuron] += pupil.network[topic & 15][slot & 63][value & 15][neuron]


def _add_slopes(game: Lesson, topic: int, slot: int, value: int) -> None:
    for neuron in range(NEURONS):
        game.gradient[topic & 15][slot & 63][value & 15][neuron] += game.slopes[neuron]


PROGRAM = CompiledLibrary(
    [fill_tables, play_lesson],
    {
        consult: explore,
        note: note_luck,
        network.rate: noted_rate,
        network.best_option: chance_option,
    },
)


@numba.njit(fastmath=True, error_model="numpy")
def descend(rows: Any, gradient: Any, squares: Any, rate: float) -> None:
    """RMSProp, on each row and on each with all those after it: most features are amounts."""
    one, keep, rest = np.float32(1), np.float32(0.99), np.float32(0.01)
    for topic, slot in np.ndindex(SHAPE[:2]):
        row, slope = rows[topic, slot], gradient[topic, slot].astype(np.float32) * np.float32(1 / FINE)
        alone, along = squares[0, topic, slot], squares[1, topic, slot]
        size, decay = np.float32(rate * (2 if topic == Topic.ROLL else 1)), np.float32(1 - DECAY * rate)
        after, shift = slope.sum(axis=0), np.zeros(NEURONS, np.float32)
        for index in range(VALUES):
            for neuron in range(NEURONS):
                own = slope[index, neuron]
                alone[index, neuron] = keep * alone[index, neuron] + rest * own * own
                along[index, neuron] = keep * along[index, neuron] + rest * after[neuron] * after[neuron]
                shift[neuron] += after[neuron] / np.sqrt(along[index, neuron] + one) * np.float32(SHARING)
                step = own / np.sqrt(alone[index, neuron] + one) + shift[neuron]
                row[index, neuron] = decay * row[index, neuron] + size * step
                after[neuron] -= own


def revive(rows: Any, squares: Any, noise: np.random.Generator) -> None:
    """A neuron whose sum is never positive has stopped learning, and so starts again."""
    activity = squares[1, :, 0, 0]
    for topic, neuron in np.argwhere(activity < activity.max(axis=1, keepdims=True) / 300):
        rows[topic, ..., neuron] = noise.normal(0, 10, SHAPE[1:3])
        squares[:, topic, ..., neuron] = 100


def lay_out(scenario: Scenario) -> Game:
    game = Game()
    lay_out_game(game, scenario, leaders_of(scenario))
    PROGRAM.call(fill_tables, game)
    return game


def new_lesson(stage: Stage, dice: random.Random) -> Lesson:
    lesson, player = Lesson(landing=stage.landing, lone_tank=stage.lone_tank), new_player(DEFAULT_WEIGHTS)
    for pupil in lesson.pupils:
        memmove(addressof(pupil), addressof(player), sizeof(Player))
        pupil.generator.bits = dice.getrandbits(60)
    return lesson


def teach(lesson: Lesson, game: Game, seed: int, rows: Any, temperature: float) -> Any:
    """Returns the gradient."""
    memmove(addressof(lesson), addressof(game), vars(Game)["journal"].offset)
    for pupil in lesson.pupils:
        np.frombuffer(pupil.network, np.int16)[:] = rows.ravel()
    gradient, lesson.temperature = np.frombuffer(lesson.gradient, np.int32).reshape(SHAPE), temperature
    gradient[:] = 0
    PROGRAM.call(play_lesson, lesson, seed, GAMES)
    return gradient


def train(folder: Path, games: int, seed: int, stage: Stage, start: Any) -> Any:
    """A new network has equal halves, and so rates everything 0."""
    dice, changes = random.Random(seed), int(stage.share * games) // (GAMES * LESSONS)
    noise = np.random.default_rng(seed)
    half = noise.normal(0, 25, (*SHAPE[:3], NEURONS // 2)).astype(np.float32)
    rows = np.tile(half, 2) if start is None else start.astype(np.float32)
    squares = np.full((2, *SHAPE), 100, np.float32)
    lessons, whole = [new_lesson(stage, dice) for _ in range(LESSONS)], np.rint(rows).astype(np.int16)
    with ThreadPoolExecutor(LESSONS) as threads:
        for change in range(changes):
            if change % RENEWAL == 0:
                pool = [lay_out(each) for each in scenarios(folder, stage.beaches, dice)]
                revive(rows, squares, noise)
            done = change / changes
            taught = partial(teach, rows=whole, temperature=np.interp(done, (0, 1), stage.temperatures))
            seeds = [dice.getrandbits(31) for _ in lessons]
            gradient = sum(threads.map(taught, lessons, dice.choices(pool, k=LESSONS), seeds))
            descend(rows, gradient, squares, stage.rate * (1 - done))
            whole = np.rint(rows).astype(np.int16)
    return whole


def main(folder: Path, games: int, seed: int, path: Path = NETWORK_FILE) -> None:
    rows = train(folder, games, seed, STAGES[0], None)
    path.write_bytes(train(folder, games, seed + 1, STAGES[1], rows).astype("<i2").tobytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
