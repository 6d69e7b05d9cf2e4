"""The form for the battle as a whole: when it was, its sides, and how else it can start or end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from deadfront.board.hexes import Hex
from deadfront.gui.forms.binding import Binding, EditTarget, item_target, root_target
from deadfront.gui.forms.click_editors import CheckBox, ComboBox, PushButton, TextLabel
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import DateEdit, LineEdit, SpinBox, TextEdit
from deadfront.gui.inspector import common_rows as common
from deadfront.gui.inspector.arrival_rows import wave_rows
from deadfront.gui.inspector.common_rows import SIDES, UNSTATED
from deadfront.gui.inspector.ending_rows import ending_rows
from deadfront.gui.inspector.extra_rows import extras, extras_section, scenario_extras, with_other
from deadfront.gui.inspector.rule_rows import house_rule_rows, theatre_section, waiver_rows
from deadfront.gui.inspector.special_rows import special_section
from deadfront.pieces.catalogue import infantry_of
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.model import (
    FRONTS,
    KINDS,
    MAX_ENTRIES,
    MAX_LINE,
    SPECIAL_START,
    Paradrop,
    Scenario,
)

_MAX_CREDIT = 2000
_DROP_ROUNDS = (ComboItem(None, "Before the first turn"), *common.round_items("In round"))
_ABOUT_THE_DEAD = "Nobody plays them: they have no cards and no turn. Each unit that they destroy is a medal."


def battle_sections(
    scenario: Scenario, selected: Sequence[Hex], edit_hexes: Callable[[Sequence[Hex]], object]
) -> list[FormSection]:
    """New paradrops and endings start out on the selected hexes."""
    targets = {"Scenario": scenario_extras(scenario)} | {
        f"Sudden death {index + 1}": extras(item_target(scenario, "sudden_death", index))
        for index in range(len(scenario.sudden_death))
    }
    return [
        FormSection("battle", "Battle", _battle_rows(scenario)),
        *(
            FormSection(side, _side_name(scenario, side), _army_rows(scenario, side))
            for side in (scenario.top, scenario.top.enemy)
        ),
        FormSection("endings", "Endings", ending_rows(scenario, selected)),
        FormSection("arrivals", "Arrivals", wave_rows(scenario, edit_hexes)),
        FormSection("drops", "Paradrops", _paradrop_rows(scenario, selected)),
        FormSection("house", "House rules", house_rule_rows(scenario)),
        theatre_section(scenario),
        special_section(scenario),
        FormSection("waivers", "Waivers", waiver_rows(scenario)),
        FormSection("credit", "Credit", _credit_rows(scenario)),
        extras_section(targets),
    ]


def _side_name(scenario: Scenario, side: Side) -> str:
    return "The dead" if side is scenario.dead_side else side.title()


def _battle_rows(scenario: Scenario) -> Iterator[FormRow]:
    battle, tip = root_target(scenario), "Type it any clear way: 1944-06-06, 6 June 1944, 25/12/1944."
    yield FormRow(DateEdit, "First day", battle.field("start"), hint="Not stated", tip=tip)
    yield FormRow(DateEdit, "Last day", battle.field("end"), hint="Not stated", tip=tip)
    if scenario.start and scenario.end and scenario.end < scenario.start:
        yield FormRow(TextLabel, "The last day is before the first.", look="warning")
    for name, words in (("front", FRONTS), ("kind", KINDS)):
        items = (UNSTATED, *(ComboItem(word, word.title()) for word in words))
        yield from with_other(FormRow(ComboBox, name.title(), battle.field(name), items))
    starters = (UNSTATED, *SIDES, ComboItem(SPECIAL_START, "See special rules"))
    if not scenario.dead_side:
        yield FormRow(ComboBox, "First player", battle.field("first"), starters)
    sides = tuple(ComboItem(side, _side_name(scenario, side)) for side in Side)
    yield FormRow(
        ComboBox, "Top edge", battle.field("top"), sides, tip="The side that sits there. No piece moves."
    )


def _army_rows(scenario: Scenario, side: Side) -> Iterator[FormRow]:
    army = common.army_target(scenario, side)
    tip = "Choose one, or type the code of another."
    if side is scenario.dead_side:
        yield FormRow(TextLabel, _ABOUT_THE_DEAD)
    else:
        yield common.country_row("Country", army.field("country"), UNSTATED, UNSTATED.name, tip)
    yield FormRow(SpinBox, "Medals to win", army.field("medals"))
    yield FormRow(
        SpinBox, "Head start", army.field("medals_won"), tip="Medals that it has before the first turn."
    )
    if side is scenario.dead_side:
        return
    yield FormRow(SpinBox, "Cards", army.field("cards"), tip="Command cards at the start.")
    grows = army.bind(
        lambda army: army.full_hand is not None,
        lambda army, on: army._replace(full_hand=min(army.cards + 2, 99) if on else None),
    )
    yield FormRow(CheckBox, "The hand grows", grows, tip="It draws two cards a turn until its hand is full.")
    if (full := scenario.army(side).full_hand) is not None:
        yield FormRow(SpinBox, "Full hand", army.field("full_hand"), limits=(1, 99))
        if full <= scenario.army(side).cards:
            yield FormRow(TextLabel, "The hand is full from the start.", look="warning")


def _paradrop_rows(scenario: Scenario, selected: Sequence[Hex]) -> Iterator[FormRow]:
    for index in range(len(scenario.paradrops)):
        drop: EditTarget[Paradrop] = item_target(scenario, "paradrops", index)
        target = drop.bind(lambda drop: (drop.target,), _with_target)
        rows = (
            FormRow(TextLabel, f"Paradrop {index + 1}", look="heading", remove=drop.removal),
            FormRow(ComboBox, "Kind", drop.field("piece"), common.piece_items(Layer.UNIT)),
            FormRow(SpinBox, "Units", drop.field("units"), limits=(1, MAX_ENTRIES)),
            FormRow(ComboBox, "When", drop.field("round"), _DROP_ROUNDS),
            common.hexes_row("Target", target, scenario.board),
            FormRow(
                SpinBox, "Scatter", drop.field("scatter"), limits=(0, 9), tip="Random steps from the target."
            ),
        )
        yield from (row._replace(key=(index, row.label)) for row in rows)
    if len(scenario.paradrops) < MAX_ENTRIES:
        places = selected or scenario.board.hexes
        new = Paradrop(infantry_of("US").id, 4, places[len(places) // 2])
        add = Binding(None, lambda now, _: replace(now, paradrops=(*now.paradrops, new)))
        yield FormRow(PushButton, "Add a paradrop", add, tip="It is aimed at the selected hex.")


def _with_target(drop: Paradrop, places: Sequence[Hex]) -> Paradrop:
    """Of several hexes, the one that is new is meant."""
    return drop._replace(
        target=next((place for place in reversed(places) if place != drop.target), drop.target)
    )


def _credit_rows(scenario: Scenario) -> Iterator[FormRow]:
    for name, label in (("designer", "Designer"), ("scenario_version", "Version")):
        yield FormRow(
            LineEdit,
            label,
            root_target(scenario).field(name),
            limits=(0, MAX_LINE),
            tip="Printed under the title.",
        )
    credit = root_target(scenario).optional("based_on", "")
    yield FormRow(
        TextEdit, "Based on", credit, limits=(0, _MAX_CREDIT), hint="The scenario that this was made from"
    )
