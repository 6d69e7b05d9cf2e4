"""The rows for what few scenarios have: kills that score nothing, attrition, and banned or swapped cards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from deadfront.gui.forms.binding import Binding, EditTarget, item_target, root_target
from deadfront.gui.forms.click_editors import CheckBox, ComboBox, PushButton, TextLabel
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import SpinBox
from deadfront.gui.inspector.common_rows import sides, title_with_count, tr_items
from deadfront.i18n import tr
from deadfront.pieces.cards import CARD_NAMES, SUBSTITUTES
from deadfront.pieces.values import Side
from deadfront.scenario.model import MAX_ATTRITION, MAX_ENTRIES, CardRule, Scenario
from deadfront.scenario.special_rules import card_sentence


def special_section(scenario: Scenario) -> FormSection:
    armies = (scenario.allies, scenario.axis)
    count = len(scenario.card_rules) + sum(army.kills_score_nothing + bool(army.attrition) for army in armies)
    title = title_with_count(tr("Cards, kills and weather"), count)
    return FormSection("special", title, chain(_army_rows(scenario), _card_rows(scenario)), folded=True)


def _army_rows(scenario: Scenario) -> Iterator[FormRow]:
    for side in Side:
        army, tip = root_target(scenario).part(side), tr("Only objectives and exits win it medals.")
        label = tr("{side:Allied|Axis} kills score nothing", side=side)
        yield FormRow(CheckBox, label, army.field("kills_score_nothing"), tip=tip)
        tip = tr("For harsh weather: dice that it rolls as its turn starts. Each grenade costs it a figure.")
        label = tr("{side:Allied|Axis} attrition", side=side)
        yield FormRow(SpinBox, label, army.field("attrition"), limits=(0, MAX_ATTRITION), tip=tip)


def _card_rows(scenario: Scenario) -> Iterator[FormRow]:
    for index, stated in enumerate(scenario.card_rules):
        rule: EditTarget[CardRule] = item_target(scenario, "card_rules", index)
        yield FormRow(
            TextLabel, tr("Card rule {number}", number=index + 1), look="heading", remove=rule.removal
        )
        yield FormRow(ComboBox, tr("Card"), rule.field("card"), tr_items(CARD_NAMES))
        yield FormRow(ComboBox, tr("For"), rule.field("side"), (ComboItem(None, tr("Both sides")), *sides()))
        uses = (ComboItem(None, tr("Nothing: it is banned")), *tr_items(SUBSTITUTES))
        yield FormRow(ComboBox, tr("Played as"), rule.field("played_as"), uses)
        if stated.played_as:
            yield FormRow(CheckBox, tr("Only if the player wishes"), rule.field("optional"), key=index)
        yield FormRow(TextLabel, card_sentence(stated))
    if len(scenario.card_rules) < MAX_ENTRIES:
        new = CardRule("air-power", Side.AXIS)
        add = Binding(None, lambda now, _: replace(now, card_rules=(*now.card_rules, new)))
        yield FormRow(PushButton, tr("Add a card rule"), add)
