"""The rows for what few scenarios have: kills that score nothing, attrition, and banned or swapped cards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from deadfront.gui.forms.binding import Binding, EditTarget, item_target
from deadfront.gui.forms.click_editors import CheckBox, ComboBox, PushButton, TextLabel
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import SpinBox
from deadfront.gui.inspector.common_rows import SIDES, army_target
from deadfront.pieces.cards import CARD_NAMES, SUBSTITUTES
from deadfront.pieces.values import Side
from deadfront.scenario.model import MAX_ATTRITION, MAX_ENTRIES, CardRule, Scenario
from deadfront.scenario.special_rules import card_sentence

_CARDS = tuple(ComboItem(*each) for each in CARD_NAMES.items())
_USES = (ComboItem(None, "Nothing: it is banned"), *(ComboItem(*each) for each in SUBSTITUTES.items()))


def special_section(scenario: Scenario) -> FormSection:
    armies = (scenario.allies, scenario.axis)
    count = len(scenario.card_rules) + sum(army.kills_score_nothing + bool(army.attrition) for army in armies)
    title = "Cards, kills and weather" + f" ({count})" * bool(count)
    return FormSection("special", title, chain(_army_rows(scenario), _card_rows(scenario)), folded=True)


def _army_rows(scenario: Scenario) -> Iterator[FormRow]:
    for side in Side:
        army, tip = army_target(scenario, side), "Only objectives and exits win it medals."
        yield FormRow(
            CheckBox, f"{side.adjective} kills score nothing", army.field("kills_score_nothing"), tip=tip
        )
        tip = "For harsh weather: dice that it rolls as its turn starts. Each grenade costs it a figure."
        yield FormRow(
            SpinBox,
            f"{side.adjective} attrition",
            army.field("attrition"),
            limits=(0, MAX_ATTRITION),
            tip=tip,
        )


def _card_rows(scenario: Scenario) -> Iterator[FormRow]:
    for index, stated in enumerate(scenario.card_rules):
        rule: EditTarget[CardRule] = item_target(scenario, "card_rules", index)
        rows = [
            FormRow(TextLabel, f"Card rule {index + 1}", look="heading", remove=rule.removal),
            FormRow(ComboBox, "Card", rule.field("card"), _CARDS),
            FormRow(ComboBox, "For", rule.field("side"), (ComboItem(None, "Both sides"), *SIDES)),
            FormRow(ComboBox, "Played as", rule.field("played_as"), _USES),
        ]
        if stated.played_as:
            rows.append(FormRow(CheckBox, "Only if the player wishes", rule.field("optional")))
        yield from (row._replace(key=(index, row.label)) for row in rows)
        yield FormRow(TextLabel, card_sentence(stated), key=(index, "in words"))
    if len(scenario.card_rules) < MAX_ENTRIES:
        new = CardRule("air-power", Side.AXIS)
        add = Binding(None, lambda now, _: replace(now, card_rules=(*now.card_rules, new)))
        yield FormRow(PushButton, "Add a card rule", add)
