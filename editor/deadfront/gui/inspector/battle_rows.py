"""The form for the battle as a whole: when it was, its sides, and how else it can start or end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deadfront.board.hexes import Hex
from deadfront.gui.inspector import common_rows as common
from deadfront.gui.inspector.binding import Binding, Subject, entry, whole
from deadfront.gui.inspector.choosing import Button, Check, Choice, Note
from deadfront.gui.inspector.common_rows import SIDES, UNSTATED
from deadfront.gui.inspector.editor import Item, Row, Section
from deadfront.gui.inspector.kept_rows import extras, kept_section, open_ended, scenario_extras
from deadfront.gui.inspector.rule_rows import house_rule_rows, theatre_section, waiver_rows
from deadfront.gui.inspector.typed import Day, Line, Number, Prose
from deadfront.pieces.catalogue import infantry_of
from deadfront.pieces.values import Layer, Side
from deadfront.scenario import edits
from deadfront.scenario.model import (
    FRONTS,
    KINDS,
    MOST_LINE,
    SPECIAL_START,
    Army,
    Paradrop,
    Scenario,
    SuddenDeath,
)

_MOST_ENTRIES = 20  # paradrops, units in one, and ways to win outright
_MOST_CREDIT = 2000


def battle_sections(scenario: Scenario, selected: Sequence[Hex]) -> list[Section]:
    """New paradrops and sudden deaths start out on the selected hexes."""
    holders = {"Scenario": scenario_extras(scenario)} | {
        f"Sudden death {index + 1}": extras(entry(scenario, "sudden_death", index))
        for index in range(len(scenario.sudden_death))
    }
    return [
        Section("battle", "Battle", _battle_rows(scenario)),
        *(
            Section(side, side.title(), _army_rows(scenario, side))
            for side in (scenario.top, scenario.top.enemy)
        ),
        Section("house", "House rules", house_rule_rows(scenario)),
        theatre_section(scenario),
        Section("drops", "Paradrops", _paradrop_rows(scenario, selected)),
        Section("sudden", "Sudden death", _sudden_death_rows(scenario, selected)),
        Section("waivers", "Waivers", waiver_rows(scenario)),
        Section("credit", "Credit", _credit_rows(scenario)),
        kept_section(holders),
    ]


def _battle_rows(scenario: Scenario) -> Iterator[Row]:
    battle, tip = whole(scenario), "Type it any clear way: 1944-06-06, 6 June 1944, 25/12/1944."
    yield Row(Day, "First day", battle.field("start"), hint="Not stated", tip=tip)
    yield Row(Day, "Last day", battle.field("end"), hint="Not stated", tip=tip)
    if scenario.start and scenario.end and scenario.end < scenario.start:
        yield Row(Note, "The last day is before the first.", look="warning")
    for name, words in (("front", FRONTS), ("kind", KINDS)):
        items = (UNSTATED, *(Item(word, word.title()) for word in words))
        yield from open_ended(Row(Choice, name.title(), battle.field(name), items))
    starters = (UNSTATED, *SIDES, Item(SPECIAL_START, "See special rules"))
    yield Row(Choice, "First player", battle.field("first"), starters)
    yield Row(Choice, "Top edge", battle.field("top"), SIDES, tip="The side that sits there. No piece moves.")


def _army_rows(scenario: Scenario, side: Side) -> Iterator[Row]:
    army: Subject[Army] = Subject(
        scenario,
        lambda now: {side: now.army(side)},
        lambda now, _, new: edits.update_army(now, side, **new._asdict()),
    )
    tip = "Choose one, or type the code of another."
    yield common.country_row("Country", army.field("country"), UNSTATED, UNSTATED.name, tip)
    yield Row(Number, "Medals to win", army.field("medals"))
    yield Row(Number, "Head start", army.field("medals_won"), tip="Medals that it has before the first turn.")
    yield Row(Number, "Cards", army.field("cards"), tip="Command cards at the start.")
    grows = army.bind(
        lambda army: army.full_hand is not None,
        lambda army, on: army._replace(full_hand=min(army.cards + 2, 99) if on else None),
    )
    yield Row(Check, "The hand grows", grows, tip="It draws two cards a turn until its hand is full.")
    if (full := scenario.army(side).full_hand) is not None:
        yield Row(Number, "Full hand", army.field("full_hand"), limits=(1, 99))
        if full <= scenario.army(side).cards:
            yield Row(Note, "The hand is full from the start.", look="warning")


def _paradrop_rows(scenario: Scenario, selected: Sequence[Hex]) -> Iterator[Row]:
    for index in range(len(scenario.paradrops)):
        drop: Subject[Paradrop] = entry(scenario, "paradrops", index)
        target = drop.bind(lambda drop: (drop.target,), _aimed)
        rows = (
            Row(Note, f"Paradrop {index + 1}", look="heading", remove=drop.removal),
            Row(Choice, "Kind", drop.field("piece"), common.piece_items(Layer.UNIT)),
            Row(Number, "Units", drop.field("units"), limits=(1, _MOST_ENTRIES)),
            common.hexes_row("Target", target, scenario.board),
            Row(Number, "Scatter", drop.field("scatter"), limits=(0, 9), tip="Random steps from the target."),
        )
        yield from (row._replace(key=(index, row.label)) for row in rows)
    if len(scenario.paradrops) < _MOST_ENTRIES:
        places = selected or scenario.board.hexes
        new = Paradrop(infantry_of("US").id, 4, places[len(places) // 2])
        add = Binding(None, lambda now, _: replace(now, paradrops=(*now.paradrops, new)))
        yield Row(Button, "Add a paradrop", add, tip="It is aimed at the selected hex.")


def _aimed(drop: Paradrop, places: Sequence[Hex]) -> Paradrop:
    """Of several hexes, the one that is new is meant."""
    return drop._replace(
        target=next((place for place in reversed(places) if place != drop.target), drop.target)
    )


def _sudden_death_rows(scenario: Scenario, selected: Sequence[Hex]) -> Iterator[Row]:
    for index, stated in enumerate(scenario.sudden_death):
        win: Subject[SuddenDeath] = entry(scenario, "sudden_death", index)
        rows = [
            Row(Note, f"Sudden death {index + 1}", look="heading", remove=win.removal),
            Row(Choice, "Winner", win.field("side"), SIDES),
            common.hexes_row("Hexes", win.field("hexes"), scenario.board),
            Row(Number, "Hexes to hold", win.field("needed")),
        ]
        if stated.needed > len(stated.hexes):
            rows.append(Row(Note, "It has too few hexes to be won.", look="warning"))
        yield from (row._replace(key=(index, row.label)) for row in rows)
    if len(scenario.sudden_death) < _MOST_ENTRIES:
        new = SuddenDeath(Side.ALLIES, min(len(selected), 99) or 1, tuple(selected))
        add = Binding(None, lambda now, _: replace(now, sudden_death=(*now.sudden_death, new)))
        yield Row(
            Button, "Add a sudden death", add, tip="A side wins outright by holding the selected hexes."
        )


def _credit_rows(scenario: Scenario) -> Iterator[Row]:
    for name, label in (("designer", "Designer"), ("scenario_version", "Version")):
        yield Row(
            Line, label, whole(scenario).field(name), limits=(0, MOST_LINE), tip="Printed under the title."
        )
    credit = whole(scenario).optional("based_on", "")
    yield Row(
        Prose, "Based on", credit, limits=(0, _MOST_CREDIT), hint="The scenario that this was made from"
    )
