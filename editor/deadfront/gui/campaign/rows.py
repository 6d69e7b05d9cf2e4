"""The campaign window's forms: the campaign's own texts, and one battle's roll and result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from deadfront.gui.campaign.document import CampaignDocument
from deadfront.gui.forms.binding import Binding, Write, item_target, root_target, spliced
from deadfront.gui.forms.click_editors import ComboBox, MenuButton, PushButton, TextLabel
from deadfront.gui.forms.form import Form
from deadfront.gui.forms.picture_editors import FacesEdit
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import SpinBox, TextEdit, WideLineEdit
from deadfront.i18n import ngettext, tr
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.scenario import campaign as campaigns
from deadfront.scenario import campaign_roll
from deadfront.scenario.campaign import Campaign
from deadfront.scenario.campaign_roll import Die
from deadfront.scenario.model import MAX_LINE, MAX_PROSE

_NOT_FOUGHT = "not-fought"


class CampaignForm(Form):
    def __init__(
        self, name: str, document: CampaignDocument, sections: Callable[[], list[FormSection]]
    ) -> None:
        super().__init__(name)
        self._document, self._sections = document, sections

    def build_sections(self) -> list[FormSection]:
        return self._sections()

    def commit(self, title: str, write: Write, value: Any, merge_key: object = None) -> None:
        self._document.apply(title, write(self._document.value, value), merge_key)


class DieButtons(FacesEdit):
    """To enter dice that were rolled on the table, so no face stays chosen."""

    stacked, die_size, unchosen_opacity = True, 40, 1.0

    def choose(self, face: DieFace) -> None:
        self.submit(face)


def text_sections(campaign: Campaign) -> list[FormSection]:
    texts = root_target(campaign).through(lambda now: now.text, campaigns.set_text)
    rows = [
        FormRow(WideLineEdit, tr("Title"), texts.field("title"), limits=(0, MAX_LINE), hint=Campaign().name),
        FormRow(
            TextEdit,
            tr("Introduction"),
            texts.field("introduction"),
            limits=(0, MAX_PROSE),
            hint=tr("For the booklet"),
        ),
    ]
    return [FormSection("texts", "", rows)]


def roll_sections(campaign: Campaign, random: Random) -> list[FormSection]:
    sections = [
        FormSection(side, _dice_title(side, campaign.dice(side)), _dice_rows(campaign, side, random))
        for side in Side
    ]
    if campaign.roll:
        sections.append(FormSection("effects", tr("What the dice do"), _effect_rows(campaign)))
    return sections


def _dice_title(side: Side, dice: int) -> str:
    if not dice:
        return tr("{side:Allies|Axis}: no dice", side=side)
    return tr("{side:Allies|Axis}: {dice:die/dice}", side=side, dice=dice)


def _dice_rows(campaign: Campaign, side: Side, random: Random) -> Iterator[FormRow]:
    medals, wins = campaign.results[-1].medals(side), campaign.wins(side)
    yield FormRow(
        TextLabel,
        tr("For {medals:medal/medals} last time and {wins:battle/battles} won.", medals=medals, wins=wins),
    )
    if left := campaign.dice_left(side):
        rolled = Binding(
            None, lambda now, _: campaigns.add_dice(now, campaign_roll.roll_dice(side, left, random))
        )
        entered = Binding((), lambda now, face: campaigns.add_dice(now, [Die(side, face)]))
        label = ngettext("Roll {n} die", "Roll {n} dice", left)
        if left < campaign.dice(side):
            label = ngettext("Roll the other die", "Roll the other {n} dice", left)
        yield FormRow(PushButton, label, rolled)
        yield FormRow(DieButtons, tr("Or enter those that you rolled"), entered)


def _effect_rows(campaign: Campaign) -> Iterator[FormRow]:
    scenario, report, waiting = campaign.progress()
    for index, die in enumerate(campaign.roll):
        done = index < len(report)
        text = tr("{die}: {outcome}", die=die.name, outcome=report[index]) if done else die.name
        look = "heading" if index == len(report) else "plain" if done else "muted"
        yield FormRow(TextLabel, text, look=look, remove=partial(_remove_die, index))
        if waiting and index == len(report):
            hexes = tuple(
                ComboItem(at, campaign_roll.describe(scenario, at))
                for at in campaign_roll.options(scenario, waiting)
            )
            yield FormRow(
                MenuButton,
                tr("Click on the map, or choose"),
                Binding(None, campaigns.choose_hex, "hex"),
                hexes,
            )
    so_far = enumerate(campaign.roll[: len(report) + 1])
    if chosen := tuple(ComboItem(index, f"{index + 1}. {die.name}") for index, die in so_far if die.target):
        yield FormRow(MenuButton, tr("Choose again for a die"), Binding(None, campaigns.choose_again), chosen)
    yield FormRow(PushButton, tr("Clear the roll"), Binding(None, lambda now, _: replace(now, roll=())))


def _remove_die(index: int, campaign: Campaign, _: None) -> Campaign:
    return replace(campaign, roll=spliced(campaign.roll, index, None))


def result_rows(campaign: Campaign, index: int, go_on: Write) -> Iterator[FormRow]:
    if index > len(campaign.results):
        yield FormRow(TextLabel, tr("Enter the results of the earlier battles first."))
        return
    result = replace(item_target(campaign, "results", index), put=campaigns.set_result)
    winner = campaign.results[index].winner if result else _NOT_FOUGHT
    sides = (ComboItem(side, side.label) for side in Side)
    winners = (ComboItem(_NOT_FOUGHT, tr("Not fought yet")), *sides, ComboItem(None, tr("A draw")))
    yield FormRow(ComboBox, tr("Winner"), Binding(winner, partial(_set_winner, index)), winners)
    if result:
        yield FormRow(SpinBox, tr("Allied medals"), result.field("allies"))
        yield FormRow(SpinBox, tr("Axis medals"), result.field("axis"))
    if campaign.next_battle and index + 1 == len(campaign.results):
        yield FormRow(PushButton, tr("On to the next battle"), Binding(None, go_on), look="primary")


def _set_winner(index: int, campaign: Campaign, winner: Any) -> Campaign:
    if winner == _NOT_FOUGHT:
        return campaigns.set_result(campaign, index, None)
    return campaigns.set_winner(campaign, index, winner)
