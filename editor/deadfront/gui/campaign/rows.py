"""The campaign window's forms: the campaign's own texts, and one battle's roll and result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from deadfront.gui import plain
from deadfront.gui.campaign.document import CampaignDocument
from deadfront.gui.inspector.binding import Binding, Subject, Write, spliced, whole
from deadfront.gui.inspector.choosing import Button, Choice, Menu, Note
from deadfront.gui.inspector.editor import Editor, Item, Row, Section
from deadfront.gui.inspector.form import Form
from deadfront.gui.inspector.typed import Number, Prose, WideLine
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.scenario import campaign as campaigns
from deadfront.scenario import roll
from deadfront.scenario.campaign import Campaign, Result
from deadfront.scenario.model import MOST_LINE, MOST_PROSE
from deadfront.scenario.roll import Die
from deadfront.wording import counted

_NOT_FOUGHT = "not fought"
_WINNERS = (
    Item(_NOT_FOUGHT, "Not fought yet"),
    *(Item(side, side.title()) for side in Side),
    Item(None, "A draw"),
)


class CampaignForm(Form):
    def __init__(self, name: str, document: CampaignDocument, sections: Callable[[], list[Section]]) -> None:
        super().__init__(name)
        self._document, self._sections = document, sections

    def describe(self) -> list[Section]:
        return self._sections()

    def commit(self, title: str, write: Write, value: Any, merge_as: object = None) -> None:
        self._document.apply(title, write(self._document.settled, value), merge_as)


class Faces(Editor):
    """A button for each face, to enter dice that were rolled on the table."""

    stacked = True

    def build(self) -> QWidget:
        strip = QWidget(self)
        grid = QGridLayout(strip)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        self.faces: dict[DieFace, QPushButton] = {}
        for index, face in enumerate(DieFace):
            self.faces[face] = plain.button(face.title(), partial(self.send, face))
            grid.addWidget(self.faces[face], *divmod(index, 3))
        return strip

    def configure(self) -> None:
        for face, button in self.faces.items():
            button.setAccessibleName(f"{self.control.accessibleName()}: {face}")

    def stops(self) -> list[QWidget]:
        return [*self.faces.values()]


def text_sections(campaign: Campaign) -> list[Section]:
    texts = whole(campaign)
    rows = [
        Row(WideLine, "Title", texts.field("title"), limits=(0, MOST_LINE), hint=Campaign().name),
        Row(
            Prose, "Introduction", texts.field("introduction"), limits=(0, MOST_PROSE), hint="For the booklet"
        ),
    ]
    return [Section("texts", "", rows)]


def doing(action: Callable[[], object]) -> Binding:
    """For a button that edits nothing."""

    def write(campaign: Campaign, _: object) -> Campaign:
        action()
        return campaign

    return Binding(None, write)


def roll_sections(campaign: Campaign, random: Random) -> list[Section]:
    sections = [
        Section(side, f"{side.title()}: {_dice(campaign.dice(side))}", _dice_rows(campaign, side, random))
        for side in Side
    ]
    if campaign.roll:
        sections.append(Section("effects", "What the dice do", _effect_rows(campaign)))
    return sections


def _dice(number: int) -> str:
    return "1 die" if number == 1 else f"{number or 'no'} dice"


def _dice_rows(campaign: Campaign, side: Side, random: Random) -> Iterator[Row]:
    medals, wins = campaign.results[-1].medals(side), campaign.wins(side)
    yield Row(Note, f"For {counted(medals, 'medal')} last time and {counted(wins, 'battle')} won.")
    if left := campaign.dice_left(side):
        rolled = Binding(None, lambda now, _: campaigns.add_dice(now, roll.roll_dice(side, left, random)))
        entered = Binding(None, lambda now, face: campaigns.add_dice(now, [Die(side, face)]))
        others = "" if left == campaign.dice(side) else "the other "
        yield Row(Button, f"Roll {others}{_dice(left)}", rolled, key="roll")
        yield Row(Faces, "Or enter those that you rolled", entered)


def _effect_rows(campaign: Campaign) -> Iterator[Row]:
    scenario, report, waiting = campaign.progress()
    for index, die in enumerate(campaign.roll):
        outcome = f": {report[index]}" if index < len(report) else ""
        look = "heading" if index == len(report) else "plain" if outcome else "muted"
        yield Row(Note, f"{die.name}{outcome}", look=look, remove=partial(_remove_die, index), key=index)
        if waiting and index == len(report):
            hexes = tuple(Item(at, roll.describe(scenario, at)) for at in roll.options(scenario, waiting))
            yield Row(Menu, "Click on the map, or choose", Binding(None, campaigns.choose_hex), hexes)
    so_far = enumerate(campaign.roll[: len(report) + 1])
    if chosen := tuple(Item(index, f"{index + 1}. {die.name}") for index, die in so_far if die.target):
        yield Row(Menu, "Choose again for a die", Binding(None, campaigns.choose_again), chosen)
    yield Row(Button, "Clear the roll", Binding(None, lambda now, _: replace(now, roll=())))


def _remove_die(index: int, campaign: Campaign, _: None) -> Campaign:
    return replace(campaign, roll=spliced(campaign.roll, index, None))


def result_rows(campaign: Campaign, index: int, go_on: Binding) -> Iterator[Row]:
    if index > len(campaign.results):
        yield Row(Note, "Enter the results of the earlier battles first.")
        return
    result: Subject[Result] = Subject(
        campaign, lambda now: dict(enumerate(now.results[index : index + 1], index)), campaigns.set_result
    )
    winner = campaign.results[index].winner if result else _NOT_FOUGHT
    yield Row(Choice, "Winner", Binding(winner, partial(_set_winner, index)), _WINNERS)
    if result:
        yield Row(Number, "Allied medals", result.field("allies"))
        yield Row(Number, "Axis medals", result.field("axis"))
    if campaign.next_battle and index + 1 == len(campaign.results):
        yield Row(Button, "On to the next battle", go_on, look="primary")


def _set_winner(index: int, campaign: Campaign, winner: Any) -> Campaign:
    if winner == _NOT_FOUGHT:
        return campaigns.set_result(campaign, index, None)
    return campaigns.set_winner(campaign, index, winner)
