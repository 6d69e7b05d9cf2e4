"""What passes between a test game and its window: plain values. Imports nothing slow."""

from typing import Literal, NamedTuple

from deadfront.board.hexes import Hex
from deadfront.pieces.values import Side
from deadfront.playtest.results import GameEnd, Step
from deadfront.scenario import edits
from deadfront.scenario.cells import Cell
from deadfront.scenario.model import Scenario

# After a march there is no battle, `other` is a unit to switch to, and what is idle would do nothing.
# Answers that say yes or pass have a button, even with a place.
Look = Literal["plain", "target", "march", "hazard", "other", "idle", "yes", "pass"]

_BLANK = Scenario()


class GameRecord(NamedTuple):
    """All that it takes to resume a game."""

    scenario: str  # the text of a .z44 file
    people: tuple[Side, ...]  # the other sides are the automatic player's
    seed: int
    number: int = 0
    choices: tuple[int, ...] = ()
    version: int = 3  # before 3 units take no detours, and in 1 only a side with the card answers AMBUSH


class Action(NamedTuple):
    """Something that is done to a game.

    `choose` answers the question with `value`, and `switch` answers the one before it afresh. `rest` settles
    a run of like questions at once. `advance` lets the automatic player have one turn, and `watch` plays as
    the playtester did up to the step `value`.
    """

    verb: Literal["show", "choose", "switch", "rest", "back", "hint", "advance", "watch"]
    value: int = 0


class Card(NamedTuple):
    kind: str  # as in `pieces.cards`
    title: str
    subtitle: str
    text: str
    fronts: tuple[str, ...]  # for each third of the board as it is drawn, the units ordered there; or none


class Answer(NamedTuple):
    """It is picked on the board if it has a `place`, in the hand if it has a `card`, else by a button."""

    action: Action
    label: str
    place: Hex | None = None
    card: Card | None = None
    look: Look = "plain"
    dice: int = 0
    odds: float = 0.0  # of at least one hit
    area: tuple[Hex, ...] = ()  # that a card would act in, unless that is the whole board
    units: tuple[Hex, ...] = ()  # that it could order
    path: tuple[Hex, ...] = ()  # that the unit would take, with both ends
    hazards: tuple[Hex, ...] = ()  # on that path


class Prompt(NamedTuple):
    side: Side
    text: str
    tip: str
    options: tuple[Answer, ...]
    hexes: tuple[Hex, ...]  # of the unit that it is about, and of the place


class GameState(NamedTuple):
    record: GameRecord
    first: int  # the steps before this one are as they were last sent
    steps: list[tuple[Step, dict[Hex, Cell] | None]]  # see `steps_after`
    prompt: Prompt | None  # None when the game is over, or the automatic player is next
    end: GameEnd | None
    holder: Side | None  # whose hand may be shown
    hand: tuple[Card, ...]
    aside: Card | None  # for the commissar
    hand_sizes: dict[Side, int]
    ordered: tuple[Hex, ...]  # units with some of their order left
    mines: dict[Hex, int]  # the strengths that are known
    can_take_back: bool
    hint: Action | None = None

    def steps_after(self, known: list[Step]) -> list[Step]:
        """Each new one comes with the hexes that it changed, as a whole board is slow to send and draw."""
        steps = known[: self.first]
        for step, cells in self.steps:
            if cells is not None:
                before = steps[-1].scenario
                step = step._replace(scenario=edits.set_cells(before, cells) if cells else before)
            steps.append(step)
        return steps


def as_change(before: Step | None, step: Step) -> tuple[Step, dict[Hex, Cell] | None]:
    if before is None:
        return step, None
    old, new = before.scenario, step.scenario
    cells = {at: new.at(at) for at in old.cells.keys() | new.cells.keys() if old.at(at) is not new.at(at)}
    return step._replace(scenario=_BLANK), cells
