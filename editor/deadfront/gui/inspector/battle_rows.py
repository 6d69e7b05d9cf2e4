"""The form for the battle as a whole: when it was, its sides, and how else it can start or end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from deadfront.board.hexes import Hex
from deadfront.gui.forms.binding import Binding, item_targets, root_target
from deadfront.gui.forms.click_editors import CheckBox, ComboBox, PushButton, TextLabel
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import DateEdit, LineEdit, SpinBox, TextEdit
from deadfront.gui.inspector import common_rows as common
from deadfront.gui.inspector.arrival_rows import wave_rows
from deadfront.gui.inspector.common_rows import sides, tr_items, unstated
from deadfront.gui.inspector.ending_rows import ending_rows
from deadfront.gui.inspector.extra_rows import extras_section, scenario_extras, with_other
from deadfront.gui.inspector.rule_rows import house_rule_rows, theatre_section, waiver_rows
from deadfront.gui.inspector.special_rows import special_section
from deadfront.i18n import N_, tr
from deadfront.pieces.catalogue import infantry_of
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.model import (
    MAX_ENTRIES,
    MAX_LINE,
    SPECIAL_START,
    Paradrop,
    Scenario,
)

_MAX_CREDIT = 2000
_FRONTS = {
    "western": N_("Western"),
    "eastern": N_("Eastern"),
    "pacific": N_("Pacific"),
    "mediterranean": N_("Mediterranean"),
}


def battle_sections(
    scenario: Scenario, selected: Sequence[Hex], edit_hexes: Callable[[Sequence[Hex]], object]
) -> list[FormSection]:
    """New paradrops and endings start out on the selected hexes."""
    targets = {tr("Scenario"): scenario_extras(scenario)} | {
        tr("Sudden death {number}", number=number): death.part("extra")
        for number, death in enumerate(item_targets(scenario, "sudden_death"), 1)
    }
    endings = scenario.endings or scenario.sudden_death
    return [
        FormSection("battle", tr("Battle"), _battle_rows(scenario)),
        *(
            FormSection(side, side.called(scenario.dead_side), _army_rows(scenario, side))
            for side in (scenario.top, scenario.top.enemy)
        ),
        FormSection("endings", tr("Endings"), ending_rows(scenario, selected), folded=not endings),
        FormSection(
            "arrivals", tr("Arrivals"), wave_rows(scenario, edit_hexes), folded=not scenario.arrivals
        ),
        FormSection(
            "drops", tr("Paradrops"), _paradrop_rows(scenario, selected), folded=not scenario.paradrops
        ),
        FormSection("house", tr("House rules"), house_rule_rows(scenario)),
        theatre_section(scenario),
        special_section(scenario),
        FormSection("waivers", tr("Waivers"), waiver_rows(scenario), folded=not scenario.waivers),
        FormSection("credit", tr("Credit"), _credit_rows(scenario)),
        extras_section(targets),
    ]


def _battle_rows(scenario: Scenario) -> Iterator[FormRow]:
    battle, tip = root_target(scenario), tr("Type it any clear way: 1944-06-06, 6 June 1944, 25/12/1944.")
    yield FormRow(DateEdit, tr("First day"), battle.field("start"), hint=tr("Not stated"), tip=tip)
    yield FormRow(DateEdit, tr("Last day"), battle.field("end"), hint=tr("Not stated"), tip=tip)
    if scenario.start and scenario.end and scenario.end < scenario.start:
        yield FormRow(TextLabel, tr("The last day is before the first."), look="warning")
    yield from with_other(
        FormRow(ComboBox, tr("Front"), battle.field("front"), (unstated(), *tr_items(_FRONTS)))
    )
    kinds = (unstated(), ComboItem("historical", tr("Historical")), ComboItem("fictional", tr("Fictional")))
    yield from with_other(FormRow(ComboBox, tr("Kind"), battle.field("kind"), kinds))
    starters = (unstated(), *sides(), ComboItem(SPECIAL_START, tr("See special rules")))
    if not scenario.dead_side:
        yield FormRow(ComboBox, tr("First player"), battle.field("first"), starters)
    seats = tuple(ComboItem(side, side.called(scenario.dead_side)) for side in Side)
    yield FormRow(
        ComboBox,
        tr("Top edge"),
        battle.field("top"),
        seats,
        tip=tr("The side that sits there. No piece moves."),
    )


def _army_rows(scenario: Scenario, side: Side) -> Iterator[FormRow]:
    army = root_target(scenario).part(side)
    tip = tr("Choose one, or type the code of another.")
    if side is scenario.dead_side:
        about = tr(
            "Nobody plays them: they have no cards and no turn. Each unit that they destroy is a medal."
        )
        yield FormRow(TextLabel, about)
    else:
        yield common.country_row(tr("Country"), army.field("country"), unstated(), unstated().name, tip)
    yield FormRow(SpinBox, tr("Medals to win"), army.field("medals"))
    yield FormRow(
        SpinBox,
        tr("Head start"),
        army.field("medals_won"),
        tip=tr("Medals that it has before the first turn."),
    )
    if side is scenario.dead_side:
        return
    yield FormRow(SpinBox, tr("Cards"), army.field("cards"), tip=tr("Command cards at the start."))
    grows = army.bind(
        lambda army: army.full_hand is not None,
        lambda army, on: army._replace(full_hand=min(army.cards + 2, 99) if on else None),
    )
    yield FormRow(
        CheckBox, tr("The hand grows"), grows, tip=tr("It draws two cards a turn until its hand is full.")
    )
    if (full := scenario.army(side).full_hand) is not None:
        yield FormRow(SpinBox, tr("Full hand"), army.field("full_hand"), limits=(1, 99))
        if full <= scenario.army(side).cards:
            yield FormRow(TextLabel, tr("The hand is full from the start."), look="warning")


def _paradrop_rows(scenario: Scenario, selected: Sequence[Hex]) -> Iterator[FormRow]:
    for number, drop in enumerate(item_targets(scenario, "paradrops"), 1):
        target = drop.bind(lambda drop: (drop.target,), _with_target)
        yield FormRow(TextLabel, tr("Paradrop {number}", number=number), look="heading", remove=drop.removal)
        yield FormRow(ComboBox, tr("Kind"), drop.field("piece"), common.piece_items(Layer.UNIT))
        yield FormRow(SpinBox, tr("Units"), drop.field("units"), limits=(1, MAX_ENTRIES))
        rounds = (ComboItem(None, tr("Before the first turn")), *common.round_items())
        yield FormRow(ComboBox, tr("When"), drop.field("round"), rounds)
        yield common.hexes_row(tr("Target"), target, scenario.board)
        tip = tr("Random steps from the target.")
        yield FormRow(SpinBox, tr("Scatter"), drop.field("scatter"), limits=(0, 9), tip=tip)
    if len(scenario.paradrops) < MAX_ENTRIES:
        places = selected or scenario.board.hexes
        new = Paradrop(infantry_of("US").id, 4, places[len(places) // 2])
        add = Binding(None, lambda now, _: replace(now, paradrops=(*now.paradrops, new)))
        yield FormRow(PushButton, tr("Add a paradrop"), add, tip=tr("It is aimed at the selected hex."))


def _with_target(drop: Paradrop, places: Sequence[Hex]) -> Paradrop:
    """Of several hexes, the one that is new is meant."""
    return drop._replace(
        target=next((place for place in reversed(places) if place != drop.target), drop.target)
    )


def _credit_rows(scenario: Scenario) -> Iterator[FormRow]:
    battle, tip = root_target(scenario), tr("Printed under the title.")
    yield FormRow(LineEdit, tr("Designer"), battle.field("designer"), limits=(0, MAX_LINE), tip=tip)
    yield FormRow(LineEdit, tr("Version"), battle.field("scenario_version"), limits=(0, MAX_LINE), tip=tip)
    credit = battle.optional("based_on", "")
    yield FormRow(
        TextEdit,
        tr("Based on"),
        credit,
        limits=(0, _MAX_CREDIT),
        hint=tr("The scenario that this was made from"),
    )
